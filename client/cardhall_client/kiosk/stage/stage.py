"""Keeps one sprite list, text and all, in step with the newest scene, changing only what differs."""

from collections import Counter
from collections.abc import Sequence

import arcade
from arcade.gl import Texture2D, geometry
from pyglet.math import Mat4

from cardhall_client.kiosk.geometry import canvas_for, pixels_per_unit
from cardhall_client.kiosk.scene import Art, Element, Label, Layer, Panel, Picture, PlayingCard, Veil
from cardhall_client.kiosk.stage.movers import Mover
from cardhall_client.kiosk.stage.stills import label_sprites, panel_sprites, veil_sprites
from cardhall_client.kiosk.stage.textures import Textures

MAX_BACKDROPS = 3


class Stage:
    """Made for one framebuffer size, and thrown away with all its textures when that changes."""

    def __init__(self, context: arcade.ArcadeContext, size_px: tuple[int, int]) -> None:
        self.size_px = size_px
        self.canvas = canvas_for(*size_px)
        self.textures = Textures(pixels_per_unit(*size_px))
        self.animate = True
        self.dirty = True
        self._context = context
        atlas = arcade.DefaultTextureAtlas((2048, 2048), ctx=context)
        self._sprites: arcade.SpriteList[arcade.BasicSprite] = arcade.SpriteList(atlas=atlas, capacity=2048)
        self._quad = geometry.quad_2d_fs()
        self._backdrops: dict[Art, Texture2D] = {}
        self._backdrop: Art | None = None
        self._scene: Sequence[Element] = ()
        self._stills: dict[object, list[arcade.BasicSprite]] = {}
        self._movers: dict[object, Mover] = {}
        self._places: dict[object, tuple[int, int]] = {}
        self._aloft: set[object] = set()

    @property
    def is_still(self) -> bool:
        return all(mover.settled for mover in self._movers.values())

    def clear(self) -> None:
        """Forget what is showing, so that nothing flies from one screen into the next."""
        self._sprites.clear(capacity=2048)
        self._scene, self._stills, self._movers, self._places = (), {}, {}, {}

    def show(self, backdrop: Art, scene: Sequence[Element], now_s: float) -> None:
        if backdrop == self._backdrop and scene == self._scene:
            return
        self._backdrop, self._scene, self.dirty = backdrop, scene, True
        places: dict[object, tuple[int, int]] = {}
        seen: Counter[object] = Counter()
        layer = 0
        for index, element in enumerate(scene):
            layer += isinstance(element, Veil | Layer)
            motion = element.motion if isinstance(element, Picture | PlayingCard) else None
            identity = (type(element), motion.key) if motion else element
            seen[identity] += 1
            key = (identity, seen[identity])
            places[key] = (layer, index)
            if isinstance(element, Picture | PlayingCard):
                self._show_mover(key, element, now_s)
            elif isinstance(element, Panel | Label | Veil) and key not in self._stills:
                self._stills[key] = self._still_sprites(element)
                self._sprites.extend(self._stills[key])
        for gone in self._places.keys() - places.keys():
            if self._starts_to_leave(gone, now_s):
                places[gone] = self._places[gone]
            else:
                self._remove(gone)
        self._places = places
        self._sort()

    def advance(self, now_s: float) -> None:
        moving = {key: mover for key, mover in self._movers.items() if not mover.settled}
        for key, mover in moving.items():
            mover.advance(now_s)
            self.dirty = True
            if mover.leaving and mover.settled:
                self._remove(key)
                del self._places[key]
        aloft = {key for key, mover in moving.items() if mover.is_aloft(now_s)}
        if aloft != self._aloft:
            self._aloft = aloft
            self._sort()

    def draw(self) -> None:
        context, (width, height) = self._context, self.size_px
        context.screen.use()
        context.projection_matrix = Mat4.orthogonal_projection(0, width, -height, 0, -1, 1)
        if self._backdrop:
            # Blending a full-screen texture would cost as much as the rest of the scene.
            with context.enabled_only():
                self._backdrop_texture(self._backdrop).use(0)
                self._quad.render(context.utility_textured_quad_program)
        # With a linear minifying filter, Arcade insets each texture by half a texel, which blurs text.
        self._sprites.draw(filter=(context.NEAREST, context.LINEAR))
        self.dirty = False

    def _backdrop_texture(self, art: Art) -> Texture2D:
        texture = self._backdrops.pop(art, None)
        if texture is None:
            image = art.paint(*self.size_px, *art.arguments).convert("RGBA")
            nearest = (self._context.NEAREST, self._context.NEAREST)
            bottom_up = image.tobytes("raw", "RGBA", 0, -1)
            texture = self._context.texture(image.size, data=bottom_up, filter=nearest)
        self._backdrops[art] = texture
        if len(self._backdrops) > MAX_BACKDROPS:
            del self._backdrops[next(iter(self._backdrops))]
        return texture

    def _show_mover(self, key: object, element: Picture | PlayingCard, now_s: float) -> None:
        mover = self._movers.get(key)
        if mover is None:
            self._movers[key] = Mover(element, self.textures, now_s, self.animate)
            self._sprites.extend(self._movers[key].sprites)
        elif mover.element != element or mover.leaving:
            mover.become(element, now_s, self.animate)

    def _still_sprites(self, element: Panel | Label | Veil) -> list[arcade.BasicSprite]:
        match element:
            case Panel():
                return panel_sprites(element, self.textures)
            case Label():
                return label_sprites(element, self.textures)
            case Veil():
                return veil_sprites(element, self.canvas, self.textures)

    def _starts_to_leave(self, key: object, now_s: float) -> bool:
        mover = self._movers.get(key)
        if not (self.animate and mover and mover.element.motion and mover.element.motion.exit):
            return False
        if not mover.leaving:
            mover.leave(mover.element.motion.exit, now_s)
        return True

    def _remove(self, key: object) -> None:
        for sprite in self._movers.pop(key).sprites if key in self._movers else self._stills.pop(key, []):
            self._sprites.remove(sprite)

    def _sort(self) -> None:
        order: dict[arcade.BasicSprite, tuple[int, bool, int, int]] = {}
        for key, (layer, index) in self._places.items():
            sprites = self._movers[key].sprites if key in self._movers else self._stills.get(key, [])
            aloft = key in self._aloft
            order.update((sprite, (layer, aloft, index, part)) for part, sprite in enumerate(sprites))
        self._sprites.sort(key=order.__getitem__)
