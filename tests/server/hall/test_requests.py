import msgpack
import pytest

from cardhall_server.hall.hall import Received
from cardhall_shared import limits
from cardhall_shared.protocol import actions, messages, orders, wire
from cardhall_shared.protocol.messages import PROTOCOL_VERSION, Answer, Hello, Request, WrongEpoch


def test_a_repeated_request_repeats_its_answer_and_not_its_effect_even_after_a_restart(hall):
    kiosk = hall.kiosk()
    request = Request(kiosk.update.epoch, 1, actions.PlayAsGuest())
    (first,) = kiosk.send_raw(request)
    hall.restart()
    (again,) = kiosk.send_raw(request)
    assert (again.answer, again.you) == (Answer(1, None), first.you)


def test_a_new_tournaments_id_is_in_the_answer_and_in_its_repeats_even_after_a_restart(hall):
    admin, other = hall.kiosk("admin"), hall.kiosk("admin")
    create = actions.CreateTournament(actions.Terms(name="Cup"))
    made = admin.do(create).answers[-1].tournament
    other.do(actions.CreateTournament(actions.Terms(name="Plate")))
    repeat = Request(admin.update.epoch, 1, create)
    assert admin.send_raw(repeat)[0].answer == Answer(1, tournament=made)
    hall.restart()
    again = admin.send_raw(repeat)[0]
    assert again.answer == Answer(1, tournament=made)
    assert [each.id for each in again.view.tournaments if each.name == "Cup"] == [made]
    admin.do(orders.Mute())
    assert admin.send_raw(Request(admin.update.epoch, 2, orders.Mute()))[0].answer == Answer(2)


def test_a_repeated_refusal_stays_a_refusal(hall):
    kiosk, other = hall.kiosk(), hall.guest()
    kiosk.do(actions.PlayAsGuest())
    join = actions.JoinTournament(hall.dealer.hall.state.counters.last_id + 1)
    refusal = kiosk.ask(join)
    assert other.do(actions.OpenTournament()).view.id == join.tournament
    assert kiosk.send_raw(Request(kiosk.update.epoch, 2, join))[0].answer == Answer(2, refusal)


def test_older_numbers_and_epochs_are_refused(hall):
    kiosk = hall.guest().do(actions.GoToLobby())
    epoch = kiosk.update.epoch
    assert "out of date" in kiosk.send_raw(Request(epoch, 1, actions.SignOut()))[0].answer.refusal
    kiosk.reboot()
    assert kiosk.send_raw(Request(epoch, 3, actions.SignOut())) == [WrongEpoch(epoch, epoch + 1)]
    assert kiosk.you


def test_a_dead_processs_late_hello_cannot_take_over(hall):
    kiosk = hall.guest()
    kiosk.reboot()
    assert kiosk.send_raw(Hello(PROTOCOL_VERSION, 1000, 0)) == [WrongEpoch(0, 2)]
    assert kiosk.ask(actions.GoToLobby()) is None


@pytest.mark.parametrize(("theirs", "upgrade"), [(0, "this kiosk"), (PROTOCOL_VERSION + 1, "the dealer")])
def test_another_protocol_is_told_which_side_to_upgrade(hall, monkeypatch, theirs, upgrade):
    monkeypatch.setattr("cardhall_client.link.link.PROTOCOL_VERSION", theirs)
    kiosk = hall.kiosk()
    assert kiosk.link.trouble.endswith(f"upgrade {upgrade}.")


@pytest.mark.parametrize(
    "frame",
    [
        b"",
        b"\xc1",
        b"\x91" * 1000 + b"\x00",
        b"\xdd\xff\xff\xff\xff",
        b"\x81\x01\x02",
        b"\xa2\xff\xfe",
        msgpack.packb("x" * 2000),
        msgpack.packb({"type": "Update"}),
        msgpack.packb({"type": ["Ping"]}),
        msgpack.packb({"type": "Ping", "epoch": 2**63, "seen": [0, 0]}),
        msgpack.packb({"type": "Request", "epoch": 1, "number": 2**64 - 1, "action": {"type": "TopUp"}}),
    ],
    ids=lambda frame: frame[:12].hex(),
)
def test_a_malformed_message_is_rejected_and_changes_nothing(hall, frame):
    kiosk = hall.guest()
    writes = hall.db.total_changes
    (reply,) = kiosk.send_raw(frame)
    assert isinstance(reply, messages.Rejected)
    assert hall.db.total_changes == writes


def test_a_request_with_a_malformed_action_is_answered_so_that_its_link_moves_on(hall):
    kiosk = hall.guest()
    assert "deals" in kiosk.ask(actions.OpenTournament(deals=99))
    assert kiosk.ask(actions.OpenTournament()) is None


def test_a_kiosk_runs_no_admin_command_and_an_admin_does_not_play(hall):
    assert "cannot be done" in hall.guest().ask(orders.ApproveKiosk("123456"))
    assert "cannot be done" in hall.kiosk("admin").ask(actions.PlayAsGuest())


def test_bets_made_at_the_same_moment_are_all_taken(hall):
    players = [hall.seated() for _ in range(7)]
    for player in players:
        player.link.request(hall.now_ms, player.betting(10))
    hall.settle()
    assert len(players[0].view.spots) == 7


def test_a_missed_update_is_sent_again_at_the_next_ping(hall):
    ann = hall.seated()
    ann.plugged_in = False
    hall.seated()
    ann.plugged_in = True
    assert len(ann.view.seats) == 1
    hall.wait(1)
    assert len(ann.view.seats) == 2


def test_a_kiosk_that_rejoins_just_as_a_hand_starts_is_dealt_in(hall, stack):
    stack("KC QC 7D 9C 8C JD")
    ann, bob = hall.seated(place=0), hall.seated(place=1)
    ann.bet()
    bob.link.request(hall.now_ms, bob.betting(10))
    ann.reboot()
    assert ann.view.spots[0].hands[0].cards == ("KC", "9C")
    assert ann.play("stand").view.turn.place == 1


def test_rooms_and_entrants_are_limited(hall, monkeypatch):
    for name, limit in (("TABLES", 3), ("LIVE_TOURNAMENTS", 1), ("ENTRANTS", 1)):
        monkeypatch.setattr(limits, name, limit)
    table = [hall.seated() for _ in range(7)][-1].view.id
    tournament = hall.guest().do(actions.OpenTournament()).view.id
    late = hall.guest()
    assert "Every table is full" in late.ask(actions.Sit(table))
    assert "all the tournaments" in late.ask(actions.OpenTournament())
    assert "is full" in late.ask(actions.JoinTournament(tournament))


def test_a_crowd_is_updated_over_several_turns_and_an_answer_does_not_wait_for_it(hall):
    crowd, ann = [hall.kiosk() for _ in range(5 * limits.CROWD_UPDATES_PER_TURN)], hall.seated()
    hall.now_ms += 300  # the lobby's news of her seat is now due
    ann.link.request(hall.now_ms, ann.betting(10))
    bet = Received(ann.key, wire.encode(ann.link.due(hall.now_ms)))
    outcome = hall.dealer.turn(hall.now_ms, [bet])
    assert (outcome.outgoing[0][0], len(outcome.outgoing)) == (ann.key, 1 + limits.CROWD_UPDATES_PER_TURN)
    assert hall.dealer.wait_ms(hall.now_ms) == 0
    hall._deliver(outcome)
    hall.settle()
    assert {len(kiosk.view.tables[0].players) for kiosk in crowd} == {1}
