"""The bet that a player is putting together, on their seats or behind another's, until the dealer has it."""

from typing import NamedTuple

from msgspec.structs import replace

from cardhall_client.art.chips import DENOMINATIONS
from cardhall_client.kiosk.ui.screen import Host
from cardhall_client.text.table_viewer import Viewer
from cardhall_shared.blackjack.side_bets import SideBet, SideStakes
from cardhall_shared.chips import chips
from cardhall_shared.protocol.actions import Bet, BetBehind, ClearBet
from cardhall_shared.protocol.views import SeatView, TableView

NO_SIDES = SideStakes()
TAPS_TO_MAIN_BET = 5  # at least: a tap on a side bet adds the largest chip that allows so many


class Stakes(NamedTuple):
    main: int = 0
    sides: SideStakes = NO_SIDES

    @classmethod
    def on(cls, seat: SeatView) -> "Stakes":
        return cls(seat.bet, seat.side_bets or NO_SIDES)

    @property
    def total(self) -> int:
        return self.main + self.sides.total


class Wager:
    """On each of the player's own seats alike."""

    def __init__(self, host: Host, view: TableView) -> None:
        self._host, self._view = host, view
        self._viewer = Viewer.of(host.latest)
        self._steps: list[Stakes] = []  # the draft after each tap, so that the last can be taken back

    def show(self, view: TableView, viewer: Viewer) -> None:
        before = self._occasion
        self._view, self._viewer = view, viewer
        if self._occasion != before:
            self.forget()

    def forget(self) -> None:
        self._steps = []

    @property
    def draft(self) -> Stakes | None:
        return self._steps[-1] if self._steps else None

    @property
    def most(self) -> int:
        """For the main bet."""
        return self._viewer.own.most_bet if self._viewer.own else 0

    @property
    def held(self) -> Stakes:
        """The most that the dealer holds for any of the seats. A new spare has nothing on it."""
        return max(self._on_seats, key=lambda stakes: stakes.total, default=Stakes())

    @property
    def out(self) -> Stakes:
        return self.draft or self.held

    @property
    def proposal(self) -> Stakes:
        """With no chips out, one tap bets the minimum, so that a stranger gets cards at once."""
        return self.out._replace(main=self.out.main or self._view.min_bet)

    @property
    def last(self) -> Stakes:
        own = self._viewer.own
        return Stakes(own.repeat_bet, own.repeat_side_bets or NO_SIDES) if own else Stakes()

    @property
    def can_clear(self) -> bool:
        is_final = self._view.tournament is not None and self.held.main > 0
        return self.out.main > 0 and not is_final

    @property
    def doubled(self) -> Stakes:
        """With no chips out, twice the last bet."""
        main, sides = self.out if self.out.main else self.last if self.last.main else self.proposal
        return Stakes(2 * main, SideStakes(2 * sides.pairs, 2 * sides.three_card))

    @property
    def largest(self) -> Stakes:
        """The largest main bet that leaves enough for the side bets that are out."""
        left = self._means - self.out.sides.total
        return self.out._replace(main=min(self.most, left - left % chips(1)))

    @property
    def is_largest_all_in(self) -> bool:
        """Otherwise it is the table's limit that stops it."""
        return self._means - self.largest.total < chips(1)

    def can_raise_to(self, stakes: Stakes) -> bool:
        return stakes.main > self.out.main and self._is_within_reach(stakes)

    def is_placed(self, stakes: Stakes) -> bool:
        return all(each == stakes for each in self._on_seats)

    def can_confirm(self, stakes: Stakes) -> bool:
        return (
            self._view.min_bet <= stakes.main and self._is_within_reach(stakes) and not self.is_placed(stakes)
        )

    def can_add(self, more: int) -> bool:
        return self.can_raise_to(self.out._replace(main=self.out.main + more))

    def side_step(self, kind: SideBet) -> int:
        """What a tap would add to this side bet, or 0 if it can take no more."""
        main = self.proposal.main
        sizes = [
            chips(value) for value in DENOMINATIONS if value == 1 or chips(value) * TAPS_TO_MAIN_BET <= main
        ]
        return max((size for size in sizes if self._is_within_reach(self._with_side(kind, size))), default=0)

    def put_out(self, stakes: Stakes) -> None:
        self._steps.append(stakes)
        self._host.play("chips")

    def add(self, more: int) -> None:
        self.put_out(self.out._replace(main=self.out.main + more))

    def add_side(self, kind: SideBet) -> None:
        self.put_out(self._with_side(kind, self.side_step(kind)))

    def take_back(self) -> None:
        """Undoes the last tap. From a bet that was not built here, it takes the smallest chip."""
        main, sides = self.out
        less = main - max((size for size in map(chips, DENOMINATIONS) if main % size == 0), default=main)
        if len(self._steps) > 1 and self._steps[-2].total < self.out.total:
            self._steps.pop()
        elif self._steps and self.held.total < self.out.total:
            self.forget()
        elif less:
            self._steps = [Stakes(less, SideStakes(min(sides.pairs, less), min(sides.three_card, less)))]
        else:
            self.clear()
        self._host.play("chips")

    def clear(self) -> None:
        self.forget()
        if self.held.main:
            self._host.send(ClearBet(self._view.id, self._round))

    def confirm(self, stakes: Stakes) -> None:
        self._put_out_whole(stakes)
        sides = stakes.sides if stakes.sides.total else None
        self._host.send(Bet(self._view.id, self._round, stakes.main, sides))

    @property
    def _round(self) -> int:
        return self._view.round

    @property
    def _occasion(self) -> object:
        """A draft lasts as long as this stays the same."""
        return self._view.id, self._round, self._view.phase, self._viewer.own is None

    @property
    def _on_seats(self) -> list[Stakes]:
        return [Stakes.on(seat) for seat in self._viewer.seats(self._view)]

    @property
    def _means(self) -> int:
        """What could go on each seat."""
        you, on_seats, seats = self._host.latest.you, self._on_seats, self._viewer.seats(self._view)
        in_hand = seats[0].chips if self._view.tournament and seats else you.chips if you else 0
        return (in_hand + sum(each.total for each in on_seats)) // max(len(on_seats), 1)

    def _put_out_whole(self, stakes: Stakes) -> None:
        self.forget()
        self.put_out(stakes)

    def _with_side(self, kind: SideBet, more: int) -> Stakes:
        main, sides = self.proposal
        return Stakes(main, replace(sides, **{kind: getattr(sides, kind) + more}))

    def _is_within_reach(self, stakes: Stakes) -> bool:
        if stakes.main > self.most or any(stake > stakes.main for _kind, stake in stakes.sides.placed()):
            return False
        return stakes.total <= self._means


class WagerBehind(Wager):
    """It is always for the next round to be dealt, so it can be made at any time."""

    def __init__(self, host: Host, view: TableView) -> None:
        super().__init__(host, view)
        self.is_open = False  # whether the spectator has asked for the chips
        self.chips_not_shown = 0  # the rack must not give a result away
        self._chosen: int | None = None
        self._last = Stakes()

    def show(self, view: TableView, viewer: Viewer) -> None:
        was_held = self.held.main
        super().show(view, viewer)
        if was_held and not self.held.main:
            self.forget()
        backer = viewer.backer
        if backer and backer.bet:
            self._last = Stakes(backer.bet)
            self._chosen = backer.place if self._chosen is None else self._chosen
        if backer is None or self.seat_number is None:
            self.is_open = False
            self.forget()
        elif backer.bet or viewer.backed(view):
            self.is_open = True

    @property
    def seat_number(self) -> int | None:
        """The chosen seat while it is to be had, and otherwise the first."""
        seat_numbers = self._viewer.backer.places if self._viewer.backer else ()
        return self._chosen if self._chosen in seat_numbers else next(iter(seat_numbers), None)

    @property
    def most(self) -> int:
        return self._viewer.backer.most_bet if self._viewer.backer else 0

    @property
    def last(self) -> Stakes:
        return self._last if self._last.main <= self.most else Stakes()

    def is_placed(self, stakes: Stakes) -> bool:
        backer = self._viewer.backer
        return backer is not None and (backer.place, backer.bet) == (self.seat_number, stakes.main)

    def open(self) -> None:
        self.is_open = True

    def choose(self, seat_number: int) -> None:
        self._chosen = seat_number

    def confirm(self, stakes: Stakes) -> None:
        if (seat_number := self.seat_number) is not None:
            self._put_out_whole(stakes)
            self._chosen = seat_number
            self._host.send(BetBehind(self._view.id, self._round, seat_number, stakes.main))

    @property
    def _means(self) -> int:
        return super()._means - self.chips_not_shown

    @property
    def _round(self) -> int:
        return self._viewer.backer.round if self._viewer.backer else 0

    @property
    def _occasion(self) -> object:
        return self._view.id, self._round

    @property
    def _on_seats(self) -> list[Stakes]:
        return [Stakes(self._viewer.backer.bet)] if self._viewer.backer else []
