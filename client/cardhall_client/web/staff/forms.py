"""Routes for the forms that are each one order. They ask and answer in the staff menu's words."""

from collections.abc import Callable, Mapping
from functools import partial

from aiohttp import web

from cardhall_client.text.staff_orders import done_text, question_before
from cardhall_client.web.staff.visit import Visit, page
from cardhall_shared.fonts import font_warning
from cardhall_shared.protocol import actions, orders, turns
from cardhall_shared.protocol.actions import Action

_Reader = Callable[[Visit], Action]
_Destination = Callable[[Visit], str]


def take_orders(
    routes: web.RouteTableDef, readers: Mapping[str, _Reader], leading_to: Mapping[str, _Destination]
) -> None:
    """Both by the path under `/staff/`. A form that leads nowhere else comes back to its page."""
    for path, read in readers.items():
        page(routes.post(f"/staff/{path}"))(partial(_carry_out, read, leading_to.get(path)))


async def _carry_out(read: _Reader, destination: _Destination | None, visit: Visit) -> web.Response:
    order = read(visit)
    if question := question_before(order, visit.status):
        visit.confirm(*question)
    await visit.give(order)
    to = destination(visit) if destination else ""
    return visit.done(done_text(order, visit.status), to=to, warning=font_warning(_put_on_screens(order)))


def _put_on_screens(order: Action) -> str:
    match order:
        case orders.Announce(text=text) | orders.RenamePlayer(new_name=text):
            return text
        case orders.ApproveKiosk(name=text) | turns.AddToQueue(name=text):
            return text
        case actions.CreateTournament(terms=terms):
            return terms.name
    return ""
