"""What the shoe's commitment means, for someone who taps it."""

from textwrap import wrap

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.widgets.buttons import Action, button
from cardhall_client.kiosk.ui.widgets.dialogs import sheet, sheet_body
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import ShoeView


def shoe_sheet(area: Rect, shoe: ShoeView, close: Action) -> Scene:
    rect = area.centred(980, 720)
    yield from sheet(rect, _("The shoe"))
    footer, body = sheet_body(rect).cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
    before, body = body.cut_top(116)
    text = _(
        "These cards were shuffled before the first of them was dealt. This seal was worked out from their"
        " order:"
    )
    yield Label(text, before)
    seal, body = body.cut_top(108)
    seal = seal.centred(720, seal.height)
    groups = wrap(shoe.commitment, theme.COMMITMENT_DIGITS)
    yield Panel(seal, theme.NIGHT, theme.faded(theme.ACCENT, 150))
    for group, cell in zip(groups, seal.inset(16, 12).grid(2, 4), strict=False):
        yield Label(group, cell, theme.BODY_BOLD, theme.ACCENT)
    where, after = body.cut_bottom(64)
    text = _(
        "Moving even one card would change the seal. When the shoe is finished its shuffle is published, so"
        " that anyone can check it."
    )
    yield Label(text, after)
    text = _("Open any round in Past games, and this kiosk checks it for you.")
    yield Label(text, where, theme.SMALL, theme.TEXT_SOFT)
    box = footer.centred(320, footer.height)
    yield from button("close", _("Got it"), box, close, "primary", preferred=True, escape=True)
