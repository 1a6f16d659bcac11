import pytest

from tests.support.processes import DealerProcess


@pytest.fixture
def dealer(tmp_path):
    with DealerProcess(tmp_path / "hall") as dealer:
        yield dealer
    assert "Traceback" not in dealer.log.read_text()
