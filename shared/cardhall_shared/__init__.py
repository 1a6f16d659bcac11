"""Engines, records and the wire protocol. Private: the public surface is listed in docs/architecture.md."""
