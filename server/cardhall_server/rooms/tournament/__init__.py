"""Solitaire tournaments: timed ones, where all play each deal together, and open events."""
