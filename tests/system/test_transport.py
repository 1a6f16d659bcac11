"""The known traps of ZeroMQ, each met with real sockets."""

import resource
import socket
from contextlib import closing

import pytest
import zmq
from zmq.utils.monitor import recv_monitor_message

from cardhall_client.link.connection import Connection
from cardhall_client.link.routes import LocalRoute, open_socket
from cardhall_server.runtime.transport import Transport
from cardhall_shared import limits
from cardhall_shared.folder import Enrolment, Folder, KeyPair
from cardhall_shared.machine import now_ms
from cardhall_shared.protocol import actions, wire
from cardhall_shared.protocol.messages import PROTOCOL_VERSION, Hello, Ping, Rejected, Update
from tests.support.clients import Client
from tests.support.decks import seed
from tests.support.load import Load
from tests.support.processes import QUICK_DEALER, DealerProcess, cardhall_json, wait_for
from tests.support.raw import RawClient

STRANGER = KeyPair.from_secret(seed("stranger"))
HELLO = Hello(PROTOCOL_VERSION, 1, 0)


def wait_for_event(monitor, *events):
    while (event := recv_monitor_message(monitor)["event"]) not in events:
        pass
    return event


def test_the_dealer_listens_on_loopback_only(dealer):
    # All of 127/8 is this machine, so a socket bound to every address would hold this one too.
    for port in (dealer.port, dealer.port + 1):
        socket.create_server(("127.0.0.2", port)).close()


@pytest.mark.parametrize("plain", [False, True])
def test_an_unknown_key_or_no_encryption_never_gets_past_the_handshake(dealer, plain):
    with RawClient(dealer, STRANGER, plain) as stranger:
        stranger.send(HELLO)
        endings = (zmq.EVENT_HANDSHAKE_SUCCEEDED, zmq.EVENT_DISCONNECTED)
        assert wait_for_event(stranger.monitor, *endings) == zmq.EVENT_DISCONNECTED
        assert not stranger.socket.poll(0)


def test_nothing_is_kept_for_a_key_that_the_hall_has_forgotten():
    dealer_keys, known = KeyPair.from_secret(seed("dealer")), {STRANGER.public}
    with (
        closing(Transport(dealer_keys, "127.0.0.1", 0, known.__contains__)) as transport,
        open_socket() as phone,
    ):
        phone.immediate, phone.curve_serverkey = False, dealer_keys.public
        phone.curve_publickey, phone.curve_secretkey = STRANGER.public, STRANGER.secret
        phone.connect(f"tcp://127.0.0.1:{transport.port}")
        phone.send(wire.encode(HELLO))

        def heard():
            transport.answer_handshakes([source for source, _ in transport.poller.poll(50)])
            return transport.receive(0)

        wait_for(heard, "a message")
        transport.forget_strangers()
        assert set(transport._routes) == known
        known.clear()
        transport.forget_strangers()
        assert transport._routes == transport._allowance_ms == {}


def test_a_link_that_was_denied_builds_a_new_socket_and_gets_in_once_it_is_trusted(dealer):
    folder = Folder(dealer.data)
    with Client(connection=Connection(LocalRoute(folder), STRANGER)) as late:
        late.poll()
        denied = late.connection.socket
        wait_for(lambda: late.poll() or late.connection.socket is not denied, "a new socket")
        assert not late.connection.online
        folder.enrol(STRANGER.public, Enrolment("late", "kiosk"))
        assert late.do(actions.PlayAsGuest()).you


def test_a_chosen_routing_id_is_never_sent_anything_of_a_players(dealer):
    with RawClient(dealer, routing_id=b"kiosk-1") as chooser:
        chooser.send(HELLO)
        assert "routing id" in wire.decode_from_dealer(chooser.socket.recv()).reason


def test_a_long_message_gets_a_reason_and_a_huge_one_loses_only_its_own_connection(dealer):
    with RawClient(dealer) as wordy, Client(dealer.data) as other:
        wordy.send(bytes(limits.MESSAGE_BYTES + 1))
        assert "over 1024 bytes" in wordy.receive(Rejected).reason
        wordy.send(bytes(2**20))
        wait_for_event(wordy.monitor, zmq.EVENT_DISCONNECTED)
        assert other.do(actions.PlayAsGuest()).you


def test_a_message_of_many_frames_is_refused_and_its_sender_is_ignored(dealer):
    with RawClient(dealer) as offender, Client(dealer.data) as other:
        offender.socket.send_multipart([wire.encode(HELLO)] * 1000)
        offender.send(HELLO)
        assert "one frame" in wire.decode_from_dealer(offender.socket.recv()).reason
        assert "slow down" in wire.decode_from_dealer(offender.socket.recv()).reason
        assert other.do(actions.PlayAsGuest()).you


def test_a_flood_is_refused_while_the_tables_play_on(dealer):
    with RawClient(dealer, rcvhwm=0) as flooder, Load(dealer.data) as load:
        ping = Ping(1, flooder.hello().serial)
        for _ in range(5):
            for _ in range(2000):
                flooder.send(ping)
            load.play(20)
        assert "slow down" in flooder.receive(Rejected).reason


def test_a_kiosk_that_stops_reading_holds_nothing_up_and_catches_up_when_it_reads_again(dealer):
    with (
        RawClient(dealer, rcvhwm=1, rcvbuf=4096) as stuck,
        RawClient(dealer, rcvhwm=1, rcvbuf=4096) as stuck_for_good,
        RawClient(dealer, rcvhwm=0) as reader,
    ):
        watchers = stuck, stuck_for_good, reader
        for watcher in watchers:
            watcher.do(actions.Watch(watcher.hello().view.tables[0].id))
        read_bytes, ping_ms = 0, 0

        def has_read_more_than_any_buffer_holds():
            nonlocal read_bytes, ping_ms
            if now_ms() > ping_ms:
                ping_ms = now_ms() + 500
                for watcher in watchers:
                    watcher.send(Ping(1, (0, 0)))
            while reader.socket.poll(0):
                read_bytes += len(reader.socket.recv())
            return read_bytes > 6 * 2**20

        with Load(dealer.data, solitaire=0) as load:
            load.play_until(has_read_more_than_any_buffer_holds, "the buffers to fill")
            load.come_to_rest()
            last_round = next(iter(load.bots)).update.view.round
        kept = []

        def has_caught_up():
            stuck.send(Ping(1, (0, 0)))
            while stuck.socket.poll(0):
                kept.append(stuck.socket.recv())
            newest = [wire.decode_from_dealer(frame) for frame in kept[-2:]]
            return any(isinstance(each, Update) and each.view.round >= last_round for each in newest)

        wait_for(has_caught_up, "a fresh view")
        assert sum(map(len, kept)) < read_bytes
        # Nor do messages that can never be delivered hang the dealer's exit.
        assert dealer.stop() == 0


def test_a_move_made_while_the_dealer_is_away_is_not_taken_or_queued(dealer):
    with Client(dealer.data) as ann:
        ann.do(actions.PlayAsGuest())
        dealer.kill()
        wait_for(lambda: ann.poll() or not ann.connection.online, "the link to notice")
        assert not ann.connection.send(actions.SignOut())
        with pytest.raises(zmq.Again):
            ann.connection.socket.send(b"late", zmq.NOBLOCK)
        dealer.start()
        assert ann.do(actions.GoToLobby()).you


@pytest.mark.skipif(resource.getrlimit(resource.RLIMIT_NOFILE)[1] < 4096, reason="too few file descriptors")
def test_more_kiosks_than_the_usual_limits_on_files_and_sockets_all_play(tmp_path):
    def usual_limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (1024, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))

    with DealerProcess(tmp_path / "hall", command=["prlimit", "--nofile=1024:", *QUICK_DEALER]) as dealer:
        crowd = ("--blackjack", 1050, "--seconds", 3, "--think-ms", 500)
        report = cardhall_json("bots", "--data", dealer.data, *crowd, preexec_fn=usual_limit)
        assert cardhall_json("audit", "--data", dealer.data)["moves"] == report["moves"]
