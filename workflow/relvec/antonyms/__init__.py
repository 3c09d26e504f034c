"""Planes and classifiers that tell antonyms from synonyms."""
