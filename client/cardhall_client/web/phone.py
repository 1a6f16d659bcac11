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
# For a link that has just been woken, before its page is told that the dealer is away.
_COMING_UP_MS = 4000


class Phone:
    def __init__(self, keys: KeyPair, gateway: Connection) -> None:
        self.tabs: list[Tab] = []
        self.link = LiveLink(Connection(_SameWayAs(gateway), keys), self._show)
        self._heard_ms = self._woken_ms = now_ms()

    @property
    def is_forgotten(self) -> bool:
        return not self.tabs and now_ms() - self._heard_ms > limits.WEB_SILENT_PAGE_MS

    @property
    def is_online(self) -> bool:
        is_waking = not self.link.is_speaking or now_ms() - self._woken_ms < _COMING_UP_MS
        return self.link.connection.online or is_waking

    def add(self, tab: Tab) -> None:
        """A phone that was locked leaves dead sockets behind, so the longest silent gives way."""
        others = sorted(
            (each for each in self.tabs if not each.closing.is_set()), key=lambda each: -each.heard_ms
        )
        for other in others[limits.WEB_TABS_PER_PHONE - 1 :]:
            other.close(refusals.OTHER_TABS)
        self.tabs.append(tab)
        tab.show(self.link)
        self.tend()

    def tend(self) -> None:
        now = now_ms()
        self._heard_ms = max([self._heard_ms, *(tab.heard_ms for tab in self.tabs)])
        is_there = bool(self.tabs) and now - self._heard_ms < _MISSED_PINGS_MS
        if is_there and not self.link.is_speaking:
            self._woken_ms = now
        self.link.is_speaking = is_there
        self.link.tend()

    async def ask(self, tab: Tab, ask: messages.Ask) -> None:
        if not self.link.is_speaking:
            self.tend()
        await self.link.come_up()
        self.link.ask(ask.action).add_done_callback(lambda done: tab.answer(ask.id, done.result()))

    def _show(self, _update: Update) -> None:
        for tab in self.tabs:
            tab.show(self.link, is_news=True)


class _SameWayAs(Route):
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
