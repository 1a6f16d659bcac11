"""Resting accounts. Each has its name's key in `resting_name`, and its totals in `resting_scores`.

The scores are written only as an account goes to rest, so that a round of play pays nothing for them.
"""

import sqlite3
from collections.abc import Container
from contextlib import closing
from dataclasses import dataclass
from itertools import islice

import msgspec

from cardhall_server.model import marks
from cardhall_server.model.ledger import wallet
from cardhall_server.model.marks import BoardKey
from cardhall_server.model.names import name_key
from cardhall_server.model.state import BoardKind, Player, SoloState
from cardhall_server.settings.spelling import look_of, plain_spelling
from cardhall_server.store.schema import CHOSEN_EMBLEM
from cardhall_shared import limits
from cardhall_shared.protocol.emblems import emblem_of

_decode = msgspec.json.Decoder(Player).decode


@dataclass
class RestingAccounts:
    _db: sqlite3.Connection

    def count(self) -> int:
        return int(self._db.execute("SELECT accounts FROM resting_count WHERE only = 1").fetchone()[0])

    def account(self, player: int) -> Player | None:
        return self._account("id = ? AND resting_name IS NOT NULL", player)

    def named(self, name_key: str) -> Player | None:
        return self._account("resting_name = ?", name_key)

    def spelt(self, plain_spelling: str) -> list[Player]:
        return self._accounts("plain_spelling = ? AND resting_name IS NOT NULL", plain_spelling)

    def looking_like(self, look: str) -> list[Player]:
        return self._accounts("look = ? AND resting_name IS NOT NULL", look)

    def balance(self, account: str) -> int:
        rows = self._db.execute("SELECT tenths FROM balances WHERE account = ?", (account,))
        return sum(tenths for (tenths,) in rows)

    def board(self, player: int, kind: BoardKind) -> SoloState | None:
        rows = self._db.execute("SELECT state FROM kept_boards WHERE player = ? AND kind = ?", (player, kind))
        return next((msgspec.json.decode(state, type=SoloState) for (state,) in rows.fetchall()), None)

    def leaders(self, board: BoardKey, but_for: Container[int]) -> list[tuple[int, str, str]]:
        """The total, name and emblem of each."""
        query = (
            f"SELECT player, total, name, (SELECT {CHOSEN_EMBLEM} FROM players WHERE id = player)"
            " FROM resting_scores WHERE contest = ? AND period = ? AND which = ? ORDER BY total DESC, name"
        )
        with closing(self._db.execute(query, board)) as rows:
            others = (
                (total, name, emblem_of(player, chosen))
                for player, total, name, chosen in rows
                if player not in but_for
            )
            return list(islice(others, limits.LISTED_LEADERS + limits.COUNTED_IN_A_TIE))

    def _account(self, where: str, value: object) -> Player | None:
        return next(iter(self._accounts(where, value)), None)

    def _accounts(self, where: str, value: object) -> list[Player]:
        rows = self._db.execute(f"SELECT state FROM players WHERE {where}", (value,))
        accounts = [_decode(state) for (state,) in rows]
        for account in accounts:
            # So that a damaged wallet is found now, while the sign-in can still be refused.
            self.balance(wallet(account.id))
        return accounts


def put_to_rest(db: sqlite3.Connection, account: Player) -> None:
    db.execute(
        "UPDATE players SET resting_name = ?, plain_spelling = ?, look = ? WHERE id = ?",
        (name_key(account.name), plain_spelling(account.name), look_of(account.name), account.id),
    )
    forget_scores(db, account.id)
    scores = [each for contest in account.marks for each in marks.totals(account, contest).items()]
    db.executemany(
        "INSERT INTO resting_scores VALUES (?, ?, ?, ?, ?, ?)",
        [
            (account.id, *board, total, account.name)
            for board, total in scores
            if total > 0 and not account.banned
        ],
    )


def wake(db: sqlite3.Connection, player: int) -> None:
    db.execute(
        "UPDATE players SET resting_name = NULL, plain_spelling = NULL, look = NULL WHERE id = ?", (player,)
    )


def forget_scores(db: sqlite3.Connection, player: int) -> None:
    db.execute("DELETE FROM resting_scores WHERE player = ?", (player,))


def put_all_to_rest(db: sqlite3.Connection) -> None:
    for (state,) in db.execute("SELECT state FROM players WHERE kind = 'account' AND NOT retired").fetchall():
        put_to_rest(db, _decode(state))
