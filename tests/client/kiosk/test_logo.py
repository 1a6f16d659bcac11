"""The venue's logo, from the dealer to the pixels of a real window."""

import pytest

from cardhall_shared.protocol import orders
from cardhall_shared.protocol.settings import ChangeSetting
from tests.support.clients import Client
from tests.support.pictures import INK, picture


def shows_logo(driver):
    colours = driver.window.screenshot().getcolors(1 << 20)
    return any(colour == INK and count > 200 for count, colour in colours)


@pytest.mark.parametrize("wall", [False, True])
def test_a_screen_that_is_on_takes_up_a_logo_and_drops_it(open_kiosk, command, tmp_path, wall):
    driver = open_kiosk(wall=wall)
    driver.wait_for_text("Cardhall")
    assert not shows_logo(driver)
    (file := tmp_path / "logo.png").write_bytes(picture())
    command("admin", "--data", driver.dealer.data, "logo", file)
    driver.wait_until(lambda: shows_logo(driver), "the logo")
    with Client(driver.dealer.data, "admin") as admin:
        admin.do(orders.SetHallOpen(False))
        driver.wait_for_screen("closed")
        driver.wait_until(lambda: shows_logo(driver), "the logo on a closed hall")
        admin.do(ChangeSetting("logo", "null"))
    driver.wait_until(lambda: not shows_logo(driver), "the logo to go")
