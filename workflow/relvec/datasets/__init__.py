"""Lexicons, test sets, and what training must not see."""
