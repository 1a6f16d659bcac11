"""Plays whole tournaments to a screen, and pastes each one's frames on a sheet at a quarter size.

    .venv/bin/python -m tests.manual.wall_sheets FOLDER SCREEN race:2 knockout:8 blackjack:60

SCREEN is `wall` or `kiosk`, which are real Arcade windows, or `browser`, which is the real `/wall`.
"""

import io
import json
import shutil
import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from cardhall_client.text.broadcast import Broadcast
from cardhall_client.web.wall_feed import WallFeed
from cardhall_shared.protocol import actions
from tests.manual.matches import Match, arcade_window, showing
from tests.support.processes import QUICK_DEALER, DealerProcess
from tests.support.web import GatewayProcess

FRAME, ACROSS = (480, 270), 4
EVERY_MS, SETTLE_MS = 40_000, 900
HALL = {"type": "Hall", "online": True, "venue": None, "colours": {}, "approval_code": "482913"}


class Shutter:
    """A frame is due at each new kind of moment, and otherwise now and then."""

    def __init__(self):
        self._broadcast, self._update, self._seen, self._due_ms = Broadcast(), None, set(), 0

    def is_due(self, update, now_ms):
        if update is not self._update:
            self._broadcast.show(update, now_ms / 1000)
        self._update, view, picture = update, update.view, self._broadcast.picture(now_ms / 1000)
        scene = (
            getattr(view, "phase", None),
            getattr(view, "deal", 0) > 1,
            picture.moment and picture.moment.kind,
            bool(picture.boards),
            any(seat.fate == "alive" and seat.hands for felt in picture.felts for seat in felt.seats),
        )
        if scene in self._seen and now_ms < self._due_ms:
            return False
        self._seen.add(scene)
        self._due_ms = now_ms + EVERY_MS
        return True


def film_window(window, role, match):
    hall, shutter = match.hall, Shutter()
    end = hall.kiosk("wall") if role == "wall" else hall.guest().do(actions.Watch(match.id))
    with showing(window, end):
        while match.is_on:
            match.play()
            window.on_update(0)
            if shutter.is_due(end.link.update, hall.now_ms):
                for _ in range(6):
                    hall.wait(SETTLE_MS / 3000)
                    window.on_update(0)
                yield window.screenshot()


def messages_by_frame(match):
    hall, shutter, feed, batch = match.hall, Shutter(), WallFeed("en"), []
    wall = hall.kiosk("wall")
    while match.is_on:
        match.play()
        left_ms = wall.link.clock_left_ms(hall.now_ms)
        age_ms = wall.update.clock.left_ms - left_ms if wall.update.clock else 0
        if message := feed.message(hall.now_ms, wall.update, age_ms, is_news=True):
            batch.append(message.decode())
        if shutter.is_due(wall.update, hall.now_ms) and batch:
            yield batch
            batch = []


def film_page(browser, url, match):
    page = browser.new_page(viewport={"width": 1920, "height": 1080}, device_scale_factor=0.5)
    page.on("pageerror", lambda error: print(error.stack))
    sockets = []

    def answer(socket):
        sockets.append(socket)
        socket.on_message(lambda _ping: socket.send('{"type": "Pong"}'))
        socket.send(json.dumps(HALL))

    page.route_web_socket("**/socket/wall*", answer)
    batches = list(messages_by_frame(match))
    page.goto(f"{url}/wall")
    view = {}
    for batch in batches:
        while not sockets:
            page.wait_for_timeout(50)
        for message in map(json.loads, batch):
            view = message["view"] if "type" in message["view"] else view | message["view"]
        sockets[-1].send(json.dumps({**message, "view": view}))
        page.wait_for_timeout(SETTLE_MS * (1 + bool(view["felts"])))
        yield Image.open(io.BytesIO(page.screenshot()))
    page.close()


@contextmanager
def camera(screen):
    if screen != "browser":
        with arcade_window((960, 540)) as window:
            yield partial(film_window, window, screen)
        return
    with (
        tempfile.TemporaryDirectory() as data,
        DealerProcess(Path(data), "", QUICK_DEALER),
        GatewayProcess(Path(data)) as gateway,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield partial(film_page, browser, gateway.url.rstrip("/"))


def sheet_of(frames):
    sheet = Image.new("RGB", (ACROSS * (FRAME[0] + 4), -(-len(frames) // ACROSS) * (FRAME[1] + 4)), "white")
    for number, frame in enumerate(frames):
        row, column = divmod(number, ACROSS)
        sheet.paste(frame.resize(FRAME, Image.LANCZOS), (column * (FRAME[0] + 4), row * (FRAME[1] + 4)))
    return sheet


def main(folder, screen, *wanted):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with camera(screen) as film:
        for format_, players in (each.split(":") for each in wanted):
            name, frames = f"{folder}/{screen}-{format_}-{players}", []
            for frame in film(Match(format_, int(players))):
                frame.save(f"{name}-{len(frames):02}.png")
                frames.append(frame)
            sheet_of(frames).save(f"{name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
