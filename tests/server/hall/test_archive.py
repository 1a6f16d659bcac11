import csv
import io
import json

import pytest

from cardhall_client.text import past_games
from cardhall_shared import limits
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.messages import Request
from tests.support.decks import winnable
from tests.support.hall import Hall

SEED, LINE = winnable()


def found(kiosk, action):
    return kiosk.do(action).answers[-1]


def race(hall, name=""):
    hall.deal_next(SEED)
    admin = hall.kiosk("admin").do(actions.CreateTournament(actions.Terms(name, deals=1), 10))
    ann, bob = [
        hall.account(each).do(actions.JoinTournament(admin.view.tournaments[0].id)) for each in ("Zoë", "007")
    ]
    hall.wait(12)
    ann.move("draw").give_up()
    bob.move(*LINE)
    return ann, bob


def test_a_player_finds_their_game_and_the_winners_line_of_the_same_deal(hall):
    ann, bob = race(hall)
    (hers,) = found(ann, actions.ListGames()).games
    assert (hers.game, hers.home, hers.in_tournament, hers.players[0].name) == ("solitaire", 0, True, "Zoë")
    review = found(ann, actions.ReviewGame(hers.id)).review
    assert [json.loads(review.record), json.loads(review.best_record)] == hall.records()
    assert (
        found(bob, actions.ReviewGame(found(bob, actions.ListGames()).games[0].id)).review.best_record is None
    )


def test_everyones_games_are_listed_a_page_at_a_time_and_a_live_shoe_keeps_its_seed(hall, stack, monkeypatch):
    monkeypatch.setattr(limits, "LISTED_GAMES", 2)
    stack("KC 7D 9C JD " * 3)
    ann, other = hall.seated(), hall.guest()
    for _ in range(3):
        ann.bet().play("stand")
    assert found(other, actions.ListGames()).games == ()
    assert [each.id for each in found(other, actions.ListGames(everyone=True)).games] == [3, 2]
    assert [each.id for each in found(ann, actions.ListGames(before=2)).games] == [1]
    assert "seed" not in found(other, actions.ReviewGame(3)).review.record


def test_a_tournament_hand_is_listed_with_what_it_did_to_each_stack(hall, stack):
    stack("KC QC 8D 9C 7C JD")
    admin = hall.kiosk("admin").do(actions.CreateTournament(actions.Terms("Cup", "blackjack"), 3))
    both = [hall.guest().do(actions.JoinTournament(admin.view.tournaments[0].id)) for _ in range(2)]
    hall.wait(3)
    first, second = sorted(both, key=lambda kiosk: kiosk.own.place)
    first.bet(25)
    second.bet(40)
    first.play("stand")
    second.play("stand")
    (game,) = found(second, actions.ListGames()).games
    assert (game.nets, game.stack_nets) == ((0, 0), (250, -400))
    assert (past_games.kind(game), past_games.result(game, second.you.id)) == ("Tournament hand", "−40")


def test_games_among_bots_can_be_left_out_of_everyones():
    hall = Hall(house_bots=1)
    ann = hall.seated().bet().do(actions.StandUp())
    hall.wait_until(lambda: len(hall.records()) >= 3)
    assert len(found(ann, actions.ListGames(everyone=True)).games) >= 3
    assert [each.id for each in found(ann, actions.ListGames(everyone=True, bots=False)).games] == [1]


def test_a_repeated_look_up_is_answered_in_full(hall):
    ann, _ = race(hall)
    first = found(ann, actions.ReviewGame(1))
    (again,) = ann.send_raw(Request(ann.update.epoch, ann.update.answer.number, first.action))
    assert again.answer.review == first.review


def test_results_export_as_csv_in_which_no_text_is_a_formula_or_a_number(tmp_path, command):
    race(Hall(tmp_path / "hall.sqlite3"), name="=SUM(1,2)")
    out = command("export", "--data", tmp_path, "--csv").out
    rows = list(csv.DictReader(io.StringIO(out.removeprefix("\ufeff"))))
    assert [(row["event"], row["place"], row["player"], row["home"], row["seconds"]) for row in rows] == [
        ("'=SUM(1,2)", "1", "'007", "52", "2.0"),
        ("'=SUM(1,2)", "2", "Zoë", "0", "300.0"),
    ]


@pytest.mark.parametrize(
    ("name", "cell"),
    [("May 5", "'May 5"), ("TRUE", "'TRUE"), ("Cup;=1+1", "Cup;'=1+1"), ("Mary's Cup", "Mary's Cup")],
)
def test_nor_is_any_text_a_date_or_a_cell_of_its_own(tmp_path, command, name, cell):
    race(Hall(tmp_path / "hall.sqlite3"), name)
    assert f",{cell}," in command("export", "--data", tmp_path, "--csv").out
