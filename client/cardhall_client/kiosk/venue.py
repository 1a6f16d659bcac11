"""Follows what the dealer says to every screen alike: its accent, an announcement, mute and closing time."""

from cardhall_client.art.accent import use_accent
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.widgets.bulletin import PART_S, bulletin
from cardhall_client.text.words import _
from cardhall_shared.protocol.messages import Venue


class VenueNotices:
    def __init__(self) -> None:
        self.muted = self.closed = False
        self._venue: Venue | None = None
        self._message = ""
        self._message_since_s = self._now_s = 0.0

    @property
    def moment(self) -> object:
        return self._venue, self._message and (self._now_s - self._message_since_s) // PART_S

    def follow(self, venue: Venue | None, now_s: float) -> bool:
        """Returns whether anything has changed."""
        self._now_s = now_s
        if venue is None or venue == self._venue:
            return False
        if self._venue is None or venue.accent != self._venue.accent:
            use_accent(venue.accent)
        if venue.message != self._message:
            self._message, self._message_since_s = venue.message, now_s
        self._venue, self.muted, self.closed = venue, venue.muted, venue.closed
        return True

    def words(self, *, at_play: bool) -> str:
        """What to announce, if anything. Closing time is news only where games are still on screen."""
        return self._message or (_("Closing time: no new games") if self.closed and at_play else "")

    def scene(self, words: str, rect: Rect, *, from_afar: bool = False) -> Scene:
        return bulletin(rect, words, self._now_s - self._message_since_s, from_afar=from_afar)
