"""The benchmarks still fit the dealer, and do not flatter it. No figure here is a timing."""

import json
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from tests.bench import caches, peers
from tests.bench.rig.results import median_of, targets


def test_the_dealer_and_the_floor_send_each_move_to_the_whole_table_in_views_of_one_size(tmp_path):
    flags = "--servers dealer,floor --clients 14 --loads flat --repeats 1 --seconds 1 --warm-up 0.3"
    files = ["--scratch", tmp_path, "--json", tmp_path / "runs.json", "--chart", tmp_path / "chart.svg"]
    done = CliRunner().invoke(peers.main, [*flags.split(), *map(str, files)], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    dealer, floor = json.loads((tmp_path / "runs.json").read_text())["runs"]
    assert floor["view_bytes"] == round(dealer["view_bytes"])
    assert [dealer["views_a_move"], floor["views_a_move"]] == pytest.approx([7, 7], abs=1)
    assert "The floor" in ElementTree.parse(tmp_path / "chart.svg").getroot().itertext()


def run(server, p99_ms):
    withheld = None if p99_ms else "fell behind"
    where = {"server": server, "load": "steady", "clients": 98}
    return {**where, "cpu_us": 100, "p50_ms": 1, "p99_ms": p99_ms, "latency_withheld": withheld}


def test_a_run_that_fell_behind_counts_as_the_slowest():
    assert median_of([run("dealer", 1), run("dealer", None), run("dealer", 3)])["p99_ms"] == 3
    assert median_of([run("dealer", 1), run("dealer", None), run("dealer", None)])["p99_ms"] is None


@pytest.mark.parametrize(
    ("dealer", "floor", "met"), [(4, 2, True), (5, 2, False), (None, 2, False), (None, None, None)]
)
def test_the_latency_target_is_twice_the_floors(dealer, floor, met):
    found = targets([run("dealer", dealer), run("floor", floor)])
    assert [aim["met"] for aim in found if aim["measure"] == "p99_ms"] == [met]


def test_the_caches_benchmark_still_fits_the_dealers_insides(monkeypatch):
    monkeypatch.setattr(caches, "ACCOUNTS", 20)
    monkeypatch.setattr(caches, "RACERS", 2)
    ran = CliRunner().invoke(caches.main, ["--rounds", "1"], catch_exceptions=False)
    assert ran.output.count("times the CPU without it") == 4
