"""Turns the dealer's updates into what one page is sent: worded JSON, less what the page already has."""

from functools import lru_cache

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from cardhall_client.text.catalogues import speaking
from cardhall_client.text.words import _
from cardhall_client.web.words import worded, worded_fields
from cardhall_shared import limits
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import TournamentView, View

encode = msgspec.json.Encoder().encode

# An allow-list: what the dealer tells only the gateway, such as the join code, must not reach a page.
_SHOWN = ("you", "own", "events", "on_wall", "announcement", "turns", "reactions")
# Each move of a race changes these. The standings can wait, unless something else has changed too.
_STANDINGS = {"standings", "words"}
_RESTLESS = {*_STANDINGS, "boards", "duel"}
# A player's page draws a tournament from its `words`, and has room for one board.
_ONLY_FOR_WALLS = {"standings", "progress", "replay", "field", "tables"}
_CLOCK_SLACK_MS = 200


class Feed:
    def __init__(self, language: str) -> None:
        self.language = language
        self.is_holding_back = False  # standings that the page has yet to get
        self._sent: dict[str, Raw] = {}
        self._rest = b""
        self._standings_due_ms = self._deadline_ms = 0

    def follow(self, link: object) -> None:
        """Says where the updates come from, for a feed that shares its work with that link's others."""

    def is_due(self, now_ms: int) -> bool:
        return self.is_holding_back and now_ms >= self._standings_due_ms

    def message(self, now_ms: int, update: Update, age_ms: int, *, is_news: bool) -> bytes | None:
        """None if the page needs none. Events and a notice go only with an update that `is_news`."""
        view, rest = self._parts(now_ms, update, age_ms, is_news=is_news)
        view = self._changes(now_ms, view)
        clock = update.clock and replace(update.clock, left_ms=max(0, update.clock.left_ms - age_ms))
        deadline_ms = now_ms + clock.left_ms if clock else 0
        is_same = rest == self._rest and abs(deadline_ms - self._deadline_ms) < _CLOCK_SLACK_MS
        if is_same and not (view or (is_news and (update.events or update.notice))):
            return None
        self._rest, self._deadline_ms = rest, deadline_ms
        return encode({"view": view, "clock": clock, "age_ms": age_ms})[:-1] + b"," + rest[1:]

    def _parts(
        self, now_ms: int, update: Update, age_ms: int, *, is_news: bool
    ) -> tuple[dict[str, Raw], bytes]:
        """The view key by key, and the rest of the update."""
        told = update if is_news else replace(update, events=(), notice=None)
        return self._view(update), worded_rest(told, self.language)

    def _view(self, update: Update) -> dict[str, Raw]:
        view = update.view
        if not isinstance(view, TournamentView):
            return _worded_view(view, self.language)
        boards = () if getattr(update.own, "following", None) else view.boards[:1]
        view = replace(view, boards=boards, field=(), tables=())
        parts = _worded_view(view, self.language)
        return {key: part for key, part in parts.items() if key not in _ONLY_FOR_WALLS}

    def _changes(self, now_ms: int, view: dict[str, Raw]) -> dict[str, Raw]:
        """The keys that differ from what the page has. A view of another kind or room goes whole."""
        sent, self.is_holding_back = self._sent, False
        changes = {key: value for key, value in view.items() if sent.get(key) != value}
        if "type" in changes or "id" in changes:
            changes, self._sent = view, {}
        elif "boards" in view and changes.keys() <= _RESTLESS and now_ms < self._standings_due_ms:
            self.is_holding_back = not _STANDINGS.isdisjoint(changes)
            changes = {key: value for key, value in changes.items() if key not in _STANDINGS}
        if not _STANDINGS.isdisjoint(changes):
            self._standings_due_ms = now_ms + limits.WEB_STANDINGS_EVERY_MS
        self._sent.update(changes)
        return changes


# Everyone in a room is sent the same view, so it is worded once for them all.
@lru_cache(maxsize=256)
def _worded_view(view: View, language: str) -> dict[str, Raw]:
    with speaking(language):
        return {key: Raw(encode(value)) for key, value in worded(view).items()}


def worded_rest(update: Update, language: str) -> bytes:
    with speaking(language):
        return encode({**worded_fields(update, _SHOWN), "notice": update.notice and _(update.notice)})
