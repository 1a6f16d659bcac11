"""Plays whole tournaments to `/wall`, and pastes each one's frames on a sheet at a quarter size.

    .venv/bin/python -m tests.manual.wall_sheets FOLDER race:2 knockout:8 blackjack:60

The page and its feed are the real ones. The hall runs in this process, so that nobody waits for its clock.
"""

import io
import json
import shutil
import sys
import tempfile
from itertools import count
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import sync_playwright

from cardhall_client.bots.players import BlackjackEntrant
from cardhall_client.web.wall_feed import WallFeed
from cardhall_shared import bots
from cardhall_shared.protocol import actions, views
from tests.support.decks import winnable
from tests.support.hall import Hall
from tests.support.processes import QUICK_DEALER, DealerProcess
from tests.support.web import GatewayProcess

FRAME, ACROSS = (480, 270), 4
STEP_S, EVERY_S, SETTLE_MS = 0.5, 50, 900
TERMS = {
    "race": {"deals": 2, "deal_seconds": 90},
    "knockout": {"deal_seconds": 60},
    "blackjack": {"rounds": 3},
}
HALL = {"type": "Hall", "online": True, "venue": None, "colours": {}, "approval_code": "482913"}


class Racer:
    """The first of them knows how to win."""

    def __init__(self, kiosk, number, line):
        self.kiosk, self.whim, self.line = kiosk, Random(number), line
        self.pace, self.draws = 0.85 if line else self.whim.uniform(0.3, 0.9), 0
        kiosk.may_be_released = False

    def next_action(self):
        kiosk = self.kiosk
        kiosk.forget()
        if isinstance(kiosk.view, views.TableView):
            action = BlackjackEntrant(is_host=False).next_action(kiosk.update)
            is_bet = isinstance(action, actions.Bet)
            return kiosk.betting(self.whim.randint(25, kiosk.own.most_bet // 10)) if is_bet else action
        game = (
            kiosk.own.game
            if getattr(kiosk.own, "game", None) and kiosk.own.standing.state == "playing"
            else None
        )
        if game is None or self.whim.random() > self.pace:
            return None
        move = self.line[game.step] if self.line else bots.solitaire_move(game, self.draws, self.whim)
        self.draws = self.draws + 1 if move == "draw" else 0
        return kiosk.moving(move) if move else None


def messages_by_frame(format_, players):
    """A frame is taken at each new kind of moment, and otherwise now and then."""
    hall, (deal, line) = Hall(), winnable()
    hall.deal_next(*[deal] * 9)
    terms = actions.Terms("Friday Cup", format_, **TERMS[format_])
    number = hall.kiosk("admin").do(actions.CreateTournament(terms, 12)).view.tournaments[-1].id
    guests = [hall.guest().do(actions.JoinTournament(number)) for _ in range(players)]
    racers = [Racer(each, n, line if n == 0 else None) for n, each in enumerate(guests)]
    wall, feed, view, batch, seen, due_ms = hall.kiosk("wall"), WallFeed("en"), {}, [], set(), 0
    while number in hall.dealer.hall.rooms.tournaments:
        for racer in racers:
            if action := racer.next_action():
                racer.kiosk.link.request(hall.now_ms, action)
        hall.wait(STEP_S)
        left_ms = wall.link.clock_left_ms(hall.now_ms)
        age_ms = wall.update.clock.left_ms - left_ms if wall.update.clock else 0
        if message := feed.message(hall.now_ms, wall.update, age_ms, is_news=True):
            batch.append(message.decode())
            view |= json.loads(message)["view"]
        is_late = view["phase"] if view["type"] == "TableView" else view.get("deal", 0) > 1
        scene = view.get("phase"), is_late, (view["moment"] or {}).get("kind"), bool(view["boards"])
        if scene not in seen or hall.now_ms >= due_ms:
            seen.add(scene)
            yield batch
            batch, due_ms = [], hall.now_ms + 1000 * EVERY_S * (1 + (players > 8))


def film(browser, url, format_, players, folder):
    page = browser.new_page(viewport={"width": 1920, "height": 1080}, device_scale_factor=0.5)
    page.on("pageerror", lambda error: print(error.stack))
    sockets, frames = [], []

    def answer(socket):
        sockets.append(socket)
        socket.on_message(lambda _ping: socket.send('{"type": "Pong"}'))
        socket.send(json.dumps(HALL))

    page.route_web_socket("**/socket/wall*", answer)
    batches = list(messages_by_frame(format_, players))
    page.goto(f"{url}/wall")
    view = {}
    for number, batch in zip(count(), batches):
        while not sockets:
            page.wait_for_timeout(50)
        for message in map(json.loads, batch):
            view = message["view"] if "type" in message["view"] else view | message["view"]
        sockets[-1].send(json.dumps({**message, "view": view}))
        page.wait_for_timeout(SETTLE_MS * (1 + bool(view["felts"])))
        frames.append(Image.open(io.BytesIO(page.screenshot())))
        frames[-1].save(folder / f"{format_}-{players}-{number:02}.png")
    page.close()
    sheet = Image.new("RGB", (ACROSS * (FRAME[0] + 4), -(-len(frames) // ACROSS) * (FRAME[1] + 4)), "white")
    for number, frame in enumerate(frames):
        row, column = divmod(number, ACROSS)
        sheet.paste(frame.resize(FRAME, Image.LANCZOS), (column * (FRAME[0] + 4), row * (FRAME[1] + 4)))
    sheet.save(folder / f"{format_}-{players}.png")


def main(folder, *wanted):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as data,
        DealerProcess(Path(data), "", QUICK_DEALER),
        GatewayProcess(Path(data)) as gateway,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for format_, players in (each.split(":") for each in wanted):
            film(browser, gateway.url.rstrip("/"), format_, int(players), Path(folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
