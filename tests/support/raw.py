"""A bare socket to a dealer, for saying what the real link never would."""

import zmq

from cardhall_client.link.connect import enrolled_keys
from cardhall_client.link.identity import Slot
from cardhall_shared.folder import Folder
from cardhall_shared.protocol import wire
from cardhall_shared.protocol.messages import PROTOCOL_VERSION, Hello, Request, Update, Welcome


class RawClient:
    def __init__(self, dealer, keys=None, plain=False, **socket_options):
        folder = Folder(dealer.data)
        self._slot = Slot(folder, "raw")
        self.keys = keys or enrolled_keys(folder, self._slot, "kiosk")
        self.socket = zmq.Context.instance().socket(zmq.DEALER)
        options = {"linger": 0, "rcvtimeo": 60_000, **socket_options}
        if not plain:
            options["curve_serverkey"] = folder.address().dealer_key
            options.update(curve_publickey=self.keys.public, curve_secretkey=self.keys.secret)
        for name, value in options.items():
            setattr(self.socket, name, value)
        self.monitor = self.socket.get_monitor_socket()
        self.monitor.rcvtimeo = 60_000
        self.socket.connect(f"tcp://127.0.0.1:{dealer.port}")
        self.epoch = self.number = 0

    def send(self, message):
        self.socket.send(message if isinstance(message, bytes) else wire.encode(message))

    def receive(self, kind, where=lambda message: True):
        while not (
            isinstance(message := wire.decode_from_dealer(self.socket.recv()), kind) and where(message)
        ):
            pass
        return message

    def hello(self):
        self.send(Hello(PROTOCOL_VERSION, 1, self.epoch))
        self.epoch = self.receive(Welcome).epoch
        return self.receive(Update)

    def do(self, action):
        self.number += 1
        self.send(Request(self.epoch, self.number, action))
        update = self.receive(Update, lambda update: update.answer)
        assert (update.answer.number, update.answer.refusal) == (self.number, None)
        return update

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.socket.disable_monitor()
        self.monitor.close(linger=0)
        self.socket.close()
        self._slot.release()
