"""Vectors for relation phrases that tell paraphrases from opposites."""

__version__ = "0.1.0"
