import json

import pytest

from cardhall_shared.protocol import actions
from tests.support.decks import winnable
from tests.support.hall import Hall


@pytest.fixture
def hall(tmp_path):
    """A settled round, a finished tournament, and a bet on the table."""
    hall = Hall(tmp_path / "hall.sqlite3")
    ann = hall.seated().bet(10)
    while ann.own.moves:
        ann.play("decline" if "decline" in ann.own.moves else "stand")
    seed, line = winnable()
    hall.deal_next(seed)
    bob = hall.guest().do(actions.OpenTournament(deals=1))
    hall.wait(46)
    bob.move(*line)
    hall.seated()
    ann.bet(5)
    return hall


def test_an_honest_hall_passes_and_its_export_replays(hall, command, tmp_path):
    moves = sum(
        isinstance(a.action, actions.Bet | actions.Decide | actions.MoveCards)
        for k in hall.kiosks.values()
        for a in k.answers
    )
    ran = command("audit", "--data", tmp_path, "--json")
    assert (ran.status, ran.json_lines) == (0, [{"ok": True, "moves": moves, "games": 2, "differences": []}])
    exported = command("export", "--data", tmp_path)
    (tmp_path / "games.jsonl").write_text(exported.out)
    proofs = ["pending", "verified"]
    expected = [
        {**record["result"], "proof": proof}
        for record, proof in zip(exported.json_lines, proofs, strict=True)
    ]
    assert command("replay", tmp_path / "games.jsonl", "--json").json_lines == expected


@pytest.mark.parametrize(
    ("tampering", "finding"),
    [
        ("UPDATE balances SET tenths = tenths + 1 WHERE account = 'bank'", "not to zero"),
        ("DELETE FROM transfers WHERE id = 1", "its transfers add up to"),
        ("UPDATE game_players SET net_tenths = net_tenths + 10 WHERE game = 1", "paid other amounts"),
        ("UPDATE games SET record = json_set(CAST(record AS TEXT), '$.result.dealer', 1)", "does not replay"),
        ("UPDATE games SET record = 'rubbish' WHERE id = 1", "cannot be read"),
        ("UPDATE revealed_seeds SET seed = zeroblob(32)", "'proof': 'failed'"),
        ("UPDATE placings SET time_ms = time_ms + 1", "other standings"),
        ("DELETE FROM placings", "other standings"),
        ("DELETE FROM rooms", "the bets on the table come to 0"),
    ],
)
def test_tampering_is_found(hall, command, tmp_path, tampering, finding):
    hall.db.execute(tampering)
    ran = command("audit", "--data", tmp_path, "--json")
    assert (ran.status, ran.json_lines[0]["ok"]) == (1, False)
    assert finding in json.dumps(ran.json_lines[0]["differences"])


@pytest.mark.parametrize("name", ["audit", "export"])
def test_a_folder_with_no_hall_gets_one_sentence_and_is_not_created(command, tmp_path, name):
    assert "There is no hall" in command(name, "--data", tmp_path / "typo").complaint
    assert not (tmp_path / "typo").exists()


def test_one_game_is_counted_in_the_singular(command, tmp_path):
    (data := tmp_path / "other").mkdir()
    hall = Hall(data / "hall.sqlite3")
    seed, line = winnable()
    hall.deal_next(seed)
    bob = hall.guest().do(actions.OpenTournament(deals=1))
    hall.wait(46)
    bob.move(line[0]).do(actions.GiveUp(bob.own.game.id))
    assert command("audit", "--data", data).out.startswith("1 game and 1 player's move.")
