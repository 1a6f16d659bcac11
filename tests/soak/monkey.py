"""Random taps, drags and keys through a real window and a real dealer: `./run soak monkey [EVENTS [SEED]]`.

The seed fixes the monkey's dice and the shuffles. The dealer's clocks are real, so two runs drift apart.

It fails on any logged error, or on a screen that it never reached. Every 100 events it waits for the balance
and the cards on screen to match the dealer's, and checks that a stage built afresh draws the same pixels.
Each stint ends with `cardhall audit`. It cannot reach the screen that follows an error, or the wall's for a
hall with no tables.
"""

import logging
import os
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import create_autospec

from arcade import key

from cardhall_client.bots.players import BlackjackEntrant
from cardhall_client.kiosk.input.idleness import IDLE_S
from cardhall_client.kiosk.kiosk import Kiosk
from cardhall_client.kiosk.sound.player import Sounds
from cardhall_client.kiosk.ui.screen import Screen
from cardhall_client.kiosk.window import KioskWindow
from cardhall_client.link.connect import connect_locally
from cardhall_shared.protocol.actions import GoToLobby, OpenTournament, PlayAsGuest, SignOut, Watch
from cardhall_shared.protocol.orders import SetHallOpen, SetStaffPin
from cardhall_shared.protocol.views import LobbyView, TableView, TournamentView
from tests.client.kiosk.agreement import disagreements, has_stale_pixels
from tests.client.kiosk.driver import Driver
from tests.client.kiosk.hurry import hurried_clock
from tests.support.clients import Client
from tests.support.decks import seed as seed_of
from tests.support.processes import DealerProcess, cardhall_json, seeded_dealer, virtual_screen

SETTINGS = """
house_bots = {bots}
blackjack = {{ betting_seconds = 2, decision_seconds = 9, insurance_seconds = 2 }}
tournaments = {{ countdown_seconds = 3, break_seconds = 1, podium_seconds = 3 }}
"""
STAFF_PIN = "246810"
CHECK_EVERY = 100
DRAW_EVERY = 5
FETCH_EVERY = 20
BORED_AFTER = 40  # events on one screen, beyond a fifth of them all
KEYS = (key.LEFT, key.RIGHT, key.UP, key.DOWN, key.ENTER, key.ENTER, key.BACKSPACE, key.TAB, key.F1)
LETTERS = "1234567  whhsdpbrcuyn?aZñ字"
# Left to even odds, the monkey would live in the forms, and leave every game before much had happened in it.
ODDS = {"done": 0.03, "settings": 0.1, "stand_up": 0.1, "rules": 0.15, "give_up": 0.3, "reset": 0.3}
ODDS |= {"tournament": 3, "open_tournament": 3, "wall": 3, "guest": 5, "cancel": 4, "open": 8, "close": 3}
ODDS |= {
    "past_games": 3,
    "games": 2,
    "game": 4,
    "my_page": 3,
    "format": 2,
    "follow": 0.5,
    "lock": 0.1,
}
GAMES = {"blackjack", "solitaire", "race", "waiting_room", "spectating", "standings"}
# One follows an error. The other is for a hall with no tables, which no settings allow.
OUT_OF_REACH = {"mishap", "wall_interval"}
IN_BLACKJACK = {
    f"{name}, blackjack tournament" for name in ("waiting_room", "spectating", "blackjack", "podium")
}


class Stint(NamedTuple):
    size: tuple[int, int]
    personal: bool
    bots: int
    stalls: bool = False
    closes: bool = False
    starts_as_staff: bool = False
    starts_in_lobby: bool = False
    crowd: int = 0  # who keep a blackjack tournament going


STINTS = (
    Stint((960, 540), personal=False, bots=2, starts_as_staff=True),
    Stint((640, 480), personal=True, bots=0, crowd=8),
    Stint((480, 854), personal=False, bots=0, stalls=True),
    Stint((854, 480), personal=True, bots=3, closes=True),
)


class Errors(logging.Handler):
    """The window survives a screen's errors, so they must be looked for."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        self.seen.append(self.format(record))


class Monkey:
    def __init__(self, driver, clock, chance):
        self.screens, self.deeds = Counter(), Counter()
        self._driver, self._window, self._clock, self._chance = driver, driver.window, clock, chance

    def act(self):
        self.screens[self._whereabouts()] += 1
        deeds = {self.tap: 50, self.tap_anywhere: 6, self.drag: 16, self.press_key: 15, self.type: 13}
        deeds[self.unlock] = 40 * (self._window.screen_name == "staff_door")
        (deed,) = self._chance.choices(list(deeds), list(deeds.values()))
        self.deeds[deed.__name__] += 1
        deed()
        self._clock.skip(self._pause_s())
        self._window.on_update(0)
        if self._window.screen_name in ("spectating", "standings") and self._chance.random() < 0.1:
            self._linger()

    def tap(self):
        point = self._target()
        for _ in range(self._chance.choices((1, 2, 3), (8, 1, 1))[0]):
            self._driver.tap_at(point)

    def tap_anywhere(self):
        self._driver.tap_at(self._anywhere())

    def drag(self):
        self._driver.drag(self._target(), self._target() if self._chance.random() < 0.8 else self._anywhere())

    def press_key(self):
        self._driver.press(key.ESCAPE if self._chance.random() < 0.02 else self._chance.choice(KEYS))

    def type(self):
        self._driver.type(self._chance.choice(LETTERS))

    def unlock(self):
        """It would never guess the staff PIN."""
        for letter in "\b" * 8 + STAFF_PIN:
            self._driver.type(letter)
        self._window.on_update(0)
        if rect := self._window.targets().get("next"):
            self._driver.tap_at(rect.centre)

    def _whereabouts(self):
        name = self._driver.kiosk.screen_name
        view = self._driver.kiosk.screen.view
        is_contest = getattr(view, "blackjack", None) or getattr(view, "tournament", None)
        return f"{name}, blackjack tournament" if is_contest and name != "settings" else name

    def _linger(self):
        """The dealer's clock cannot be hurried."""
        screen, until_s = self._window.screen_name, self._clock.monotonic() + 1
        self._driver.wait_until(
            lambda: self._window.screen_name != screen or self._clock.monotonic() > until_s
        )

    def _pause_s(self):
        """Now and then long enough for the attract loop, or for the idle warning."""
        away = self._chance.random() < (0.1 if self._window.screen_name == "welcome" else 0.002)
        return IDLE_S + 5 if away else self._chance.uniform(0, 0.7)

    def _target(self):
        targets = self._window.targets()
        is_bored = self.screens[self._whereabouts()] > BORED_AFTER + self.screens.total() / 5
        odds = {**ODDS, "back": 2 if is_bored else 0.04 if self._window.screen_name in GAMES else 1}
        weights = [odds.get(name.partition(":")[0], 1) for name in targets]
        # With only the top bar to tap, it mostly taps the felt.
        (rect,) = self._chance.choices([*targets.values(), None], [*weights, 2 if sum(weights) < 2 else 0])
        if rect is None:
            return self._anywhere()
        return self._chance.uniform(rect.x, rect.right), self._chance.uniform(rect.y, rect.bottom)

    def _anywhere(self):
        """Including a little way off the screen."""
        return tuple(self._chance.uniform(-0.1, 1.1) * side for side in self._window.get_size())


def keep_a_short_tournament_open(rival):
    """The monkey's own tournaments last minutes, and it would never see one end."""
    view = rival.update.view
    if rival.update.you is None:
        rival.ask(PlayAsGuest())
    elif not isinstance(view, TournamentView):
        rival.ask(OpenTournament(deals=2, deal_seconds=5))
    elif view.phase in ("finished", "cancelled"):
        rival.ask(GoToLobby())


def play_blackjack_tournaments(crowd):
    """Short ones, for the same reason, and with too many players for one table."""
    for player in crowd:
        update = player.update
        if player is crowd[0] and update.you and isinstance(update.view, LobbyView):
            player.ask(OpenTournament(format="blackjack", rounds=1))
        elif isinstance(update.view, TournamentView) and update.view.phase == "waiting":
            continue  # the host would start it at once
        elif action := BlackjackEntrant(is_host=False).next_action(update):
            player.ask(action)


def fetch_to_watch(driver, crowd):
    """The monkey wanders off long before the dealer's clock brings a tournament to its end."""
    theirs = tournament_in(crowd[0].update.view)
    is_busy = driver.kiosk.pending or driver.kiosk.screen_name in ("connecting", "podium")
    if theirs and not is_busy and driver.latest.you and tournament_in(driver.latest.view) != theirs:
        driver.kiosk.send(Watch(theirs))


def tournament_in(view):
    if isinstance(view, TournamentView):
        return view.id
    return view.tournament.tournament if isinstance(view, TableView) and view.tournament else None


def open_the_staff_menu(driver):
    driver.tap("staff")
    driver.wait_for_screen("staff_door")
    driver.type(STAFF_PIN)
    driver.tap("next")
    driver.wait_for_screen("staff")


def miss_a_turn(driver, admin):
    """If it is the monkey's turn, stalls the kiosk until the table has played for it."""
    if "stand" not in driver.window.targets() or driver.kiosk.pending:
        return False
    view = driver.latest.view
    if view.tournament:
        return False
    admin.until(
        lambda status: any(each.id == view.id and each.round > view.round for each in status.view.tables)
    )
    driver.wait_for_screen("missed")
    return True


def run_stint(window, folder, stint, events, seed):
    """Returns the monkey, with its counts. Any fault is an AssertionError."""
    errors = Errors()
    with ExitStack() as running:
        logging.root.addHandler(errors)
        running.callback(logging.root.removeHandler, errors)
        settings = SETTINGS.format(bots=stint.bots)
        dealer = running.enter_context(DealerProcess(folder, settings, seeded_dealer(seed_of(seed))))
        connection = running.enter_context(connect_locally(dealer.data, "kiosk"))
        rival, admin = (running.enter_context(Client(dealer.data, role)) for role in ("kiosk", "admin"))
        crowd = [running.enter_context(Client(dealer.data)) for _ in range(stint.crowd)]
        rival.do(PlayAsGuest())
        admin.do(SetStaffPin(STAFF_PIN))
        quit_ = (lambda: None) if stint.personal else None
        window.host(Kiosk(connection, create_autospec(Sounds)(), quit_=quit_))
        driver = Driver(window, dealer)
        clock = running.enter_context(hurried_clock())
        monkey = Monkey(driver, clock, Random(seed))
        stall_due = stint.stalls
        # Or a slow start could use up the whole of a short visit.
        driver.wait_for_screen("welcome")
        if stint.starts_in_lobby:
            driver.tap("guest")
            driver.wait_for_screen("lobby")
        if stint.starts_as_staff:
            open_the_staff_menu(driver)

        def agrees():
            clock.skip(0.5)  # a table tells a round more slowly than the dealer plays it
            driver.kiosk.touched()
            return not disagreements(driver, admin.update.view)

        for number in range(1, events + 1):
            monkey.act()
            stall_due = stall_due and not miss_a_turn(driver, admin)
            if number % DRAW_EVERY == 0:
                driver.frame()
                admin.poll()
                rival.poll()
                play_blackjack_tournaments(crowd)
            if crowd and number % FETCH_EVERY == 0 and number < events * 0.75:
                fetch_to_watch(driver, crowd)
            if number % CHECK_EVERY == 0:
                # The monkey may have closed it from the staff menu.
                is_closing = stint.closes and events - number == CHECK_EVERY
                admin.ask(SetHallOpen(open=not is_closing))
                if is_closing:
                    driver.kiosk.send(SignOut())
                if number > events / 3:
                    keep_a_short_tournament_open(rival)
                driver.wait_until(agrees, "the screen to agree with the dealer")
                assert not has_stale_pixels(window), f"Stale pixels on {window.screen_name}"
            assert not errors.seen, f"After event {number} of seed {seed}: {errors.seen[0]}"
    assert "Traceback" not in dealer.log.read_text(), dealer.log.read_text()
    assert cardhall_json("audit", "--data", dealer.data)["ok"]
    return monkey


def screen_names(kind=Screen):
    return {kind.name, *(name for each in kind.__subclasses__() for name in screen_names(each))} - {""}


def main(events=20_000, seed=1):
    screens, deeds = Counter(), Counter()
    with virtual_screen("960x960") as display, tempfile.TemporaryDirectory() as scratch:
        os.environ["DISPLAY"] = display
        window = KioskWindow(None, STINTS[0].size)
        for number, stint in enumerate(STINTS):
            window.set_size(*stint.size)
            folder = Path(scratch) / f"hall-{number}"
            monkey = run_stint(window, folder, stint, events // len(STINTS), f"{seed}/{number}")
            screens, deeds = screens + monkey.screens, deeds + monkey.deeds
            print(f"{deeds.total():,} events, with no error and no disagreement", flush=True)
        window.close()
    for name, count in (*deeds.most_common(), *screens.most_common()):
        print(f"{count:8,}  {name}")
    if (
        unseen := (screen_names() | IN_BLACKJACK)
        - OUT_OF_REACH
        - {*screens, *(each.split(",")[0] for each in screens)}
    ):
        sys.exit(f"Never reached: {', '.join(sorted(unseen))}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
