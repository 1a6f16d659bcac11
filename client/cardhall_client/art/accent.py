"""The venue's colour. Its hue is kept, and it is lightened only as far as reading it requires."""

import colorsys
from collections.abc import Callable

from cardhall_client.art import theme
from cardhall_client.art.theme import Colour

READABLE = 4.5


def use_accent(rgb: tuple[int, int, int]) -> None:
    """Screens read the theme each time that they are laid out, so they all follow at once."""
    theme.ACCENT = _lightened(rgb, lambda colour: contrast(colour, theme.FELT) >= READABLE)
    theme.ACCENT_BUTTON = _lightened(
        rgb, lambda colour: contrast(theme.shaded(colour), theme.INK) >= READABLE
    )


def contrast(light: Colour, dark: Colour) -> float:
    """WCAG's ratio, or less than 1 if `light` is the darker."""
    return (_luminance(light) + 0.05) / (_luminance(dark) + 0.05)


def _lightened(rgb: tuple[int, int, int], is_readable: Callable[[Colour], bool]) -> Colour:
    hue, lightness, saturation = colorsys.rgb_to_hls(*(level / 255 for level in rgb))
    colour = (*rgb, 255)
    while not is_readable(colour):
        lightness = min(lightness + 0.01, 1)
        red, green, blue = (round(255 * level) for level in colorsys.hls_to_rgb(hue, lightness, saturation))
        colour = (red, green, blue, 255)
    return colour


def _luminance(colour: Colour) -> float:
    levels = [level / 255 for level in colour[:3]]
    red, green, blue = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
