"""A QR code for a phone's camera."""

from PIL import Image

from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Art, Picture


def scan_code(rect: Rect, link: str) -> Picture:
    """The largest square that fits."""
    side = min(rect.width, rect.height)
    return Picture(Art(_paint, (link,)), rect.centred(side, side))


def _paint(width: int, height: int, link: str) -> Image.Image:
    """Black on white whatever the accent, with the clear border that a camera needs."""
    import segno  # slow to load, and most halls show no code at first

    rows = [bytes(0 if dark else 255 for dark in row) for row in segno.make_qr(link).matrix_iter()]
    modules = Image.frombytes("L", (len(rows), len(rows)), b"".join(rows))
    return modules.resize((width, height), Image.Resampling.BOX).convert("RGBA")
