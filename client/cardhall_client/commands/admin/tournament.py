"""`cardhall admin tournament`."""

from datetime import datetime
from typing import Any, Literal, get_args

import click
import msgspec

from cardhall_client.commands.admin.arguments import NUMBER, warn_of_fonts, words_argument
from cardhall_client.commands.admin.asking import Flags, look, questioning, subcommand, typed_name
from cardhall_client.commands.admin.starts import seconds_to_start
from cardhall_client.text.formats import FORMATS
from cardhall_client.text.turns import lengths_text
from cardhall_shared.errors import UserError
from cardhall_shared.protocol.actions import (
    Action,
    ControlTournament,
    CreateTournament,
    Disqualify,
    Reinstate,
    Terms,
)
from cardhall_shared.screen_text import as_if_typed
from cardhall_shared.solitaire.rules import Grade, Preset
from cardhall_shared.tournament.standings import Format
from cardhall_shared.typed_input import BadValue, convert

_DAY_S = 86_400
_COUNTDOWN_S = 300
_DEFAULT = Terms()

_number = click.argument("number", type=NUMBER)


@click.group()
def tournament() -> None:
    """Run tournaments. `admin status` and `admin results` show their numbers."""


def _order(flags: Flags, action: Action, number: int | None = None) -> None:
    with questioning(flags.data) as answer_to:
        number = answer_to(action).tournament or number
    flags.tell(f"Done, for tournament {number}.", tournament=number)


def _one_of(choices: object) -> click.Choice[str]:
    return click.Choice(get_args(choices), case_sensitive=False)


@subcommand("create", tournament)
@click.option("--name", default="", help="As the screens will show it.")
@click.option("--format", type=_one_of(Format), default=_DEFAULT.format, show_default=True)
@click.option("--preset", type=_one_of(Preset), default=_DEFAULT.preset, show_default=True)
@click.option("--deals", type=int, default=_DEFAULT.deals, show_default=True)
@click.option("--deal-seconds", type=int, default=_DEFAULT.deal_seconds, show_default=True)
@click.option("--grade", type=_one_of(Grade), help="[default: any; in an open event, medium]")
@click.option(
    "--hours", type=float, default=_DEFAULT.hours, show_default=True, help="An open event's window."
)
@click.option("--same-deal", is_flag=True, help="Give everyone in an open event the same deals.")
@click.option(
    "--rounds", type=int, default=_DEFAULT.rounds, show_default=True, help="Of blackjack, at each table."
)
@click.option("--stack", type=int, default=_DEFAULT.stack, show_default=True, help="Of tournament chips.")
@click.option("--min-bet", type=int, default=_DEFAULT.min_bet, show_default=True)
@click.option("--max-bet", type=int, default=_DEFAULT.max_bet, show_default=True)
@click.option("--kiosks-only", is_flag=True, help="Let phones watch, but not enter.")
@click.option("--turns", is_flag=True, help="Take turns, for more people than screens.")
@click.option(
    "--heat-size", type=int, help="The most in a heat or final. [default: all that the screens allow]"
)
@click.option("--starts-in", "length", metavar="WHEN", help="Seconds, or such as 10m. [default: 300]")
@click.option("--starts-at", "time", metavar="TIME", help="A time of day, such as 21:00 or 9pm.")
def create(flags: Flags, length: str | None, time: str | None, **terms: Any) -> None:
    """Open a tournament in the hall's own name."""
    starts_in = seconds_to_start(length, time, datetime.now())
    if starts_in and FORMATS[terms["format"]].self_paced:
        raise UserError(
            "An open event begins at once: leave out --starts-in or --starts-at, or put it on the programme."
        )
    terms["name"] = as_if_typed(terms["name"])
    try:
        order = CreateTournament(convert(terms, Terms), _COUNTDOWN_S if starts_in is None else starts_in)
    except BadValue as cause:
        raise UserError(f"That tournament cannot be made: {cause}.") from None
    (_open_by_turns if order.terms.turns else _order)(flags, order)
    warn_of_fonts(order.terms.name)


def _open_by_turns(flags: Flags, order: Action) -> None:
    """Says how long it will take."""
    with questioning(flags.data) as answer_to:
        number = answer_to(order).tournament
    queues = [each for each in look(flags.data).queues if each.tournament == number]
    said = " ".join([f"Done, for tournament {number}.", *map(lengths_text, queues)])
    flags.tell(said, tournament=number, queues=msgspec.to_builtins(queues))


def _control(command: Literal["start", "pause", "resume", "cancel", "end"], about: str) -> None:
    def control(flags: Flags, number: int) -> None:
        _order(flags, ControlTournament(number, command), number)

    subcommand(command, tournament)(_number(control)).help = about


_control("start", "Cut the countdown or the break short.")
_control("pause", "Stop the clocks and hide the boards.")
_control("resume", "Go on after a pause.")
_control("end", "Close an open event now, with a result. Deals in play get their time.")
_control("cancel", "End it with no result.")


@subcommand("extend", tournament)
@_number
@click.argument("seconds", type=click.IntRange(1, _DAY_S))
def extend(flags: Flags, number: int, seconds: int) -> None:
    """Add SECONDS to the countdown, deal, turn, break or window that is running."""
    _order(flags, ControlTournament(number, "extend", seconds), number)


@subcommand("disqualify", tournament)
@_number
@words_argument("name")
@click.option("--undo", is_flag=True, help="Give back a place that was taken after the result.")
def disqualify(flags: Flags, number: int, name: str, undo: bool) -> None:
    """Take the player of this NAME out of play for good, or out of a result."""
    _order(flags, (Reinstate if undo else Disqualify)(number, typed_name(name)), number)
