"""Rehearsal bots: players over real sockets, for trying a hall out and loading it."""
