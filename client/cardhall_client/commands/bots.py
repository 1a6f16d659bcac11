"""`cardhall bots`."""

import math
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random

import click
import zmq

from cardhall_client.bots.crowd import Crowd, Report
from cardhall_client.bots.players import BlackjackBot, BlackjackEntrant, BotPlayer, EventBot, SolitaireBot
from cardhall_client.link.connect import dealer_not_answering, enrolled_keys, hall_folder
from cardhall_client.link.connection import Connection
from cardhall_client.link.identity import Slot
from cardhall_client.link.routes import LocalRoute
from cardhall_shared import limits
from cardhall_shared.commands.options import data_option, json_option, print_json
from cardhall_shared.counting import counted
from cardhall_shared.errors import UserError
from cardhall_shared.machine import allow_many_sockets

_PATIENCE_MS = 8000
_PATIENCE_PER_BOT_MS = 30


@click.command()
@data_option
@click.option("--blackjack", type=click.IntRange(0, limits.SIGN_INS), default=0, help="Bots at the tables.")
@click.option("--solitaire", type=click.IntRange(0, limits.ENTRANTS), default=0, help="Bots that race.")
@click.option(
    "--blackjack-tournament",
    "entrants",
    type=click.IntRange(0, limits.ENTRANTS),
    default=0,
    help="Bots that enter blackjack tournaments.",
)
@click.option(
    "--events",
    type=click.IntRange(0, limits.ENTRANTS),
    default=0,
    help="Bots that enter the hall's own events.",
)
@click.option(
    "--seconds", type=click.FloatRange(0, 10**7), default=60, show_default=True, help="For how long."
)
@click.option(
    "--think-ms", type=click.IntRange(0), default=250, show_default=True, help="Pause before a move."
)
@json_option
def bots(
    data: Path,
    blackjack: int,
    solitaire: int,
    entrants: int,
    events: int,
    seconds: float,
    think_ms: int,
    as_json: bool,
) -> None:
    """Play over real sockets, for rehearsal and load."""
    if math.isnan(seconds):
        raise UserError("--seconds takes a number.")
    if not 0 < blackjack + solitaire + entrants + events <= limits.SIGN_INS:
        raise UserError(f"Ask for 1 to {limits.SIGN_INS} bots, as in --blackjack 7 --solitaire 4.")
    players: dict[str, BotPlayer] = {f"b{n + 1}": BlackjackBot(n) for n in range(blackjack)}
    players |= {f"s{n + 1}": SolitaireBot(is_host=n == 0, whim=Random()) for n in range(solitaire)}
    players |= {f"t{n + 1}": BlackjackEntrant(is_host=n == 0) for n in range(entrants)}
    players |= {f"e{n + 1}": EventBot(Random()) for n in range(events)}
    report = _run(data, players, round(seconds * 1000), think_ms)
    p50, p99 = report.latency_ms(50), report.latency_ms(99)
    errors = report.errors.total()
    if as_json:
        counts = {"moves": report.moves, "rounds": report.rounds, "errors": errors}
        print_json({**counts, "latency_ms": {"p50": p50, "p99": p99}, "error_reasons": report.errors})
        return
    rounds = counted(report.rounds, "round or deal", "rounds and deals")
    click.echo(f"{counted(report.moves, 'move')} in {rounds}, with {counted(errors, 'error')}.")
    if report.moves:
        click.echo(f"Half were acknowledged within {p50} ms, and 99% within {p99} ms.")
    for reason, times in report.errors.most_common():
        click.echo(f"{times:>6} × {reason}")


def _run(data: Path, players: dict[str, BotPlayer], for_ms: int, think_ms: int) -> Report:
    folder = hall_folder(data)
    allow_many_sockets()
    # A replaced socket takes a moment to go, so each bot may briefly need two.
    zmq.Context.instance().set(zmq.MAX_SOCKETS, 2 * len(players) + 64)
    patience_ms = _PATIENCE_MS + _PATIENCE_PER_BOT_MS * len(players)
    with ExitStack() as cleanup:
        slot = Slot(folder, "bots")
        cleanup.callback(slot.release)
        keys = [enrolled_keys(folder, slot, "kiosk", name) for name in players]
        connections = [cleanup.enter_context(Connection(LocalRoute(folder), each)) for each in keys]
        crowd = Crowd(list(zip(players.values(), connections, strict=True)), think_ms)
        if not crowd.gather(patience_ms):
            raise dealer_not_answering(data)
        with suppress(KeyboardInterrupt):
            crowd.play(for_ms)
        crowd.leave(patience_ms)
    return crowd.report
