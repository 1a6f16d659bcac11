from collections import Counter
from dataclasses import fields

import pytest

from cardhall_server.hall.requests import Requests
from cardhall_server.model.ledger import Ledger
from cardhall_server.rooms.blackjack.table import Table
from cardhall_server.rooms.tournament.tournament import Tournament
from cardhall_server.runtime.dealer import Dealer, Outcome
from tests.simulation.promises import Broken, run_seed
from tests.simulation.world import Faults


def test_a_quick_set_of_seeds_meets_every_fault_and_breaks_no_promise():
    features = "side_bets", "behind", "not_followed", "spare_seats", "tournament_round"
    happened = Counter()
    # Any change to the hall deals the seeds anew, and only about one in eight has a bet that is not followed.
    for number in range(64):
        happened += run_seed(number)
        if number >= 15 and all(happened[each] for each in features) and happened["finals_by_turns"] > 1:
            break
    assert all(happened[fault.name] for fault in fields(Faults))
    assert happened["games"] > 100
    assert happened["tournaments"] > 5
    assert happened["requests_from_phones"] > 500
    assert happened["finals_by_turns"] > 1
    assert [feature for feature in features if not happened[feature]] == []


def test_a_seed_always_plays_out_the_same_way():
    assert run_seed(99) == run_seed(99)


def test_sending_before_the_commit_is_caught(monkeypatch):
    def plant(world):
        def send_then_commit(dealer, hall):
            world.hand_over(Outcome(*hall.conclude()))
            if hall.changes:
                dealer._store.commit(hall.changes)
                hall.changes.clear()
            return Outcome()

        monkeypatch.setattr(Dealer, "_commit", send_then_commit)

    with pytest.raises(Broken, match="not on disk"):
        run_seed(7, plant)


def test_no_check_for_repeats_is_caught(monkeypatch):
    monkeypatch.setattr(Requests, "_is_new", lambda *_: True)
    with pytest.raises(Broken, match="twice"):
        run_seed(7)


def test_a_table_that_forgets_its_clock_is_caught(monkeypatch):
    monkeypatch.setattr(Table, "_set_timers", lambda *_: None)
    with pytest.raises(Broken, match="stuck"):
        run_seed(7)


def test_a_tournament_that_is_changed_and_not_saved_is_caught(monkeypatch):
    monkeypatch.setattr(Tournament, "_headline", lambda _: "no news")
    with pytest.raises(Broken, match="not saved"):
        run_seed(7)


def test_a_wrong_payout_is_caught(monkeypatch):
    settle = Ledger.settle
    monkeypatch.setattr(
        Ledger, "settle", lambda self, room, player, net=0, keep=0: settle(self, room, player, abs(net), keep)
    )
    with pytest.raises(Broken, match="audit"):
        run_seed(7)
