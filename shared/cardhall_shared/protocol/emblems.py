"""A player's emblem: a shape and a colour, written as in `fox-teal`.

On the wire it is any string, so that a later release can add to the set. Clients draw a stranger plainly.
"""

# A player who has not chosen is given one by its position here, so these keep their order and length.
SHAPES = ("fox", "owl", "crown", "anchor", "rocket", "moon", "cat", "bolt", "fish", "gem", "flame", "star")
COLOURS = ("red", "orange", "gold", "lime", "green", "teal", "sky", "blue", "violet", "pink", "sand", "white")


def emblem_named(shape: str, colour: str) -> str:
    return f"{shape}-{colour}"


def emblem_parts(emblem: str) -> tuple[str, str]:
    shape, _, colour = emblem.partition("-")
    return shape, colour


EMBLEMS = frozenset(emblem_named(shape, colour) for shape in SHAPES for colour in COLOURS)


def emblem_of(player: int, chosen: str | None) -> str:
    """Until they choose, those who arrive together get different shapes and colours that are far apart."""
    laps, shape = divmod(player, len(SHAPES))
    return chosen or emblem_named(SHAPES[shape], COLOURS[(5 * player + laps) % len(COLOURS)])
