"""A race's track: a lane for each leader, which slides past those it overtakes, and a pack for the rest."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PIL import Image

from cardhall_client.art import theme
from cardhall_client.art.emblems import emblem_colour
from cardhall_client.art.theme import Type
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.painting import PillowCanvas
from cardhall_client.kiosk.ui.scene import Art, Label, Layer, Motion, Panel, Picture, Scene, Target
from cardhall_client.kiosk.ui.tournament.names import nameplate, tag_of, types_within
from cardhall_client.kiosk.ui.tournament.sliding import badge, badge_width, block
from cardhall_client.kiosk.ui.typesetting import fitted, largest_fitting, text_width
from cardhall_client.text.broadcast.track import Lane, Runner, Track, narrowed
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import StandingView

KEY_HEIGHT = 32

_MARKS_HEIGHT = 30
_PACK_SLOTS = 1.7
_SHORTEST_LANE = 44
_USUAL_LETTERS = 10
_GAP = 4
_SLIDE_S = 0.6
_LANE = (2, 12, 9, 150)
_OVERTAKING = (22, 112, 64, 255)
_TIP_ALPHA = 96
# Irrational, so that runners who are level spread evenly down the pack's lane.
_SCATTER = 0.618034


class _Course(NamedTuple):
    """What every lane shares."""

    x: float  # where the bars begin
    length: float
    unit: int  # the height of a bar's head, to which the rest is in proportion
    names: Type  # which suits most of them, so that a short one does not shout

    def at(self, share: float) -> float:
        return self.x + round(self.length * share)


def lanes(
    rect: Rect, track: Track, mine: StandingView | None, follow: Callable[[int], object] | None
) -> Scene:
    """With `follow`, a lane is a target, so fewer may fit."""
    key, rest = rect.cut_bottom(KEY_HEIGHT)
    rest = rest.cut_top(_MARKS_HEIGHT)[1]
    room = rest.height / (theme.TARGET if follow else _SHORTEST_LANE)
    if len(track.lanes) + _PACK_SLOTS * bool(track.pack) > room:
        track = narrowed(track, max(int(room - _PACK_SLOTS), 1))
    pitch = rest.height // max(len(track.lanes) + _PACK_SLOTS * bool(track.pack), 1)
    unit = int(min(pitch - _GAP, 56 + pitch / 4, rect.width / 12))
    names = min(round(rect.width * 0.44), 11 * max(unit, 48))
    course = _Course(rect.x + names, rect.width - names - unit, unit, _type_for(names, unit))
    rows = [Rect(rest.x, rest.y + pitch * row, rest.width, pitch) for row in range(len(track.lanes))]
    below = rest.cut_top(pitch * len(rows))[1]
    viewer = mine.player.id if mine else None

    for lane, row in zip(track.lanes, rows, strict=True):
        yield from _slot(row, unit, lane.place if lane.home else 0, _leads(lane, track), lane.overtaking)
    if track.pack:
        yield from _pack(below, course, track.pack, track.pack_text, _pack_note(track, mine))
    yield from _marks(rest, course, track.marks, track.has_finish)
    # With a layer each and the leader uppermost, a climber passes cleanly over those it overtakes.
    for lane, row in reversed(list(zip(track.lanes, rows, strict=True))):
        yield from _lane(row, course, lane, _leads(lane, track), lane.player.id == viewer)
    if track.cut and track.cut <= len(rows) and track.cut < len(rows) + len(track.pack):
        yield from _cut(rows[track.cut - 1], track.cut_text)
    yield from _key(key, track.earlier_text, track.head_text, track.tip_text)
    for lane, row in zip(track.lanes, rows, strict=True):
        if follow and lane.state not in ("waiting", "left", "eliminated"):
            yield Target(f"follow:{lane.player.id}", row, partial(follow, lane.player.id))


def _type_for(width: float, unit: int) -> Type:
    room = width - _place_width(unit) - 0.7 * unit - 1.2 * min(unit, 80)
    return largest_fitting("n" * _USUAL_LETTERS, room, *types_within(unit))


def _leads(lane: Lane, track: Track) -> bool:
    return lane.home > 0 and lane is track.lanes[0] and any(each.place > 1 for each in track.lanes[1:2])


def _pack_note(track: Track, mine: StandingView | None) -> str:
    field = len(track.lanes) + len(track.pack)
    if mine and len(track.lanes) < mine.place <= field:
        return _("Place {place} of {all}").format(place=mine.place, all=field)
    return f"● {track.cut_text}" if track.pack[0].goes_on else ""


@remembered
def _slot(row: Rect, unit: int, place: int, leads: bool, overtaking: bool) -> Scene:
    """It stays where it is, while the racers change places."""
    fill = _OVERTAKING if overtaking else _LANE
    yield Panel(row.inset(0, _GAP / 2), fill, theme.ACCENT if leads else None, radius=10, edge_width=3)
    if overtaking or place:
        ink = theme.GOOD if overtaking else theme.ACCENT if leads else theme.TEXT_SOFT
        cell = row.cut_left(_place_width(unit))[0]
        yield fitted("▲" if overtaking else str(place), cell, types_within(unit), ink)


def _place_width(unit: int) -> float:
    return min(1.4 * unit, 84)


@remembered
def _lane(row: Rect, course: _Course, lane: Lane, leads: bool, mine: bool) -> Scene:
    def motion(part: str) -> Motion:
        return Motion(("lane", lane.player.id, part), duration_s=_SLIDE_S)

    unit, is_out = course.unit, lane.state in ("eliminated", "left")
    colour = theme.TEXT_OFF if is_out else emblem_colour(lane.player.emblem)
    bar = row.centred(0, round(unit * 0.74))._replace(x=course.x)
    parts = {
        "tip": (lane.tip, theme.faded(colour, _TIP_ALPHA)),
        "home": (lane.head, colour),
        "earlier": (lane.earlier, theme.faded(theme.BLACK, 110)),
    }
    for part, (share, fill) in parts.items():
        if share or part != "earlier":
            yield block(bar._replace(width=course.at(share) - course.x), fill, motion(part))
    left = row.x + _place_width(unit)
    name = row.centred(course.x - 0.7 * unit - left, unit)._replace(x=left)
    ink = theme.TEXT_OFF if is_out else theme.ACCENT if leads else theme.TEXT
    yield from nameplate(
        name, lane.player, tag_of(lane.player, mine=mine, on_phone=lane.on_phone), ink, motion, course.names
    )
    head = Rect.around(
        (course.at(lane.head), row.centre.y), round(unit * (1.5 if lane.home > 99 else 1.15)), unit
    )
    yield badge(str(lane.home), head, theme.TEXT, motion("head"))
    if lane.note:
        height = max(round(unit * 0.6), 30)
        width = badge_width(lane.note, height)
        x = head.x - 10 - width if lane.head > 0.5 else head.right + 10
        fills = {"won": (theme.GOOD, theme.INK), "eliminated": (theme.DANGER, theme.TEXT)}
        fill, ink = fills.get(lane.state, (theme.NIGHT, theme.TEXT))
        yield badge(lane.note, row.centred(width, height)._replace(x=x), fill, motion("note"), ink)
    yield Layer()


@remembered
def _pack(rect: Rect, course: _Course, pack: tuple[Runner, ...], text: str, note: str) -> Scene:
    """Where the cut runs through it, those who are short of it are rings."""
    yield Panel(rect.inset(0, _GAP / 2), _LANE, None, radius=10)
    left = rect.x + _place_width(course.unit)
    words = Rect(left, rect.y, course.x - left - 16, rect.height).inset(0, 4)
    if note:
        lower, words = words.cut_bottom(words.height * 0.42)
        yield fitted(note, lower, types_within(min(lower.height, 28)), theme.GOOD, "left")
    yield fitted(text, words, types_within(min(words.height, course.unit)), align="left")
    size, has_cut = 14 if len(pack) > 60 else 22, pack[0].goes_on
    field = rect.inset(0, size / 2 + 6)
    for index, runner in enumerate(pack):
        at = course.at(runner.at), round(field.y + field.height * ((index + 1) * _SCATTER % 1))
        tint = theme.GOOD if runner.goes_on else theme.BAD if has_cut else theme.TEXT
        art = Art(_runner, (has_cut and not runner.goes_on,))
        yield Picture(
            art, Rect.around(at, size, size), Motion(("pack", index), duration_s=_SLIDE_S), tint=tint
        )
    yield Layer()


@remembered
def _marks(rect: Rect, course: _Course, marks: tuple[tuple[int, float], ...], has_finish: bool) -> Scene:
    for cards, share in ((0, 0), *marks):
        x = course.at(share)
        yield block(Rect(x - 1, rect.y, 2, rect.height), theme.faded(theme.WHITE, 30 if cards else 110))
        figure = Rect(x - 30, rect.y - _MARKS_HEIGHT, 60, _MARKS_HEIGHT)
        yield Label(str(cards), figure, theme.SMALL_BOLD, theme.TEXT_SOFT)
    if has_finish:
        yield Picture(Art(_chequers), Rect(course.at(1) - 14, rect.y, 28, rect.height))


@remembered
def _cut(row: Rect, text: str) -> Scene:
    text = f"▲ {text}"
    yield block(Rect(row.x, row.bottom - 3, row.width, 6), theme.BAD)
    box = Rect.around((0, row.bottom), text_width(text, theme.BODY_BOLD) + 24, 36)
    box = box._replace(x=row.right - box.width)
    yield Panel(box, theme.BAD, None, radius=8)
    yield Label(text, box, theme.BODY_BOLD, theme.INK)


@remembered
def _key(rect: Rect, earlier: str, head: str, tip: str) -> Scene:
    swatches = {earlier: theme.TEXT_OFF, head: theme.TEXT, tip: theme.faded(theme.TEXT, _TIP_ALPHA)}
    widths = {text: 80 + text_width(text, theme.SMALL_BOLD) for text in swatches if text}
    rest = rect.centred(sum(widths.values()), rect.height)
    for text, width in widths.items():
        cell, rest = rest.cut_left(width)
        swatch, words = cell.cut_left(44, 10)
        yield block(swatch.centred(44, 16), swatches[text])
        yield Label(text, words, theme.SMALL_BOLD, theme.TEXT_SOFT, "left")


def _runner(width: int, height: int, is_ring: bool) -> Image.Image:
    canvas = PillowCanvas((width, height), 20)
    canvas.disc(
        (10, 10), 10, theme.CLEAR if is_ring else theme.WHITE, theme.WHITE if is_ring else theme.NIGHT, 3
    )
    return canvas.finish()


def _chequers(width: int, height: int) -> Image.Image:
    squares = Image.new("RGBA", (2, max(2 * height // width, 1)), theme.NIGHT)
    for row in range(squares.height):
        squares.putpixel((row % 2, row), theme.TEXT)
    return squares.resize((width, height), Image.Resampling.NEAREST)
