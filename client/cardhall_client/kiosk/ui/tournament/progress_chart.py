"""The leaders' cards home against time. Each line has a shape of its own as well as a colour."""

from collections.abc import Sequence

from PIL.Image import Image

from cardhall_client.art import theme
from cardhall_client.art.outlines import Point, around
from cardhall_client.art.theme import Colour
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.painting import PillowCanvas
from cardhall_client.kiosk.ui.scene import Art, Label, Panel, Picture, Scene
from cardhall_client.kiosk.ui.tournament.names import fitted_name
from cardhall_client.text.tournaments import countdown_text
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import Progress

Line = tuple[Point, ...]  # each from 0 to 1, rightward and upward

# A colour, and the corners of a marker with the angle of the first: disc, square, triangle and diamond.
_STYLES: tuple[tuple[Colour, int, int], ...] = (
    ((236, 192, 92, 255), 24, 0),
    ((140, 220, 255, 255), 4, 45),
    ((255, 150, 140, 255), 3, -90),
    (theme.TEXT, 4, 0),
)
_MARKERS = 4
_MARKER_RADIUS = 14
_KEY_HEIGHT = 40


@remembered
def chart(rect: Rect, progress: tuple[Progress, ...]) -> Scene:
    """At least one of them must have brought a card home."""
    progress = progress[: len(_STYLES)]
    end_ms = max(1000, *(at_ms for each in progress for at_ms, _home in each.points))
    most = max(home for each in progress for _at_ms, home in each.points)
    yield Panel(rect, radius=24)
    heading, rest = rect.inset(24, 14).cut_top(44)
    yield Label(_("Cards home over time"), heading, theme.BODY_BOLD, theme.ACCENT, "left")
    key, rest = rest.cut_bottom(_KEY_HEIGHT * ((len(progress) + 1) // 2), 4)
    scale, rest = rest.cut_left(50, 2)
    times, plot = rest.cut_bottom(28)
    for home, y in ((most, plot.y), (0, plot.bottom - 2 * _MARKER_RADIUS)):
        cell = scale._replace(y=y, height=2 * _MARKER_RADIUS)
        yield Label(str(home), cell, theme.SMALL_BOLD, theme.TEXT_SOFT, "right")
    yield Label(countdown_text(0), times, theme.SMALL_BOLD, theme.TEXT_SOFT, "left")
    yield Label(countdown_text(end_ms / 1000), times, theme.SMALL_BOLD, theme.TEXT_SOFT, "right")
    lines = tuple(tuple((at_ms / end_ms, home / most) for at_ms, home in each.points) for each in progress)
    yield Picture(Art(_plot, (plot.width, lines)), plot)
    yield from _key(key, progress)


def _key(rect: Rect, progress: Sequence[Progress]) -> Scene:
    cells = [cell for row in rect.rows((len(progress) + 1) // 2) for cell in row.columns(2, 8)]
    for style, (each, cell) in enumerate(zip(progress, cells, strict=False)):
        swatch, words = cell.cut_left(32, 8)
        yield Picture(Art(_swatch, (style,)), swatch.centred(32, 32))
        name, type_ = fitted_name(
            "{name}", each.player, words.width, theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY
        )
        yield Label(name, words, type_, align="left")


def _plot(width: int, height: int, units: float, lines: tuple[Line, ...]) -> Image:
    canvas = PillowCanvas((width, height), units)
    box = Rect(0, 0, units, canvas.height).inset(_MARKER_RADIUS + 1)

    def at(across: float, up: float) -> Point:
        return box.x + across * box.width, box.bottom - up * box.height

    for quarter in range(5):
        canvas.line((at(0, quarter / 4), at(1, quarter / 4)), theme.faded(theme.WHITE, 44), 1.5)
    # The winner's is drawn last, to lie on top.
    for style, line in reversed(list(enumerate(lines))):
        corners, level = [at(0, 0)], 0.0
        for across, up in line:
            corners += [at(across, level), at(across, up)]
            level = up
        canvas.line((*corners, at(1, level)), _STYLES[style][0], 5)
    for style, line in enumerate(lines):
        # Staggered, so that lines that run together do not hide each other's markers.
        for marker in range(_MARKERS):
            across = (marker + 1 - style / len(lines)) / _MARKERS
            _marker(canvas, at(across, max((up for when, up in line if when <= across), default=0)), style)
    return canvas.finish()


def _swatch(width: int, height: int, style: int) -> Image:
    canvas = PillowCanvas((width, height), 32)
    _marker(canvas, (16, 16), style)
    return canvas.finish()


def _marker(canvas: PillowCanvas, centre: Point, style: int) -> None:
    colour, corners, first_degrees = _STYLES[style]
    radius = _MARKER_RADIUS if corners <= 4 else 0.8 * _MARKER_RADIUS
    outline = tuple(around(centre, radius, first_degrees + 360 * n / corners) for n in range(corners))
    canvas.shape(outline, colour, theme.NIGHT, 2)
