"""The rules that turn tokens and typed phrases into words. NumPy only."""
