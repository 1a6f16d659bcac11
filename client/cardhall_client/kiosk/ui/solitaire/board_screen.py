"""A board that its player can handle. The solo screen and the race add their own controls to it."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.focus import Command
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Label, Layer, Motion, PlayingCard, Scene, Target
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.solitaire import drawing
from cardhall_client.kiosk.ui.solitaire.arrangement import Arrangement, arrange
from cardhall_client.kiosk.ui.solitaire.auto_finish import AutoFinish
from cardhall_client.kiosk.ui.solitaire.gestures import Gestures, Pick, pick_at
from cardhall_client.kiosk.ui.solitaire.guide import guide
from cardhall_client.kiosk.ui.solitaire.handles import Handle, handles, run_leaders
from cardhall_client.kiosk.ui.solitaire.intents import Intent, Intents, NowhereToGo, open_zones
from cardhall_client.kiosk.ui.solitaire.marks import move_marks, ring, run_rect
from cardhall_client.kiosk.ui.solitaire.plan import BoardPlan
from cardhall_client.kiosk.ui.solitaire.stacks import Stacks, followed, gripped, stacks_of
from cardhall_client.kiosk.ui.solitaire.zones import FOUNDATIONS, PILES, STOCK, WASTE, ZONES, Zone
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.kiosk.ui.widgets.dialogs import Answer, dialog
from cardhall_client.text.words import _
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol.actions import Action, MoveCards, SetPreferences, Undo
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import EntrantOwn, GameView
from cardhall_shared.solitaire.moves import parse_move

V = TypeVar("V")

_KEYS = {" ": STOCK, "w": WASTE, "h": FOUNDATIONS[0]} | {str(pile.number + 1): pile for pile in PILES}


class BoardScreen(Screen[V]):
    racing = False

    def __init__(self, host: Host, view: V) -> None:
        super().__init__(host, view)
        self.game = self.game_in(view)
        self.confirming = self._guide_open = self._asking_about_taps = False
        self._run_leaders = run_leaders(self.game)
        self._stacks = stacks_of(self.game.board)
        self._gestures = Gestures()
        self._intents = Intents()
        self._dealing = self.game.step == 0
        self._auto_finish: AutoFinish | None = None
        # Touches are judged against the board as it was last laid out.
        self._plan: BoardPlan | None = None
        if self._dealing:
            host.play("shuffle")

    def game_in(self, view: V) -> GameView:
        raise NotImplementedError

    def surround(self, arrangement: Arrangement) -> Scene:
        """The status, the rules, the buttons and the side panel."""
        raise NotImplementedError

    def confirmation(self, area: Rect) -> Scene:
        """The dialog that shows while `confirming`."""
        raise NotImplementedError

    @property
    def stacks(self) -> Stacks:
        if self._auto_finish:
            return self._auto_finish.stacks_at(self.host.now_s)
        return self._intents.foreseen(self._stacks)

    @property
    def lands_at_s(self) -> float:
        """When the last card of a won game is seen to reach home."""
        return self._auto_finish.ends_s if self._auto_finish else -math.inf

    def show(self, view: V, events: Sequence[Event]) -> None:
        super().show(view, events)
        before, self.game = self.game, self.game_in(view)
        self._run_leaders = run_leaders(self.game)
        if self.game.id != before.id:
            self._stacks, self._gestures, self.confirming = stacks_of(self.game.board), Gestures(), False
            self._dealing, self._auto_finish = self.game.step == 0, None
            self.host.play("shuffle")
        elif self.game.step != before.step:
            shown = self._intents.foreseen(self._stacks, only_asked=True)
            self._stacks, self._dealing = followed(self._stacks, self.game.board), False
            if self.game.won:
                self._gestures = Gestures()
                if not self.preferences.reduced_motion:
                    self._auto_finish = AutoFinish(shown, self._stacks, self.host.now_s)
            self.host.play("deal" if self.game.board.stock == before.board.stock else "flip")
        self._intents.saw(self.game)
        self._ask_dealer()

    def lingers_over(self, update: Update) -> bool:
        game = update.own.game if isinstance(update.own, EntrantOwn) else None
        if game is None or game.id != self.game.id or not game.won:
            return False
        return not self.game.won or self.host.now_s < self.lands_at_s

    def refused(self, action: Action) -> None:
        if isinstance(action, MoveCards | Undo):
            self._intents.refused(action)
            self._ask_dealer()

    def intend(self, intent: Intent | None) -> None:
        self._dealing = False
        if intent:
            self._intents.add(intent)
        self._ask_dealer()

    def confirm(self, confirming: bool) -> None:
        self.confirming = confirming

    def arrangement(self, area: Rect) -> Arrangement:
        return arrange(area, self.preferences.left_handed)

    def toast_area(self, area: Rect) -> Rect:
        return self.arrangement(area).words

    def layout(self, area: Rect) -> Scene:
        arrangement = self.arrangement(area)
        self._plan = plan = arrangement.plan
        stacks, carrying = self.stacks, self._gestures.carrying
        if self.racing and self.game.won:
            # The racer's clock has stopped, and the one in the update is for whatever comes next.
            yield Label(_("Solved!"), arrangement.words, theme.TITLE, theme.ACCENT)
        else:
            yield from self.surround(arrangement)
        yield from drawing.slots(plan, stacks)
        lifted = gripped(stacks, carrying) if carrying else ()
        yield from drawing.cards(plan, stacks, self.game.id, dealing=self._dealing, lifted=lifted)
        yield from self._seal(area)
        if self.game.won:
            return
        # A hint is about the dealer's board, which is behind while a card is on its way.
        if stacks == self._stacks and (hinted := parse_move(self.game.hint or "")) is not None:
            yield from move_marks(plan, stacks, hinted)
        yield from self._targets(plan, stacks)
        yield from self._held_cards(area, plan, stacks)
        if self.confirming:
            yield from self.confirmation(area)
        elif self._guide_open:
            yield from guide(area, self.game.rules, partial(self._open_guide, False), racing=self.racing)
        elif self._asking_about_taps:
            yield from self._tap_question(area)

    def button_boxes(self, arrangement: Arrangement, count: int) -> list[Rect]:
        """The first is nearest the stock."""
        boxes = arrangement.buttons.columns(count, 12)
        return boxes[::-1] if self.preferences.left_handed else boxes

    def guide_button(self, rect: Rect) -> Scene:
        show = partial(self._open_guide, True)
        return button("rules", _("How to play"), rect, show, "quiet", type_=theme.SMALL_BOLD, shortcut="?")

    def tap_button(self, rect: Rect) -> Scene:
        ask = partial(self._ask_about_taps, True)
        return button("tap_mode", _("What a tap does"), rect, ask, "quiet", type_=theme.SMALL_BOLD)

    def press(self, point: Point) -> bool:
        if self._plan is None or self.game.won:
            return False
        self._dealing = False
        plan, stacks = self._plan, self.stacks
        runs = [handle for pile in PILES for handle in self._handles(pile, plan, stacks)]
        return self._gestures.press(point, plan, stacks, runs)

    def drag(self, point: Point) -> None:
        self._gestures.drag(point)

    def release(self, point: Point) -> None:
        gestures = self._gestures
        gestures.drag(point)
        if gestures.touch and gestures.touch.dragged:
            self.intend(gestures.drop(self._aim()))
        else:
            self.intend(gestures.tap(self.host.now_s, moves_card=self.preferences.tap_moves_card))

    def command(self, command: Command) -> bool:
        if command is Command.BACK and self._gestures.selected:
            self._gestures.selected = None
            return True
        return False

    def write(self, letter: str) -> bool:
        zone = _KEYS.get(letter.lower())
        if zone is None or self.confirming or self._guide_open or self._asking_about_taps or self.game.won:
            return False
        self._choose(pick_at(self.stacks, zone))
        return True

    def _seal(self, area: Rect) -> Scene:
        text = _("Deal {code}").format(code=self.game.commitment[: theme.COMMITMENT_DIGITS])
        rect = area.inset(theme.MARGIN, 3).cut_bottom(20)[0]
        yield Label(
            text, rect, theme.TINY, theme.TEXT_SOFT, "right" if self.preferences.left_handed else "left"
        )

    def _open_guide(self, is_open: bool) -> None:
        self._guide_open = is_open

    def _ask_about_taps(self, is_asking: bool) -> None:
        self._asking_about_taps = is_asking

    def _tap_question(self, area: Rect) -> Scene:
        """The present way comes first, so Escape changes nothing."""
        ways = {True: ("tap_moves", _("Moves the card")), False: ("tap_selects", _("Selects it"))}
        now = self.preferences.tap_moves_card
        answers = [
            Answer(*ways[moves], partial(self._choose_taps, moves), "primary" if moves == now else "plain")
            for moves in (now, not now)
        ]
        text = _(
            "A tap can move a card straight to its best place, or select it until you tap where it goes."
        )
        return dialog(area, _("What a tap does"), text, answers)

    def _choose_taps(self, moves_card: bool) -> None:
        self._ask_about_taps(False)
        if moves_card != self.preferences.tap_moves_card:
            self.host.send(SetPreferences(replace(self.preferences, tap_moves_card=moves_card)))

    def _handles(self, zone: Zone, plan: BoardPlan, stacks: Stacks) -> list[Handle]:
        return handles(zone, plan, stacks, self._run_leaders) if zone in PILES else []

    def _choose(self, pick: Pick) -> None:
        self.intend(self._gestures.choose(pick))

    def _ask_dealer(self) -> None:
        try:
            if request := self._intents.next_request(self.game):
                self.host.send(request)
        except NowhereToGo:
            self.host.toast(_("That card has nowhere to go."))
            self.host.play("refuse")
            self._ask_dealer()
        self._gestures.keep_to(self.stacks)

    def _open_zones(self) -> list[Zone]:
        return open_zones(self.game, self._gestures.carrying) if self._gestures.carrying else []

    def _aim(self) -> Zone | None:
        return self._gestures.aim(self._plan, self.stacks, self._open_zones()) if self._plan else None

    def _targets(self, plan: BoardPlan, stacks: Stacks) -> Scene:
        """For the keyboard: each top card, and the face-up cards under it. `pile:3:2` is a run of two."""
        radius = plan.card_width * 0.07
        for zone in ZONES:
            stack, lane = stacks[zone], plan.lane(zone)
            top = plan.top(zone, stack)
            for _pile, depth, rect in self._handles(zone, plan, stacks):
                choose = partial(self._choose, pick_at(stacks, zone, depth))
                yield Target(f"{zone.name}:{len(stack) - depth}", rect, choose, repeats=True, radius=radius)
                top = top.cut_top(max(rect.bottom - top.y, 0))[1]
            choose = partial(self._choose, pick_at(stacks, zone))
            # Reaching to the foot of its pile, a top card is always straight ahead of its neighbours.
            reach = top._replace(height=max(lane.bottom, top.bottom) - top.y)
            yield Target(
                zone.name, top, choose, preferred=zone == STOCK, repeats=True, radius=radius, reach=reach
            )

    def _held_cards(self, area: Rect, plan: BoardPlan, stacks: Stacks) -> Scene:
        yield Layer()
        touch, selected = self._gestures.touch, self._gestures.selected
        if touch and touch.dragged and (aim := self._aim()) and aim in self._open_zones():
            yield ring(plan.top(aim, stacks[aim]))
        if touch and (grip := touch.pick.grip):
            pieces = gripped(stacks, grip)
            rects = plan.rects(grip.zone, stacks[grip.zone])[-len(pieces) :]
            lead = _kept_within(touch.carried, area)
            for piece, rect in zip(pieces, rects, strict=False):
                motion = Motion((self.game.id, piece.number), held=True)
                yield PlayingCard(piece.face, lead.moved(0, rect.y - rects[0].y), motion)
        if selected and not (touch and touch.dragged):
            yield ring(run_rect(plan, stacks, selected.zone, len(gripped(stacks, selected))))


def _kept_within(rect: Rect, area: Rect) -> Rect:
    x = min(max(rect.x, area.x), area.right - rect.width)
    return rect._replace(x=x, y=min(max(rect.y, area.y), area.bottom - rect.height))
