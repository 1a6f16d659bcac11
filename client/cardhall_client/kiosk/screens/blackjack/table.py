"""The table screen. It keeps the bet being made and the playback of the round; the rest is the view."""

import math
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.blackjack import controls, dealer, side_bets, tournament_notices
from cardhall_client.kiosk.screens.blackjack.betting_row import betting
from cardhall_client.kiosk.screens.blackjack.coach import Coaching, coaching
from cardhall_client.kiosk.screens.blackjack.event_effects import EventEffects
from cardhall_client.kiosk.screens.blackjack.hand_room import hand_rooms
from cardhall_client.kiosk.screens.blackjack.hands import hands
from cardhall_client.kiosk.screens.blackjack.plan import Plan, plan_for
from cardhall_client.kiosk.screens.blackjack.playback import Playback
from cardhall_client.kiosk.screens.blackjack.seats import Seats
from cardhall_client.kiosk.screens.blackjack.shoe_sheet import shoe_sheet
from cardhall_client.kiosk.screens.blackjack.status_line import Status, status_line
from cardhall_client.kiosk.screens.blackjack.status_text import status_for_backer, status_for_player
from cardhall_client.kiosk.screens.blackjack.table_art import paint_table
from cardhall_client.kiosk.screens.blackjack.wager import Wager, WagerBehind
from cardhall_client.kiosk.screens.blackjack.wall_heading import logo_at_a_table, sign
from cardhall_client.kiosk.screens.blackjack.win_plaque import win_plaque
from cardhall_client.kiosk.ui.blackjack.guide import Guide
from cardhall_client.kiosk.ui.focus import Command
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Art, Layer, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.text import blackjack as wording
from cardhall_client.text.reactions import known_reactions
from cardhall_client.text.table_status import ending
from cardhall_client.text.table_viewer import Viewer
from cardhall_client.text.tournament_table import table_name
from cardhall_client.text.words import _
from cardhall_shared.blackjack.events import Event
from cardhall_shared.blackjack.rules import Move
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.views import TableView


class TableScreen(Screen[TableView]):
    name = "blackjack"

    def __init__(self, host: Host, view: TableView) -> None:
        super().__init__(host, view)
        self._viewer = Viewer.of(host.latest)
        self._playback, self._effects = Playback(), EventEffects(host)
        self._wager, self._behind = Wager(host, view), WagerBehind(host, view)
        self._guide = Guide()
        self._explains_shoe = False
        self._coaching: Coaching | None = None
        self._announced_turn = False

    @property
    def title(self) -> str:
        return f"{self._name} · {wording.limits(self.view.min_bet, self.view.max_bet)}"

    @property
    def leaving_costs(self) -> str:
        own, table = self._viewer.own, self.view.tournament
        if own and table and not table.through and own.place not in table.out:
            return _("The table will bet the minimum and play for you until you come back.")
        in_play = own and any(spot.net is None for spot in self._viewer.spots(self.view))
        return _("The table will finish your hand for you.") if in_play else ""

    @property
    def chips_not_shown(self) -> int:
        player = self._viewer.player
        return (
            0 if player is None or self.view.tournament else self._playback.withheld_chips(self.view, player)
        )

    @property
    def news_not_shown(self) -> str:
        return ending(self.view, self._viewer) if self._playback.is_settling else ""

    @property
    def moment(self) -> object:
        """Whatever `layout` comes to show by the clock, or by `update`, belongs here too."""
        clock, effects = self.host.latest.clock, self._effects
        return (
            self._playback.unshown_count,
            self._playback.is_behind,
            effects.is_shuffling,
            effects.is_paying,
            effects.notes,
            clock and math.ceil(self.seconds_left(clock.left_ms)),
            self._guide.page,
            self._explains_shoe,
            self._coaching,
        )

    def show(self, view: TableView, events: Sequence[Event]) -> None:
        if view.id != self.view.id:
            self._playback, self._effects = Playback(), EventEffects(self.host)
        super().show(view, events)
        self._viewer = Viewer.of(self.host.latest)
        self._wager.show(view, self._viewer)
        self._behind.show(view, self._viewer)
        self._playback.add(events, self.host.now_s)
        self._coaching = None
        self.update()

    def refused(self, action: actions.Action) -> None:
        if isinstance(action, actions.Bet | actions.BetBehind):
            self._wager.forget()
            self._behind.forget()

    def update(self) -> None:
        if self._playback.is_behind:
            if self.preferences.reduced_motion:
                self._playback.skip()
            for event in self._playback.due(self.host.now_s):
                self._effects.play(event, self.view, self._viewer)
        self._behind.chips_not_shown = self.chips_not_shown
        own = self._viewer.own
        my_turn = bool(own and (own.moves or (self.view.tournament and own.most_bet)))
        if my_turn and not self._announced_turn and not self._playback.is_behind:
            self.host.play("your_turn")
            self._announced_turn = True
            self._guide.close()
            self._explain_shoe(False)
        self._announced_turn &= my_turn
        if my_turn and not (self._coaching and self._coaching.advice) and self.preferences.coach:
            self._coaching = coaching(self.view, self._viewer)

    def backdrop(self, area: Rect) -> Art:
        kinds = tuple(table.kind for table in self.view.side_bets)
        return Art(paint_table, (plan_for(area, self._has_controls), self.view.rules, kinds))

    def layout(self, area: Rect) -> Scene:
        plan, view = plan_for(area, self._has_controls), self._playback.shown(self.view)
        shuffling = self._effects.is_shuffling
        if self.host.logo and self.host.latest.role == "wall":
            yield logo_at_a_table(self.host.logo, area, plan)
        yield from self._notices(plan, view)
        yield from dealer.discards(view.shoe, plan.discards)
        yield from dealer.shoe(view.shoe, plan.shoe, shuffling)
        if self._has_controls:
            yield from dealer.shoe_target(plan.shoe, partial(self._explain_shoe, True))
        if shuffling:
            yield from dealer.riffle(plan)
        if view.dealer:
            yield from dealer.dealer_hand(view.dealer, plan, self._playback.deal)
        yield from self._seats(plan, view).layout()
        rooms = hand_rooms(view.spots, plan, self._viewer.player)
        for spot in view.spots:
            live = view.turn.hand if view.turn and view.turn.place == spot.place else None
            mine = spot.player.id == self._viewer.player
            yield from hands(spot, rooms[spot.place], live, plan, self._playback.deal, mine)
        yield Layer()
        if self._effects.is_paying:
            yield from win_plaque(view, self._viewer, plan)
        boxes = controls.button_boxes(plan, self.preferences.left_handed)
        yield from self._status(boxes.message if self._offers_coach else plan.message, plan, view)
        if not self.host.latest.you and not area.is_portrait:
            yield from sign(self._name, view, area, plan)
        if self._has_controls:
            yield from self._controls(boxes, view)
            yield from self._lesser_buttons(boxes, view)
        yield from self._guide.layout(area, view)
        if self._explains_shoe:
            yield from shoe_sheet(area, view.shoe, partial(self._explain_shoe, False))

    def press(self, point: Point) -> bool:
        if self._is_kept_waiting:
            self._playback.skip()
        return False

    def command(self, command: Command) -> bool:
        hurrying = self._is_kept_waiting and command is Command.SELECT
        if hurrying:
            self._playback.skip()
        return hurrying

    @property
    def _name(self) -> str:
        return table_name(self.view.tournament) if self.view.tournament else self.view.name

    @property
    def _has_controls(self) -> bool:
        return self.host.latest.you is not None and not self.host.latest.on_wall

    @property
    def _is_kept_waiting(self) -> bool:
        """No control runs ahead of the picture, so someone who is ready may hurry the picture on."""
        own = self._viewer.own
        return self._playback.is_behind and (self.view.phase == "betting" or bool(own and own.moves))

    @property
    def _offers_coach(self) -> bool:
        return self._has_controls and self._viewer.own is not None and not self.view.tournament

    @property
    def _coaching_shown(self) -> Coaching | None:
        """Not before the cards that it speaks of."""
        return None if self._playback.is_behind else self._coaching

    def _notices(self, plan: Plan, view: TableView) -> Scene:
        if view.tournament:
            yield from tournament_notices.notices(view, view.tournament, self._viewer, plan)
        is_stale = self._playback.is_dealing or (view.phase == "betting" and self._wager.out.main)
        spots = [] if is_stale else self._viewer.spots(view)
        made = frozenset(side.made for spot in spots for side in spot.side_bets if side.made)
        for table in view.side_bets:
            step = self._wager.side_step(table.kind) if self._has_controls and view.phase == "betting" else 0
            yield from side_bets.pay_table(table, plan, step, made)
            if step and (own := self._viewer.own):
                yield from side_bets.targets(
                    table.kind, own.place, plan, partial(self._wager.add_side, table.kind)
                )

    def _seats(self, plan: Plan, view: TableView) -> Seats:
        return Seats(
            view=view,
            truth=self.view,
            plan=plan,
            viewer=self._viewer,
            wager=self._wager,
            behind=self._behind,
            notes=self._effects.notes,
            reactions={each.player.id: each.kind for each in known_reactions(self.host.latest)},
            dealing=self._playback.is_dealing,
            paying=self._effects.is_paying,
            send=self.host.send if self._has_controls else None,
        )

    def _status(self, rect: Rect, plan: Plan, view: TableView) -> Scene:
        own = self._viewer.own
        if self._playback.is_dealing or (self._playback.is_behind and own and own.moves):
            return status_line(rect, plan.sizes, Status(_("Dealing…")), None)
        clock = self.host.latest.clock if view.phase == self.view.phase else None
        clock_s = (self.seconds_left(clock.left_ms), clock.total_ms / 1000) if clock else None
        if self._behind.is_open:
            message = status_for_backer(view, self._viewer, self._behind)
        else:
            message = status_for_player(view, self._viewer, self._wager, self._coaching_shown)
        return status_line(rect, plan.sizes, message, clock_s)

    def _controls(self, boxes: controls.ButtonBoxes, view: TableView) -> Scene:
        rect, playback = boxes.main, self._playback
        own, you, left_handed = self._viewer.own, self.host.latest.you, self.preferences.left_handed
        is_betting = self._behind.is_open or (own is not None and view.phase == "betting")
        if view.tournament and (own is None or view.tournament.through or own.place in view.tournament.out):
            if own is None and not view.tournament.final:
                yield from controls.lone_button(
                    rect, "standings", _("All the tables"), self.sender(actions.Follow())
                )
        elif is_betting and you and you.can_top_up and not (view.tournament or playback.is_settling):
            yield from controls.lone_button(rect, "top_up", _("Get more chips"), self.sender(actions.TopUp()))
        elif is_betting:
            wager = self._wager if own else self._behind
            yield from betting(boxes.betting, view, wager, len(self._viewer.seat_numbers), left_handed)
        elif own is None:
            back = None if self._behind.seat_number is None else self._behind.open
            yield from controls.watching(rect, self.sender(actions.Sit(view.id)), back)
        elif playback.is_behind:
            yield from controls.playing(rect, view, (), self._decide, None)
        elif "decline" in own.moves and (spot := self._viewer.asked_spot(view)):
            yield from controls.insuring(rect, own, spot.hands[0].stake, self._decide)
        else:
            yield from controls.playing(rect, view, own.moves, self._decide, self._coaching_shown)

    def _lesser_buttons(self, boxes: controls.ButtonBoxes, view: TableView) -> Scene:
        lesser = partial(button, look="quiet", type_=theme.SMALL_BOLD)
        read = partial(
            self._guide.open, "behind" if self._behind.is_open else "contest" if view.tournament else "game"
        )
        # Between turns the focus rests here, where an early Enter does no harm.
        yield from lesser("rules", _("How to play"), boxes.rules, read, preferred=True)
        if self._behind.is_open:
            yield from lesser("sit", _("Take a seat"), boxes.leave, self.sender(actions.Sit(view.id)))
        if not self._offers_coach:
            return
        is_on = self.preferences.coach
        switch = self.sender(actions.SetPreferences(replace(self.preferences, coach=not is_on)))
        yield from lesser(
            "coach", _("Coach: on") if is_on else _("Coach: off"), boxes.coach, switch, shortcut="a"
        )
        # Not with a bet in, or the player's turn could come while they were looking back.
        if view.phase == "betting" and self._viewer.spots(view) and not self._wager.held.main:
            look_back = partial(self.host.open, self.host.routes.last_hand)
            yield from lesser("last_hand", _("Last hand"), boxes.last_hand, look_back)
        # Beside Stand, a slip of the finger must not give up a hand.
        may_leave = not (self.leaving_costs or self._playback.is_settling)
        if len(self._viewer.seat_numbers) > 1:
            drop = self.sender(actions.DropSeat(view.id))
            yield from lesser("drop_seat", _("Drop a seat"), boxes.leave, drop if may_leave else None)
        else:
            stand_up = self.sender(actions.StandUp())
            yield from lesser("stand_up", _("Leave seat"), boxes.leave, stand_up if may_leave else None)

    def _explain_shoe(self, explains: bool) -> None:
        self._explains_shoe = explains

    def _decide(self, move: Move) -> None:
        if (own := self._viewer.own) and not self.host.pending:
            self.host.send(
                actions.Decide(self.view.id, own.decision, move, own.place if own.places else None)
            )
