"""A player's chips against the blackjack rounds that they have played."""

from PIL.Image import Image

from cardhall_client.art import theme
from cardhall_client.art.outlines import Outline
from cardhall_client.art.theme import Colour
from cardhall_client.kiosk.screens.player import section
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.painting import PillowCanvas
from cardhall_client.kiosk.ui.scene import Art, Label, Picture, Scene
from cardhall_client.kiosk.ui.typesetting import text_width
from cardhall_client.text.words import _, chips_text, ngettext

_INSET = 14


def chips_chart(rect: Rect, points: tuple[tuple[int, int], ...]) -> Scene:
    """Each point is rounds played and chips then. The last is now."""
    (first_round, start), (rounds, now) = points[0], points[-1]
    yield from section.frame(rect, _("Chips"))
    total = chips_text(now)
    figure, beside = section.heading(rect).cut_right(text_width(total, theme.HEADING) + 1, theme.GAP)
    yield Label(total, figure, theme.HEADING, align="right")
    if rounds == first_round:
        words, plot = section.body(rect).cut_bottom(64)
        yield Picture(Art(_plot, (plot.width, ((0, 0.6), (1, 0.6)), theme.ACCENT)), plot)
        yield Label(_("This line follows your chips, round by round."), words, theme.BODY, theme.TEXT_SOFT)
        return
    change = f"{'▲' if now > start else '▼'} {chips_text(abs(now - start))}" if now != start else ""
    yield Label(change, beside, theme.BODY_BOLD, theme.net_colour(now - start), "right")
    least, most = min(chips for _round, chips in points), max(chips for _round, chips in points)
    axis, rest = section.body(rect).cut_bottom(28)
    scale, plot = rest.cut_left(text_width(chips_text(most), theme.SMALL) + 18)
    ends = [(most, scale.cut_top(2 * _INSET)[0]), (least, scale.cut_bottom(2 * _INSET)[0])]
    for chips, cell in ends if most > least else [(most, scale)]:
        yield Label(chips_text(chips), cell, theme.SMALL, theme.TEXT_SOFT, "right")
    line = tuple(
        (
            (played - first_round) / (rounds - first_round),
            (chips - least) / (most - least) if most > least else 0.5,
        )
        for played, chips in points
    )
    yield Picture(Art(_plot, (plot.width, line, theme.ACCENT)), plot)
    played = rounds - first_round
    text = ngettext("Over {count} round of blackjack", "Over {count} rounds of blackjack", played)
    yield Label(text.format(count=chips_text(10 * played)), axis, theme.SMALL, theme.TEXT_SOFT)


def _plot(width: int, height: int, units: float, line: Outline, colour: Colour) -> Image:
    """The line runs from 0 to 1, rightward and upward. Dashes mark the level where it began."""
    canvas = PillowCanvas((width, height), units)
    box = Rect(0, 0, units, canvas.height).inset(_INSET)
    corners = tuple((box.x + across * box.width, box.bottom - up * box.height) for across, up in line)
    canvas.shape((*corners, (box.right, box.bottom), (box.x, box.bottom)), theme.faded(colour, 40))
    canvas.line(((box.x, box.bottom), (box.right, box.bottom)), theme.faded(theme.WHITE, 60), 1.5)
    start_y = corners[0][1]
    for x in range(round(box.x), round(box.right) - 8, 18):
        canvas.line(((x, start_y), (x + 8, start_y)), theme.faded(theme.WHITE, 120), 1.5)
    canvas.line(corners, colour, 4)
    canvas.disc(corners[-1], 10, theme.TEXT, colour, 4)
    return canvas.finish()
