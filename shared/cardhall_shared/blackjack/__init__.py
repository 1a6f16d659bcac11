"""Blackjack: one round at a time, with no table, clock or wallet."""
