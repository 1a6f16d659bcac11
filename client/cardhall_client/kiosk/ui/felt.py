"""The cloth under everything: lit from above the middle, darker towards the corners."""

import math
import random

from PIL import Image, ImageChops, ImageOps

from cardhall_client.art import theme

_LIGHT_GRID = 48
_NAP_TILE = 256
_NAP_DEPTH = 7


def felt(width: int, height: int) -> Image.Image:
    light = Image.new("L", (_LIGHT_GRID, _LIGHT_GRID))
    steps = [(step + 0.5) / _LIGHT_GRID for step in range(_LIGHT_GRID)]
    light.putdata([_brightness(x, y) for y in steps for x in steps])
    light = light.resize((width, height), Image.Resampling.BILINEAR)
    # The nap also hides the bands that so gentle a gradient would show.
    cloth = ImageChops.add(light, _nap(width, height), offset=-_NAP_DEPTH)
    # Colouring a palette is much quicker than colouring every pixel.
    levels = Image.frombytes("L", (256, 1), bytes(range(256)))
    cloth.putpalette(ImageOps.colorize(levels, theme.FELT_SHADED[:3], theme.FELT[:3]).tobytes())
    return cloth.convert("RGBA")


def _brightness(x: float, y: float) -> int:
    distance = math.hypot(x - 0.5, y - 0.45)
    return round(245 * math.exp(-((distance / 0.56) ** 2.4)))


def _nap(width: int, height: int) -> Image.Image:
    noise = Image.frombytes("L", (_NAP_TILE, _NAP_TILE), random.Random(0).randbytes(_NAP_TILE**2))
    tile = noise.point([level * 2 * _NAP_DEPTH // 255 for level in range(256)])
    nap = Image.new("L", (width, height))
    for top in range(0, height, _NAP_TILE):
        for left in range(0, width, _NAP_TILE):
            nap.paste(tile, (left, top))
    return nap
