"""The way in by phone: the code to scan, with the address and the join code in letters."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect, wander
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.typesetting import largest_fitting, text_width
from cardhall_client.kiosk.ui.widgets.scan_code import scan_code
from cardhall_client.text.words import _
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.web import Invitation

_COLUMN = (300, 440)
_BAND = (720, 220)
_TYPES = (theme.FAR, theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY)


def invitation_of(update: Update) -> Invitation | None:
    """None unless a phone could use it."""
    return update.invitation if update.invitation and not update.invitation.is_local else None


def make_room(area: Rect, step: int) -> tuple[Rect, Rect]:
    """A place for it at one side, or along the top of an upright screen. Then what is left.

    The place is another at each `step`, so that the code does not burn in.
    """
    shift = wander(step).y
    if area.is_portrait:
        band, rest = area.cut_top(_BAND[1] + 2 * theme.GAP)
        return band.centred(*_BAND).moved(round(shift * (band.width - _BAND[0]) / 3), 0), rest
    column, rest = area.cut_right(_COLUMN[0] + 2 * theme.GAP)
    return column.centred(*_COLUMN).moved(0, round(shift * (column.height - _COLUMN[1]) / 3)), rest


@remembered
def joining(rect: Rect, invitation: Invitation) -> Scene:
    """The letters go under the code if `rect` is upright, and otherwise beside it."""
    yield Panel(rect, theme.NIGHT, theme.faded(theme.ACCENT, 110))
    inner = rect.inset(8)
    code, words = inner.cut_top(inner.width, 4) if rect.is_portrait else inner.cut_right(inner.height, 4)
    yield scan_code(code, invitation.link)
    words = words.inset(6, 0)
    words = words.centred(words.width, min(words.height, 210))
    invite, address, join_code = words.rows(3)
    lines = (
        (_("Play on your phone"), invite, theme.ACCENT),
        (_in_lines(invitation.url.removeprefix("http://"), words.width), address.inset(0, -4), theme.TEXT),
        (_("Join code {code}").format(code=invitation.code), join_code, theme.TEXT_SOFT),
    )
    for text, line, ink in lines:
        types = [each for each in _TYPES if each.size < invite.height] or [theme.TINY]
        yield Label(
            text, line, theme.TINY if "\n" in text else largest_fitting(text, line.width, *types), ink
        )


def _in_lines(address: str, width: float) -> str:
    """It has no spaces to break at, and must not be cut short."""
    middle = len(address) // 2
    return address if text_width(address, theme.TINY) <= width else f"{address[:middle]}\n{address[middle:]}"
