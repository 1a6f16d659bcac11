"""What a screen is made of. A scene is a list of these plain values, painted first to last."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from msgspec import Struct
from PIL.Image import Image

from cardhall_client.art import theme
from cardhall_client.art.theme import Colour, Type
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_shared.cards import Card

Align = Literal["left", "centre", "right"]


class Panel(Struct, frozen=True, gc=False):
    """A rounded rectangle. Its width is free to vary; each new height or colour costs a texture."""

    rect: Rect
    fill: Colour = theme.PANEL
    edge: Colour | None = theme.PANEL_EDGE
    radius: float = theme.RADIUS
    edge_width: float = 1.5
    fill_below: Colour | None = None
    shadow: bool = False


class Label(Struct, frozen=True, gc=False):
    """Text, centred vertically. It wraps if `rect` is tall enough, and is cut short if it cannot."""

    text: str
    rect: Rect
    type: Type = theme.BODY
    colour: Colour = theme.TEXT
    align: Align = "centre"


class Art(Struct, frozen=True, gc=False):
    """A picture that is painted once for each size, by `paint(width_px, height_px, *arguments)`.

    `paint` must be a module-level function, so that equal art compares equal.
    """

    paint: Callable[..., Image]
    arguments: tuple[Hashable, ...] = ()


class Motion(Struct, frozen=True, gc=False):
    """Gives a card or picture an identity, so that it flies when the next scene has it elsewhere.

    It comes from `origin` when first seen and goes to `exit` when last seen; without them it just
    appears and vanishes. Any move or flip starts after `delay_s`. A `held` one follows at once.
    """

    key: Hashable
    origin: Point | None = None
    exit: Point | None = None
    delay_s: float = 0
    duration_s: float = theme.FLY_S
    held: bool = False


class Picture(Struct, frozen=True, gc=False):
    art: Art
    rect: Rect
    motion: Motion | None = None
    angle: float = 0
    tint: Colour = theme.WHITE
    stretched: bool = False  # a swatch, which costs no texture for a new size, and grows only sideways


class PlayingCard(Struct, frozen=True, gc=False):
    """A card with its shadow. It flips when it turns from or to its back under the same motion key."""

    face: Card | Literal["back", "blank"]
    rect: Rect
    motion: Motion | None = None
    angle: float = 0
    tint: Colour = theme.WHITE
    shadow: bool = True


@dataclass(frozen=True, slots=True)
class Target:
    """Somewhere to tap, or to put the focus and press Enter. It draws nothing itself.

    The focus starts on the `preferred` target, and Escape takes the last `escape` one. Typing the
    `shortcut` takes it too. Only a target that `repeats` answers the second half of a double tap.
    The arrows judge directions by its `reach`, if it has one, and otherwise by its `rect`.
    """

    name: str
    rect: Rect
    action: Callable[[], object] = field(compare=False)
    _: KW_ONLY
    preferred: bool = False
    escape: bool = False
    repeats: bool = False
    shortcut: str = ""
    reach: Rect | None = None
    radius: float = theme.RADIUS


class Veil(Struct, frozen=True, gc=False):
    """Dims everything before it, and puts the targets before it out of reach."""

    colour: Colour = theme.VEIL


class Layer(Struct, frozen=True, gc=False):
    """Cards in flight rise above their neighbours, but stay under whatever follows this."""


Element = Panel | Label | Picture | PlayingCard | Target | Veil | Layer
Scene = Iterable[Element]


def live_targets(scene: Sequence[Element]) -> list[Target]:
    targets: list[Target] = []
    for element in scene:
        if isinstance(element, Veil):
            targets.clear()
        elif isinstance(element, Target):
            targets.append(element)
    return targets
