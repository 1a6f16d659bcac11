"""A player's own page: recent hands, chips over time, basic strategy, solitaire and trophies."""

from cardhall_client.kiosk.screens.player.page import PlayerScreen

__all__ = ["PlayerScreen"]
