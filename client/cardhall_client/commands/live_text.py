"""A live view of the hall for a terminal."""

from pathlib import Path

from rich.console import Console
from rich.live import Live

from cardhall_client.commands.status_text import status_text
from cardhall_client.link.connect import connect_locally
from cardhall_shared.protocol.views import StatusView


def watch_in_text(data: Path) -> None:
    """Until interrupted. A terminal is redrawn in place, and a pipe gets the hall again at each change."""
    console, shown = Console(), None
    console.print("The dealer is ready, and the house bots are playing. Ctrl-C closes the hall.")
    # The wall is there to be the bots' audience: they do not play to an empty room.
    with (
        connect_locally(data, "wall") as wall,
        connect_locally(data, "admin") as admin,
        Live(console=console, auto_refresh=False, transient=True) as live,
    ):
        while True:
            wall.poll()
            admin.poll(250)
            if admin.update and isinstance(view := admin.update.view, StatusView) and view != shown:
                shown = view
                if console.is_terminal:
                    live.update(status_text(view), refresh=True)
                else:
                    console.print(status_text(view))
