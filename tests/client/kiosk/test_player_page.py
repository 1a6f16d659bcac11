"""A player's own page, laid out from made-up statistics, and then in a real window against a real dealer."""

import pytest
from arcade import key
from msgspec.structs import replace

from cardhall_client.kiosk.screens.player import PlayerScreen
from cardhall_client.kiosk.ui.scene import PlayingCard
from cardhall_client.link.link import Answered
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.profile import PresetRecord, Profile, RecentHand, Trophy
from tests.client.kiosk.events import SEED, busy_lobby, scene_of, tap
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, NotingHost, area_for, faults, texts


def hand(game, cards, dealer, outcomes, net, bet=250, behind=False):
    hands = tuple(tuple(each.split()) for each in cards.split("|"))
    return RecentHand(game, 9**game, hands, tuple(outcomes.split()), tuple(dealer.split()), bet, net, behind)


NEWCOMER = Profile(chips=((0, 10_000),), solitaire=tuple(map(PresetRecord, ("house", "classic", "easy"))))
HANDS = (
    hand(1, "AS JH", "9C 7D", "blackjack", 375),
    hand(2, "TS 9D", "KC 8H", "win", 250, behind=True),
    hand(3, "8S 3D KH|8D TC|8H AS|8C 2C 4D 9S", "6C TD 2S", "win push win bust", 500),
    hand(4, "2S 3D 2H AC 4S 2D 3C", "2C 4H 3S 5D 6S", "lose", -100_000, bet=100_000),
    hand(5, "TD 6S", "KS 9H", "surrender", -125),
    hand(6, "QH 5C 9S", "7D 7C", "bust", -250),
    hand(7, "KD QS", "JC TH", "push", 0),
    hand(8, "9H 4C", "5S TS 8D", "dealer_bust", 250),
)
BEGINNER = replace(
    NEWCOMER, recent_hands=HANDS[6:7], chips=((0, 10_000), (1, 10_000)), decisions=1, matched=1
)
REGULAR = Profile(
    HANDS,
    tuple((32 * n, 10_000 + 190 * n + 45 * (n**3 % 67)) for n in range(41)),
    decisions=1999,
    matched=1871,
    solitaire=(
        PresetRecord("house", 120, 18, 912_000),
        PresetRecord("classic", 4),
        PresetRecord("easy", 9, 7, 95_400),
    ),
    medals=(12, 0, 3),
    trophies=(
        Trophy(1, "", "blackjack", 12, "2026-12-25"),
        Trophy(3, "Friday knockout", "knockout", 200, "2026-12-18"),
        Trophy(1, "The very long winter championship", "race", 1000, "2026-11-02"),
    )
    * 4,
)


def page(profile):
    update = busy_lobby()
    screen = PlayerScreen(NotingHost(latest=update), update.view)
    screen.found(Answered(*screen.host.sent, None, profile=profile))
    return screen


@pytest.mark.usefixtures("each_language")
@pytest.mark.parametrize("size", SIZES)
def test_every_career_fits(size):
    for profile in (NEWCOMER, BEGINNER, REGULAR):
        scene = scene_of(page(profile), size)
        assert faults(scene, area_for(size)) + overlapping_words(scene) == []


def test_the_page_tells_a_career():
    scene = scene_of(page(REGULAR))
    assert {"93%", "1871 of 1999 moves matched", "7 of 9 won", "1:35", "1st × 12", "3rd of 200"} <= set(
        texts(scene)
    )
    assert {"19 beats 18", "Behind 25", "17 loses to 20", "−12.5"} <= set(texts(scene))
    assert [each.face for each in scene if isinstance(each, PlayingCard)][:4] == ["AS", "JH", "9C", "7D"]


def test_only_a_perfect_record_reads_100():
    assert "99%" in texts(scene_of(page(replace(REGULAR, matched=1998))))


def test_two_hands_of_one_round_both_open_it():
    screen = page(replace(REGULAR, recent_hands=(HANDS[2], HANDS[2])))
    tap(screen, "hand:1")
    assert screen.host.sent[-1] == actions.ReviewGame(3)
    assert faults(scene_of(screen), area_for((1920, 1080))) == []


def test_a_page_that_cannot_be_fetched_says_so():
    screen = page(None)
    screen.refused(actions.ShowProfile())
    assert texts(scene_of(screen)) == ["Your page could not be fetched."]


def test_a_hand_just_played_is_on_the_page_and_opens_in_the_review(open_kiosk):
    driver = open_kiosk("house_bots = 0", seed=SEED)
    driver.tap("guest")
    driver.wait_for_screen("lobby")
    driver.tap(f"table:{driver.latest.view.tables[0].id}:sit", "chip:25", "bet", "stand")
    driver.wait_until(lambda: driver.latest.view.phase == "betting")
    (spot,) = driver.latest.view.spots
    driver.tap("back", "my_page")
    driver.wait_for_text("Over 1 round of blackjack")
    shown = [each.face for each in driver.window.scene if isinstance(each, PlayingCard)]
    assert tuple(shown[:2]) == spot.hands[0].cards
    assert any(text.endswith("of 1 move matched") for text in driver.texts)
    driver.enter("hand:0")
    driver.wait_for_screen("review")
    driver.press(key.ESCAPE)
    driver.wait_for_screen("player")
