"""Kiosks, walls and other clients. Private, but for `link` and `bots`: see docs/library.md."""
