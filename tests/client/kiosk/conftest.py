"""One real window under Xvfb for the whole run, and a kiosk in it that talks to a real dealer."""

import logging
from contextlib import ExitStack
from unittest.mock import create_autospec

import pytest

from cardhall_client.art import theme
from cardhall_client.kiosk.kiosk import Kiosk
from cardhall_client.kiosk.sound.player import Sounds
from cardhall_client.kiosk.window import KioskWindow
from cardhall_client.link.connect import connect_locally
from cardhall_client.text.catalogues import use_language
from cardhall_client.text.languages import LANGUAGES
from tests.client.kiosk.driver import Driver
from tests.support.processes import QUICK_DEALER, DealerProcess, seeded_dealer, virtual_screen

WINDOW_SIZE = (960, 540)


@pytest.fixture(autouse=True)
def _house_style():
    """The language and the accent belong to the process, so a test may leave them changed."""
    accents = theme.ACCENT, theme.ACCENT_BUTTON
    yield
    theme.ACCENT, theme.ACCENT_BUTTON = accents
    use_language("en")


@pytest.fixture(params=LANGUAGES)
def each_language(request):
    use_language(request.param)


@pytest.fixture(scope="session")
def window():
    with virtual_screen() as display:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("DISPLAY", display)
            # It shows nothing until a test gives it a kiosk.
            window = KioskWindow(None, WINDOW_SIZE)
        yield window
        window.close()


@pytest.fixture
def open_kiosk(window, tmp_path, caplog):
    """`open_kiosk()` starts a dealer and returns a `Driver`, whose `dealer` is that process."""
    with ExitStack() as cleanup:

        def open_(settings="", *, seed=None, wall=False, quit_=None):
            command = seeded_dealer(seed) if seed else QUICK_DEALER
            dealer = cleanup.enter_context(DealerProcess(tmp_path / "hall", settings, command))
            connection = cleanup.enter_context(connect_locally(dealer.data, "wall" if wall else "kiosk"))
            window.host(Kiosk(connection, create_autospec(Sounds)(), quit_=quit_))
            return Driver(window, dealer)

        yield open_
    # The window survives a screen's errors, so they must be looked for.
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, caplog.handler.format(errors[0])
