"""What can be seen of a table. The hole card is read here only once the round is over."""

from cardhall_server.house import House
from cardhall_server.ledger import Purse
from cardhall_server.rooms.dealing import Dealing
from cardhall_server.rooms.stakes import most_bet
from cardhall_server.state import TableState
from cardhall_shared.blackjack.behind import backing_net
from cardhall_shared.blackjack.hand import Hand, count
from cardhall_shared.blackjack.payout import hand_net, outcome, spot_net
from cardhall_shared.blackjack.round import Round, Spot
from cardhall_shared.blackjack.side_bets import PAY_TABLES, SideBet
from cardhall_shared.chips import chips
from cardhall_shared.protocol import views
from cardhall_shared.protocol.table_extras import Backer, BackerOwn, BackingView, PayTable
from cardhall_shared.shuffle import commitment


def table_summary(house: House, state: TableState) -> views.TableSummary:
    return views.TableSummary(
        id=state.id,
        name=state.name,
        rules=state.terms.rules,
        min_bet=chips(state.terms.min_bet),
        max_bet=chips(state.terms.max_bet),
        players=tuple(
            house.players.view(seat.player) for _, seat in sorted(state.seats.items()) if not seat.spare
        ),
        side_bets=state.terms.side_bets,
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
        seats=tuple([_seat_view(house, state, dealing.purse, place) for place in sorted(state.seats)]),
        spots=tuple([_spot_view(house, state, round_, spot) for spot in _on_show(state, round_)])
        if round_
        else (),
        dealer=_dealer_view(round_) if round_ else None,
        turn=views.Turn(live.spot.place, live.hand_index) if live and live.phase == "playing" else None,
        shoe=_shoe_view(state, live.cards_used if live else 0),
        side_bets=_pay_tables(state.terms.side_bets) if state.terms.side_bets else (),
    )


def seat_own(
    state: TableState, dealing: Dealing, places: list[int], means: int = 0, can_add_seat: bool = False
) -> views.SeatOwn:
    """`means` is what the player could bet now on each of these places."""
    home = places[0] if len(places) == 1 else min(places, key=lambda place: state.seats[place].spare)
    seat, live = state.seats[home], dealing.live_round
    asked = dealing.asked_place(seat.player)
    place, moves = (home, ()) if asked is None else (asked, dealing.offered_moves(asked))
    most = most_bet(state.terms, means) if means else 0
    repeat = seat.last_bet if chips(state.terms.min_bet) <= seat.last_bet <= most else 0
    side_bets = seat.last_side_bets
    return views.SeatOwn(
        place=place,
        most_bet=most,
        repeat_bet=repeat,
        decision=state.decision,
        moves=moves,
        even_money=live is not None
        and "insure" in moves
        and live.rules.blackjack_pays == "3:2"
        and live.spot_at(place).hands[0].is_natural,
        places=tuple(sorted(places)) if len(places) > 1 else (),
        can_add_seat=can_add_seat,
        repeat_side_bets=side_bets if side_bets and repeat and repeat + side_bets.total <= means else None,
    )


def backer_own(house: House, state: TableState, dealing: Dealing, player: int) -> BackerOwn:
    behind, bet = state.behind.get(player), dealing.backers.bet_of(player)
    return BackerOwn(
        round=dealing.coming_round,
        places=tuple(dealing.backers.places_open_to(player)),
        most_bet=most_bet(state.terms, house.ledger.chips(player) + bet),
        place=behind.place if behind else None,
        bet=bet,
    )


def _on_show(state: TableState, round_: Round) -> list[Spot]:
    """A settled hand is cleared from in front of a newcomer, who would take it for their own."""
    newcomers = {
        place for place, seat in state.seats.items() if seat.player != state.round_players.get(place)
    }
    return [spot for spot in round_.spots if round_.phase != "over" or spot.place not in newcomers]


def _seat_view(house: House, state: TableState, purse: Purse, place: int) -> views.SeatView:
    seat = state.seats[place]
    player, away = house.players.view(seat.player), not house.is_present(seat.player)
    behind = _backers(house, state, place) if state.behind else ()
    return views.SeatView(
        place, player, purse.chips(seat.player), seat.bet, away, seat.side_bets, behind, seat.spare
    )


def _backers(house: House, state: TableState, place: int) -> tuple[Backer, ...]:
    behind = state.behind.items()
    return tuple(
        Backer(house.players.view(backer), each.bet) for backer, each in behind if each.place == place
    )


def _backings(house: House, state: TableState, round_: Round, place: int) -> tuple[BackingView, ...]:
    return tuple(
        BackingView(
            player=house.players.view(backer),
            stakes=backing.stakes,
            insurance=backing.insurance,
            not_followed=tuple(state.round_moves[index] for index in backing.not_followed),
            net=backing_net(round_, backing) if round_.phase == "over" else None,
        )
        for backer, backing in state.round_backings.items()
        if backing.place == place
    )


def _spot_view(house: House, state: TableState, round_: Round, spot: Spot) -> views.SpotView:
    answer = state.insurance_answers.get(spot.place)
    return views.SpotView(
        place=spot.place,
        player=house.players.view(state.round_players[spot.place]),
        hands=tuple([_hand_view(round_, hand) for hand in spot.hands]),
        insurance=spot.insurance_cost if answer == "insure" else 0,
        awaits_insurance=round_.phase == "insurance" and answer is None,
        net=spot_net(round_, spot) if round_.phase == "over" else None,
        side_bets=spot.side_bets,
        behind=_backings(house, state, round_, spot.place) if state.round_backings else (),
    )


def _pay_tables(on_offer: tuple[SideBet, ...]) -> tuple[PayTable, ...]:
    return tuple(PayTable(kind, tuple(pays.items())) for kind, pays in PAY_TABLES.items() if kind in on_offer)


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
