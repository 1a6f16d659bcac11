"""A tournament table's round. It is dealt as any other, but for stacks in place of wallets."""

from msgspec.structs import replace

from cardhall_server.model.changes import FinishedGame
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import HeatState, TournamentState
from cardhall_server.rooms.blackjack.dealing import Dealing
from cardhall_server.rooms.blackjack.stack_purse import StackPurse
from cardhall_shared.blackjack.round import Round
from cardhall_shared.records.record import TournamentRound


class HeatDealing(Dealing):
    def __init__(self, hall: HallState, heat: HeatState, tournament: TournamentState) -> None:
        super().__init__(hall, heat.table)
        self.purse = self.stacks = StackPurse(hall.ledger, tournament.id)
        self._number = heat.number
        self._tournament = tournament

    def _pay(self, round_: Round | None, game: FinishedGame) -> None:
        tournament, terms = self._tournament, self._tournament.terms
        for player, net in game.nets:
            self.stacks.settle(player, net)
        about = TournamentRound(
            id=tournament.id,
            stage=tournament.stage,
            table=self._number,
            round=self._state.round_number,
            rounds=terms.rounds,
            min_bet=terms.min_bet,
            max_bet=terms.max_bet,
            places=tuple(self._state.round_players),
            stacks_tenths=tuple(self.stacks.chips(player) - net for player, net in game.nets),
        )
        record, wallet_gains = (
            replace(game.record, tournament=about),
            [(player, 0) for player, _ in game.nets],
        )
        self._hall.changes.games.append(FinishedGame(tournament.id, game.commitment, record, wallet_gains))
