"""A player's settings, which the dealer keeps with their chips."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.preferences.emblem import EmblemScreen
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.screen import Screen
from cardhall_client.kiosk.ui.widgets.buttons import button, choice
from cardhall_client.kiosk.ui.widgets.fans import fanned
from cardhall_client.kiosk.ui.widgets.padlock import padlock
from cardhall_client.text.languages import LANGUAGES
from cardhall_client.text.words import _
from cardhall_shared.protocol.actions import SetPreferences


class PreferencesScreen(Screen[object]):
    name = "settings"

    @property
    def title(self) -> str:
        return _("Settings")

    def layout(self, area: Rect) -> Scene:
        settings: dict[str, tuple[str, Mapping[Any, str]]] = {
            "language": (_("Language"), LANGUAGES),
            "volume": (_("Sound"), {0: _("Off"), 35: _("Quiet"), 70: _("Normal"), 100: _("Loud")}),
            "four_colour": (_("Deck"), {False: _("Two colours"), True: _("Four colours")}),
            "reduced_motion": (_("Animation"), {False: _("Full"), True: _("Reduced")}),
            "coach": (_("Blackjack coach"), {False: _("Off"), True: _("On")}),
            "tap_moves_card": (_("In solitaire, a tap"), {True: _("Moves the card"), False: _("Selects it")}),
            "left_handed": (_("Layout"), {False: _("Right-handed"), True: _("Left-handed")}),
        }
        sample, column = area.centred(1020, 968).cut_top(176)
        yield from fanned("JC QD KH AS", Point(sample.centre.x, sample.y + 80), 96)
        footer, panel = column.cut_bottom(theme.BUTTON_HEIGHT, 20)
        yield Panel(panel, radius=24, shadow=True)
        rows = panel.inset(36, 28).rows(len(settings), 18)
        for (field, (text, options)), row in zip(settings.items(), rows, strict=True):
            label, cells = row.cut_left(300)
            yield Label(text, label, theme.BODY_BOLD, align="left")
            yield from choice(
                field, cells, options, getattr(self.preferences, field), partial(self._set, field)
            )
        yield from padlock(
            footer.cut_left(footer.height)[0], partial(self.host.open, self.host.routes.staff_pin)
        )
        choose = partial(self.host.open, EmblemScreen)
        yield from button("emblem", _("My emblem"), footer.cut_right(300)[0], choose)
        box = footer.centred(320, footer.height)
        yield from button("close", _("Done"), box, self.host.close, "primary", preferred=True)

    def _set(self, field: str, value: object) -> None:
        self.host.send(SetPreferences(replace(self.preferences, **{field: value})))
