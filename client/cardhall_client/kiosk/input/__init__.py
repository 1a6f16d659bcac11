"""Fingers, keys and joysticks."""
