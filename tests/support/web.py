"""A real gateway, and a page's side of its socket with no browser."""

import json
import subprocess
import time
import urllib.error
import urllib.request
from contextlib import suppress
from itertools import count

import msgspec
from websockets.exceptions import ConnectionClosed, InvalidHandshake
from websockets.sync.client import connect

from cardhall_client.link.link import Answered
from cardhall_client.web.visitors import new_cookie
from cardhall_shared.protocol.messages import Update
from tests.support.processes import CARDHALL, wait_for

CUT_OFF = "The socket died, so this may or may not have landed."


class GatewayProcess:
    """`cardhall web` on loopback. Started again, it takes the port that it had before."""

    def __init__(self, data, *flags, command=CARDHALL):
        self.command = command
        self.data = data
        self.flags = flags
        self.port = 0
        self.url = ""
        self.process = None
        self.log = data.with_name(f"{data.name}-gateway.log")

    def launch(self):
        command = [*self.command, "web", "--data", str(self.data), "--port", str(self.port), *self.flags]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)

    def start(self):
        self.launch()
        line = self.process.stdout.readline()
        assert line.startswith("ready"), self.log.read_text()
        self.url = line.split()[2].rstrip("/,")
        self.port = int(self.url.rpartition(":")[2])
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
            self.process.communicate()
        return self.process.returncode

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()[:4000]


class _StayingPut(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *arguments):
        return None


def fetch(url, headers=None, form=None):
    """The response, whatever its status, with its `body`. A redirect is not followed."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), _StayingPut)
    try:
        response = opener.open(urllib.request.Request(url, form, headers or {}), timeout=60)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        response.body = response.read()
    return response


class PageSocket:
    """It pings only while it is waiting for something, as a page does only while it is on show."""

    def __init__(self, url, path="play", cookie=None, headers=None):
        self.cookie = cookie or new_cookie()
        self.frames = []
        self.hall = self.update = self.closing = None
        self.is_closed = False
        self.answers = {}
        self._ids = count(1)
        self._ping_at = 0
        headers = {"Cookie": f"cardhall={self.cookie}", **(headers or {})}
        self.socket = connect(
            f"ws{url.removeprefix('http')}/socket/{path}",
            additional_headers=headers,
            proxy=None,
            ping_interval=None,
            max_queue=None,
        ).__enter__()

    def poll(self):
        with suppress(ConnectionClosed):
            if time.monotonic() >= self._ping_at:
                self._ping_at = time.monotonic() + 1
                self.socket.send('{"type":"Ping"}')
        try:
            while True:
                self._take(self.socket.recv(timeout=0))
        except TimeoutError:
            pass
        except ConnectionClosed:
            self.is_closed = True

    def wait(self, condition, what):
        def has_come():
            self.poll()
            found = condition()
            assert found or not self.is_closed, f"The socket closed before {what}: {self.closing}"
            return found

        return wait_for(has_come, what)

    def until(self, condition=bool, what="an update"):
        return self.wait(lambda: self.update and condition(self.update), what)

    def until_closed(self):
        """Returns what it was told."""
        self.wait(lambda: self.is_closed, "the socket to close")
        return self.closing

    def send(self, kind, **keys):
        self.socket.send(
            json.dumps({"type": "Ask", "id": (sent := next(self._ids)), "action": {"type": kind, **keys}})
        )
        return sent

    def answer_to(self, sent):
        return self.wait(lambda: self.answers.get(sent), "an answer")

    def ask(self, kind, **keys):
        """Returns the refusal, if there is one."""
        self.wait(lambda: self.update and self.hall["online"], "the dealer")
        return self.answer_to(self.send(kind, **keys))["refusal"]

    def do(self, kind, **keys):
        refusal = self.ask(kind, **keys)
        assert refusal is None, refusal
        return self.update

    def close(self):
        self.socket.close()

    def _take(self, frame):
        self.frames.append(frame)
        match json.loads(frame):
            case {"type": "Update", "view": view} as update:
                self.update = update if "type" in view else {**update, "view": self.update["view"] | view}
            case {"type": "Hall"} as hall:
                self.hall = hall
            case {"type": "Answer", "id": sent} as answer:
                self.answers[sent] = answer
            case {"type": "Closing"} as closing:
                self.closing = closing


class PhoneConnection:
    """Stands in for a `Connection`, so that a bot can play as a page does, through any restart."""

    def __init__(self, url):
        self.update = None
        self._url, self._cookie = url, new_cookie()
        self._page = self._asked = self._shown = None

    online = property(lambda self: bool(self._page and self._page.update and self._page.hall["online"]))
    busy = property(lambda self: self._asked is not None)

    def send(self, action):
        keys = msgspec.to_builtins(action)
        with suppress(ConnectionClosed):
            self._asked = self._page.send(keys.pop("type"), **keys), action

    def poll(self):
        if self._page is None:
            with suppress(OSError, InvalidHandshake, ConnectionClosed):
                self._page = PageSocket(self._url, cookie=self._cookie)
            return []
        page, notices = self._page, []
        page.poll()
        if page.update and page.update is not self._shown:
            self._shown, self.update = page.update, as_update(page.update)
        page.frames.clear()
        if self._asked and (answer := page.answers.pop(self._asked[0], None)):
            notices, self._asked = [Answered(self._asked[1], answer["refusal"])], None
        if page.is_closed:
            notices += [Answered(self._asked[1], CUT_OFF)] if self._asked else []
            self._page = self._asked = None
        return notices

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        if self._page:
            self._page.close()


def as_update(message):
    """A page's whole update, in the dealer's types."""
    return msgspec.convert(
        {**message, "epoch": 0, "serial": (0, 0), "view": {"standings": (), **message["view"]}}, Update
    )
