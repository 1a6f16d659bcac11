"""A kiosk's resident memory at 1080p, over thousands of rounds and screen changes against a real dealer.

One window plays blackjack on a clock that is put forward. Every ten rounds it visits the settings, the lobby,
a solo game and a race, and every hundred a new guest takes another table. One round in ten is drawn, as is
every new screen. The coach is on. The size includes the software renderer's textures. The kiosk's peak is
added to the coach's, though the two need not come together. A review's worker takes the coach's place, and
is weighed at its worst, on a deal that it cannot decide.
"""

import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path

from cardhall_client.kiosk.kiosk import Kiosk
from cardhall_client.kiosk.screens.preferences import PreferencesScreen
from cardhall_client.kiosk.sound.player import Sounds
from cardhall_client.kiosk.window import KioskWindow
from cardhall_client.kiosk.workers.review_worker import ReviewWorker
from cardhall_client.link.connect import connect_locally
from cardhall_shared.bots import blackjack_move
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.actions import Preferences
from tests.bench.rig import meter
from tests.client.kiosk.boards import dealt
from tests.client.kiosk.driver import Driver
from tests.client.kiosk.hurry import hurried_clock
from tests.support.processes import CARDHALL, DealerProcess, children

SIZE = (1920, 1080)
EARLY, LATE = 500, 5000
ROUNDS_A_TOUR = 10
ROUNDS_A_GUEST = 100  # the dealer limits how fast one kiosk may bring in new players
MOST_GROWTH = 0.05
MOST_MB = 350
HARD_DEAL = 19
SETTINGS = "starting_chips = 10000\ntournaments = { countdown_seconds = 0.1, podium_seconds = 0.1 }"


def resident_mb(kind="VmRSS", process="self"):
    return meter.field(process, "status", kind) * 1024 / 1e6


def workers_peak_mb(dealer):
    total = 0
    for worker in children() - {dealer.process.pid}:
        with suppress(OSError):  # it has just ended
            total += resident_mb("VmHWM", worker)
    return total


def review_peak_mb(dealer):
    review, peak = ReviewWorker(dealt(HARD_DEAL), ()), 0
    while review.findings() is None:
        peak = max(peak, workers_peak_mb(dealer))
        time.sleep(0.05)
    return peak


class Customer:
    def __init__(self, driver, clock):
        self.rounds = self.screen_changes = 0
        self._driver, self._window, self._clock = driver, driver.window, clock
        self._presets = cycle(("house", "classic", "easy"))

    def sit_down(self):
        if not self._driver.latest.you:
            self._do(actions.PlayAsGuest())
            self._do(actions.SetPreferences(Preferences(coach=True)))
        self._do(actions.Sit(self._view.tables[self.rounds // ROUNDS_A_GUEST % 3].id))

    def play_a_round(self):
        self._do(actions.Bet(self._view.id, self._view.round, self._view.min_bet))
        while (own := self._driver.latest.own).moves:
            self._do(actions.Decide(self._view.id, own.decision, blackjack_move(self._view, own.moves)))
        self.rounds += 1
        self._watch(draw=self.rounds % ROUNDS_A_TOUR == 0)

    def tour(self):
        """Through the settings, a solo game and a race, and back to a table."""
        preset, kiosk = next(self._presets), self._driver.kiosk
        kiosk.open(PreferencesScreen)
        self._until(lambda: self._window.screen_name == "settings")
        kiosk.close()
        self._until(lambda: self._window.screen_name == "blackjack")
        self._do(actions.GoToLobby())
        self._do(actions.PlaySolitaire(preset))
        self._draw_from_the_stock(self._view.game)
        self._do(actions.GoToLobby())
        self._do(actions.OpenTournament(preset, deals=1))
        self._until(lambda: self._window.screen_name == "race")
        self._draw_from_the_stock(self._driver.latest.own.game)
        self._do(actions.GiveUp(self._driver.latest.own.game.id))
        self._do(actions.GoToLobby())
        if self.rounds % ROUNDS_A_GUEST == 0:
            self._do(actions.SignOut())
        self.sit_down()

    @property
    def _view(self):
        return self._driver.latest.view

    def _draw_from_the_stock(self, game):
        self._do(actions.MoveCards(game.id, game.step, "draw"))

    def _do(self, action):
        self._driver.kiosk.send(action)
        self._until(lambda: not self._driver.kiosk.pending)
        assert self._driver.latest.answer is None or not self._driver.latest.answer.refusal, action

    def _until(self, condition):
        """It draws each new screen, but not the frames between, which would take hours."""
        before = self._window.screen_name
        while not condition():
            time.sleep(0.001)  # only to leave the dealer a core
            self._window.on_update(0)
            if self._window.screen_name != before:
                before = self._window.screen_name
                self.screen_changes += 1
                self._watch()

    def _watch(self, draw=True):
        for _ in range(3):
            self._clock.skip(1.2)
            self._driver.kiosk.touched()
            self._window.on_update(0)
        if draw:
            self._driver.frame()


def main(late=LATE):
    with (
        tempfile.TemporaryDirectory() as scratch,
        DealerProcess(Path(scratch) / "hall", SETTINGS, command=CARDHALL) as dealer,
        connect_locally(dealer.data, "kiosk") as connection,
        hurried_clock() as clock,
    ):
        window = KioskWindow(Kiosk(connection, Sounds(), quit_=None), SIZE)
        driver = Driver(window, dealer)
        driver.wait_for_screen("welcome")
        customer, resident = Customer(driver, clock), {}
        own = {}  # without libraries and other files, whose pages the system may take back and so hide a leak
        workers = 0
        customer.sit_down()
        while customer.rounds < late:
            customer.play_a_round()
            if customer.rounds % ROUNDS_A_TOUR == 0:
                workers = max(workers, workers_peak_mb(dealer))
                customer.tour()
            if customer.rounds % EARLY == 0:
                resident[customer.rounds] = megabytes = resident_mb()
                own[customer.rounds] = resident_mb("RssAnon")
                stage = f"{customer.rounds} rounds, {customer.screen_changes} screens"
                print(f"{stage}: {megabytes:.1f} MB, {own[customer.rounds]:.1f} its own", flush=True)
        review = review_peak_mb(dealer)
    growth, own_growth = (each[late] / each[EARLY] - 1 for each in (resident, own))
    assert workers, "The coach never started."
    peak = resident_mb("VmHWM")
    coached, reviewing = peak + workers, resident[late] + review
    print(f"memory: {growth:+.1%}, its own {own_growth:+.1%} (target: at most {MOST_GROWTH:+.0%})")
    print(f"at most {peak:.0f} MB, and {workers:.0f} for the coach: {coached:.0f} (target: under {MOST_MB})")
    print(f"with {review:.0f} for a review instead: {reviewing:.0f} (target: under {MOST_MB})")
    sys.exit(int(max(growth, own_growth) > MOST_GROWTH or max(coached, reviewing) >= MOST_MB))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
