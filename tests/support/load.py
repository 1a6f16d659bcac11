"""Bots on real sockets that remember each move which they saw acknowledged, to hold the disk to it."""

from collections import defaultdict
from contextlib import ExitStack, closing
from random import Random

from cardhall_client.bots.players import COUNTED_MOVES, BlackjackBot, SolitaireBot
from cardhall_client.link.connect import connect_locally
from cardhall_client.link.link import Answered
from cardhall_server.store.database import open_for_reading
from cardhall_shared.chips import format_chips
from cardhall_shared.protocol import actions
from tests.support.hall import books_differ
from tests.support.processes import wait_for


class Load(ExitStack):
    def __init__(self, data, blackjack=7, solitaire=2, connect=None):
        super().__init__()
        self.data = data
        bots = [
            *map(BlackjackBot, range(blackjack)),
            *[SolitaireBot(n == 0, Random(n)) for n in range(solitaire)],
        ]
        connect = connect or (lambda: connect_locally(data, "kiosk"))
        self.bots = {self.enter_context(connect()): bot for bot in bots}
        self.acknowledged = defaultdict(list)  # by player

    @property
    def moves(self):
        return sum(map(len, self.acknowledged.values()))

    def pump(self, play=True):
        for connection, bot in self.bots.items():
            for notice in connection.poll():
                if (
                    isinstance(notice, Answered)
                    and isinstance(notice.action, COUNTED_MOVES)
                    and not notice.refusal
                ):
                    self.acknowledged[connection.update.you.id].append(_as_stored(notice.action))
            if (
                play
                and connection.online
                and not connection.busy
                and (action := bot.next_action(connection.update))
            ):
                connection.send(action)

    def play_until(self, condition, what):
        wait_for(lambda: self.pump() or condition(), what, seconds=120, pause_s=0.001)

    def play(self, moves):
        target = self.moves + moves
        self.play_until(lambda: self.moves >= target, f"{moves} more moves")

    def come_to_rest(self):
        def at_rest():
            self.pump(play=False)
            return all(each.online and not each.busy for each in self.bots)

        wait_for(at_rest, "every answer", seconds=120)

    def check_against_disk(self, audit=True):
        """Returns how many moves are on disk whose answers have yet to arrive."""
        self.pump(play=False)
        stored = defaultdict(list)
        with closing(open_for_reading(self.data / "hall.sqlite3")) as db:
            for player, move in db.execute("SELECT player, move FROM moves ORDER BY id"):
                stored[player].append(move)
            assert db.execute("SELECT total(tenths) FROM balances").fetchone() == (0,)
            assert not audit or books_differ(db) == []
        waiting = {each.update.you.id for each in self.bots if each.busy and each.update.you}
        for player in stored.keys() | self.acknowledged.keys():
            seen = self.acknowledged[player]
            assert stored[player][: len(seen)] == seen, f"Player {player} lost an acknowledged move."
            assert len(stored[player]) <= len(seen) + (player in waiting), (
                f"Player {player} has a doubled move."
            )
        return sum(map(len, stored.values())) - self.moves


def _as_stored(action):
    return f"bet {format_chips(action.amount)}" if isinstance(action, actions.Bet) else action.move
