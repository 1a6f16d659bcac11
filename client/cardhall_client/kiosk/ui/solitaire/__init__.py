"""The solitaire board, for solo play, races, spectators and the review.

A touch goes to `gestures`, which makes `intents` of it; these queue, and become requests one at a time.
Each view that comes back is matched to the `stacks` on screen, which the `plan` lays out and `drawing` draws.
"""
