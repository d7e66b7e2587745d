"""The sentences, tables and chart of a choice between two options."""
