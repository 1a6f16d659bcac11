"""Deleting old history, a small batch at a time, so that the books add up after every batch.

What the deleted transfers did to each account is carried forward. So is what the house paid each player in
them, less what that player won in the deleted games, which comes back to zero once both have gone.
The newest row of each table always stays, or SQLite would use its numbers again.
"""

import sqlite3
from collections import Counter

from cardhall_server.model.ledger import paid_by_house, wallet
from cardhall_server.store.seasons import prune_points

# All that guests had left when their history went.
_DEPARTED = "departed"

# A batch holds up every table, so it is about as long as the end of a round.
_GAMES_A_BATCH = 5
_GUESTS_A_BATCH = 20
_ROWS_A_BATCH = 75


def prune(db: sqlite3.Connection, keep_days: int, oldest_tournament: int) -> bool:
    """Inside a transaction. False once nothing old is left.

    Days are those on which the dealer ran, so a wrong date on the machine costs one at most. Nothing goes
    from the day that a live tournament opened onwards, since `audit` will need all of its games.
    """
    first_kept = db.execute(
        "SELECT id, ids_before, games_before, transfers_before, moves_before, orders_before FROM days"
        " WHERE id <= ? AND ids_before < ? ORDER BY id DESC LIMIT 1",
        (_first_of_the_last_days(db, keep_days + 1), oldest_tournament),
    ).fetchone()
    if first_kept is None:
        return False
    day, ids, games, transfers, moves, orders = first_kept
    db.execute("DELETE FROM days WHERE id < ?", (day,))
    # A tournament's result goes before any of its games, as `audit` compares them.
    return _prune_tournament(db, ids) or (
        any(
            [
                _prune_games(db, games),
                _prune_transfers(db, transfers),
                _delete_oldest(db, "moves", moves),
                _delete_oldest(db, "orders", orders),
            ]
        )
        or _prune_guests(db, ids)
    )


def _first_of_the_last_days(db: sqlite3.Connection, count: int) -> int:
    """0 if there are fewer. A date that the machine keeps going back to counts once."""
    first, dates = 0, set()
    for id_, day in db.execute("SELECT id, day FROM days ORDER BY id DESC").fetchall():
        dates.add(day)
        if len(dates) > count:
            break
        first = id_
    return first if len(dates) >= count else 0


def _delete_oldest(
    db: sqlite3.Connection, table: str, last: int, columns: str = "id", most: int = _ROWS_A_BATCH
) -> list[sqlite3.Row]:
    old = f"FROM {table} WHERE id <= ? AND id < (SELECT max(id) FROM {table})"
    if rows := db.execute(f"SELECT id, {columns} {old} ORDER BY id LIMIT ?", (last, most)).fetchall():
        db.execute(f"DELETE {old}", (rows[-1][0],))
    return rows


def _prune_tournament(db: sqlite3.Connection, last_id: int) -> bool:
    for (tournament,) in db.execute(
        "SELECT id FROM tournaments WHERE id <= ? LIMIT 1", (last_id,)
    ).fetchall():
        prune_points(db, tournament)
        db.execute("DELETE FROM placings WHERE tournament = ?", (tournament,))
        db.execute("DELETE FROM tournaments WHERE id = ?", (tournament,))
        # Its number in the order of finishing may now be used again.
        db.execute(
            "UPDATE days SET tournaments_before = newest"
            " FROM (SELECT coalesce(max(finish_order), 0) AS newest FROM tournaments)"
            " WHERE tournaments_before > newest"
        )
        return True
    return False


def _prune_games(db: sqlite3.Connection, last: int) -> bool:
    if not (games := _delete_oldest(db, "games", last, "commitment", _GAMES_A_BATCH)):
        return False
    # The + keeps SQLite from walking the whole index by player, to save itself sorting a few rows.
    won = "SELECT player, -sum(net_tenths) FROM game_players WHERE game <= ? GROUP BY +player"
    _carry(db, "carried_winnings", "player", dict(db.execute(won, (games[-1][0],))))
    db.execute("DELETE FROM game_players WHERE game <= ?", (games[-1][0],))
    db.executemany(
        "DELETE FROM revealed_seeds WHERE commitment = :it"
        " AND NOT EXISTS (SELECT 1 FROM games WHERE commitment = :it)",
        [{"it": commitment} for _, commitment in games],
    )
    return True


def _prune_transfers(db: sqlite3.Connection, last: int) -> bool:
    moved: Counter[str] = Counter()
    paid: Counter[int] = Counter()
    for _, source, target, tenths in _delete_oldest(db, "transfers", last, "source, target, tenths"):
        moved[source] -= tenths
        moved[target] += tenths
        paid.update(paid_by_house(source, target, tenths))
    _carry(db, "carried_balances", "account", moved)
    _carry(db, "carried_winnings", "player", paid)
    return bool(moved)


def _prune_guests(db: sqlite3.Connection, last_id: int) -> bool:
    guests = db.execute(
        "SELECT id FROM players WHERE retired AND id <= ?"
        " AND NOT EXISTS (SELECT 1 FROM points WHERE player = players.id)"
        " AND NOT EXISTS (SELECT 1 FROM game_players WHERE player = players.id)"
        " AND NOT EXISTS (SELECT 1 FROM placings WHERE player = players.id)"
        " AND NOT EXISTS (SELECT 1 FROM orders WHERE player = players.id) LIMIT ?",
        (last_id, _GUESTS_A_BATCH),
    ).fetchall()
    db.executemany("DELETE FROM players WHERE id = ?", guests)
    for account in [wallet(guest) for (guest,) in guests]:
        for (left,) in db.execute("SELECT tenths FROM balances WHERE account = ?", (account,)).fetchall():
            for table in ("balances", "carried_balances"):
                _carry(db, table, "account", {account: -left, _DEPARTED: left})
    return bool(guests)


def _carry(db: sqlite3.Connection, table: str, key: str, changes: dict[str, int] | dict[int, int]) -> None:
    add = f"INSERT INTO {table} VALUES (?, ?) ON CONFLICT DO UPDATE SET tenths = tenths + excluded.tenths"
    db.executemany(add, list(changes.items()))
    db.executemany(f"DELETE FROM {table} WHERE {key} = ? AND NOT tenths", [(name,) for name in changes])
