"""Whole tournaments in a hall that runs in this process, so that nobody waits for its clock."""

from contextlib import contextmanager
from random import Random
from unittest.mock import create_autospec

import pytest

from cardhall_client.bots.players import BlackjackEntrant
from cardhall_client.kiosk.kiosk import Kiosk
from cardhall_client.kiosk.sound.player import Sounds
from cardhall_client.kiosk.window import KioskWindow
from cardhall_shared import bots
from cardhall_shared.protocol import actions, views
from tests.bench._frames import Cable
from tests.client.kiosk.hurry import hurried_clock
from tests.support.decks import winnable
from tests.support.hall import Hall
from tests.support.processes import virtual_screen

STEP_S = 0.5
TERMS = {
    "race": {"deals": 2, "deal_seconds": 90},
    "knockout": {"deal_seconds": 60},
    "blackjack": {"rounds": 3},
}


class Entrant:
    """One who is given the winning line follows it."""

    def __init__(self, kiosk, number, line):
        self.kiosk, self.whim, self.line = kiosk, Random(number), line
        self.pace, self.draws = self.whim.uniform(0.35, 0.85), 0
        kiosk.may_be_released = False

    def next_action(self, step_s):
        kiosk = self.kiosk
        kiosk.forget()
        if self.whim.random() > self.pace * step_s / STEP_S:
            return None
        if isinstance(kiosk.view, views.TableView):
            action = BlackjackEntrant(is_host=False).next_action(kiosk.update)
            is_bet = isinstance(action, actions.Bet)
            return kiosk.betting(self.whim.randint(25, kiosk.own.most_bet // 10)) if is_bet else action
        if not (game := getattr(kiosk.own, "game", None)) or kiosk.own.standing.state != "playing":
            return None
        move = self.line[game.step] if self.line else bots.solitaire_move(game, self.draws, self.whim)
        self.draws = self.draws + 1 if move == "draw" else 0
        return kiosk.moving(move) if move else None


class Match:
    """Phones are let in, and every fourth entrant plays on one."""

    def __init__(self, format_, players):
        self.hall, (deal, line) = Hall(), winnable()
        self.hall.deal_next(*[deal] * 9)
        gateway, terms = self.hall.gateway(), actions.Terms("Friday Cup", format_, **TERMS[format_])
        self.id = self.hall.kiosk("admin").do(actions.CreateTournament(terms, 12)).view.tournaments[-1].id
        screens = [self.hall.phone(gateway) if n % 4 == 3 else self.hall.kiosk() for n in range(players)]
        self._entrants = [
            Entrant(each.do(actions.PlayAsGuest()).do(actions.JoinTournament(self.id)), n, line * (n % 5 < 4))
            for n, each in enumerate(screens)
        ]

    @property
    def is_on(self):
        return self.id in self.hall.dealer.hall.rooms.tournaments

    @property
    def fewest_moves_left(self):
        """Among those who follow the winning line."""
        games = [(each.line, getattr(each.kiosk.own, "game", None)) for each in self._entrants if each.line]
        return min(len(line) - (game.step if game else 0) for line, game in games)

    def play(self, step_s=STEP_S):
        for entrant in self._entrants:
            if action := entrant.next_action(step_s):
                entrant.kiosk.link.request(self.hall.now_ms, action)
        self.hall.wait(step_s)


@contextmanager
def arcade_window(size):
    with virtual_screen("{}x{}".format(*size)) as display, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", display)
        window = KioskWindow(None, size)
        yield window
        window.close()


@contextmanager
def showing(window, end):
    """The window follows one of the hall's kiosks, by the hall's clock."""
    window.host(Kiosk(Cable(end), create_autospec(Sounds)(), quit_=print))
    with hurried_clock(lambda: 1 + end.hall.now_ms / 1000):
        yield
