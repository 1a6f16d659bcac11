"""Which tests run when. The quick tier goes by what a test does, so a new test needs no marker."""

import subprocess
from pathlib import Path

import pytest

# Even where these start no program, they play whole halls or search at length.
LONG_BY_NATURE = {
    Path(__file__).parent / name
    for name in (
        "bench",
        "client/kiosk/test_staff_layout.py",
        "shared/blackjack/test_odds.py",
        "shared/solver",
        "simulation",
        "system",
    )
}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="no searches, simulations or other programs")
    parser.addoption("--soak", action="store_true", help="run the tests marked soak, and no others")


def pytest_configure(config):
    config.addinivalue_line("markers", "soak: slow, and repeats a test that stays in the suite")


def pytest_ignore_collect(collection_path, config):
    return (config.option.quick and collection_path in LONG_BY_NATURE) or None


def pytest_collection_modifyitems(config, items):
    def is_wanted(item):
        return bool(item.get_closest_marker("soak")) == config.option.soak

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


@pytest.fixture(scope="session", autouse=True)
def _start_no_program_when_quick(pytestconfig):
    """Every dealer, screen and browser is started through `Popen`."""

    def skip(*arguments, **options):
        pytest.skip("It starts another program, so it is not quick.")

    with pytest.MonkeyPatch.context() as patch:
        if pytestconfig.option.quick:
            patch.setattr(subprocess.Popen, "__init__", skip)
        yield
