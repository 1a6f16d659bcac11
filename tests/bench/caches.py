"""What each of the dealer's caches is worth: `./run bench caches`.

A hall with no sockets and a store in memory does one kind of turn, alternately with the cache and with it
emptied before every use. The figure is the ratio of the median CPU times inside the dealer's turns.
"""

import statistics
import time
from contextlib import nullcontext
from functools import partial
from unittest.mock import patch

import click

from cardhall_server.model.state import Player
from cardhall_shared.blackjack.rules import SEATS
from cardhall_shared.protocol import actions
from tests.support.hall import Hall

ACCOUNTS = 10_000
RACERS = 50


class Forgetful(dict):
    def __contains__(self, key):
        return False

    def get(self, key, default=None):
        return default


def in_a_race():
    hall = Hall(house_bots=0)
    host = hall.guest().do(actions.OpenTournament())
    for _ in range(RACERS - 1):
        hall.guest().do(actions.JoinTournament(host.view.id))
    hall.wait_until(lambda: host.view.phase == "racing")

    def ask():
        host.do(actions.SetPreferences(host.you.preferences))

    without = partial(patch.object, hall.dealer.hall._broadcast, "_room_views", Forgetful())
    return "A room's encoded view", hall, ask, without


def at_a_full_table(name, keeper, attribute):
    hall = Hall(house_bots=0, starting_chips=1_000_000)
    players = [hall.seated() for _ in range(SEATS)]

    def move():
        if asked := next((each for each in players if each.own.moves), None):
            asked.play("stand" if "stand" in asked.own.moves else "decline")
        else:
            waiting = {seat.place for seat in players[0].view.seats if not seat.bet}
            next(each for each in players if each.own.place in waiting).bet()

    table = hall.dealer.hall.rooms.tables[players[0].view.id]
    return name, hall, move, partial(patch.object, keeper(table), attribute, Forgetful())


def with_many_accounts():
    hall = Hall(house_bots=0)
    state, boards = hall.dealer.hall.state, hall.dealer.hall.state.leaderboards
    contest = next(iter(boards._boards)).contest
    for number in range(ACCOUNTS):
        state.players.add(player := Player(state.new_id(), f"Player {number}", "account"))
        boards.add(player.id, contest, number)

    def refresh_afresh(refresh=boards.refresh):
        for board in boards._boards.values():
            board.leaders = None
        return refresh()

    without = partial(patch.object, boards, "refresh", refresh_afresh)
    return "The leaders, in an idle second", hall, lambda: hall.wait(1), without


def cpu_in_turns(hall, work, times):
    real, spent = hall.dealer.turn, []

    def timed(now_ms, inbox):
        began = time.process_time()
        outcome = real(now_ms, inbox)
        spent.append(time.process_time() - began)
        return outcome

    with patch.object(hall.dealer, "turn", timed):
        for _ in range(times):
            work()
    return sum(spent)


@click.command()
@click.option("--rounds", default=41, show_default=True)
def main(rounds):
    spots = at_a_full_table("A table's views of spots", lambda table: table._views, "_spot_views")
    players = at_a_full_table("The views of players", lambda table: table.hall.players, "_views")
    for name, hall, work, without in in_a_race(), spots, players, with_many_accounts():
        spent = {nullcontext: [], without: []}
        for _ in range(rounds):
            for setting, samples in spent.items():
                with setting():
                    samples.append(cpu_in_turns(hall, work, times=10))
        kept, emptied = map(statistics.median, spent.values())
        click.echo(f"{name}: {emptied / kept:.2f} times the CPU without it")


if __name__ == "__main__":
    main()
