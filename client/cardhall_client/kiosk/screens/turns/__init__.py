"""Taking turns at a kiosk: putting a name down, and the screen of a kiosk that is held."""

from cardhall_client.kiosk.screens.turns.held import HeldScreen
from cardhall_client.kiosk.screens.turns.name_down import NameDownScreen, NameIsDownScreen
from cardhall_client.kiosk.screens.turns.prompts import invitation, your_call

__all__ = ["HeldScreen", "NameDownScreen", "NameIsDownScreen", "invitation", "your_call"]
