"""What can be seen of a table. The hole card is read here only once the round is over."""

from collections.abc import Sequence

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.players import Players
from cardhall_server.model.state import TableState
from cardhall_server.rooms.blackjack.purses import Purse
from cardhall_shared.blackjack.behind import backing_net
from cardhall_shared.blackjack.hand import Hand, count
from cardhall_shared.blackjack.payout import hand_net, outcome, spot_net
from cardhall_shared.blackjack.round import Round, Spot
from cardhall_shared.blackjack.rules import Move
from cardhall_shared.blackjack.side_bets import PAY_TABLES, SideBet
from cardhall_shared.chips import chips
from cardhall_shared.protocol import views
from cardhall_shared.protocol.views import Backer, BackingView, PayTable
from cardhall_shared.shuffle import commitment


def table_summary(hall: HallState, state: TableState) -> views.TableSummary:
    seats = [seat for _, seat in sorted(state.seats.items()) if not seat.spare]
    return views.TableSummary(
        id=state.id,
        name=state.name,
        rules=state.terms.rules,
        min_bet=chips(state.terms.min_bet),
        max_bet=chips(state.terms.max_bet),
        players=tuple(hall.players.view(seat.player) for seat in seats),
        side_bets=state.terms.side_bets,
        edge_percent=hall.house_edges.percent(state.terms.rules),
    )


class TableViews:
    def __init__(self, hall: HallState, state: TableState, purse: Purse) -> None:
        self._hall = hall
        self._state = state
        self._purse = purse
        # By place, with all that each was made from. A move changes one spot of seven, and a bet none.
        self._spot_views: dict[int, tuple[object, views.SpotView]] = {}

    def view(self) -> views.TableView:
        state = self._state
        terms, round_, live = state.terms, state.round, state.live_round
        return views.TableView(
            id=state.id,
            name=state.name,
            rules=terms.rules,
            min_bet=chips(terms.min_bet),
            max_bet=chips(terms.max_bet),
            phase="betting" if live is None else "insurance" if live.phase == "insurance" else "playing",
            round=state.round_number,
            seats=self._seats(),
            spots=self._spots(round_) if round_ else (),
            dealer=_dealer_view(round_) if round_ else None,
            turn=views.Turn(live.spot.place, live.hand_index) if live and live.phase == "playing" else None,
            shoe=_shoe_view(state, live.cards_used if live else 0),
            side_bets=_pay_tables(terms.side_bets) if terms.side_bets else (),
        )

    def _seats(self) -> tuple[views.SeatView, ...]:
        hall, state, seats = self._hall, self._state, []
        for place, seat in sorted(state.seats.items()):
            player = seat.player
            who, has, away = hall.players.view(player), self._purse.chips(player), not hall.is_present(player)
            behind = _backers(hall.players, state, place) if state.behind else ()
            seats.append(views.SeatView(place, who, has, seat.bet, away, seat.side_bets, behind, seat.spare))
        return tuple(seats)

    def _spots(self, round_: Round) -> tuple[views.SpotView, ...]:
        players, state, spots = self._hall.players, self._state, []
        for spot in _on_show(state, round_):
            place = spot.place
            player, answer = players.view(state.round_players[place]), state.insurance_answers.get(place)
            behind = _backings(players, state, round_, place) if state.round_backings else ()
            made_from = spot, player, answer, behind, round_.phase, round_.dealer, round_.rules
            if (kept := self._spot_views.get(place)) is None or kept[0] != made_from:
                kept = self._spot_views[place] = made_from, _spot_view(round_, spot, player, answer, behind)
            spots.append(kept[1])
        return tuple(spots)


def _on_show(state: TableState, round_: Round) -> Sequence[Spot]:
    """A settled hand is cleared from in front of a newcomer, who would take it for their own."""
    if round_.phase != "over":
        return round_.spots
    seats, players = state.seats, state.round_players
    return [
        spot
        for spot in round_.spots
        if spot.place not in seats or seats[spot.place].player == players[spot.place]
    ]


def _backers(players: Players, state: TableState, place: int) -> tuple[Backer, ...]:
    behind = state.behind.items()
    return tuple(Backer(players.view(backer), each.bet) for backer, each in behind if each.place == place)


def _backings(players: Players, state: TableState, round_: Round, place: int) -> tuple[BackingView, ...]:
    return tuple(
        BackingView(
            player=players.view(backer),
            stakes=backing.stakes,
            insurance=backing.insurance,
            not_followed=tuple(state.round_moves[index] for index in backing.not_followed),
            net=backing_net(round_, backing) if round_.phase == "over" else None,
        )
        for backer, backing in state.round_backings.items()
        if backing.place == place
    )


def _spot_view(
    round_: Round, spot: Spot, player: views.PlayerView, answer: Move | None, behind: tuple[BackingView, ...]
) -> views.SpotView:
    return views.SpotView(
        place=spot.place,
        player=player,
        hands=tuple([_hand_view(round_, hand) for hand in spot.hands]),
        insurance=spot.insurance_cost if answer == "insure" else 0,
        awaits_insurance=round_.phase == "insurance" and answer is None,
        net=spot_net(round_, spot) if round_.phase == "over" else None,
        side_bets=spot.side_bets,
        behind=behind,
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
