"""The pages of a kiosk that is in no hall. tests/system/test_venue.py works them in real windows."""

from types import SimpleNamespace

import pytest
from arcade import key
from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.kiosk.lan_kiosk import LanKiosk
from cardhall_client.kiosk.screens.pairing import PairingScreen
from cardhall_client.kiosk.sound.player import Sounds
from cardhall_client.kiosk.ui.focus import Command, Focus
from cardhall_client.kiosk.ui.geometry import canvas_for
from cardhall_client.link.connect import connect_to
from cardhall_client.link.discovery import Sighting
from cardhall_client.link.lan_route import LanRoute
from cardhall_shared.folder import Folder, Pin
from tests.client.kiosk.driver import Driver
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, faults, targets, texts
from tests.support.processes import DealerProcess, cardhall

NAMES = ["The Crown", "Northside Working People's Social Club", "Marta's Party", "Cardhall", "A", "B"]
HALLS = [Sighting(name, f"192.168.100.{200 + n}:7421", bytes([n] * 32)) for n, name in enumerate(NAMES)]
PIN = Pin(HALLS[1].dealer_key, HALLS[1].name, HALLS[1].address)
CANVAS = canvas_for(1920, 1080)


def pairing_screen(role="kiosk", *, halls=(), pin=None, states=(), typed=None, quit_=None, has_network=True):
    route = LanRoute(SimpleNamespace(pin=lambda slot: pin), f"{role}-1", bytes(32), role, None)
    route.lookout.halls, route.lookout.has_network, route.silent_ms = list(halls), has_network, 60_000
    for hall, state in zip(HALLS, states, strict=False):
        route.exchanges._by_hall[hall] = SimpleNamespace(hall=hall, state=state, code="482913")
    if states and role == "kiosk" and not pin:
        route.choose(HALLS[0])
    made = PairingScreen(route, quit_)
    made.typed = typed
    return made


def every_page(quit_=None):
    revoked = replace(PIN, revoked=True)
    situations = {
        "looking": {},
        "no_network": {"has_network": False},
        "halls": {"halls": HALLS},
        **{state: {"states": [state]} for state in ("calling", "unanswered", "busy", "pending", "approved")},
        "wall": {"role": "wall", "states": ["pending"] * 2},
        "crowded_wall": {"role": "wall", "states": ["pending"] * 6, "pin": revoked},
        "lost": {"pin": PIN},
        "impostor": {"pin": PIN, "states": ["impostor"]},
        "revoked": {"pin": revoked, "states": ["pending"]},
        "revoked_and_lost": {"pin": revoked},
        "address": {"typed": "192.168.1.20"},
        "long_address": {"typed": "w" * 40},
    }
    return {name: pairing_screen(**situation, quit_=quit_) for name, situation in situations.items()}


@pytest.mark.parametrize("size", SIZES)
def test_every_page_fits_wherever_it_wanders(size, each_language):
    canvas = canvas_for(*size)
    scenes = [
        list(page.layout(canvas, 60 * minute)) for page in every_page(print).values() for minute in (0, 2)
    ]
    assert [fault for scene in scenes for fault in faults(scene, canvas) + overlapping_words(scene)] == []


def test_a_joystick_reaches_every_button():
    for page in every_page(print).values():
        buttons = list(targets(page.layout(CANVAS, 0)).values())
        reached = [Focus().among(buttons).name]
        for name in reached:
            for direction in (Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN):
                focus = Focus()
                focus.name = name
                focus.move(direction, buttons)
                if focus.name not in reached:
                    reached.append(focus.name)
        assert set(reached) == {each.name for each in buttons}


def test_only_a_revoked_or_personal_kiosk_can_be_taken_out_of_its_hall():
    def can_leave(**situation):
        return "leave_hall" in targets(pairing_screen(halls=HALLS, **situation).layout(CANVAS, 0))

    for states in ([], ["pending"], ["approved"], ["impostor"]):
        assert not can_leave(pin=PIN, states=states)
        assert can_leave(pin=PIN, states=states, quit_=print)
        assert can_leave(pin=replace(PIN, revoked=True), states=states)


def test_turning_pages_reaches_every_hall():
    page = pairing_screen(halls=HALLS)
    first = texts(page.layout(CANVAS, 0))
    targets(page.layout(CANVAS, 0))["more"].action()
    assert set(NAMES) <= {*first, *texts(page.layout(CANVAS, 0))}


def test_a_wrong_server_is_put_right_from_a_keyboard(window, tmp_path, monkeypatch):
    monkeypatch.setattr(theme, "DOUBLE_TAP_S", 0)
    with DealerProcess(tmp_path / "gone") as gone:
        pass
    with (
        DealerProcess(tmp_path / "hall", 'name = "The Crown"') as dealer,
        connect_to(f"127.0.0.1:{gone.port}", tmp_path / "bar", "kiosk") as connection,
    ):
        window.host(LanKiosk(connection, Sounds(0), quit_=None))
        driver = Driver(window, dealer)
        driver.enter("address")
        driver.type("127.0.0 ñ")
        assert "connect" not in window.targets()
        driver.type(f".1:{dealer.port}9")
        driver.press(key.BACKSPACE)
        driver.enter("connect")
        driver.wait_for_screen("pairing_code")
        command = next(text for text in driver.texts if text.startswith("cardhall admin pair"))
        cardhall(*command.split()[1:], "--data", dealer.data)
        driver.enter("join")
        driver.wait_for_screen("welcome")
    assert Folder(tmp_path / "bar").pin("kiosk-1").name == "The Crown"
