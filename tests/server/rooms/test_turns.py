"""Taking turns: names, calls, held kiosks and no-shows, whatever the game."""

import pytest

from cardhall_shared.protocol import actions, orders, turns
from tests.support.hall import Hall
from tests.support.turns import PIN, QUICK, Night

HELD = "This kiosk is held for someone's turn."


@pytest.fixture
def hall():
    hall = Hall(**QUICK)
    yield hall
    assert hall.differences() == []


@pytest.fixture
def night(hall):
    return Night(hall).put_down("Ann", "Bob", "Cat", "Dan")


def test_many_people_put_their_names_down_at_one_kiosk_and_nobody_stays_signed_in(hall):
    night = Night(hall)
    kiosk = night.kiosks[0]
    hall.account("Bob").do(actions.SignOut())
    kiosk.do(turns.PutNameDown(night.id, " Ann "))
    assert kiosk.ask(turns.PutNameDown(night.id, "ann")) == "That name is already down."
    assert kiosk.ask(turns.PutNameDown(night.id, "Bob")) == turns.NEEDS_PIN
    assert kiosk.ask(turns.PutNameDown(night.id, "Bob", "9999")) == "That is not the PIN for this name."
    kiosk.do(turns.PutNameDown(night.id, "Bob", PIN))
    kiosk.do(actions.CreateAccount("Cat", PIN)).do(actions.JoinTournament(night.id))
    assert kiosk.you is None and kiosk.notices[-1] == "Your name is down. The wall will call you."
    hall.wait(5)
    assert night.line == ["Ann", "Bob", "Cat"]


def test_the_name_of_a_guest_who_is_playing_cannot_be_borrowed(hall):
    night, guest = Night(hall), hall.guest()
    assert night.kiosks[0].ask(turns.PutNameDown(night.id, guest.you.name)) == "That name is taken."


def test_the_wall_calls_people_to_kiosks_and_says_how_long_the_rest_will_wait(night):
    night.put_down("Eve").start()
    (queue,) = night.wall.update.turns.queues
    assert [(each.player.name, each.kiosk) for each in queue.calls] == [
        ("Ann", "Kiosk 1"),
        ("Bob", "Kiosk 2"),
    ]
    waits = {each.player.name: round(each.wait_ms / 60_000) for each in queue.waiting}
    assert waits == {"Cat": 6, "Dan": 6, "Eve": 11}


def test_a_held_kiosk_lets_in_only_the_person_called_and_is_freed_when_their_turn_ends(hall, night):
    hall.account("Zoe").do(actions.SignOut())
    kiosk = night.start().kiosks[0]
    assert kiosk.update.turns.held.call.player.name == "Ann"
    for action in actions.PlayAsGuest(), actions.CreateAccount("Yan", PIN), actions.SignIn("Zoe", PIN):
        assert kiosk.ask(action) == HELD
    kiosk.do(turns.PutNameDown(night.id, "Eve"))
    assert kiosk.do(turns.TakeTurn(night.id)).you.name == "Ann"
    kiosk.do(actions.StartNow(night.id)).give_up()
    hall.wait(2)
    assert kiosk.you is None and kiosk.update.turns.held.call.player.name == "Cat"


def test_an_accounts_turn_takes_its_pin(hall):
    hall.account("Ann").do(actions.SignOut())
    night = Night(hall).put_down("Ann").start()
    kiosk = night.kiosks[0]
    assert kiosk.update.turns.held.needs_pin
    assert kiosk.ask(turns.TakeTurn(night.id)) and kiosk.ask(turns.TakeTurn(night.id, "9999"))
    assert night.kiosks[1].ask(turns.TakeTurn(night.id, PIN)) == "Nobody is being called to this kiosk."
    assert not kiosk.do(turns.TakeTurn(night.id, PIN)).you.guest


def test_someone_who_does_not_come_goes_to_the_back_once_and_is_then_out(hall, night):
    night.start().kiosks[1].do(turns.TakeTurn(night.id))
    hall.wait(20)
    assert (night.calls, night.line) == ({"Cat": "Kiosk 1"}, ["Dan", "Ann"])
    night.play_until(lambda: "Ann" in night.calls, absent=["Ann"])
    assert [each.last_call for each in night.queue.calls if each.player.name == "Ann"] == [True]
    assert {each.player.name for each in night.play_out(absent=["Ann"]).standings} == {"Bob", "Cat", "Dan"}


def test_only_the_staff_can_put_back_someone_who_is_out(night):
    night.admin.do(turns.SkipPlayer(night.id, "Ann")).do(turns.SkipPlayer(night.id, "Ann"))
    assert night.line == ["Bob", "Cat", "Dan"]
    assert "called twice" in night.kiosks[0].ask(turns.PutNameDown(night.id, "Ann"))
    assert night.put_down("Ann").line == ["Bob", "Cat", "Dan", "Ann"]


def test_staff_call_one_first_skip_the_next_call_again_and_close_the_queue(hall, night):
    admin = night.admin.do(turns.CallPlayer(night.id, "dan"))
    assert list(night.start().calls) == ["Dan", "Ann"]
    admin.do(turns.SkipPlayer(night.id))
    assert (list(night.calls), night.line) == (["Ann", "Bob"], ["Cat", "Dan"])
    hall.wait(15)
    admin.do(turns.CallPlayer(night.id))
    hall.wait(15)
    assert list(night.calls) == ["Ann", "Bob"]
    admin.do(turns.CloseQueue(night.id))
    assert "no more names" in admin.ask(turns.AddToQueue(night.id, "Eve"))
    logged = admin.do(orders.ReadLog()).answers[-1].report.entries
    assert ("SkipPlayer", "Dan") in [(each.order, each.player) for each in logged]


def test_a_phone_need_not_wait_and_takes_no_kiosk(night):
    phone = night.phone("Pia")
    assert phone.update.turns.yours.place == 5 and phone.ask(turns.TakeTurn(night.id))
    night.start()
    assert phone.update.turns.yours.can_take
    phone.do(turns.TakeTurn(night.id)).do(actions.StartNow(night.id)).give_up()
    night.hall.wait(5)
    assert phone.you.name == "Pia" and list(night.calls) == ["Ann", "Bob"]
    assert phone.ask(turns.TakeTurn(night.id)) == "It is not your turn."


def test_signing_in_at_a_kiosk_is_no_way_to_jump_the_queue(hall):
    night = Night(hall, kiosks=1).put_down("Ann")
    hall.account("Bob").do(actions.SignOut())
    night.put_down("Bob")
    kiosk = night.kiosks[0].do(actions.SignIn("Bob", PIN))
    night.start()
    assert kiosk.ask(turns.TakeTurn(night.id)) == "It is not your turn."
    assert kiosk.ask(actions.StartNow(night.id))


def test_a_phone_can_take_its_name_off(night):
    night.phone("Pia").do(turns.TakeNameOff(night.id))
    assert "Pia" not in night.line and night.event.entrants == 4


def test_a_kiosk_that_dies_costs_the_person_called_to_it_nothing(hall, night):
    night.start().kiosks[0].plugged_in = False
    hall.wait(7)
    assert night.line == ["Ann", "Cat", "Dan"]
    night.play_until(lambda: "Ann" in night.calls)
    assert [(each.kiosk, each.last_call) for each in night.queue.calls] == [("Kiosk 2", False)]


def test_a_pause_stops_the_calls_clocks(hall, night):
    night.start().admin.do(actions.ControlTournament(night.id, "pause"))
    hall.wait(60)
    assert night.kiosks[0].ask(turns.TakeTurn(night.id)) == "The tournament is paused."
    night.admin.do(actions.ControlTournament(night.id, "resume"))
    assert night.kiosks[0].do(turns.TakeTurn(night.id)).you.name == "Ann"


def test_a_restart_keeps_the_queue_the_calls_and_the_turn_in_play(hall, night):
    first, second = night.start().kiosks
    game = first.do(turns.TakeTurn(night.id)).do(actions.StartNow(night.id)).move("draw").game
    hall.restart(down_for_ms=600_000)
    hall.wait(2)
    assert second.ask(actions.PlayAsGuest()) == HELD
    hall.wait(12)
    assert (night.calls, night.line, first.game) == ({"Bob": "Kiosk 2"}, ["Cat", "Dan"], game)
    assert len(night.play_out().standings) == 4


def test_cancelling_frees_every_kiosk(hall, night):
    night.start().kiosks[0].do(turns.TakeTurn(night.id))
    night.admin.do(actions.ControlTournament(night.id, "cancel"))
    hall.wait(3)
    assert [(each.you, each.update.turns) for each in night.kiosks] == [(None, None)] * 2
    assert night.admin.do(orders.FindPlayers("Cat")).answers[-1].report.players == ()


def test_a_released_kiosk_is_never_held_and_plays_on(hall, night):
    old = hall.kiosk()
    night.start()
    assert set(night.calls.values()) == {"Kiosk 1", "Kiosk 2"}
    assert "newer kiosk" in old.do(actions.PlayAsGuest()).ask(actions.JoinTournament(night.id))
    old.do(actions.Sit(old.view.tables[0].id)).bet()
    old.do(actions.Watch(night.id))
    night.play_out()
    assert old.view.phase == "finished"


def test_two_events_share_the_kiosks_and_the_same_people(hall, night):
    solitaire, night.id = night.id, night.create(format="blackjack")
    for name in "Dan", "Cat", "Bob", "Ann":
        night.kiosks[0].do(turns.PutNameDown(night.id, name))
    night.start(solitaire).start()
    assert night.calls == {} and night.queue.waiting[0].wait_ms > 10 * 60_000
    assert len(night.play_out().standings) == 4
    assert [each.entrants for each in night.kiosks[0].do(actions.GoToLobby()).view.results] == [4, 4]


def test_it_says_how_long_it_will_take_with_the_kiosks_that_there_are(hall):
    night = Night(hall)
    with_two = dict(night.queue.lengths)[24]
    assert with_two == 13 * (30 + 300 + 2 * 2) * 1000
    hall.kiosk(can=("turns",))
    hall.wait(1)
    assert (night.queue.kiosks, dict(night.queue.lengths)[24]) == (3, with_two * 9 // 13)


def test_the_programme_holds_an_event_by_turns_with_no_house_bots():
    event = {"name": "Cup", "at": "12:02", "turns": True, "heat_size": 2}
    hall = Hall(programme=[event], house_bots=3)
    kiosk = hall.kiosk(can=("turns",))
    hall.wait(2)
    (queue,) = kiosk.update.turns.queues
    kiosk.do(turns.PutNameDown(queue.tournament, "Ann"))
    hall.wait(120)
    assert kiosk.update.turns.held.call.player.name == "Ann" and kiosk.view.tournaments[0].entrants == 1


@pytest.mark.parametrize("terms", [{"format": "knockout", "turns": True}, {"heat_size": 2}])
def test_terms_that_make_no_sense_by_turns_are_refused(terms):
    with pytest.raises(ValueError, match="turns"):
        actions.Terms(**terms)


@pytest.mark.parametrize("format_", ["race", "blackjack"])
def test_an_account_that_entered_and_signed_out_keeps_nobody_from_entering_at_that_kiosk(hall, format_):
    order = actions.CreateTournament(actions.Terms(format=format_))
    event, kiosk = hall.kiosk("admin").do(order).answers[-1].tournament, hall.account("Ann")
    kiosk.do(actions.JoinTournament(event)).do(actions.SignOut())
    kiosk.do(actions.CreateAccount("Bob", PIN)).do(actions.JoinTournament(event))
    hall.wait(1)
    assert [each.player.name for each in kiosk.view.standings] == ["Ann", "Bob"]
