"""A logo for tests."""

import io

from PIL import Image, ImageDraw

INK = (200, 30, 160)


def picture(kind="PNG", size=(480, 240)):
    image = Image.new("RGB", size, INK)
    ImageDraw.Draw(image).text((size[0] / 2, size[1] / 4), "CROWN", anchor="mm", font_size=72)
    image.save(file := io.BytesIO(), kind)
    return file.getvalue()
