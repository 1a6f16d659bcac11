import pytest

from tests.support.processes import QUICK_DEALER, DealerProcess


@pytest.fixture
def hall_toml():
    """A module that needs other settings has its own."""
    return ""


@pytest.fixture
def dealer_command():
    return QUICK_DEALER


@pytest.fixture
def dealer(tmp_path, hall_toml, dealer_command):
    with DealerProcess(tmp_path / "hall", hall_toml, dealer_command) as dealer:
        yield dealer
    assert "Traceback" not in dealer.log.read_text()
