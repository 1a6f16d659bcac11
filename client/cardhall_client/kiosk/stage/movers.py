"""Cards and pictures, which fly from where they were to where the newest scene has them.

A mover only ever heads for its latest place, by the clock, so one that falls behind skips ahead.
"""

import math
from typing import NamedTuple

import arcade

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.geometry import Point
from cardhall_client.kiosk.scene import Picture, PlayingCard
from cardhall_client.kiosk.stage.textures import Textures
from cardhall_client.kiosk.theme import Colour

LIFT = 10
ORIGIN_SHRINK = 0.8


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float


def _pose_of(element: Picture | PlayingCard) -> Pose:
    return Pose(*element.rect.centre, element.rect.width, element.angle)


def _progress(now_s: float, start_s: float, duration_s: float) -> float:
    share = (now_s - start_s) / duration_s
    return 1 if share >= 1 else 0 if share <= 0 else share


class Mover:
    def __init__(self, element: Picture | PlayingCard, textures: Textures, now_s: float, animate: bool):
        self.element = element
        self.leaving = self.settled = self.aloft = self._goes_far = False
        self._textures = textures
        self._texture = self._turning_from = self._texture_of(element)
        self._shadow_texture = self._shadow_of(element)
        self._body = arcade.Sprite(self._texture)
        self._shadow = arcade.Sprite(self._shadow_texture) if isinstance(element, PlayingCard) else None
        self.sprites: list[arcade.BasicSprite] = [s for s in (self._shadow, self._body) if s is not None]
        self._from = self._to = self._pose = _pose_of(element)
        self._move_at_s = self._flip_at_s = self._appear_at_s = -math.inf
        self._duration_s = theme.FLY_S
        self._moment: tuple[float, float, bool] | None = None
        if animate and (motion := element.motion):
            self._appear_at_s = now_s + motion.delay_s
            if motion.origin:
                self._pose = Pose(*motion.origin, element.rect.width * ORIGIN_SHRINK, element.angle)
                self._fly(self._to, self._appear_at_s, motion.duration_s)
                if isinstance(element, PlayingCard) and element.face != "back":
                    self._flip(textures.card("back", element.rect.width), self._appear_at_s)

    def become(self, element: Picture | PlayingCard, now_s: float, animate: bool) -> None:
        before, self.element, self.leaving = self.element, element, False
        self.settled, self._moment, self._shadow_texture = False, None, self._shadow_of(element)
        shown, self._texture = self._texture, self._texture_of(element)
        motion, pose = element.motion, _pose_of(element)
        if not animate or motion is None or motion.held:
            self._from = self._to = pose
            self._move_at_s = self._flip_at_s = self._appear_at_s = -math.inf
            return
        if pose != self._to:
            self._fly(pose, max(now_s + motion.delay_s, self._appear_at_s), motion.duration_s)
        if _is_face_down(before) != _is_face_down(element):
            self._flip(shown, now_s + motion.delay_s)

    def leave(self, exit_: Point, now_s: float) -> None:
        self.leaving, self.settled, self._moment = True, False, None
        self._fly(Pose(*exit_, self._to.width * ORIGIN_SHRINK, 0), now_s, 1.5 * theme.FLY_S)
        if isinstance(self.element, PlayingCard) and self.element.face != "back":
            shown, self._texture = self._texture, self._textures.card("back", self.element.rect.width)
            self._flip(shown, now_s)

    def advance(self, now_s: float) -> bool:
        """Returns whether it looks any different, which it does not while it waits for its cue."""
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
        (x, y, width, angle), to = self._from, self._to
        self._pose = Pose(
            x + (to.x - x) * eased,
            y + (to.y - y) * eased,
            width + (to.width - width) * eased,
            angle + (to.angle - angle) * eased,
        )
        red, green, blue, alpha = self.element.tint
        alpha = round(alpha * visible * (min(1, 3 * (1 - flown)) if self.leaving else 1))
        squeeze = abs(math.cos(flipped * math.pi))
        texture = self._texture if flipped >= 0.5 else self._turning_from
        self._place(self._body, texture, (red, green, blue, alpha), squeeze, 0)
        if self._shadow is not None and isinstance(card := self.element, PlayingCard):
            lift = 1 if card.motion and card.motion.held else math.sin(flown * math.pi) * self.aloft
            self._place(
                self._shadow, self._shadow_texture, (255, 255, 255, alpha * card.shadow), squeeze, lift * LIFT
            )
        return True

    def _place(
        self, sprite: arcade.Sprite, texture: arcade.Texture, colour: Colour, squeeze: float, drop: float
    ) -> None:
        """Arcade's setters are slow even when nothing changes, so they are called only when it does."""
        (x, y, pose_width, angle), scale = self._pose, self._textures.scale
        if sprite.texture is not texture:
            sprite.texture = texture
        if sprite.color != colour:
            sprite.color = colour
        if sprite.angle != angle:
            sprite.angle = angle
        # The stage smooths only what it magnifies, and a slanted edge needs smoothing.
        zoom = pose_width / self.element.rect.width * (1.005 if angle else 1)
        width, height = (self._texture if sprite is self._body else texture).size
        size = (max(width * zoom * squeeze, 0.01), height * zoom)
        if size != (sprite.width, sprite.height):
            sprite.size = size
        # Corners sit on whole pixels, or the art would blur.
        left, top = round(x * scale - width / 2), round((y + drop) * scale - height / 2)
        sprite.position = (left + width / 2, -top - height / 2)

    def _fly(self, to: Pose, at_s: float, duration_s: float) -> None:
        self._from, self._to, self._move_at_s, self._duration_s = self._pose, to, at_s, duration_s
        # Only then does it pass over its neighbours. One that shuffles along keeps its place among them.
        self._goes_far = math.dist(self._from[:2], to[:2]) > to.width * 0.8

    def _flip(self, shown: arcade.Texture, at_s: float) -> None:
        self._turning_from, self._flip_at_s = shown, at_s

    def _texture_of(self, element: Picture | PlayingCard) -> arcade.Texture:
        if isinstance(element, PlayingCard):
            return self._textures.card(element.face, element.rect.width)
        return self._textures.art(element.art, element.rect.width, element.rect.height)

    def _shadow_of(self, element: Picture | PlayingCard) -> arcade.Texture:
        is_card = isinstance(element, PlayingCard)
        return self._textures.card("shadow", element.rect.width) if is_card else self._texture


def _is_face_down(element: Picture | PlayingCard) -> bool:
    return isinstance(element, PlayingCard) and element.face == "back"
