"""Each format to its podium over real sockets, with standings worked out afresh from the exported records."""

import csv
import hashlib
import io
import json
from collections import defaultdict
from contextlib import ExitStack, closing
from random import Random

import pytest

from cardhall_client.bots.players import SolitaireBot
from cardhall_client.link.connect import connect_locally
from cardhall_server.store.database import open_for_reading
from cardhall_server.store.store import Store
from cardhall_shared.protocol import actions, views
from tests.support.clients import Client
from tests.support.processes import CARDHALL, cardhall, cardhall_json, wait_for

SETTINGS = "grace_seconds = 5\ntournaments = { break_seconds = 0.5, podium_seconds = 600 }"


@pytest.fixture
def hall_toml():
    return SETTINGS


def admin(dealer, *words):
    return cardhall_json("admin", "--data", dealer.data, "tournament", *words)["tournament"]


class Field(ExitStack):
    """Bots that enter one tournament. Each gives up after so many moves, so that their scores differ."""

    def __init__(self, dealer, number, entrants, accounts=False):
        super().__init__()
        self.number, self.accounts = number, accounts
        links = [self.enter_context(connect_locally(dealer.data, "kiosk")) for _ in range(entrants)]
        self.bots = {link: (n, SolitaireBot(False, Random(n))) for n, link in enumerate(links)}

    def play_until(self, condition):
        def step():
            for link, (n, bot) in self.bots.items():
                link.poll()
                if link.online and not link.busy and (action := self._next_action(link.update, n, bot)):
                    link.send(action)
            return condition([link.update for link in self.bots])

        wait_for(step, "the tournament", seconds=200, pause_s=0.001)

    def _next_action(self, update, n, bot):
        if update.you is None:
            return (
                actions.CreateAccount(f"Player {n}", "1234")
                if self.accounts
                else actions.PlayAsGuest(bot=True)
            )
        if not isinstance(update.view, views.TournamentView):
            return actions.JoinTournament(self.number)
        if update.own.can_start:
            return actions.StartNow(self.number)
        if update.own.standing.state != "playing":
            return None
        is_bored = update.own.game.step >= 20 + n * 7 % 50
        return actions.GiveUp(update.own.game.id) if is_bored else bot.next_action(update)


def all_are(phase):
    return lambda updates: all(getattr(each and each.view, "phase", None) == phase for each in updates)


def standings_from_records(dealer, format_):
    """Shares no code with the dealer: it follows the manual."""
    records = [json.loads(line) for line in cardhall("export", "--data", dealer.data).stdout.splitlines()]
    deals, tickets = defaultdict(list), {}
    for record in records:
        (player,), home = record["players"], record["result"]["home"]
        homings = [
            at for move, at in zip(record["moves"], record["times_ms"], strict=True) if move.endswith("f")
        ]
        deals[player["name"]].append(
            (-(home == 52), -home, homings[-1] if home else record["tournament"]["deal_ms"])
        )
        drawn = b"cardhall-draw" + bytes.fromhex(record["proof"]["seed"]) + b"%d" % player["id"]
        tickets[player["name"]] = hashlib.sha256(drawn).hexdigest()

    def total(scores):
        return tuple(map(sum, zip((0, 0, 0), *scores, strict=True)))

    keys = {name: total(scores) for name, scores in deals.items()}
    if format_ == "knockout":
        keys = {name: (-len(each), each[-1], total(each[:-1]), tickets[name]) for name, each in deals.items()}
    return {name: 1 + sum(other < key for other in keys.values()) for name, key in keys.items()}, records


def check_podium(dealer, field, format_):
    expected, records = standings_from_records(dealer, format_)
    kept = csv.DictReader(io.StringIO(cardhall("export", "--data", dealer.data, "--csv").stdout))
    assert {row["player"]: int(row["place"]) for row in kept} == expected
    assert {link.update.you.name: link.update.own.standing.place for link in field.bots} == expected
    assert len({link.update.view for link in field.bots}) == 1
    assert len(set(expected.values())) > 1
    assert cardhall_json("audit", "--data", dealer.data)["ok"]
    return records


@pytest.mark.parametrize("dealer_command", [pytest.param(CARDHALL, id="real_prover")])
@pytest.mark.parametrize("entrants", [60, pytest.param(200, marks=pytest.mark.soak)])
def test_a_large_race_reaches_its_podium_on_a_deal_that_can_be_won(dealer, entrants):
    number = admin(dealer, "create", "--deals", 1, "--preset", "easy", "--starts-in", 600)
    with Field(dealer, number, entrants) as field:
        field.play_until(all_are("waiting"))
        admin(dealer, "start", number)
        field.play_until(all_are("finished"))
        records = check_podium(dealer, field, "race")
    assert len(records) == entrants
    solved = cardhall("solve", "-", "--seconds", 60, "--json", input=json.dumps(records[0]))
    assert json.loads(solved.stdout)["winnable"] is True


def test_a_knockout_reaches_its_podium_across_a_killed_dealer(dealer):
    number = admin(dealer, "create", "--format", "knockout", "--preset", "easy", "--starts-in", 600)
    with Field(dealer, number, 7) as field:
        field.play_until(all_are("waiting"))
        admin(dealer, "start", number)
        field.play_until(lambda updates: updates[0].view.deal == 2)
        dealer.kill()
        dealer.start()
        field.play_until(all_are("finished"))
        records = check_podium(dealer, field, "knockout")
    assert [record["tournament"]["deal"] for record in records] == [1] * 7 + [2] * 4 + [3] * 2


def test_an_open_event_reaches_its_podium_on_deals_of_their_own(dealer):
    terms = ("--format", "open", "--deals", 1, "--preset", "easy", "--grade", "easy", "--hours", 0.003)
    number = admin(dealer, "create", *terms)
    # Paused until everyone has an account, so that a slow machine cannot use the window up.
    admin(dealer, "pause", number)
    with Field(dealer, number, 4, accounts=True) as field:
        field.play_until(all_are("racing"))
        wait_for(lambda: stocked(dealer, "easy", "easy") >= 4, "enough deals", seconds=200)
        admin(dealer, "resume", number)
        field.play_until(all_are("finished"))
        records = check_podium(dealer, field, "open")
    assert len({record["proof"]["commitment"] for record in records}) == 4


def stocked(dealer, preset, grade):
    with closing(open_for_reading(dealer.data / "hall.sqlite3")) as db:
        return sum((deal.preset, deal.grade) == (preset, grade) for deal in Store(db).load().deal_pool)


def test_an_operators_mistakes_get_one_sentence_and_their_commands_take_effect(dealer):
    def mistake(*words):
        done = cardhall("admin", "--data", dealer.data, "tournament", *words)
        assert (done.returncode, done.stderr.count("\n")) == (2, 1)
        return done.stderr

    assert "deals: 99 is not a whole number from 1 to 10" in mistake("create", "--deals", 99)
    assert "No tournament with that number" in mistake("pause", 999)
    number = admin(dealer, "create", "--name", "Cup")
    with Client(dealer.data) as ann:
        name = ann.do(actions.PlayAsGuest()).you.name
        ann.do(actions.JoinTournament(number))
        admin(dealer, "extend", number, 60)
        ann.until(lambda update: update.clock.total_ms == 360_000)
        admin(dealer, "disqualify", number, *name.split())
        ann.until(lambda update: update.own is None)
        admin(dealer, "cancel", number)
        ann.until(lambda update: isinstance(update.view, views.LobbyView))
