"""Drives the rounds of any blackjack table: asks in turn, times the answer, draws the cards and settles.

An open table and a tournament's heat differ in where the chips are, which is the `Purse`, and in how bets are
taken, which is the `Host`.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from cardhall_server.model.changes import FinishedGame
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Clock, TableState
from cardhall_server.rooms.blackjack.backers import Backers
from cardhall_server.rooms.blackjack.bet_limits import NOT_ENOUGH_CHIPS
from cardhall_server.rooms.blackjack.purses import Purse
from cardhall_server.rooms.blackjack.round_records import round_record
from cardhall_server.rooms.blackjack.table_views import TableViews
from cardhall_server.settings.schema import TableSettings, ms
from cardhall_shared import bots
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


class Host(Protocol):
    """The room that takes a table's bets."""

    def open_betting(self) -> None:
        """A round has ended, or nobody bet on one."""

    def bets_are_in(self) -> bool: ...

    def close_betting(self) -> list[int]:
        """Returns the places that have bet, in playing order."""

    def has_stood_up(self, player: int) -> bool:
        """If so, their hands are played for them at once."""

    def note_clock_move(self, place: int, move: Move) -> None: ...


class Dealing:
    def __init__(self, hall: HallState, state: TableState, purse: Purse, host: Host) -> None:
        self._hall = hall
        self._state = state
        self._purse = purse
        self._host = host
        self._backers = Backers(hall, state)

    # Turns

    def offered_moves(self, place: int) -> tuple[Move, ...]:
        """For a place that is asked: the legal moves that its player can afford."""
        round_, means = self._round(), self._purse.chips(self._state.round_players[place])
        return tuple([move for move in legal_moves(round_) if engine.cost_of(round_, place, move) <= means])

    def decide(self, player: int, decide: Decide) -> None:
        state, move = self._state, decide.move
        if (round_ := state.live_round) is None or decide.decision != state.decision:
            raise Refused("Too late: the table has moved on.")
        place = state.asked_place(player)
        if place is None or decide.place not in (None, place):
            raise Refused("It is not your turn.")
        if move not in (offered := self.offered_moves(place)):
            raise Refused(objection(round_, move) or NOT_ENOUGH_CHIPS)
        by_the_book = basic_play(round_.hand.cards, round_.dealer[0], offered, round_.rules)
        state.round_choices.append((player, move == by_the_book))
        self._play(place, move)

    def time_out(self) -> None:
        """Moves for all who are asked: a house bot has paused for long enough, or a person's time is up."""
        for place in self._state.asked_places():
            if self._is_bot(place):
                view = TableViews(self._hall, self._state, self._purse).view()
                self._play(place, bots.blackjack_move(view, self.offered_moves(place)))
            else:
                self._play_by_clock(place)

    def play_on(self) -> None:
        """Until the table must wait for a person, a bot or the clock."""
        while self._take_automatic_step():
            pass

    def reset_clock(self) -> None:
        """To the whole time for what is now asked. It stands still until the room runs it."""
        times, round_ = self._hall.settings.blackjack, self._state.live_round
        seconds = times.betting_seconds
        if round_:
            seconds = times.insurance_seconds if round_.phase == "insurance" else times.decision_seconds
        self._state.clock = Clock.of(ms(seconds))

    def _take_automatic_step(self) -> bool:
        if (round_ := self._state.live_round) is None:
            if bets_are_in := self._host.bets_are_in():
                self.deal()
            return bets_are_in
        for place in self._state.asked_places():
            if round_.phase == "insurance" and (
                self._is_bot(place) or "insure" not in self.offered_moves(place)
            ):
                self._play(place, "decline")
                return True
            if not self._is_bot(place) and self._host.has_stood_up(self._state.round_players[place]):
                self._play_by_clock(place)
                return True
        return False

    def _play(self, place: int, move: Move) -> None:
        state, round_ = self._state, self._round()
        if cost := engine.cost_of(round_, place, move):
            self._purse.stake(state.round_players[place], cost)
        if round_.phase == "playing":
            self._apply(move)
        else:
            state.insurance_answers[place] = move
            if state.asked_places():
                return
            for spot in round_.spots:
                self._apply(state.insurance_answers[spot.place])
        self._ask_next()

    def _play_by_clock(self, place: int) -> None:
        state, round_ = self._state, self._round()
        move = clock_move(round_.hand.cards, self.offered_moves(place))
        is_insurance = round_.phase == "insurance"
        state.round_by_clock.append(
            list(state.round_players).index(place) if is_insurance else len(state.round_moves)
        )
        self._announce(events.ClockPlayed(place, move))
        self._host.note_clock_move(place, move)
        self._play(place, move)

    def _ask_next(self) -> None:
        self.reset_clock()
        if self._state.live_round is None:
            self._host.open_betting()

    def _is_bot(self, place: int) -> bool:
        return self._hall.players.is_house_bot(self._state.round_players[place])

    # Cards

    def deal(self) -> None:
        """Closes the betting."""
        if places := self._host.close_betting():
            self._begin_round(places)
        self._ask_next()

    def change_shoe(self) -> None:
        self._hall.changes.revealed_seeds.append(self._state.shoe.seed)
        self._state.shoe = new_shoe(self._hall, self._state.terms)
        self._announce(events.Shuffled())

    def _begin_round(self, places: list[int]) -> None:
        state = self._state
        state.round_backings = self._backers.collect()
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

    def _round(self) -> Round:
        assert self._state.round is not None
        return self._state.round

    def _apply(self, move: Move) -> None:
        round_ = self._round()
        self._backers.follow(round_, move)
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
        if state.live_round is None:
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
        self._purse.pay(FinishedGame(state.id, proof.commitment, record, gains))
        state.round_number += 1
        if round_ and (shoe := state.shoe.after_round(round_.cards_used, state.terms.rules.penetration)):
            state.shoe = shoe
        else:
            self.change_shoe()

    def _announce(self, *happened: events.Event) -> None:
        self._hall.outbox.events[self._state.id].extend(happened)
