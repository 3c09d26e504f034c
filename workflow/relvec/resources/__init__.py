"""Pinned packages and files: download, check, cache."""
