"""One request from a staff device, and all that a page of the console needs to answer it.

    @page(routes.get("/staff/sound"))
    async def _sound(visit: Visit) -> web.Response:
        return visit.render("staff/sound.html")

    @page(routes.post("/staff/mute"))
    async def _mute(visit: Visit) -> web.Response:
        await visit.give(Mute())
        return visit.done(_("All kiosks are muted"))

A form is written with the `form` macro of templates/staff/forms.html. If its handler lets `Refused` out, the
browser goes back to the form, with the reason and what was typed.
"""

import asyncio
import hashlib
import re
import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from cardhall_client.link.link import Answered
from cardhall_client.text.catalogues import speaking
from cardhall_client.text.words import _
from cardhall_client.web.gateway import GATEWAY
from cardhall_client.web.live_link import LiveLink
from cardhall_client.web.refusals import NOT_ANSWERING
from cardhall_client.web.rendering import render
from cardhall_client.web.staff import cookies
from cardhall_client.web.visitors import cookie_of, language_of
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import wire
from cardhall_shared.protocol.actions import Action
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.staff import DeviceKey, Token
from cardhall_shared.protocol.views import StatusView
from cardhall_shared.screen_text import as_if_typed

_PATIENCE_S = 8
_ENVELOPE_BYTES = 150  # of a request, around its action
_STAMP = re.compile(r"([0-9]{1,15})-([0-9]{1,15})-[0-9a-f]{16}")
_OWN_PAGE = re.compile(r"/staff([/?#][!-~]*)?")


class Note(NamedTuple):
    """What a device's next page says of its last form."""

    text: str
    is_refusal: bool = False
    warning: str | None = None
    form: str = ""  # the path that it was sent to
    typed: Mapping[str, str] = {}


NOTES = web.AppKey("staff notes", dict[bytes, Note])  # by key


class _Diverted(Exception):
    """The request gets this response instead."""

    def __init__(self, response: web.Response) -> None:
        self.response = response


class _Silence(Exception):
    """The dealer has not answered. It may still have done what was asked."""


@dataclass
class Visit:
    request: web.Request
    device: DeviceKey
    form: Mapping[str, str]  # the text fields of a POST
    _cookie: str
    _link: LiveLink

    @property
    def status(self) -> StatusView:
        """The hall now. After `give`, it shows the effect."""
        view = self._update.view
        assert isinstance(view, StatusView)
        return view

    def text(self, field: str) -> str:
        return " ".join(self.form.get(field, "").split())

    def is_set(self, field: str) -> bool:
        return bool(self.form.get(field))

    def number(self, field: str) -> int:
        """For one that the page put in its own form or link."""
        text = self.form.get(field) or self.request.match_info.get(field) or self.request.query.get(field, "")
        if not re.fullmatch("[0-9]{1,15}", text):
            raise web.HTTPBadRequest(text=f"The field {field} must be a number.")
        return int(text)

    async def ask(self, question: Action) -> Answered:
        """Raises `Refused` with the dealer's reason, in the reader's language."""
        return await self._exchange(question, None)

    async def give(self, order: Action) -> Answered:
        """Like `ask`. The same order from the same page takes effect once, and a repeat's answer is bare."""
        if (stamp := _STAMP.fullmatch(self.form.get("stamp", ""))) is None:
            raise web.HTTPBadRequest(text="That form has no stamp. Load the page again.")
        name = hashlib.sha256(stamp[0].encode() + _packed(order)).hexdigest()[:20]
        return await self._exchange(order, Token((int(stamp[1]), int(stamp[2])), name))

    def confirm(self, title: str, text: str, verb: str) -> None:
        """For what cannot be undone. It returns only once the same form has come back with a yes."""
        if not self.form.get("confirmed"):
            fields = {**self.form, "confirmed": "yes"}
            raise _Diverted(
                self.render("staff/asking.html", title=title, text=text, verb=verb, fields=fields)
            )

    def done(self, text: str, *, to: str = "", warning: str | None = None) -> web.Response:
        """Goes back to the form's page, or to another, which says this once."""
        return self._go(to or self.back, Note(text, warning=warning))

    def refused(self, reason: str) -> web.Response:
        if self.request.method != "POST":
            return self.render("staff/refused.html", reason=reason)
        return self._go(self.back, Note(reason, True, None, self.request.path, self.form))

    def render(self, template: str, **values: object) -> web.Response:
        # A live page asks for itself again, and must keep its stamp and leave the note to a real visit.
        kept = _STAMP.fullmatch(self.request.query.get("live", ""))
        stamp = kept[0] if kept else "{}-{}-{}".format(*self._update.serial, secrets.token_hex(8))
        note = None if kept else self.request.app[NOTES].pop(self.device.key, None)
        own = {"visit": self, "note": note, "stamp": stamp, "proof": cookies.proof_of(self._cookie)}
        return render(self.request, template, **{**own, **values})  # type: ignore[arg-type]

    @property
    def here(self) -> str:
        """The page that a form on this one comes back to."""
        is_post = self.request.method == "POST"
        return self.back if is_post else str(self.request.rel_url.without_query_params("live"))

    @property
    def back(self) -> str:
        return _back(self.form)

    @property
    def _update(self) -> Update:
        assert self._link.connection.update is not None
        return self._link.connection.update

    def _go(self, to: str, note: Note) -> web.Response:
        self.request.app[NOTES][self.device.key] = note
        return web.Response(status=303, headers={"Location": to})

    async def _exchange(self, action: Action, token: Token | None) -> Answered:
        _packed(action)
        try:
            answered = await asyncio.wait_for(self._link.ask(action, token), _PATIENCE_S)
        except TimeoutError:
            raise _Silence from None
        if answered.refusal == NOT_ANSWERING:
            raise _Silence
        if answered.refusal:
            raise Refused(_(answered.refusal))
        return answered


Page = Callable[[Visit], Awaitable[web.Response]]


def page(
    route: Callable[[Handler], Handler], most_bytes: int = limits.WEB_FORM_BYTES
) -> Callable[[Page], Page]:
    """Only a staff device gets as far as the handler, and a POST only from one of its own pages."""

    def declare(handler: Page) -> Page:
        async def handle(request: web.Request) -> web.Response:
            with speaking(language_of(request)):
                return await _serve(request.clone(client_max_size=most_bytes), handler)

        route(handle)
        return handler

    return declare


async def text_fields(request: web.Request) -> dict[str, str]:
    try:
        posted = await request.post()
        return {name: as_if_typed(value) for name, value in posted.items() if isinstance(value, str)}
    except (ValueError, LookupError):
        raise web.HTTPBadRequest(text="That form could not be read.") from None


async def _serve(request: web.Request, handler: Page) -> web.Response:
    gateway, is_post = request.app[GATEWAY], request.method == "POST"
    if cookie := cookie_of(request, cookies.DEVICE):
        await gateway.uplink.come_up()
    device = gateway.staff.device_of(cookie) if cookie else None
    if cookie is None or (device is None and gateway.uplink.connection.online):
        return render(request, "staff/outside.html", status=403 if is_post else 200)
    form = await text_fields(request) if is_post else {}
    if is_post:
        cookies.check_proof(cookie, form.get("proof", ""))
    if device:
        await (link := gateway.staff.link_of(cookie)).come_up()
        if link.connection.online:
            visit = Visit(request, device, form, cookie, link)
            try:
                return await handler(visit)
            except Refused as refused:
                return visit.refused(refused.reason)
            except _Diverted as diverted:
                return diverted.response
            except _Silence:
                pass
    return render(request, "staff/silence.html", fields=form, path=request.path, back=_back(form))


def _back(form: Mapping[str, str]) -> str:
    return back if _OWN_PAGE.fullmatch(back := form.get("back", "")) else "/staff"


def _packed(action: Action) -> bytes:
    """The dealer judges what is typed. This only keeps back what it could not even read."""
    try:
        packed = wire.encode(action)
        msgspec.msgpack.decode(packed, type=type(action))
    except (msgspec.ValidationError, UnicodeError):
        packed = b""
    if not 0 < len(packed) <= limits.MESSAGE_BYTES - _ENVELOPE_BYTES:
        raise Refused(_("That is too long, or too large."))
    return packed
