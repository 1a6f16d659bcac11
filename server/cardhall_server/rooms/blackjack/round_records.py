"""A table's finished round as a record."""

from cardhall_server.model.state import TableState
from cardhall_shared.blackjack.round import Round
from cardhall_shared.blackjack.side_bets import SideStakes
from cardhall_shared.chips import TENTHS_PER_CHIP
from cardhall_shared.records.record import BetBehind, BlackjackRecord, Proof
from cardhall_shared.records.verdict import blackjack_verdict


def round_record(state: TableState, round_: Round | None, bets: list[int], proof: Proof) -> BlackjackRecord:
    """With no round, it was void."""
    cards = state.shoe.cards()
    return BlackjackRecord(
        rules=state.terms.rules,
        bets=tuple([bet // TENTHS_PER_CHIP for bet in bets]),
        cards=cards[: round_.cards_used] if round_ else cards,
        moves=tuple(state.round_moves),
        result=blackjack_verdict(round_, state.round_backings.values()),
        proof=proof,
        ended="settled" if round_ else "void",
        by_clock=tuple(sorted(state.round_by_clock)),
        side_bets=_side_bets(state) if state.round_side_bets else (),
        behind=_behind(state) if state.round_backings else (),
    )


def _side_bets(state: TableState) -> tuple[SideStakes, ...]:
    stakes = [state.round_side_bets.get(place, SideStakes()) for place in state.round_players]
    return tuple(
        SideStakes(each.pairs // TENTHS_PER_CHIP, each.three_card // TENTHS_PER_CHIP) for each in stakes
    )


def _behind(state: TableState) -> tuple[BetBehind, ...]:
    places = list(state.round_players)
    return tuple(
        BetBehind(places.index(each.place), each.bet // TENTHS_PER_CHIP, each.not_followed)
        for each in state.round_backings.values()
    )
