import pytest

from cardhall_shared import limits
from cardhall_shared.protocol import actions, orders, pairing, web, wire
from cardhall_shared.protocol.messages import Request
from tests.support.decks import seed
from tests.support.hall import Hall, Kiosk

HOME = "10.0.0.7"


@pytest.fixture
def gateway(hall):
    return hall.gateway()


@pytest.fixture
def admin(hall):
    return hall.kiosk("admin")


def admit(gateway, name, code="", address=HOME):
    return gateway.ask(web.AdmitPhone(seed(name), address, code))


def test_a_phone_and_a_kiosk_share_a_table_through_a_restart(hall, gateway, admin):
    kiosk, phone = hall.seated(), hall.phone(gateway, HOME).do(actions.PlayAsGuest())
    phone.do(actions.Sit(kiosk.view.id)).bet(10)
    hall.restart()
    hall.wait(1)
    assert [seat.bet for seat in kiosk.view.seats if seat.player.id == phone.you.id] == [100]
    (listed,) = admin.view.phones
    assert (listed.name, listed.player, listed.at, listed.address) == (
        "Phone 1",
        phone.you.name,
        "Main Floor",
        HOME,
    )
    assert [each.name for each in admin.view.kiosks] == [kiosk.name]
    assert [(each.online, each.url) for each in admin.view.gateways] == [(True, "http://192.168.1.2:7480")]


def test_a_new_phone_needs_the_join_code_unless_it_is_on_loopback(gateway, admin):
    code = admin.view.join_code
    assert admit(gateway, "a") == web.NEEDS_JOIN_CODE
    assert admit(gateway, "a", "AAAAA") == web.WRONG_JOIN_CODE
    assert admit(gateway, "a", f" {code[:2].lower()}-{code[2:]} ") is None
    assert admit(gateway, "a") is None
    assert [admit(gateway, each, address=each) for each in ("127.0.0.1", "::1", "::ffff:127.0.0.1")] == [
        None
    ] * 3


def test_the_join_code_changes_each_day_and_when_staff_say_but_not_at_a_restart(hall, gateway, admin):
    phone, first = hall.phone(gateway), admin.view.join_code
    hall.restart()
    hall.wait(1)
    assert admin.view.join_code == first
    second = admin.do(orders.ChangeJoinCode()).view.join_code
    assert admit(gateway, "a", first) == web.WRONG_JOIN_CODE
    phone.do(actions.PlayAsGuest())
    hall.restart(down_for_ms=86_400_000)
    hall.wait(1)
    assert len({first, second, admin.view.join_code}) == 3


def test_wrong_join_codes_are_counted_by_address_and_across_the_gateway():
    hall = Hall(phones={"per_address": 1})
    gateway, code = hall.gateway(), hall.kiosk("admin").view.join_code
    assert {admit(gateway, n, "AAAAA") for n in range(3)} == {web.WRONG_JOIN_CODE}
    assert "Too many wrong codes" in admit(gateway, "a", code)
    assert admit(gateway, "b", code, "10.0.0.8") is None
    for n in range(3 * limits.ADDRESS_ALLOWANCES_PER_GATEWAY):
        admit(gateway, n, "AAAAA", f"10.0.1.{n}")
    assert "Too many wrong codes" in admit(gateway, "c", code, "10.0.0.9")
    hall.wait(600)
    assert admit(gateway, "a", code) is None


def test_only_kiosks_and_walls_are_told_the_join_code_and_only_while_phones_are_let_in(hall, admin):
    kiosk, wall = hall.kiosk(), hall.kiosk("wall")
    assert kiosk.update.invitation is None
    gateway = hall.gateway()
    phone, code = hall.phone(gateway).do(actions.WatchWall()), admin.view.join_code
    assert kiosk.update.invitation == wall.update.invitation
    assert wall.update.invitation.link == f"http://192.168.1.2:7480/?join={code}"
    assert code.encode() not in b"".join(phone.frames + gateway.frames)
    admin.do(orders.AllowPhones(False))
    assert wall.update.invitation is None
    admin.do(orders.AllowPhones(True))
    assert wall.update.invitation
    gateway.plugged_in = False
    hall.wait(7)
    assert wall.update.invitation is None


@pytest.mark.parametrize("url", ["http://a/\x1b[2J", "javascript:alert(1)", "http://a\n", "http://"])
def test_an_address_that_a_screen_could_not_show_safely_is_refused(gateway, url):
    assert "could not read" in gateway.ask(web.PublishAddress(url))


def test_a_removed_phone_loses_its_seat_and_needs_the_code_again(hall, gateway, admin):
    phone, other = (hall.phone(gateway).do(actions.PlayAsGuest()) for _ in range(2))
    phone.do(actions.Sit(phone.view.tables[0].id))
    admin.do(orders.RemovePhone(phone.you.name.upper()))
    assert phone.link.trouble == web.PHONE_REMOVED
    assert [each.player for each in admin.view.phones] == [other.you.name]
    assert admin.view.tables[0].seats == ()
    assert admit(gateway, phone.name) == web.NEEDS_JOIN_CODE
    assert admin.do(orders.RemovePhone("phone 2")).view.phones == ()
    assert admin.ask(orders.RemovePhone(hall.guest().you.name)).startswith("No phone")


def test_turning_phones_off_removes_them_all_and_outlasts_a_restart(hall, gateway, admin):
    phone = hall.phone(gateway).do(actions.CreateAccount("Ann", "1234"))
    admin.do(orders.AllowPhones(False))
    assert phone.link.trouble == web.PHONES_ARE_OFF and not gateway.update.gateway.phones_on
    hall.restart()
    assert admit(gateway, "a", address="127.0.0.1") == web.PHONES_ARE_OFF
    assert hall.kiosk().ask(actions.SignIn("Ann", "1234")) is None


def test_an_idle_phone_expires_even_while_the_dealer_is_off_and_leaves_nothing(hall, gateway):
    idle, busy = (hall.phone(gateway).do(actions.PlayAsGuest()) for _ in range(2))
    idle.plugged_in = False
    hall.restart(down_for_ms=7 * 3_600_000)
    hall.wait(62)
    inside = hall.dealer.hall
    assert list(inside.state.kiosks.phones) == [busy.key]
    assert inside.state.players.named(idle.you.name) is None
    assert hall.db.execute("SELECT 1 FROM kiosks WHERE key = ?", (idle.key,)).fetchone() is None
    held = [*vars(inside.state.kiosks).values(), inside._broadcast.last_serials]
    assert not any(idle.key in each for each in held if isinstance(each, dict))


def test_a_phone_that_is_removed_while_its_pin_is_checked_holds_no_place_in_the_queue(hall, gateway, admin):
    phone = hall.phone(gateway)
    assert admin.link.request(hall.now_ms, orders.RemovePhone("Phone 1"))
    hall.kiosks[admin.key] = hall.kiosks.pop(admin.key)
    phone.send_raw(wire.encode(Request(1, 1, actions.CreateAccount("Ann", "1234"))))
    assert phone.link.trouble and not hall.dealer.hall._requests._unfinished


def test_past_the_cap_a_phone_is_refused_unless_another_has_long_been_silent():
    hall = Hall(phones={"most": 2})
    gateway = hall.gateway()
    locked, gone = hall.phone(gateway).do(actions.PlayAsGuest()), hall.phone(gateway)
    assert "all the phones" in admit(gateway, "a", address="127.0.0.1")
    locked.plugged_in = gone.plugged_in = False
    hall.wait(61)
    assert admit(gateway, "a", address="127.0.0.1") is None
    assert list(hall.dealer.hall.state.kiosks.phones) == [locked.key, seed("a")]


def test_one_address_cannot_take_all_the_phones_or_make_endless_guests():
    hall = Hall(phones={"per_address": 1})
    gateway = hall.gateway()
    phones = [hall.phone(gateway, HOME) for _ in range(limits.PHONES_PER_PERSON)]
    assert "from this address" in admit(gateway, "a", hall.kiosk("admin").view.join_code)
    for phone in phones * 2:
        phone.do(actions.PlayAsGuest()).do(actions.SignOut())
    assert "Too many new players" in phones[0].ask(actions.CreateAccount("Ann", "1234"))
    hall.phone(gateway).do(actions.PlayAsGuest())


def test_clearing_cookies_gives_no_more_tries_at_a_pin():
    hall = Hall(phones={"per_address": 1})
    gateway = hall.gateway()
    for name in ("Ann", "Bob", "Cat"):
        hall.account(name)
        assert "not the PIN" in hall.phone(gateway, HOME).ask(actions.SignIn(name, "0000"))
    assert "Too many wrong PINs" in hall.phone(gateway, HOME).ask(actions.SignIn("Ann", "1234"))
    hall.phone(gateway).do(actions.SignIn("Ann", "1234"))


def test_a_gateway_cannot_take_over_another_clients_key(hall, gateway, admin):
    others = admin, hall.kiosk(), gateway, hall.phone(hall.gateway())
    for action in (web.AdmitPhone, web.OfferWall):
        assert all("something else" in gateway.ask(action(each.key, "127.0.0.1")) for each in others)


def test_a_code_moves_a_player_and_their_seat_to_a_phone_once(hall, gateway):
    kiosk, phone = hall.seated().bet(10), hall.phone(gateway)
    name, table = kiosk.you.name, kiosk.view.id
    code = kiosk.do(actions.ShowMoveCode()).answers[-1].code
    phone.do(actions.SignInWithCode(f"{code[:3]} {code[3:]}"))
    assert (phone.you.name, phone.view.id, kiosk.you) == (name, table, None)
    assert kiosk.notices == ["You have signed in on a phone."]
    assert "No kiosk is showing" in hall.phone(gateway).ask(actions.SignInWithCode(code))


def test_a_move_code_dies_with_time_or_its_sign_in_and_cannot_be_guessed(hall, gateway):
    slow, left, phone = hall.account("Ann"), hall.account("Bob"), hall.phone(gateway)
    old = slow.do(actions.ShowMoveCode()).answers[-1].code
    hall.wait(121)
    codes = [old, left.do(actions.ShowMoveCode()).answers[-1].code, *["000000"] * 10]
    left.do(actions.SignOut())
    assert all("No kiosk is showing" in phone.ask(actions.SignInWithCode(each)) for each in codes)
    new = slow.do(actions.ShowMoveCode()).answers[-1].code
    assert "Too many wrong codes" in phone.ask(actions.SignInWithCode(new))


def wall_code(gateway, name, address=HOME):
    return gateway.do(web.OfferWall(seed(name), address)).answers[-1].code


def test_a_browser_wall_is_told_the_join_code_once_staff_approve_its_code(hall, gateway, admin):
    admin.do(orders.OpenPairing(5))
    code = wall_code(gateway, "tv")
    for n in range(limits.PENDING_WALLS + 1):
        wall_code(gateway, n, "10.0.0.66")
    hall.wait(2)
    assert gateway.update.gateway.walls == () and wall_code(gateway, "tv") == code
    admin.do(orders.ApproveKiosk(code, "Bar TV"))
    assert gateway.update.gateway.walls == (seed("tv"),)
    tv = hall.kiosks[seed("tv")] = Kiosk(hall, "tv", "wall")
    hall.settle()
    assert tv.update.invitation.code == admin.view.join_code
    assert "cannot change its role" in admin.ask(orders.SetKioskRole("Bar TV", "kiosk"))
    admin.do(orders.RevokeKiosk("Bar TV"))
    assert gateway.update.gateway.walls == ()


def pairing_code(hall, name, role):
    nonce = seed((name, role))
    offer = pairing.Offer(seed(name), pairing.commit_to(nonce), role)
    now_ms, knows = hall.dealer.hall.state.now_ms, hall.dealer.hall.knows
    challenge = hall.pairings.reply(now_ms, offer, knows)
    hall.pairings.reply(now_ms, pairing.Reveal(nonce), knows)
    return pairing.short_code(seed(name), nonce, challenge)


def test_a_gateway_elsewhere_must_be_approved_as_one_and_its_phones_go_with_it(hall, admin):
    admin.do(orders.OpenPairing(5))
    code = pairing_code(hall, "far", "gateway")
    hall.wait(2)
    assert "is a gateway's" in admin.ask(orders.ApproveKiosk(code))
    assert admin.view.gateways == ()
    assert "not a gateway's" in admin.ask(orders.ApproveGateway(pairing_code(hall, "other", "kiosk")))
    admin.do(orders.ApproveGateway(code))
    far = hall.kiosks[seed("far")] = Kiosk(hall, "far", "gateway")
    hall.settle()
    phone = hall.phone(far).do(actions.PlayAsGuest())
    assert "cannot change its role" in admin.ask(orders.SetKioskRole("Gateway 1", "kiosk"))
    admin.do(orders.RevokeKiosk("Gateway 1"))
    assert phone.link.trouble and admin.view.phones == admin.view.gateways == ()
    assert "something else" in admin.ask(orders.ApproveKiosk(pairing_code(hall, "far", "kiosk")))
