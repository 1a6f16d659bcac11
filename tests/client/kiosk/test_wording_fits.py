"""The rarer phrases of the table and the tournament, in every language and on the narrowest screens."""

import pytest
from msgspec.structs import replace

from cardhall_client.kiosk.routes import player_screen_for, wall_screen_for
from cardhall_client.kiosk.ui.scene import Picture
from cardhall_shared.blackjack.events import ClockPlayed
from cardhall_shared.blackjack.rules import Rules
from tests.client.kiosk.boards import tournament
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import NotingHost, area_for, faults
from tests.client.kiosk.tables import MY_PLACE, crowded, hand, screen_of, seated, spot, table

pytestmark = [
    pytest.mark.usefixtures("each_language"),
    pytest.mark.parametrize("size", [(800, 480), (1024, 768), (1920, 1080), (1080, 1920)]),
]


def check(screen, size):
    scene = list(screen.layout(area_for(size)))
    assert faults(scene, area_for(size)) + overlapping_words(scene) == []
    # The words on sliding rows are pictures.
    lettered = [each.art.arguments for each in scene if isinstance(each, Picture)]
    assert [arguments for arguments in lettered if "…" in str(arguments)] == []


def test_what_the_clock_did_fits_on_a_name_plate(size):
    for move in ("hit", "stand", "decline"):
        screen = screen_of(crowded(), seated("hit"), [ClockPlayed(place, move) for place in (0, MY_PLACE)])
        screen.host.now_s += 2
        screen.update()
        check(screen, size)


def test_the_offer_of_insurance_fits(size):
    view = table(replace(spot(MY_PLACE, hand("9S 7D", stake=20_000)), awaits_insurance=True), dealer="AS")
    check(screen_of(replace(view, phase="insurance"), seated("insure", "decline")), size)


def test_every_result_fits(size):
    for outcome in ("win", "dealer_bust", "push", "lose", "dealer_blackjack", "bust", "surrender"):
        mine = replace(hand("9S 7D", outcome, -12_345), surrendered=outcome == "surrender")
        check(screen_of(table(spot(MY_PLACE, mine, insurance=50), dealer="TS 9C"), seated()), size)


def test_the_wordiest_guide_fits(size):
    screen = screen_of(table(rules=Rules(double_on="9-11", surrender=True)), seated())
    next(each for each in screen.layout(area_for(size)) if getattr(each, "name", "") == "rules").action()
    check(screen, size)


@pytest.mark.parametrize("state", ["won", "gave_up", "out_of_time", "left"])
def test_every_state_of_a_racer_fits(size, state):
    for phase in ("racing", "break", "finished", "cancelled"):
        update = tournament(phase, 8, me=1, state=state)
        for screen_for in (player_screen_for, wall_screen_for):
            check(screen_for(update)(NotingHost(latest=update), update.view), size)
