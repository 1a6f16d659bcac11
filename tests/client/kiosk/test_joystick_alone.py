"""Pairing, the staff menu, the full table and the player's page, with nothing but a stick and two buttons."""

import pytest

from cardhall_client.art import theme
from cardhall_client.kiosk.input.joysticks import Joysticks
from cardhall_client.kiosk.input.mapping import read_mapping
from cardhall_client.kiosk.lan_kiosk import LanKiosk
from cardhall_client.kiosk.sound.player import Sounds
from cardhall_client.kiosk.ui.focus import Command
from cardhall_client.link.connect import connect_to
from cardhall_shared.protocol import actions, orders
from tests.client.kiosk.driver import Driver
from tests.client.kiosk.test_buttons import encoder, route_to  # noqa: F401
from tests.client.kiosk.test_full_table_window import SETTINGS, shoe_that_deals_eights_against_a_six
from tests.support.clients import Client, pairing_code
from tests.support.processes import DealerProcess, cardhall

PIN = "246810"


class Stick:
    def __init__(self, driver, device):
        self._driver, self._device = driver, device
        driver.wait_until(lambda: device.is_open and driver.window.targets())
        device.flick(Command.UP)  # only shows the focus
        driver.frame()

    def choose(self, *names):
        driver = self._driver
        for name in names:
            driver.wait_until(
                lambda name=name: name in driver.window.targets() and not driver.kiosk.pending, name
            )
            for arrow in route_to(name, driver.window.controls):
                self._device.flick(arrow)
            self._device.press(1)
            driver.window.on_update(0)

    def spell(self, text):
        self.choose(*(f"key:{letter}" for letter in text))

    def back(self):
        self._driver.wait_for_answers()
        self._device.press(2)
        self._driver.window.on_update(0)


@pytest.fixture
def plug_in(window, encoder, monkeypatch):  # noqa: F811
    monkeypatch.setattr(theme, "DOUBLE_TAP_S", 0)
    encoder.file.touch()
    monkeypatch.setattr(window, "joysticks", Joysticks(read_mapping().buttons))
    return lambda driver: Stick(driver, encoder)


def test_a_kiosk_is_given_its_dealers_address_and_paired(window, plug_in, tmp_path):
    with DealerProcess(tmp_path / "gone") as gone:
        pass
    with (
        DealerProcess(tmp_path / "hall") as dealer,
        connect_to(f"127.0.0.1:{gone.port}", tmp_path / "bar", "kiosk") as connection,
    ):
        window.host(LanKiosk(connection, Sounds(0), quit_=None))
        driver = Driver(window, dealer)
        stick = plug_in(driver)
        stick.choose("address")
        stick.spell(f"127.0.0.1:{dealer.port}")
        stick.choose("connect")
        driver.wait_for_screen("pairing_code")
        command = next(text for text in driver.texts if text.startswith("cardhall admin pair"))
        cardhall(*command.split()[1:], "--data", dealer.data)
        stick.choose("join", "guest")
        driver.wait_for_screen("lobby")


def test_staff_pair_a_kiosk_ban_a_player_and_open_a_tournament(open_kiosk, plug_in, tmp_path):
    driver = open_kiosk()
    stick = plug_in(driver)
    with (
        Client(driver.dealer.data, "admin") as admin,
        Client(connection=connect_to(f"127.0.0.1:{driver.dealer.port}", tmp_path / "bar", "kiosk")) as bar,
    ):
        admin.do(orders.SetStaffPin(PIN))
        stick.choose("staff")
        stick.spell(PIN)
        stick.choose("next", "pair")
        stick.spell(filter(str.isalnum, pairing_code(bar.connection).lower()))
        stick.choose("next")
        driver.wait_for_screen("staff")
        bar.do(actions.CreateAccount("Ann", "2468"))
        stick.choose("players", "search")
        stick.spell("nn")
        stick.choose("next", "player:Ann", "ban", "confirm")
        driver.wait_for_answers()
        bar.until(lambda update: not update.you)
    while driver.window.screen_name != "staff":
        stick.back()
    stick.choose("tournaments", "new", "format:knockout", "create")
    driver.wait_until(lambda: [each.format for each in driver.latest.view.tournaments] == ["knockout"])
    while driver.window.screen_name != "staff":
        stick.back()
    stick.back()
    driver.wait_for_screen("welcome")


def test_side_bets_the_coach_and_the_players_page(open_kiosk, plug_in):
    driver = open_kiosk(SETTINGS, seed=shoe_that_deals_eights_against_a_six())
    stick = plug_in(driver)
    stick.choose("guest")
    driver.wait_for_screen("lobby")
    stick.choose(f"table:{driver.latest.view.tables[0].id}:sit", "coach", "chip:25", "side:pairs", "bet")
    driver.wait_for_text("Coach: Split.")
    stick.choose("stand")
    driver.wait_until(lambda: driver.latest.view.phase == "betting")
    assert [side.kind for side in driver.latest.view.spots[0].side_bets] == ["pairs"]
    stick.back()
    stick.choose("my_page", "hand:0")
    driver.wait_for_screen("review")
    for screen in ("player", "lobby"):
        stick.back()
        driver.wait_for_screen(screen)


def test_a_bet_behind(open_kiosk, plug_in):
    driver = open_kiosk(SETTINGS)
    stick = plug_in(driver)
    with Client(driver.dealer.data) as rival:
        rival.do(actions.PlayAsGuest())
        table = rival.do(actions.Sit(rival.update.view.tables[0].id)).view
        stick.choose("guest", f"table:{table.id}:watch", "behind", f"behind:{rival.update.own.place}")
        stick.choose("chip:25", "bet")
        driver.wait_for_answers()
        assert driver.latest.own.bet == 250
