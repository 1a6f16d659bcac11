"""Draws the parts of `text.broadcast`'s picture, for the wall and for a kiosk that is watching."""
