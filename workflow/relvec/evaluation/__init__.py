"""Scores, their intervals, and the papers' claims."""
