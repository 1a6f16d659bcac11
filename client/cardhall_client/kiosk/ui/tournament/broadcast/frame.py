"""What stands around every scene: the heading, the one line of commentary, reactions and the last seconds."""

from PIL.Image import Image

from cardhall_client.art import theme
from cardhall_client.art.theme import Colour, Type
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.painting import PillowCanvas
from cardhall_client.kiosk.ui.scene import Art, Label, Layer, Motion, Panel, Picture, Scene
from cardhall_client.kiosk.ui.tournament.names import types_within
from cardhall_client.kiosk.ui.tournament.sliding import sliding_text
from cardhall_client.kiosk.ui.typesetting import fitted, largest_fitting, text_width
from cardhall_client.kiosk.ui.widgets.joining import joining
from cardhall_client.kiosk.ui.widgets.logo import VenueLogo
from cardhall_client.kiosk.ui.widgets.reactions import reaction_row
from cardhall_client.text.broadcast.commentary import Kind, Moment
from cardhall_shared.protocol.views import Reaction
from cardhall_shared.protocol.web import Invitation

HEADING_HEIGHT = 88

_CLOCK = Type(theme.SERIF_BOLD, 100)
_JOINING_WIDTH = 560
_WIDEST_LOGO = 260
_ROOM_FOR_A_LOGO = 800  # with less, the commentary needs it all
_REACTION_HEIGHT = 88


@remembered
def heading(rect: Rect, title: str, event: str, note: str) -> Scene:
    types = theme.TITLE, theme.HEADING, theme.SUBHEADING, theme.SMALL_BOLD
    least = max(text_width(each, theme.TINY) for each in (event, note)) + theme.MARGIN + 2
    type_ = largest_fitting(title, min(rect.width * 0.6, rect.width - least), *types)
    words, rest = rect.cut_left(text_width(title, type_) + 1, theme.MARGIN)
    yield Label(title, words, type_, align="left")
    lines = [each for each in ((event, theme.ACCENT), (note, theme.TEXT_SOFT)) if each[0]]
    for (text, ink), line in zip(lines, rest.rows(len(lines)), strict=True):
        yield fitted(text, line, types_within(min(line.height, theme.FAR.size)), ink, "left")


def clock_width(caption: str, time: str) -> float:
    """It is the same for every time of as many figures, so that the heading stands still."""
    return text_width(caption, theme.BODY_BOLD) + theme.GAP + text_width(time, _CLOCK) + 2


@remembered
def clock(rect: Rect, caption: str, time: str, ink: Colour) -> Scene:
    yield Label(caption, rect.moved(0, 20).inset(0, 20), theme.BODY_BOLD, theme.TEXT_SOFT, "left")
    yield Label(time, rect, _CLOCK, ink, "right")


def foot_height(area: Rect, invitation: Invitation | None) -> int:
    """A code must be large enough to scan."""
    return round(min(area.height * 0.17, 180) if invitation else min(area.height * 0.105, 110))


@remembered
def foot(rect: Rect, logo: VenueLogo | None, said: Moment | None, invitation: Invitation | None) -> Scene:
    if invitation:
        corner, rect = rect.cut_right(_JOINING_WIDTH, 12)
        yield from joining(corner, invitation)
    if logo and rect.width >= _ROOM_FOR_A_LOGO:
        corner, rect = rect.cut_left(round(min(rect.height * logo.aspect, _WIDEST_LOGO)), 12)
        yield logo.picture(corner)
    if said:
        yield from _commentary(rect, said)


@remembered
def reactions(area: Rect, sent: tuple[Reaction, ...]) -> Scene:
    """They lie over the foot of `area` for their few seconds, so that nothing has to move for them."""
    if sent:
        yield Layer()
        yield from reaction_row(area.cut_bottom(_REACTION_HEIGHT)[0], sent, theme.LARGE)


def _commentary(rect: Rect, moment: Moment) -> Scene:
    """News lights the whole strip, and makes an entrance."""
    words = rect.inset(theme.MARGIN, 0)
    type_ = largest_fitting(moment.text, words.width, *types_within(rect.height * 0.75))
    yield Layer()
    if moment.kind == "steady":
        yield Panel(rect, theme.NIGHT, theme.faded(theme.ACCENT, 110))
        yield Label(moment.text, words, type_)
        return
    yield Panel(rect, _colour_of(moment.kind), None, shadow=True)
    entrance = Motion(moment, Point(rect.centre.x + rect.width / 6, rect.centre.y), duration_s=0.45)
    yield sliding_text(moment.text, words, type_, theme.INK, "centre", entrance)


@remembered
def big_count(rect: Rect, seconds: int, is_closing: bool) -> Scene:
    ink = theme.BAD if is_closing else theme.ACCENT
    yield Layer()
    yield Picture(Art(_disc, (seconds, ink)), rect, Motion(("count", seconds), rect.centre))


def _colour_of(kind: Kind) -> Colour:
    colours = {"finish": theme.GOOD, "through": theme.GOOD, "cut": theme.BAD, "last_seconds": theme.BAD}
    return colours.get(kind, theme.mixed(theme.ACCENT, theme.WHITE, 0.1))


def _disc(width: int, height: int, seconds: int, ink: Colour) -> Image:
    canvas = PillowCanvas((width, height), 100)
    canvas.disc((50, 50), 50, theme.NIGHT, ink, 4)
    canvas.text(str(seconds), (50, 72), 64, ink)
    return canvas.finish()
