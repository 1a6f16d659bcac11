"""Opens the window and runs a kiosk or a wall in it until it is closed."""

import arcade

from cardhall_client.kiosk.kiosk import Kiosk
from cardhall_client.kiosk.sounds import Sounds
from cardhall_client.kiosk.window import KioskWindow
from cardhall_client.link.connection import Connection


def run(
    connection: Connection, *, size: tuple[int, int] | None, wall: bool = False, personal: bool = False
) -> None:
    """With no `size` it fills the screen. A `personal` kiosk is somebody's own, so it can be quit."""
    kiosk = Kiosk(connection, Sounds(), wall=wall, quit_=arcade.exit if personal else None)
    window = KioskWindow(kiosk, size)
    try:
        arcade.run()
    finally:
        window.close()
