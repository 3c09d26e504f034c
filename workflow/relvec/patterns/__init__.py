"""Matching and counting relational patterns."""
