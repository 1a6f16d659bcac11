"""Blackjack to its podium over real sockets, with the places worked out afresh from the exported records."""

import csv
import io
import json
from contextlib import ExitStack

import pytest

from cardhall_client.bots.players import BlackjackEntrant
from cardhall_client.link.connect import connect_locally
from cardhall_shared.protocol import views
from tests.support.processes import cardhall, cardhall_json, wait_for

SETTINGS = "tournaments = { break_seconds = 0.3, podium_seconds = 600 }"


@pytest.fixture
def hall_toml():
    return SETTINGS


def admin(dealer, *words):
    return cardhall_json("admin", "--data", dealer.data, "tournament", *words)["tournament"]


def play_until(bots, condition):
    def step():
        for link, bot in bots.items():
            link.poll()
            is_playing = link.online and not link.busy and not has_finished(link.update.view)
            if is_playing and (action := bot.next_action(link.update)):
                link.send(action)
        return all(link.update for link in bots) and condition([link.update.view for link in bots])

    wait_for(step, "the tournament", seconds=200, pause_s=0.001)


def has_finished(view):
    return isinstance(view, views.TournamentView) and view.phase == "finished"


def is_in_mid_final(view):
    return isinstance(view, views.TableView) and view.tournament.final and view.phase == "playing"


def last_stacks(records):
    """Shares no code with the dealer. Nobody can go broke on these terms, so stage and stack decide."""
    latest = {}
    for record in records:
        about = record["tournament"]
        for player, stack, net in zip(
            record["players"], about["stacks_tenths"], record["result"]["net"], strict=True
        ):
            latest[player["name"]] = about["stage"], stack / 10 + net
    return latest


def test_two_tables_and_a_final_reach_the_podium_across_a_killed_dealer(dealer):
    terms = "--format", "blackjack", "--rounds", 4, "--stack", 100_000, "--max-bet", 200
    number = admin(dealer, "create", *terms, "--starts-in", 600)
    with ExitStack() as links:
        bots = {
            links.enter_context(connect_locally(dealer.data, "kiosk")): BlackjackEntrant(False)
            for _ in range(10)
        }
        play_until(bots, lambda shown: all(getattr(view, "entrants", 0) == 10 for view in shown))
        admin(dealer, "start", number)
        play_until(bots, lambda shown: any(map(is_in_mid_final, shown)))
        dealer.kill()
        dealer.start()
        play_until(bots, lambda shown: all(map(has_finished, shown)))
        on_screen = {link.update.you.name: link.update.own.standing.place for link in bots}
        assert {link.update.you.chips for link in bots} == {10_000}
    exported = cardhall("export", "--data", dealer.data).stdout
    latest = last_stacks(map(json.loads, exported.splitlines()))
    assert sorted(stage for stage, _ in latest.values()) == [1] * 6 + [2] * 4
    assert on_screen == {
        name: 1 + sum(other > own for other in latest.values()) for name, own in latest.items()
    }
    kept = csv.DictReader(io.StringIO(cardhall("export", "--data", dealer.data, "--csv").stdout))
    assert {row["player"]: float(row["stack"]) for row in kept} == {
        name: own[1] for name, own in latest.items()
    }
    assert cardhall("replay", "-", input=exported).returncode == 0
    assert cardhall_json("audit", "--data", dealer.data)["ok"]
