"""Reads all that a hall holds in memory, as the dealer starts or recovers."""

import sqlite3
from itertools import chain
from typing import TypeVar, cast

import msgspec

from cardhall_server.model.changes import Saved
from cardhall_server.model.ledger import BANK, CAGE, HOUSE, STACK_PREFIX, STAKE_PREFIX, wallet
from cardhall_server.model.state import (
    Counters,
    Entrant,
    Kiosk,
    Player,
    PooledDeal,
    RoomState,
    StandingOrders,
)
from cardhall_server.store.errors import Unreadable
from cardhall_server.store.resting import RestingAccounts
from cardhall_server.store.results import read_results
from cardhall_shared import limits
from cardhall_shared.protocol.views import TournamentResult

_T = TypeVar("_T")


def load(db: sqlite3.Connection) -> Saved:
    try:
        players = _states(
            db, Player, "SELECT state FROM players WHERE NOT retired AND resting_name IS NULL ORDER BY id"
        )
        saved = Saved(
            counters=next(iter(_states(db, Counters, "SELECT state FROM counters")), Counters()),
            standing_orders=next(
                iter(_states(db, StandingOrders, "SELECT state FROM standing_orders")), StandingOrders()
            ),
            players=players,
            resting=RestingAccounts(db),
            kiosks=_states(db, Kiosk, "SELECT state FROM kiosks"),
            balances=_balances(db, players),
            rooms=_states(db, cast("type[RoomState]", RoomState), "SELECT state FROM rooms ORDER BY id"),
            entrants=_states(db, Entrant, "SELECT state FROM entrants ORDER BY rowid"),
            results=_recent_results(db),
            deal_pool=_states(db, PooledDeal, "SELECT state FROM stock ORDER BY rowid"),
        )
        for player in sorted(saved.players_named() - {player.id for player in players}):
            if saved.resting.account(player) is None:
                raise Unreadable(f"player {player} is missing")
    except (sqlite3.Error, msgspec.DecodeError, TypeError) as error:
        raise Unreadable(error) from error
    return saved


def _states(db: sqlite3.Connection, kind: type[_T], query: str) -> list[_T]:
    decoder = msgspec.json.Decoder(kind)
    return [decoder.decode(state) for (state,) in db.execute(query)]


def _balances(db: sqlite3.Connection, players: list[Player]) -> dict[str, int]:
    """All but the wallets of players who are not in memory."""
    query = "SELECT account, tenths FROM balances WHERE account"
    rows = [db.execute(f"{query} GLOB '{STAKE_PREFIX}*' OR account GLOB '{STACK_PREFIX}*'").fetchall()]
    for account in (BANK, HOUSE, CAGE, *[wallet(player.id) for player in players]):
        rows.append(db.execute(f"{query} = ?", (account,)).fetchall())
    return dict(chain.from_iterable(rows))


def _recent_results(db: sqlite3.Connection) -> list[TournamentResult]:
    return [
        each.podium()
        for each in read_results(db, "ORDER BY finish_order DESC LIMIT ?", limits.LISTED_RESULTS)
    ]
