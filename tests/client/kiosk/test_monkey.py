import pytest

from cardhall_client.kiosk.screens.lobby import LobbyScreen
from tests.client.kiosk.agreement import disagreements
from tests.soak.monkey import Stint, run_stint
from tests.support.clients import Client


@pytest.mark.parametrize("start", ["welcome", "lobby"])
def test_a_short_visit_from_the_monkey_breaks_nothing(window, tmp_path, start):
    stint = Stint(window.get_size(), personal=False, bots=2, starts_in_lobby=start == "lobby")
    monkey = run_stint(window, tmp_path / "hall", stint, events=300, seed=1)
    assert monkey.screens.keys() > {start}


def test_the_monkey_reports_an_error_that_the_window_survives(window, tmp_path, monkeypatch):
    monkeypatch.setattr(LobbyScreen, "layout", lambda self, area: 1 / 0)
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        run_stint(window, tmp_path / "hall", Stint(window.get_size(), False, 0), events=5000, seed=1)


def test_a_board_that_has_missed_a_move_is_seen_to_disagree(open_kiosk, monkeypatch):
    driver = open_kiosk()
    driver.tap("guest", "solitaire:house")
    driver.wait_for_screen("solitaire")
    with Client(driver.dealer.data, "admin") as admin:
        driver.wait_until(lambda: not disagreements(driver, admin.update.view))
        monkeypatch.setattr(driver.kiosk.screen, "show", lambda view, events: None)
        driver.tap("stock")
        driver.wait_until(lambda: driver.latest.view.game.step)
        assert any(each.startswith("waste shows []") for each in disagreements(driver, admin.update.view))
