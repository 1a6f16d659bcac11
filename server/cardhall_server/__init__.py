"""The dealer. Private: the public surface is listed in docs/architecture.md."""
