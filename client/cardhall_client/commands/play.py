"""`cardhall play`."""

import threading
from contextlib import ExitStack, suppress
from pathlib import Path

import click

from cardhall_client.commands.display import (
    Size,
    check_display,
    default_window,
    language_option,
    show,
    windowed_option,
)
from cardhall_client.kiosk.options import Options
from cardhall_client.link.connect import connect_locally
from cardhall_shared.child import KeptRunning, KeptTrying
from cardhall_shared.commands.options import data_option
from cardhall_shared.web import free_port, has_web_extra

_TEXT_WAITS_S = 10  # for the gateway, as the live view would draw over its address


@click.command()
@data_option
@windowed_option
@language_option
@click.option("--text", is_flag=True, help="No window: watch the house bots play, in the terminal.")
def play(data: Path, windowed: Size | None, language: str, text: bool) -> None:
    """Play now: a dealer on loopback, a kiosk, a page for your browser, and house bots for company."""
    if not text:
        check_display()
    with (
        KeptRunning("serve", "--for-play", f"--data={data}"),
        suppress(KeyboardInterrupt),
        ExitStack() as running,
    ):
        if text:
            from cardhall_client.commands.live_text import watch_in_text

            _start_gateway(running, data, _TEXT_WAITS_S)
            watch_in_text(data)
        else:
            options = Options("personal", windowed or default_window(), language)
            with connect_locally(data, "kiosk") as connection:
                # If no window opens, all ends, and an address would lead nowhere.
                show(connection, options, on_open=lambda: _start_gateway(running, data))


def _start_gateway(running: ExitStack, data: Path, wait_s: float = 0) -> None:
    is_ready = threading.Event()

    def tell(ready: str) -> None:
        click.echo(f"The hall is ready in your browser too, at {ready.split()[-1]}")
        is_ready.set()

    if has_web_extra():
        running.enter_context(KeptTrying("web", f"--data={data}", f"--port={free_port()}", on_ready=tell))
        is_ready.wait(wait_s)
