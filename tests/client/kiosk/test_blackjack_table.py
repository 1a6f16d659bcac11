from itertools import combinations

import pytest
from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.art.deck import INDEX_STRIP
from cardhall_client.kiosk.screens.blackjack.plan import plan_for
from cardhall_client.kiosk.ui.geometry import canvas_for
from cardhall_client.kiosk.ui.scene import Label, Panel, PlayingCard
from cardhall_shared.blackjack import events as ev
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.protocol.actions import Bet, ClearBet, Decide, Preferences, Sit
from cardhall_shared.protocol.views import ClockView, Turn
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, area_for, faults, targets, texts
from tests.client.kiosk.tables import MY_PLACE, YOU, crowded, hand, screen_of, seated, spot, table

AREA = area_for((1920, 1080))
MY_TURN = Turn(MY_PLACE, 0)
LEFT_HANDER = replace(YOU, preferences=Preferences(left_handed=True))
ALWAYS = {"rules", "stand_up", "coach", "shoe"}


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
        lambda: screen_of(table(), seated(repeat_bet=250), you=LEFT_HANDER),
        lambda: screen_of(crowded(), seated("hit", "split"), you=LEFT_HANDER),
    ],
    ids=[
        *("crowded", "surrender", "betting", "watching", "wall", "even money", "results", "win", "guide"),
        *("left-handed betting", "left-handed playing"),
    ],
)
def test_the_table_fits_the_screen(make, size, each_language):
    scene = list(make().layout(area_for(size)))
    assert faults(scene, area_for(size)) + overlapping_words(scene) == []


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("on_wall", [False, True])
def test_the_widest_names_and_the_largest_bets_run_into_nothing(size, on_wall):
    view, name = crowded(), "W" * 16
    seats = tuple(replace(seat, player=replace(seat.player, name=name), chips=10**8) for seat in view.seats)
    doubled = replace(hand("8S 3D TC", stake=40_000), doubled=True)
    spots = tuple(spot(place, *[doubled] * 4, insurance=10_000) for place in range(7))
    view = replace(view, seats=seats, spots=spots, name="The Grand Salon Upstairs")
    screen = screen_of(view, you=None, on_wall=True) if on_wall else screen_of(view, seated("hit"))
    scene = list(screen.layout(area_for(size)))
    assert set(faults(scene, area_for(size)) + overlapping_words(scene)) <= {f"cut short: {name}"}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("with_console", [True, False])
def test_no_seat_intrudes_on_another_or_on_the_dealer(size, with_console):
    plan = plan_for(area_for(size), with_console)
    places = [plan.dealer, plan.shoe, plan.discards, plan.message, plan.console]
    places += [rect for seat in plan.seats for rect in (seat.hands, seat.plate)]
    assert [pair for pair in combinations(places, 2) if pair[0].overlap(pair[1]) > 1] == []


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("on_wall", [False, True])
def test_split_hands_leave_the_printed_rules_clear(size, on_wall, each_language):
    area, canvas = area_for(size), canvas_for(*size)
    fussy = Rules(double_after_split=False, resplit_aces=True, hit_split_aces=True, surrender=True)
    screen = screen_of(replace(crowded(), rules=fussy), on_wall=on_wall)
    printing = plan_for(area, not on_wall).printing.inset(-30, -60)
    cloth = screen.backdrop(area)
    red = cloth.paint(*(round(side * 0.4) for side in canvas[2:]), *cloth.arguments).getchannel("R")

    def has_gold(rect):
        box = [round(side * 0.4) for side in (rect.x, rect.y, rect.right, rect.bottom)]
        return red.crop(box).getextrema()[1] > 90

    cards = [element.rect for element in screen.layout(area) if isinstance(element, PlayingCard)]
    assert has_gold(printing)
    assert [rect for rect in cards if rect.overlap(printing) and has_gold(rect)] == []


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("on_wall", [False, True])
def test_with_seven_seats_of_four_hands_every_rank_can_be_read(size, on_wall):
    scene = list(screen_of(crowded(), seated("hit"), on_wall=on_wall).layout(area_for(size)))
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
    assert set(targets(screen.layout(AREA))) - ALWAYS == {
        "chip:1",
        "chip:5",
        "clear",
        "take_back",
        "twice",
        "all_in",
    }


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
    assert [text for text in texts(screen.layout(AREA)) if text.startswith("►")] == ["►19"]
    assert says(screen, "hand 2 of 4 has soft 19")


def test_each_result_is_explained():
    screen = four_results()
    assert says(screen, "The dealer has 19.")
    assert says(screen, "Hand 1 −25 · Hand 2 0 · Hand 3 −25 · Hand 4 +50 · Insurance")
    assert {"18 loses", "Bust 27", "20 wins"} <= set(texts(screen.layout(AREA)))


def test_bots_are_called_bots():
    captions = texts(screen_of(crowded()).layout(AREA))
    assert sum(text.startswith("Bot ") for text in captions) == 2


def test_a_bot_is_called_one_when_it_is_its_turn():
    assert says(screen_of(replace(crowded(), turn=Turn(0, 0))), "Lucky Otter (bot) is playing.")


def test_the_wall_has_names_totals_and_results_as_large_as_a_tournaments_names():
    view = table(spot(MY_PLACE, hand("TS 9D", "win", 250)), dealer="9C 9D")
    scene = screen_of(view, you=None, on_wall=True).layout(canvas_for(1920, 1080))
    sizes = {element.text: element.type.size for element in scene if isinstance(element, Label)}
    assert min(sizes[text] for text in ("Ada", "19 wins", "+25", "Hard 18")) >= theme.LARGE.size


@pytest.mark.parametrize("size", SIZES)
def test_a_left_hander_bets_and_hits_at_the_left_edge(size):
    for view, own, name in ((table(), seated(), "bet"), (crowded(), seated("hit", "stand"), "hit")):
        found = targets(screen_of(view, own, you=LEFT_HANDER).layout(area_for(size)))
        assert found[name].rect.x == min(target.rect.x for target in found.values()) < 40


def test_the_guide_teaches_this_tables_rules():
    screen = screen_of(table(rules=Rules(blackjack_pays="6:5", double_on="10-11", max_hands=1)), seated())
    tap(screen, "rules")
    assert all(says(screen, words) for words in ("pays 6 to 5", "On a hard 10 or 11", "cannot be split"))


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


def test_cards_come_out_one_at_a_time_and_moves_wait_for_the_last():
    screen = screen_of(DEALT, seated("hit"), DEAL)
    assert "hit" not in targets(screen.layout(AREA))
    assert says(screen, "Dealing…")
    seen = []
    for _step in range(20):
        if faces(screen) not in seen:
            seen.append(faces(screen))
        wait(screen, 0.05)
    assert seen == [[], ["8S"], ["9C", "8S"], ["9C", "8S", "3D"], ["9C", "back", "8S", "3D"]]
    assert "hit" in targets(screen.layout(AREA))


def test_reduced_motion_deals_at_once():
    calm = replace(YOU, preferences=Preferences(reduced_motion=True))
    assert len(faces(screen_of(DEALT, seated("hit"), DEAL, you=calm))) == 4


def test_the_result_waits_until_the_dealer_has_drawn():
    view = table(spot(MY_PLACE, hand("TS 9D", "dealer_bust", 250)), dealer="9C 7D KH")
    screen = screen_of(view, seated(), [ev.HoleTurned("7D"), ev.DealerDrew("KH"), ev.Settled(MY_PLACE, 250)])
    assert (faces(screen), screen.chips_not_shown) == (["9C", "back", "TS", "9D"], 500)
    assert not says(screen, "You win")
    wait(screen, 3)
    assert (faces(screen), screen.chips_not_shown) == (["9C", "7D", "KH", "TS", "9D"], 0)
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
