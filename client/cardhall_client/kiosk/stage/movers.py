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
    return min(max((now_s - start_s) / duration_s, 0), 1)


class Mover:
    def __init__(self, element: Picture | PlayingCard, textures: Textures, now_s: float, animate: bool):
        self.element = element
        self.leaving = False
        self._textures = textures
        self._texture = self._turning_from = self._texture_of(element)
        self._body = arcade.Sprite(self._texture)
        self._shadow = arcade.Sprite(self._texture) if isinstance(element, PlayingCard) else None
        self.sprites: list[arcade.BasicSprite] = [s for s in (self._shadow, self._body) if s is not None]
        self._from = self._to = self._pose = _pose_of(element)
        self._move_at_s = self._flip_at_s = self._appear_at_s = -math.inf
        self._duration_s = theme.FLY_S
        self._settled = False
        if animate and (motion := element.motion):
            self._appear_at_s = now_s + motion.delay_s
            if motion.origin:
                self._pose = Pose(*motion.origin, element.rect.width * ORIGIN_SHRINK, element.angle)
                self._fly(self._to, self._appear_at_s, motion.duration_s)
                if isinstance(element, PlayingCard) and element.face != "back":
                    self._flip(textures.card("back", element.rect.width), self._appear_at_s)

    def become(self, element: Picture | PlayingCard, now_s: float, animate: bool) -> None:
        before, self.element, self.leaving, self._settled = self.element, element, False, False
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
        self.leaving, self._settled = True, False
        self._fly(Pose(*exit_, self._to.width * ORIGIN_SHRINK, 0), now_s, 1.5 * theme.FLY_S)
        if isinstance(self.element, PlayingCard) and self.element.face != "back":
            shown, self._texture = self._texture, self._textures.card("back", self.element.rect.width)
            self._flip(shown, now_s)

    @property
    def settled(self) -> bool:
        return self._settled

    def is_aloft(self, now_s: float) -> bool:
        """Whether it passes over its neighbours. One that only shuffles along keeps its place."""
        far = math.dist(self._from[:2], self._to[:2]) > self._to.width * 0.8
        return far and self._move_at_s <= now_s < self._move_at_s + self._duration_s

    def advance(self, now_s: float) -> None:
        flown = _progress(now_s, self._move_at_s, self._duration_s)
        flipped = _progress(now_s, self._flip_at_s, theme.FLIP_S)
        eased = 1 - (1 - flown) ** 3
        self._pose = Pose(*(a + (b - a) * eased for a, b in zip(self._from, self._to, strict=True)))
        self._settled = flown == flipped == 1 and now_s >= self._appear_at_s

        body, motion = self._body, self.element.motion
        body.texture = self._texture if flipped >= 0.5 else self._turning_from
        body.color = self.element.tint
        body.visible = now_s >= self._appear_at_s
        if self.leaving:
            body.alpha = round(self.element.tint[3] * min(1, 3 * (1 - flown)))
        squeeze = abs(math.cos(flipped * math.pi))
        self._place(body, self._texture, squeeze, 0)
        if self._shadow and isinstance(self.element, PlayingCard):
            lift = 1 if motion and motion.held else math.sin(flown * math.pi) * self.is_aloft(now_s)
            self._shadow.texture = self._textures.card("shadow", self.element.rect.width)
            self._shadow.alpha = body.alpha
            self._shadow.visible = body.visible and self.element.shadow
            self._place(self._shadow, self._shadow.texture, squeeze, lift * LIFT)

    def _place(self, sprite: arcade.Sprite, texture: arcade.Texture, squeeze: float, drop: float) -> None:
        pose, scale = self._pose, self._textures.scale
        # The stage smooths only what it magnifies, and a slanted edge needs smoothing.
        zoom = pose.width / self.element.rect.width * (1.005 if pose.angle else 1)
        width, height = texture.size
        sprite.size = (max(width * zoom * squeeze, 0.01), height * zoom)
        sprite.angle = pose.angle
        # Corners sit on whole pixels, or the art would blur.
        left, top = round(pose.x * scale - width / 2), round((pose.y + drop) * scale - height / 2)
        sprite.position = (left + width / 2, -top - height / 2)

    def _fly(self, to: Pose, at_s: float, duration_s: float) -> None:
        self._from, self._to, self._move_at_s, self._duration_s = self._pose, to, at_s, duration_s

    def _flip(self, shown: arcade.Texture, at_s: float) -> None:
        self._turning_from, self._flip_at_s = shown, at_s

    def _texture_of(self, element: Picture | PlayingCard) -> arcade.Texture:
        if isinstance(element, PlayingCard):
            return self._textures.card(element.face, element.rect.width)
        return self._textures.art(element.art, element.rect.width, element.rect.height)


def _is_face_down(element: Picture | PlayingCard) -> bool:
    return isinstance(element, PlayingCard) and element.face == "back"
