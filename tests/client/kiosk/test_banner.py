"""The announcement of the hall's next event."""

from functools import partial

import pytest
from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.kiosk.input.idleness import is_waiting
from cardhall_client.kiosk.ui.geometry import canvas_for
from cardhall_client.kiosk.ui.tournament.announcement import banner
from cardhall_client.kiosk.ui.widgets.top_bar import top_bar
from cardhall_client.text.words import _
from cardhall_shared.protocol.actions import ControlTournament, CreateTournament, Terms
from cardhall_shared.protocol.views import Announcement, SeatOwn
from tests.client.kiosk.boards import tournament
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, faults, targets
from tests.client.kiosk.tables import table, update_of
from tests.support.clients import Client

FRIDAY = Announcement(7, "Friday Night Knockout", "knockout", 600_000, entered=False)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("entered", [False, True])
def test_the_banner_fits_and_neither_covers_nor_moves_a_control(size, entered, each_language):
    bar = canvas_for(*size).cut_top(theme.BAR_HEIGHT)[0]
    lay_out = partial(
        top_bar, bar, _("New tournament"), "Magnificent Wren", 10**7, back=print, settings=print, done=print
    )
    scene = list(
        lay_out(news=partial(banner, event=replace(FRIDAY, entered=entered), left_s=600, join=print))
    )
    assert faults(scene, bar) + overlapping_words(scene) == []
    controls = targets(scene)
    assert bool(controls.pop("join_next", None)) != entered
    assert controls == targets(lay_out())


def test_having_entered_is_waiting_but_an_open_event_holds_no_kiosk():
    watching = update_of(table())
    assert not is_waiting(replace(watching, announcement=FRIDAY))
    assert is_waiting(replace(watching, announcement=replace(FRIDAY, entered=True)))
    assert not is_waiting(
        replace(watching, announcement=replace(FRIDAY, entered=True, starts_in_ms=7_200_000))
    )
    done = tournament("racing", 8, me=1, state="won")
    assert is_waiting(done)
    assert not is_waiting(replace(done, view=replace(done.view, format="open")))


def test_one_tap_enters_a_seated_player_who_keeps_the_seat_until_fetched(open_kiosk):
    driver = open_kiosk()
    driver.tap("guest")
    driver.wait_for_screen("lobby")
    driver.tap(f"table:{driver.latest.view.tables[0].id}:sit")
    driver.wait_for_screen("blackjack")
    with Client(driver.dealer.data, "admin") as admin:
        admin.do(CreateTournament(Terms("Sprint"), starts_in_seconds=200))
        driver.wait_for_text("Sprint · Race")
        driver.tap("join_next")
        driver.wait_for_text("You are in")
        assert isinstance(driver.latest.own, SeatOwn)
        admin.do(ControlTournament(driver.latest.announcement.tournament, "start"))
    driver.wait_for_screen("race")
