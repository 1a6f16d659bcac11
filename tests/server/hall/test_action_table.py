from typing import get_args

from cardhall_shared.protocol import actions, disputes, orders, results, settings, staff, turns, web


def open_to(hall, caller):
    return {action for action, row in hall.dealer.hall.actions.items() if caller in row.callers}


def of_kind(hall, kind):
    return {action for action, row in hall.dealer.hall.actions.items() if row.kind == kind}


def test_every_action_has_a_handler(hall):
    assert set(hall.dealer.hall.actions) == set(get_args(actions.Action))


def test_each_caller_has_the_rights_that_the_protocol_gives_it(hall):
    for_staff = (
        orders.ForStaff | actions.Directing | actions.SignOut | actions.GoToLobby | orders.LockStaffMenu
    )
    for_players = set(get_args(actions.Action)) - set(
        get_args(actions.Administering | web.ForGateways | results.AboutResults)
    )
    assert open_to(hall, "kiosk") == for_players - {actions.SignInWithCode}
    assert open_to(hall, "phone") == for_players - {
        orders.StaffSignIn,
        orders.LockStaffMenu,
        disputes.SetPinWithCode,
        actions.ShowMoveCode,
        settings.ReadLogo,
        turns.PutNameDown,
    }
    watching = actions.GoToLobby | actions.WatchWall | actions.Watch | settings.ReadLogo
    assert open_to(hall, "gateway") == set(get_args(web.ForGateways | results.AboutResults | watching))
    assert open_to(hall, "staff") == set(get_args(for_staff | actions.ReviewGame | settings.ReadLogo)) - {
        actions.Reinstate
    }
    assert open_to(hall, "admin") == set(
        get_args(actions.Administering | results.AboutResults | actions.ReviewGame)
    )
    assert open_to(hall, "wall") == {settings.ReadLogo}


def test_a_staff_device_has_no_more_rights_than_its_maker_and_none_over_pins_or_links(hall):
    withheld = {orders.ResetPin, staff.MakeStaffLink}
    public = set(get_args(results.AboutResults))
    leaving = {actions.SignOut, actions.GoToLobby, orders.LockStaffMenu, settings.ReadLogo}
    assert open_to(hall, "console") - public == open_to(hall, "staff") - withheld - leaving
    withheld |= {orders.ErasePlayer, orders.SetStaffPin, orders.ApproveGateway}
    assert open_to(hall, "manager") == open_to(hall, "admin") - withheld


def test_whatever_an_admin_changes_is_logged(hall):
    assert of_kind(hall, "question") == set(
        get_args(
            actions.LookingUp | results.AboutResults | orders.Question | web.OfferWall | settings.ReadLogo
        )
    )
    assert open_to(hall, "admin") - of_kind(hall, "question") <= of_kind(hall, "order")
