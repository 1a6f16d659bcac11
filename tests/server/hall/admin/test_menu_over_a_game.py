"""Staff open their menu at a kiosk that is in use, and its player loses nothing."""

import pytest

from cardhall_shared import limits
from cardhall_shared.protocol import actions, orders, views

UNLOCK = orders.StaffSignIn("246810")
NOT_FROM_HERE = "That cannot be done from here."


@pytest.fixture
def admin(hall):
    return hall.kiosk("admin").do(orders.SetStaffPin(UNLOCK.pin))


def has_menu(kiosk):
    return isinstance(kiosk.view, views.StatusView)


def at_solitaire(hall):
    return hall.guest().do(actions.PlaySolitaire("easy")).move("draw")


@pytest.mark.parametrize(
    "end", [orders.LockStaffMenu(), actions.SignOut(), actions.GoToLobby(), "quiet", "boot"]
)
def test_a_board_is_as_it_was_however_the_menu_ends(hall, admin, end):
    guest = at_solitaire(hall)
    before = guest.you.id, guest.game.id, guest.game.step
    guest.do(UNLOCK)
    hall.restart()
    hall.wait(2)
    assert has_menu(guest.do(orders.Announce("Last orders")))
    if end == "quiet":
        hall.wait(limits.QUIET_STAFF_MS / 1000 + 1)
    elif end == "boot":
        guest.reboot()
    else:
        guest.do(end)
    assert (guest.you.id, guest.game.id, guest.game.step) == before
    assert guest.move("draw").ask(orders.Mute()) == NOT_FROM_HERE


def test_a_wrong_pin_or_a_late_lock_changes_nothing_and_staff_cannot_play_for_the_player(hall, admin):
    guest = at_solitaire(hall)
    assert guest.ask(orders.StaffSignIn("111111")) == "That is not the staff PIN."
    giving_up = actions.GiveUp(guest.do(orders.LockStaffMenu()).game.id)
    assert guest.do(UNLOCK).ask(giving_up) == NOT_FROM_HERE


def test_a_seat_is_kept_through_the_rounds_that_it_misses(hall, admin):
    guest, other = hall.seated().do(UNLOCK), hall.seated()
    for _ in range(hall.settings.blackjack.sit_out_rounds + 1):
        round_ = other.bet().view.round
        hall.wait_until(lambda round_=round_: other.view.round > round_)
        assert has_menu(guest.do(orders.FindPlayers()))
    guest.do(orders.LockStaffMenu()).bet()


def test_the_menu_gives_way_when_the_turn_comes_round(hall, stack, admin):
    stack("TS 9S 8H 7S 9D KH")
    hall.restart()
    first, second = hall.seated(place=0), hall.seated(place=1)
    first.bet()
    second.bet().do(UNLOCK)
    hall.wait_until(lambda: first.own.moves)
    assert has_menu(second)
    first.play("stand")
    hall.wait(1)
    assert second.notices[-1] == "It is the player's turn, so the staff menu has closed."
    assert second.play("stand").ask(orders.Mute()) == NOT_FROM_HERE


def test_in_a_race_the_menu_shows_the_players_clock_and_gives_way_before_it_ends(hall, admin):
    event = (
        admin.do(actions.CreateTournament(actions.Terms(deals=1, deal_seconds=120))).answers[-1].tournament
    )
    racer, _other = (hall.guest().do(actions.JoinTournament(event)) for _ in range(2))
    racer.do(UNLOCK)
    admin.do(actions.ControlTournament(event, "start"))
    hall.wait_until(lambda: not has_menu(racer), seconds=15)
    hall.wait(10)
    racer.do(UNLOCK)
    hall.wait(5)
    assert (has_menu(racer), 90 < racer.seconds_left < 120) == (True, True)
    hall.wait_until(lambda: not has_menu(racer))
    assert racer.move("draw").seconds_left >= limits.KEPT_FOR_THE_PLAYER_MS / 1000 - 1


def test_banning_the_kiosks_own_player_locks_the_menu(hall, admin):
    ann = hall.account("Ann").do(UNLOCK).do(orders.BanPlayer("Ann"))
    assert (ann.you, has_menu(ann), ann.ask(orders.Mute())) == (None, False, NOT_FROM_HERE)
