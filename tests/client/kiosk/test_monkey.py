from tests.soak.monkey import Stint, run_stint


def test_a_short_visit_from_the_monkey_breaks_nothing(window, tmp_path):
    stint = Stint(window.get_size(), personal=False, bots=2)
    monkey = run_stint(window, tmp_path / "hall", stint, events=500, seed=1)
    assert monkey.screens.keys() >= {"welcome", "lobby"}
