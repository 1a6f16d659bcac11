"""The hall as text. Every cell is `Text`, so that no name is ever read as markup."""

from collections.abc import Iterable

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from cardhall_shared.chips import format_chips
from cardhall_shared.protocol import views


def status_text(status: views.StatusView) -> Group:
    kiosks = [(k.name, k.role, "online" if k.online else "away", k.player or "", k.at) for k in status.kiosks]
    players = [
        (_name(each.player), "guest" if each.guest else "account", format_chips(each.chips), each.kiosk)
        for each in status.players
    ]
    tables = [row for table in status.tables for row in _table_rows(table)]
    return Group(
        _grid("Tables", ("Table", "Player", "Chips", "Cards", "Result"), tables),
        _grid(
            "Tournaments",
            ("Number", "Event", "Now", "Entrants", "Leaders"),
            map(_race_row, status.tournaments),
        ),
        _grid("Players", ("Name", "Kind", "Chips", "Kiosk"), players),
        _grid("Kiosks", ("Name", "Role", "Link", "Player", "At"), kiosks),
    )


def _grid(title: str, headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Table | Text:
    grid = Table(*headings, title=title, title_justify="left", title_style="bold", box=box.SIMPLE_HEAD)
    for row in rows:
        grid.add_row(*map(Text, row))
    return grid if grid.row_count else Text(f"No {title.lower()}.")


def _table_rows(table: views.TableView) -> list[tuple[str, ...]]:
    dealer = ""
    if table.dealer:
        dealer = " ".join(table.dealer.cards) + (
            " ??" if table.dealer.hole_hidden else f" ({table.dealer.total})"
        )
    rows: list[tuple[str, ...]] = [(table.name, "Dealer", "", dealer, f"round {table.round}, {table.phase}")]
    spots = {spot.player.id: spot for spot in table.spots}
    for seat in table.seats:
        spot = spots.get(seat.player.id)
        cards = " | ".join(f"{' '.join(hand.cards)} ({hand.total})" for hand in spot.hands) if spot else ""
        result = format_chips(spot.net, signed=True) if spot and spot.net is not None else ""
        rows.append(("", _name(seat.player), format_chips(seat.chips), cards, result))
    return rows


def _race_row(race: views.TournamentView) -> tuple[str, ...]:
    now = f"deal {race.deal} of {race.deals}" if race.phase == "racing" and race.deal else race.phase
    now += " (paused)" if race.paused else ""
    leaders = ", ".join(f"{_name(each.player)} {each.score.home}" for each in race.standings[:3])
    return (
        str(race.id),
        f"{race.name} ({race.format}, {race.preset})".strip(),
        now,
        str(race.entrants),
        leaders,
    )


def _name(player: views.PlayerView) -> str:
    return f"{player.name} (bot)" if player.bot else player.name
