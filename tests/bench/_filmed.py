"""Runs `cardhall ARGUMENTS`, or with none a bare Arcade window, and prints a line of JSON after each frame.

It imports next to nothing, so that a start costs what it would without it.
"""

import json
import resource
import sys
import time

import pyglet

SIZE = (1920, 1080)


def run_bare_window():
    """Arcade as it comes, but for antialiasing: a word, and a card that is lifted while it is pressed."""
    import arcade

    window, sprites = arcade.Window(*SIZE, antialiasing=False), arcade.SpriteList()
    sprites.append(card := arcade.SpriteSolidColor(180, 250, 960, 540))
    word = arcade.Text("Hit", 200, 200)

    @window.event
    def on_draw():
        window.clear()
        sprites.draw()
        word.draw()

    window.on_mouse_press = lambda *_: setattr(card, "center_y", 550)
    window.on_mouse_release = lambda *_: setattr(card, "center_y", 540)
    film(lambda _window: {"screen": "bare", "lifted": card.center_y > 540})
    arcade.run()


def run_cardhall():
    from cardhall_shared.commands.main import main

    film(shown_by_kiosk)
    main()


def shown_by_kiosk(window):
    cards = [each for each in window.scene if hasattr(each, "face")]
    return {
        "screen": window.screen_name,
        "targets": {name: rect.centre for name, rect in window.targets().items()},
        "lifted": any(card.motion and card.motion.held for card in cards),
        "pressed": window.controls._pressed is not None,
        "cards": len(cards),
    }


def film(shown_by):
    def begin(_elapsed_s):
        (window,) = pyglet.app.windows

        def flip(real=window.flip):
            real()
            at_s = time.monotonic()
            used = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
            cpu_s = sum(each.ru_utime + each.ru_stime for each in used)
            print(json.dumps({"at_s": at_s, "cpu_s": cpu_s, **shown_by(window)}), flush=True)

        window.flip = flip

    pyglet.clock.schedule_once(begin, 0)


if __name__ == "__main__":
    run_cardhall() if sys.argv[1:] else run_bare_window()
