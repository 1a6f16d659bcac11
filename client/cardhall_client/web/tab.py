"""One open page, at the end of its WebSocket."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web
from msgspec.structs import replace

from cardhall_client.link.link import Answered
from cardhall_client.text.catalogues import speaking
from cardhall_client.text.languages import LANGUAGES
from cardhall_client.text.words import _
from cardhall_client.web import messages, refusals
from cardhall_client.web.allowance import Allowance
from cardhall_client.web.feed import Feed, encode
from cardhall_client.web.live_link import LiveLink
from cardhall_client.web.words import worded, worded_fields
from cardhall_shared import limits
from cardhall_shared.machine import now_ms
from cardhall_shared.protocol.fields import Number

_PONG = encode(messages.Pong())
_FOUND = ("games", "review", "profile", "tournament")
_decode = msgspec.json.Decoder(messages.FromBrowser).decode


class _AnyAsk(msgspec.Struct, tag="Ask"):
    id: Number


class Tab:
    """Nothing that sends waits, so a page that has stopped reading holds up no other."""

    def __init__(self, socket: web.WebSocketResponse, feed: Feed) -> None:
        self.heard_ms = now_ms()
        self._socket = socket
        self._feed = feed
        self._link: LiveLink | None = None
        self._hall: messages.Hall | None = None
        self._allowance = Allowance(limits.WEB_MESSAGES_PER_SECOND, limits.WEB_MESSAGE_BURST)
        self._unsent = asyncio.Queue[bytes | None]()  # None ends it
        self.closing = asyncio.Event()

    async def write(self) -> None:
        """Until `close`, or until the page is found to be gone."""
        with suppress(ConnectionError):
            while message := await self._unsent.get():
                await self._socket.send_frame(message, WSMsgType.TEXT)

    async def read(self) -> AsyncIterator[messages.Ask]:
        """Sees to all but the page's requests."""
        async for frame in self._socket:
            self.heard_ms = now_ms()
            if not self._allowance.take():
                self.close(refusals.TOO_FAST)
            elif frame.type != WSMsgType.TEXT:
                self.close(refusals.UNREADABLE)
            elif len(frame.data.encode()) > limits.MESSAGE_BYTES:
                self.close(refusals.TOO_LONG)
            elif ask := self._take(frame.data):
                yield ask
            if self.closing.is_set():
                return

    def show(self, link: LiveLink, *, is_news: bool = False) -> None:
        self._link = link
        self._feed.follow(link)
        if (update := link.connection.update) is None:
            return
        now = now_ms()
        try:
            message = self._feed.message(now, update, now - link.updated_ms, is_news=is_news)
        except Exception:
            # A fault in wording one view must not take every other page with it.
            logging.exception("A %s could not be shown.", type(update.view).__name__)
            self.close(refusals.CANNOT_SHOW)
        else:
            if message:
                self._send(message)

    def show_hall(self, hall: messages.Hall) -> None:
        if hall != self._hall:
            self._hall = hall
            self._send_hall(hall)

    def answer(self, ask_id: int, answered: Answered) -> None:
        with speaking(self._feed.language):
            found = worded_fields(answered, _FOUND)
        self._send(encode({**found, **msgspec.to_builtins(self._verdict(ask_id, answered.refusal))}))

    def refuse(self, ask_id: int, reason: str) -> None:
        self._send(encode(self._verdict(ask_id, reason)))

    def tend(self, now: int) -> None:
        if now - self.heard_ms > limits.WEB_SILENT_PAGE_MS:
            self.close()
        elif self._link and self._feed.is_due(now):
            self.show(self._link)

    def close(self, closing: messages.Closing | None = None) -> None:
        """Given no reason, the page connects again at once."""
        if not self.closing.is_set():
            self.closing.set()
            if closing:
                self._unsent.put_nowait(encode(replace(closing, reason=self._translated(closing.reason))))
            self._unsent.put_nowait(None)

    def _take(self, text: str) -> messages.Ask | None:
        try:
            message: messages.FromBrowser = _decode(text)
        except (msgspec.DecodeError, RecursionError):
            self._turn_down(text)
            return None
        match message:
            case messages.Ask():
                return message
            case messages.Ping():
                self._send(_PONG)
            case messages.Language(language) if language in LANGUAGES:
                self._feed = type(self._feed)(language)
                if self._hall:
                    self._send_hall(self._hall)
                if self._link:
                    self.show(self._link)
        return None

    def _send_hall(self, hall: messages.Hall) -> None:
        with speaking(self._feed.language):
            venue = worded(hall.venue)
        self._send(encode(replace(hall, venue=venue, trouble=self._translated(hall.trouble))))

    def _turn_down(self, text: str) -> None:
        """A request gets its answer, whatever is wrong with its action."""
        try:
            self.refuse(msgspec.json.decode(text, type=_AnyAsk).id, refusals.UNREADABLE.reason)
        except (msgspec.DecodeError, RecursionError):
            self.close(refusals.UNREADABLE)

    def _verdict(self, ask_id: int, refusal: str | None) -> messages.Answer:
        return messages.Answer(ask_id, self._translated(refusal))

    def _translated(self, sentence: str | None) -> str | None:
        with speaking(self._feed.language):
            return sentence and _(sentence)

    def _send(self, message: bytes) -> None:
        if self._unsent.qsize() >= limits.WEB_UNSENT_MESSAGES:
            self.close()
        if not self.closing.is_set():
            self._unsent.put_nowait(message)
