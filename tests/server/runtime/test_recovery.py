import sqlite3

import pytest

from cardhall_server.hall.accounts import Accounts
from cardhall_server.rooms.blackjack import table_views
from cardhall_server.rooms.blackjack.dealing import Dealing
from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions, views
from tests.support.decks import winnable

GRACE = 10


def in_mid_split(hall, stack):
    stack("8C KC 6D 8H QC KD 3S TS 9S 7H")
    ann, bob = hall.seated(place=0), hall.seated(place=1)
    ann.bet(10)
    bob.bet(20)
    return ann.play("split"), bob


def test_a_restart_in_mid_split_keeps_the_cards_the_stakes_and_the_time_left(hall, stack):
    ann, bob = in_mid_split(hall, stack)
    before = ann.update
    hall.wait(6.5)
    hall.restart(down_for_ms=3_600_000)
    assert (ann.view, ann.own, ann.you) == (before.view, before.own, before.you)
    assert ann.seconds_left == pytest.approx(8.5 + GRACE, abs=1)
    ann.play("double stand")
    bob.play("stand")
    assert (ann.you.chips, bob.you.chips) == (chips(1030), chips(1020))


def test_a_restart_in_mid_race_charges_nobody_for_the_outage_or_the_grace(hall):
    seed, line = winnable()
    hall.deal_next(seed)
    ann = hall.guest().do(actions.OpenTournament(deals=1))
    hall.wait(45 + 20)
    before = ann.move(*line[:30]).game
    hall.restart(down_for_ms=3_600_000)
    assert (ann.game, ann.seconds_left) == (before, 280 + GRACE)
    hall.wait(GRACE)
    assert ann.move(*line[30:]).own.standing.score.time_ms == 20_000


def test_a_kiosk_that_was_unplugged_returns_to_its_seat_and_sees_what_the_clock_decided(hall, stack):
    ann, bob = in_mid_split(hall, stack)
    ann.plugged_in = False
    hall.wait(4)
    assert not ann.link.online(hall.now_ms)
    assert not ann.link.request(hall.now_ms, ann.deciding("hit"))
    hall.wait_until(lambda: bob.own.moves)
    ann.reboot()
    assert ann.own.place == 0
    assert [hand.cards for hand in ann.view.spots[0].hands] == [("8C", "3S", "TS"), ("8H", "9S")]
    assert ann.you.missed == views.Missed("Main Floor", ("hit", "stand"))


def test_a_kiosk_that_was_away_for_long_still_hears_how_its_hand_ended(hall, stack):
    stack("6C 9D 5H KD 7S")
    ann = hall.seated().bet(10)
    ann.plugged_in = False
    hall.wait(300)
    hall.restart()
    ann.reboot()
    hand, dealer = ("6C", "5H", "7S"), ("9D", "KD")
    assert ann.you.missed == views.Missed(
        "Main Floor", ("hit", "stand"), (hand,), dealer, chips(-10), seat_freed=True
    )
    assert ann.do(actions.Sit(ann.view.id)).you.missed is None


def test_a_stalled_machine_does_not_run_the_clocks_out(hall, stack):
    ann, _ = in_mid_split(hall, stack)
    hall.now_ms += 600_000
    hall.wait(1)
    assert ann.own.moves


def test_while_the_disk_is_full_nothing_is_acknowledged_and_afterwards_the_move_lands_once(
    hall, stack, caplog
):
    ann, bob = in_mid_split(hall, stack)
    hall.db.execute("PRAGMA query_only = ON")
    heard = len(ann.frames), len(bob.frames)
    ann.link.request(hall.now_ms, ann.deciding("double"))
    hall.wait(60)
    assert (len(ann.frames), len(bob.frames)) == heard
    assert "Nothing can be stored" in caplog.text
    hall.db.execute("PRAGMA query_only = OFF")
    hall.wait(3)
    assert (ann.answers[-1].refusal, ann.you.chips, ann.view.turn.hand) == (None, chips(970), 1)


def test_a_commit_that_fails_half_way_stores_nothing(hall, stack, monkeypatch):
    ann, _ = in_mid_split(hall, stack)
    before = hall.store.load()

    def full(changes):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(hall.store, "_write_history", full)
    ann.link.request(hall.now_ms, ann.deciding("double"))
    hall.settle()
    assert hall.store.load() == before


@pytest.mark.parametrize(("broken", "name"), [(Dealing, "_step"), (table_views, "_dealer_view")])
def test_an_error_in_one_room_suspends_it_and_returns_its_stakes_while_others_play_on(
    hall, stack, monkeypatch, caplog, broken, name
):
    ann, bob = in_mid_split(hall, stack)
    elsewhere = hall.guest().do(actions.PlaySolitaire())
    monkeypatch.setattr(broken, name, lambda *_: 1 / 0)
    ann.link.request(hall.now_ms, ann.deciding("double"))
    elsewhere.link.request(hall.now_ms, elsewhere.moving("draw"))
    hall.wait(2)
    assert (ann.you.chips, bob.you.chips, type(bob.view)) == (chips(1000), chips(1000), views.LobbyView)
    assert "stakes have gone back" in bob.notices[0]
    assert ann.answers[-1].refusal
    assert (len(bob.view.tables), elsewhere.game.step) == (2, 1)
    assert "ZeroDivisionError" in caplog.text
    hall.restart()
    assert len(hall.kiosk().view.tables) == 3


def test_an_error_outside_any_room_turns_down_just_that_request(hall, monkeypatch):
    ann = hall.guest()
    monkeypatch.setattr(Accounts, "retire_later", lambda *_: 1 / 0)
    assert "fault" in ann.ask(actions.SignOut())
    assert ann.ask(actions.PlaySolitaire()) is None


def test_changed_settings_wait_for_the_round_in_play(hall, stack):
    ann, bob = in_mid_split(hall, stack)
    elsewhere = hall.seated(table=1)
    hall.restart(tables=[{"name": "Main Floor", "min_bet": 25, "rules": {"double_after_split": False}}])
    assert [table.name for table in elsewhere.view.tables] == ["Main Floor"]
    ann.play("double stand")
    bob.play("stand")
    assert (ann.view.min_bet, ann.view.rules.double_after_split) == (chips(25), False)


def test_a_kiosk_that_died_just_before_the_clock_ran_out_is_told_and_one_that_was_there_is_not(hall, stack):
    stack("KC QC 7D 9C 8C JD")
    ann, bob = hall.seated(place=0), hall.seated(place=1)
    ann.bet()
    bob.bet()
    hall.wait(14.5)
    ann.plugged_in = False
    hall.wait(1)
    bob.play("stand")
    ann.reboot()
    assert (ann.you.missed.moves, ann.you.missed.net) == (("stand",), chips(10))
    hall.wait(1)
    bob.reboot()
    assert bob.you.missed is None


def test_one_restart_after_another_adds_the_grace_only_once(hall, stack):
    ann, _ = in_mid_split(hall, stack)
    for _ in range(5):
        hall.restart()
    assert ann.seconds_left == 15 + GRACE


def test_a_kiosk_that_was_running_follows_the_dealer_back_to_a_backup(hall):
    ann = hall.guest().do(actions.PlaySolitaire())
    backup = hall.db.serialize()
    hall.restart()
    hall.restart()
    ann.move("draw")
    hall.db.deserialize(backup)
    hall.restart()
    hall.wait(2)
    assert ann.game.step == 0
    assert ann.move("draw").game.step == 1
