"""Looking back: a list of finished games, and a screen that steps through one with the real engines."""

from cardhall_client.kiosk.screens.review.games import GamesScreen, review_screen_for
from cardhall_client.kiosk.screens.review.last_hand import LastHandScreen

__all__ = ["GamesScreen", "LastHandScreen", "review_screen_for"]
