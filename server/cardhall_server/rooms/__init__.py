"""Blackjack tables, solo boards and tournaments."""
