"""Colours, type sizes and timings. Lengths are in canvas units: pixels on a 1080p screen."""

from typing import NamedTuple

Colour = tuple[int, int, int, int]


def faded(colour: Colour, alpha: int) -> Colour:
    return (*colour[:3], alpha)


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue, alpha = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return (red, green, blue, alpha)


def shaded(colour: Colour) -> Colour:
    """For the foot of a button."""
    return mixed(colour, BLACK, 0.16)


WHITE: Colour = (255, 255, 255, 255)
BLACK: Colour = (0, 0, 0, 255)
CLEAR: Colour = (0, 0, 0, 0)

# The venue's settings replace these two (see accent.py), so read them when laying out, not on import.
ACCENT: Colour = (232, 184, 74, 255)
ACCENT_BUTTON: Colour = ACCENT
TEXT: Colour = (250, 246, 234, 255)
TEXT_SOFT: Colour = (188, 208, 196, 255)
TEXT_OFF: Colour = (132, 152, 143, 255)
INK: Colour = (26, 22, 12, 255)
GOOD: Colour = (140, 232, 160, 255)
BAD: Colour = (255, 168, 156, 255)
DANGER: Colour = (164, 44, 44, 255)

FELT: Colour = (16, 88, 62, 255)  # where it is brightest
FELT_SHADED: Colour = (3, 26, 21, 255)  # in its corners
NIGHT: Colour = (7, 17, 15, 255)
PANEL: Colour = (6, 26, 20, 215)
PANEL_SOLID: Colour = (13, 36, 30, 255)
PANEL_EDGE: Colour = (255, 255, 255, 34)
BUTTON: Colour = (38, 78, 66, 255)
VEIL: Colour = (2, 8, 7, 190)
FOCUS: Colour = (140, 220, 255, 255)


def net_colour(net: int, level: Colour = TEXT) -> Colour:
    return GOOD if net > 0 else BAD if net < 0 else level


class Type(NamedTuple):
    face: str
    size: int


SANS = "Liberation_Sans_Regular"
SANS_BOLD = "Liberation_Sans_Bold"
SERIF_BOLD = "Liberation_Serif_Bold"

# Every size keeps glyphs in video memory, so there are few.
TINY = Type(SANS_BOLD, 18)
SMALL = Type(SANS, 22)
SMALL_BOLD = Type(SANS_BOLD, 22)
BODY = Type(SANS, 28)
BODY_BOLD = Type(SANS_BOLD, 28)
LARGE = Type(SANS_BOLD, 36)
FAR = Type(SANS_BOLD, 46)  # these two are read from across the room
FARTHEST = Type(SANS_BOLD, 72)
SUBHEADING = Type(SERIF_BOLD, 36)
HEADING = Type(SERIF_BOLD, 46)
TITLE = Type(SERIF_BOLD, 72)
HUGE = Type(SERIF_BOLD, 140)

TARGET = 64
BUTTON_HEIGHT = 80
BAR_HEIGHT = 88
MARGIN = 28
GAP = 16
RADIUS = 16

COMMITMENT_DIGITS = 8  # few enough to note down

FLY_S = 0.28
FLIP_S = 0.24
TOAST_S = 3.5
DOUBLE_TAP_S = 0.35
