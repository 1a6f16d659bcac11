"""Putting things right for one player: their file, refunds, undoing a grant, and a code for a new PIN."""

import pytest

from cardhall_shared import limits
from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions, orders
from cardhall_shared.protocol.disputes import MakePinCode, ReadPlayer, RefundGame, SetPinWithCode, UndoGrant
from tests.support.console import answer_to

WRONG_CODE = "That code is not right, or has run out. The staff can give you another."


@pytest.fixture
def admin(hall):
    admin = hall.kiosk("admin")
    admin.may_be_released = False
    return admin


@pytest.fixture
def ann(hall, stack):
    """She has lost 20 with 17 against 20, and then won 10."""
    stack("TS TH 7S KH  KS 9D QS 8D")
    hall.restart()
    ann = hall.account("Ann")
    ann.do(actions.Sit(ann.view.tables[0].id, None))
    for bet in (20, 10):
        ann.bet(bet)
        hall.wait_until(lambda: ann.own.moves)
        ann.play("stand")
        hall.wait_until(lambda: ann.own.most_bet)
    return ann


def file_of(admin, name="Ann"):
    return answer_to(admin, ReadPlayer(name)).report


def test_a_lost_round_is_refunded_once_and_the_books_still_add_up(hall, admin, ann):
    won, lost = file_of(admin).hands
    assert (lost.hands, lost.dealer, lost.net) == ((("TS", "7S"),), ("TH", "KH"), -chips(20))
    before = ann.you.chips
    assert admin.ask(RefundGame("Ann", won.game)) == "That player lost nothing in that game."
    assert admin.ask(RefundGame("Ann", 999)) == "That game is not open to look at."
    assert admin.ask(RefundGame(hall.guest().you.name, lost.game)) == "That player lost nothing in that game."
    admin.do(RefundGame("ann", lost.game))
    hall.restart()
    assert admin.ask(RefundGame("Ann", lost.game)) == "That game has been refunded already."
    assert ann.you.chips == before + chips(20)
    admin.do(UndoGrant("Ann")).do(RefundGame("Ann", lost.game))
    assert (ann.you.chips, hall.differences()) == (before + chips(20), [])


def test_a_refund_that_has_dropped_off_the_list_cannot_be_given_again(admin, ann):
    refund = RefundGame("Ann", file_of(admin).hands[-1].game)
    admin.do(refund)
    for _ in range(limits.KEPT_GRANTS):
        admin.do(orders.GrantChips("Ann", 1))
    assert len(file_of(admin).grants) == limits.KEPT_GRANTS
    assert admin.ask(refund).startswith("That game is too far back")


def test_a_grant_is_undone_once_and_leaves_the_days_report(hall, admin):
    ann = hall.account("Ann")
    before = ann.you.chips
    admin.do(orders.GrantChips("Ann", 5000)).do(orders.GrantChips("Ann", 70)).do(UndoGrant("Ann", 1))
    assert admin.ask(UndoGrant("Ann", 1)) == "There is no such grant left to undo."
    assert [(each.amount, each.by, each.taken_back) for each in file_of(admin).grants] == [
        (70, "admin", None),
        (5000, "admin", 5000),
    ]
    assert (ann.you.chips, answer_to(admin, orders.ReadDay()).report.grants) == (before + 70, 70)
    assert hall.differences() == []


def test_undoing_a_grant_waits_for_a_bet_and_takes_only_what_is_left(hall, stack, admin):
    stack("TS TH 7S KH")
    hall.restart(starting_chips=100, top_up_chips=100)
    ann = hall.account("Ann")
    admin.do(orders.GrantChips("Ann", chips(200)))
    ann.do(actions.Sit(ann.view.tables[0].id, None)).bet(150)
    assert admin.ask(UndoGrant("Ann")).startswith("Some of those chips are on a table.")
    hall.wait_until(lambda: ann.own.moves)
    ann.play("stand").do(actions.GoToLobby())
    admin.do(UndoGrant("Ann"))
    assert answer_to(admin, orders.ReadLog()).report.entries[0].detail == "150 of 200"
    assert hall.differences() == []


def test_a_guest_who_has_left_still_has_a_file(hall, admin):
    guest = hall.seated().bet()
    name = guest.you.name
    guest.do(actions.SignOut())
    hall.wait(30)
    hall.seated().bet()
    hall.wait(30)
    file = file_of(admin, name)
    assert (file.has_left, len(file.hands)) == (True, 1)
    assert admin.ask(ReadPlayer("Nobody At All"))


def test_a_code_sets_one_players_pin_once_and_is_never_logged(hall, admin):
    ann, kiosk = hall.account("Ann").do(actions.SignOut()), hall.kiosk()
    hall.account("Bo")
    old, code = (answer_to(admin, MakePinCode("Ann")).code for _ in range(2))
    ann.do(actions.SignIn("Ann", "1234"))
    assert kiosk.ask(SetPinWithCode("Ann", old, "9999")) == WRONG_CODE
    assert kiosk.ask(SetPinWithCode("Bo", code, "9999")) == WRONG_CODE
    assert kiosk.ask(SetPinWithCode("Ann", code, "99")) == "A PIN is 4 to 8 digits."
    assert kiosk.do(SetPinWithCode("ann", code, "97531")).you.name == "Ann"
    kiosk.do(actions.SignOut())
    assert kiosk.ask(SetPinWithCode("Ann", code, "9999")) == WRONG_CODE
    assert kiosk.ask(actions.SignIn("Ann", "1234"))
    kiosk.do(actions.SignIn("Ann", "97531"))
    log = answer_to(admin, orders.ReadLog()).report.entries
    assert (log[0].order, log[0].player) == ("SetPinWithCode", "Ann")
    assert not any(secret in each.detail for each in log for secret in (code, "97531"))


def test_a_code_runs_out_and_cannot_be_guessed_at_leisure(hall, admin):
    kiosk = hall.account("Ann").do(actions.SignOut())
    code = answer_to(admin, MakePinCode("Ann")).code
    hall.wait(limits.PIN_CODE_MS / 1000)
    assert (kiosk.ask(SetPinWithCode("Ann", code, "9999")), file_of(admin).pin_code) == (WRONG_CODE, None)
    code = answer_to(admin, MakePinCode("Ann")).code
    for _ in range(10):
        kiosk.ask(SetPinWithCode("Ann", "000000", "9999"))
    assert kiosk.ask(SetPinWithCode("Ann", code, "9999")).startswith("Too many")
