"""Colours, and the deck and chips as drawing steps that any `Canvas` can follow: no graphics library."""
