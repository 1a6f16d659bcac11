import pytest

from tests.support.processes import DealerProcess


@pytest.fixture
def hall_toml():
    """A module that needs other settings has its own."""
    return ""


@pytest.fixture
def dealer(tmp_path, hall_toml):
    with DealerProcess(tmp_path / "hall", hall_toml) as dealer:
        yield dealer
    assert "Traceback" not in dealer.log.read_text()
