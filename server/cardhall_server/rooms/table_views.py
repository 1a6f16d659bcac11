"""What can be seen of a table. The hole card is read here only once the round is over."""

from cardhall_server.house import House
from cardhall_server.rooms.dealing import Dealing
from cardhall_server.state import TableState
from cardhall_shared.blackjack.hand import Hand, count
from cardhall_shared.blackjack.payout import hand_net, outcome, spot_net
from cardhall_shared.blackjack.round import Round, Spot
from cardhall_shared.chips import TENTHS_PER_CHIP, chips
from cardhall_shared.protocol import views
from cardhall_shared.shuffle import commitment


def table_summary(house: House, state: TableState) -> views.TableSummary:
    return views.TableSummary(
        id=state.id,
        name=state.name,
        rules=state.terms.rules,
        min_bet=chips(state.terms.min_bet),
        max_bet=chips(state.terms.max_bet),
        players=tuple(house.players.view(state.seats[place].player) for place in sorted(state.seats)),
    )


def table_view(house: House, state: TableState, dealing: Dealing) -> views.TableView:
    round_, live = state.round, dealing.live_round
    return views.TableView(
        id=state.id,
        name=state.name,
        rules=state.terms.rules,
        min_bet=chips(state.terms.min_bet),
        max_bet=chips(state.terms.max_bet),
        phase="betting" if live is None else "insurance" if live.phase == "insurance" else "playing",
        round=state.round_number,
        seats=tuple([_seat_view(house, state, place) for place in sorted(state.seats)]),
        spots=tuple([_spot_view(house, state, round_, spot) for spot in _on_show(state, round_)])
        if round_
        else (),
        dealer=_dealer_view(round_) if round_ else None,
        turn=views.Turn(live.spot.place, live.hand_index) if live and live.phase == "playing" else None,
        shoe=_shoe_view(state, live.cards_used if live else 0),
    )


def seat_own(house: House, state: TableState, dealing: Dealing, place: int) -> views.SeatOwn:
    seat, live = state.seats[place], dealing.live_round
    least, most = chips(state.terms.min_bet), 0
    if live is None:
        whole_chips = (house.ledger.chips(seat.player) + seat.bet) // TENTHS_PER_CHIP
        most = chips(min(whole_chips, state.terms.max_bet))
    moves = dealing.offered_moves(place) if dealing.is_asking(place, seat.player) else ()
    return views.SeatOwn(
        place=place,
        most_bet=most if most >= least else 0,
        repeat_bet=seat.last_bet if least <= seat.last_bet <= most else 0,
        decision=state.decision,
        moves=moves,
        even_money=live is not None
        and "insure" in moves
        and live.rules.blackjack_pays == "3:2"
        and live.spot_at(place).hands[0].is_natural,
    )


def _on_show(state: TableState, round_: Round) -> list[Spot]:
    """A settled hand is cleared from in front of a newcomer, who would take it for their own."""
    newcomers = {
        place for place, seat in state.seats.items() if seat.player != state.round_players.get(place)
    }
    return [spot for spot in round_.spots if round_.phase != "over" or spot.place not in newcomers]


def _seat_view(house: House, state: TableState, place: int) -> views.SeatView:
    seat = state.seats[place]
    player, away = house.players.view(seat.player), not house.is_present(seat.player)
    return views.SeatView(place, player, house.ledger.chips(seat.player), seat.bet, away)


def _spot_view(house: House, state: TableState, round_: Round, spot: Spot) -> views.SpotView:
    answer = state.insurance_answers.get(spot.place)
    return views.SpotView(
        place=spot.place,
        player=house.players.view(state.round_players[spot.place]),
        hands=tuple([_hand_view(round_, hand) for hand in spot.hands]),
        insurance=spot.insurance_cost if answer == "insure" else 0,
        awaits_insurance=round_.phase == "insurance" and answer is None,
        net=spot_net(round_, spot) if round_.phase == "over" else None,
    )


def _hand_view(round_: Round, hand: Hand) -> views.HandView:
    total, soft = count(hand.cards)
    over = round_.phase == "over"
    return views.HandView(
        cards=hand.cards,
        stake=hand.stake,
        total=total,
        soft=soft,
        natural=total == 21 and hand.is_natural,
        doubled=hand.doubled,
        surrendered=hand.surrendered,
        outcome=outcome(round_, hand) if over else None,
        net=hand_net(round_, hand) if over else None,
    )


def _dealer_view(round_: Round) -> views.DealerView:
    hole_hidden = round_.phase != "over"
    face_up = round_.dealer[:1] if hole_hidden else round_.dealer
    return views.DealerView(face_up, hole_hidden, *count(face_up))


def _shoe_view(state: TableState, on_felt: int) -> views.ShoeView:
    shoe = state.shoe
    return views.ShoeView(
        size=shoe.size,
        left=shoe.size - shoe.in_tray - on_felt,
        discards=shoe.in_tray,
        left_at_cut=shoe.size - shoe.cut_position(state.terms.rules.penetration),
        commitment=commitment(shoe.seed),
    )
