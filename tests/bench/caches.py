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


def with_many_accounts():
    hall = Hall(house_bots=0)
    state, boards = hall.dealer.hall.state, hall.dealer.hall.state.leaderboards
    contest, _ = next(iter(boards._boards))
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
    for name, hall, work, without in in_a_race(), with_many_accounts():
        spent = {nullcontext: [], without: []}
        for _ in range(rounds):
            for setting, samples in spent.items():
                with setting():
                    samples.append(cpu_in_turns(hall, work, times=10))
        kept, emptied = map(statistics.median, spent.values())
        click.echo(f"{name}: {emptied / kept:.2f} times the CPU without it")


if __name__ == "__main__":
    main()
