"""A table's round: the engine joined to the shoe, the ledger and the history."""

from collections.abc import Callable, Sequence
from functools import partial

from cardhall_server.changes import FinishedGame
from cardhall_server.house import House
from cardhall_server.rooms import missed
from cardhall_server.settings import TableSettings
from cardhall_server.state import TableState
from cardhall_shared.blackjack import engine, events
from cardhall_shared.blackjack.legality import legal_moves
from cardhall_shared.blackjack.payout import spot_net
from cardhall_shared.blackjack.round import Round
from cardhall_shared.blackjack.rules import Move
from cardhall_shared.blackjack.shoe import Shoe
from cardhall_shared.cards import Card
from cardhall_shared.chips import TENTHS_PER_CHIP
from cardhall_shared.records.record import BlackjackRecord, Proof
from cardhall_shared.records.verdict import blackjack_verdict
from cardhall_shared.shuffle import commitment


def new_shoe(house: House, terms: TableSettings) -> Shoe:
    return Shoe(house.entropy("shoe"), terms.rules.decks)


class Dealing:
    def __init__(self, house: House, state: TableState) -> None:
        self._house = house
        self._state = state

    @property
    def live_round(self) -> Round | None:
        round_ = self._state.round
        return round_ if round_ and round_.phase != "over" else None

    def asked_places(self) -> list[int]:
        """The engine takes insurance seat by seat, but the table asks everyone at once."""
        if (round_ := self.live_round) is None:
            return []
        if round_.phase == "playing":
            return [round_.spot.place]
        return [spot.place for spot in round_.spots if spot.place not in self._state.insurance_answers]

    def is_asking(self, place: int, player: int) -> bool:
        return self._state.round_players.get(place) == player and place in self.asked_places()

    def player_in_turn(self) -> int:
        return self._state.round_players[self.asked_places()[0]]

    def offered_moves(self, place: int) -> tuple[Move, ...]:
        """For a place that is asked: the legal moves that its player can afford."""
        round_ = self._round()
        wallet = self._house.ledger.chips(self._state.round_players[place])
        return tuple([move for move in legal_moves(round_) if engine.cost_of(round_, place, move) <= wallet])

    def begin_round(self, bets: dict[int, tuple[int, int]]) -> None:
        state = self._state
        state.round_players = {place: player for place, (player, _) in sorted(bets.items())}
        state.round_ranked = list(filter(self._house.players.is_account, state.round_players.values()))
        state.round_moves, state.insurance_answers = [], {}
        stakes = {place: stake for place, (_, stake) in sorted(bets.items())}
        self._announce(events.RoundBegan())
        self._step(partial(engine.deal, state.terms.rules, stakes), list(stakes.values()))

    def play(self, place: int, move: Move) -> None:
        state, round_ = self._state, self._round()
        self._house.ledger.stake(state.id, state.round_players[place], engine.cost_of(round_, place, move))
        if round_.phase == "playing":
            self._apply(move)
            return
        state.insurance_answers[place] = move
        if len(state.insurance_answers) == len(round_.spots):
            for _, answer in sorted(state.insurance_answers.items()):
                self._apply(answer)

    def change_shoe(self) -> None:
        self._house.changes.revealed_seeds.append(self._state.shoe.seed)
        self._state.shoe = new_shoe(self._house, self._state.terms)
        self._announce(events.Shuffled())

    def _round(self) -> Round:
        assert self._state.round is not None
        return self._state.round

    def _apply(self, move: Move) -> None:
        round_ = self._round()
        self._state.round_moves.append(move)
        self._step(partial(engine.apply, round_, move), [spot.bet for spot in round_.spots])

    def _step(self, step: Callable[[Sequence[Card]], engine.Step], bets: list[int]) -> None:
        state = self._state
        try:
            state.round, happened = step(state.shoe.cards())
        except engine.OutOfCards:
            if refilled := state.shoe.refill():
                state.shoe = refilled
                self._announce(events.Shuffled(discards_only=True))
                self._step(step, bets)
                return
            state.round, happened = None, [events.RoundVoid()]
        state.decision += 1
        self._announce(*happened)
        if self.live_round is None:
            self._settle(state.round, bets)

    def _settle(self, round_: Round | None, bets: list[int]) -> None:
        """With no round, it was void."""
        state, house = self._state, self._house
        nets = {spot.place: spot_net(round_, spot) for spot in round_.spots} if round_ else {}
        for place, player in state.round_players.items():
            house.ledger.settle(state.id, player, nets.get(place, 0))
            if round_:
                house.players.add_to_tally(player, blackjack_rounds=1, blackjack_net=nets[place])
                if player in state.round_ranked:
                    house.leaderboards.add(player, "blackjack", nets[place])
                missed.note_result(house, state, round_, place, nets[place])
                self._announce(events.Settled(place, nets[place]))
        self._record(round_, bets, nets)
        state.round_number += 1
        if round_ and (shoe := state.shoe.after_round(round_.cards_used, state.terms.rules.penetration)):
            state.shoe = shoe
        else:
            self.change_shoe()

    def _record(self, round_: Round | None, bets: list[int], nets: dict[int, int]) -> None:
        state, shoe = self._state, self._state.shoe
        record = BlackjackRecord(
            rules=state.terms.rules,
            bets=tuple([bet // TENTHS_PER_CHIP for bet in bets]),
            cards=shoe.cards()[: round_.cards_used] if round_ else shoe.cards(),
            moves=tuple(state.round_moves),
            result=blackjack_verdict(round_),
            proof=(proof := Proof(commitment(shoe.seed), position=shoe.discards)),
            ended="settled" if round_ else "void",
        )
        players = [(player, nets.get(place, 0)) for place, player in state.round_players.items()]
        self._house.changes.games.append(FinishedGame(state.id, proof.commitment, record, players))

    def _announce(self, *happened: events.Event) -> None:
        self._house.news.events[self._state.id].extend(happened)
