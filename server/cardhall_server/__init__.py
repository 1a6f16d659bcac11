"""The dealer. All of it is private, and may change in any release: see docs/library.md."""
