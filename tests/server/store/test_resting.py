import pytest

from cardhall_shared import limits
from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions, orders
from tests.server.model.test_leaderboards import LOSS, WIN, boards, sit
from tests.support.hall import Hall


def in_memory(hall):
    return {player.name for player in hall.dealer.hall.state.players}


def leave(hall, *kiosks):
    for kiosk in kiosks:
        kiosk.do(actions.SignOut())
    hall.restart()
    hall.wait_until(lambda: not in_memory(hall))


def win_and_leave(hall, **bets):
    for name, bet in bets.items():
        sit(hall.account(name)).bet(bet).play("stand").do(actions.SignOut())
    # A table names the players of its last round.
    hall.kiosk("admin", "closer").do(orders.SetHallOpen(False)).do(orders.SetHallOpen(True))
    leave(hall)


@pytest.mark.parametrize("restarted", [False, True])
def test_an_account_that_has_left_memory_keeps_its_name_chips_and_place(hall, stack, restarted):
    stack(WIN * 2 + LOSS)
    win_and_leave(hall, Ann=50, Bob=20)
    if restarted:
        hall.restart()
    assert boards(hall, "blackjack")["today"] == [(1, "Ann", chips(50)), (2, "Bob", chips(20))]
    assert in_memory(hall) == set()
    assert hall.kiosk().ask(actions.CreateAccount("ANN", "1234")) == "That name is taken."
    bob = hall.kiosk().do(actions.SignIn("bob", "1234"))
    assert bob.you.chips == chips(1020)
    sit(bob).bet(40).play("stand")
    assert boards(hall, "blackjack")["week"] == [(1, "Bob", chips(60)), (2, "Ann", chips(50))]


@pytest.mark.parametrize(
    ("order", "left"),
    [
        (orders.RenamePlayer("Ann", "Anna"), ["Anna", "Bob"]),
        (orders.BanPlayer("Ann"), ["Bob"]),
        (orders.ErasePlayer("Ann"), ["Bob"]),
        (orders.GrantChips("Ann", chips(5)), ["Ann", "Bob"]),
    ],
)
def test_an_order_about_a_resting_account_holds_before_and_after_it_rests_again(hall, stack, order, left):
    stack(WIN * 2)
    win_and_leave(hall, Ann=50, Bob=20)
    hall.kiosk("admin").do(order)
    for step in (lambda: None, hall.restart, lambda: leave(hall), hall.restart):
        step()
        assert [name for _, name, _ in boards(hall, "blackjack")["all_time"]] == left


def test_search_and_the_limit_on_players_count_the_resting(hall, monkeypatch):
    monkeypatch.setattr(limits, "LISTED_PLAYERS", 3)
    monkeypatch.setattr(limits, "PLAYERS", 6)
    leave(hall, *[hall.account(name) for name in ("Anna", "Hanna", "Annie", "Bob", "Joanne")])
    hall.kiosk().do(actions.SignIn("Joanne", "1234")), hall.account("Susanna")
    found = hall.kiosk("admin").do(orders.FindPlayers("ANN")).answers[-1].report
    assert ([each.name for each in found.players], found.more) == (["Joanne", "Susanna", "Anna"], 2)
    assert "full" in hall.kiosk().ask(actions.PlayAsGuest())


def test_a_damaged_account_costs_only_its_own_sign_in():
    hall = Hall()
    leave(hall, hall.account("Ann"))
    hall.db.execute("UPDATE players SET state = '{'")
    loaded = hall.dealer.hall
    assert "cannot be read" in hall.kiosk().ask(actions.SignIn("Ann", "1234"))
    assert (hall.dealer.hall is loaded, [each.topic for each in hall.dealer.problems]) == (True, ["damage"])
    assert "cannot be read" in hall.differences()[0]
