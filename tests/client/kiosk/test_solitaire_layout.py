from itertools import pairwise

import pytest

from tests.client.kiosk.boards import LONGEST_PILE, Sitting, dealt, position
from tests.client.kiosk.scenes import SIZES, faults, targets

pytestmark = pytest.mark.parametrize("size", SIZES)


@pytest.mark.parametrize("preset", ["house", "classic", "easy"])
def test_a_game_under_way_fits(size, preset):
    player = Sitting(position("2C 3C | 9S 8H 7S", "KD", waste="AS AH AD AC", preset=preset), size)
    assert faults(player.scene(), player.area) == []


def test_the_longest_pile_fits_with_every_rank_showing(size):
    player = Sitting(position(LONGEST_PILE), size)
    # Its buried cards are too thin to be targets, and are the one exception to that rule.
    assert [fault for fault in faults(player.scene(), player.area) if "too small: pile:1:" not in fault] == []
    rects = [player.rect_of(card) for card in player.board.piles[0].face_up]
    assert all(lower.y - upper.y >= 0.24 * upper.width for upper, lower in pairwise(rects))


def test_the_reset_dialog_and_the_celebration_fit(size):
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
