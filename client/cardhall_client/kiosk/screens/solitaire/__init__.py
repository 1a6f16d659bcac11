"""The solitaire board.

A touch goes to the `hand`, which makes `intents` of it; these queue, and become requests one at a time.
Each view that comes back is matched to the `stacks` on screen, which the `spread` places and `drawing` draws.
"""

from cardhall_client.kiosk.screens.solitaire.solo import SoloScreen
from cardhall_shared.protocol.messages import Update


def screen_for(update: Update) -> type[SoloScreen]:
    return SoloScreen
