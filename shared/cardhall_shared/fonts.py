"""This machine's fonts, for the letters that a kiosk's own lack. They are read when first needed."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from cardhall_shared.screen_text import is_plain, seen

REGULAR, BOLD = 400, 700


@dataclass(frozen=True, eq=False)
class Font:
    harfbuzz: Any  # at the scale of its design, which is `harfbuzz.face.upem` to the em
    letters: Container[int]
    weight: float
    is_colour: bool
    is_fancy: bool


@cache
def read_font(path: str) -> Font:
    import uharfbuzz as hb

    face = hb.Face(hb.Blob.from_file_path(path))
    font, name = hb.Font(face), Path(path).name
    is_colour = face.has_color_png or face.has_color_layers or face.has_color_paint
    is_fancy = font.get_style_value(hb.StyleTag.ITALIC) or "Serif" in name or "Mono" in name
    return Font(font, face.unicodes, font.get_style_value(hb.StyleTag.WEIGHT), is_colour, bool(is_fancy))


@lru_cache(maxsize=1024)
def font_with(letter: str, weight: int = REGULAR) -> Font | None:
    able = [font for font in _installed() if ord(letter) in font.letters]
    return min(able, key=lambda f: (not f.is_colour, f.is_fancy, abs(f.weight - weight)), default=None)


def font_warning(text: str) -> str | None:
    """For whoever sets a text. The installers give the dealer and its screens the same fonts."""
    lacking = [each for each in dict.fromkeys(seen(text)) if not (is_plain(each) or font_with(each))]
    if not lacking:
        return None
    listed = ", ".join(f"{each} (U+{ord(each):04X})" for each in lacking)
    return f"no font on this machine has {listed}; a screen that has none either will draw a box"


@cache
def _installed() -> list[Font]:
    from find_system_fonts_filename import FindSystemFontsFilenameException, get_system_fonts_filename

    try:
        paths = get_system_fonts_filename()
    except FindSystemFontsFilenameException:  # a server with no fontconfig
        return []
    # macOS's LastResort has a box for every letter.
    return [read_font(path) for path in sorted(paths) if "LastResort" not in path]
