"""The venue's logo."""

import io
from typing import NamedTuple

from PIL import Image, ImageOps

from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Align, Art, Picture
from cardhall_shared.logos import logo_name


class VenueLogo(NamedTuple):
    data: bytes
    aspect: float  # width over height

    @classmethod
    def read(cls, data: bytes) -> "VenueLogo":
        """Raises `Refused` or `OSError` if it could not be drawn."""
        logo_name(data)
        width, height = _opened(data).size
        return cls(data, width / height)

    def picture(self, rect: Rect, align: Align = "centre") -> Picture:
        """As large as fits."""
        width = max(min(rect.width, rect.height * self.aspect), 2)
        place = rect.centred(width, max(min(rect.height, width / self.aspect), 2))
        x = {"left": rect.x, "centre": place.x, "right": rect.right - width}[align]
        return Picture(Art(_paint, (self.data,)), place._replace(x=x))


def _opened(data: bytes) -> Image.Image:
    image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
    return (ImageOps.exif_transpose(image) or image).convert("RGBA")


def _paint(width: int, height: int, data: bytes) -> Image.Image:
    return _opened(data).resize((width, height), Image.Resampling.LANCZOS)
