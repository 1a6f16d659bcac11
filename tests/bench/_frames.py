"""Python time a frame on the busiest screens, beside a bare Arcade window with as many sprites and labels.

The two windows take turns in one process, and both draw every frame, though a kiosk skips those in which
nothing moved. The kiosk's time covers decoding, layout, animation, painting new cards and drawing, with a
queue in place of the socket. Nothing moves in the bare window. OpenGL's draw and clear calls are skipped on
both sides, since a software renderer's time would swamp the difference.
"""

import sys
import time
from collections import deque
from random import Random
from statistics import fmean, quantiles
from types import SimpleNamespace

import arcade
import pyglet
import pytest

from cardhall_client.kiosk.kiosk import Kiosk
from cardhall_client.kiosk.sound.player import Sounds
from cardhall_client.kiosk.ui.scene import Label, Panel, Picture, PlayingCard
from cardhall_client.kiosk.window import KioskWindow
from cardhall_shared.bots import solitaire_move
from cardhall_shared.cards import DECK, rank
from cardhall_shared.protocol import actions
from tests.client.kiosk.hurry import hurried_clock
from tests.support.hall import Hall, stack_shoes

SIZE = (1920, 1080)
FRAMES_A_SECOND = 60
WARM_UP_S = 30
MEASURED_S = 40
MOST = 2
SPRITES_OF = {PlayingCard: 2, Picture: 1, Panel: 3}


class Cable:
    """Stands in for the socket, so that a window can follow a hall that runs on the benchmark's clock."""

    pairing_code = trouble = None
    online = True

    def __init__(self, end):
        self._hall, self._link, self._frames = end.hall, end.link, deque()
        self._notices = [end.update]
        end.take = self._frames.append

    update = property(lambda self: self._link.update)
    venue = property(lambda self: self._link.venue)
    busy = property(lambda self: self._link.busy)
    unreadable = property(lambda self: self._link.unreadable)

    def declare(self, ability):
        self._link.abilities += (ability,)

    def send(self, action):
        return self._link.request(self._hall.now_ms, action)

    def poll(self):
        notices, self._notices = self._notices, []
        while self._frames:
            notices += self._link.read(self._hall.now_ms, self._frames.popleft())
        return notices


def full_table(hall):
    """Seven players, with one decision a second between them, each splitting to four hands every round."""
    players = [hall.seated() for _ in range(7)]
    watcher = hall.guest().do(actions.Watch(players[0].view.id))

    def play(frame):
        if frame % FRAMES_A_SECOND:
            return
        for player in players:
            if player.view.phase == "betting" and player.own.most_bet:
                player.bet()
            elif player.own.moves:
                player.play("split" if "split" in player.own.moves else "stand")
                return

    return watcher, play


def race_on_the_wall(hall):
    """Twenty-four racers, each making a move a second, of whom the wall shows the boards of one or two."""
    racers, whim = [hall.guest() for _ in range(24)], Random(0)
    host = racers[0].do(actions.OpenTournament("easy", deals=1))
    for racer in racers[1:]:
        racer.do(actions.JoinTournament(host.view.id))
    host.do(actions.StartNow(host.view.id))
    hall.wait_until(lambda: host.view.phase == "racing")

    def play(frame):
        for number, racer in enumerate(racers):
            if frame % FRAMES_A_SECOND == number * FRAMES_A_SECOND // len(racers) and not racer.game.won:
                racer.move(solitaire_move(racer.game, 0, whim) or "draw")

    return hall.kiosk("wall"), play


class BareWindow(arcade.Window):
    """Arcade at its cheapest: one sprite list and one batch of text, in which nothing moves."""

    def __init__(self):
        super().__init__(*SIZE, antialiasing=False)
        self._sprites, self._batch, self._labels = arcade.SpriteList(), pyglet.graphics.Batch(), []

    def match(self, scene):
        arcade.set_window(self)
        self.switch_to()
        sprites = sum(SPRITES_OF.get(type(element), 0) for element in scene)
        texts = [element.text for element in scene if isinstance(element, Label)]
        while len(self._sprites) < sprites:
            self._sprites.append(arcade.SpriteSolidColor(100, 140, 200, 200))
        while len(self._sprites) > sprites:
            self._sprites.pop()
        while len(self._labels) < len(texts):
            self._labels.append(arcade.Text(texts[len(self._labels)], 200, 200, batch=self._batch))
        while len(self._labels) > len(texts):
            self._labels.pop().label.delete()
        return sprites, len(texts)

    def on_draw(self):
        self.clear()
        self._sprites.draw()
        self._batch.draw()


def stop_painting(patch):
    """A software renderer's time, added to both sides, would flatter the ratio."""
    calls = {
        pyglet.gl: ("glClear", "glDrawArraysInstanced", "glDrawElementsInstanced"),
        pyglet.graphics.vertexdomain: ("glDrawElements", "glMultiDrawElements"),
    }
    for module, names in calls.items():
        for name in names:
            patch.setattr(module, name, lambda *arguments: None)


def frame_ms(window):
    """The kiosk would skip a frame in which nothing moved, but here both windows draw every one."""
    arcade.set_window(window)
    window.switch_to()
    began_s = time.thread_time()
    window.on_update(1 / FRAMES_A_SECOND)
    window.on_draw()
    window.ctx.gc()
    return 1000 * (time.thread_time() - began_s)


def measure(scenario, window, bare):
    hall = Hall(blackjack={"betting_seconds": 60})
    end, play = scenario(hall)
    window.host(Kiosk(Cable(end), Sounds(), quit_=None, idle_s=3600))
    frames = []
    with hurried_clock(lambda: 1 + hall.now_ms / 1000):
        for frame in range((WARM_UP_S + MEASURED_S) * FRAMES_A_SECOND):
            hall.wait(1 / FRAMES_A_SECOND)
            play(frame)
            ours_ms = frame_ms(window)
            sprites, labels = bare.match(window.scene)
            frames.append(SimpleNamespace(ours=ours_ms, bare=frame_ms(bare), sprites=sprites, labels=labels))
    return frames[WARM_UP_S * FRAMES_A_SECOND :]


def main():
    window, bare, met = KioskWindow(None, SIZE), BareWindow(), True
    tens = [card for card in DECK if rank(card) >= 10]
    with pytest.MonkeyPatch.context() as patch:
        stop_painting(patch)
        stack_shoes(patch, " ".join(tens * 6))
        for scenario in (full_table, race_on_the_wall):
            frames = measure(scenario, window, bare)
            ours, theirs = (fmean(getattr(frame, side) for frame in frames) for side in ("ours", "bare"))
            slow = quantiles([frame.ours for frame in frames], n=100)[-1]
            sprites, labels = (
                fmean(getattr(frame, kind) for frame in frames) for kind in ("sprites", "labels")
            )
            print(
                f"{scenario.__name__}: {sprites:.0f} sprites and {labels:.0f} labels;"
                f" {ours:.3f} ms a frame (99th percentile {slow:.1f}) against {theirs:.3f} bare:"
                f" {ours / theirs:.2f} times (target: at most {MOST})"
            )
            met &= ours <= MOST * theirs
    sys.exit(int(not met))


if __name__ == "__main__":
    main()
