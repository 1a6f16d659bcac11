"""One browser's own link to the dealer, which its tabs share and which outlasts them for a while."""

from cardhall_client.link.connection import Connection
from cardhall_client.link.routes import Change, Route, Target
from cardhall_client.web import messages, refusals
from cardhall_client.web.live_link import LiveLink
from cardhall_client.web.tab import Tab
from cardhall_shared import limits
from cardhall_shared.folder import KeyPair
from cardhall_shared.machine import now_ms
from cardhall_shared.protocol.messages import Update, Venue

_MISSED_PINGS_MS = 3000
# A dealer that answers the gateway this long, but not the phone, has forgotten the phone.
_UNANSWERED_MS = 8000
# Unless it has only just admitted it. Then it is busy with a crowd, and starting again would add to that.
_FIRST_ANSWER_MS = 30_000


class Phone:
    def __init__(self, keys: KeyPair, gateway: Connection) -> None:
        self.tabs: list[Tab] = []
        self.link = LiveLink(Connection(SameWayAs(gateway), keys), self._show)
        self._heard_ms = self._was_well_ms = now_ms()

    def add(self, tab: Tab) -> None:
        """A phone that was locked leaves dead sockets behind, so the longest silent gives way."""
        others = [each for each in self.tabs if not each.closing.is_set()]
        for other in sorted(others, key=lambda each: -each.heard_ms)[limits.WEB_TABS_PER_PHONE - 1 :]:
            other.close(refusals.OTHER_TABS)
        self.tabs.append(tab)
        tab.show(self.link)
        self.tend()

    def tend(self) -> None:
        self._heard_ms = max([self._heard_ms, *(tab.heard_ms for tab in self.tabs)])
        self.link.is_speaking = bool(self.tabs) and now_ms() - self._heard_ms < _MISSED_PINGS_MS
        self.link.tend()

    def is_over(self, *, hall_is_online: bool) -> bool:
        """If so, it must be admitted again."""
        now, connection = now_ms(), self.link.connection
        if connection.online or not (hall_is_online and self.link.is_speaking):
            self._was_well_ms = now
        has_gone = not self.tabs and now - self._heard_ms > limits.WEB_SILENT_PAGE_MS
        patience_ms = _UNANSWERED_MS if connection.update else _FIRST_ANSWER_MS
        return has_gone or connection.trouble is not None or now - self._was_well_ms > patience_ms

    async def ask(self, tab: Tab, ask: messages.Ask) -> None:
        if not self.link.is_speaking:
            self.tend()
        await self.link.come_up()
        self.link.ask(ask.action).add_done_callback(lambda done: tab.answer(ask.id, done.result()))

    def close(self) -> None:
        trouble = self.link.connection.trouble
        for tab in self.tabs:
            tab.close(messages.Closing(trouble, "wait") if trouble else None)
        self.link.close()

    def _show(self, _update: Update) -> None:
        for tab in self.tabs:
            tab.show(self.link, is_news=True)


class SameWayAs(Route):
    """Wherever the gateway's own link has found the dealer."""

    def __init__(self, gateway: Connection) -> None:
        self._gateway = gateway
        self._taken: Target | None = None

    def find(self, now_ms: int) -> Target | None:
        self._taken = self._gateway.target
        return self._taken

    def tend(self, now_ms: int, answering: Venue | None) -> Change | None:
        target = self._gateway.target
        if self._taken is None or target is None or target == self._taken or not self._gateway.online:
            return None
        return "address" if target.dealer_key == self._taken.dealer_key else "hall"
