"""Keeps one run of sprites, text and all, in step with the newest scene, changing only what differs."""

from collections.abc import Sequence

import arcade
from pyglet.math import Mat4

from cardhall_client.kiosk.render.atlas import Atlas
from cardhall_client.kiosk.render.backdrops import Backdrops
from cardhall_client.kiosk.render.movers import Mover
from cardhall_client.kiosk.render.scene_diff import Part, SpareParts, unchanged
from cardhall_client.kiosk.render.sprites import SpriteBuffer
from cardhall_client.kiosk.render.stills import label_still, panel_still, veil_still
from cardhall_client.kiosk.render.textures import Textures
from cardhall_client.kiosk.ui.geometry import canvas_for, pixels_per_unit
from cardhall_client.kiosk.ui.scene import Art, Element, Label, Layer, Panel, Picture, PlayingCard, Veil


class Stage:
    """Made for one framebuffer size, and thrown away with all its textures when that changes."""

    def __init__(self, context: arcade.ArcadeContext, size_px: tuple[int, int]) -> None:
        self.size_px = size_px
        self.canvas = canvas_for(*size_px)
        scale = pixels_per_unit(*size_px)
        atlas = Atlas(context, scale)
        self.textures = Textures(atlas, scale)
        self.animate = True
        self.dirty = True
        self._context = context
        self._buffer = SpriteBuffer(context, atlas)
        self._backdrops = Backdrops(context, size_px)
        self._backdrop: Art | None = None
        self._projection = Mat4.orthogonal_projection(0, size_px[0], -size_px[1], 0, -1, 1)
        self.clear()

    @property
    def is_still(self) -> bool:
        return not self._moving

    def clear(self) -> None:
        """Forget what is showing, so that nothing flies from one screen into the next."""
        self._scene: Sequence[Element] = ()
        self._scene_parts: list[Part] = []  # one for each element of the scene
        self._parts: list[Part] = []  # the same, with any that are still on their way out
        self._moving: dict[Part, Mover] = {}
        self._aloft: list[Part] = []
        self._sprites = bytearray()
        self._unsorted = self._unwritten = True

    def show(self, backdrop: Art, scene: Sequence[Element], now_s: float) -> None:
        if backdrop == self._backdrop and scene == self._scene:
            return
        found, others = unchanged(self._scene, self._scene_parts, scene)
        others += [part for part, mover in self._moving.items() if mover.leaving]
        spares, before = SpareParts(others), self._parts
        self._scene_parts = [
            part or self._part_for(spares.take(element), element, now_s)
            for part, element in zip(found, scene, strict=True)
        ]
        self._backdrop, self._scene, self._parts = backdrop, scene, self._scene_parts
        if leaving := {part for part in spares.unwanted() if self._dismiss(part, now_s)}:
            self._keep_in_place(leaving, before)
        self.dirty = self._unsorted = True

    def advance(self, now_s: float) -> None:
        if not (self._moving or self._aloft):
            return
        aloft = []
        for part, mover in list(self._moving.items()):
            if mover.advance(now_s):
                self._replace_sprites(part, mover.sprites)
            if mover.aloft:
                aloft.append(part)
            elif mover.settled:
                del self._moving[part]
                if mover.leaving:
                    self._parts.remove(part)
                    self._unsorted = True
        self._unsorted |= aloft != self._aloft
        self._aloft = aloft

    def draw(self) -> None:
        context = self._context
        if self._unsorted:
            self._sort()
        if self._unwritten:
            self._buffer.write(self._sprites)
        context.screen.use()
        if context.projection_matrix is not self._projection:
            context.projection_matrix = self._projection
        if self._backdrop:
            self._backdrops.draw(self._backdrop)
        self._buffer.draw()
        self.dirty = self._unwritten = False

    def _part_for(self, part: Part | None, element: Element, now_s: float) -> Part:
        if part is None:
            part = self._new_part(element, now_s)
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
                return Part(element, mover=Mover(element, self.textures, now_s, self.animate))
            case Panel():
                still = panel_still(element, self.textures)
            case Label():
                still = label_still(element, self.textures)
            case Veil():
                still = veil_still(element, self.canvas, self.textures)
            case _:
                return Part(element)
        return Part(element, still.sprites, still.tiles)

    def _dismiss(self, part: Part, now_s: float) -> bool:
        """Returns whether it stays a while, to fly to its exit."""
        mover = part.mover
        if not (self.animate and mover and mover.element.motion and mover.element.motion.exit):
            self._moving.pop(part, None)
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
        self._parts = self._scene_parts.copy()
        for leader, behind in followers.items():
            index = self._parts.index(leader) + 1 if leader else 0
            self._parts[index:index] = behind

    def _replace_sprites(self, part: Part, sprites: bytes) -> None:
        self._unsorted |= len(sprites) != len(part.sprites)
        if not self._unsorted:
            self._sprites[part.offset : part.offset + len(sprites)] = sprites
        part.sprites = sprites
        self.dirty = self._unwritten = True

    def _sort(self) -> None:
        self._sprites = sprites = bytearray()
        for part in self._in_painting_order():
            part.offset = len(sprites)
            sprites += part.sprites
        self._unsorted, self._unwritten = False, True

    def _in_painting_order(self) -> list[Part]:
        """The scene's order, but with whatever is aloft on top of its layer."""
        if not self._aloft:
            return self._parts
        order: list[Part] = []
        raised: list[Part] = []
        aloft = set(self._aloft)
        for part in self._parts:
            if part in aloft:
                raised.append(part)
                continue
            if raised and type(part.element) in (Layer, Veil):
                order, raised = order + raised, []
            order.append(part)
        return order + raised
