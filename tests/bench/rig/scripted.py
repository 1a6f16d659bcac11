"""Clients for the floor, boardgame.io and Colyseus, whose tables play one fixed round over and over.

Each of these servers sends every seat one view for each move that it accepts, and none otherwise. So a seat
need only count its views: the one that matches its own move is the acknowledgement.
"""

import json
from http.client import HTTPConnection
from itertools import cycle
from urllib.parse import urlencode

from msgspec.msgpack import encode

from tests.bench.rig.crowd import SEATS, Line
from tests.bench.rig.websocket import WebSocket

# Seven bets and ten decisions, as a round with the real dealer has on average.
ROUND = [
    *[(place, "bet") for place in range(SEATS)],
    *[(place, move) for place in range(SEATS) for move in (("hit", "stand") if place % 2 else ("stand",))],
]
_BET = 100


class ScriptedTable:
    def __init__(self, seats):
        self._seats = seats
        self._script = cycle(ROUND)
        self._moves = 0
        for seat in seats:
            seat.views = 0

    def move(self, acknowledged):
        place, move = next(self._script)
        seat = self._seats[place]
        seat.awaited, seat.acknowledged = self._moves + 1, acknowledged
        seat.play(move, self._moves)
        self._moves += 1


class _Seat:
    joined = False
    views = 0
    awaited = None

    def count_view(self, size):
        self.traffic.views += 1
        self.traffic.view_bytes += size
        self.views += 1
        if self.views == self.awaited:
            self.acknowledged()


class FloorSeat(Line, _Seat):
    """Its messages are about as long as a kiosk's, and it pings as often."""

    def __init__(self, crowd, port, server_key, keys, table):
        super().__init__(crowd, port, server_key, keys)
        self.send(b"J%d" % table)

    def play(self, move, number):
        self.send(f"M{number} {move}".encode().ljust(80))

    def break_silence(self):
        if self.joined:
            self.traffic.pings += 1
            self.send(b"P".ljust(30))

    def take(self, frame):
        if frame.startswith(b"V"):
            self.count_view(len(frame))
        else:
            self.joined = True


class BoardgameSeat(WebSocket, _Seat):
    """Speaks socket.io over a WebSocket, as boardgame.io's own client does once it has upgraded."""

    def __init__(self, crowd, port, match, place):
        self._match, self._player = match, str(place)
        joining = {"playerID": self._player, "playerName": f"Guest {place}"}
        self._credentials = post(port, f"/games/blackjack/{match}/join", joining)["playerCredentials"]
        super().__init__(crowd, port, "/socket.io/?EIO=4&transport=websocket")

    def play(self, move, number):
        payload = {"type": move, "args": [_BET] if move == "bet" else [], "playerID": self._player}
        action = {"type": "MAKE_MOVE", "payload": {**payload, "credentials": self._credentials}}
        self._emit("update", action, number, self._match, self._player)

    def take(self, message):
        if message.startswith((b'42/blackjack,["update"', b'42/blackjack,["patch"')):
            self.count_view(len(message))
        elif message == b"2":
            self.traffic.pings += 1
            self.send_text(b"3")
        elif message.startswith(b"0"):
            self.send_text(b"40/blackjack,")
        elif message.startswith(b"40"):
            self._emit("sync", self._match, self._player, self._credentials, SEATS)
        elif message.startswith(b'42/blackjack,["sync"'):
            self.joined = True

    def _emit(self, *event):
        self.send_text(b"42/blackjack," + json.dumps(event, separators=(",", ":")).encode())


class ColyseusSeat(WebSocket, _Seat):
    _JOIN_ROOM, _ROOM_DATA, _ROOM_STATE, _ROOM_STATE_PATCH = 10, 13, 14, 15

    def __init__(self, crowd, port, room, place):
        way_in = f"joinById/{room}" if room else "create/blackjack"
        reservation = post(port, f"/matchmake/{way_in}", {"place": place})
        self.room = reservation["roomId"]
        query = urlencode({"sessionId": reservation["sessionId"]})
        super().__init__(crowd, port, f"/{reservation['processId']}/{self.room}?{query}")

    def play(self, move, number):
        self.send_binary(bytes([self._ROOM_DATA]) + encode(move) + (encode(_BET) if move == "bet" else b""))

    def take(self, message):
        if message[0] == self._ROOM_STATE_PATCH:
            self.count_view(len(message))
        elif message[0] == self._JOIN_ROOM:
            self.send_binary(bytes([self._JOIN_ROOM]))
        elif message[0] == self._ROOM_STATE:
            self.joined = True


def post(port, path, body):
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    try:
        connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
        return json.load(connection.getresponse())
    finally:
        connection.close()
