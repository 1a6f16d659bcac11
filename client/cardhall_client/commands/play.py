"""`cardhall play`."""

from contextlib import suppress
from pathlib import Path

import click

from cardhall_client.commands.display import Size, check_display, language_option, show, windowed_option
from cardhall_client.kiosk.options import Options
from cardhall_client.link.connect import connect_locally
from cardhall_shared.child import KeptRunning
from cardhall_shared.commands.options import data_option

_WINDOW = (1280, 720)


@click.command()
@data_option
@windowed_option
@language_option
@click.option("--text", is_flag=True, help="No window: watch the house bots play, in the terminal.")
def play(data: Path, windowed: Size | None, language: str, text: bool) -> None:
    """Play now: a dealer on loopback, a kiosk, and house bots for company."""
    if not text:
        check_display()
    with KeptRunning("serve", "--for-play", f"--data={data}"), suppress(KeyboardInterrupt):
        if text:
            from cardhall_client.commands.live_text import watch_in_text

            watch_in_text(data)
        else:
            with connect_locally(data, "kiosk") as connection:
                show(connection, Options("personal", windowed or _WINDOW, language))
