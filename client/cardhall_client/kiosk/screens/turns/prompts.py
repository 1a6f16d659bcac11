"""What a kiosk lays over its screen while an event is played by turns."""

from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.turns.name_down import NameDownScreen
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Layer, Scene
from cardhall_client.kiosk.ui.screen import Host
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.kiosk.ui.widgets.dialogs import Answer, dialog, toast
from cardhall_client.text.formats import event_name
from cardhall_client.text.turns import queue_heading, queue_of, your_turn_text
from cardhall_client.text.words import _
from cardhall_shared.protocol.turns import TakeTurn
from cardhall_shared.protocol.views.turns import TurnsView

_WIDTH, _HEIGHT = 340, 96
_MOST_OFFERED = 2


def invitation(area: Rect, turns: TurnsView, host: Host) -> Scene:
    """In the corner of a kiosk that nobody is signed in at."""
    yield Layer()
    column = area.inset(20).cut_left(_WIDTH)[0]
    for queue in [each for each in turns.queues if each.can_join][:_MOST_OFFERED]:
        box, column = column.cut_top(_HEIGHT, theme.GAP)
        ask = partial(host.open, partial(NameDownScreen, queue))
        text = _("Put your name down")
        yield from button(f"name_down:{queue.tournament}", text, box, ask, "primary", note=event_name(queue))


def your_call(area: Rect, turns: TurnsView, host: Host) -> Scene:
    """For someone who is called while they are signed in."""
    if (yours := turns.yours) and yours.call and not yours.can_take:
        yield from toast(area.inset(48, 12), your_turn_text(yours))
    elif yours and yours.can_take:
        play = Answer(
            "take_turn", _("Play my turn"), partial(host.send, TakeTurn(yours.tournament)), "primary"
        )
        yield from dialog(
            area, your_turn_text(yours), queue_heading(queue_of(turns, yours.tournament)), [play]
        )
