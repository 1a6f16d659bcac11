"""Hints, "no moves left", and what a solo board says of its deal."""

import pytest
from msgspec.structs import replace

from cardhall_client.kiosk.ui.scene import Label
from cardhall_client.text.wins import help_warning
from cardhall_shared.protocol.actions import AskHint, ResetGame, Undo
from cardhall_shared.protocol.views import Effort
from tests.client.kiosk.boards import Sitting, dealt, position
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, faults, targets, texts


def told(player, **extras):
    player.extras = extras
    player.repeat_view()
    return player


@pytest.mark.parametrize(
    ("move", "tagged"),
    [
        ("t1>t2:2", {"From": "pile:1", "To": "pile:2"}),
        ("w>f", {"From": "waste", "To": "foundation:H"}),
        ("fC>t3", {"From": "foundation:C", "To": "pile:3"}),
        ("draw", {"Turn": "stock"}),
    ],
)
def test_a_hint_is_written_on_the_cards_that_it_concerns(move, tagged):
    board = position("8H 7S", "9C", "2D", waste="AH", home=(1, 0, 0, 0), preset="classic")
    scene = told(Sitting(board), hint=move).scene()
    tags = [each for each in scene if isinstance(each, Label) and each.text in ("From", "To", "Turn")]
    places = targets(scene).items()
    assert {
        tag.text: name for tag in tags for name, at in places if at.rect.contains(tag.rect.centre)
    } == tagged


def test_a_hint_waits_for_the_moves_ahead_of_it():
    player = Sitting(dealt(1))
    player.tap("stock")
    player.host.pending = 1
    player.tap("hint")
    assert player.answer_all() == ["draw"]
    player.host.pending = 0
    player.screen.update()
    assert player.host.sent == [AskHint(game=1, step=1)]


def one_move_in(*, ranked):
    player = Sitting(dealt(1))
    player.beside = {"effort": Effort(1000, running=True, moves=1, unaided=True, ranked=ranked)}
    player.tap("stock")
    player.answer_all()
    return player


@pytest.mark.parametrize(("wanted", "request_"), [("hint", AskHint(1, 1)), ("undo", Undo(1, 1))])
def test_a_player_is_asked_before_the_first_help_that_would_cost_a_place(wanted, request_):
    player = one_move_in(ranked=True)
    player.tap(wanted)
    assert (help_warning() in texts(player.scene()), player.host.sent) == (True, [])
    targets(player.scene())["keep_playing"].action()
    assert (help_warning() in texts(player.scene()), player.host.sent) == (False, [])
    player.tap(wanted)
    targets(player.scene())["take_help"].action()
    assert player.host.sent == [request_]
    player.tap(wanted)
    assert help_warning() not in texts(player.scene())


def test_help_that_costs_no_place_comes_at_once():
    player = one_move_in(ranked=False)
    player.tap("hint")
    assert player.host.sent == [AskHint(1, 1)]


def test_no_moves_left_shows_only_while_the_dealer_says_so():
    player = Sitting(dealt(1))
    for _ in range(30):
        player.tap("stock")
        player.answer_all()
        assert "No moves left" not in texts(player.scene())
    assert "No moves left" not in texts(told(player, moves=()).scene())
    assert "No moves left" in texts(told(player, stuck=True).scene())
    player.tap("undo")
    assert player.answer_all() == ["undo"]
    player.tap("new_deal")
    assert player.host.sent == [ResetGame(game=1, same_deal=False)]
    assert "No moves left" not in texts(told(player).scene())


def test_the_board_gives_its_grade_and_the_start_of_its_commitment():
    player = told(Sitting(dealt(1)), grade="hard", commitment="0123abcd" + "f" * 56)
    assert {"Winnable · hard", "Deal 0123abcd"} <= set(texts(player.scene()))
    assert "May not be winnable" in texts(told(player).scene())


@pytest.mark.parametrize("size", SIZES)
def test_hints_and_notices_fit(size, each_language):
    board = replace(position("8H 7S", "9C", waste="AH"), redealt=True)
    for extras in ({"hint": "t1>t2:2", "grade": "medium"}, {"stuck": True, "can_undo": True}):
        player = told(Sitting(board, size), commitment="d" * 64, **extras)
        assert faults(player.scene(), player.area) + overlapping_words(player.scene()) == []
