"""Putting things right for one player: their file, refunds, undoing a grant, and a forgotten PIN."""

from msgspec import Struct

from cardhall_shared.protocol.fields import Asked, Number, Text

PIN_CODE_DIGITS = 6


class ReadPlayer(Asked, frozen=True):
    """A guest who has left can be named too."""

    name: Text


class RefundGame(Asked, frozen=True):
    """Grants what the player lost in one round of blackjack, once."""

    name: Text
    game: Number


class UndoGrant(Asked, frozen=True):
    """Takes back a grant or a refund, or what is left of it."""

    name: Text
    grant: Number | None = None  # otherwise the latest that stands


class MakePinCode(Asked, frozen=True):
    """The answer's `code` lets the player choose a new PIN. The old one works until they do."""

    name: Text


class SetPinWithCode(Asked, frozen=True):
    """At a kiosk with no player. It signs them in."""

    name: Text
    code: Text
    pin: Text


class Grant(Struct, frozen=True, omit_defaults=True):
    id: int  # among this player's
    amount: int
    by: str
    given_at: int  # in Unix time
    game: int | None = None  # that it refunded
    taken_back: int | None = None  # once it is undone


Amending = RefundGame | UndoGrant | MakePinCode
