"""What a kiosk shows instead of a game, or over one."""

import math
from collections.abc import Callable
from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.screen import Screen
from cardhall_client.kiosk.ui.unattended import wandering
from cardhall_client.kiosk.ui.widgets.buttons import Action, button
from cardhall_client.kiosk.ui.widgets.dialogs import Answer, dialog
from cardhall_client.link.connection import Connection
from cardhall_client.link.link import TOO_OLD
from cardhall_client.text.words import _, chips_text, ngettext
from cardhall_shared.protocol.views import You


class WaitingScreen(Screen[None]):
    """Bare felt, for `link_notice` to lie on until the dealer first answers."""

    name = "connecting"

    def layout(self, area: Rect) -> Scene:
        return ()


class MishapScreen(Screen[None]):
    """Stands in for a screen that keeps failing, under a top bar that still works."""

    name = "mishap"

    def layout(self, area: Rect) -> Scene:
        heading, text = area.centred(900, 200).rows(2)
        yield Label(_("Something went wrong"), heading, theme.TITLE, theme.ACCENT)
        yield Label(_("The dealer still has your game and your chips. We will try again in a moment."), text)


def leaving_question(canvas: Rect, cost: str, answer: Callable[[bool], object]) -> Scene:
    answers = [
        Answer("stay", _("Keep playing"), partial(answer, False), "primary"),
        Answer("leave", _("Leave"), partial(answer, True), "danger"),
    ]
    return dialog(canvas, _("Leave now?"), cost, answers)


def guests_question(
    canvas: Rect, you: You, cost: str, keep: Action, answer: Callable[[bool], object]
) -> Scene:
    text = _("You have {chips} chips. An account keeps them for next time.")
    if not you.chips:
        text = _("Your chips are on the table. An account keeps them for next time.")
    answers = [
        Answer("stay", _("Keep playing"), partial(answer, False)),
        Answer("keep_chips", _("Keep my chips"), keep, "primary"),
        Answer("leave", _("Sign out"), partial(answer, True), "danger"),
    ]
    lines = [text.format(chips=chips_text(you.chips)), cost]
    return dialog(canvas, _("Keep your chips?"), "\n".join(filter(None, lines)), answers)


def idle_warning(canvas: Rect, you: You, left_s: float, stay: Action) -> Scene:
    seconds = math.ceil(left_s)
    when = ngettext(
        "You will be signed out in {count} second.", "You will be signed out in {count} seconds.", seconds
    )
    chips = _("A guest's chips are not kept.") if you.guest else _("Your chips stay with your account.")
    answers = [Answer("still_here", _("I'm still here"), stay, "primary")]
    return dialog(canvas, _("Still playing?"), f"{when.format(count=seconds)}\n{chips}", answers)


def upgrade_notice(canvas: Rect, to_lobby: Action | None, now_s: float) -> Scene:
    """Covers a screen that is out of date, since the dealer's newest view could not be read."""
    answers = [Answer("to_lobby", _("Back to the lobby"), to_lobby, "primary")] if to_lobby else []
    return dialog(wandering(canvas, now_s, 120), _("Time for an upgrade"), _(TOO_OLD), answers)


def link_notice(canvas: Rect, connection: Connection, quit_: Action | None, now_s: float) -> Scene:
    """Covers the screen while the link is down, so that no move can be made. That may be for days."""
    canvas = wandering(canvas, now_s, 120)
    if connection.trouble:
        yield from dialog(canvas, _("This kiosk cannot play"), _(connection.trouble))
    elif connection.update:
        text = _("The dealer is not answering. Your game and your chips are safe with the dealer.")
        yield from dialog(canvas, _("Reconnecting…"), text)
    else:
        yield from dialog(canvas, "Cardhall", _("Looking for the dealer…"))
    if quit_:
        box = Rect.around((canvas.centre.x, canvas.centre.y + 320), 240, theme.BUTTON_HEIGHT)
        yield from button("quit", _("Quit"), box, quit_)
