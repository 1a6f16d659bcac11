"""The table screen. It keeps the bet being made and the telling of the round; the rest is the view."""

import math
from collections.abc import Sequence
from functools import partial

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.focus import Command
from cardhall_client.kiosk.geometry import Point, Rect
from cardhall_client.kiosk.scene import Art, Label, Layer, Scene
from cardhall_client.kiosk.screen import Host, Screen
from cardhall_client.kiosk.screens.blackjack import console, dealer, seats, wording
from cardhall_client.kiosk.screens.blackjack.cloth import paint_table
from cardhall_client.kiosk.screens.blackjack.commentary import commentary, message_line
from cardhall_client.kiosk.screens.blackjack.fanfare import fanfare
from cardhall_client.kiosk.screens.blackjack.guide import guide
from cardhall_client.kiosk.screens.blackjack.hands import hands
from cardhall_client.kiosk.screens.blackjack.plan import Plan, plan_for
from cardhall_client.kiosk.screens.blackjack.playback import SHUFFLE_S, Playback, staked
from cardhall_client.kiosk.typesetting import largest_fitting
from cardhall_client.kiosk.widgets.buttons import button
from cardhall_client.kiosk.words import _
from cardhall_shared.blackjack import events as ev
from cardhall_shared.blackjack.rules import SEATS, Move
from cardhall_shared.protocol.actions import Bet, ClearBet, Decide, Sit, StandUp, TopUp
from cardhall_shared.protocol.views import SeatOwn, SeatView, SpotView, TableView

PAYOUT_S = 2.0
NOTE_S = 1.8
CLOCK_NOTE_S = 5.0


class TableScreen(Screen[TableView]):
    name = "blackjack"

    def __init__(self, host: Host, view: TableView) -> None:
        super().__init__(host, view)
        self._playback = Playback()
        self._draft: int | None = None
        self._notes: dict[int, tuple[str, float]] = {}
        self._paying_until_s = self._shuffling_until_s = -math.inf
        self._announced_turn = False
        self._guide_open = False

    @property
    def title(self) -> str:
        return f"{self.view.name} · {wording.limits(self.view.min_bet, self.view.max_bet)}"

    @property
    def leaving_costs(self) -> str:
        spot = self._own_spot(self.view)
        in_play = self._own and spot and spot.net is None
        return _("The table will finish your hand for you.") if in_play else ""

    @property
    def chips_untold(self) -> int:
        you = self.host.latest.you
        return self._playback.withheld_chips(self.view, you.id) if you else 0

    @property
    def moment(self) -> object:
        """Whatever `layout` comes to show by the clock, or by `update`, belongs here too."""
        now_s, clock = self.host.now_s, self.host.latest.clock
        return (
            self._playback.untold_count,
            now_s < self._shuffling_until_s,
            now_s < self._paying_until_s,
            [note for note, until_s in self._notes.values() if now_s < until_s],
            clock and math.ceil(self.seconds_left(clock.left_ms)),
            self._guide_open,
        )

    def show(self, view: TableView, events: Sequence[ev.Event]) -> None:
        if view.id != self.view.id:
            self._playback, self._notes = Playback(), {}
        same_betting = (view.id, view.round, view.phase) == (self.view.id, self.view.round, "betting")
        if not (same_betting and self._own):
            self._draft = None
        super().show(view, events)
        self._playback.add(events, self.host.now_s)
        self.update()

    def update(self) -> None:
        if self._playback.is_behind:
            if self.preferences.reduced_motion:
                self._playback.skip()
            for event in self._playback.due(self.host.now_s):
                self._tell(event)
        my_turn = bool((own := self._own) and own.moves)
        if my_turn and not self._announced_turn and not self._playback.is_behind:
            self.host.play("your_turn")
            self._announced_turn, self._guide_open = True, False
        self._announced_turn &= my_turn

    def backdrop(self, area: Rect) -> Art:
        return Art(paint_table, (plan_for(area, self._has_console), self.view.rules))

    def layout(self, area: Rect) -> Scene:
        plan, view = plan_for(area, self._has_console), self._playback.shown(self.view)
        shuffling = self.host.now_s < self._shuffling_until_s
        yield from dealer.discards(view.shoe, plan.discards)
        yield from dealer.shoe(view.shoe, plan.shoe, shuffling)
        if shuffling:
            yield from dealer.riffle(plan)
        if view.dealer:
            yield from dealer.dealer_hand(view.dealer, plan, self._playback.deal)
        mine = self._own_spot(view)
        for spot in view.spots:
            live = view.turn.hand if view.turn and view.turn.place == spot.place else None
            yield from hands(spot, live, plan, self._playback.deal, mine=spot is mine)
        seated, dealt_in = {s.place: s for s in view.seats}, {s.place: s for s in view.spots}
        for place in range(SEATS):
            yield from self._plate(view, place, seated.get(place), dealt_in.get(place), plan)
            yield from self._chips(place, seated.get(place), dealt_in.get(place), plan)
        yield Layer()
        if mine and (mine.net or 0) > 0 and self.host.now_s < self._paying_until_s:
            yield from fanfare(mine, plan)
        yield from self._message(plan, view)
        if not self.host.latest.you and not area.is_portrait:
            yield from self._sign(area, plan)
        if self._has_console:
            yield from self._console(plan.console, view)
        if self._guide_open:
            yield from guide(area, view, partial(self._open_guide, False))

    def press(self, point: Point) -> bool:
        # Someone who is ready to bet again need not watch the dealer draw.
        if self.view.phase == "betting":
            self._playback.skip()
        return False

    def command(self, command: Command) -> bool:
        hurrying = self.view.phase == "betting" and self._playback.is_behind and command is Command.SELECT
        if hurrying:
            self._playback.skip()
        return hurrying

    @property
    def _own(self) -> SeatOwn | None:
        own = self.host.latest.own
        return own if isinstance(own, SeatOwn) else None

    @property
    def _has_console(self) -> bool:
        return self.host.latest.you is not None and not self.host.latest.on_wall

    @property
    def _confirmed_bet(self) -> int:
        return sum(seat.bet for seat in self.view.seats if self._own and seat.place == self._own.place)

    def _own_spot(self, view: TableView) -> SpotView | None:
        you = self.host.latest.you
        return next((spot for spot in view.spots if you and spot.player.id == you.id), None)

    def _tell(self, event: ev.Event) -> None:
        host, own, you = self.host, self._own, self.host.latest.you
        match event:
            case ev.RoundBegan():
                self._paying_until_s, self._notes = -math.inf, {}
            case ev.CardDealt() | ev.DealerDrew() | ev.HoleDealt():
                host.play("deal")
            case ev.HoleTurned():
                host.play("flip")
            case ev.Shuffled():
                host.play("shuffle")
                self._shuffling_until_s = host.now_s + SHUFFLE_S
            case ev.Played(place=place, move=move) if (
                self._notes.get(place, ("", 0))[1] <= host.now_s + NOTE_S
            ):
                self._notes[place] = (wording.move_name(move), host.now_s + NOTE_S)
            case ev.ClockPlayed(place=place, move=move):
                self._notes[place] = (wording.clock_note(move), host.now_s + CLOCK_NOTE_S)
                if own and own.place == place:
                    host.toast(wording.clock_notice(move))
            case ev.Settled(place=place, net=net):
                self._paying_until_s = host.now_s + PAYOUT_S
                host.play("win" if own and own.place == place and net > 0 else "chips")
            case ev.RoundVoid():
                host.toast(_("The cards ran out, so all stakes go back."))
            case ev.SeatFreed(player=player) if you and you.id == player:
                host.toast(_("You sat out a few rounds, so your seat is free for others."))

    def _message(self, plan: Plan, view: TableView) -> Scene:
        if self._playback.is_dealing:
            return message_line(plan, _("Dealing…"), theme.TEXT, None)
        clock = self.host.latest.clock if view.phase == self.view.phase else None
        clock_s = (self.seconds_left(clock.left_ms), clock.total_ms / 1000) if clock else None
        return message_line(plan, *commentary(view, self._own, self._own_spot(view)), clock_s)

    def _sign(self, area: Rect, plan: Plan) -> Scene:
        """A wall has no top bar to name its table."""
        name, limits = Rect(area.x + 32, area.y + 16, plan.discards.x - area.x - 48, 130).cut_top(76)
        type_ = largest_fitting(self.view.name, name.width, theme.TITLE, theme.HEADING, theme.BODY_BOLD)
        yield Label(self.view.name, name, type_, theme.ACCENT, "left")
        text = wording.limits(self.view.min_bet, self.view.max_bet)
        type_ = largest_fitting(text, limits.width, theme.LARGE, theme.BODY_BOLD, theme.TINY)
        yield Label(text, limits, type_, align="left")

    def _plate(
        self, view: TableView, place: int, seat: SeatView | None, spot: SpotView | None, plan: Plan
    ) -> Scene:
        rect, own = plan.seats[place].plate, self._own
        spot = spot if spot and spot.net is None else None
        if (holder := seat or spot) is None:
            may_sit = self._has_console and not own
            return seats.empty_seat(place, rect, self.sender(Sit(view.id, place)) if may_sit else None)
        note, until_s = self._notes.get(place, ("", 0))
        mine = own is not None and own.place == place
        caption = seats.caption(holder.player, seat, note if self.host.now_s < until_s else "", mine)
        to_act = bool((view.turn and view.turn.place == place) or (spot and spot.awaits_insurance))
        return seats.plate(rect, holder.player, caption, plan.sizes, mine=mine, to_act=to_act)

    def _chips(self, place: int, seat: SeatView | None, spot: SpotView | None, plan: Plan) -> Scene:
        bet = seat.bet if seat else 0
        if spot and spot.net is None:
            # The true view may know the result already, and so which way the stake will slide.
            lost = any((known.net or 0) < 0 for known in self.view.spots if known.place == place)
            yield from seats.bet(place, staked(spot) - spot.insurance, plan, lost=lost)
            yield from seats.insurance(spot, plan)
        elif self._draft and self._own and self._own.place == place:
            yield from seats.bet(place, self._draft, plan, confirmed=self._draft == bet)
        elif spot and self.host.now_s < self._paying_until_s:
            yield from seats.payout(spot, plan)
        elif spot and not bet:
            yield from seats.result(spot, plan)
        else:
            yield from seats.bet(place, bet, plan)

    def _console(self, rect: Rect, view: TableView) -> Scene:
        left_handed = self.preferences.left_handed
        main, rules, leave = console.divide(rect, left_handed)
        own, you, middle = self._own, self.host.latest.you, main.centred(420, main.height)
        if own is None:
            sit = self.sender(Sit(view.id))
            yield from button(
                "sit", _("Take a seat"), middle, sit, "primary", type_=theme.LARGE, preferred=True
            )
        elif view.phase == "betting" and you and you.can_top_up:
            yield from button("top_up", _("Get more chips"), middle, self.sender(TopUp()), "primary")
        elif view.phase == "betting":
            amount = self._confirmed_bet if self._draft is None else self._draft
            slip = console.Slip(
                amount, self._confirmed_bet, partial(self._add, amount), self._clear, self._bet
            )
            yield from console.betting(main, view, own, slip, left_handed)
        elif "decline" in own.moves and (spot := self._own_spot(view)):
            yield from console.insuring(main, own, spot.hands[0].stake, self._decide)
        else:
            yield from console.playing(main, view, own.moves, self._decide)
        small = theme.SMALL_BOLD
        # Between turns the focus rests here, where an early Enter does no harm.
        show_guide = partial(self._open_guide, True)
        yield from button("rules", _("How to play"), rules, show_guide, "quiet", type_=small, preferred=True)
        if own:
            # Beside Stand, a slip of the finger must not give up a hand.
            stand_up = None if self.leaving_costs else self.sender(StandUp())
            yield from button("stand_up", _("Leave seat"), leave, stand_up, "quiet", type_=small)

    def _open_guide(self, is_open: bool) -> None:
        self._guide_open = is_open

    def _add(self, amount: int, more: int) -> None:
        self._draft = amount + more
        self.host.play("chips")

    def _clear(self) -> None:
        self._draft = None
        if self._confirmed_bet:
            self.host.send(ClearBet(self.view.id, self.view.round))

    def _bet(self, amount: int) -> None:
        self._draft = amount
        self.host.play("chips")
        self.host.send(Bet(self.view.id, self.view.round, amount))

    def _decide(self, move: Move) -> None:
        if self._own and not self.host.pending:
            self._playback.skip()
            self.host.send(Decide(self.view.id, self._own.decision, move))
