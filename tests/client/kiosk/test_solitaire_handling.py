"""How cards handle, and the faults that players report in other solitaire games."""

import random
from collections import Counter

import pytest

from cardhall_client.kiosk.ui.focus import Command, Focus
from cardhall_client.kiosk.ui.geometry import Point
from cardhall_client.kiosk.ui.solitaire.stacks import stacks_of
from cardhall_client.kiosk.ui.solitaire.zones import WASTE, ZONES
from cardhall_shared.cards import DECK
from cardhall_shared.protocol.actions import ResetGame
from cardhall_shared.solitaire.engine import apply
from cardhall_shared.solitaire.legality import legal_moves
from cardhall_shared.solitaire.moves import PileHome, PileToPile
from tests.client.kiosk.boards import Sitting, board_view, dealt, position
from tests.client.kiosk.scenes import targets, texts

HOUSE_RULE = "House rule: move the top card, or all the face-up cards."


def test_a_tap_sends_a_card_home_before_it_tries_a_pile():
    player = Sitting(position("AS", "2H"))
    player.tap("AS")
    assert player.answer_all() == ["t1>f"]


def test_tapping_a_card_again_and_again_walks_it_round_its_choices():
    player = Sitting(position("8H", "8D", "7S"))
    for _ in range(3):
        player.tap("7S")
        player.answer_all()
    assert player.board.piles[0].face_up == ("8H", "7S")
    assert player.step == 3


def test_a_tap_on_a_card_with_no_move_says_so_and_asks_nothing():
    player = Sitting(position("9C", *(f"{rank}S" for rank in "234567")))
    player.tap("9C")
    assert (player.host.sent, player.host.toasts) == ([], ["That card has nowhere to go."])


@pytest.mark.parametrize("gesture", [lambda p: p.tap("8H"), lambda p: p.drag("8H", "pile:2")])
def test_part_of_a_run_slides_back_and_the_dealer_explains_the_house_rule(gesture):
    player = Sitting(position("9S 8H 7C", "9C"))
    lay_at = player.rect_of("8H")
    gesture(player)
    player.answer_all()
    assert player.refusals == [HOUSE_RULE]
    assert player.rect_of("8H") == lay_at


def test_a_dragged_run_follows_the_finger_and_lands_before_the_dealer_answers():
    player = Sitting(position("9S 8H", "TD"))
    lay_at, start = player.rect_of("8H"), player.point("9S")
    player.screen.press(start)
    player.screen.drag(Point(start.x + 5, start.y + 3))
    assert player.rect_of("8H") == pytest.approx(lay_at.moved(5, 3))
    player.screen.release(player.point("pile:2"))
    assert player.rect_of("8H").x == player.rect_of("TD").x
    assert player.answer_all() == ["t1>t2:2"]


def test_a_drop_goes_to_the_open_pile_even_if_it_covers_more_of_another():
    player = Sitting(position("7S", "KD", "4C", "8H"))
    over_four = player.point("4C")
    player.drag("7S", Point(over_four.x + 50, over_four.y))
    assert player.answer_all() == ["t1>t4:1"]


def test_a_card_dropped_on_any_foundation_goes_to_its_own():
    player = Sitting(position("AS"))
    player.drag("AS", "foundation:C")
    assert player.answer_all() == ["t1>f"]


def test_a_card_put_back_where_it_was_stays_though_it_brushes_an_open_pile():
    player = Sitting(position("7S", "8H"))
    start = player.point("7S")
    player.drag("7S", Point(start.x + 45, start.y))
    assert player.host.sent == []


def test_a_card_comes_back_from_home_under_classic_rules():
    player = Sitting(position("3H", home=(0, 0, 0, 2), preset="classic"))
    player.drag("foundation:S", "pile:1")
    assert player.answer_all() == ["fS>t1"]


def test_a_fast_players_moves_all_arrive_in_order():
    player = Sitting(position("2S", "AS", "9H", "TC", waste="3S"))
    for card in ("AS", "2S", "3S"):
        player.tap(card, after_s=0.05)
    player.drag("9H", "pile:4")
    player.tap("stock", after_s=0.05)
    player.tap("stock", after_s=0.05)
    assert player.answer_all() == ["t2>f", "t1>f", "w>f", "t3>t4:1", "draw", "draw"]
    assert player.refusals == []


def test_a_view_that_answers_nothing_does_not_release_the_next_move():
    player = Sitting(position("AS", "AH"))
    player.tap("AS")
    player.tap("AH")
    player.repeat_view()
    assert len(player.host.sent) == 1


def test_a_refusal_does_not_lose_the_moves_behind_it():
    player = Sitting(position("9H", "4C", "AS"))
    player.drag("9H", "pile:2")
    player.tap("AS")
    assert player.answer_all() == ["t1>t2:1", "t3>f"]


@pytest.mark.parametrize("dealer_is_quick", [True, False])
def test_a_triple_tap_moves_one_card_once_and_never_the_one_beneath(dealer_is_quick):
    player = Sitting(position("2H AS", home=(0, 0, 1, 0)))
    spot = player.point("AS")
    for _ in range(3):
        player.tap(spot, after_s=0.25)
        if dealer_is_quick:
            player.answer_all()
    player.answer_all()
    assert player.board.piles[0].face_up == ("2H",)
    player.tap(spot, after_s=1)
    assert player.answer_all() == ["t1>f"]


@pytest.mark.parametrize("buried", ["AS", "AH"])
def test_a_buried_waste_card_cannot_be_picked_up(buried):
    player = Sitting(position(waste="AS AH AD"))
    player.drag(buried, "foundation:S")
    player.tap(buried)
    assert player.host.sent == []


def test_a_waste_card_that_is_covered_before_its_turn_comes_is_left_alone():
    player = Sitting(position(waste="AS"))
    player.tap("stock")
    player.tap("AS")
    assert player.answer_all() == ["draw"]


def test_the_waste_shows_three_cards_down_to_its_last():
    player = Sitting(position(waste="AS AH AD AC"))
    for showing in (["AH", "AD", "AC"], ["AS", "AH", "AD"], ["AS", "AH"], ["AS"]):
        heights = [player.rect_of(card).y for card in showing]
        assert heights == sorted(set(heights))
        player.tap("waste")
        player.answer_all()
    assert player.board.home == 4


def test_a_card_dragged_off_the_screen_stays_in_sight_and_then_goes_back():
    player = Sitting(position("9H"))
    lay_at, far_away = player.rect_of("9H"), Point(-900, 5000)
    player.screen.press(player.point("9H"))
    player.screen.drag(far_away)
    assert player.area.contains(player.rect_of("9H").centre)
    player.screen.release(far_away)
    assert (player.rect_of("9H"), player.host.sent) == (lay_at, [])


@pytest.mark.parametrize("preset", ["house", "easy"])
def test_the_stock_keeps_its_order_on_screen_through_a_redeal_and_an_undo(preset):
    player = Sitting(dealt(1, preset))

    def turn(button="stock"):
        player.tap(button)
        player.answer_all()
        return [piece.face for piece in player.screen.stacks[WASTE][-3:]]

    once_round = [turn() for _ in range(24 // player.board.rules.draw + 1)]
    assert once_round[-1] == []
    assert [turn("undo"), turn("undo"), turn(), turn()] == [once_round[n] for n in (-2, -3, -2, -1)]
    assert [turn() for _ in once_round] == once_round


def test_a_face_down_card_cannot_be_picked_up():
    player = Sitting(position("2C 3C 4C | 9S", "TH"))
    top = player.rect_of("9S")
    on_a_back = Point(top.centre.x, top.y - 10)
    player.screen.press(on_a_back)
    player.screen.release(player.point("TH"))
    player.tap(on_a_back)
    assert (player.host.sent, player.rect_of("9S")) == ([], top)


def test_going_round_the_stock_for_nothing_never_ends_the_game_or_says_that_it_has():
    player = Sitting(position("7S", "8H", home=(13, 13, 0, 0)))
    words = texts(player.scene())
    for _ in range(40):
        player.tap("stock")
        player.answer_all()
    assert (texts(player.scene()), player.host.toasts) == (words, [])
    player.tap("7S")
    assert player.answer_all() == ["t1>t2:1"]


@pytest.mark.parametrize("seed", range(3))
def test_a_card_is_said_to_have_nowhere_to_go_only_when_the_engine_has_no_move_for_it(seed):
    board, chance = dealt(seed, "classic"), random.Random(seed)
    for _ in range(25):
        moves = legal_moves(board)
        for number, pile in enumerate(board.piles):
            for count, card in enumerate(reversed(pile.face_up), start=1):
                player = Sitting(board)
                player.tap(card)
                to_piles = {PileToPile(number, target, count) for target in range(7)}
                can_move = bool(to_piles.intersection(moves)) or (count == 1 and PileHome(number) in moves)
                assert (bool(player.host.sent), bool(player.host.toasts)) == (can_move, not can_move)
        board = apply(board, chance.choice(moves))


@pytest.mark.parametrize("in_stock", [True, False])
def test_no_card_leaves_the_waste_unless_the_player_moves_it(in_stock):
    player = Sitting(position("KH", waste="" if in_stock else "KS", home=(13, 13, 12, 12)))
    player.tap("KH")
    for _ in range(3):
        player.tap("stock")
        player.screen.update()
    assert player.answer_all() == ["t1>f", "draw", "draw", "draw"]
    assert player.board.home == 51


def test_fast_undo_stops_at_the_deal_with_the_stock_in_order():
    player = Sitting(dealt(1))
    for _ in range(10):
        player.tap("stock")
    player.answer_all()
    for _ in range(14):
        player.tap("undo", after_s=0.01)
    assert player.answer_all() == ["undo"] * 10
    assert player.board == dealt(1)


def test_the_last_cards_fly_home_one_by_one_before_the_celebration_despite_a_drag():
    player = Sitting(position("KS QH JS", "KH QS JH", "KC", "KD", home=(12, 12, 10, 10)))
    player.tap("JS")
    player.drag("KD", "pile:5")
    assert player.answer_all() == ["t1>f"]
    assert not player.screen.press(player.point("KH"))
    counts = []
    while "You won!" not in (shown := texts(player.scene())):
        assert "win" not in player.host.sounds
        counts += [text for text in shown if text.endswith("of 52 home") and text not in counts]
        player.host.now_s += 0.02
        player.screen.update()
    assert counts == [f"{home} of 52 home" for home in range(46, 53)]
    player.screen.update()
    assert (player.host.sounds.count("win"), player.host.sent) == (1, [])


def test_a_double_tap_on_the_last_card_cannot_land_on_new_deal():
    player = Sitting(position("KS", home=(13, 13, 13, 12)))
    player.tap("KS")
    player.answer_all()
    player.host.now_s += 0.36
    assert targets(player.scene()) == {}


def test_when_a_tap_only_selects_nothing_moves_until_a_place_is_tapped():
    player = Sitting(position("7S", "8H", "8D"), tap_moves_card=False)
    player.tap("7S")
    assert player.host.sent == []
    player.tap("8D")
    assert player.answer_all() == ["t1>t3:1"]


def test_a_selected_card_is_let_go_by_a_second_tap_but_sent_by_a_double_one():
    player = Sitting(position("AS"), tap_moves_card=False)
    player.tap("AS")
    player.tap("AS")
    player.tap("AS")
    assert player.host.sent == []
    player.tap("AS", after_s=0.1)
    assert player.answer_all() == ["t1>f"]


def test_typed_keys_move_nothing_behind_the_guide():
    player = Sitting(dealt(1))
    player.tap("rules")
    player.screen.write(" ")
    assert player.host.sent == []


def test_typed_keys_pick_up_and_put_down():
    player = Sitting(position("7S", "8H", "8D", waste="AS"))
    for key in "13wh ":
        player.screen.write(key)
    assert player.answer_all() == ["t1>t3:1", "w>f", "draw"]


def test_the_right_arrow_visits_every_pile_whatever_their_lengths():
    player = Sitting(position("KS QH JS TH 9S 8H 7S", "2D", "KH QS JH TS 9H 8S 7H 6S", "", "3C 4C 5C | 5D"))
    focus, visited = Focus(), []
    for _ in range(7):
        focus.move(Command.RIGHT, list(targets(player.scene()).values()))
        visited.append(focus.name[: len("pile:1")])
    assert visited == [f"pile:{number}" for number in range(1, 8)]


@pytest.mark.parametrize(("answer", "same_deal"), [("same_deal", True), ("new_deal", False)])
def test_reset_game_asks_which_deal(answer, same_deal):
    player = Sitting(dealt(1))
    player.tap("reset")
    assert player.host.sent == []
    targets(player.scene())[answer].action()
    assert player.host.sent == [ResetGame(1, same_deal)]


def test_a_card_keeps_its_identity_as_it_is_turned_up_or_drawn_so_that_it_flips():
    player = Sitting(position("5D | AS"))
    before = {card.motion.key: card for card in player.cards()}
    player.tap("AS")
    player.tap("stock")
    player.answer_all()
    was = {card.face: before[card.motion.key] for card in player.cards() if card.face != "back"}
    assert (was["5D"].face, was["5D"].rect) == ("back", player.rect_of("5D"))
    assert all(was[card].rect.overlap(targets(player.scene())["stock"].rect) for card in player.board.waste)


def test_no_card_appears_or_vanishes_as_the_waste_is_turned_over():
    player = Sitting(dealt(1))
    while player.board.stock:
        player.tap("stock")
        player.answer_all()
    before = {card.motion.key for card in player.cards()}
    player.tap("stock")
    assert player.answer_all() == ["draw"]
    assert {card.motion.key for card in player.cards()} == before


@pytest.mark.parametrize("seed", range(4))
def test_after_a_monkey_has_played_the_screen_agrees_with_the_dealer(seed):
    chance = random.Random(seed)
    player = Sitting(dealt(seed, ("house", "easy")[seed % 2]), tap_moves_card=seed < 2)
    screen = player.screen
    for _ in range(500):
        player.host.now_s += chance.random() / 2
        scene = player.scene()
        cards = player.cards()
        assert len({card.motion.key for card in cards}) == len(cards)
        assert sum(map(len, screen.stacks.values())) == 52
        assert max(Counter(card.face for card in cards if card.face in DECK).values()) == 1
        point = chance.choice([target.rect.centre for target in targets(scene).values()])
        match chance.randrange(8):
            case 0 | 1 if screen.press(point):
                screen.release(point)
            case 2:
                screen.press(point)
            case 3:
                screen.release(point)
            case 4:
                screen.write(chance.choice("1234567wh "))
            case 5 if "undo" in targets(scene) and chance.random() < 0.3:
                targets(scene)["undo"].action()
            case _ if player.host.sent:
                player.answer_one()
    player.answer_all()
    truth = stacks_of(board_view(player.board))
    for place in ZONES:
        shown = slice(-3 if place.kind == "waste" else 0, None)
        assert [p.face for p in screen.stacks[place][shown]] == [p.face for p in truth[place][shown]]
    assert player.step > 5
