"""`cardhall admin results` and `league`."""

import click
import msgspec
from rich.console import Group
from rich.text import Text

from cardhall_client.commands.admin.arguments import NUMBER, before_option, words_argument
from cardhall_client.commands.admin.asking import Flags, questioning, subcommand
from cardhall_client.commands.status_text import grid
from cardhall_client.text import leagues, results as words
from cardhall_shared.chips import as_json_number
from cardhall_shared.errors import UserError
from cardhall_shared.protocol import reports
from cardhall_shared.protocol.leagues import League
from cardhall_shared.protocol.results import Event, ListResults, ReadLeague, ReadResult


@subcommand("results")
@click.argument("number", type=NUMBER, required=False)
@before_option
def results(flags: Flags, number: int | None, before: int | None) -> None:
    """List finished tournaments, newest first, or show the one with this NUMBER."""
    with questioning(flags.data) as answer_to:
        found = answer_to(ListResults(before) if number is None else ReadResult(number)).report
    if isinstance(found, reports.EventReport):
        flags.tell(_event_text(found), event=_event_json(found.event))
        return
    assert isinstance(found, reports.PastResults)
    rows = [
        (str(each.id), each.day, words.name_of(each), str(each.entrants), words.winners(each))
        for each in found.events
    ]
    table = grid("Results", ("Number", "Day", "Event", "Entrants", "Won by"), rows)
    older = [Text(f"For older ones, add --before {found.more}.")] if found.more else []
    flags.tell(Group(table, *older), events=list(map(_event_json, found.events)), more=found.more)


def _event_json(event: Event) -> object:
    rows = [
        msgspec.to_builtins(row) | {"stack": row.stack and as_json_number(row.stack)} for row in event.rows
    ]
    return msgspec.to_builtins(event) | {"rows": rows}


def _event_text(report: reports.EventReport) -> Group:
    event = report.event
    columns = words.columns(event, with_points=bool(report.leagues))
    rows = [
        (
            words.place_text(row),
            words.player_text(row),
            *[each.cell(row) for each in columns],
            words.note(row),
        )
        for row in event.rows
    ]
    return Group(
        grid(
            f"{words.name_of(event)}, {event.day}",
            ("Place", "Name", *[each.heading for each in columns], ""),
            rows,
        )
    )


@subcommand("league")
@words_argument("name", required=False)
def league(flags: Flags, name: str) -> None:
    """Show every league's leaders and champion, or the whole table of one by NAME or number."""
    with questioning(flags.data) as answer_to:
        listed = answer_to(ListResults()).report
        assert isinstance(listed, reports.PastResults)
        shown = listed.leagues
        if name := " ".join(name.casefold().split()):
            if not (named := [each for each in shown if name in (each.name.casefold(), str(each.id))]):
                raise UserError("No league has that name or number. `cardhall admin league` lists them.")
            whole = answer_to(ReadLeague(named[0].id)).report
            assert isinstance(whole, reports.LeagueReport)
            shown = (whole.league,)
    text = (
        Group(*map(_league_text, shown)) if shown else "There are no leagues. Add [[leagues]] to hall.toml."
    )
    flags.tell(text, leagues=msgspec.to_builtins(shown))


def _league_text(table: League) -> Group:
    rows = [
        (
            str(row.place),
            leagues.movement(table, row),
            row.name,
            str(row.played),
            str(row.wins),
            str(row.points),
        )
        for row in table.rows
    ]
    title = f"{table.name} (number {table.id}), {table.starts} to {table.ends}"
    state, headings = leagues.state(table), ("Place", "Moved", "Name", "Played", "Wins", "Points")
    return Group(Text(title, style="bold"), grid(state, headings, rows) if rows else Text(f"{state}."))


COMMANDS = [results, league]
