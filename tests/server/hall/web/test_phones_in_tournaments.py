import pytest

from cardhall_shared import limits
from cardhall_shared.protocol import actions
from tests.support.hall import Hall

HOME = "10.0.0.7"


def guest_on_a_phone(hall, gateway, address=None):
    return hall.phone(gateway, address).do(actions.PlayAsGuest())


def event(hall, **terms):
    return hall.kiosk("admin").do(actions.CreateTournament(actions.Terms(**terms), 10)).answers[-1].tournament


@pytest.mark.parametrize("format_", ["race", "knockout", "open", "blackjack"])
def test_a_phone_can_watch_an_event_for_kiosks_only_but_not_enter(hall, format_):
    phone = hall.phone(hall.gateway()).do(actions.CreateAccount("Ann", "1234"))
    number = event(hall, format=format_, kiosks_only=True)
    hall.wait(1)
    assert phone.view.tournaments[0].kiosks_only and phone.update.announcement is None
    assert "kiosks only" in phone.ask(actions.JoinTournament(number))
    hall.account("Bob").do(actions.JoinTournament(number))
    assert phone.do(actions.Watch(number)).view.kiosks_only


def test_an_entry_for_kiosks_only_cannot_be_carried_off_to_a_phone(hall):
    ann, phone, number = hall.account("Ann"), hall.phone(hall.gateway()), event(hall, kiosks_only=True)
    code = ann.do(actions.JoinTournament(number)).do(actions.ShowMoveCode()).answers[-1].code
    assert "kiosks only" in phone.ask(actions.SignInWithCode(code))
    assert "kiosks only" in phone.ask(actions.SignIn("Ann", "1234"))
    ann.do(actions.SignOut())
    phone.do(actions.SignIn("Ann", "1234")).do(actions.Watch(number))
    hall.wait(12)
    assert phone.own is None


def test_an_open_event_begun_at_a_kiosk_cannot_be_finished_on_a_phone(hall):
    ann, number = hall.account("Ann"), event(hall, format="open", kiosks_only=True)
    ann.do(actions.JoinTournament(number)).do(actions.StartNow(number)).give_up()
    phone = hall.phone(hall.gateway()).do(actions.SignIn("Ann", "1234"))
    assert "kiosks only" in phone.ask(actions.StartNow(number))


def test_standings_and_results_mark_whoever_entered_or_played_on_a_phone(hall):
    gateway, number = hall.gateway(), event(hall, deals=1)
    stayer, mover, native = hall.account("Ann"), hall.account("Bob"), guest_on_a_phone(hall, gateway)
    for each in (stayer, mover, native):
        each.do(actions.JoinTournament(number))
    hall.wait(11)
    mover = hall.phone(gateway).do(actions.SignIn("Bob", "1234"))
    for each in (stayer, mover, native):
        each.move("draw").give_up()
    marks = {"Ann": False, "Bob": True, native.you.name: True}
    assert {each.player.name: each.on_phone for each in stayer.view.standings} == marks
    hall.restart()
    assert {each.player.name: each.on_phone for each in hall.kiosk().view.results[0].podium} == marks


def test_one_address_cannot_fill_a_tournament_with_guests(hall):
    gateway, number = hall.gateway(), event(hall)
    refusals = [guest_on_a_phone(hall, gateway, HOME).ask(actions.JoinTournament(number)) for _ in range(5)]
    assert refusals[:4] == [None] * 4 and "from this address" in refusals[4]
    guest_on_a_phone(hall, gateway).do(actions.JoinTournament(number))


def test_phones_leave_places_for_kiosks(hall, monkeypatch):
    monkeypatch.setattr(limits, "ENTRANTS_ON_PHONES", 1)
    gateway, join = hall.gateway(), actions.JoinTournament(event(hall))
    guest_on_a_phone(hall, gateway).do(join)
    assert "is full" in guest_on_a_phone(hall, gateway).ask(join)
    hall.guest().do(join)


def test_phones_cannot_take_every_tournament_from_the_hall():
    hall = Hall(phones={"per_address": 1, "tournaments": 2})
    gateway, opening = hall.gateway(), actions.OpenTournament()
    host = guest_on_a_phone(hall, gateway, HOME).do(opening)
    hall.guest().do(actions.JoinTournament(host.view.id))
    assert "from this address" in host.do(actions.GoToLobby()).ask(opening)
    guest_on_a_phone(hall, gateway).do(opening)
    assert "Phones have opened" in guest_on_a_phone(hall, gateway).ask(opening)
    hall.guest().do(opening)


def test_opening_and_leaving_over_and_over_does_not_use_up_the_rooms():
    hall = Hall(phones={"per_address": 1})
    phone = guest_on_a_phone(hall, hall.gateway())
    for _ in range(3):
        phone.do(actions.OpenTournament()).do(actions.GoToLobby())
    assert "from this address" in phone.ask(actions.OpenTournament())
