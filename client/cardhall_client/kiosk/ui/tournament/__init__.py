"""Tournaments as several screens draw them. `display` shows one whole, and the rest are its parts."""
