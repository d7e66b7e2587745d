"""Suites whose items are a choice between two options."""
