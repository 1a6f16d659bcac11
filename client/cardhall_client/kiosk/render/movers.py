"""Cards and pictures, which fly from where they were to where the newest scene has them.

A mover only ever heads for its latest place, by the clock, so one that falls behind skips ahead.
"""

import math

from cardhall_client.art import theme
from cardhall_client.art.theme import Colour
from cardhall_client.kiosk.render.atlas import SWATCH_PX, Tile
from cardhall_client.kiosk.render.sprites import sprite
from cardhall_client.kiosk.render.textures import Textures
from cardhall_client.kiosk.ui.geometry import Point
from cardhall_client.kiosk.ui.scene import Picture, PlayingCard

LIFT = 10
ORIGIN_SHRINK = 0.8

_UNSEEN_PX = 0.5


Pose = tuple[float, float, float, float]  # the centre's x and y, the width and the angle


def _pose_of(element: Picture | PlayingCard) -> Pose:
    x, y, width, height = element.rect
    return x + width / 2, y + height / 2, width, element.angle


def _progress(now_s: float, start_s: float, duration_s: float) -> float:
    share = (now_s - start_s) / duration_s
    return 1 if share >= 1 else 0 if share <= 0 else share


class Mover:
    def __init__(self, element: Picture | PlayingCard, textures: Textures, now_s: float, animate: bool):
        self.element = element
        self.leaving = self.settled = self.aloft = self._goes_far = self._only_slides = False
        self._textures = textures
        self._is_stretched = isinstance(element, Picture) and element.stretched
        self._texture = self._turning_from = self._texture_of(element)
        self._shadow = self._shadow_of(element)
        self.sprites = b""
        self._in_sprites: tuple[Tile | None, ...] = ()
        self._from = self._to = self._pose = _pose_of(element)
        self._move_at_s = self._flip_at_s = self._appear_at_s = -math.inf
        self._duration_s = theme.FLY_S
        self._moment: tuple[float, float, bool] | None = None
        if animate and (motion := element.motion):
            self._appear_at_s = now_s + motion.delay_s
            if motion.origin:
                self._pose = (*motion.origin, element.rect.width * ORIGIN_SHRINK, element.angle)
                self._fly(self._to, self._appear_at_s, motion.duration_s)
                if isinstance(element, PlayingCard) and element.face != "back":
                    self._flip(textures.card("back", element.rect.width), self._appear_at_s)

    def become(self, element: Picture | PlayingCard, now_s: float, animate: bool) -> None:
        before, self.element, self.leaving = self.element, element, False
        self.settled, self._moment, self._shadow = False, None, self._shadow_of(element)
        shown, self._texture = self._texture, self._texture_of(element)
        motion, pose = element.motion, _pose_of(element)
        if not animate or motion is None or motion.held:
            self._from = self._to = pose
            self._only_slides = False
            self._move_at_s = self._flip_at_s = self._appear_at_s = -math.inf
            return
        if pose != self._to:
            self._fly(pose, max(now_s + motion.delay_s, self._appear_at_s), motion.duration_s)
        if _is_face_down(before) != _is_face_down(element):
            self._flip(shown, now_s + motion.delay_s)

    def leave(self, exit_: Point, now_s: float) -> None:
        self.leaving, self.settled, self._moment = True, False, None
        self._fly((*exit_, self._to[2] * ORIGIN_SHRINK, 0), now_s, 1.5 * theme.FLY_S)
        if isinstance(self.element, PlayingCard) and self.element.face != "back":
            shown, self._texture = self._texture, self._textures.card("back", self.element.rect.width)
            self._flip(shown, now_s)

    def advance(self, now_s: float) -> bool:
        """Renews `sprites`. Returns False if they are the same, as they are while it waits for its cue."""
        if self._only_slides and now_s >= self._move_at_s:
            return self._slide(now_s)
        flown = _progress(now_s, self._move_at_s, self._duration_s)
        flipped = _progress(now_s, self._flip_at_s, theme.FLIP_S)
        visible = now_s >= self._appear_at_s
        self.settled = flown == flipped == 1 and visible
        self.aloft = self._goes_far and now_s >= self._move_at_s and flown < 1
        moment = (flown, flipped, visible)
        if moment == self._moment:
            return False
        self._moment = moment

        eased = 1 - (1 - flown) ** 3
        (x, y, width, angle), (to_x, to_y, to_width, to_angle) = self._from, self._to
        self._pose = x, y, width, angle = (
            x + (to_x - x) * eased,
            y + (to_y - y) * eased,
            width + (to_width - width) * eased,
            angle + (to_angle - angle) * eased,
        )
        element, scale = self.element, self._textures.scale
        red, green, blue, alpha = element.tint
        alpha = round(alpha * visible * (min(1, 3 * (1 - flown)) if self.leaving else 1))
        if self._is_stretched:
            self.sprites = self._flat(x, y, width, (red, green, blue, alpha))
            return True
        # The stage smooths only what it magnifies, and a slanted edge needs smoothing.
        zoom = width / element.rect.width * (1.005 if angle else 1)
        squeeze = abs(math.cos(flipped * math.pi))
        face, tint = self._texture if flipped >= 0.5 else self._turning_from, (red, green, blue, alpha)
        self._in_sprites = face, self._shadow
        self.sprites = _placed(face, self._texture, x * scale, y * scale, zoom, squeeze, tint, angle)
        if (shadow := self._shadow) and alpha:
            lift = 1 if element.motion and element.motion.held else math.sin(flown * math.pi) * self.aloft
            below, shade = (y + lift * LIFT) * scale, (255, 255, 255, alpha)
            self.sprites = (
                _placed(shadow, shadow, x * scale, below, zoom, squeeze, shade, angle) + self.sprites
            )
        return True

    def _slide(self, now_s: float) -> bool:
        """A race moves dozens of upright pictures at once, and they need little of what a card does."""
        flown = (now_s - self._move_at_s) / self._duration_s
        left = 0 if flown >= 1 else (1 - flown) ** 3
        (x, y, width, _angle), (to_x, to_y, to_width, _angle) = self._from, self._to
        x, y, width = (x - to_x) * left, (y - to_y) * left, (width - to_width) * left
        if (abs(x) + abs(y) + abs(width)) * self._textures.scale < _UNSEEN_PX:
            x = y = width = left = 0
        self.settled, self.aloft = not left, self._goes_far and left > 0
        self._pose = x, y, width, _angle = to_x + x, to_y + y, to_width + width, 0
        self._in_sprites = (self._texture,)
        self.sprites = self._flat(x, y, width, self.element.tint)
        return True

    def _flat(self, x: float, y: float, width: float, tint: Colour) -> bytes:
        tile, rect, scale = self._texture, self.element.rect, self._textures.scale
        if self._is_stretched:
            return sprite(tile, x * scale, y * scale, width * scale, self._textures.pixels(rect.height), tint)
        return _placed(tile, tile, x * scale, y * scale, width / rect.width, 1, tint, 0)

    def _fly(self, to: Pose, at_s: float, duration_s: float) -> None:
        self._from, self._to, self._move_at_s, self._duration_s = self._pose, to, at_s, duration_s
        is_upright = isinstance(self.element, Picture) and not (self._from[3] or to[3])
        self._only_slides = is_upright and not self.leaving
        # Only then does it pass over its neighbours. One that shuffles along keeps its place among them.
        self._goes_far = not self._is_stretched and math.dist(self._from[:2], to[:2]) > to[2] * 0.8

    def _flip(self, shown: Tile, at_s: float) -> None:
        self._turning_from, self._flip_at_s = shown, at_s

    def _texture_of(self, element: Picture | PlayingCard) -> Tile:
        if isinstance(element, PlayingCard):
            return self._textures.card(element.face, element.rect.width)
        if element.stretched:
            return self._textures.get(element.art, element.art.paint, SWATCH_PX, SWATCH_PX)
        return self._textures.art(element.art, element.rect.width, element.rect.height)

    def _shadow_of(self, element: Picture | PlayingCard) -> Tile | None:
        has_one = isinstance(element, PlayingCard) and element.shadow
        return self._textures.card("shadow", element.rect.width) if has_one else None


def _placed(
    tile: Tile, like: Tile, x_px: float, y_px: float, zoom: float, squeeze: float, tint: Colour, angle: float
) -> bytes:
    """At the size of `like`, with its corners on whole pixels, or the art would blur."""
    width, height = like.width, like.height
    x, y = round(x_px - width / 2) + width / 2, round(y_px - height / 2) + height / 2
    return sprite(tile, x, y, max(width * zoom * squeeze, 0.01), height * zoom, tint, angle)


def _is_face_down(element: Picture | PlayingCard) -> bool:
    return isinstance(element, PlayingCard) and element.face == "back"
