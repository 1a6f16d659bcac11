"""`cardhall admin tournament`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, get_args

import click

from cardhall_client.commands.admin.asking import Flags, data_again, questioning, typed_name
from cardhall_client.text.formats import FORMATS
from cardhall_shared import limits
from cardhall_shared.commands.options import json_option, print_json
from cardhall_shared.errors import UserError
from cardhall_shared.protocol.actions import Action, ControlTournament, CreateTournament, Disqualify, Terms
from cardhall_shared.solitaire.rules import Grade, Preset
from cardhall_shared.tournament.standings import Format
from cardhall_shared.typed_input import BadValue, convert

_DAY_S = 86_400
_COUNTDOWN_S = 300
_DEFAULT = Terms()

_number = click.argument("number", type=click.IntRange(0, limits.LARGEST_INTEGER))


@click.group()
def tournament() -> None:
    """Run tournaments. `admin status` shows their numbers."""


def _subcommand(name: str, about: str) -> Callable[[Callable[..., Action]], click.Command]:
    """Makes a command of a function that turns its own flags into an action."""

    def decorate(action_for: Callable[..., Action]) -> click.Command:
        @click.pass_obj
        def run(flags: Flags, /, data: Path | None, as_json: bool, **given: Any) -> None:
            action = action_for(**given)
            with questioning(data or flags.data) as ask:
                number = ask(action).tournament or given["number"]
            if as_json or flags.as_json:
                print_json({"tournament": number})
            else:
                click.echo(f"Done, for tournament {number}.")

        command = data_again(json_option(tournament.command(name, help=about)(action_for)))
        command.callback = run
        return command

    return decorate


def _one_of(choices: object) -> click.Choice[str]:
    return click.Choice(get_args(choices), case_sensitive=False)


@_subcommand("create", "Open a tournament in the hall's own name.")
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
@click.option("--starts-in", type=click.IntRange(0, _DAY_S), help="Seconds. [default: 300]")
def _create(starts_in: int | None, **terms: Any) -> Action:
    if starts_in and FORMATS[terms["format"]].self_paced:
        raise UserError("An open event begins at once: leave out --starts-in, or put it on the programme.")
    try:
        return CreateTournament(convert(terms, Terms), _COUNTDOWN_S if starts_in is None else starts_in)
    except BadValue as cause:
        raise UserError(f"That tournament cannot be made: {cause}.") from None


def _control(command: Literal["start", "pause", "resume", "cancel"], about: str) -> None:
    _subcommand(command, about)(_number(lambda number: ControlTournament(number, command)))


_control("start", "Cut the countdown or the break short.")
_control("pause", "Stop the clocks and hide the boards.")
_control("resume", "Go on after a pause.")
_control("cancel", "End it with no result.")


@_subcommand("extend", "Add SECONDS to the countdown, deal, turn, break or window that is running.")
@_number
@click.argument("seconds", type=click.IntRange(1, _DAY_S))
def _extend(number: int, seconds: int) -> Action:
    return ControlTournament(number, "extend", seconds)


@_subcommand("disqualify", "Take the player of this NAME out for good.")
@_number
@click.argument("name", nargs=-1, required=True)
def _disqualify(number: int, name: tuple[str, ...]) -> Action:
    return Disqualify(number, typed_name(" ".join(name)))
