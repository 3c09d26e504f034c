"""The saved model and the queries on it."""
