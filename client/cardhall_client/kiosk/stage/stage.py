"""Keeps one sprite list, text and all, in step with the newest scene, changing only what differs."""

from collections.abc import Sequence
from itertools import count

import arcade
from pyglet.math import Mat4

from cardhall_client.kiosk.geometry import canvas_for, pixels_per_unit
from cardhall_client.kiosk.scene import Art, Element, Label, Layer, Panel, Picture, PlayingCard, Veil
from cardhall_client.kiosk.stage.atlas import Atlas
from cardhall_client.kiosk.stage.backdrops import Backdrops
from cardhall_client.kiosk.stage.cast import Part, matched
from cardhall_client.kiosk.stage.movers import Mover
from cardhall_client.kiosk.stage.stills import label_sprites, panel_sprites, veil_sprites
from cardhall_client.kiosk.stage.textures import Textures


class Stage:
    """Made for one framebuffer size, and thrown away with all its textures when that changes."""

    def __init__(self, context: arcade.ArcadeContext, size_px: tuple[int, int]) -> None:
        self.size_px = size_px
        self.canvas = canvas_for(*size_px)
        scale = pixels_per_unit(*size_px)
        atlas = Atlas(context, scale)
        self.textures = Textures(scale, room_px=atlas.width * atlas.height)
        self.animate = True
        self.dirty = True
        self._context = context
        self._sprites: arcade.SpriteList[arcade.BasicSprite] = arcade.SpriteList(atlas=atlas, capacity=2048)
        self._backdrops = Backdrops(context, size_px)
        self._backdrop: Art | None = None
        self._scene: Sequence[Element] = ()
        self._projection = Mat4.orthogonal_projection(0, size_px[0], -size_px[1], 0, -1, 1)
        self._parts: list[Part] = []  # in painting order, with any that are still on their way out
        self._moving: dict[Part, Mover] = {}
        self._aloft: list[Part] = []
        self._unsorted = False

    @property
    def is_still(self) -> bool:
        return not self._moving

    def clear(self) -> None:
        """Forget what is showing, so that nothing flies from one screen into the next."""
        self._sprites.clear(capacity=2048)
        self._scene, self._parts, self._moving, self._aloft = (), [], {}, []

    def show(self, backdrop: Art, scene: Sequence[Element], now_s: float) -> None:
        if backdrop == self._backdrop and scene == self._scene:
            return
        self._backdrop, self._scene, self.dirty = backdrop, scene, True
        before = self._parts
        found, gone = matched(before, scene)
        self._parts = [
            part
            if part and part.element is element and part not in self._moving
            else self._cast(part, element, now_s)
            for part, element in zip(found, scene, strict=True)
        ]
        leaving = {part for part in gone if self._starts_to_leave(part, now_s)}
        for part in gone:
            if part not in leaving:
                self._remove(part)
        if leaving:
            self._keep_in_place(leaving, before)
        self._unsorted = True

    def advance(self, now_s: float) -> None:
        aloft = []
        for part, mover in list(self._moving.items()):
            self.dirty |= mover.advance(now_s)
            if mover.aloft:
                aloft.append(part)
            elif mover.settled:
                del self._moving[part]
                if mover.leaving:
                    self._remove(part)
                    self._parts.remove(part)
        self._unsorted |= aloft != self._aloft
        self._aloft = aloft

    def draw(self) -> None:
        context = self._context
        if self._unsorted:
            self._sort()
        context.screen.use()
        if context.projection_matrix is not self._projection:
            context.projection_matrix = self._projection
        if self._backdrop:
            self._backdrops.draw(self._backdrop)
        # With a linear minifying filter, Arcade insets each texture by half a texel, which blurs text.
        self._sprites.draw(filter=(context.NEAREST, context.LINEAR))
        self.dirty = False

    def _cast(self, part: Part | None, element: Element, now_s: float) -> Part:
        if part is None:
            part = self._new_part(element, now_s)
            self._sprites.extend(part.sprites)
        elif part.mover and (part.mover.leaving or part.element != element):
            assert isinstance(element, Picture | PlayingCard), "a part is only matched to its own kind"
            part.mover.become(element, now_s, self.animate)
        part.element = element
        if part.mover and not part.mover.settled:
            self._moving[part] = part.mover
        return part

    def _new_part(self, element: Element, now_s: float) -> Part:
        match element:
            case Picture() | PlayingCard():
                mover = Mover(element, self.textures, now_s, self.animate)
                return Part(element, mover.sprites, mover)
            case Panel():
                return Part(element, panel_sprites(element, self.textures))
            case Label():
                return Part(element, label_sprites(element, self.textures))
            case Veil():
                return Part(element, veil_sprites(element, self.canvas, self.textures))
            case _:
                return Part(element)

    def _starts_to_leave(self, part: Part, now_s: float) -> bool:
        mover = part.mover
        if not (self.animate and mover and mover.element.motion and mover.element.motion.exit):
            return False
        if not mover.leaving:
            mover.leave(mover.element.motion.exit, now_s)
            self._moving[part] = mover
        return True

    def _keep_in_place(self, leaving: set[Part], before: Sequence[Part]) -> None:
        """Each goes back in after the last part that it followed and that is still here."""
        followers: dict[Part | None, list[Part]] = {}
        staying, last = set(self._parts), None
        for part in before:
            if part in leaving:
                followers.setdefault(last, []).append(part)
            elif part in staying:
                last = part
        rest = [each for part in self._parts for each in (part, *followers.get(part, ()))]
        self._parts = followers.get(None, []) + rest

    def _remove(self, part: Part) -> None:
        self._moving.pop(part, None)
        for sprite in part.sprites:
            self._sprites.remove(sprite)

    def _sort(self) -> None:
        """Into the scene's order, but with whatever is aloft on top of its layer."""
        order: list[arcade.BasicSprite] = []
        raised: list[arcade.BasicSprite] = []
        aloft = set(self._aloft)
        for part in self._parts:
            if part in aloft:
                raised += part.sprites
                continue
            if raised and isinstance(part.element, Layer | Veil):
                order, raised = order + raised, []
            order += part.sprites
        order += raised
        self._unsorted = False
        if order != self._sprites.sprite_list:
            self._sprites.sort(key=dict(zip(order, count())).__getitem__)
