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
from tests.support.web import CUT_OFF


class _InDoubt(str):
    """A move whose answer was lost with the gateway. It may be on disk once, or not at all."""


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
        self.in_doubt = 0

    @property
    def moves(self):
        return sum(map(len, self.acknowledged.values())) - self.in_doubt

    def pump(self, play=True):
        for connection, bot in self.bots.items():
            for notice in connection.poll():
                if isinstance(notice, Answered) and isinstance(notice.action, COUNTED_MOVES):
                    self._note(connection.update.you.id, _as_stored(notice.action), notice.refusal)
            if (
                play
                and connection.online
                and not connection.busy
                and (action := bot.next_action(connection.update))
            ):
                connection.send(action)

    def _note(self, player, move, refusal):
        if refusal in (None, CUT_OFF):
            self.acknowledged[player].append(_InDoubt(move) if refusal else move)
            self.in_doubt += bool(refusal)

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
        unanswered = 0
        for player in stored.keys() | self.acknowledged.keys():
            accounted_for = _most_accounted_for(stored[player], self.acknowledged[player])
            assert accounted_for is not None, f"Player {player} lost an acknowledged move."
            assert len(stored[player]) - accounted_for <= (player in waiting), (
                f"Player {player} has a doubled move."
            )
            unanswered += len(stored[player]) - accounted_for
        return unanswered


def _most_accounted_for(stored, seen):
    """How many of the stored moves, from the first, are just those seen. None if no number of them is."""
    counts = {0}
    for move in seen:
        landed = {count + 1 for count in counts if stored[count : count + 1] == [move]}
        counts = landed | counts if isinstance(move, _InDoubt) else landed
    return max(counts, default=None)


def _as_stored(action):
    return f"bet {format_chips(action.amount)}" if isinstance(action, actions.Bet) else action.move
