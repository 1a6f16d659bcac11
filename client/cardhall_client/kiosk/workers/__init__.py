"""Slow sums, done in processes of their own so that no frame waits.

A thread would not do: every call to OpenGL gives up the interpreter's lock, and would queue to get it back.
"""
