"""The parts that the pairing screen's pages are made of."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.typesetting import fitted, largest_fitting, text_height, text_width
from cardhall_client.kiosk.ui.widgets.buttons import Action, Look, button
from cardhall_client.kiosk.ui.widgets.fans import fanned
from cardhall_client.kiosk.ui.widgets.keyboard import BACKSPACE, KEY_GAP, field, key
from cardhall_client.link.addresses import as_typed
from cardhall_client.link.discovery import Sighting
from cardhall_client.link.exchange import Exchange
from cardhall_client.text.words import _

WIDTH, HEIGHT = 940, 990
HALLS_A_PAGE = 4

_CARDS_HEIGHT, _TITLE_HEIGHT, _LEAD_HEIGHT = 190, 90, 76


class FooterButton(NamedTuple):
    """A button at the foot of a page."""

    name: str
    text: str
    action: Action | None
    look: Look = "quiet"


def frame(page: Rect, title: str, lead: str, buttons: Sequence[FooterButton], *, cards: bool = True) -> Scene:
    """All but the `body`. Escape takes the way called `back`."""
    if cards:
        yield from fanned("TS JD QC KH AS", Point(page.centre.x, page.y + 74), 100, moving=False)
    heading, rest = page.cut_top(_CARDS_HEIGHT if cards else 0)[1].cut_top(_TITLE_HEIGHT)
    yield Label(title, heading, largest_fitting(title, page.width, theme.TITLE, theme.HEADING), theme.ACCENT)
    yield Label(lead, rest.cut_top(_LEAD_HEIGHT)[0], theme.BODY, theme.TEXT_SOFT)
    footer = page.cut_bottom(theme.BUTTON_HEIGHT)[0]
    cells = footer.centred(min(360 * len(buttons), page.width), footer.height).columns(
        len(buttons), theme.GAP
    )
    for (name, text, action, look), cell in zip(buttons, cells, strict=True):
        yield from button(name, text, cell, action, look, preferred=look == "primary", escape=name == "back")


def body(page: Rect, *, cards: bool = True) -> Rect:
    above = (_CARDS_HEIGHT if cards else 0) + _TITLE_HEIGHT + _LEAD_HEIGHT
    return page.cut_top(above, theme.GAP)[1].cut_bottom(theme.BUTTON_HEIGHT, 32)[1]


def hall_line(hall: Sighting) -> str:
    address = as_typed(hall.address)
    return address if hall.name == address else f"{hall.name} · {address}"


def advice(rect: Rect, heading: str, text: str) -> Scene:
    panel = rect.cut_top(32)[1].cut_top(170 + text_height(text, theme.BODY, rect.width - 88))[0]
    yield Panel(panel)
    upper, lower = panel.inset(44, 40).cut_top(70, 8)
    yield fitted(heading, upper, (theme.HEADING, theme.SUBHEADING))
    yield Label(text, lower, theme.BODY, theme.TEXT_SOFT)


def hall_buttons(rect: Rect, halls: Sequence[Sighting], choose: Callable[[Sighting], object]) -> Scene:
    for hall, row in zip(halls, rect.inset(60, 0).rows(HALLS_A_PAGE, theme.GAP), strict=False):
        # Named for all of the hall, so that a list which shifts under a finger cannot choose another.
        name = f"hall:{hall.address}:{(hall.dealer_key or b'').hex()}:{hall.name}"
        choose_it, note = partial(choose, hall), as_typed(hall.address)
        yield from button(
            name, hall.name, row, choose_it, type_=theme.LARGE, note=note, preferred=hall is halls[0]
        )


def code_and_where_to_type_it(rect: Rect, code: str) -> Scene:
    digits, rest = rect.cut_top(200, 36)
    yield from _digits(digits, code)
    staff, dealer, command = (rest.cut_top(top)[1].cut_top(72)[0] for top in (0, 84, 168))
    yield Label(_("Type this code into the staff menu of a paired kiosk."), staff)
    yield Label(_("Or on the dealer's machine, run:"), dealer.moved(0, 8), theme.BODY, theme.TEXT_SOFT)
    line = f"cardhall admin pair {code}"
    yield Panel(command.centred(text_width(line, theme.LARGE) + 72, command.height), theme.NIGHT)
    yield Label(line, command, theme.LARGE)


def code_to_vouch_for(rect: Rect, code: str) -> Scene:
    digits, rest = rect.cut_top(200, 36)
    yield from _digits(digits, code)
    upper, lower = rest.inset(30, 0).cut_top(130)
    yield Label(
        _("Join if your hall accepted this code, or if the host has opened pairing to all."),
        upper,
        theme.LARGE,
    )
    warning = _("If neither is so, something else on the network is posing as a hall.")
    yield Label(warning, lower.cut_top(80)[0], theme.BODY, theme.TEXT_SOFT)


def code_for_each_hall(rect: Rect, exchanges: Sequence[Exchange]) -> Scene:
    rows = rect.rows(max(len(exchanges), HALLS_A_PAGE), 8)
    for exchange, row in zip(exchanges, rows, strict=False):
        yield Panel(row)
        digits, names = row.inset(32, 0).cut_right(260, theme.GAP)
        name, address = names.centred(names.width, 72).cut_top(44)
        yield fitted(exchange.hall.name, name, (theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD), align="left")
        yield Label(as_typed(exchange.hall.address), address, theme.SMALL, theme.TEXT_SOFT, "left")
        yield Label(_spaced(exchange.code), digits, theme.TITLE, align="right")


def address_pad(rect: Rect, entry: str, write: Callable[[str], object], *, preferred: bool) -> Scene:
    """Targets are `key:0` to `key:9`, `key:.`, `key::` and `key:delete`."""
    line, keys = rect.inset(90, 0).cut_top(96, 28)
    type_ = largest_fitting(entry, line.width - 40, theme.HEADING, theme.BODY_BOLD, theme.TINY)
    yield from field(line, entry, type_)
    keys = keys.inset(130, 0)
    for letter, cell in zip("123456789.0:", keys.grid(5, 3, KEY_GAP), strict=False):
        yield from key(letter, letter, letter, cell, write, preferred and letter == "1")
    yield from key("delete", _("Delete"), BACKSPACE, keys.rows(5, KEY_GAP)[-1], write)


def _digits(rect: Rect, code: str) -> Scene:
    yield Panel(rect.centred(640, rect.height), theme.PANEL, theme.faded(theme.ACCENT, 150), radius=24)
    yield Label(_spaced(code), rect, theme.HUGE)


def _spaced(code: str) -> str:
    return f"{code[:3]} {code[3:]}"
