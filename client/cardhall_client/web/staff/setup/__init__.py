"""Set up: the forms that have the dealer change hall.toml. Only the dealer knows what is a mistake."""

from aiohttp import web

from cardhall_client.web.staff.setup import edges, editing, logo, pages

routes: list[web.AbstractRouteDef] = [
    route for each in (pages, editing, edges, logo) for route in each.routes
]
