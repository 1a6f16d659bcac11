"""Changing a bet, split hands, results that add up, the shoe, and controls that wait for the picture."""

from itertools import combinations, pairwise

import pytest
from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.blackjack import playback
from cardhall_client.kiosk.ui.scene import Panel, PlayingCard
from cardhall_client.text.blackjack import (
    clock_note,
    missed_in_brief,
    missed_story,
    move_name,
    round_in_brief,
)
from cardhall_client.text.catalogues import use_language
from cardhall_client.text.table_status import breakdown
from cardhall_client.text.words import _, chips_text
from cardhall_shared.blackjack import events as ev
from cardhall_shared.blackjack.side_bets import SideResult, SideStakes
from cardhall_shared.protocol.actions import Bet
from cardhall_shared.protocol.views import Missed, ShoeView
from cardhall_shared.protocol.views.common import UNNAMED_TOURNAMENT
from tests.client.kiosk.casino import AREA, MY_TURN, ON_OFFER, heat, tap, three_seats
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, area_for, faults, targets, texts
from tests.client.kiosk.tables import MY_PLACE, YOU, crowded, hand, screen_of, seated, spot, table
from tests.client.kiosk.test_kiosk import shoe_that_deals_a_pair_against_an_ace, sit_down

LESSER = {"rules", "shoe", "coach"}


@pytest.mark.parametrize(
    ("taps", "amount", "sides"),
    [
        ("chip:25 chip:5 twice", 600, None),
        ("twice", 400, None),
        ("chip:25 chip:5 chip:100 take_back", 300, None),
        ("chip:25 twice take_back", 250, None),
        ("chip:25 side:pairs twice", 500, SideStakes(100, 0)),
        ("chip:25 side:pairs take_back", 250, None),
        ("all_in", 3_250, None),
        ("chip:25 side:pairs all_in", 3_200, SideStakes(50, 0)),
    ],
)
def test_a_bet_is_doubled_made_all_in_and_taken_back_a_tap_at_a_time(taps, amount, sides):
    own = seated(most_bet=3_250, repeat_bet=200)
    screen = tap(screen_of(table(side_bets=ON_OFFER), own, you=replace(YOU, chips=3_255)), *taps.split())
    assert screen.host.sent == []
    assert tap(screen, "bet").host.sent == [Bet(1, 7, amount, sides)]


def test_all_in_stops_at_the_tables_limit_and_says_so():
    screen = screen_of(table(), seated())
    assert {"Max", "All in"} & set(texts(screen.layout(AREA))) == {"Max"}
    assert not {"twice", "all_in"} & set(targets(tap(screen, "all_in").layout(AREA)))
    assert tap(screen, "bet").host.sent == [Bet(1, 7, 5_000)]
    assert "All in" in texts(
        screen_of(table(), seated(most_bet=300), you=replace(YOU, chips=300)).layout(AREA)
    )


def test_a_chip_comes_off_a_bet_that_the_dealer_holds():
    view = table()
    screen = screen_of(replace(view, seats=(replace(view.seats[0], bet=300),)), seated())
    assert tap(screen, "take_back", "bet").host.sent == [Bet(1, 7, 250)]


def cards_in_play(scene):
    return [each for each in scene if isinstance(each, PlayingCard) and each.motion and each.motion.exit]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("count", [2, 3, 4])
def test_split_hands_lie_side_by_side_and_large(size, count):
    held = ["8S 3D", "8D AS", "8H TC", "8C 2D"][:count]
    view = table(spot(MY_PLACE, *map(hand, held)), turn=MY_TURN)
    rects = {each.face: each.rect for each in cards_in_play(screen_of(view, seated()).layout(area_for(size)))}
    pairs = [[rects[card] for card in cards.split()] for cards in held]
    assert all(left[1].right <= right[0].x and left[1].y == right[0].y for left, right in pairwise(pairs))
    assert rects["8S"].width >= (76 if count == 4 else 90)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("splitters", [range(7), (2, 3), (0, 4, 6)])
def test_no_total_covers_a_card_and_no_seats_cards_cover_anothers(size, splitters):
    spots = [
        each if each.place in splitters else spot(each.place, hand("2S 3D 4C")) for each in crowded().spots
    ]
    scene = list(screen_of(table(*spots), seated()).layout(area_for(size)))
    cards = cards_in_play(scene)
    panels = [each for each in scene if isinstance(each, Panel)]
    assert [panel for panel in panels for card in cards if panel.rect.overlap(card.rect) > 1] == []
    for one, other in combinations(cards, 2):
        assert one.motion.key[1] == other.motion.key[1] or one.rect.overlap(other.rect) <= 1


def test_the_figures_on_the_felt_add_up_to_the_result():
    sides = (SideResult("pairs", 100, None, -100), SideResult("three_card", 50, None, -50))
    mine = replace(spot(MY_PLACE, hand("TS KD", "win", 1_500, stake=1_500)), side_bets=sides, net=1_350)
    shown = texts(screen_of(table(mine, dealer="9C 9D", side_bets=ON_OFFER), seated()).layout(AREA))
    assert {"+150", "−10", "−5"} <= set(shown) and "+135" not in shown
    assert "Your 20 beats the dealer's 18.  You win 135 in all." in shown
    assert any(text.startswith("Hand +150 · ") and text.endswith("−5") for text in shown)


def test_each_of_several_seats_has_its_own_result():
    view = three_seats("TS KD", "TH 7C", "9S 9H", dealer="9C 9D", phase="betting")
    results = [("win", 250), ("lose", -250), ("push", 0)]
    spots = tuple(
        replace(each, hands=(replace(each.hands[0], outcome=outcome, net=net),), net=net)
        for each, (outcome, net) in zip(view.spots, results, strict=True)
    )
    shown = texts(screen_of(replace(view, spots=spots), seated(places=(2, 3, 4))).layout(AREA))
    assert "Seat 1 (20 wins) +25 · Seat 2 (17 loses) −25 · Seat 3 (18 ties) 0" in shown
    assert {"+25", "−25", "Even"} <= set(shown)


@pytest.mark.parametrize("size", SIZES)
def test_tapping_the_shoe_explains_its_seal(size, each_language):
    screen = tap(screen_of(table(shoe=ShoeView(312, 220, 70, 78, "0123abcd" * 8)), seated()), "shoe")
    scene = list(screen.layout(area_for(size)))
    assert texts(scene).count("0123abcd") == 8
    assert faults(scene, area_for(size)) + overlapping_words(scene) == []
    assert "bet" in targets(tap(screen, "close").layout(AREA))


DEAL = [
    ev.RoundBegan(),
    ev.CardDealt(MY_PLACE, 0, "8S"),
    ev.DealerDrew("AC"),
    ev.CardDealt(MY_PLACE, 0, "3D"),
]
ASKED = replace(spot(MY_PLACE, hand("8S 3D")), awaits_insurance=True)
WON = spot(MY_PLACE, hand("TS 9D", "dealer_bust", 250))
DRAW = [ev.HoleTurned("7D"), ev.DealerDrew("KH"), ev.Settled(MY_PLACE, 250)]
AHEAD = {
    "insure": (replace(heat(ASKED, dealer="AC"), phase="insurance"), seated("insure", "decline"), DEAL),
    "stand": (table(spot(MY_PLACE, hand("8S 3D")), dealer="AC", turn=MY_TURN), seated("hit", "stand"), DEAL),
    "bet": (table(WON, dealer="9C 7D KH"), seated(), DRAW),
}


@pytest.mark.parametrize("name", AHEAD)
def test_no_control_runs_ahead_of_the_picture(name):
    screen = screen_of(*AHEAD[name])
    assert set(targets(screen.layout(AREA))) <= LESSER
    assert not any("nsur" in text for text in texts(screen.layout(AREA)))
    screen.host.now_s += 5
    screen.update()
    assert name in targets(screen.layout(AREA))


def test_the_buttons_wait_for_the_last_card_to_land():
    view = table(spot(MY_PLACE, hand("8S 3D 2C")), turn=MY_TURN)
    screen = screen_of(view, seated("hit", "stand"), [ev.CardDealt(MY_PLACE, 0, "2C")])
    in_flight = screen.moment
    assert "2C" in [card.face for card in cards_in_play(screen.layout(AREA))]
    assert set(targets(screen.layout(AREA))) <= LESSER
    screen.host.now_s += theme.FLY_S
    screen.update()
    assert "hit" in targets(screen.layout(AREA)) and screen.moment != in_flight


def test_someone_who_leaves_while_the_dealer_draws_is_told_how_it_ended(open_kiosk, monkeypatch):
    monkeypatch.setattr(playback, "_pauses_s", lambda event, _opening: (600 * (type(event) is ev.Settled), 0))
    driver = open_kiosk(seed=shoe_that_deals_a_pair_against_an_ace())
    sit_down(driver)
    driver.tap("bet", "decline", "stand")
    driver.wait_until(lambda: driver.latest.view.phase == "betting")
    told = round_in_brief(driver.latest.view.name, driver.latest.view.spots[0].net)
    driver.tap("back")
    driver.wait_for_text(told)
    assert driver.window.screen_name == "lobby"


@pytest.mark.parametrize(("count", "least_width"), [(2, 122), (3, 108), (4, 76)])
def test_at_a_full_table_the_others_make_room_for_the_players_own_split(count, least_width):
    mine = spot(MY_PLACE, *map(hand, ["8S 3D", "8D AS", "8H TC", "8C 2D"][:count]))
    spots = [mine if place == MY_PLACE else spot(place, hand("TS 6D")) for place in range(7)]
    cards = cards_in_play(screen_of(table(*spots), seated()).layout(area_for((800, 480))))
    left, own, right = ([each.rect for each in cards if each.motion.key[1] == at] for at in (4, 3, 2))
    assert own[0].width >= max(least_width, left[0].width)
    assert min(own[0].x - left[-1].right, right[0].x - own[-1].right) >= 16


def test_a_seats_verdict_never_stands_by_a_figure_that_counts_other_bets():
    lost = (SideResult("pairs", 250, None, -250), SideResult("three_card", 250, None, -250))
    plain = spot(2, hand("TS KD", "win", 250))
    assert breakdown([plain, replace(plain, side_bets=lost, net=-250)]) == "Seat 1 (20 wins) +25 · Seat 2 −25"


def test_a_hand_left_at_an_unnamed_tournament_is_told_of_in_the_players_language():
    use_language("es")
    missed = Missed(UNNAMED_TOURNAMENT, (), (("KC", "9C"),), ("7D", "JD"), 100, left=True)
    assert all("tu mesa del torneo" in each for each in (missed_story(missed)[0], missed_in_brief(missed)))


def test_a_guest_whose_chips_are_all_on_the_table_is_offered_an_account_too(open_kiosk):
    driver = open_kiosk("starting_chips = 100", seed=shoe_that_deals_a_pair_against_an_ace())
    sit_down(driver)
    driver.tap("all_in", "bet")
    driver.wait_until(lambda: driver.latest.you.chips == 0)
    driver.tap("done")
    driver.wait_for_text("Your chips are on the table. An account keeps them")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("made", [ev.Played(1, 0, "stand"), ev.ClockPlayed(1, "stand")])
def test_neither_a_move_nor_an_absence_takes_the_place_of_a_stack(made, size, each_language):
    view = heat(*(spot(place, hand("TS 9D")) for place in range(7)))
    view = replace(view, seats=tuple(replace(seat, away=seat.place == 4) for seat in view.seats))
    screen = screen_of(view, seated(), [made])
    screen.update()
    scene = list(screen.layout(area_for(size)))
    shown = texts(scene)
    assert {chips_text(7_000), chips_text(11_125), _("Away")} <= set(shown)
    assert (clock_note if isinstance(made, ev.ClockPlayed) else move_name)("stand") in shown
    assert faults(scene, area_for(size)) + overlapping_words(scene) == []
