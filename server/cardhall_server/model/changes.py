"""What passes between the hall and the store: all that is loaded at the start, and one turn's changes."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import astuple

from cardhall_server.model.resting import Resting
from cardhall_server.model.results import Result
from cardhall_server.model.seasons import LeaguesSet
from cardhall_server.model.state import (
    BoardKind,
    Counters,
    Entrant,
    Kiosk,
    Player,
    PooledDeal,
    RoomState,
    SoloState,
    StandingOrders,
)
from cardhall_shared.protocol.views import TournamentResult
from cardhall_shared.records.record import Record

Reason = Literal["welcome", "top_up", "grant", "undone", "stake", "return", "loss", "win", "tournament"]


class Transfer(Struct, frozen=True):
    source: str
    target: str
    amount: int
    reason: Reason


class PlayerMove(Struct, frozen=True):
    """An accepted bet or game move that came from a client."""

    player: int
    room: int
    move: str


class FinishedGame(Struct, frozen=True):
    room: int
    commitment: str
    record: Record
    nets: list[tuple[int, int]]  # each seat's player and then each backer, with their wallet's gain
    home: int | None = None  # these two find the best game of a solitaire deal
    time_ms: int | None = None


class LoggedOrder(Struct, frozen=True):
    given_at: int  # Unix time
    given_by: str
    what: str
    player: int | None
    detail: str


class NewDay(Struct, frozen=True):
    day: int
    ids_before: int


class Saved(Struct):
    counters: Counters
    standing_orders: StandingOrders
    players: list[Player]  # but for the resting
    resting: Resting
    kiosks: list[Kiosk]
    balances: dict[str, int]
    rooms: list[RoomState]
    entrants: list[Entrant]
    results: list[TournamentResult]
    deal_pool: list[PooledDeal]

    def players_named(self) -> set[int]:
        named = {each.player for each in self.entrants} | {each.player for each in self.kiosks if each.player}
        return named.union(*[room.player_ids() for room in self.rooms])


class Changes(Struct):
    counters: Counters | None = None
    standing_orders: StandingOrders | None = None
    new_day: NewDay | None = None
    leagues: LeaguesSet | None = None
    players: dict[int, Player] = field(default_factory=dict)
    resting: dict[int, Player | None] = field(default_factory=dict)  # None: woken
    kiosks: dict[bytes, Kiosk | None] = field(default_factory=dict)  # None: forgotten
    balances: dict[str, int] = field(default_factory=dict)
    rooms: dict[int, RoomState] = field(default_factory=dict)
    entrants: dict[tuple[int, int], Entrant | None] = field(default_factory=dict)  # None: withdrawn
    kept_boards: dict[tuple[int, BoardKind], SoloState | None] = field(default_factory=dict)  # None: taken
    deal_pool: dict[bytes, PooledDeal | None] = field(default_factory=dict)  # by seed; None: taken
    disqualified: list[tuple[int, int]] = field(default_factory=list)  # tournament and player
    closed_rooms: list[int] = field(default_factory=list)
    transfers: list[Transfer] = field(default_factory=list)
    moves: list[PlayerMove] = field(default_factory=list)
    games: list[FinishedGame] = field(default_factory=list)
    revealed_seeds: list[bytes] = field(default_factory=list)
    results: dict[int, Result] = field(default_factory=dict)  # new or corrected
    orders: list[LoggedOrder] = field(default_factory=list)
    erased: list[int] = field(default_factory=list)

    def __bool__(self) -> bool:
        return any(astuple(self))

    def clear(self) -> None:
        self.counters = self.standing_orders = self.new_day = self.leagues = None
        for collection in filter(None, astuple(self)):
            collection.clear()
