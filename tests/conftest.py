import os
import signal
import sys

import pytest

from tests.support import plans
from tests.support.commands import command as command
from tests.support.hall import Hall, stack_shoes

# Containers often turn this off, and then each of some hundreds of processes compiles Cardhall afresh.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A shell's background job ignores Ctrl-C. Its children would too, and a test that sends one would hang.
signal.signal(signal.SIGINT, signal.default_int_handler)
plans.watch_every_store()


@pytest.fixture(scope="session", autouse=True)
def own_cache_folder(tmp_path_factory):
    """One for all the workers, so that each house edge is worked out once."""
    scratch = tmp_path_factory.getbasetemp()
    shared = scratch.parent if "PYTEST_XDIST_WORKER" in os.environ else scratch
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(shared / "cache"))
        yield


@pytest.fixture(autouse=True)
def nothing_on_the_loop_grows_with_age():
    yield
    found, plans.unbounded[:] = plans.unbounded[:], []
    assert found == [], plans.__doc__


@pytest.fixture
def hall(monkeypatch):
    """Whatever a test does in it, the books must agree afterwards, while any stacked shoe still stands."""
    hall = Hall()
    yield hall
    assert hall.differences() == []


@pytest.fixture
def stack(monkeypatch):
    return lambda cards: stack_shoes(monkeypatch, cards)


def pytest_collection_modifyitems(items):
    """The longest test goes first, or one core would sit idle at the end while it ran."""
    items.sort(key=lambda item: item.path.name != "test_venue.py")
