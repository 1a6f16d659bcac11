"""The one-time code that takes a player, with their chips, to a phone."""

import math

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.scan_code import scan_code
from cardhall_client.link.link import Answered
from cardhall_client.text.words import _
from cardhall_shared.protocol.actions import Action, ShowMoveCode

# Asking keeps the code alive, and brings a new one if the dealer has restarted.
_ASK_AGAIN_S = 10
# Whoever reads the code can take the account, so it is not left up.
SHOWN_FOR_S = 90


class MoveToPhoneScreen(Screen[object]):
    name = "move_to_phone"

    def __init__(self, host: Host, view: object) -> None:
        super().__init__(host, view)
        self._code = ""
        self._asked_at_s = -math.inf

    @property
    def title(self) -> str:
        return _("Move to my phone")

    def update(self) -> None:
        host = self.host
        if host.latest.invitation is None or host.untouched_s > SHOWN_FOR_S:
            host.close()
        elif host.now_s - self._asked_at_s >= _ASK_AGAIN_S and not host.pending:
            self._asked_at_s = host.now_s
            host.send(ShowMoveCode())

    def found(self, answer: Answered) -> None:
        self._code = answer.code or self._code

    def refused(self, action: Action) -> None:
        self._code = ""

    def layout(self, area: Rect) -> Scene:
        if (invitation := self.host.latest.invitation) is None:
            return
        cells = area.centred(1000, 820).rows(2, theme.GAP)
        for cell in cells:
            yield Panel(cell, theme.PANEL, theme.faded(theme.ACCENT, 70), radius=24, shadow=True)
        joining, moving = (cell.inset(32) for cell in cells)
        picture, joining = joining.cut_left(joining.height, 24)
        yield scan_code(picture, invitation.link)
        words, note = _("1. Scan this, or open the address."), _("The join code is {code}.")
        yield from _step(joining, words, invitation.url, theme.HEADING, note.format(code=invitation.code))
        words = _("2. Choose to sign in with a code, and type this one.")
        note = _("It works once. Your chips go with you, so let nobody else see it.")
        yield from _step(moving, words, f"{self._code[:3]} {self._code[3:]}".strip() or "…", theme.HUGE, note)


def _step(rect: Rect, words: str, to_type: str, type_: theme.Type, note: str) -> Scene:
    above, rest = rect.cut_top(76)
    below, middle = rest.cut_bottom(76)
    yield Label(words, above, theme.BODY_BOLD)
    yield fitted(to_type, middle, (type_, theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD), theme.ACCENT)
    yield Label(note, below, theme.BODY, theme.TEXT_SOFT)
