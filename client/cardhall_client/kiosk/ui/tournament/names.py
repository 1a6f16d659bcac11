"""A player's emblem, name and tag, as large as there is room for."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.art.theme import Colour, Type
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Motion, Scene
from cardhall_client.kiosk.ui.tournament.sliding import badge, badge_width, sliding_text
from cardhall_client.kiosk.ui.typesetting import largest_fitting, shortened, text_width
from cardhall_client.kiosk.ui.widgets.emblems import emblem
from cardhall_client.text.players import player_name
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import PlayerView

_TYPES = (theme.FARTHEST, theme.FAR, theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY)


def types_within(height: float) -> Sequence[Type]:
    """Largest first."""
    return [each for each in _TYPES if each.size <= height] or _TYPES[-1:]


def tag_of(player: PlayerView, *, mine: bool = False, on_phone: bool = False) -> str:
    return _("BOT") if player.bot else _("YOU") if mine else _("PHONE") if on_phone else ""


def nameplate(
    rect: Rect,
    player: PlayerView,
    tag: str,
    ink: Colour,
    motion: Callable[[str], Motion | None],
    largest: Type = theme.FARTHEST,
) -> Scene:
    """The name gives way, never the tag: a bot must always be seen to be one."""
    side = min(rect.height // 1, 80)
    place, rect = rect.cut_left(side, side // 5)
    yield emblem(player.emblem, place, motion("emblem"))
    tag_width = badge_width(tag, 26) if tag else 0
    room = rect.cut_right(tag_width, 10 if tag else 0)[1]
    type_ = largest_fitting(player.name, room.width, *types_within(min(rect.height, largest.size)))
    name = sliding_text(player.name, room, type_, ink, "left", motion("name"))
    yield name
    if tag:
        box = rect.centred(tag_width, 26)._replace(x=name.rect.right + 8)
        yield badge(tag, box, theme.ACCENT if tag == _("YOU") else theme.TEXT_SOFT, motion("tag"))


def fitted_name(template: str, player: PlayerView, width: float, *types: Type) -> tuple[str, Type]:
    """The template with its `name`, and a type that fits. The name gives way, never a bot's label."""
    text = template.format(name=player_name(player))
    type_ = largest_fitting(text, width, *types)
    room = width - text_width(text, type_) + text_width(player.name, type_)
    player = replace(player, name=shortened(player.name, type_, room))
    return template.format(name=player_name(player)), type_
