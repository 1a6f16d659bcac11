"""A tournament's standings as lists of worded rows, so that a browser draws every format alike."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cardhall_client.text import seating
from cardhall_client.text.formats import blackjack, format_of
from cardhall_client.text.podium import steps
from cardhall_client.text.tournament_table import table_text
from cardhall_client.text.tournaments import entrants_text, going_on_text, has_board, is_final
from cardhall_client.text.words import _
from cardhall_client.web.words.registry import Words, words_for
from cardhall_shared.protocol.views import RacerState, StandingView, TournamentView


class Row(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    state: RacerState
    bot: bool = False
    phone: bool = False
    place: int | None = None
    figures: tuple[str, ...] = ()
    note: str = ""
    home: int | None = None  # for a bar
    can_follow: bool = False
    cup: bool = False
    emblem: str = ""


class Listing(Struct, frozen=True, omit_defaults=True):
    rows: tuple[Row, ...]
    total: int  # with those who are too low to be listed
    heading: str = ""
    note: str = ""
    columns: tuple[str, ...] = ()
    going_on: int | None = None  # a line is drawn under so many
    going_on_text: str = ""


@words_for(TournamentView)
def _standings(view: TournamentView) -> Words:
    podium = _podium(view)
    return {"podium": podium, "listings": _listings(view, after=len(podium))}


def row_of(view: TournamentView, standing: StandingView) -> Row:
    format_, row = format_of(view), _bare_row(standing)
    match view.phase:
        case "waiting":
            return replace(row, place=None)
        case "racing" if view.blackjack:
            by_table = seating.is_all_listed(view)
            note = format_.live_note(standing) if by_table else blackjack.whereabouts(view, standing)
            figures = (format_.live_figure(standing),)
            return replace(row, figures=figures, note=note, can_follow=standing.round is not None)
        case "racing":
            row = replace(row, figures=(format_.live_figure(standing),), note=format_.live_note(standing))
            return replace(row, home=standing.home, can_follow=has_board(standing) and not view.paused)
        case "break" if view.blackjack:
            return replace(row, figures=(format_.live_figure(standing),), note=blackjack.origin(standing))
        case _:
            figures_ = tuple(column.figure(standing) for column in format_.columns())
            note = _("Did not play") if standing.absent else format_.closing_note(standing)
            return replace(row, figures=figures_, note=note)


def is_listed(view: TournamentView, standing: StandingView) -> bool:
    """Whether it belongs in the lists, were they long enough. Blackjack lists only those still in."""
    if view.phase == "finished":
        return standing.player.id not in {row.id for row in _podium(view)}
    if view.blackjack and view.phase == "racing":
        return standing.table is not None
    return standing.state == "waiting" if view.blackjack and view.phase == "break" else True


def _podium(view: TournamentView) -> list[Row]:
    rows = []
    for _place, tied in steps(view) if view.phase == "finished" else ():
        for standing in tied:
            result, note = format_of(view).podium_lines(standing)
            rows.append(replace(_bare_row(standing), figures=(result,), note=note, cup=standing.cup))
    return rows


def _listings(view: TournamentView, after: int) -> list[Listing]:
    """Without the first `after`, who are on the podium."""
    everyone = _listing(view, view.standings[after:], view.entrants - after)
    columns = tuple(column.heading for column in format_of(view).columns())
    match view.phase:
        case "waiting":
            return [replace(everyone, heading=entrants_text(view.entrants))]
        case "racing" if view.blackjack and seating.is_all_listed(view):
            return [_table(view, number, table) for number, table in seating.tables(view).items()]
        case "racing" if view.blackjack:
            return [replace(everyone, total=seating.size(view))]
        case "racing":
            return [_with_line(everyone, None if is_final(view) else view.going_on)]
        case "break" if view.blackjack:
            return [_listing(view, seating.through(view), seating.count_through(view))]
        case "break":
            return [_with_line(replace(everyone, columns=columns), view.going_on)]
        case "finished" if everyone.total:
            return [replace(everyone, columns=columns)]
        case _:
            return []


def _table(view: TournamentView, number: int, table: Sequence[StandingView]) -> Listing:
    listing = _with_line(_listing(view, table, len(table)), None if is_final(view) else view.going_on)
    return replace(listing, heading=table_text(number), note=blackjack.table_progress(view, table[0]))


def _listing(view: TournamentView, standings: Sequence[StandingView], total: int) -> Listing:
    return Listing(tuple(row_of(view, standing) for standing in standings), total)


def _with_line(listing: Listing, going_on: int | None) -> Listing:
    return replace(listing, going_on=going_on, going_on_text=going_on_text(going_on)) if going_on else listing


def _bare_row(standing: StandingView) -> Row:
    player = standing.player
    return Row(
        player.id,
        player.name,
        standing.state,
        player.bot,
        standing.on_phone,
        standing.place,
        emblem=player.emblem,
    )
