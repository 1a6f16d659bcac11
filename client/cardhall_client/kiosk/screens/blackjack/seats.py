"""Everything at the seven places but the cards: who is there, and what they and their backers have staked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.blackjack import seat_parts, side_bets
from cardhall_client.kiosk.screens.blackjack.plan import Plan
from cardhall_client.kiosk.screens.blackjack.viewer import Standpoint
from cardhall_client.kiosk.screens.blackjack.wager import Stakes, Wager, WagerBehind
from cardhall_client.kiosk.ui.scene import Scene, Target
from cardhall_client.text import tournament_table
from cardhall_client.text.words import _, chips_text
from cardhall_shared.blackjack.rules import SEATS
from cardhall_shared.blackjack.side_bets import SideStakes
from cardhall_shared.protocol.actions import Action, AddSeat, Sit
from cardhall_shared.protocol.views import SeatView, SpotView, TableView


@dataclass(frozen=True)
class Places:
    view: TableView  # as far as it has been told
    truth: TableView
    plan: Plan
    standpoint: Standpoint
    wager: Wager
    behind: WagerBehind
    notes: Mapping[int, str]
    dealing: bool
    paying: bool
    send: Callable[[Action], None] | None  # None where nothing may be touched

    def layout(self) -> Scene:
        seated, dealt_in = {s.place: s for s in self.view.seats}, {s.place: s for s in self.view.spots}
        for place in range(SEATS):
            seat, spot = seated.get(place), dealt_in.get(place)
            if holder := seat or (spot if spot and spot.net is None else None):
                yield from self._plate(holder, seat, spot)
            else:
                yield from self._vacancy(place)
            yield from self._chips(place, seat, spot)

    def _plate(self, holder: SeatView | SpotView, seat: SeatView | None, spot: SpotView | None) -> Scene:
        place, plan = holder.place, self.plan
        rect, mine = plan.seats[place].plate, place in self.standpoint.places
        caption = seat_parts.caption(holder.player, seat, self.notes.get(place, ""), mine)
        chosen = self.behind.is_open and place == self.behind.place
        to_act = self._is_to_act(place, spot)
        yield from seat_parts.plate(
            rect, holder.player, caption, plan.sizes, mine=mine or chosen, to_act=to_act
        )
        text, lit = self._badge(place, seat, spot)
        if text:
            yield from seat_parts.badge(rect, text, lit=lit)
        backer = self.standpoint.backer
        if self.send and self.behind.is_open and backer and place in backer.places:
            reach = rect.centred(rect.width, max(rect.height, theme.TARGET))
            yield Target(f"behind:{place}", reach, partial(self.behind.choose, place))

    def _is_to_act(self, place: int, spot: SpotView | None) -> bool:
        view, own = self.view, self.standpoint.own
        if view.phase == "betting":
            return view.tournament is not None and view.tournament.betting == place
        if spot and spot.awaits_insurance:
            # A player's own seats are asked one at a time.
            return own is None or place not in own.places or place == own.place
        return view.turn is not None and view.turn.place == place

    def _badge(self, place: int, seat: SeatView | None, spot: SpotView | None) -> tuple[str, bool]:
        """What hangs under the plate, and whether it is lit. A viewer's own bet comes before the crowd's."""
        if table := self.view.tournament:
            return tournament_table.badge(table, place), place not in table.out
        me = self.standpoint.player
        in_play = [each for each in spot.behind if each.net is None] if spot else []
        stakes = {each.player.id: sum(each.stakes) + each.insurance for each in in_play}
        stakes = stakes or {each.player.id: each.bet for each in (seat.behind if seat else ())}
        if me in stakes and (in_play or place != self.behind.place):
            return _("You: {chips}").format(chips=chips_text(stakes[me])), True
        if self.behind.is_open and place == self.behind.place:
            out = self.behind.out.main
            return _("You: {chips}").format(chips=chips_text(out)) if out else _("Your pick"), True
        return _("{chips} behind").format(chips=chips_text(sum(stakes.values()))) if stakes else "", False

    def _vacancy(self, place: int) -> Scene:
        rect, own, view = self.plan.seats[place].plate, self.standpoint.own, self.view
        if self.send is None or view.tournament:
            return
        if own is None:
            yield from seat_parts.vacancy(
                f"sit:{place}", _("Sit here"), rect, partial(self.send, Sit(view.id, place))
            )
        elif own.can_add_seat and view.phase == "betting" and place == self._nearest_vacancy(own.place):
            add = partial(self.send, AddSeat(view.id, place))
            yield from seat_parts.vacancy("add_seat", _("+ Add a seat"), rect, add, quiet=True)

    def _nearest_vacancy(self, home: int) -> int:
        """Only one is offered, to keep the table plain."""
        free = set(range(SEATS)) - {seat.place for seat in self.view.seats}
        return min(free, key=lambda place: (abs(place - home), place))

    def _chips(self, place: int, seat: SeatView | None, spot: SpotView | None) -> Scene:
        plan, placed = self.plan, Stakes.on(seat) if seat else Stakes()
        draft = self.wager.draft if place in self.standpoint.places else None
        if spot and spot.net is None:
            yield from self._in_play(spot)
        elif draft:
            yield from seat_parts.bet(place, draft.main, plan, confirmed=draft.main == placed.main)
            yield from side_bets.stakes(place, draft.sides, plan, confirmed=draft == placed)
        elif spot and (self.paying or not placed.main):
            yield from seat_parts.payout(spot, plan) if self.paying else seat_parts.result(spot, plan)
            yield from side_bets.results(place, spot.side_bets, plan, paid=True)
        else:
            yield from seat_parts.bet(place, placed.main, plan)
            yield from side_bets.stakes(place, placed.sides, plan)

    def _in_play(self, spot: SpotView) -> Scene:
        place, plan = spot.place, self.plan
        # The true view may know the result already, and so which way the stake will slide.
        known = [hand for each in self.truth.spots if each.place == place for hand in each.hands]
        lost = sum(hand.net or 0 for hand in known) < 0
        yield from seat_parts.bet(place, sum(hand.stake for hand in spot.hands), plan, lost=lost)
        yield from seat_parts.insurance(spot, plan)
        if spot.side_bets and self.dealing:
            yield from side_bets.stakes(place, SideStakes(**{s.kind: s.stake for s in spot.side_bets}), plan)
        elif spot.side_bets:
            yield from side_bets.results(place, spot.side_bets, plan, paid=False)
