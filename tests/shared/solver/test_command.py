import json

import pytest

from cardhall_shared.cards import DECK
from cardhall_shared.solitaire.board import deal_from_seed, lay_out
from tests.support.decks import seed, winnable

# Pile 7 is TC QD QH ... JC: its jack has nowhere to go.
TRAP = ["TC", "QD", "QH", "2S", "3S", "4S", "JC"]
OTHERS = [card for card in DECK if card not in TRAP]
LOST = lay_out(OTHERS[:21] + TRAP + OTHERS[21:])


def record(deal, **more):
    return json.dumps({"game": "solitaire", "tableau": deal.tableau, "stock": deal.stock, **more})


@pytest.fixture
def file_of(tmp_path):
    def write(*lines):
        (path := tmp_path / "deals.jsonl").write_text("\n".join(lines))
        return path

    return write


def test_each_deal_gets_a_line_and_replay_accepts_the_win(command, file_of):
    deal = deal_from_seed(winnable()[0])
    ran = command("solve", file_of(record(deal, moves=["draw"]), "", record(LOST)), "--json")
    won, lost = ran.json_lines
    assert (ran.status, won["winnable"], lost["winnable"]) == (0, True, False)
    assert (lost["moves"], lost["line"]) == ([], 3)
    assert command("replay", file_of(record(deal, moves=won["moves"])), "--json").json_lines[0]["won"]


def test_a_deal_is_undecided_when_time_runs_out(command, file_of):
    file = file_of(record(deal_from_seed(seed(0))))
    assert command("solve", file, "--seconds", "1e-99", "--json").json_lines[0]["winnable"] is None
    assert "undecided" in command("solve", file, "--seconds", "1e-99").out


def test_people_are_answered_in_words(command, file_of):
    first, second = command(
        "solve", file_of(record(deal_from_seed(winnable()[0])), record(LOST))
    ).out.splitlines()
    assert first.startswith("Line 1: winnable in ")
    assert second.startswith("Line 2: unwinnable")


def test_blackjack_is_passed_over(command, file_of):
    ran = command("solve", file_of('{"game": "blackjack", "bets": [1], "cards": []}', record(LOST)), "--json")
    assert [each["line"] for each in ran.json_lines] == [2]
    assert "Line 1: blackjack" in ran.err


def test_a_malformed_line_is_named(command, file_of):
    assert "line 2: broken JSON" in command("solve", file_of(record(LOST), "{")).complaint


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "soon"])
def test_seconds_must_be_a_positive_number(command, file_of, seconds):
    assert "--seconds" in command("solve", file_of(record(LOST)), "--seconds", seconds).complaint
