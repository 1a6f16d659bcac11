"""Whether a solitaire position can be won, and how; docs/solver.md explains the search."""
