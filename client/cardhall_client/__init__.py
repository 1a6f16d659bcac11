"""Kiosks, walls and other clients. Private: the public surface is listed in docs/architecture.md."""
