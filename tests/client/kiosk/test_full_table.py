"""Side bets, bets behind, spare seats, the coach and a tournament's table, without a window."""

from itertools import product

import pytest
from msgspec.structs import replace

from cardhall_client.kiosk.screens.blackjack.plan import plan_for
from cardhall_client.kiosk.ui.focus import Focus
from cardhall_client.kiosk.ui.geometry import canvas_for
from cardhall_client.kiosk.workers.odds_worker import ADVICE
from cardhall_shared.blackjack import events as ev
from cardhall_shared.blackjack.side_bets import SideStakes
from cardhall_shared.protocol.actions import Bet, BetBehind, ClearBet, Decide, Follow
from tests.client.kiosk import casino
from tests.client.kiosk.casino import AREA, MY_TURN, ON_OFFER, PUPIL, STATES, tap
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, area_for, faults, targets, texts
from tests.client.kiosk.tables import MY_PLACE, YOU, hand, screen_of, seated, spot, table
from tests.client.kiosk.test_buttons import ARROWS


def says(screen, *phrases):
    shown = texts(screen.layout(AREA))
    return all(any(words in text for text in shown) for words in phrases)


def offered(screen):
    return set(targets(screen.layout(AREA)))


@pytest.mark.parametrize("name", STATES)
def test_every_state_fits_every_screen(name, each_language):
    screen = STATES[name]()
    for size in SIZES:
        area = area_for(size) if screen.host.latest.you else canvas_for(*size)
        scene = list(screen.layout(area))
        assert faults(scene, area) + overlapping_words(scene) == [], size


@pytest.mark.parametrize("name", STATES)
def test_a_joystick_reaches_every_control(name):
    screen = STATES[name]()
    for size in SIZES:
        live, focus = list(targets(screen.layout(area_for(size))).values()), Focus()
        reached = [focus.among(live).name] if live else []
        for start, arrow in ((start, arrow) for start in reached for arrow in ARROWS):
            focus.name = start
            focus.move(arrow, live)
            reached += {focus.name} - set(reached)
        assert set(reached) == {target.name for target in live}, size


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("with_console", [True, False])
def test_the_pay_tables_have_felt_to_themselves(size, with_console):
    plan = plan_for(area_for(size) if with_console else canvas_for(*size), with_console)
    others = [plan.dealer, plan.shoe, plan.discards, plan.printing, *(seat.hands for seat in plan.seats)]
    assert [pair for pair in product(plan.notices, others) if pair[0].overlap(pair[1]) > 1] == []


def test_a_plain_table_has_no_word_of_side_bets_and_one_tap_still_bets():
    screen = screen_of(table(), seated())
    assert not says(screen, "to 1") and not says(screen, "side bet")
    assert tap(screen, "bet").host.sent == [Bet(1, 7, 50)]


def test_side_bets_go_with_the_main_bet_and_can_be_cleared_and_repeated():
    screen = STATES["side bets out"]()
    assert says(screen, "Same suit", "25 to 1", "Three of a kind", "9 to 1", "Bet 40")
    tap(screen, "bet", "clear", "bet", "repeat")
    assert screen.host.sent == [
        Bet(1, 7, 250, SideStakes(100, 50)),
        Bet(1, 7, 50),
        Bet(1, 7, 250, SideStakes(50, 50)),
    ]


@pytest.mark.parametrize(("chips", "most"), [(9_750, 50), (80, 30)])
def test_a_side_bet_stops_at_the_main_bet_or_at_the_last_chip(chips, most):
    screen = screen_of(table(side_bets=ON_OFFER), seated(), you=replace(YOU, chips=chips))
    while "side:pairs" in offered(screen):
        tap(screen, "side:pairs")
    assert tap(screen, "bet").host.sent == [Bet(1, 7, 50, SideStakes(pairs=most))]


def test_a_side_bet_is_not_given_away_before_its_cards_are_out():
    screen = screen_of(casino.side_bets_dealt(), seated("hit"), [ev.RoundBegan(), ev.HoleDealt()])
    assert not says(screen, "+60")
    screen.host.now_s += 2
    screen.update()
    assert says(screen, "Pairs: same colour, +60.", "−5")


def test_the_top_bar_holds_back_side_bets_and_bets_behind_until_the_dealer_has_drawn():
    drawing = [ev.HoleTurned("9D"), ev.Settled(MY_PLACE, 300), ev.Settled(1, 250)]
    assert screen_of(casino.side_bets_dealt("lose", -250), seated(), drawing).chips_not_shown == 650
    backer = casino.watching(casino.backed("win", 250, net=100), drawing)
    assert backer.chips_not_shown == 200
    assert not says(backer, "You win")


def test_the_coach_names_the_play_puts_the_focus_on_it_and_prices_each_move():
    screen = STATES["coach"]()
    assert says(screen, "Coach: Surrender.", "► Surrender", "Loses 12.50", "Loses 13.52", "on average")
    assert targets(screen.layout(AREA))["surrender"].preferred
    assert says(STATES["coach on exact cards"](), "Coach: Hit.", "Stand does a little better")
    assert says(STATES["coach on insurance"](), "Coach: No insurance.", "loses 0.97 chips")


def test_the_coach_gives_the_play_and_takes_a_move_before_the_worths_are_known(monkeypatch):
    monkeypatch.setattr(ADVICE, "ask", lambda *question: None)
    screen = screen_of(table(spot(MY_PLACE, hand("TS 2D")), turn=MY_TURN), seated("hit", "stand"), you=PUPIL)
    assert says(screen, "Coach: Hit.", "Working out")
    assert tap(screen, "stand").host.sent == [Decide(1, 41, "stand")]


def test_there_is_no_coach_in_a_tournament():
    view = replace(casino.heat(spot(MY_PLACE, hand("TS 2D"))), turn=MY_TURN)
    screen = screen_of(view, seated("hit", "stand"), you=PUPIL)
    assert offered(screen) == {"hit", "stand", "rules", "shoe"}
    assert not says(screen, "Coach")


def test_a_spectator_picks_a_seat_to_back_and_is_told_the_terms():
    screen = STATES["choosing a seat"]()
    assert says(screen, "Bet behind Marguerite Doyle", "split, double, surrender and insurance", "cannot pay")
    assert tap(screen, "bet").host.sent == [BetBehind(1, 8, 5, 250)]
    assert says(tap(screen, "rules"), "stays on the first hand")


def test_a_bet_behind_can_be_moved_or_taken_back_while_a_round_is_in_play():
    screen = STATES["behind"]()
    assert "bet" not in offered(screen)
    assert tap(screen, "behind:1", "bet", "clear").host.sent == [BetBehind(1, 8, 1, 100), ClearBet(1, 8)]


def test_a_bet_behind_that_goes_back_is_not_left_showing_behind_someone_else():
    def show(places, **bet):
        screen.host.latest = casino.watching(casino.with_seats(table(), *places), **bet).host.latest
        screen.show(screen.host.latest.view, ())

    screen = tap(STATES["choosing a seat"](), "bet")
    show((0, 1, 5), place=5, bet=250)
    assert says(screen, "You: 25")
    show((0, 1))
    assert not says(screen, "You: 25")


def test_a_backer_is_told_what_they_could_not_follow_and_what_they_won():
    assert says(STATES["behind and short"](), "could not pay for the double")
    paid = STATES["behind and paid"]()
    assert says(paid, "You win 10.") and paid.host.sounds == ["win"]


def test_of_several_seats_the_live_one_is_named_and_answered_for():
    assert says(STATES["three seats betting"](), "Bet 15", "3 × 5")
    screen = STATES["three seats playing"]()
    assert says(screen, "Seat 3 of 3.  Your turn: you have soft 15.", "► Soft 15")
    assert tap(screen, "hit").host.sent == [Decide(1, 41, "hit", place=4)]


def test_a_tournament_table_shows_the_round_the_stacks_and_who_bets():
    screen = STATES["heat"]()
    assert says(
        screen, "Round 3 of 10", "Goes first", "Bot · 1,225", "250 behind the leader", "Your turn to bet"
    )
    assert screen.leaving_costs and screen.host.sounds == ["your_turn"]
    waiting = screen_of(casino.heat(betting=4), seated(most_bet=0))
    assert says(waiting, "Clever Heron is betting.") and offered(waiting) == {"rules", "shoe"}
    assert says(STATES["heat on the wall"](), "Tie-break")
    assert says(STATES["heat over"](), "Going on: Lucky Otter (bot), Marguerite Doyle.")
    assert tap(STATES["heat watched"](), "standings").host.sent == [Follow(None)]


@pytest.mark.parametrize(
    ("after", "news"), [({"round": 4}, "Round 4"), ({"through": (MY_PLACE,)}, "Goes on")]
)
def test_a_tournament_table_does_not_run_ahead_of_the_dealers_draw(after, news):
    view = casino.heat(casino.WON, dealer="9C 9D", **after)
    screen = screen_of(view, seated(), [ev.HoleTurned("9D"), ev.Settled(MY_PLACE, 250)])
    assert says(screen, "Round 3 of 10", "Out of chips") and not says(screen, news)
    screen.host.now_s += 3
    screen.update()
    assert says(screen, news)
