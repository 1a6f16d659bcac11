"""Look back: how busy the hall has been, the log, and the backups."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby

from aiohttp import web

from cardhall_client.text import order_log
from cardhall_client.text.words import chips_text, decimal_text
from cardhall_client.web.dates import day_writer
from cardhall_client.web.staff.visit import Visit, page
from cardhall_shared import limits
from cardhall_shared.chips import chips
from cardhall_shared.protocol.history import Activity, Backups, ListBackups, ReadActivity, Tally
from cardhall_shared.protocol.orders import ReadLog
from cardhall_shared.protocol.reports import Log

routes = web.RouteTableDef()

_FEWEST_HOURS = 8


@page(routes.get("/staff/history"))
async def _charts(visit: Visit) -> web.Response:
    activity = (await visit.ask(ReadActivity(visit.request.query.get("date", "")))).report
    assert isinstance(activity, Activity)
    shown = date.fromisoformat(activity.date)
    return visit.render(
        "staff/history/charts.html",
        activity=activity,
        hours=_busy_part(activity.hours),
        totals=next(each for each in activity.days if each.when == activity.date),
        earlier=shown - timedelta(1) if shown > date.min else None,
        later=shown + timedelta(1) if activity.date < activity.today else None,
        day=day_writer(visit.request),
        count=lambda number: chips_text(chips(number)),
        figures=lambda tally, keys: [getattr(tally, key) for key in keys],
    )


def _busy_part(hours: Sequence[Tally]) -> Sequence[Tally]:
    """A phone has no room for all 24. It is empty if nobody played."""
    if not (busy := [number for number, hour in enumerate(hours) if hour.players]):
        return ()
    end = min(max(busy[-1] + 1, busy[0] + _FEWEST_HOURS), len(hours))
    return hours[min(busy[0], end - _FEWEST_HOURS) : end]


@page(routes.get("/staff/history/log"))
async def _log(visit: Visit) -> web.Response:
    before = visit.number("before") if "before" in visit.request.query else None
    log = (await visit.ask(ReadLog(before))).report
    assert isinstance(log, Log)
    return visit.render(
        "staff/history/log.html",
        days=[(day, list(entries)) for day, entries in groupby(log.entries, lambda each: each.time[:10])],
        older=log.entries[-1].id if len(log.entries) == limits.LISTED_ORDERS else None,
        wording=order_log,
        day=day_writer(visit.request),
    )


@page(routes.get("/staff/history/backups"))
async def _backups(visit: Visit) -> web.Response:
    found = (await visit.ask(ListBackups())).report
    assert isinstance(found, Backups)
    return visit.render(
        "staff/history/backups.html",
        found=found,
        latest=next((each for each in found.backups if each.readable), None),
        problems=[each for each in visit.status.hall.problem_list if each.topic == "backup"],
        day=day_writer(visit.request),
        size=_size_text,
    )


def _size_text(size: int) -> str:
    unit, name = (1e9, "GB") if size >= 1e9 else (1e6, "MB") if size >= 1e6 else (1e3, "kB")
    return f"{decimal_text(size / unit, 1)} {name}"
