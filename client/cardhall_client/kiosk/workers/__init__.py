"""Slow sums, done in processes of their own so that no frame waits."""
