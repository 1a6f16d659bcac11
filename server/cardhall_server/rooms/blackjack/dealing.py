"""A table's round: the engine joined to the shoe, the ledger and the history."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from cardhall_server.model.changes import FinishedGame
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.ledger import Purse
from cardhall_server.model.state import TableState
from cardhall_server.rooms.blackjack import missed
from cardhall_server.rooms.blackjack.backers import Backers
from cardhall_server.rooms.blackjack.round_records import round_record
from cardhall_server.rooms.blackjack.stakes import NOT_ENOUGH_CHIPS
from cardhall_server.settings.schema import TableSettings
from cardhall_shared.blackjack import engine, events
from cardhall_shared.blackjack.behind import backing_net
from cardhall_shared.blackjack.legality import legal_moves, objection
from cardhall_shared.blackjack.odds.chart import basic_play
from cardhall_shared.blackjack.payout import spot_net
from cardhall_shared.blackjack.round import Round
from cardhall_shared.blackjack.rules import Move
from cardhall_shared.blackjack.shoe import Shoe
from cardhall_shared.blackjack.strategy import clock_move
from cardhall_shared.cards import Card
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.actions import Decide
from cardhall_shared.records.record import Proof
from cardhall_shared.shuffle import commitment


def new_shoe(hall: HallState, terms: TableSettings) -> Shoe:
    return Shoe(hall.entropy("shoe"), terms.rules.decks)


class Dealing:
    def __init__(self, hall: HallState, state: TableState) -> None:
        self._hall = hall
        self._state = state
        self.purse: Purse = hall.ledger
        self.backers = Backers(hall, state)
        self._legal: tuple[Round | None, tuple[Move, ...]] = None, ()

    @property
    def live_round(self) -> Round | None:
        round_ = self._state.round
        return round_ if round_ and round_.phase != "over" else None

    @property
    def coming_round(self) -> int:
        return self._state.round_number + (self.live_round is not None)

    def asked_places(self) -> list[int]:
        """The engine takes insurance seat by seat, but the table asks everyone at once."""
        if (round_ := self.live_round) is None:
            return []
        if round_.phase == "playing":
            return [round_.spot.place]
        return [spot.place for spot in round_.spots if spot.place not in self._state.insurance_answers]

    def asked(self) -> dict[int, int]:
        """For each player who is asked for a move, the first of their places that is."""
        players = self._state.round_players
        return {players[place]: place for place in reversed(self.asked_places())}

    def accept(self, player: int, decide: Decide) -> int:
        """Checks a player's own decision, and returns the place for the caller to play it at."""
        decision, move, place = decide.decision, decide.move, decide.place
        if (round_ := self.live_round) is None or decision != self._state.decision:
            raise Refused("Too late: the table has moved on.")
        asked = self.asked().get(player)
        if asked is None or place not in (None, asked):
            raise Refused("It is not your turn.")
        if move not in (offered := self.offered_moves(asked)):
            raise Refused(objection(round_, move) or NOT_ENOUGH_CHIPS)
        by_the_book = basic_play(round_.hand.cards, round_.dealer[0], offered, round_.rules)
        self._state.round_choices.append((player, move == by_the_book))
        return asked

    def player_in_turn(self) -> int:
        return self._state.round_players[self.asked_places()[0]]

    def offered_moves(self, place: int) -> tuple[Move, ...]:
        """For a place that is asked: the legal moves that its player can afford."""
        round_ = self._round()
        if round_ is not self._legal[0]:
            self._legal = round_, legal_moves(round_)
        wallet, spot = self.purse.chips(self._state.round_players[place]), round_.spot
        if round_.phase == "playing" and wallet >= spot.bet:  # no move costs more
            return self._legal[1]
        return tuple([move for move in self._legal[1] if engine.cost_of(round_, place, move) <= wallet])

    def begin_round(self, places: Iterable[int]) -> None:
        """Takes the bets of these seats, which play in this order."""
        state = self._state
        state.round_backings = self.backers.collect() if state.behind else {}
        state.round_players, state.round_side_bets, bets = {}, {}, {}
        for place in places:
            seat = state.seats[place]
            state.round_players[place], bets[place] = seat.player, seat.bet
            if seat.side_bets:
                state.round_side_bets[place] = seat.side_bets
            seat.last_bet, seat.last_side_bets, seat.bet, seat.side_bets = seat.bet, seat.side_bets, 0, None
        everyone = [*state.round_players.values(), *state.round_backings]
        state.round_ranked = list(filter(self._hall.players.is_account, everyone))
        state.round_moves, state.round_by_clock, state.round_choices, state.insurance_answers = [], [], [], {}
        self._announce(events.RoundBegan())
        deal = partial(engine.deal, state.terms.rules, bets, side_bets=state.round_side_bets)
        self._step(deal, list(bets.values()))

    def play(self, place: int, move: Move) -> None:
        state, round_ = self._state, self._round()
        if cost := engine.cost_of(round_, place, move):
            self.purse.stake(state.id, state.round_players[place], cost)
        if round_.phase == "playing":
            self._apply(move)
            return
        state.insurance_answers[place] = move
        if len(state.insurance_answers) == len(round_.spots):
            for spot in round_.spots:
                self._apply(state.insurance_answers[spot.place])

    def clock_move(self, place: int) -> Move:
        """Chooses and announces it, for the caller to play."""
        state, round_ = self._state, self._round()
        move = clock_move(round_.hand.cards, self.offered_moves(place))
        is_insurance = round_.phase == "insurance"
        state.round_by_clock.append(
            list(state.round_players).index(place) if is_insurance else len(state.round_moves)
        )
        self._announce(events.ClockPlayed(place, move))
        return move

    def change_shoe(self) -> None:
        self._hall.changes.revealed_seeds.append(self._state.shoe.seed)
        self._state.shoe = new_shoe(self._hall, self._state.terms)
        self._announce(events.Shuffled())

    def _round(self) -> Round:
        assert self._state.round is not None
        return self._state.round

    def _apply(self, move: Move) -> None:
        round_ = self._round()
        if self._state.round_backings:
            self.backers.follow(round_, move)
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
        state = self._state
        nets = {spot.place: spot_net(round_, spot) for spot in round_.spots} if round_ else {}
        self._announce(*[events.Settled(place, net) for place, net in nets.items()])
        gains = [(player, nets.get(place, 0)) for place, player in state.round_players.items()]
        for backer, backing in state.round_backings.items():
            gains.append((backer, backing_net(round_, backing) if round_ else 0))
        proof = Proof(commitment(state.shoe.seed), position=state.shoe.discards)
        record = round_record(state, round_, bets, proof)
        self._pay(round_, FinishedGame(state.id, proof.commitment, record, gains))
        state.round_number += 1
        if round_ and (shoe := state.shoe.after_round(round_.cards_used, state.terms.rules.penetration)):
            state.shoe = shoe
        else:
            self.change_shoe()

    def _pay(self, round_: Round | None, game: FinishedGame) -> None:
        state, hall = self._state, self._hall
        hall.changes.games.append(game)
        totals: dict[int, int] = {}
        for player, net in game.nets:
            totals[player] = totals.get(player, 0) + net
        for player, matched in state.round_choices if round_ else ():
            stats = hall.players[player].stats
            stats.decisions, stats.matched = stats.decisions + 1, stats.matched + matched
        for player, net in totals.items():
            hall.ledger.settle(state.id, player, net, self.backers.bet_of(player))
            if round_:
                hall.players.add_to_tally(player, blackjack_rounds=1, blackjack_net=net)
                found, chips = hall.players[player], hall.ledger.chips(player) + hall.ledger.staked(player)
                found.stats.note_round(found.tally.blackjack_rounds, chips, net)
                if player in state.round_ranked:
                    hall.leaderboards.add(player, "blackjack", net)
                if player not in state.round_backings:
                    missed.note_result(hall, state, round_, player, net)

    def _announce(self, *happened: events.Event) -> None:
        self._hall.outbox.events[self._state.id].extend(happened)
