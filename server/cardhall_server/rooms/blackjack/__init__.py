"""Blackjack's rooms: tables, and the heats of a tournament."""
