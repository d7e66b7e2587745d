"""`hf/NAME`: models that run in this process, or on a Ray cluster."""
