"""A player's cups: the latest on a shelf, with a count of every one that they have won."""

from collections.abc import Sequence

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.player import section
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Picture, Scene
from cardhall_client.kiosk.ui.tournament.podium import cup
from cardhall_client.kiosk.ui.typesetting import largest_fitting, shortened, text_width
from cardhall_client.text.formats import format_of
from cardhall_client.text.words import _
from cardhall_shared.protocol.profile import Trophy

_CUP_SIZE = 112
_CUP_PITCH = 170
_UNWON = theme.faded(theme.WHITE, 60)


def trophy_shelf(rect: Rect, medals: tuple[int, int, int], trophies: Sequence[Trophy]) -> Scene:
    yield from section.frame(rect, _("Trophies"))
    cups, rest = section.body(rect).cut_top(_CUP_SIZE)
    shelf, captions = rest.cut_top(8, 6)
    yield Panel(shelf, theme.BUTTON, None, radius=4)
    if not trophies:
        for place, cell in zip((2, 1, 3), cups.centred(3 * _CUP_PITCH, _CUP_SIZE).columns(3), strict=True):
            yield Picture(cup(place), cell.centred(_CUP_SIZE, _CUP_SIZE), tint=_UNWON)
        text = _("Finish in the first three of a tournament, and a cup goes here.")
        yield Label(text, captions, theme.BODY, theme.TEXT_SOFT)
        return
    yield from _counts(section.heading(rect), medals)
    room = int(cups.width // _CUP_PITCH)
    for number, (cell, caption) in enumerate(
        zip(cups.columns(room, 8), captions.columns(room, 8), strict=True)
    ):
        stand = cell.centred(_CUP_SIZE, _CUP_SIZE)
        if number < len(trophies):
            yield Picture(cup(trophies[number].place), stand)
            yield from _caption(caption, trophies[number])
        else:
            yield Picture(cup(2), stand, tint=theme.faded(theme.WHITE, 20))


def _counts(rect: Rect, medals: tuple[int, int, int]) -> Scene:
    for place, won in reversed(list(enumerate(medals, start=1))):
        text = f"{_ordinal(place)} × {won}"
        words, rect = rect.cut_right(text_width(text, theme.SMALL_BOLD) + 1, 4)
        picture, rect = rect.cut_right(36, 18)
        yield Picture(cup(place), picture.centred(36, 36), tint=theme.WHITE if won else _UNWON)
        yield Label(text, words, theme.SMALL_BOLD, theme.TEXT if won else theme.TEXT_SOFT, "right")


def _caption(rect: Rect, trophy: Trophy) -> Scene:
    result, event, date = rect.rows(3)
    text = _("{place} of {entrants}").format(place=_ordinal(trophy.place), entrants=trophy.entrants)
    yield Label(text, result, theme.SMALL_BOLD)
    name = trophy.name or format_of(trophy).name()
    type_ = largest_fitting(name, event.width, theme.SMALL, theme.TINY)
    yield Label(shortened(name, type_, event.width), event, type_, theme.TEXT_SOFT)
    yield Label(trophy.date, date, theme.TINY, theme.TEXT_SOFT)


def _ordinal(place: int) -> str:
    return (_("1st"), _("2nd"), _("3rd"))[place - 1]
