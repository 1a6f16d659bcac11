from itertools import pairwise

import pytest

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Point
from cardhall_client.kiosk.ui.scene import Panel, PlayingCard
from cardhall_client.kiosk.ui.widgets.dialogs import toast
from tests.client.kiosk.boards import LONGEST_PILE, Sitting, dealt, position
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, faults, targets, texts

pytestmark = pytest.mark.parametrize("size", SIZES)
either_hand = pytest.mark.parametrize("left_handed", [False, True])


@either_hand
@pytest.mark.parametrize("preset", ["house", "classic", "easy"])
def test_a_game_under_way_fits_and_so_does_its_guide(size, preset, left_handed, each_language):
    board = position("2C 3C | 9S 8H 7S", "KD", waste="AS AH AD AC", preset=preset)
    player = Sitting(board, size, left_handed=left_handed)
    assert faults(player.scene(), player.area) + overlapping_words(player.scene()) == []
    player.tap("rules")
    assert faults(player.scene(), player.area) + overlapping_words(player.scene()) == []


@pytest.mark.parametrize(
    ("preset", "taught"),
    [
        ("house", ["Nothing in between", "stays there", "three cards"]),
        ("easy", ["any face-up", "back", "one card"]),
    ],
)
def test_the_guide_shows_the_rules_in_force_with_real_cards(size, preset, taught):
    player = Sitting(dealt(1, preset), size)
    before = len(player.scene())
    player.tap("rules")
    sheet = player.scene()[before:]
    assert all(any(words in text for text in texts(sheet)) for words in taught)
    assert {"9S", "8H", "7C"} <= {element.face for element in sheet if isinstance(element, PlayingCard)}


@either_hand
def test_a_refusal_covers_no_card_and_no_button(size, left_handed):
    player = Sitting(position(LONGEST_PILE, home=(1, 2, 0, 0)), size, left_handed=left_handed)
    reason = "House rule: move the top card, or all the face-up cards."
    refusal = toast(player.screen.toast_area(player.area), reason)
    (panel,) = (element.rect for element in refusal if isinstance(element, Panel))
    under = [*player.cards(), *targets(player.scene()).values()]
    assert [element for element in under if element.rect.overlap(panel)] == []


@either_hand
def test_the_longest_pile_fits_with_every_rank_showing(size, left_handed):
    player = Sitting(position(LONGEST_PILE), size, left_handed=left_handed)
    assert faults(player.scene(), player.area) == []
    rects = [player.rect_of(card) for card in player.board.piles[0].face_up]
    assert all(lower.y - upper.y >= 0.24 * upper.width for upper, lower in pairwise(rects))


@pytest.mark.parametrize(
    ("preset", "others", "counts"),
    [
        ("house", ["", "KC", "JC", "TD", "9C", "8D"], [13]),
        ("classic", ["", "KC", "JC", "TD", "5D", "3D"], [13, 12, 10, 9]),
        ("classic", ["KC", "QD", "JC", "TD", "9C", "8D"], [12, 11, 10, 9, 8, 7]),
        ("classic", ["3C", "4D", "KD", "QC", "JD", "TC"], [3, 2]),
    ],
)
def test_every_legal_run_of_the_longest_pile_has_a_whole_target(size, preset, others, counts):
    board = position(LONGEST_PILE.replace("3C", "AC"), *others, preset=preset)
    for count in counts:
        for share in (0.02, 0.98):
            player = Sitting(board, size)
            assert faults(player.scene(), player.area) == []
            handle = targets(player.scene())[f"pile:1:{count}"].rect
            player.tap(Point(handle.centre.x, handle.y + share * theme.TARGET))
            (move,) = player.answer_all()
            assert (move.partition(":")[2], player.refusals) == (str(count), [])


def test_a_tap_on_the_rank_of_a_legal_run_takes_that_run_and_not_its_neighbour(size):
    for card, move in (("QH", "t1>t2:12"), ("JS", "t1>t3:11"), ("TH", "t1>t4:10")):
        player = Sitting(position(LONGEST_PILE, "KC", "QD", "JC", "2D", "AD", "AH", preset="classic"), size)
        player.tap(card)
        assert player.answer_all() == [move]


def test_a_left_hander_has_the_stock_on_the_right_and_the_piles_in_the_same_order(size):
    player = Sitting(dealt(1), size, left_handed=True)
    found = {name: target.rect for name, target in targets(player.scene()).items()}
    assert found["stock"].centre.x > found["pile:7"].x > found["pile:1"].x == found["foundation:C"].x
    player.tap("stock")
    assert player.answer_all() == ["draw"]


def test_the_reset_dialog_and_the_celebration_fit(size, each_language):
    player = Sitting(position("KS", home=(13, 13, 13, 12)), size)
    player.tap("reset")
    assert faults(player.scene(), player.area) == []
    targets(player.scene())["keep_playing"].action()
    player.tap("KS")
    player.answer_all()
    player.host.now_s += 1
    assert list(targets(player.scene())) == ["new_deal"]
    assert faults(player.scene(), player.area) == []


def test_foundations_are_above_the_piles_and_the_stock_is_on_the_left(size):
    found = {name: target.rect for name, target in targets(Sitting(dealt(1), size).scene()).items()}
    assert found["foundation:C"].bottom < found["pile:1"].y
    assert found["stock"].x <= found["pile:1"].x
