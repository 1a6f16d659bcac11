"""The floor: the dealer's sockets, encryption, group commit and fan-out, with no game and none of its code.

It is run as `python floor.py FOLDER VIEW_BYTES`. The folder has the server's `secret` key and the `trusted`
public keys laid end to end. A message's first byte says what it is: J and a table's number to join, P to
ping, M to move. Each move is appended to a log, and once that is on disk its whole table gets a view.
"""

import gc
import os
import resource
import sqlite3
import sys
import threading
from collections import defaultdict
from pathlib import Path

import zmq
from zmq.backend import Socket as BareSocket

MOVE, PING = b"MP"
PONG = b"P".ljust(48)
BATCH_MESSAGES = 256
KEY_BYTES = 32


def answer_handshakes(zap, trusted):
    while True:
        version, request_id, *_, key = zap.recv_multipart()
        zap.send_multipart(
            [version, request_id, b"200" if key in trusted else b"400", b"", key.hex().encode(), b""]
        )


def listen(folder):
    context = zmq.Context()
    keys = (folder / "trusted").read_bytes()
    trusted = {keys[start : start + KEY_BYTES] for start in range(0, len(keys), KEY_BYTES)}
    zap = context.socket(zmq.REP)
    zap.bind("inproc://zeromq.zap.01")
    threading.Thread(target=answer_handshakes, args=(zap, trusted), daemon=True).start()
    router = context.socket(zmq.ROUTER)
    router.curve_server = True
    router.curve_secretkey = (folder / "secret").read_bytes()
    router.zap_domain = b"floor"
    router.router_mandatory = True
    router.backlog = 2500
    router.bind("tcp://127.0.0.1:*")
    return router


def open_log(folder):
    db = sqlite3.connect(folder / "floor.sqlite3", isolation_level=None)
    db.execute("PRAGMA locking_mode = EXCLUSIVE")
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("CREATE TABLE moves (room INTEGER, move BLOB)")
    return db.cursor()


def serve(router, log, view):
    # pyzmq's own methods and flags are Python wrappers, which cost more than the calls that they wrap.
    receive, send, option = (getattr(BareSocket, name).__get__(router) for name in ("recv", "send", "get"))
    events, readable, more = int(zmq.EVENTS), int(zmq.POLLIN), int(zmq.SNDMORE)
    table_of, seated = {}, defaultdict(list)
    insert = "INSERT INTO moves VALUES (?, ?)"
    while True:
        moves = []
        for _ in range(BATCH_MESSAGES):
            route, message = receive(), receive()
            if message[0] == MOVE:
                moves.append((table_of[route], message))
            else:
                if message[0] != PING:
                    table_of[route] = int(message[1:])
                    seated[table_of[route]].append(route)
                send(route, more)
                send(PONG)
            if not option(events) & readable:
                break
        if len(moves) == 1:
            log.execute(insert, moves[0])
        elif moves:
            log.execute("BEGIN")
            log.executemany(insert, moves)
            log.execute("COMMIT")
        for table, _ in moves:
            for route in seated[table]:
                send(route, more)
                send(view)


def main(folder, view_bytes):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 16_384), most_files))
    router, log = listen(folder), open_log(folder)
    gc.disable()
    print("ready on", router.last_endpoint.decode().removeprefix("tcp://"), flush=True)
    serve(router, log, b"V" + os.urandom(view_bytes - 1))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
