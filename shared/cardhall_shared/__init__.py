"""Engines, records and the wire protocol. docs/library.md names the modules that are public."""
