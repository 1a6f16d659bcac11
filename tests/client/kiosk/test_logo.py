"""The venue's logo, from the dealer to the pixels of a real window."""

import pytest

from cardhall_client.kiosk.screens.wall.between_games import SLIDE_S
from cardhall_shared.protocol import orders
from cardhall_shared.protocol.settings import ChangeSetting
from tests.support.clients import Client
from tests.support.pictures import INK, picture


def shows_logo(driver):
    colours = driver.window.screenshot().getcolors(1 << 20)
    return any(colour == INK and count > 200 for count, colour in colours)


@pytest.fixture
def send_logo(command, tmp_path):
    (file := tmp_path / "logo.png").write_bytes(picture())
    return lambda driver: command("admin", "--data", driver.dealer.data, "logo", file)


def test_a_kiosk_that_is_on_takes_up_a_logo_and_drops_it(open_kiosk, send_logo):
    driver = open_kiosk()
    driver.wait_for_screen("welcome")
    assert not shows_logo(driver)
    send_logo(driver)
    driver.wait_until(lambda: shows_logo(driver), "the logo")
    with Client(driver.dealer.data, "admin") as admin:
        admin.do(orders.SetHallOpen(False))
        driver.wait_for_screen("closed")
        driver.wait_until(lambda: shows_logo(driver), "the logo on a closed hall")
        admin.do(ChangeSetting("logo", "null"))
    driver.wait_until(lambda: not shows_logo(driver), "the logo to go")


def test_a_wall_shows_the_logo_between_games(open_kiosk, send_logo):
    driver = open_kiosk(wall=True)
    send_logo(driver)
    with Client(driver.dealer.data, "admin") as admin:
        admin.do(orders.ShowOnWall("notices"))
    driver.wait_for_screen("wall_interval")
    driver.wait_until(lambda: driver.skip(SLIDE_S) or shows_logo(driver), "the logo's slide")
