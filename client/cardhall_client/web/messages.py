"""What a page and the gateway say to each other over a WebSocket, as JSON. Only our own pages speak it.

Besides these, a page gets the dealer's `Update` as `feed.py` words and trims it. A page never sends an `Ask`
twice: if its socket dies, it drops what is unanswered and trusts the next update. So no tap can land twice,
whatever restarts. The gateway does the repeating, under the link's numbers.
"""

from typing import Literal

from msgspec import Struct

from cardhall_shared.protocol.actions import Action
from cardhall_shared.protocol.fields import Number, Text
from cardhall_shared.protocol.messages import Venue


class _Message(Struct, frozen=True, tag=True):
    pass


class Ask(_Message, frozen=True):
    id: Number
    action: Action


class Ping(_Message, frozen=True):
    """Each second. The gateway speaks for a phone only while the phone does."""


class Language(_Message, frozen=True):
    language: Text


class Pong(_Message, frozen=True):
    pass


class Join(Struct, frozen=True):
    address: str  # in letters
    code: str
    picture: str  # the code to scan, as a data URL


class Hall(_Message, frozen=True):
    """Sent first, and at each change."""

    online: bool
    venue: Venue | None
    colours: dict[str, str]  # the CSS variables that follow the venue's accent
    edition: str  # of the scripts, as these messages may change with them
    trouble: str | None = None
    join: Join | None = None  # for a wall that staff have approved
    approval_code: str | None = None  # for one that they have not


class Answer(_Message, frozen=True):
    """It follows the update that shows its effect. What a question found comes as on the dealer's wire."""

    id: int
    refusal: str | None


Then = Literal["retry", "reload", "wait"]


class Closing(_Message, frozen=True):
    reason: str
    then: Then  # try again shortly, load the page afresh, or wait for a tap


FromBrowser = Ask | Ping | Language
ToBrowser = Hall | Answer | Pong | Closing
