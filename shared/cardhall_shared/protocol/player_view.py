"""How every view names a player."""

from msgspec import Struct


class PlayerView(Struct, frozen=True):
    id: int
    name: str
    bot: bool
