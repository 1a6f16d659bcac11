"""Wording and its translations, for every kind of screen."""
