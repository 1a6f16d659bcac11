"""The few things that a player can say. They are pictures, so they need no translating and no moderating.

On the wire a kind is any string, so that a later release can add to the set. Clients pass over a stranger.
"""

REACTIONS = ("cheer", "laugh", "wow", "ouch", "luck", "love")
