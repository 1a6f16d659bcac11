"""The ways in which the store fails."""


class StoreError(Exception):
    pass


class Unreadable(StoreError):
    """What is on disk makes no sense."""
