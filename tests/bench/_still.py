"""The CPU that a still screen uses, beside the same screen redrawn, in Arcade's own event loop."""

import sys
import tempfile
import time
from pathlib import Path

import arcade
import pyglet

from cardhall_client.kiosk.kiosk import Kiosk
from cardhall_client.kiosk.sound.player import Sounds
from cardhall_client.kiosk.window import KioskWindow
from cardhall_client.link.connect import connect_locally
from tests.client.kiosk.driver import Driver
from tests.support.processes import CARDHALL, DealerProcess

SIZE = (1920, 1080)
SECONDS = 8
MOST = 0.1


def share_of_a_core(window, redraw):
    """Of all the process's threads, so with the software renderer's."""

    def soil(_elapsed_s):
        window.stage.dirty |= redraw

    pyglet.clock.schedule_interval(soil, 1 / 60)
    pyglet.clock.schedule_once(lambda _elapsed_s: arcade.exit(), SECONDS)
    cpu_s, wall_s = time.process_time(), time.monotonic()
    arcade.run()
    pyglet.clock.unschedule(soil)
    return (time.process_time() - cpu_s) / (time.monotonic() - wall_s)


def main():
    with (
        tempfile.TemporaryDirectory() as scratch,
        DealerProcess(Path(scratch) / "hall", command=CARDHALL) as dealer,
        connect_locally(dealer.data, "kiosk") as connection,
    ):
        window = KioskWindow(Kiosk(connection, Sounds(), quit_=None), SIZE)
        driver = Driver(window, dealer)
        driver.tap("guest", "solitaire:house")
        driver.wait_until(lambda: window.screen_name == "solitaire" and window.stage.is_still)
        still, redrawn = (share_of_a_core(window, redraw) for redraw in (False, True))
    print(
        f"still: {still:.1%} of a core, against {redrawn:.0%} redrawn:"
        f" {still / redrawn:.3f} times (target: under {MOST})"
    )
    sys.exit(int(still >= MOST * redrawn))


if __name__ == "__main__":
    main()
