"""Ranking the entrants of a tournament."""
