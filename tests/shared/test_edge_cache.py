import os

import pytest

from cardhall_shared import blackjack
from cardhall_shared.blackjack.odds import edge
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.edge_cache import cached_edge_percent


@pytest.fixture
def worked_out(monkeypatch, tmp_path):
    asked = []
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(edge, "edge_percent", lambda rules: asked.append(rules.decks) or rules.decks / 8)
    return asked


def test_an_edge_is_worked_out_once_for_each_set_of_rules(worked_out):
    assert [cached_edge_percent(Rules(decks=decks)) for decks in (2, 6, 2)] == [0.25, 0.75, 0.25]
    assert worked_out == [2, 6]


def test_a_file_that_was_cut_short_is_not_believed(worked_out, tmp_path):
    cached_edge_percent(Rules(decks=2))
    (path,) = tmp_path.glob("cardhall/edges/*")
    path.write_bytes(path.read_bytes()[:-2])
    assert (cached_edge_percent(Rules(decks=2)), worked_out) == (0.25, [2, 2])


def test_a_machine_that_cannot_keep_them_still_has_edges(worked_out, tmp_path):
    (tmp_path / "cardhall").write_text("in the way")
    assert cached_edge_percent(Rules(decks=2)) == 0.25


def test_an_upgrade_to_any_part_of_blackjack_has_it_worked_out_again(worked_out, monkeypatch, tmp_path):
    (source := tmp_path / "blackjack" / "odds" / "chart.py").parent.mkdir(parents=True)
    source.touch()
    monkeypatch.setattr(blackjack, "__file__", str(tmp_path / "blackjack" / "__init__.py"))
    for changed_s in 1, 1, 2:
        os.utime(source, (changed_s, changed_s))
        cached_edge_percent(Rules(decks=2))
    assert worked_out == [2, 2]
