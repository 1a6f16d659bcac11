"""A live view of the hall for a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from rich.console import Console, RenderableType
from rich.live import Live

from cardhall_client.commands.status_text import status_text
from cardhall_client.link.connect import connect_locally
from cardhall_shared.protocol.views import StatusView


@contextmanager
def redrawing(console: Console) -> Iterator[Callable[[RenderableType], None]]:
    """Gives a function that shows something: in place on a terminal, and one after another in a pipe."""
    if console.is_terminal:
        with Live(console=console, auto_refresh=False, transient=True, redirect_stdout=False) as live:
            yield partial(live.update, refresh=True)
    else:
        yield console.print


def watch_in_text(data: Path) -> None:
    """Until interrupted."""
    console, shown = Console(), None
    console.print("The dealer is ready, and the house bots are playing. Ctrl-C closes the hall.")
    # The wall is there to be the bots' audience: they do not play to an empty room.
    with (
        connect_locally(data, "wall") as wall,
        connect_locally(data, "admin") as admin,
        redrawing(console) as show,
    ):
        while True:
            wall.poll()
            admin.poll(250)
            if admin.update and isinstance(view := admin.update.view, StatusView) and view != shown:
                shown = view
                show(status_text(view))
