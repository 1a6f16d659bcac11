"""The kiosk's art and colours, under the names by which pages ask for them."""

from functools import partial

from cardhall_client.art import badges, chips, deck, emblems, reactions, theme
from cardhall_client.art.accent import use_accent
from cardhall_client.art.canvas import Canvas, Drawing
from cardhall_client.art.suits import draw_suit, suit_ink
from cardhall_client.web.svg import css_colour, svg
from cardhall_shared.cards import DECK, SUITS
from cardhall_shared.protocol.emblems import EMBLEMS
from cardhall_shared.protocol.reactions import REACTIONS

Accent = tuple[int, int, int]
HOUSE_ACCENT: Accent = theme.ACCENT[:3]


def _suit(suit: str) -> Drawing:
    return Drawing(lambda canvas: draw_suit(canvas, suit, (0, 0), 94, suit_ink(suit, False)), (50, 50), 1)


def _chip_side(value: int) -> str:
    """Its top, foreshortened, above its edge."""
    squashed = f'<svg preserveAspectRatio="none" x="-50" y="{-50 * chips.SIDE_SQUASH:g}"'
    top = svg(chips.chip_top(value)).replace("<svg", squashed, 1)
    top = top.replace('height="100"', f'height="{100 * chips.SIDE_SQUASH:g}"', 1)
    return svg(chips.chip_edge(value)).removesuffix("</svg>") + top + "</svg>"


def _draw_icon(canvas: Canvas) -> None:
    canvas.plate((-50, -50, 50, 50), 22, theme.FELT)
    draw_suit(canvas, "S", (0, 0), 66, HOUSE_ACCENT)


_DRAWINGS: dict[str, Drawing] = {
    **{card: deck.card_face(card) for card in DECK},
    **{f"{card}-four": deck.card_face(card, four_colour=True) for card in DECK},
    **{f"slot-{mark}": deck.card_slot(mark) for mark in ("K", "redeal", *SUITS)},
    **{f"suit-{suit}": _suit(suit) for suit in SUITS},
    **{f"chip-{value}": chips.chip_top(value) for value in chips.DENOMINATIONS},
    **{f"emblem-{name}": emblems.emblem_drawing(name) for name in EMBLEMS},
    **{f"reaction-{kind}": reactions.reaction_drawing(kind) for kind in REACTIONS},
    **{f"badge-{name}": badges.badge_drawing(name, earned=True) for name in badges.BADGES},
    **{f"badge-{name}-unearned": badges.badge_drawing(name, earned=False) for name in badges.BADGES},
    "emblem": emblems.emblem_drawing(""),
    "slot": deck.card_slot(),
    "blank": deck.card_blank(),
    "icon": Drawing(_draw_icon, (50, 50), 1),
}
PICTURES = {
    **{name: partial(svg, drawing) for name, drawing in _DRAWINGS.items()},
    **{f"chip-side-{value}": partial(_chip_side, value) for value in chips.DENOMINATIONS},
}
EMBLEM_COLOURS = {f"--emblem-{name}": css_colour(colour) for name, colour in emblems.COLOURS.items()}


def card_back(accent: Accent) -> str:
    return svg(deck.card_back(accent))


def colours(accent: Accent) -> dict[str, str]:
    """The theme as CSS variables, such as `--felt`."""
    use_accent(accent)
    found = {name: each for name, each in vars(theme).items() if isinstance(each, tuple) and len(each) == 4}
    return {"--" + name.lower().replace("_", "-"): css_colour(each) for name, each in found.items()}
