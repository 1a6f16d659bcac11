"""Tournaments at a kiosk, from opening one to its podium."""
