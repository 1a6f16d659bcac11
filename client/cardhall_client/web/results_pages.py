"""`/results`: the leagues and the hall's past events, each with a page to print and a CSV."""

from collections.abc import Iterable
from typing import Any, TypeVar

from aiohttp import web

from cardhall_client.text import leagues, results
from cardhall_client.web import refusals
from cardhall_client.web.crowding import CROWDING
from cardhall_client.web.dates import day_writer
from cardhall_client.web.gateway import GATEWAY
from cardhall_client.web.rendering import render
from cardhall_client.web.visitors import address_of
from cardhall_shared.protocol.reports import EventReport, LeagueReport, PastResults
from cardhall_shared.protocol.results import AboutResults, ListResults, ReadLeague, ReadResult
from cardhall_shared.spreadsheets import events_csv, league_csv

routes = web.RouteTableDef()

_R = TypeVar("_R")

_LONGEST_NUMBER = 15  # in digits, so that it fits in a message
_NUMBER = f"{{number:[0-9]{{1,{_LONGEST_NUMBER}}}}}"


@routes.get("/results")
@routes.get("/results/")
@routes.get(f"/results/before/{_NUMBER}")
async def _index(request: web.Request) -> web.Response:
    before = _number(request) if request.match_info else None
    return _page(request, "index", report=await _ask(request, ListResults(before), PastResults))


@routes.get(f"/results/events/{_NUMBER}")
async def _event(request: web.Request) -> web.Response:
    return _page(request, "event", report=await _ask(request, ReadResult(_number(request)), EventReport))


@routes.get(f"/results/events/{_NUMBER}.csv")
async def _event_csv(request: web.Request) -> web.Response:
    event = (await _ask(request, ReadResult(_number(request)), EventReport)).event
    return _download(f"event-{event.id}-{event.day}", events_csv([event]))


@routes.get(f"/results/leagues/{_NUMBER}")
async def _league(request: web.Request) -> web.Response:
    return _page(request, "league", report=await _ask(request, ReadLeague(_number(request)), LeagueReport))


@routes.get(f"/results/leagues/{_NUMBER}.csv")
async def _league_csv(request: web.Request) -> web.Response:
    league = (await _ask(request, ReadLeague(_number(request)), LeagueReport)).league
    return _download(f"league-{league.id}-{league.starts}", league_csv(league))


def _number(request: web.Request) -> int:
    return int(request.match_info["number"])


async def _ask(request: web.Request, question: AboutResults, kind: type[_R]) -> _R:
    """A refusal is raised as a page."""
    uplink, refusal = request.app[GATEWAY].uplink, refusals.CROWDED.reason
    if request.app[CROWDING].may_knock(address_of(request)):
        await uplink.come_up()
        answer = await uplink.ask_in_turn(question)
        if isinstance(answer.report, kind):
            return answer.report
        refusal = answer.refusal or refusals.NOT_ANSWERING
    will_pass = refusal in (refusals.NOT_ANSWERING, refusals.CROWDED.reason)
    page = _page(request, "refused", refusal=refusal, will_pass=will_pass)
    failure = web.HTTPServiceUnavailable if will_pass else web.HTTPNotFound
    raise failure(text=page.text, headers=page.headers)


def _page(request: web.Request, name: str, **values: Any) -> web.Response:
    day = day_writer(request)
    return render(request, f"results/{name}.html", leagues=leagues, results=results, day=day, **values)


def _download(name: str, lines: Iterable[bytes]) -> web.Response:
    """The file's name holds nothing that anyone typed."""
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"', "Cache-Control": "no-store"}
    return web.Response(body=b"".join(lines), content_type="text/csv", charset="utf-8", headers=headers)
