"""What a player chooses about themselves."""

from cardhall_client.kiosk.screens.preferences.emblem import EmblemScreen
from cardhall_client.kiosk.screens.preferences.settings import PreferencesScreen

__all__ = ["EmblemScreen", "PreferencesScreen"]
