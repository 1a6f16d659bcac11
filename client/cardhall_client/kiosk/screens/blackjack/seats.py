"""Everything at the seven seats but the cards: who is there, and what they and their backers have staked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.blackjack import seat_parts, side_bets
from cardhall_client.kiosk.screens.blackjack.plan import Plan
from cardhall_client.kiosk.screens.blackjack.wager import Stakes, Wager, WagerBehind
from cardhall_client.kiosk.ui.scene import Layer, Scene, Target
from cardhall_client.text import tournament_table
from cardhall_client.text.backers import backers
from cardhall_client.text.table_viewer import Viewer
from cardhall_client.text.words import _, chips_text
from cardhall_shared.blackjack.rules import SEATS
from cardhall_shared.blackjack.side_bets import SideStakes
from cardhall_shared.protocol.actions import Action, AddSeat, Sit
from cardhall_shared.protocol.views import SeatView, SpotView, TableView


@dataclass(frozen=True)
class Seats:
    view: TableView  # as far as it has been shown
    truth: TableView
    plan: Plan
    viewer: Viewer
    wager: Wager
    behind: WagerBehind
    notes: Mapping[int, str]
    reactions: Mapping[int, str]  # by player
    dealing: bool
    paying: bool
    send: Callable[[Action], None] | None  # None where nothing may be touched

    def layout(self) -> Scene:
        seated, dealt_in = {s.place: s for s in self.view.seats}, {s.place: s for s in self.view.spots}
        for seat_number in range(SEATS):
            seat, spot = seated.get(seat_number), dealt_in.get(seat_number)
            if holder := seat or (spot if spot and spot.net is None else None):
                yield from self._plate(holder, seat, spot)
            else:
                yield from self._vacancy(seat_number)
            yield from self._chips(seat_number, seat, spot)
            if seat and (kind := self.reactions.get(seat.player.id)):
                yield from seat_parts.reaction(self.plan.seats[seat_number].plate, kind)

    def _plate(self, holder: SeatView | SpotView, seat: SeatView | None, spot: SpotView | None) -> Scene:
        seat_number, plan = holder.place, self.plan
        rect, mine = plan.seats[seat_number].plate, seat_number in self.viewer.seat_numbers
        note, own_seats = "", self.viewer.seat_numbers
        if seat and seat.away and not self.view.tournament:
            note = _("Away")
        if mine and len(own_seats) > 1:
            note = _("Seat {number}").format(number=own_seats.index(seat_number) + 1)
        caption = seat_parts.caption(holder.player, seat, note, mine)
        chosen = self.behind.is_open and seat_number == self.behind.seat_number
        to_act = self._is_to_act(seat_number, spot)
        yield from seat_parts.plate(
            rect, holder.player, caption, plan.sizes, mine=mine or chosen, to_act=to_act
        )
        text, lit = self._badge(seat_number, seat, spot)
        if text:
            emblems = () if lit else tuple(each.emblem for each in backers(seat, spot))
            yield from seat_parts.badge(rect, text, emblems, lit=lit)
        backer = self.viewer.backer
        if self.send and self.behind.is_open and backer and seat_number in backer.places:
            reach = rect.centred(rect.width, max(rect.height, theme.TARGET))
            yield Target(f"behind:{seat_number}", reach, partial(self.behind.choose, seat_number))

    def _is_to_act(self, seat_number: int, spot: SpotView | None) -> bool:
        view, own = self.view, self.viewer.own
        if view.phase == "betting":
            return view.tournament is not None and view.tournament.betting == seat_number
        if spot and spot.awaits_insurance:
            # A player's own seats are asked one at a time.
            return own is None or seat_number not in own.places or seat_number == own.place
        return view.turn is not None and view.turn.place == seat_number

    def _badge(self, seat_number: int, seat: SeatView | None, spot: SpotView | None) -> tuple[str, bool]:
        """What hangs under the plate, and whether it is lit. A viewer's own bet comes before the crowd's."""
        if move := self.notes.get(seat_number):
            return move, True
        if table := self.view.tournament:
            if text := tournament_table.badge(table, seat_number):
                return text, seat_number not in table.out
            return _("Away") if seat and seat.away else "", False
        me = self.viewer.player
        in_play = spot and any(each.net is None for each in spot.behind)
        stakes = {player.id: stake for player, stake in backers(seat, spot).items()}
        if me in stakes and (in_play or seat_number != self.behind.seat_number):
            return _("You: {chips}").format(chips=chips_text(stakes[me])), True
        if self.behind.is_open and seat_number == self.behind.seat_number:
            out = self.behind.out.main
            return _("You: {chips}").format(chips=chips_text(out)) if out else _("Your pick"), True
        return _("{chips} behind").format(chips=chips_text(sum(stakes.values()))) if stakes else "", False

    def _vacancy(self, seat_number: int) -> Scene:
        rect, own, view = self.plan.seats[seat_number].plate, self.viewer.own, self.view
        if self.send is None or view.tournament:
            return
        if own is None:
            yield from seat_parts.vacancy(
                f"sit:{seat_number}", _("Sit here"), rect, partial(self.send, Sit(view.id, seat_number))
            )
        elif own.can_add_seat and view.phase == "betting" and seat_number == self._nearest_vacancy(own.place):
            add = partial(self.send, AddSeat(view.id, seat_number))
            yield from seat_parts.vacancy("add_seat", _("+ Add a seat"), rect, add, quiet=True)

    def _nearest_vacancy(self, home: int) -> int:
        """Only one is offered, to keep the table plain."""
        free = set(range(SEATS)) - {seat.place for seat in self.view.seats}
        return min(free, key=lambda seat_number: (abs(seat_number - home), seat_number))

    def _chips(self, seat_number: int, seat: SeatView | None, spot: SpotView | None) -> Scene:
        plan, placed = self.plan, Stakes.on(seat) if seat else Stakes()
        draft = self.wager.draft if seat_number in self.viewer.seat_numbers else None
        if spot and spot.net is None:
            yield from self._in_play(spot)
        elif draft:
            yield from seat_parts.bet(seat_number, draft.main, plan, confirmed=draft.main == placed.main)
            yield from side_bets.stakes(seat_number, draft.sides, plan, confirmed=draft == placed)
        elif spot and (self.paying or not placed.main):
            yield from seat_parts.payout(spot, plan) if self.paying else seat_parts.result(spot, plan)
            if self.paying and spot.side_bets:
                yield Layer()  # or the winnings would slide over a side bet's figure
            yield from side_bets.results(seat_number, spot.side_bets, plan, paid=True)
        else:
            yield from seat_parts.bet(seat_number, placed.main, plan)
            yield from side_bets.stakes(seat_number, placed.sides, plan)

    def _in_play(self, spot: SpotView) -> Scene:
        seat_number, plan = spot.place, self.plan
        # The true view may know the result already, and so which way the stake will slide.
        known = [hand for each in self.truth.spots if each.place == seat_number for hand in each.hands]
        lost = sum(hand.net or 0 for hand in known) < 0
        yield from seat_parts.bet(seat_number, sum(hand.stake for hand in spot.hands), plan, lost=lost)
        yield from seat_parts.insurance(spot, plan)
        if spot.side_bets and self.dealing:
            yield from side_bets.stakes(
                seat_number, SideStakes(**{s.kind: s.stake for s in spot.side_bets}), plan
            )
        elif spot.side_bets:
            yield from side_bets.results(seat_number, spot.side_bets, plan, paid=False)
