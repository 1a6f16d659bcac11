"""Which page a kiosk shows while it is in no hall, and what that page lets a passer-by do."""

import math
import re
from functools import partial

from cardhall_client.kiosk.screens.pairing import pages
from cardhall_client.kiosk.screens.pairing.pages import FooterButton
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.unattended import wandering
from cardhall_client.kiosk.ui.widgets.buttons import Action
from cardhall_client.kiosk.ui.widgets.keyboard import BACKSPACE
from cardhall_client.link.addresses import read_address
from cardhall_client.link.discovery import Sighting
from cardhall_client.link.exchange import Exchange
from cardhall_client.link.lan_route import LanRoute
from cardhall_client.text.words import _
from cardhall_shared.folder import Pin

# A shorter outage leaves the game on the screen, under a notice.
LOST_AFTER_MS = 10_000

_ADDRESS_LETTERS = 40


class PairingScreen:
    def __init__(self, route: LanRoute, quit_: Action | None) -> None:
        self.typed: str | None = None  # None unless the address pad is open
        self._route = route
        self._quit = quit_
        self._pages_turned = 0

    @property
    def name(self) -> str | None:
        """Of the page to show. None when there is nothing to settle."""
        route = self._route
        if route.local or (route.is_paired and route.silent_ms < LOST_AFTER_MS and not self._showing):
            return None
        if self.typed is not None:
            return "address"
        if route.to_confirm:
            return "confirm_hall"
        if self._showing:
            return "pairing_code"
        return "lost" if route.pin else "calling" if route.chosen else "halls"

    def layout(self, canvas: Rect, now_s: float) -> Scene:
        page, route = wandering(canvas, now_s, 30).centred(pages.WIDTH, pages.HEIGHT), self._route
        if self.typed is not None:
            return self._address(page, self.typed)
        if exchange := route.to_confirm:
            return self._confirmation(page, exchange)
        if self._showing:
            return self._codes(page, self._showing)
        if route.pin:
            return self._lost(page, route.pin)
        return self._calling(page, route.chosen) if route.chosen else self._halls(page)

    def write(self, letter: str) -> bool:
        if self.typed is not None and letter == BACKSPACE:
            self.typed = self.typed[:-1]
        elif self.typed is not None and re.fullmatch(r"[\w.:-]", letter, re.ASCII):
            self.typed = (self.typed + letter)[:_ADDRESS_LETTERS]
        return self.typed is not None

    @property
    def _showing(self) -> list[Exchange]:
        pending = [each for each in self._route.exchanges if each.state == "pending"]
        return pending if self._route.role == "wall" else pending[:1]

    @property
    def _title(self) -> str:
        is_wall = self._route.role == "wall"
        if self._route.pin and self._route.pin.revoked:
            return _("This wall was revoked") if is_wall else _("This kiosk was revoked")
        return _("Pair this wall") if is_wall else _("Pair this kiosk")

    def _halls(self, page: Rect) -> Scene:
        route, buttons = self._route, self._footer_buttons()
        halls = route.lookout.halls if route.role == "kiosk" else []
        if len(halls) > pages.HALLS_A_PAGE:
            buttons.insert(0, FooterButton("more", _("More halls"), self._turn_page))
        lead = _("Choose its hall.") if halls else ""
        yield from pages.frame(page, self._title, lead, buttons)
        if halls:
            first = self._pages_turned % math.ceil(len(halls) / pages.HALLS_A_PAGE) * pages.HALLS_A_PAGE
            yield from pages.hall_buttons(pages.body(page), halls[first:], route.choose)
        else:
            text = _(
                "Start the dealer with “cardhall serve --lan”. If it does not appear, type its address here:"
                " “cardhall doctor” on the dealer shows it."
            )
            yield from pages.advice(pages.body(page), _("Looking for halls…"), self._problem() or text)

    def _calling(self, page: Rect, hall: Sighting) -> Scene:
        yield from pages.frame(page, self._title, pages.hall_line(hall), self._footer_buttons())
        yield from pages.advice(
            pages.body(page), _("Asking for a code…"), self._problem() or _("One moment.")
        )

    def _codes(self, page: Rect, showing: list[Exchange]) -> Scene:
        if len(showing) == 1:
            yield from pages.frame(
                page, self._title, pages.hall_line(showing[0].hall), self._footer_buttons()
            )
            yield from pages.code_and_where_to_type_it(pages.body(page), showing[0].code)
        else:
            lead = _(
                "Type your hall's code into the staff menu of a paired kiosk,\n"
                "or run “cardhall admin pair CODE” on the dealer's machine."
            )
            yield from pages.frame(page, self._title, lead, self._footer_buttons())
            yield from pages.code_for_each_hall(pages.body(page), showing)

    def _confirmation(self, page: Rect, exchange: Exchange) -> Scene:
        buttons = [
            FooterButton("back", _("Cancel"), self._route.turn_down),
            FooterButton("join", _("Join"), self._route.confirm, "primary"),
        ]
        yield from pages.frame(page, _("Is this your hall?"), pages.hall_line(exchange.hall), buttons)
        yield from pages.code_to_vouch_for(pages.body(page), exchange.code)

    def _lost(self, page: Rect, pin: Pin) -> Scene:
        title = self._title if pin.revoked else _("Reconnecting…")
        lead = pages.hall_line(Sighting(pin.name, pin.address, pin.dealer_key))
        safe = "" if pin.revoked else _("Your game and your chips are safe with the dealer.")
        text = self._problem() or _("If the dealer has moved and is not found, type its new address.")
        yield from pages.frame(page, title, lead, self._footer_buttons())
        yield from pages.advice(pages.body(page), _("Looking for the dealer…"), f"{safe}\n{text}".strip())

    def _address(self, page: Rect, typed: str) -> Scene:
        address = read_address(typed)
        buttons = [
            FooterButton("back", _("Cancel"), partial(self._type, None)),
            FooterButton(
                "connect", _("Connect"), partial(self._try, address) if address else None, "primary"
            ),
        ]
        lead = _("It looks like 192.168.1.20.\nOn the dealer's machine, “cardhall doctor” shows it.")
        yield from pages.frame(page, _("The dealer's address"), lead, buttons, cards=False)
        yield from pages.address_pad(pages.body(page, cards=False), typed, self.write, preferred=not address)

    def _problem(self) -> str | None:
        route = self._route
        if route.exchanges.first("impostor"):
            return _("A different dealer answered in this hall's place, and was refused.")
        if route.exchanges.first("busy"):
            return _("Many kiosks are waiting to pair. This one will get its turn.")
        if not route.lookout.has_network:
            return _("This machine is on no network. Plug in its cable, or join the Wi-Fi.")
        if route.exchanges.first("unanswered") and not route.pin:
            return _("No answer yet. Check the address, and the dealer's firewall.")
        return None

    def _footer_buttons(self) -> list[FooterButton]:
        route, other = self._route, _("Another hall")
        buttons = [FooterButton("address", _("Type an address"), partial(self._type, ""))]
        # Anyone can pull a cabinet's cable, so being cut off must not be a way out of its hall.
        if route.pin and (route.pin.revoked or self._quit):
            buttons.append(FooterButton("leave_hall", other, route.leave))
        elif route.pin is None and route.chosen and route.chosen.address != route.server:
            buttons.insert(0, FooterButton("back", other, partial(route.choose, None)))
        return buttons + ([FooterButton("quit", _("Quit"), self._quit)] if self._quit else [])

    def _turn_page(self) -> None:
        self._pages_turned += 1

    def _type(self, typed: str | None) -> None:
        self.typed = typed

    def _try(self, address: str) -> None:
        self.typed = None
        self._route.try_address(address)
