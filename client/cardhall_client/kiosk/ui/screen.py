"""How to write a screen.

Subclass `Screen`, give it a `name`, and yield the elements of `scene.py` from `layout`:

    class CoinScreen(Screen[CoinView]):
        name = "coin"

        def layout(self, area: Rect) -> Scene:
            footer, rest = area.inset(theme.MARGIN).cut_bottom(theme.BUTTON_HEIGHT)
            yield Label(self.view.side, rest, theme.TITLE)
            yield from button("toss", _("Toss"), footer, self.sender(Toss()))

`layout` describes the screen as it is now and changes nothing, so it is tested without a window. It is
called after every message and input, and ten times a second besides (see `moment`, for a screen too
busy for that); only what differs is redrawn.
To animate a card, give it a `Motion` and lay it out somewhere else. Lengths are canvas units, which are
pixels at 1080p, and `area` is what the top bar leaves of the canvas. Every `Target` can be reached by
touch, keyboard and joystick with no more work; override the input methods only for drags and typing.

No screen imports another. `routes.py` names the class that shows each `Update`: the kiosk makes a new screen
when that class changes, and calls `show` otherwise. A screen opens another by way of `host.routes`.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from cardhall_client.kiosk.ui.felt import felt
from cardhall_client.kiosk.ui.focus import Command
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Art, Scene
from cardhall_client.kiosk.ui.widgets.logo import VenueLogo
from cardhall_client.link.link import Answered
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol.actions import Action, Preferences
from cardhall_shared.protocol.messages import Update, Venue
from cardhall_shared.protocol.views import Review

V = TypeVar("V")


class Host(Protocol):
    """What the kiosk does for a screen."""

    @property
    def routes(self) -> "Routes": ...

    @property
    def now_s(self) -> float: ...

    @property
    def latest(self) -> Update:
        """The update that brought the view, with `you`, `own` and `clock`."""

    @property
    def pending(self) -> int:
        """How many requests the dealer has yet to answer."""

    @property
    def venue(self) -> Venue | None: ...

    @property
    def venue_name(self) -> str: ...

    @property
    def logo(self) -> VenueLogo | None: ...

    @property
    def quit(self) -> Callable[[], object] | None:
        """How to end the program, on a personal kiosk only."""

    @property
    def untouched_s(self) -> float:
        """How long it is since anyone used this kiosk."""

    @property
    def language(self) -> str: ...

    def choose_language(self, code: str | None) -> None:
        """For whoever signs in next. None goes back to the kiosk's own."""

    def send(self, action: Action) -> None:
        """Queue a request. Requests reach the dealer in order, and the kiosk shows any refusal."""

    def play(self, sound: str) -> None: ...

    def toast(self, text: str) -> None: ...

    def open(self, screen: "Opener") -> None:
        """Put a screen over this one, until `close`, Back, or the dealer takes the player elsewhere."""

    def close(self) -> None: ...


class Screen(Generic[V]):
    name = ""
    outlasts_base = False  # open over another screen, it stays when that one changes
    shows_invitation = False  # on a wall it has its own place for the way in by phone

    def __init__(self, host: Host, view: V) -> None:
        self.host = host
        self.view = view
        self.shown_at_s = host.now_s

    @property
    def title(self) -> str:
        """For the top bar."""
        return ""

    @property
    def leaving_costs(self) -> str:
        """What the player would lose by leaving now, if anything. The kiosk then asks before they do."""
        return ""

    @property
    def chips_not_shown(self) -> int:
        """Winnings that the top bar should not give away before the screen has shown them."""
        return 0

    @property
    def news_not_shown(self) -> str:
        """What to tell someone who leaves before the screen has shown it."""
        return ""

    @property
    def gathers_news(self) -> bool:
        """If so, an update is not laid out at once: the `moment` tells when there is something to show."""
        return False

    @property
    def moment(self) -> object:
        """All that `layout` shows that can change with no message or input, such as a clock's whole seconds.

        While it stays equal, the screen is laid out once a second instead of ten times.
        """
        return self.host.now_s

    @property
    def preferences(self) -> Preferences:
        you = self.host.latest.you
        return you.preferences if you else Preferences()

    def show(self, view: V, events: Sequence[Event]) -> None:
        """Take the dealer's newest view, with the events that led to it. Also called for the first."""
        self.view = view
        self.shown_at_s = self.host.now_s

    def refused(self, action: Action) -> None:
        """The dealer turned a request down, or it could not be sent."""

    def lingers_over(self, update: Update) -> bool:
        """Return True to keep an update that is for another screen, while this one finishes showing it."""
        return False

    def found(self, answer: Answered) -> None:
        """The dealer has looked something up, or has carried out an order from the staff."""

    def go_back(self) -> None:
        """Back was taken while this screen was open over another."""
        self.host.close()

    def closed(self) -> None:
        """This screen was open over another, and has gone for whatever reason."""

    def update(self) -> None:
        """Called every frame, for what happens by the clock rather than by a message."""

    def backdrop(self, area: Rect) -> Art:
        """Opaque art for the whole window."""
        return Art(felt)

    def toast_area(self, area: Rect) -> Rect:
        """A toast hangs from the top of this, so it should hold nothing that the player needs to see."""
        return area.inset(48, 12)

    def layout(self, area: Rect) -> Scene:
        raise NotImplementedError

    def press(self, point: Point) -> bool:
        """Return True to claim this touch: it then goes to `drag` and `release`, and not to a target."""
        return False

    def drag(self, point: Point) -> None: ...

    def release(self, point: Point) -> None: ...

    def command(self, command: Command) -> bool:
        """Return True to keep an arrow, Enter or Escape from the targets."""
        return False

    def write(self, letter: str) -> bool:
        """Return True to keep a typed letter, or a backspace, from the targets' shortcuts."""
        return False

    def sender(self, action: Action) -> Callable[[], None]:
        return partial(self.host.send, action)

    def seconds_left(self, left_ms: int) -> float:
        """What remains now of a time that the view gave."""
        return max(left_ms / 1000 - (self.host.now_s - self.shown_at_s), 0)


Opener = Callable[[Host, Any], Screen[Any]]


class Routes(NamedTuple):
    """The screens that another may lead to."""

    screen_for: Callable[[Update], type[Screen[Any]]]
    sign_in: Opener
    create_account: Opener
    staff_pin: Opener
    player_page: Opener
    move_to_phone: Opener
    leaderboards: Opener
    daily: Opener
    new_tournament: Opener
    past_games: Opener
    last_hand: Opener
    review: Callable[[Host, Review, Callable[[], object]], Screen[Any]]  # with what Back does
