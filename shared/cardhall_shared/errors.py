"""The two ways of saying no."""


class Refused(Exception):
    """A move or request that changed nothing. The reason is a fixed sentence for the player to read."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class UserError(Exception):
    """A mistake that whoever ran the command can mend: one sentence, exit status 2, no traceback."""
