"""From a tap to the end of the first frame that shows it, in `cardhall kiosk` and in a bare Arcade window.

Each is a process on the full screen, in Arcade's own loop, and X delivers the taps. They come at uneven
times, on a screen that has settled. The bare window goes before, between and after the kiosk's two games.
The answer to a Hit is timed from the finger's lifting to the frame in which a real dealer's card sets out.
"""

import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

from cardhall_client.art.theme import DOUBLE_TAP_S
from tests.bench._film import Film, Finger, kiosk_of
from tests.support.processes import DealerProcess

TAPS = 15
FRAME_MS = 1000 / 60
HELD_S = 0.08  # as long as a finger stays down

_whim = Random(0)


def pause(least_s):
    time.sleep(least_s + _whim.random() / 20)


def delay_ms(film, touch, shows):
    film.catch_up()
    at_s = touch()
    return 1000 * (film.next(shows).at_s - at_s)


def point_at(film, finger, *names):
    """At the first of them to be offered, whose name it returns."""
    targets = film.until(lambda frame: any(name in frame.targets for name in names)).targets
    name = next(name for name in names if name in targets)
    finger.move(*targets[name])
    pause(DOUBLE_TAP_S)
    return name


def tap(film, finger, name):
    point_at(film, finger, name)
    finger.down()
    finger.up()


def bare_taps(finger):
    with Film() as film:
        film.next()
        finger.move(960, 540)
        for _ in range(TAPS // 3):
            pause(0.2)
            yield delay_ms(film, finger.down, lambda frame: frame.lifted)
            delay_ms(film, finger.up, lambda frame: not frame.lifted)


def lifts(film, finger):
    tap(film, finger, "solitaire:house")
    point_at(film, finger, "pile:7")
    x, y = film.latest.targets["pile:7"]
    pause(2)  # for the deal
    for _ in range(TAPS):
        finger.move(x, y)
        pause(0.4)
        yield delay_ms(film, finger.down, lambda frame: frame.lifted)
        finger.move(x, y + 40)  # so that it is put back, and not played
        delay_ms(film, finger.up, lambda frame: not frame.lifted)


def hits(film, finger):
    """How long each took to show, and then its answer."""
    lobby = film.next(lambda frame: frame.screen == "lobby")
    tap(film, finger, next(name for name in lobby.targets if name.endswith(":sit")))
    for _ in range(TAPS):
        while (name := point_at(film, finger, "hit", "decline", "bet")) != "hit":
            finger.down()
            finger.up()
            film.next(lambda frame, name=name: name not in frame.targets)
        cards = film.catch_up().cards
        pressed_ms = delay_ms(film, finger.down, lambda frame: frame.pressed)
        pause(max(HELD_S - pressed_ms / 1000, 0))
        yield pressed_ms, delay_ms(film, finger.up, lambda frame, cards=cards: frame.cards > cards)


def figures(delays_ms):
    return f"{median(delays_ms):.0f} ms (9 in 10 within {quantiles(delays_ms, n=10)[-1]:.0f})"


def play(game, dealer, finger):
    with Film(*kiosk_of(dealer)) as film:
        tap(film, finger, "guest")
        return list(game(film, finger))


def main():
    finger = Finger()
    with tempfile.TemporaryDirectory() as scratch:
        bare, played = list(bare_taps(finger)), []
        for game in (lifts, hits):
            with DealerProcess(Path(scratch) / game.__name__) as dealer:
                played.append(play(game, dealer, finger))
            bare += bare_taps(finger)
    lifted, (pressed, answered) = played[0], zip(*played[1], strict=True)
    print(f"a tap in a bare window: {figures(bare)}")
    late = [(median(delays_ms) - median(bare)) / FRAME_MS for delays_ms in (lifted, pressed)]
    print(f"lifting a card: {figures(lifted)}, {late[0]:+.2f} frames (target: at most +1)")
    print(f"pressing Hit: {figures(pressed)}, {late[1]:+.2f} frames (target: at most +1)")
    print(f"the dealer's answer: {figures(answered)}")
    sys.exit(int(max(late) > 1))


if __name__ == "__main__":
    main()
