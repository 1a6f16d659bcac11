"""The core of the dealer. It has no I/O: messages and the time go in, changes and messages come out."""
