"""Which language a kiosk speaks: its player's, or with nobody signed in, the last one asked for."""

from msgspec.structs import replace

from cardhall_shared.protocol.actions import SetPreferences
from cardhall_shared.protocol.views import You


class LanguageChoice:
    def __init__(self, default: str) -> None:
        self._default = default
        self.unsaved: str | None = None  # chosen before there was a player to keep it with

    def of(self, you: You | None) -> str:
        return self.unsaved or (you.preferences.language if you else self._default)

    def keep_for_newcomer(self) -> None:
        """A new player has no language yet, so they keep the one that they walked up to."""
        self.unsaved = self.of(None)

    def hand_over(self, you: You | None) -> SetPreferences | None:
        """When the player changes: the request, if one is needed, that keeps the choice with them."""
        if you and self.unsaved and self.unsaved != you.preferences.language:
            return SetPreferences(replace(you.preferences, language=self.unsaved))
        self.unsaved = None
        return None
