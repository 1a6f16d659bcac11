"""Whoever leaves in mid-hand is told how it ended."""

import pytest

from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.views import Missed

WON = Missed("Main Floor", (), (("KC", "9C"),), ("7D", "JD"), chips(10), left=True)


@pytest.mark.parametrize("way_out", [actions.GoToLobby(), actions.PlaySolitaire()])
def test_the_result_comes_with_the_answer_and_stays_until_the_next_request(hall, stack, way_out):
    stack("KC 7D 9C JD")
    ann = hall.seated().bet(10).do(way_out)
    assert ann.you.missed == WON
    hall.wait(10)
    assert ann.you.missed == WON
    assert ann.do(actions.GoToLobby()).you.missed is None


def test_nothing_is_said_until_the_others_have_played(hall, stack):
    stack("KH KC 7D 8H 9C JD")
    ann, bob = hall.seated(), hall.seated()
    ann.bet(10)
    bob.bet(10)
    assert ann.do(actions.GoToLobby()).you.missed is None
    bob.play("stand")
    hall.wait(1)
    assert (ann.you.missed, bob.you.missed) == (WON, None)


def test_an_account_that_signed_out_hears_at_its_next_visit(hall, stack):
    stack("KC 7D 9C JD")
    ann = hall.guest().do(actions.CreateAccount("Ann", "2468"))
    ann.do(actions.Sit(ann.view.tables[0].id)).bet(10).do(actions.SignOut())
    hall.restart()
    assert hall.kiosk().do(actions.SignIn("Ann", "2468")).you.missed == WON


def test_a_backer_is_told_only_if_they_left(hall, stack):
    stack("KC 7D 9C JD")
    ann = hall.seated()
    behind = actions.BetBehind(ann.view.id, 1, 3, chips(30))
    gone, there = (hall.guest().do(actions.Watch(ann.view.id)).do(behind) for _ in range(2))
    ann.bet()
    gone.do(actions.GoToLobby())
    ann.play("stand")
    hall.wait(1)
    assert gone.you.missed == Missed(
        "Main Floor", (), WON.hands, WON.dealer, chips(30), left=True, behind=True
    )
    assert there.you.missed is None


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_tournament_tells_of_the_hand_that_was_left_and_of_no_later_one(hall, stack, comes_back):
    stack("KC KH 7D 9C 9H JD")
    admin = hall.kiosk("admin").do(actions.CreateTournament(actions.Terms("Cup", "blackjack"), 3))
    join = actions.JoinTournament(admin.view.tournaments[0].id)
    both = [hall.guest().do(join) for _ in range(2)]
    hall.wait(3)
    ann, bob = sorted(both, key=lambda kiosk: kiosk.own.place)
    ann.bet(40)
    bob.bet(25)
    ann.play("stand").do(actions.GoToLobby())
    if comes_back:
        ann.do(join)
    bob.play("stand")
    told = Missed("Cup", (), WON.hands, WON.dealer, chips(40), left=True)
    assert ann.you.missed == (None if comes_back else told)
    ann.do(actions.GoToLobby())
    hall.wait_until(lambda: len(hall.records()) >= 2)
    assert ann.you.missed is None
