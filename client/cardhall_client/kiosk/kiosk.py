"""Joins the connection to the screens, and adds what they share: top bar, toasts and bad news."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from cardhall_client.art import theme
from cardhall_client.kiosk.input.idleness import IDLE_S, Idleness
from cardhall_client.kiosk.language_choice import LanguageChoice
from cardhall_client.kiosk.logo_keeper import LogoKeeper
from cardhall_client.kiosk.reacting import Reacting
from cardhall_client.kiosk.routes import ROUTES
from cardhall_client.kiosk.screen_stack import ScreenStack
from cardhall_client.kiosk.screens.missed import MissedScreen
from cardhall_client.kiosk.screens.notices import (
    guests_question,
    idle_warning,
    leaving_question,
    link_notice,
    upgrade_notice,
)
from cardhall_client.kiosk.screens.preferences import EmblemScreen, PreferencesScreen
from cardhall_client.kiosk.screens.turns import HeldScreen, NameIsDownScreen, invitation, your_call
from cardhall_client.kiosk.sound.player import Sounds
from cardhall_client.kiosk.ui.focus import Command
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Art, Element, Layer, Scene
from cardhall_client.kiosk.ui.screen import Opener, Screen
from cardhall_client.kiosk.ui.tournament.announcement import banner
from cardhall_client.kiosk.ui.tournament.queue_panel import panel_height, queue_panel
from cardhall_client.kiosk.ui.unattended import WANDER_EVERY_S
from cardhall_client.kiosk.ui.widgets.dialogs import toast
from cardhall_client.kiosk.ui.widgets.joining import invitation_of, joining, make_room
from cardhall_client.kiosk.ui.widgets.logo import VenueLogo
from cardhall_client.kiosk.ui.widgets.top_bar import top_bar
from cardhall_client.kiosk.venue import VenueNotices
from cardhall_client.link.connection import Connection
from cardhall_client.link.link import Answered
from cardhall_client.text.blackjack import missed_in_brief
from cardhall_client.text.catalogues import use_language
from cardhall_client.text.next_step import kept_entry_text
from cardhall_client.text.turns import queue_to_show
from cardhall_client.text.words import _
from cardhall_shared.protocol import actions, orders
from cardhall_shared.protocol.actions import Action, Preferences
from cardhall_shared.protocol.messages import Update, Venue
from cardhall_shared.protocol.settings import ReadLogo
from cardhall_shared.protocol.turns import NAME_IS_DOWN, NEEDS_PIN, PutNameDown
from cardhall_shared.protocol.views import Announcement, LobbyView, StatusView, You


class Kiosk:
    """A screen's `Host`, and the window's `Content`. One that can be quit is personal: it never times out."""

    def __init__(
        self,
        connection: Connection,
        sounds: Sounds,
        *,
        quit_: Callable[[], object] | None,
        idle_s: float = IDLE_S,
        language: str = "en",
    ) -> None:
        self.routes = ROUTES
        self.now_s = 0.0
        self.untouched_s = 0.0
        self.pending = 0
        self.quit = quit_
        self._connection = connection
        self._sounds = sounds
        self._latest: Update | None = None
        self._latest_at_s = 0.0
        self._last_name = ""  # of whoever was signed in last
        self._stack = ScreenStack(self)
        self._idleness = Idleness(math.inf if quit_ else idle_s)
        self._language = LanguageChoice(language)
        self._venue = VenueNotices()
        self._reacting = Reacting(self)
        self._logo = LogoKeeper()
        self._unsent: list[Action] = []
        self._leaving_by: Action | None = None
        self._toast = ("", -math.inf)
        use_language(language)
        connection.declare("turns")

    # For screens

    @property
    def latest(self) -> Update:
        assert self._latest is not None, "screens are made from an update"
        return self._latest

    @property
    def venue(self) -> Venue | None:
        return self._connection.venue

    @property
    def venue_name(self) -> str:
        return self._connection.venue.name if self._connection.venue else "Cardhall"

    @property
    def logo(self) -> VenueLogo | None:
        return self._logo.logo

    @property
    def language(self) -> str:
        return self._language.of(self._you)

    def choose_language(self, code: str | None) -> None:
        self._language.unsaved = code
        use_language(self.language)

    def send(self, action: Action) -> None:
        if isinstance(action, actions.PlayAsGuest | actions.CreateAccount) and not self._you:
            self._language.keep_for_newcomer()
        if self._connection.send(action):
            self.pending += 1
        else:
            self._unsent.append(action)

    def play(self, sound: str) -> None:
        unattended = self._latest and self._latest.on_wall and not self._you
        self._sounds.volume = 0 if unattended or self._venue.muted else self._preferences.volume / 100
        self._sounds.play(sound)

    def toast(self, text: str) -> None:
        self._toast = (text, self.now_s + theme.TOAST_S)

    def open(self, screen: Opener) -> None:
        self._stack.overlay = screen(self, self.latest.view)

    def close(self) -> None:
        self._stack.overlay = None

    # For the window

    @property
    def screen(self) -> Screen[Any]:
        return self._stack.overlay or self._stack.base

    @property
    def screen_name(self) -> str:
        return self.screen.name

    @property
    def four_colour(self) -> bool:
        return self._preferences.four_colour

    @property
    def reduced_motion(self) -> bool:
        return self._preferences.reduced_motion

    @property
    def moment(self) -> object:
        """What `compose` shows that can change with no message or input. See `Screen.moment`."""
        announcing = self._latest and self._latest.announcement
        if (
            announcing
            or self._reacting.is_open
            or self._idleness.warning_left_s is not None
            or not self._is_up_to_date
        ):
            return self.now_s
        screen, (text, until_s) = self.screen, self._toast
        return screen, screen.moment, self.now_s < until_s and text, self._venue.moment, self.pending

    def update(self, now_s: float) -> bool:
        elapsed_s, self.now_s = now_s - (self.now_s or now_s), now_s
        self.untouched_s += elapsed_s
        self._watch_for_idleness(elapsed_s)
        unsent, self._unsent = self._unsent, []
        notices = self._connection.poll()
        venue_changed = self._venue.follow(self._connection.venue, now_s)
        self._stack.hall_closed = self._venue.closed
        if self._connection.online and self._logo.should_ask(self._connection.venue, now_s):
            self.send(ReadLogo())
        for action in unsent:
            self._refused(action)
        for notice in notices:
            if isinstance(notice, Answered):
                self._answered(notice)
            else:
                self._show(notice)
        if not self._connection.busy:
            self.pending = 0
        self._stack.update(self._latest, choose_again=venue_changed)
        if self._leaving_by and not self._needs_a_question(self._leaving_by):
            self._leaving_by = None
        is_news = notices and (not self.screen.gathers_news or self.latest.turns)
        return bool(is_news or unsent or venue_changed)

    def compose(self, canvas: Rect) -> tuple[Art, list[Element]]:
        screen = self.screen
        bar, area = canvas.cut_top(theme.BAR_HEIGHT if self._you else 0)
        words, strip = self._venue.words(at_play=self._stack.is_at_play), []
        # In the top bar it covers nothing and moves nothing, but a narrow bar has no room beside an event.
        if words and (not self._you or (canvas.is_portrait and self.latest.announcement)):
            place, area = area.cut_top(theme.BAR_HEIGHT)
            strip, words = list(self._venue.scene(words, place.inset(2), from_afar=True)), ""
        turns = self._latest.turns if self._latest else None
        if turns and self._shows_the_queue and (queue := queue_to_show(turns)):
            foot, area = area.cut_bottom(panel_height(canvas))
            strip += queue_panel(foot, turns, queue)
        is_wall = self._latest and self._latest.role == "wall" and self._stack.is_at_play
        if is_wall and not screen.shows_invitation and (way_in := invitation_of(self.latest)):
            place, area = make_room(area, int(self.now_s // WANDER_EVERY_S))
            strip += joining(place, way_in)
        scene = [*self._top_bar(bar, words), *screen.layout(area), Layer(), *strip]
        if self._latest and not isinstance(self._latest.view, StatusView):
            scene += self._reacting.layout(area)
        if turns:
            scene += (invitation if self._stack.is_open_to_anyone else your_call)(area, turns, self)
        if (unreadable := self._connection.unreadable) and self._connection.online:
            to_lobby = partial(self._leave, actions.GoToLobby()) if unreadable.role == "kiosk" else None
            scene += upgrade_notice(canvas, to_lobby, self.now_s)
        if self._you and (left_s := self._idleness.warning_left_s) is not None:
            scene += idle_warning(canvas, self._you, left_s, self.touched)
        elif self._leaving_by:
            scene += self._leaving_question(canvas, self._leaving_by)
        text, until_s = self._toast
        if self.now_s < until_s:
            scene += toast(screen.toast_area(area), text)
        if not self._connection.online:
            scene += link_notice(canvas, self._connection, self.quit, self.now_s)
        return screen.backdrop(area), scene

    def recover(self) -> None:
        # The error may have cut short the reading of a batch of updates.
        if self._connection.update:
            self._latest = self._connection.update
        self._stack.recover(self._latest)

    def press(self, point: Point) -> bool:
        on_bar = self._you is not None and point.y < theme.BAR_HEIGHT
        return not on_bar and self.screen.press(point)

    def drag(self, point: Point) -> None:
        self.screen.drag(point)

    def release(self, point: Point) -> None:
        self.screen.release(point)

    def command(self, command: Command) -> bool:
        return self.screen.command(command)

    def write(self, letter: str) -> bool:
        asking = self._leaving_by or self._reacting.is_open or self._idleness.warning_left_s is not None
        return self._is_up_to_date and not asking and self.screen.write(letter)

    def tapped(self) -> None:
        self.play("tap")

    def touched(self) -> None:
        self.untouched_s = 0
        self._idleness.reset()

    @property
    def _is_up_to_date(self) -> bool:
        return self._connection.online and not self._connection.unreadable

    @property
    def _shows_the_queue(self) -> bool:
        """A hall may have no wall, so a kiosk that is held shows it too."""
        return self.latest.role == "wall" or isinstance(self.screen, HeldScreen)

    @property
    def _you(self) -> You | None:
        """Nobody, while the staff menu is open over their game."""
        return self._latest.you if self._latest and not isinstance(self._latest.view, StatusView) else None

    @property
    def _preferences(self) -> Preferences:
        return self._you.preferences if self._you else Preferences()

    def _watch_for_idleness(self, elapsed_s: float) -> None:
        if self._you:
            self._idleness.count(elapsed_s, self.latest, online=self._connection.online)
            if self._idleness.warning_left_s == 0 and not self.pending:
                self.send(actions.SignOut())
                if self._connection.unreadable:
                    self.touched()  # the update that shows them gone may be unreadable too

    def _show(self, update: Update) -> None:
        was_with_staff = self._latest and isinstance(self._latest.view, StatusView)
        if was_with_staff and not isinstance(update.view, StatusView):
            self._toast = ("", -math.inf)
        self._reacting.follow(self._latest, update)
        before, self._latest, self._latest_at_s = self._you, update, self.now_s
        you = self._you
        self._last_name = you.name if you else self._last_name
        if (before and (before.id, before.guest)) != (you and (you.id, you.guest)):
            self._change_player(you)
        use_language(self.language)
        if update.notice and update.notice != NAME_IS_DOWN:
            self.toast(_(update.notice))
        left = self._stack.base
        self._stack.show(update)
        if you and self._stack.base is not left and left.news_not_shown:
            self.toast(left.news_not_shown)
        # The dealer repeats it until the player's next request.
        if you and you.missed and you.missed != (before and before.missed):
            if you.missed.left and (self._stack.overlay or not isinstance(update.view, LobbyView)):
                self.toast(missed_in_brief(you.missed))
            else:
                self._stack.overlay = MissedScreen(self, you.missed)

    def _change_player(self, you: You | None) -> None:
        self._stack.forget()
        self._reacting.close()
        self._leaving_by, self._toast = None, ("", -math.inf)
        self.touched()
        if request := self._language.hand_over(you):
            self.send(request)

    def _answered(self, answer: Answered) -> None:
        self.pending = max(self.pending - 1, 0)
        if isinstance(answer.action, actions.SetPreferences):
            self.choose_language(None)
        if isinstance(answer.action, ReadLogo):
            self._logo.take(answer.report)
        elif isinstance(answer.action, PutNameDown) and answer.refusal in (None, NEEDS_PIN):
            self.screen.found(answer)
        elif answer.refusal:
            self.toast(_(answer.refusal))
            self.play("refuse")
            self._refused(answer.action)
        elif isinstance(answer.action, actions.JoinTournament) and not self._you:
            self.open(partial(NameIsDownScreen, self._last_name, answer.action.tournament))
        elif self._stack.is_holding_game and isinstance(answer.action, actions.Entering | actions.Watch):
            self._stack.retry()
        elif isinstance(answer.action, actions.LookingUp | actions.Directing | orders.ForStaff):
            self.screen.found(answer)

    def _refused(self, action: Action) -> None:
        for screen in self._stack.screens:
            screen.refused(action)

    def _top_bar(self, rect: Rect, announced: str) -> Scene:
        if (you := self._you) is None:
            return ()
        stack, to_lobby = self._stack, partial(self._leave, actions.GoToLobby())
        in_lobby = isinstance(self.latest.view, LobbyView) and not self.latest.on_wall
        return top_bar(
            rect,
            self.screen.title or self.venue_name,
            you.name,
            you.chips - stack.base.chips_not_shown,
            back=stack.overlay.go_back
            if stack.overlay
            else None
            if in_lobby or stack.is_holding_game
            else to_lobby,
            settings=None if stack.overlay else partial(self.open, PreferencesScreen),
            done=partial(self._leave, actions.SignOut()),
            emblem=you.emblem,
            choose_emblem=None if stack.overlay else partial(self.open, EmblemScreen),
            react=self._reacting.open if self._reacting.is_offered and not stack.overlay else None,
            news=partial(self._banner, event) if (event := self.latest.announcement) else None,
            bulletin=partial(self._venue.scene, announced) if announced else None,
        )

    def _banner(self, event: Announcement, rect: Rect) -> Scene:
        left_s = max(event.starts_in_ms / 1000 - (self.now_s - self._latest_at_s), 0)
        return banner(
            rect, event, left_s, partial(self.send, actions.JoinTournament(event.tournament, stay=True))
        )

    def _leave(self, action: Action) -> None:
        if self._needs_a_question(action):
            self._leaving_by = action
        else:
            self.send(action)

    def _needs_a_question(self, action: Action) -> bool:
        return bool(self._stack.base.leaving_costs) or self._loses_chips(action)

    def _loses_chips(self, action: Action) -> bool:
        you = self._you
        if not (isinstance(action, actions.SignOut) and you and you.guest):
            return False
        # An empty wallet that may not be topped up means that its chips are staked.
        return you.chips > 0 or not you.can_top_up

    def _leaving_question(self, canvas: Rect, action: Action) -> Scene:
        kept = kept_entry_text(self.latest) if isinstance(action, actions.SignOut) else ""
        cost = kept or self._stack.base.leaving_costs
        if self._you and self._loses_chips(action):
            return guests_question(canvas, self._you, cost, self._keep_chips, self._answer_leaving)
        return leaving_question(canvas, cost, self._answer_leaving)

    def _keep_chips(self) -> None:
        self._leaving_by = None
        self.open(self.routes.create_account)

    def _answer_leaving(self, leave: bool) -> None:
        action, self._leaving_by = self._leaving_by, None
        if leave and action:
            self.send(action)
