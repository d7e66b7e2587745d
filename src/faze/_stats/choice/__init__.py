"""The estimators of a choice between two options."""
