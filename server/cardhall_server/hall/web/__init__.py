"""Letting browsers in: phones, their join code, and walls that are a page of a gateway."""
