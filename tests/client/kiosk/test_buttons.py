"""Joysticks and button encoders. The joystick is pyglet's own, on a device whose controls the test sets."""

import re
from pathlib import Path

import pyglet.input
import pytest
from arcade import key
from pyglet.input.base import AbsoluteAxis, Button, Device, DeviceOpenException, Joystick

from cardhall_client.art import theme
from cardhall_client.kiosk.input import joysticks
from cardhall_client.kiosk.input.joysticks import LOOK_EVERY_S, REPEAT_AFTER_S, Joysticks
from cardhall_client.kiosk.input.mapping import read_mapping
from cardhall_client.kiosk.ui.focus import Command, Focus
from cardhall_shared.errors import UserError
from tests.client.kiosk.test_kiosk import shoe_that_deals_a_pair_against_an_ace

ARROWS = {Command.LEFT: key.LEFT, Command.RIGHT: key.RIGHT, Command.UP: key.UP, Command.DOWN: key.DOWN}


class Encoder(Device):
    """Has the controls that pyglet's Linux driver would make for a USB arcade encoder."""

    def __init__(self):
        super().__init__(None, "Encoder")
        self.x, self.y = AbsoluteAxis("x", 0, 255), AbsoluteAxis("y", 0, 255)
        self.hat_y = AbsoluteAxis("hat_y", -1, 1, inverted=True)
        self.buttons = [Button(None) for _ in range(12)]
        self.allowed = True

    def get_controls(self):
        return [self.x, self.y, self.hat_y, *self.buttons]

    def open(self, window=None, exclusive=False):
        if not self.allowed:
            raise DeviceOpenException("Permission denied")
        super().open(window, exclusive)

    def press(self, number):
        for value in (1, 0):
            self.buttons[number - 1].value = value

    def flick(self, direction):
        axis = self.x if direction in (Command.LEFT, Command.RIGHT) else self.y
        for value in (0 if direction in (Command.LEFT, Command.UP) else 255, 127):
            axis.value = value


@pytest.fixture
def encoder(tmp_path, monkeypatch):
    """It is plugged in for as long as its `file` exists."""
    encoder = Encoder()
    encoder.file = tmp_path / "event7"
    monkeypatch.setattr(joysticks, "DEVICE_FILES", tmp_path)
    monkeypatch.setattr(pyglet.input, "get_joysticks", lambda: [Joystick(encoder)] * encoder.file.exists())
    return encoder


@pytest.fixture
def sticks(encoder):
    encoder.file.touch()
    sticks = Joysticks(read_mapping().buttons)
    sticks.poll(0)
    return sticks


def test_a_machine_with_no_input_devices_has_no_joysticks(monkeypatch):
    def no_dev_input():
        raise FileNotFoundError("/dev/input")

    monkeypatch.setattr(pyglet.input, "get_joysticks", no_dev_input)
    assert Joysticks({}).poll(0) == []


def test_a_held_stick_repeats_until_it_is_unplugged(encoder, sticks):
    encoder.y.value = 0
    assert [sticks.poll(at_s) for at_s in (0, 0.1, REPEAT_AFTER_S)] == [[Command.UP], [], [Command.UP]]
    encoder.file.unlink()
    assert (sticks.poll(LOOK_EVERY_S), encoder.is_open) == ([], False)


def test_a_trembling_stick_moves_once_and_a_hat_moves_too(encoder, sticks):
    for value in (140, 210, 195, 210, 127):
        encoder.x.value = value
    encoder.hat_y.value = -1
    assert sticks.poll(0) == [Command.RIGHT, Command.UP]


def test_a_joystick_that_may_not_be_opened_is_logged(encoder, caplog):
    encoder.allowed = False
    encoder.file.touch()
    Joysticks({}).poll(0)
    assert "Cannot use Encoder: Permission denied" in caplog.text


def test_a_file_gives_keys_and_buttons_their_jobs(tmp_path):
    file = tmp_path / "buttons.toml"
    text = '[keys]\nleft = "A"\nhit = ["LCtrl", "5"]\ndraw = "5"\n[joystick]\nselect = 9\n'
    file.write_text(text, encoding="utf-16")
    mapping = read_mapping(str(file))
    assert mapping.buttons == {9: Command.SELECT}
    jobs = [mapping.keys[symbol] for symbol in (key.A, key.LEFT, key.LCTRL, key.KEY_5)]
    assert jobs == [Command.LEFT, Command.LEFT, {"hit"}, {"hit", "stock"}]


def test_the_manuals_example_is_a_good_mapping(tmp_path):
    manual = (Path(__file__).parents[3] / "docs/network.md").read_text(encoding="utf-8")
    (file := tmp_path / "buttons.toml").write_text(re.search("```toml\n(.*?)```", manual, re.DOTALL)[1])
    assert read_mapping(str(file)).keys[key.KEY_2] is Command.SELECT


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('keys.selct = "a"', "did you mean select"),
        ('keys.select = "pedal"', 'keys.select: no key is called "pedal"'),
        ("joystick.back = 0", "from 1 to 128"),
        ("joystick = { hit = 3, stand = 3 }", "hit and stand cannot share a button"),
        ("joystick = { back = 3, undo = 3 }", "back and undo cannot share a button"),
        ("[keys\n", "line 1"),
    ],
)
def test_a_mistake_in_the_file_is_named(tmp_path, text, complaint):
    (file := tmp_path / "buttons.toml").write_text(text)
    with pytest.raises(UserError, match=rf"buttons\.toml: .*{complaint}"):
        read_mapping(str(file))


def route_to(name, controls):
    focus = Focus()
    routes = {controls.focus.among(controls.targets).name: []}
    for start in (reached := list(routes)):
        for arrow in ARROWS:
            focus.name = start
            focus.move(arrow, controls.targets)
            if focus.name not in routes:
                routes[focus.name] = [*routes[start], arrow]
                reached.append(focus.name)
    return routes[name]


def walk_the_hall(driver, flick, press):
    """Every kind of screen, with four directions and buttons 1 to 6."""
    controls = driver.window.controls

    def ready(name):
        return name in driver.window.targets()

    def choose(*names):
        for name in names:
            driver.wait_until(lambda name=name: ready(name) and not driver.kiosk.pending, name)
            for arrow in route_to(name, controls):
                flick(arrow)
            press(1)

    def push(number, name):
        driver.wait_until(lambda: ready(name), name)
        press(number)

    driver.wait_for_screen("welcome")
    flick(Command.UP)
    choose("create", "key:ñ", "key:u", "next", *[*["key:5"] * 4, "next"] * 2)
    choose("leaderboards", "period:week")
    press(2)
    choose("settings", "reduced_motion:true", "close", f"table:{driver.latest.view.tables[0].id}:sit")
    choose("bet", "decline")
    push(6, "split")
    driver.wait_for_text("hand 1 of 2")
    push(4, "stand")
    driver.wait_for_text("hand 2 of 2")
    choose("back", "leave", "close", "solitaire:easy")
    push(3, "stock")
    driver.wait_until(lambda: driver.latest.view.game.step == 1)
    choose("undo", "take_help", "back")
    choose("open_tournament", "deals:1", "open", "give_up", "confirm_give_up", "to_lobby")
    driver.wait_for_screen("lobby")
    you, tally = driver.latest.you, driver.latest.own.tally
    assert (you.name, you.preferences.reduced_motion, tally.blackjack_rounds) == ("Ñu", True, 1)
    choose("done")
    driver.wait_for_screen("welcome")


@pytest.fixture
def driver(open_kiosk, monkeypatch):
    monkeypatch.setattr(theme, "DOUBLE_TAP_S", 0)
    settings = "tournaments.countdown_seconds = 1\nhouse_bots = 0"
    return open_kiosk(settings, seed=shoe_that_deals_a_pair_against_an_ace())


def test_a_joystick_plugged_in_while_running_works_the_whole_hall(driver, encoder, monkeypatch):
    monkeypatch.setattr(driver.window, "joysticks", Joysticks(read_mapping().buttons))
    driver.wait_for_screen("welcome")
    encoder.file.touch()
    driver.wait_until(lambda: encoder.is_open)
    walk_the_hall(
        driver,
        flick=lambda arrow: (encoder.flick(arrow), driver.window.on_update(0)),
        press=lambda number: (encoder.press(number), driver.window.on_update(0)),
    )


def test_an_encoder_that_sends_mames_keys_works_the_whole_hall(driver, monkeypatch):
    monkeypatch.setattr(driver.window, "mapping", read_mapping("mame"))
    # Button 1 is Start here, whose key would also type a digit into the name.
    buttons = {
        1: (key.KEY_1, "1"),
        2: (key.LALT, ""),
        3: (key.SPACE, " "),
        4: (key.LSHIFT, ""),
        6: (key.X, "x"),
    }

    def press(number):
        symbol, text = buttons[number]
        driver.press(symbol)
        driver.type(text)

    walk_the_hall(driver, flick=lambda arrow: driver.press(ARROWS[arrow]), press=press)
