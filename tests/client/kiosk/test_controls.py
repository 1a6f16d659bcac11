from functools import partial

import pytest

from cardhall_client.kiosk.input.controls import Controls
from cardhall_client.kiosk.ui.focus import Command
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Target, Veil
from cardhall_client.kiosk.ui.screen import Screen
from tests.client.kiosk.scenes import NotingHost

LEFT, RIGHT = Rect(0, 0, 100, 100), Rect(120, 0, 100, 100)


class Bench(Screen):
    def __init__(self):
        super().__init__(NotingHost(), None)
        self.controls = Controls(self)
        self.taken = []

    def tapped(self):
        pass

    def target(self, name, rect, **options):
        return Target(name, rect, partial(self.taken.append, name), **options)

    def tap(self, rect, at_s):
        self.controls.press(rect.centre, at_s)
        self.controls.release(rect.centre, at_s)

    def keys(self, *commands, at_s=0):
        for command in commands:
            self.controls.command(command, at_s)


@pytest.fixture
def bench():
    return Bench()


def test_the_tail_of_a_double_tap_misses_the_button_that_appears_under_it(bench):
    bench.controls.show([bench.target("bet", LEFT)])
    bench.tap(LEFT, at_s=0)
    bench.controls.show([bench.target("split", LEFT)])
    bench.tap(LEFT, at_s=0.2)
    assert bench.taken == ["bet"]
    bench.tap(LEFT, at_s=0.6)
    assert bench.taken == ["bet", "split"]


def test_a_quick_tap_elsewhere_counts_and_so_does_a_key_that_repeats(bench):
    bench.controls.show([bench.target("hit", LEFT), bench.target("chip", RIGHT, repeats=True)])
    for rect, at_s in ((LEFT, 0), (LEFT, 0.1), (RIGHT, 0.2), (RIGHT, 0.3)):
        bench.tap(rect, at_s)
    assert bench.taken == ["hit", "chip", "chip"]


def test_a_button_that_changes_under_a_resting_finger_is_not_taken(bench):
    bench.controls.show([bench.target("bet", LEFT)])
    bench.controls.press(LEFT.centre, 0)
    bench.controls.show([bench.target("hit", LEFT)])
    bench.controls.release(LEFT.centre, 1)
    assert bench.taken == []


def test_sliding_off_a_button_lets_go_of_it(bench):
    bench.controls.show([bench.target("stand", LEFT)])
    bench.controls.press(LEFT.centre, 0)
    bench.controls.drag(Point(50, 300))
    bench.controls.release(Point(50, 300), 1)
    assert bench.taken == []


def test_a_veil_keeps_fingers_and_escape_from_what_it_covers(bench):
    bench.controls.show([bench.target("back", LEFT, escape=True), Veil(), bench.target("stay", RIGHT)])
    bench.tap(LEFT, at_s=0)
    bench.keys(Command.BACK)
    assert bench.taken == []


def test_the_first_key_only_shows_the_focus_and_a_bounced_enter_counts_once(bench):
    bench.controls.show([bench.target("hit", LEFT), bench.target("stand", RIGHT, preferred=True)])
    bench.keys(Command.SELECT)
    assert (bench.taken, bench.controls.focus.visible) == ([], True)
    bench.keys(Command.SELECT, Command.SELECT, Command.LEFT, Command.SELECT)
    assert bench.taken == ["stand", "hit"]


def test_a_letter_takes_the_target_with_that_shortcut_and_only_a_bounce_is_dropped(bench):
    bench.controls.show([bench.target("hit", LEFT, shortcut="h"), bench.target("stand", RIGHT, shortcut="s")])
    for letter in "hhS":
        bench.controls.write(letter, 0)
    assert bench.taken == ["hit", "stand"]
