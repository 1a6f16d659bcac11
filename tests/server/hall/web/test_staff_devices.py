import pytest

from cardhall_shared import limits
from cardhall_shared.protocol import actions, orders, staff
from tests.support.console import link_from, redeeming, staff_device

NOT_FROM_HERE = "That cannot be done from here."
USED = "That link has been used, or is over two minutes old. Ask for a new one."
KEY = b"k" * 32


@pytest.fixture
def gateway(hall):
    return hall.gateway()


@pytest.fixture
def admin(hall):
    return hall.kiosk("admin")


@pytest.fixture
def menu(hall, admin):
    admin.do(orders.SetStaffPin("246810"))
    return hall.kiosk(name="Bar").do(orders.StaffSignIn("246810"))


def give(device, order, token):
    device.link.request(device.hall.now_ms, order, token)
    device.hall.settle()
    return device.answers[-1].refusal


def test_a_link_works_once_and_for_two_minutes(hall, gateway, admin):
    used, late = link_from(admin), link_from(admin)
    assert used.startswith("http://192.168.1.2:7480/staff/link/")
    hall.wait(119)
    gateway.do(redeeming(used, KEY)).do(redeeming(used, KEY))
    assert gateway.ask(redeeming(used, b"o" * 32)) == USED
    hall.wait(1)
    assert gateway.ask(redeeming(late, b"o" * 32)) == USED
    assert [(each.name, each.rights, each.made_by) for each in admin.view.devices] == [
        ("Staff 1", "all", "admin")
    ]
    assert admin.view.kiosks == ()


def test_a_link_needs_a_gateway_but_not_phones(hall, admin):
    assert admin.ask(staff.MakeStaffLink()).startswith("No gateway is running.")
    hall.gateway()
    assert link_from(admin.do(orders.AllowPhones(False)))


@pytest.mark.parametrize("name", ["ADMIN", "bar", "Open pairing"])
def test_a_device_cannot_pass_for_another_in_the_log_and_the_link_is_kept(gateway, menu, name):
    link = link_from(menu)
    assert gateway.ask(redeeming(link, KEY, name)) == "That name is taken."
    gateway.do(redeeming(link, KEY, "Sam"))


def test_the_menus_link_runs_the_night_and_no_more(hall, gateway, admin, menu):
    for greedy in staff.MakeStaffLink("all"), staff.MakeStaffLink(hours=17):
        assert menu.ask(greedy) == "A link cannot give more than its maker has."
    hall.account("Ann")
    sam, boss = staff_device(hall, gateway, menu), staff_device(hall, gateway, admin, "Boss")
    sam.do(orders.Announce("Last orders"))
    assert sam.ask(orders.GrantChips("Ann", 10)) == NOT_FROM_HERE
    assert (
        sam.ask(actions.Disqualify(1, "Ann"))
        == "That tournament is over. Only an admin can correct its result."
    )
    assert "more rights" in sam.ask(staff.RevokeDevice("Boss"))
    boss.do(orders.GrantChips("Ann", 10))
    log = [(each.by, each.order) for each in admin.do(orders.ReadLog()).answers[-1].report.entries]
    assert log[0] == ("Boss", "GrantChips")
    assert {("Sam", "RedeemStaffLink"), ("Sam", "Announce"), ("Sam", "GrantChips")} <= set(log)


@pytest.mark.parametrize("end", ["revoked", "revoked as a kiosk", "itself", "expired", "clock put back"])
def test_a_device_that_has_ended_is_forgotten(hall, gateway, admin, end):
    sam = staff_device(hall, gateway, admin, rights="night")
    hall.restart()
    hall.wait(1)
    assert [each.name for each in gateway.update.gateway.devices] == ["Sam"]
    if end.startswith("revoked"):
        admin.do(staff.RevokeDevice("sam") if end == "revoked" else orders.RevokeKiosk("sam"))
    elif end == "itself":
        sam.ask(staff.RevokeDevice("Sam"))
    else:
        hall.began_at += 16 * 3600 if end == "expired" else -17 * 3600
    hall.wait(2)
    assert (admin.view.devices, gateway.update.gateway.devices) == ((), ())
    hall.restart()
    assert not hall.dealer.hall.has_met(sam.key)


def test_an_order_takes_effect_once_through_any_restart(hall, gateway, admin):
    ann, sam = hall.account("Ann"), staff_device(hall, gateway, admin)
    before, grant, token = ann.you.chips, orders.GrantChips("Ann", 50), staff.Token(sam.update.serial, "a")
    for mishap in (hall.settle, sam.reboot, hall.restart, sam.reboot):
        assert give(sam, grant, token) is None
        mishap()
    assert ann.you.chips == before + 50
    for number in range(limits.KEPT_ORDER_TOKENS):
        assert give(sam, orders.Mute(), staff.Token(sam.update.serial, str(number))) is None
    assert give(sam, grant, token).startswith("That page was out of date")
    assert ann.you.chips == before + 50
