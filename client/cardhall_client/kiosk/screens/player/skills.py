"""How well a player plays: their agreement with basic strategy, and their solitaire results."""

from collections.abc import Sequence

from PIL.Image import Image

from cardhall_client.art import theme
from cardhall_client.art.outlines import arc
from cardhall_client.art.theme import Colour
from cardhall_client.kiosk.screens.player import section
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.painting import PillowCanvas
from cardhall_client.kiosk.ui.scene import Art, Label, Picture, Scene
from cardhall_client.kiosk.ui.typesetting import fitted, largest_fitting
from cardhall_client.kiosk.ui.widgets.countdown import bar
from cardhall_client.text.solitaire import EASIEST_FIRST, preset_name
from cardhall_client.text.words import _, ngettext, time_text
from cardhall_shared.protocol.profile import PresetRecord

_NOTHING = "–"


def strategy(rect: Rect, matched: int, decisions: int) -> Scene:
    yield from section.frame(rect, _("Basic strategy"))
    words, above = section.body(rect).cut_bottom(58, 4)
    dial = above.centred(above.height, above.height)
    # Rounded down, so that only a perfect record reads 100.
    percent = 100 * matched // max(decisions, 1)
    yield Picture(Art(_dial, (percent, theme.ACCENT)), dial)
    if decisions:
        figure = _("{percent}%").format(percent=percent)
        yield Label(figure, dial, largest_fitting(figure, dial.width - 48, theme.HEADING, theme.SUBHEADING))
        text = ngettext("{matched} of {count} move matched", "{matched} of {count} moves matched", decisions)
        yield Label(text.format(matched=matched, count=decisions), words, theme.SMALL, theme.TEXT_SOFT)
    else:
        yield Label("?", dial, theme.TITLE, theme.TEXT_SOFT)
        yield Label(_("How often will you find the best move?"), words, theme.SMALL, theme.TEXT_SOFT)


def solitaire(rect: Rect, records: Sequence[PresetRecord]) -> Scene:
    yield from section.frame(rect, _("Solitaire"))
    yield Label(_("Your best"), section.heading(rect), theme.SMALL, theme.TEXT_SOFT, "right")
    ordered = sorted(records, key=lambda record: EASIEST_FIRST.index(record.preset))
    for record, row in zip(ordered, section.body(rect).rows(len(ordered)), strict=True):
        time, rest = row.centred(row.width, 56).cut_right(116, 12)
        track, words = rest.cut_bottom(10, 8)
        name = preset_name(record.preset)
        won = _("{wins} of {games} won").format(wins=record.wins, games=record.games)
        won = won if record.games else _("Not played")
        types = theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY
        type_ = largest_fitting(f"{name} {won}", words.width, *types)
        yield Label(name, words, type_, align="left")
        yield Label(won, words, min(theme.SMALL, type_, key=lambda each: each.size), theme.TEXT_SOFT, "right")
        yield from bar(track, record.wins / max(record.games, 1))
        best = _NOTHING if record.best_ms is None else time_text(record.best_ms)
        ink = theme.TEXT_SOFT if record.best_ms is None else theme.TEXT
        if moves := record.best_moves:
            below, time = time.inset(0, -4).cut_bottom(22)
            text = ngettext("{count} move", "{count} moves", moves).format(count=moves)
            yield Label(text, below.cut_right(below.width + 12)[0], theme.TINY, theme.TEXT_SOFT, "right")
        yield fitted(best, time, (theme.LARGE, *types), ink, "right")


def _dial(width: int, height: int, percent: int, colour: Colour) -> Image:
    canvas = PillowCanvas((width, height), 100, (50, 50))
    canvas.disc((0, 0), 49, None, theme.faded(theme.WHITE, 36), 9)
    if percent:
        end = 3.6 * percent - 90
        canvas.shape(arc((0, 0), 49, -90, end) + arc((0, 0), 40, end, -90), colour)
    return canvas.finish()
