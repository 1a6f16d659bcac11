import sqlite3
from contextlib import closing

import pytest

from cardhall_server.store.migrations import FORMAT_VERSION
from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions
from cardhall_shared.tournament.standings import Score
from tests.fixtures.make_database import hall_in_format
from tests.support.decks import winnable
from tests.support.hall import Hall


def copy_of_format(version, folder):
    (path := folder / "hall.sqlite3").write_bytes(hall_in_format(version))
    return path


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_hall_stored_in_any_format_opens_whole_and_plays_on(tmp_path, version):
    hall = Hall(copy_of_format(version, tmp_path))
    assert [record["result"]["won"] for record in hall.records()] == [True, True, False]
    ann, bob, cat = hall.kiosk(), hall.kiosk(), hall.kiosk()
    assert (ann.you.name, ann.you.chips) == ("Ann", chips(950))
    assert [hand.cards[0][0] for hand in ann.view.spots[0].hands] == ["8", "8"]
    assert ann.play("stand stand").view.round == 2
    assert (bob.view.deal, bob.game.step, bob.seconds_left) == (2, 40, 305)
    bob.move(*winnable()[1][40:])
    assert cat.give_up().view.standings[0].score == Score(2, 104, 10_000)
    returning = hall.kiosk().do(actions.SignIn("Bob", "1234")).do(actions.GoToLobby())
    assert (returning.own.tally.solitaire_wins, returning.view.leaderboards[-1].leaders[0].name) == (1, "Bob")
    assert hall.differences() == []


def running(statement):
    def change(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute(statement)

    return change


def spoil_a_page_of_history(path):
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'transfers'").fetchone()
        (size,) = db.execute("PRAGMA page_size").fetchone()
    with path.open("r+b") as file:
        file.seek(size * (page - 1))
        file.write(b"\xff" * size)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (running(f"PRAGMA user_version = {FORMAT_VERSION + 1}"), "from a newer Cardhall"),
        (running("PRAGMA application_id = 7"), "not a Cardhall database"),
        (running("UPDATE rooms SET state = '{'"), "is damaged"),
        (running("DROP TABLE kiosks"), "is damaged"),
        (running("DELETE FROM players"), "is damaged"),
        (lambda path: path.write_bytes(b"not a database" * 100), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "is damaged"),
        (spoil_a_page_of_history, "is damaged"),
    ],
)
def test_a_newer_or_damaged_file_is_refused_with_a_message_and_left_untouched(
    command, tmp_path, change, message
):
    path = copy_of_format(FORMAT_VERSION, tmp_path)
    change(path)
    before = path.read_bytes()
    assert message in command("serve", "--data", tmp_path, "--port", 0).complaint
    assert command("audit", "--data", tmp_path).status in (1, 2)
    assert path.read_bytes() == before
