import pytest

from cardhall_shared import limits
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.views import Effort
from cardhall_shared.solitaire.rules import PRESETS
from tests.support.decks import winnable


def alone(hall, preset="house"):
    return hall.guest().do(actions.PlaySolitaire(preset))


def undo(player):
    return player.ask(actions.Undo(player.game.id, player.game.step))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_deal_is_won_recorded_and_counted(hall, preset):
    seed, line = winnable(preset)
    hall.deal_next(seed)
    ann = alone(hall, preset).move(*line)
    assert (ann.game.won, ann.game.rules, ann.game.moves) == (True, PRESETS[preset], ())
    assert "nothing to undo" in undo(ann)
    assert [record["result"] for record in hall.records()] == [{"legal": True, "won": True, "home": 52}]
    assert ann.do(actions.GoToLobby()).own.tally.solitaire_wins == 1


def test_a_refused_move_says_why_and_changes_nothing(hall):
    ann = alone(hall)
    before = ann.game
    assert ann.ask(ann.moving("fS>t1")) == "A card never leaves a foundation."
    assert ann.ask(ann.moving("shuffle")) == "That is not a move."
    assert ann.game == before


def test_a_second_tap_on_the_same_step_is_refused(hall):
    ann = alone(hall)
    draw = ann.moving("draw")
    assert "Too late" in ann.do(draw).ask(draw)
    assert ann.game.board.stock == 21


def test_undo_goes_back_through_a_redeal_and_is_left_out_of_the_record(hall):
    ann = alone(hall)
    boards = [ann.game.board, *[ann.move("draw").game.board for _ in range(10)]]
    for expected in boards[-2:0:-1]:
        assert undo(ann) is None
        assert ann.game.board == expected
    ann.do(actions.SignOut())
    assert hall.records()[0]["moves"] == ["draw"]


def test_reset_gives_this_deal_again_or_a_new_one_and_seals_a_deal_that_may_be_replayed(hall):
    ann = alone(hall)
    opening = ann.game.board
    ann.move("draw").do(actions.ResetGame(ann.game.id, same_deal=True))
    assert (ann.game.board, ann.game.can_undo, hall.records()) == (opening, False, [])
    ann.do(actions.ResetGame(ann.game.id))
    assert ann.game.board != opening
    assert [record["ended"] for record in hall.records()] == ["gave_up"]


def test_a_board_waits_while_its_player_is_elsewhere(hall):
    ann = alone(hall, "easy").move("draw")
    left = ann.game
    assert ann.do(actions.GoToLobby()).own.unfinished_solitaire == "easy"
    assert ann.do(actions.PlaySolitaire("easy")).game == left
    assert ann.do(actions.PlaySolitaire("house")).game.step == 0


def test_each_preset_keeps_its_own_board_and_none_counts_as_a_loss(hall):
    ann = alone(hall, "classic").move("draw")
    classic = ann.game
    easy = ann.do(actions.PlaySolitaire("easy")).move("draw").game
    own = ann.do(actions.GoToLobby()).own
    assert (own.kept_solitaire, own.unfinished_solitaire) == (("classic", "easy"), "easy")
    assert ann.do(actions.PlaySolitaire("classic")).game == classic
    assert ann.do(actions.PlaySolitaire("easy")).game == easy
    assert ann.do(actions.GoToLobby()).own.tally.solitaire_games == 0
    ann.do(actions.SignOut())
    assert [record["ended"] for record in hall.records()] == ["gave_up", "gave_up"]
    assert hall.db.execute("SELECT * FROM kept_boards").fetchall() == []


def test_an_accounts_board_waits_on_disk_with_its_clock_stopped_and_its_cards_secret(hall):
    ann = hall.account("Ann").do(actions.PlaySolitaire("classic")).move("draw")
    ann.do(actions.ResetGame(ann.game.id, same_deal=True)).move("draw")
    hall.wait(3)
    left = ann.game
    ann.do(actions.SignOut())
    hall.wait(12)
    assert (hall.dealer.hall.rooms.solos, list(hall.dealer.hall.state.players), hall.records()) == (
        {},
        [],
        [],
    )
    hall.restart()
    assert ann.do(actions.SignIn("Ann", "1234")).own.kept_solitaire == ("classic",)
    ann.do(actions.PlaySolitaire("classic"))
    assert (ann.game, ann.view.effort.time_ms, hall.differences()) == (left, 3000, [])


def test_a_kept_board_that_is_damaged_gives_way_to_a_new_one(hall):
    ann = alone(hall, "classic").move("draw").do(actions.PlaySolitaire("easy"))
    hall.db.execute("UPDATE kept_boards SET state = '{'")
    assert ann.do(actions.PlaySolitaire("classic")).game.step == 0
    assert list(hall.dealer.problems)


def test_the_clock_runs_from_the_first_move_whenever_the_player_can_see_the_board(hall):
    ann = alone(hall)
    hall.wait(2)
    assert (ann.view.effort.time_ms, ann.view.effort.running) == (0, False)
    ann.move("draw").do(actions.GoToLobby())
    hall.wait(9)
    ann.do(actions.PlaySolitaire())
    hall.wait(4)
    ann.reboot()
    assert ann.view.effort == Effort(4000, running=True, moves=1, unaided=True, ranked=False)


def test_nobody_else_can_watch_or_touch_a_solo_board(hall):
    ann, bob = alone(hall), hall.guest()
    assert bob.ask(actions.Watch(hall.dealer.hall.rooms.solos[ann.you.id].id))
    assert bob.ask(ann.moving("draw"))
    assert ann.game.step == 0


def test_a_game_cannot_grow_without_end(hall, monkeypatch):
    monkeypatch.setattr(limits, "MOVES_PER_BOARD", 2)
    ann = alone(hall).move("draw", "draw")
    assert "as many moves" in ann.ask(ann.moving("draw"))


def test_the_dealer_finishes_the_game_and_a_won_deal_cannot_be_played_again(hall):
    seed, line = winnable()
    hall.deal_next(seed)
    ann = alone(hall).move(*line[:-1])
    assert sum(ann.game.board.foundations) < 50
    assert ann.move(line[-1]).game.won
    assert "have won this deal" in ann.ask(actions.ResetGame(ann.game.id, same_deal=True))


def test_a_hint_is_a_legal_move_until_the_next_one_and_hints_run_out_when_no_moves_are_left(hall):
    ann = alone(hall)
    assert ann.game.hint is None
    while not ann.game.stuck:
        if ann.game.won:
            ann.do(actions.ResetGame(ann.game.id))
        ann.do(actions.AskHint(ann.game.id, ann.game.step))
        assert ann.move(ann.game.hint).game.hint is None
    assert "no useful move" in ann.ask(actions.AskHint(ann.game.id, ann.game.step))
