"""Opens the window and runs a kiosk or a wall in it until it is closed."""

import arcade

from cardhall_client.kiosk.kiosk import Kiosk
from cardhall_client.kiosk.options import Options
from cardhall_client.kiosk.sounds import Sounds
from cardhall_client.kiosk.window import KioskWindow
from cardhall_client.link.connection import Connection


def run(connection: Connection, options: Options) -> None:
    kiosk = Kiosk(
        connection,
        Sounds(),
        wall=options.mode == "wall",
        quit_=arcade.exit if options.mode == "personal" else None,
        idle_s=options.idle_s,
        language=options.language,
    )
    window = KioskWindow(kiosk, options.size, options.mapping)
    if options.mode == "cabinet" and options.size is None:
        window.lock()
    try:
        arcade.run()
    finally:
        window.close()
