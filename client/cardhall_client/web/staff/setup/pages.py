"""What Set up only shows: its index, each list, the week and the poster."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from urllib.parse import urlsplit

import segno
from aiohttp import web

from cardhall_client.text.blackjack import limits as bet_limits
from cardhall_client.text.formats import FORMATS
from cardhall_client.text.opening_hours import day_name
from cardhall_client.text.words import _
from cardhall_client.web.dates import day_writer
from cardhall_client.web.health import GUESTS_URL
from cardhall_client.web.staff.setup.edges import edge_of
from cardhall_client.web.staff.setup.fields import Values, texts_of
from cardhall_client.web.staff.setup.reading import HOME, read_settings
from cardhall_client.web.staff.setup.sections import SECTIONS
from cardhall_client.web.staff.visit import Visit, page
from cardhall_shared import limits
from cardhall_shared.chips import chips
from cardhall_shared.protocol.settings import PlannedDay, PlannedEvent, SettingsFile
from cardhall_shared.typed_times import WEEKDAYS

routes = web.RouteTableDef()

_LISTED_DATES = 3
_ITEM = re.compile(r"^(\w+)\[(\d+)]\S*: ")


@page(routes.get(HOME))
async def _index(visit: Visit) -> web.Response:
    return _shown(visit, "index", *await read_settings(visit))


@page(routes.get(f"{HOME}/tables"))
async def _tables(visit: Visit) -> web.Response:
    file, hall = await read_settings(visit)
    fields = SECTIONS["tables"].fields({}, {})
    edges = [await edge_of(visit, texts_of(fields, table)) for table in hall["tables"]]
    bets = [bet_limits(chips(table["min_bet"]), chips(table["max_bet"])) for table in hall["tables"]]
    return _shown(visit, "tables", file, hall, edges=edges, bets=bets)


@page(routes.get(f"{HOME}/{{section:programme|leagues|hours}}"))
async def _by_the_calendar(visit: Visit) -> web.Response:
    ahead = _weeks_ahead(visit)
    file, hall = await read_settings(visit, ahead)
    return _shown(visit, visit.request.match_info["section"], file, hall, ahead=ahead)


@page(routes.get(f"{HOME}/poster"))
async def _poster(visit: Visit) -> web.Response:
    ahead, link = _weeks_ahead(visit), f"{visit.request.app[GUESTS_URL]().rstrip('/')}/results"
    file, hall = await read_settings(visit, ahead)
    return _shown(
        visit,
        "poster",
        file,
        hall,
        ahead=ahead,
        bill=_bill(file.week, day_writer(visit.request)),
        address=link.partition("://")[2],
        code=segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True),
        is_only_here=urlsplit(link).hostname in ("127.0.0.1", "localhost"),
    )


def _bill(week: Sequence[PlannedDay], day: Callable[..., str]) -> dict[str, list[PlannedEvent]]:
    """What is held, by heading. What comes round every day is listed once."""
    held = {
        day(each.date, "EEEE d"): [event for event in each.events if event.held]
        for each in week
        if each.hours or not any(other.hours for other in week)
    }
    daily = [event for event in next(iter(held.values())) if all(event in each for each in held.values())]
    if len(held) < 3:
        daily = []
    bill = {heading: [event for event in events if event not in daily] for heading, events in held.items()}
    bill[_("Every day") if len(held) == len(week) else _("Every day we are open")] = daily
    return {heading: events for heading, events in bill.items() if events}


def _weeks_ahead(visit: Visit) -> int:
    return min(visit.number("ahead"), limits.WEEKS_AHEAD) if "ahead" in visit.request.query else 0


def _shown(visit: Visit, name: str, file: SettingsFile, hall: Values, **values: object) -> web.Response:
    day = day_writer(visit.request)
    return visit.render(
        f"staff/setup/{name}.html",
        file=file,
        hall=hall,
        parts=SECTIONS,
        formats=FORMATS,
        warnings=[
            _ITEM.sub(partial(_by_name, hall), each) for each in file.warnings if _concerns(name, each)
        ],
        last_saved=_last_saved(file.undoable),
        day=day,
        weekday=lambda text: WEEKDAYS[date.fromisoformat(text).weekday()],
        when=partial(_when, day),
        **values,
    )


def _concerns(name: str, warning: str) -> bool:
    """Those with no key are about when events fall, which the opening hours decide too."""
    item = _ITEM.match(warning)
    return name in ("index", *([item[1]] if item else ["programme", "hours"]))


def _by_name(hall: Values, key: re.Match[str]) -> str:
    name = hall[key[1]][int(key[2]) - 1].get("name") if key[1] in hall else None
    return f"{name}: " if name else key[0]


def _last_saved(key: str | None) -> str:
    """Empty if there is no save, or if it is of a setting that has no form."""
    titles = {each.key: each.title() for each in SECTIONS.values()} | {"logo": _("Logo")}
    titles |= dict.fromkeys(("name", "accent"), titles[""])
    return "" if key is None else titles.get(re.split(r"\W", key)[0], "")


def _when(day: Callable[..., str], line: Values) -> str:
    """The days of an event, or of a line of opening hours."""

    def listed(dates: list[str]) -> str:
        some = [day(each, "medium") for each in sorted(dates)[-_LISTED_DATES:]]
        return ", ".join(["…", *some] if len(dates) > len(some) else some)

    days = [day_name(number) for number, each in enumerate(WEEKDAYS) if each in line["days"]]
    if len(days) == len(WEEKDAYS):
        days = [] if line["dates"] else [_("Every day")]
    text = ", ".join(filter(None, [*days, listed(line["dates"])]))
    return _("{days}, except {dates}").format(days=text, dates=listed(line["skip"])) if line["skip"] else text
