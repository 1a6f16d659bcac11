"""Runs a real `cardhall` command, and keeps a file that says what its window shows and where.

Usage: probe.py STATE_FILE COMMAND [ARGUMENT]...
"""

import sys
from itertools import count
from pathlib import Path

import arcade
import msgspec
import pyglet

from cardhall_shared.commands.main import main

# Under a software renderer, drawing is most of a window's cost.
DRAW_EVERY_S = 0.5
REPORT_EVERY_S = 0.05

_reports = count()


def describe(_, state_file):
    window = arcade.get_window()
    window.set_draw_rate(DRAW_EVERY_S)
    state = {
        "screen": window.screen_name,
        "still": window.stage.is_still,
        "targets": {name: list(rect) for name, rect in window.targets().items()},
        "texts": [each.text for each in window.scene if hasattr(each, "text")],
        "pointer": window.shows_pointer,
        "size_px": window.get_framebuffer_size(),
        "report": next(_reports),
        "pending": window.content.pending,
        "update": window.content._latest,
    }
    draft = state_file.with_suffix(".new")
    draft.write_bytes(msgspec.json.encode(state))
    draft.replace(state_file)


if __name__ == "__main__":
    pyglet.clock.schedule_interval(describe, REPORT_EVERY_S, Path(sys.argv.pop(1)))
    main()
