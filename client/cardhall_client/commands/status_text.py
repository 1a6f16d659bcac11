"""The hall as text. Every cell is `Text`, so that no name is ever read as markup."""

import math
from collections.abc import Iterable, Iterator

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from cardhall_client.text import turns
from cardhall_shared.chips import format_chips
from cardhall_shared.protocol import views
from cardhall_shared.protocol.views.turns import QueueView


def status_text(status: views.StatusView, message: str = "") -> Group:
    players = [
        (_name(each.player), "guest" if each.guest else "account", format_chips(each.chips), each.kiosk)
        for each in status.players
    ]
    tables = [row for table in status.tables for row in _table_rows(table)]
    return Group(
        *[Text(f"Problem: {problem}", style="bold red") for problem in status.hall.problems],
        Text(" ".join(_state(status, message)) + "\n"),
        grid("Tables", ("Number", "Table", "Player", "Chips", "Cards", "Result"), tables),
        grid(
            "Tournaments",
            ("Number", "Event", "Now", "Entrants", "Leaders"),
            map(_race_row, status.tournaments),
        ),
        *map(queue_text, status.queues),
        grid("Players", ("Name", "Kind", "Chips", "Kiosk"), players),
        kiosks_text(status),
    )


def queue_text(queue: QueueView) -> Group:
    called = [("", turns.call_text(each), turns.call_note(each)) for each in queue.calls]
    waiting = [
        (str(place), _name(each.player), turns.wait_text(each.wait_ms))
        for place, each in enumerate(queue.waiting, start=1)
    ]
    notes = [
        f"Tournament {queue.tournament}, {turns.queue_heading(queue)}:",
        f"about {turns.length_text(queue.left_ms)} to go." if queue.started else turns.lengths_text(queue),
        "It is waiting for another screen." if queue.needs_screens else "",
        "" if queue.can_join else "It takes no more names.",
    ]
    return Group(
        Text(" ".join(filter(None, notes))), grid("Names", ("Place", "Name", "Wait"), called + waiting)
    )


def kiosks_text(status: views.StatusView) -> Table | Text:
    rows = [
        (
            kiosk.name,
            f"{kiosk.role} (browser)" if kiosk.in_browser else kiosk.role,
            _trust(kiosk.paired),
            _link(kiosk.online),
            kiosk.player or "",
            kiosk.at,
            kiosk.release or "",
        )
        for kiosk in status.kiosks
    ]
    return grid("Kiosks", ("Name", "Role", "Trust", "Link", "Player", "At", "Release"), rows)


def phones_text(status: views.StatusView) -> Table | Text:
    rows = [
        (each.name, each.address, _link(each.online), each.player or "", each.at) for each in status.phones
    ]
    return grid("Phones", ("Name", "Address", "Link", "Player", "At"), rows)


def gateways_text(status: views.StatusView) -> Table | Text:
    rows = [(each.name, _trust(each.paired), _link(each.online), each.url) for each in status.gateways]
    return grid("Gateways", ("Name", "Trust", "Link", "Address"), rows)


def joining_text(status: views.StatusView) -> str:
    if not status.phones_on:
        return "Phones are off."
    if not any(gateway.online for gateway in status.gateways):
        return "Phones are on, but no gateway is running: start one with `cardhall web`."
    online = sum(phone.online for phone in status.phones)
    return f"Phones are on, with {online} online. The join code is {status.join_code}."


def _link(online: bool) -> str:
    return "online" if online else "away"


def _trust(paired: bool) -> str:
    return "paired" if paired else "this machine"


def _state(status: views.StatusView, message: str) -> Iterator[str]:
    hall = status.hall
    yield "The hall is closed." if hall.closed else "The hall is open."
    if hall.muted:
        yield "All kiosks are muted."
    if hall.reactions_off:
        yield "Reactions are off."
    if message:
        yield f"Every screen says: “{message}”"
    if hall.wall != "auto":
        yield f"The wall shows {'the notices' if hall.wall == 'notices' else f'number {hall.wall}'}."
    if hall.closed_tables:
        yield f"Closed tables: {', '.join(hall.closed_tables)}."
    if hall.pairing_open_seconds:
        yield f"Any new kiosk may pair for {math.ceil(hall.pairing_open_seconds / 60)} more min."
    if status.gateways or not status.phones_on:
        yield joining_text(status)
    if not hall.has_staff_pin:
        yield "No staff PIN is set."


def grid(title: str, headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Table | Text:
    table = Table(*headings, title=title, title_justify="left", title_style="bold", box=box.SIMPLE_HEAD)
    for column in table.columns:
        column.overflow = "fold"
    for row in rows:
        table.add_row(*map(Text, row))
    return table if table.row_count else Text(f"No {title.lower()}.")


def _table_rows(table: views.TableView) -> list[tuple[str, ...]]:
    dealer = ""
    if table.dealer:
        dealer = " ".join(table.dealer.cards) + (
            " ??" if table.dealer.hole_hidden else f" ({table.dealer.total})"
        )
    now = f"round {table.round}, {table.phase}"
    rows: list[tuple[str, ...]] = [(str(table.id), table.name, "Dealer", "", dealer, now)]
    spots = {(spot.place, spot.player.id): spot for spot in table.spots}
    for seat in table.seats:
        spot = spots.get((seat.place, seat.player.id))
        cards = " | ".join(f"{' '.join(hand.cards)} ({hand.total})" for hand in spot.hands) if spot else ""
        result = format_chips(spot.net, signed=True) if spot and spot.net is not None else ""
        rows.append(("", "", _name(seat.player), format_chips(seat.chips), cards, result))
    return rows


def _race_row(race: views.TournamentView) -> tuple[str, ...]:
    step, game = ("stage", race.format) if race.blackjack else ("deal", f"{race.format}, {race.preset}")
    now = f"{step} {race.deal} of {race.deals}" if race.phase == "racing" and race.deal else race.phase
    now = "taking turns" if race.turns and race.phase == "racing" and race.deal < race.deals else now
    now += " (paused)" if race.paused else ""
    leaders = ", ".join(
        f"{_name(each.player)} {each.score.home if each.stack is None else format_chips(each.stack)}"
        for each in race.standings[:3]
    )
    return str(race.id), f"{race.name} ({game})".strip(), now, str(race.entrants), leaders


def _name(player: views.PlayerView) -> str:
    return f"{player.name} (bot)" if player.bot else player.name
