"""A blackjack tournament's stacks and standings, worked out afresh from its games."""

from collections import Counter
from collections.abc import Iterator, Mapping

from cardhall_server.model.changes import Saved
from cardhall_server.model.ledger import CAGE, STACK_PREFIX, stack_account
from cardhall_server.model.results import Result
from cardhall_server.model.state import HeatState, TournamentState
from cardhall_server.model.stored_games import StoredGame
from cardhall_server.rooms.blackjack.purses import BET_SUFFIX
from cardhall_server.tools.audit_results import absentees, has_places_of
from cardhall_shared.blackjack.payout import spot_net
from cardhall_shared.chips import chips
from cardhall_shared.records.record import BlackjackRecord, TournamentRound
from cardhall_shared.records.replay import play_out
from cardhall_shared.tournament import stacks
from cardhall_shared.tournament.stacks import Run


class PlayedRounds:
    def __init__(self) -> None:
        self.runs: dict[int, dict[int, Run]] = {}  # by stage, then player; without the disqualified
        self.astray: list[int] = []  # games out of turn, or with other stacks than the last round left
        self._starting_stack: int | None = None
        self._rounds: Counter[tuple[int, int]] = Counter()  # by stage and table

    def add(self, game: StoredGame, record: BlackjackRecord, about: TournamentRound) -> None:
        self._rounds[about.stage, about.table] += 1
        self._starting_stack = self._starting_stack or about.stacks_tenths[0]
        follows_on = about.round == self._rounds[about.stage, about.table]
        round_ = play_out(record)[0] if record.ended == "settled" else None
        runs = self.runs.setdefault(about.stage, {})
        for seat, player in enumerate(game.players):
            if not player.disqualified:
                before = runs[player.id].stack if player.id in runs else self._starting_stack
                follows_on &= about.stacks_tenths[seat] == before and (player.id in runs) == (about.round > 1)
                stack = before + (spot_net(round_, round_.spots[seat]) if round_ else 0)
                broke_in = about.round if stack < chips(about.min_bet) else 0
                runs[player.id] = Run(about.stage, about.table, about.places[seat], stack, broke_in)
        if not follows_on:
            self.astray.append(game.id)

    def agree_with(self, tournament: Result) -> bool:
        latest = {player: run for _, runs in sorted(self.runs.items()) for player, run in runs.items()}
        idle = absentees(tournament)
        winner = stacks.best_first(self.runs[max(self.runs)], idle)[:1]
        stored = {each.player.id: each.stack for each in tournament.finishers}
        return (
            stored == {player: run.stack for player, run in latest.items()}
            and has_places_of(tournament, stacks.ranks(latest, winner))
            and (self._none_but_the_best_went_on if tournament.terms.turns else self._the_best_went_on)(idle)
        )

    def _the_best_went_on(self, idle: set[int]) -> bool:
        """A table that the first release finished took no notice of who was idle."""
        for stage, runs in self.runs.items():
            for table in stacks.by_table(runs, stage).values():
                orders = stacks.best_first(table, idle), stacks.best_first(table)
                went_on = [[player in self.runs.get(stage + 1, ()) for player in order] for order in orders]
                if all(each != sorted(each, reverse=True) for each in went_on):
                    return False
        return True

    def _none_but_the_best_went_on(self, idle: set[int]) -> bool:
        """By turns, one who went on may have had a bye, or gone home."""
        last_stages = {player: stage for stage, runs in sorted(self.runs.items()) for player in runs}
        return all(
            last_stages[player] == stage
            for stage, runs in self.runs.items()
            for table in stacks.by_table(runs, stage).values()
            for player in stacks.best_first(table, idle)[(len(table) + 1) // 2 :]
        )


def _stacks_in_the_ledger(balances: Mapping[str, int]) -> Counter[str]:
    """Each with its bet."""
    found: Counter[str] = Counter()
    for account, tenths in balances.items():
        if account.startswith(STACK_PREFIX):
            found[account.removesuffix(BET_SUFFIX)] += tenths
    return found


def live_differences(
    played: Mapping[int, PlayedRounds], balances: Mapping[str, int], live: Saved
) -> Iterator[str]:
    found = _stacks_in_the_ledger(balances)
    if found.total() + balances.get(CAGE, 0):
        yield "Tournament chips have left the cage other than for a stack."
    tournaments = {room.id: room for room in live.rooms if isinstance(room, TournamentState)}
    for heat in [
        room for room in live.rooms if isinstance(room, HeatState) and room.tournament in tournaments
    ]:
        tournament = tournaments[heat.tournament]
        runs = played.get(tournament.id, PlayedRounds()).runs.get(tournament.stage, {})
        for player in heat.player_ids():
            has = found.pop(stack_account(tournament.id, player), 0)
            should = runs[player].stack if player in runs else chips(tournament.terms.stack)
            if has != should and player not in heat.removed:
                yield f"Player {player} has another stack in tournament {tournament.id} than the games give."
    yield from (f"{account} belongs to no table in play." for account in found)
