"""What a page at `/wall` is sent: the broadcast's picture, and what that leaves out of the view."""

from weakref import WeakKeyDictionary

from msgspec import Raw
from msgspec.structs import replace

from cardhall_client.text import turns, whats_on
from cardhall_client.text.broadcast import Broadcast
from cardhall_client.text.catalogues import speaking
from cardhall_client.web.feed import Feed, encode, worded_rest
from cardhall_client.web.words import worded, worded_fields
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import LobbyView, TournamentView

# The picture of one update is made again no sooner than this, however many walls ask.
_FRESH_MS = 100
_IN_THE_PICTURE = {
    "standings",
    "boards",
    "duel",
    "replay",
    "field",
    "tables",
    "seats",
    "spots",
    "dealer",
    "shoe",
}


class _Channel:
    """One link's broadcast in one language, shared by all the walls that show it."""

    def __init__(self, language: str) -> None:
        self.rest = b""
        self.parts: dict[str, Raw] = {}
        self._language = language
        self._broadcast = Broadcast()
        self._update: Update | None = None
        self._fixed: dict[str, Raw] = {}
        self._made_ms = 0

    def catch_up(self, now_ms: int, update: Update, age_ms: int) -> None:
        if update is self._update and now_ms - self._made_ms < _FRESH_MS:
            return
        with speaking(self._language):
            if update is not self._update:
                self._broadcast.show(update, (now_ms - age_ms) / 1000)
                self._fixed = _encoded(_view(update) | _queue(update))
                self.rest = worded_rest(replace(update, events=(), notice=None), self._language)
            moving = worded(self._broadcast.picture(now_ms / 1000))
            if isinstance(update.view, LobbyView):
                moving["listings"] = [
                    each._asdict() for each in whats_on.listings(update.view, age_ms / 1000)
                ]
        self.parts, self._update, self._made_ms = self._fixed | _encoded(moving), update, now_ms


class WallFeed(Feed):
    def __init__(self, language: str) -> None:
        super().__init__(language)
        self._channel = _Channel(language)

    def follow(self, link: object) -> None:
        channels = _CHANNELS.setdefault(link, {})
        if self.language not in channels:
            channels[self.language] = _Channel(self.language)
        self._channel = channels[self.language]

    def is_due(self, now_ms: int) -> bool:
        """News passes, a replay moves and a countdown runs, with no word from the dealer."""
        return True

    def _parts(
        self, now_ms: int, update: Update, age_ms: int, *, is_news: bool
    ) -> tuple[dict[str, Raw], bytes]:
        self._channel.catch_up(now_ms, update, age_ms)
        return self._channel.parts, self._channel.rest


_CHANNELS = WeakKeyDictionary[object, dict[str, _Channel]]()


def _view(update: Update) -> dict[str, object]:
    view = update.view
    if isinstance(view, LobbyView):
        return {**worded(view), "pages": worded(whats_on.leader_pages(view))}
    if isinstance(view, TournamentView) and view.phase == "racing":
        view = replace(view, standings=())  # or they would be worded as lists too
    return worded_fields(view, tuple(name for name in view.__struct_fields__ if name not in _IN_THE_PICTURE))


def _queue(update: Update) -> dict[str, object]:
    calls = tuple(turns.calls_to_show(update.turns)) if update.turns else ()
    return {"calls": worded(calls), "next": worded(turns.queue_to_show(update.turns))}


def _encoded(parts: dict[str, object]) -> dict[str, Raw]:
    return {key: Raw(encode(value)) for key, value in parts.items()}
