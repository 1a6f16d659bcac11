"""Names: the ones that people may choose, and the ones made up for guests and bots."""

import unicodedata
from collections.abc import Callable, Iterator
from itertools import chain, count, islice, product
from random import Random

from cardhall_server.settings.spelling import plain_spelling
from cardhall_shared import limits
from cardhall_shared.errors import Refused

# The Latin, Greek and Cyrillic letters that the kiosk's font can draw.
_LETTER_RANGES = (
    *((0x41, 0x7A), (0xC0, 0x1BF), (0x1C4, 0x292), (0x1E00, 0x1E9B), (0x1E9E, 0x1E9E), (0x1EA0, 0x1EF9)),
    *((0x386, 0x3CE), (0x1F00, 0x1FFC), (0x400, 0x513)),
)
_ALPHANUMERIC = frozenset("0123456789") | {
    chr(code) for first, last in _LETTER_RANGES for code in range(first, last + 1) if chr(code).isalpha()
}
_PUNCTUATION = frozenset(" '-._")

_APOSTROPHES = str.maketrans("’‘ʼʻ", "''''")

_MOODS = (
    *("Bold", "Brave", "Breezy", "Calm", "Cheery", "Clever", "Cosmic", "Dapper", "Daring", "Eager", "Fancy"),
    *("Gentle", "Golden", "Happy", "Jolly", "Keen", "Lucky", "Merry", "Mighty", "Nimble", "Plucky", "Quick"),
    *("Royal", "Silver", "Snappy", "Sunny", "Swift", "Velvet", "Witty", "Zesty"),
)
_ANIMALS = (
    *("Badger", "Bison", "Crane", "Falcon", "Ferret", "Finch", "Fox", "Gecko", "Hare", "Heron", "Ibis"),
    *("Koala", "Lemur", "Llama", "Lynx", "Magpie", "Moose", "Newt", "Otter", "Owl", "Panda", "Puffin"),
    *("Raven", "Robin", "Seal", "Tapir", "Tiger", "Walrus", "Wombat", "Zebra"),
)
_GUESTS = tuple(f"{mood} {animal}" for mood, animal in product(_MOODS, _ANIMALS))
_BOTS = (
    *("Sprocket", "Widget", "Dynamo", "Rivet", "Gasket", "Pixel", "Relay", "Piston", "Ratchet", "Gimbal"),
    *("Servo", "Diode", "Turbo", "Magnet", "Pulley", "Spindle", "Toggle", "Gadget", "Socket", "Flywheel"),
    *(
        "Cog",
        "Dial",
        "Fuse",
        "Gyro",
        "Hinge",
        "Lever",
        "Neon",
        "Pinion",
        "Quartz",
        "Radar",
        "Rotor",
        "Spring",
    ),
)


def clean_name(typed: str) -> str:
    """The name as it will be shown. It is safe as it stands in a log, a terminal or a spreadsheet."""
    name = _tidy(typed)
    if not limits.SHORTEST_NAME <= len(name) <= limits.NAME_LETTERS:
        raise Refused(f"A name needs {limits.SHORTEST_NAME} to {limits.NAME_LETTERS} letters.")
    if name[0] not in _ALPHANUMERIC or set(name) - _ALPHANUMERIC - _PUNCTUATION:
        raise Refused("Use letters, digits and spaces, and start with a letter or digit.")
    if len(plain_spelling(name)) < limits.SHORTEST_NAME:
        raise Refused(f"A name needs {limits.SHORTEST_NAME} to {limits.NAME_LETTERS} letters.")
    return name


def name_key(name: str) -> str:
    """Two names with one key are the same name."""
    return _tidy(name).casefold()


def search_keys(text: str) -> tuple[str, str]:
    """What to look for within a name's key, or else within its plain spelling."""
    return name_key(text), plain_spelling(text) or name_key(text)


def guest_names(seed: bytes, will_do: Callable[[str], bool]) -> Iterator[str]:
    start = Random(seed).randrange(len(_GUESTS))
    friendly = islice(_numbered(_GUESTS[start:] + _GUESTS[:start]), 4 * len(_GUESTS))
    return chain(filter(will_do, friendly), _numbered(("Guest",)))


def bot_names() -> Iterator[str]:
    return _numbered(_BOTS)


def _numbered(names: tuple[str, ...]) -> Iterator[str]:
    yield from names
    for number in count(2):
        yield from (f"{name} {number}" for name in names)


def _tidy(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", typed).translate(_APOSTROPHES).split())
