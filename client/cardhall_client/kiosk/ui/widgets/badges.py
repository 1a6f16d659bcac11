"""A badge, as a picture."""

from PIL.Image import Image

from cardhall_client.art.badges import badge_drawing
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.painting import paint
from cardhall_client.kiosk.ui.scene import Art, Picture
from cardhall_client.text.badges import BadgeText


def rosette(badge: BadgeText, rect: Rect) -> Picture:
    side = int(min(rect.width, rect.height))
    return Picture(Art(_paint, (badge.badge, badge.earned)), rect.centred(side, side))


def _paint(width: int, _height: int, badge: str, earned: bool) -> Image:
    return paint(badge_drawing(badge, earned=earned), width)
