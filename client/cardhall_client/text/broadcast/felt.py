"""A blackjack table for an audience: each seat's cards and stack, and in a tournament how the stacks rank."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cardhall_client.text import blackjack as wording, tournament_table
from cardhall_client.text.broadcast.chances import is_last_hand, still_in_it
from cardhall_client.text.table_status import line_for
from cardhall_client.text.table_viewer import Viewer
from cardhall_client.text.words import _, chips_text
from cardhall_shared.cards import Card
from cardhall_shared.protocol.views import DealerView, HandView, PlayerView, SeatView, SpotView, TableView

Tone = Literal["", "good", "bad"]
Fate = Literal["", "alive", "beaten", "through"]


class Hand(Struct, frozen=True):
    cards: tuple[Card, ...]
    text: str  # its total, or how it ended
    tone: Tone = ""
    is_turn: bool = False


class Seat(Struct, frozen=True):
    place: int  # at the table, where 0 is on the right
    player: PlayerView
    hands: tuple[Hand, ...]
    stack: str  # with what is on the felt. Nothing else ever stands in its place
    bet: str  # what is at stake, or what the round just won or lost
    bet_tone: Tone
    is_turn: bool
    note: str  # about their chances, or that they are away
    rank: int | None = None  # these four in a tournament
    share: float = 0  # of the biggest stack
    leads: bool = False  # alone
    fate: Fate = ""


class Felt(Struct, frozen=True):
    id: int
    round: int  # that the cards belong to
    title: str
    note: str
    status: str  # who is betting or playing
    dealer: Hand | None
    hole_hidden: bool
    seats: tuple[Seat, ...]  # in a tournament, the biggest stack first


def felt_of(view: TableView) -> Felt:
    contest, dealer = view.tournament, view.dealer
    # The last round's cards lie until someone bets again, and would then seem to be that bet's.
    is_cleared = view.phase == "betting" and any(seat.bet for seat in view.seats)
    spots = {} if is_cleared else {spot.place: spot for spot in view.spots}
    return Felt(
        id=view.id,
        round=view.round - (view.phase == "betting"),
        title=tournament_table.table_name(contest) if contest else view.name,
        note=_progress(view) if contest else wording.limits(view.min_bet, view.max_bet),
        status=line_for(view, Viewer(None, None, None)).text,
        dealer=_dealers_hand(dealer) if dealer and spots else None,
        hole_hidden=bool(dealer and spots and dealer.hole_hidden),
        seats=_ranked_seats(view, spots) if contest else _seats(view, spots),
    )


def ranked(view: TableView) -> list[tuple[SeatView, int]]:
    """A tournament's seats with their stacks, best first."""
    assert view.tournament is not None
    out, through = view.tournament.out, view.tournament.through
    stacks = [(seat, tournament_table.worth(view, seat)) for seat in view.seats]
    return sorted(stacks, key=lambda each: (each[0].place not in through, each[0].place in out, -each[1]))


def _progress(view: TableView) -> str:
    assert view.tournament is not None
    contest = view.tournament
    if contest.through:
        return _("Finished")
    is_last = contest.round == contest.rounds
    return _("Last hand") if is_last else tournament_table.round_text(contest.round, contest.rounds)


def _seats(view: TableView, spots: dict[int, SpotView]) -> tuple[Seat, ...]:
    """Someone who has stood up may still have cards on the felt."""
    gone = {place: SeatView(place, spot.player, 0, 0, away=True) for place, spot in spots.items()}
    seated = {seat.place: seat for seat in view.seats}
    seats = {**gone, **seated} if view.phase != "betting" else seated
    return tuple(
        _seat(view, seat, spots.get(place), chips_text(seat.chips) if place in seated else "")
        for place, seat in sorted(seats.items())
    )


def _ranked_seats(view: TableView, spots: dict[int, SpotView]) -> tuple[Seat, ...]:
    stacks, hopefuls = ranked(view), still_in_it(view)
    amounts = [stack for _seat, stack in stacks]
    biggest, seats = max(amounts, default=0), []
    for seat, stack in stacks:
        fate, note = _fate(view, seat.place, hopefuls)
        plain = _seat(view, seat, spots.get(seat.place), chips_text(stack))
        seats.append(
            replace(
                plain,
                note=note or plain.note,
                rank=amounts.index(stack) + 1,
                share=stack / (biggest or 1),
                leads=stack == biggest and amounts.count(stack) == 1,
                fate=fate,
            )
        )
    return tuple(seats)


def _fate(view: TableView, place: int, hopefuls: set[int]) -> tuple[Fate, str]:
    assert view.tournament is not None
    contest = view.tournament
    if place in contest.through or place in contest.out:
        return "through" if place in contest.through else "beaten", tournament_table.badge(contest, place)
    if contest.through:
        return "beaten", ""
    if not is_last_hand(view):
        return "", ""
    if place in hopefuls:
        return "alive", _("Can still win") if contest.final else _("Can still go on")
    return "beaten", _("Cannot win") if contest.final else _("Cannot go on")


def _seat(view: TableView, seat: SeatView, spot: SpotView | None, stack: str) -> Seat:
    turn = view.turn.hand if view.turn and view.turn.place == seat.place else None
    is_betting = view.tournament is not None and view.tournament.betting == seat.place
    stake = sum(hand.stake for hand in spot.hands) if spot else seat.bet
    net = spot.net if spot else None
    bet = _("{chips} at stake").format(chips=chips_text(stake)) if stake else ""
    return Seat(
        place=seat.place,
        player=spot.player if spot else seat.player,
        hands=tuple(_hand(hand, index == turn) for index, hand in enumerate(spot.hands if spot else ())),
        stack=stack,
        bet=bet if net is None else chips_text(net, signed=True),
        bet_tone=_tone(net),
        is_turn=turn is not None or is_betting,
        note=_("Away") if seat.away else "",
    )


def _hand(hand: HandView, is_turn: bool) -> Hand:
    tone = "bad" if hand.total > 21 else "good" if hand.natural and hand.net is None else _tone(hand.net)
    return Hand(hand.cards, wording.verdict(hand), tone, is_turn)


def _dealers_hand(dealer: DealerView) -> Hand:
    """One card speaks for itself."""
    return Hand(dealer.cards, "" if dealer.hole_hidden else wording.dealer_total(dealer.cards))


def _tone(net: int | None) -> Tone:
    return "" if not net else "good" if net > 0 else "bad"
