"""The console at `/staff`. It draws pages and passes on forms; the dealer decides what a device may do."""

from aiohttp import web

from cardhall_client.web.staff import getting_in, history, players, setup, tonight

# A new set of pages is a module with `routes`, listed here. templates/staff/base.html has the navigation.
_PAGES = (getting_in, history, players, setup, tonight)

routes: list[web.AbstractRouteDef] = [route for pages in _PAGES for route in pages.routes]
