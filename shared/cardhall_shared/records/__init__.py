"""Finished games as lines of JSON; docs/records.md defines them."""
