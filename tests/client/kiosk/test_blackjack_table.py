from itertools import combinations

import pytest
from msgspec.structs import replace

from cardhall_client.kiosk.art.deck import INDEX_STRIP
from cardhall_client.kiosk.scene import Label, Panel, PlayingCard
from cardhall_client.kiosk.screens.blackjack.plan import plan_for
from cardhall_shared.blackjack import events as ev
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.protocol.actions import Bet, ClearBet, Decide, Preferences, Sit
from cardhall_shared.protocol.views import ClockView, Turn
from tests.client.kiosk.scenes import SIZES, area_for, faults, targets, texts
from tests.client.kiosk.tables import MY_PLACE, YOU, crowded, hand, screen_of, seated, spot, table

AREA = area_for((1920, 1080))
MY_TURN = Turn(MY_PLACE, 0)
ALWAYS = {"rules", "stand_up"}


def tap(screen, *names):
    for name in names:
        targets(screen.layout(AREA))[name].action()


def says(screen, words):
    return any(words in text for text in texts(screen.layout(AREA)))


def faces(screen):
    """Of the cards in play, which are the ones that come from the shoe and go to the discards."""
    cards = [element for element in screen.layout(AREA) if isinstance(element, PlayingCard)]
    return [card.face for card in cards if card.motion and card.motion.exit]


def wait(screen, seconds):
    screen.host.now_s += seconds
    screen.update()


def insurance_offered(cards, **own):
    view = table(spot(MY_PLACE, hand(cards)), dealer="AS", phase="insurance")
    return screen_of(view, seated("insure", "decline", **own))


def four_results():
    hands = [hand("8S TD", "lose", -250), hand("8D AS", "push", 0), hand("8H TC 9D", "bust", -250)]
    mine = spot(MY_PLACE, *hands, hand("8C 2D KS", "win", 500), insurance=125)
    return screen_of(table(mine, dealer="AC 8D"), seated(repeat_bet=250))


def big_win():
    view = table(spot(MY_PLACE, hand("AS KD", "blackjack", 29_985)), dealer="9C 9D")
    return screen_of(view, seated(), [ev.Settled(MY_PLACE, 29_985)])


def guide_open():
    fussy = Rules(double_after_split=False, resplit_aces=True, hit_split_aces=True, surrender=True)
    screen = screen_of(table(rules=fussy), seated())
    tap(screen, "rules")
    return screen


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    "make",
    [
        lambda: screen_of(crowded(), seated("hit", "stand"), clock=ClockView(9_000, 15_000)),
        lambda: screen_of(replace(crowded(), rules=Rules(surrender=True)), seated("hit", "surrender")),
        lambda: screen_of(table(), seated(repeat_bet=250)),
        lambda: screen_of(table()),
        lambda: screen_of(crowded(), you=None, on_wall=True),
        lambda: insurance_offered("AD KH", even_money=True),
        four_results,
        big_win,
        guide_open,
    ],
    ids=["crowded", "surrender", "betting", "watching", "wall", "even money", "results", "win", "guide"],
)
def test_the_table_fits_the_screen(make, size):
    assert faults(make().layout(area_for(size)), area_for(size)) == []


@pytest.mark.parametrize("size", SIZES)
def test_no_seat_intrudes_on_another_or_on_the_dealer(size):
    plan = plan_for(area_for(size), True)
    places = [plan.dealer, plan.shoe, plan.discards, plan.message, plan.console]
    places += [rect for seat in plan.seats for rect in (seat.hands, seat.plate)]
    assert [pair for pair in combinations(places, 2) if pair[0].overlap(pair[1]) > 1] == []


@pytest.mark.parametrize("size", SIZES)
def test_with_seven_seats_of_four_hands_every_rank_can_be_read(size):
    scene = list(screen_of(crowded(), seated("hit")).layout(area_for(size)))
    in_play = [(at, card) for at, card in enumerate(scene) if isinstance(card, PlayingCard) and card.motion]
    assert len(in_play) == 7 * 16 + 2
    for at, card in in_play:
        rank = card.rect._replace(width=card.rect.width * 0.28, height=card.rect.width * INDEX_STRIP)
        above = [other for other in scene[at + 1 :] if isinstance(other, PlayingCard | Panel | Label)]
        assert [other for other in above if other.rect.overlap(rank) > 1] == []


def test_only_the_moves_that_the_dealer_lists_are_offered():
    pair = table(spot(MY_PLACE, hand("8S 8D")), turn=MY_TURN)
    screen = screen_of(pair, seated("hit", "stand"))
    assert set(targets(screen.layout(AREA))) - ALWAYS == {"hit", "stand"}
    tap(screen, "stand")
    assert screen.host.sent == [Decide(table=1, decision=41, move="stand")]


def test_a_button_keeps_its_place_when_its_neighbours_are_not_offered():
    view = table(spot(MY_PLACE, hand("8S 8D")), turn=MY_TURN)
    few = targets(screen_of(view, seated("stand", "split")).layout(AREA))
    many = targets(screen_of(view, seated("hit", "stand", "double", "split")).layout(AREA))
    assert (few["stand"].rect, few["split"].rect) == (many["stand"].rect, many["split"].rect)


def test_a_second_move_is_not_sent_before_the_first_is_answered():
    screen = screen_of(table(spot(MY_PLACE, hand("2S 3D")), turn=MY_TURN), seated("hit"))
    screen.host.pending = 1
    tap(screen, "hit")
    assert screen.host.sent == []


def test_chips_add_up_to_a_bet_that_is_sent_only_when_confirmed():
    screen = screen_of(table(), seated())
    tap(screen, "chip:25", "clear", "chip:25", "chip:5", "chip:5")
    assert screen.host.sent == []
    tap(screen, "bet")
    assert screen.host.sent == [Bet(table=1, round=7, amount=350)]


@pytest.mark.parametrize(("name", "amount"), [("bet", 50), ("repeat", 250)])
def test_one_tap_bets_the_minimum_or_repeats_the_last_bet(name, amount):
    screen = screen_of(table(), seated(repeat_bet=250))
    tap(screen, name)
    assert screen.host.sent == [Bet(1, 7, amount)]


def test_chips_that_were_never_confirmed_leave_the_felt_when_betting_closes():
    screen = screen_of(table(), seated())
    tap(screen, "chip:100")
    assert "100" in texts(screen.layout(AREA))
    screen.show(table(spot(0, hand("TS 9D"))), [])
    assert "100" not in texts(screen.layout(AREA))


def test_a_bet_outside_the_limits_cannot_be_made():
    screen = screen_of(table(), seated(most_bet=250))
    tap(screen, "chip:1")
    assert set(targets(screen.layout(AREA))) - ALWAYS == {"chip:1", "chip:5", "clear"}


def test_clearing_a_confirmed_bet_takes_it_back_from_the_dealer():
    view = table()
    screen = screen_of(replace(view, seats=(replace(view.seats[0], bet=100),)), seated())
    tap(screen, "clear")
    assert screen.host.sent == [ClearBet(1, 7)]


def test_insurance_on_a_blackjack_is_called_even_money():
    assert says(insurance_offered("AD KH", even_money=True), "Even money")
    assert says(insurance_offered("9D KH"), "Costs 12.5")


def test_the_live_hand_of_a_split_is_marked_and_named():
    screen = screen_of(crowded(), seated("hit"))
    assert [text for text in texts(screen.layout(AREA)) if text.startswith("►")] == ["► Soft 19"]
    assert says(screen, "hand 2 of 4 has soft 19")


def test_each_result_is_explained():
    screen = four_results()
    for words in ("dealer's 19 beats your 18", "both have 19", "bust with 27", "Your 20 beats", "is lost"):
        assert says(screen, words)


def test_bots_are_called_bots():
    captions = texts(screen_of(crowded()).layout(AREA))
    assert sum(text.startswith("Bot ") for text in captions) == 2


def test_the_table_says_what_the_clock_did():
    events = [ev.ClockPlayed(MY_PLACE, "stand"), ev.Played(MY_PLACE, 0, "stand")]
    screen = screen_of(table(spot(MY_PLACE, hand("TS 9D"))), seated(), events)
    assert screen.host.toasts == ["Time ran out, so the table stood for you."]
    assert says(screen, "Table stood")


def test_a_spectator_may_pick_a_seat_and_the_wall_may_touch_nothing():
    screen = screen_of(table())
    tap(screen, "sit:5")
    assert screen.host.sent == [Sit(table=1, place=5)]
    assert targets(screen_of(table(), you=None, on_wall=True).layout(AREA)) == {}


DEAL = [
    ev.RoundBegan(),
    ev.CardDealt(MY_PLACE, 0, "8S"),
    ev.DealerDrew("9C"),
    ev.CardDealt(MY_PLACE, 0, "3D"),
    ev.HoleDealt(),
]
DEALT = table(spot(MY_PLACE, hand("8S 3D")), turn=MY_TURN)


def test_cards_come_out_one_at_a_time_and_moves_are_taken_meanwhile():
    screen = screen_of(DEALT, seated("hit"), DEAL)
    assert "hit" in targets(screen.layout(AREA))
    assert says(screen, "Dealing…")
    seen = []
    for _step in range(20):
        if faces(screen) not in seen:
            seen.append(faces(screen))
        wait(screen, 0.05)
    assert seen == [[], ["8S"], ["9C", "8S"], ["9C", "8S", "3D"], ["9C", "back", "8S", "3D"]]


def test_reduced_motion_deals_at_once():
    calm = replace(YOU, preferences=Preferences(reduced_motion=True))
    assert len(faces(screen_of(DEALT, seated("hit"), DEAL, you=calm))) == 4


def test_the_result_waits_until_the_dealer_has_drawn():
    view = table(spot(MY_PLACE, hand("TS 9D", "dealer_bust", 250)), dealer="9C 7D KH")
    screen = screen_of(view, seated(), [ev.HoleTurned("7D"), ev.DealerDrew("KH"), ev.Settled(MY_PLACE, 250)])
    assert (faces(screen), screen.chips_untold) == (["9C", "back", "TS", "9D"], 500)
    assert not says(screen, "You win")
    wait(screen, 3)
    assert (faces(screen), screen.chips_untold) == (["9C", "7D", "KH", "TS", "9D"], 0)
    assert says(screen, "The dealer busts with 26.  You win 25.")


def test_a_tap_skips_the_dealers_draw_so_that_the_next_bet_need_not_wait():
    view = table(spot(MY_PLACE, hand("TS 9D", "win", 250)), dealer="9C 9D")
    screen = screen_of(view, seated(), [ev.HoleTurned("9D"), ev.Settled(MY_PLACE, 250)])
    screen.press(AREA.centre)
    wait(screen, 0)
    assert "bet" in targets(screen.layout(AREA))


def test_a_new_round_skips_what_was_left_of_the_last():
    view = table(spot(MY_PLACE, hand("TS 9D", "win", 250)), dealer="9C 9D")
    screen = screen_of(view, seated(), [ev.HoleTurned("9D"), ev.Settled(MY_PLACE, 250)])
    screen.show(DEALT, DEAL)
    assert "win" in screen.host.sounds
    assert faces(screen) == []
