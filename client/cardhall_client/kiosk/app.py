"""Opens the window and runs a kiosk or a wall in it until it is closed."""

from collections.abc import Callable

import arcade
import pyglet

from cardhall_client.kiosk.kiosk import Kiosk
from cardhall_client.kiosk.lan_kiosk import LanKiosk
from cardhall_client.kiosk.opengl import open_window
from cardhall_client.kiosk.options import Options
from cardhall_client.kiosk.sound.player import Sounds
from cardhall_client.kiosk.window import KioskWindow
from cardhall_client.link.connection import Connection
from cardhall_client.link.lan_route import LanRoute
from cardhall_shared.service import Service


def run(connection: Connection, options: Options, on_open: Callable[[], object] = lambda: None) -> None:
    kind = LanKiosk if isinstance(connection.route, LanRoute) else Kiosk
    kiosk = kind(
        connection,
        Sounds(),
        quit_=arcade.exit if options.mode == "personal" else None,
        idle_s=options.idle_s,
        language=options.language,
    )
    window = open_window(
        KioskWindow, kiosk, options.size, options.mapping, has_mouse=options.mode == "personal"
    )
    if options.mode == "cabinet" and options.size is None:
        window.lock()
    service = Service()
    service.ready()
    pyglet.clock.schedule_interval(lambda _: service.alive(), 1)
    try:
        on_open()
        arcade.run()
    finally:
        window.close()
