"""A table's house edge. The dealer takes some seconds over a new set of rules, so a page asks again."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from aiohttp import web

from cardhall_client.text.words import _, decimal_text
from cardhall_client.web.staff.setup.reading import HOME
from cardhall_client.web.staff.setup.sections import SECTIONS
from cardhall_client.web.staff.visit import Visit, page
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.protocol.settings import HouseEdge, ReadHouseEdge
from cardhall_shared.typed_input import read_loosely

routes = web.RouteTableDef()


class Edge(NamedTuple):
    text: str
    ask_again: str = ""  # where, while it is not known


async def edge_of(visit: Visit, form: Mapping[str, str]) -> Edge:
    # The edge is for a full shoe, so a slip in the one rule that is typed need not hide it.
    fields = [
        each
        for each in SECTIONS["tables"].fields({}, {})
        if each.key.startswith("rules.") and each.kind != "decimal"
    ]
    typed = {each.key: each.typed_in(form) for each in fields}
    values = {each.key.removeprefix("rules."): each.value_of(typed[each.key]) for each in fields}
    if (rules := read_loosely(values, Rules).value) is None:
        return Edge("")
    edge = (await visit.ask(ReadHouseEdge(rules))).report
    assert isinstance(edge, HouseEdge)
    if edge.percent is None:
        return Edge(_("Working out the house edge…"), f"{HOME}/edge?{urlencode(typed)}")
    text = _("House edge {percent}%") if edge.percent >= 0 else _("Players have the edge: {percent}%")
    return Edge(text.format(percent=decimal_text(abs(edge.percent), 2)))


@page(routes.get(f"{HOME}/edge"))
async def _edge(visit: Visit) -> web.Response:
    edge = await edge_of(visit, visit.request.query)
    return web.json_response(edge._asdict(), headers={"Cache-Control": "no-store"})
