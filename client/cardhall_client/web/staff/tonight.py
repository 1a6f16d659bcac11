"""Tonight: the hall as it is now, and the orders that run it."""

from aiohttp import web

from cardhall_client.text.words import _
from cardhall_client.web.staff.visit import Visit, page
from cardhall_shared.fonts import font_warning
from cardhall_shared.protocol import orders

routes = web.RouteTableDef()


@page(routes.get("/staff"))
async def _tonight(visit: Visit) -> web.Response:
    return visit.render("staff/tonight.html")


@page(routes.post("/staff/announce"))
async def _announce(visit: Visit) -> web.Response:
    text = visit.text("text")
    await visit.give(orders.Announce(text, visit.number("minutes")))
    return visit.done(_("It is on every screen."), warning=font_warning(text))
