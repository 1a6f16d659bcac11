"""A player at a real socket, with no window."""

import threading

from cardhall_client.link.connect import connect_locally
from cardhall_client.link.link import Answered
from tests.support.processes import wait_for


def pairing_code(connection):
    def showing():
        connection.poll()
        return connection.route.exchanges.first("pending")

    return wait_for(showing, "a pairing code").code


class Client:
    def __init__(self, data=None, role="kiosk", connection=None):
        self.connection = connection or connect_locally(data, role)
        self.answers = []

    def poll(self):
        self.answers += [notice for notice in self.connection.poll() if isinstance(notice, Answered)]

    def until(self, condition, what="an update"):
        """Waits for the link to be up and for `condition(update)`."""

        def check():
            self.poll()
            return self.connection.online and condition(self.connection.update)

        return wait_for(check, what)

    def ask(self, action):
        """Returns the refusal, if there is one."""
        self.until(lambda _: self.connection.send(action), "the link")
        self.until(lambda _: not self.connection.busy, f"an answer to {action}")
        return self.answers[-1].refusal

    def do(self, action):
        refusal = self.ask(action)
        assert refusal is None, refusal
        return self.update

    @property
    def update(self):
        return self.until(lambda update: update)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.connection.close()


class AttendedClient(Client):
    """It pings by itself, so the dealer never takes it for away while the test is busy elsewhere."""

    def __enter__(self):
        self._turn, self._done = threading.Lock(), threading.Event()
        self._thread = threading.Thread(target=self._attend, daemon=True)
        self._thread.start()
        return self

    def until(self, condition, what="an update"):
        with self._turn:
            return super().until(condition, what)

    def __exit__(self, *exception):
        self._done.set()
        self._thread.join()
        super().__exit__(*exception)

    def _attend(self):
        while not self._done.wait(0.25):
            with self._turn:
                self.poll()
