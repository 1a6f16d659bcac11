"""Side bets, the coach, bets behind, spare seats and a tournament, in a real window against a real dealer."""

from functools import cache
from itertools import count

import pytest
from arcade import key

from cardhall_client.art import theme
from cardhall_shared.blackjack.hand import POINTS
from cardhall_shared.blackjack.shoe import Shoe
from cardhall_shared.blackjack.side_bets import PAY_TABLES
from cardhall_shared.protocol import actions
from tests.client.kiosk.test_buttons import ARROWS, route_to
from tests.client.kiosk.test_kiosk import sit_down
from tests.support.clients import Client
from tests.support.decks import seed

SETTINGS = """
house_bots = 0
blackjack = { betting_seconds = 600, decision_seconds = 600, insurance_seconds = 600 }
tournaments = { countdown_seconds = 600 }
tables = [{ name = "Salon", max_bet = 1000, side_bets = ["pairs", "three_card"] }]
"""


@cache
def shoe_that_deals_eights_against_a_six():
    """To one seat. Neither hand of the split is a pair again."""
    for number in count():
        points = [POINTS[card] for card in Shoe(seed(number), 6).cards()[:6]]
        if points[:3] == [8, 6, 8] and 8 not in points[4:]:
            return seed(number)
    return None


@pytest.fixture
def driver(open_kiosk, monkeypatch):
    monkeypatch.setattr(theme, "DOUBLE_TAP_S", 0)
    return open_kiosk(SETTINGS, seed=shoe_that_deals_eights_against_a_six())


@pytest.fixture
def rival(driver):
    with Client(driver.dealer.data) as client:
        client.do(actions.PlayAsGuest())
        yield client


def steer_to(driver, *names):
    """With the arrows and Enter, which is all that a joystick has."""
    driver.window.controls.focus.visible = True
    for name in names:
        driver.wait_until(
            lambda name=name: name in driver.window.targets() and not driver.kiosk.pending, name
        )
        driver.press(*(ARROWS[arrow] for arrow in route_to(name, driver.window.controls)), key.ENTER)


def stand_until_settled(driver):
    while driver.wait_until(lambda: not driver.kiosk.pending and driver.latest).view.phase != "betting":
        driver.tap("decline" if "decline" in driver.latest.own.moves else "stand")


def test_side_bets_are_placed_paid_looked_back_on_and_repeated(driver):
    sit_down(driver)
    steer_to(driver, "chip:25", "side:pairs", "circle:pairs", "side:three_card", "bet")
    driver.wait_for_text("Pairs: ")
    driver.tap("stand")
    driver.wait_for_text("Three-card −5")
    (spot,) = driver.latest.view.spots
    pairs, three_card = spot.side_bets
    assert (pairs.net, three_card.net) == (100 * PAY_TABLES["pairs"][pairs.made], -50)
    assert f"{1000 + spot.net // 10:,} chips" in driver.texts

    driver.tap("last_hand")
    driver.wait_for_screen("review")
    assert {"Three-card", "−5", f"+{pairs.net // 10}"} <= set(driver.texts)
    driver.tap("back", "repeat")
    driver.wait_until(lambda: driver.latest.view.spots != (spot,))
    assert [side.stake for side in driver.latest.view.spots[0].side_bets] == [100, 50]


def test_the_coach_is_switched_on_at_the_table_followed_through_a_split_and_kept(driver):
    sit_down(driver)
    driver.tap("coach", "bet")
    driver.wait_for_text("Coach: Split.")
    driver.wait_for_text("Wins ")
    driver.enter("split")
    driver.wait_until(lambda: any("hand 1 of 2" in text and "Coach" in text for text in driver.texts))
    driver.wait_for_text("on average")
    assert driver.latest.you.preferences.coach
    driver.tap("settings", "coach:false", "close")
    driver.wait_for_text("Coach: off")
    assert not any("on average" in text for text in driver.texts)


@pytest.mark.parametrize(
    ("chips", "stakes", "words"),
    [
        (["chip:25"], (250, 250), "with 50."),
        (["chip:500", "chip:100"], (6000, 0), "could not pay for the split"),
    ],
)
def test_a_spectator_bets_behind_and_follows_a_split_if_they_can(driver, rival, chips, stakes, words):
    table = rival.do(actions.Sit(rival.update.view.tables[0].id)).view
    driver.tap("guest", f"table:{table.id}:watch")
    steer_to(driver, "behind", f"behind:{rival.update.own.place}", *chips, "bet")
    driver.wait_for_text("for the next deal")
    own = rival.do(actions.Bet(table.id, table.round, 50)).own
    for move in ("split", "stand"):
        own = rival.do(actions.Decide(table.id, own.decision, move)).own
    driver.wait_for_text(words)
    (backing,) = rival.do(actions.Decide(table.id, own.decision, "stand")).view.spots[0].behind
    assert backing.stakes == stakes
    driver.wait_until(
        lambda: f"{1000 + backing.net // 10:,} chips" in driver.texts and "You " in str(driver.texts)
    )
    driver.tap("repeat" if backing.net >= 0 else "bet")
    driver.wait_until(lambda: driver.latest.own.bet)
    driver.tap("clear")
    driver.wait_until(lambda: not driver.latest.own.bet)


def test_a_player_takes_three_seats_plays_each_and_gives_one_up(driver):
    sit_down(driver)
    steer_to(driver, "add_seat", "add_seat", "bet")
    driver.wait_for_text(" of 3.  Your turn")
    assert [spot.player.id for spot in driver.latest.view.spots] == [driver.latest.you.id] * 3
    stand_until_settled(driver)
    driver.tap("drop_seat")
    driver.wait_for_text("2 × 5")


def test_a_tournament_is_joined_from_the_lobby_and_bet_in_turn_with_no_coach(driver, rival):
    number = rival.do(actions.OpenTournament(format="blackjack", rounds=2)).view.id
    driver.tap("guest", "settings", "coach:true", "close", f"tournament:{number}:join")
    driver.wait_for_screen("waiting_room")  # a queued tap is sent only while the window runs
    rival.until(lambda update: update.view.entrants == 2)
    rival.do(actions.StartNow(number))
    driver.wait_for_text("Round 1 of 2")
    seen = set()

    def play_on():
        seen.update(driver.texts)
        view, own = rival.update.view, rival.update.own
        if getattr(own, "most_bet", 0):
            rival.ask(actions.Bet(view.id, view.round, view.min_bet))
        elif moves := getattr(own, "moves", ()):
            rival.ask(actions.Decide(view.id, own.decision, "decline" if "decline" in moves else "stand"))
        elif not driver.kiosk.pending:
            driver.tap(*({"bet", "decline", "stand"} & set(driver.window.targets())))
        return "Round 2 of 2" in driver.texts

    driver.wait_until(play_on, "the second round")
    assert {"Your turn to bet, from 25 to 500.", "Goes first", "The biggest stack wins"} <= seen
    assert not any("Coach" in text for text in seen)
    assert {text for text in seen if text.endswith(" chips")} == {"1,000 chips"}
