"""Where a table's chips are: in the players' wallets, or in a tournament's stacks."""

from collections import Counter
from typing import Protocol

from msgspec.structs import replace

from cardhall_server.model.changes import FinishedGame
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.ledger import CAGE, stack_account
from cardhall_server.model.state import HeatState, TableState, TournamentState
from cardhall_server.rooms.blackjack import missed
from cardhall_server.rooms.blackjack.backers import Backers
from cardhall_shared.blackjack.payout import hand_net
from cardhall_shared.records.record import TournamentRound

BET_SUFFIX = ":bet"


class Purse(Protocol):
    def chips(self, player: int) -> int: ...

    def stake(self, player: int, amount: int) -> None: ...

    def pay(self, game: FinishedGame) -> None:
        """Settles the round that has just ended, and keeps its record."""


class Wallets:
    def __init__(self, hall: HallState, state: TableState) -> None:
        self._hall = hall
        self._state = state
        self._backers = Backers(hall, state)

    def chips(self, player: int) -> int:
        return self._hall.ledger.chips(player)

    def stake(self, player: int, amount: int) -> None:
        self._hall.ledger.stake(self._state.id, player, amount)

    def pay(self, game: FinishedGame) -> None:
        state, hall, round_ = self._state, self._hall, self._state.round
        hall.changes.games.append(game)
        totals: Counter[int] = Counter()
        for player, net in game.nets:
            totals[player] += net
        for player, matched in state.round_choices if round_ else ():
            hall.players[player].stats.note_decision(matched=matched)
        for spot in round_.spots if round_ else ():
            if round_ and any(len(hand.cards) >= 5 and hand_net(round_, hand) > 0 for hand in spot.hands):
                hall.players[state.round_players[spot.place]].stats.note_feat("five_cards")
        for player, net in totals.items():
            hall.ledger.settle(state.id, player, net, self._backers.bet_of(player))
            if (kiosk := hall.kiosks.of(player)) and kiosk.at != state.id and isinstance(kiosk.at, int):
                hall.outbox.publish(kiosk.at)  # they may have a seat there, which shows their chips
            if round_:
                hall.players.add_to_tally(player, blackjack_rounds=1, blackjack_net=net)
                found, chips = hall.players[player], hall.ledger.chips(player) + hall.ledger.staked(player)
                found.stats.note_round(found.tally.blackjack_rounds, chips, net)
                if player in state.round_ranked:
                    hall.leaderboards.add(player, "blackjack", net)
                missed.note_result(hall, state, round_, player, net)


class Stacks:
    def __init__(self, hall: HallState, heat: HeatState, tournament: TournamentState) -> None:
        self._hall = hall
        self._heat = heat
        self._tournament = tournament
        self._move = hall.ledger.move_tournament_chips

    def chips(self, player: int) -> int:
        return self._hall.ledger.balance(self._stack(player))

    def issue(self, player: int, amount: int) -> None:
        self._move(CAGE, self._stack(player), amount)

    def stake(self, player: int, amount: int) -> None:
        self._move(self._stack(player), self._stack(player) + BET_SUFFIX, amount)

    def pay(self, game: FinishedGame) -> None:
        tournament, terms, table = self._tournament, self._tournament.terms, self._heat.table
        for player, net in game.nets:
            self._settle(player, net)
            if player in self._heat.left_in_hand and table.round:
                missed.note_tournament_hand(self._hall, self._heat, table.round, player, net)
        self._heat.left_in_hand.clear()
        about = TournamentRound(
            id=tournament.id,
            stage=tournament.stage,
            table=self._heat.number,
            round=table.round_number,
            rounds=terms.rounds,
            min_bet=terms.min_bet,
            max_bet=terms.max_bet,
            places=tuple(table.round_players),
            stacks_tenths=tuple(self.chips(player) - net for player, net in game.nets),
        )
        record = replace(game.record, tournament=about)
        wallet_gains = [(player, 0) for player, _ in game.nets]
        self._hall.changes.games.append(FinishedGame(tournament.id, game.commitment, record, wallet_gains))

    def collect(self, player: int) -> None:
        self._settle(player, 0)
        self._move(self._stack(player), CAGE, self.chips(player))

    def _settle(self, player: int, net: int) -> None:
        stack = self._stack(player)
        bet = stack + BET_SUFFIX
        self._move(bet, CAGE, max(0, -net))
        self._move(bet, stack, self._hall.ledger.balance(bet))
        self._move(CAGE, stack, max(0, net))

    def _stack(self, player: int) -> str:
        return stack_account(self._tournament.id, player)
