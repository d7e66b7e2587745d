"""Load from the store, call a stage, save: the steps that the API and the commands share."""
