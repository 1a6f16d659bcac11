"""Finding out who is at an address, without sending the dealer a single message."""

import socket
from typing import Literal

import zmq
from zmq.utils.monitor import recv_monitor_message

from cardhall_client.link.addresses import split
from cardhall_client.link.routes import open_socket
from cardhall_shared.folder import KeyPair

Answer = Literal["admitted", "denied", "other", "nobody"]

PATIENCE_S = 4
_ANSWERS: dict[int, Answer] = {
    zmq.EVENT_HANDSHAKE_SUCCEEDED: "admitted",
    zmq.EVENT_HANDSHAKE_FAILED_AUTH: "denied",
    zmq.EVENT_HANDSHAKE_FAILED_PROTOCOL: "other",
    zmq.EVENT_HANDSHAKE_FAILED_NO_DETAIL: "other",
}


def is_listening(address: str) -> bool:
    try:
        socket.create_connection(split(address), PATIENCE_S).close()
    except (OSError, UnicodeError):
        return False
    return True


def knock(address: str, dealer_key: bytes, keys: KeyPair) -> Answer:
    """Only the handshake. A Hello under a running kiosk's key would take its place."""
    if not is_listening(address):
        return "nobody"
    with open_socket() as line, line.get_monitor_socket(sum(_ANSWERS)) as monitor:
        line.curve_serverkey, line.curve_publickey, line.curve_secretkey = (
            dealer_key,
            keys.public,
            keys.secret,
        )
        line.connect(f"tcp://{address}")
        has_news = monitor.poll(PATIENCE_S * 1000)
        answer = _ANSWERS[recv_monitor_message(monitor)["event"]] if has_news else "nobody"
        line.disable_monitor()
    return answer
