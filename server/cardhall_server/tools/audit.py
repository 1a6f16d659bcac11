"""Checks that the history, the ledger and the live rooms all tell one story."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from typing import Protocol, TypeVar

import msgspec
from msgspec.structs import replace

from cardhall_server.model.changes import Saved
from cardhall_server.model.ledger import BANK, CAGE, HOUSE, STAKE_PREFIX, paid_by_house, stake_account
from cardhall_server.model.results import Result
from cardhall_server.model.state import TableState
from cardhall_server.model.stored_games import StoredGame, full_record
from cardhall_server.rooms.formats import format_for
from cardhall_server.rooms.solitaire.tournament import SolitaireTournament
from cardhall_server.store.history import History
from cardhall_server.tools.audit_results import award_differences, has_places_of
from cardhall_server.tools.audit_stacks import PlayedRounds, live_differences
from cardhall_shared.chips import as_json_number, format_chips
from cardhall_shared.records.checking import check_record
from cardhall_shared.records.record import BlackjackRecord, Record, SolitaireRecord, TournamentDeal, Verdict
from cardhall_shared.records.replay import holds_up, replay, score_of
from cardhall_shared.tournament.standings import Score, draw_ticket
from cardhall_shared.typed_input import BadValue

_T = TypeVar("_T")


class Track(Protocol):
    """Passes items through, for a caller who shows progress."""

    def __call__(self, items: Iterable[_T], total: int | None, label: str) -> Iterable[_T]: ...


def differences(history: History, live: Saved, track: Track) -> Iterator[str]:
    yield from (
        f"The database is damaged: {each}" for each in track(history.damage(), None, "Checking the file")
    )
    yield from (f"Player {player} cannot be read." for player in history.unreadable_players())
    winnings: Counter[int] = Counter()
    played: defaultdict[int, _Played] = defaultdict(_Played)
    rounds: defaultdict[int, PlayedRounds] = defaultdict(PlayedRounds)
    corrected = history.disqualified_afterwards()
    for game in track(history.games(), history.count_games(), "Replaying"):
        try:
            record = full_record(game)
            check_record(record)
        except (msgspec.DecodeError, BadValue) as error:
            yield f"Game {game.id} cannot be read: {error}."
            continue
        verdict = replay(record)
        if not holds_up(verdict):
            yield f"Game {game.id} does not replay as it was settled: {verdict}."
        elif [as_json_number(net) for net in game.nets] != _owed(record, verdict, len(game.nets)):
            yield f"Game {game.id} paid other amounts than it should."
        elif isinstance(record, SolitaireRecord) and record.tournament:
            as_played = _as_played(game, record.tournament.id, corrected)
            played[record.tournament.id].add(as_played, record.tournament, score_of(record, verdict["home"]))
        elif isinstance(record, BlackjackRecord) and record.tournament:
            as_played = _as_played(game, record.tournament.id, corrected)
            rounds[record.tournament.id].add(as_played, record, record.tournament)
        for player, net in zip(game.players, game.nets, strict=True):
            winnings[player.id] += net
    for tournament_id, its_games in (played | rounds).items():
        if (tournament := history.tournament(tournament_id)) and not its_games.agree_with(tournament):
            yield f"Tournament {tournament_id} has other standings than its games give."
    yield from award_differences(history)
    on = {room.id for room in live.rooms}
    for tournament_id, its_rounds in rounds.items():
        # Of one that is neither, the first rounds may have been pruned.
        if tournament_id in on or history.tournament(tournament_id):
            yield from (
                f"Game {game} does not follow from its table's last round." for game in its_rounds.astray
            )
    yield from live_differences(rounds, history.balances(), live)
    yield from _ledger_differences(history, winnings, live, track)


def _as_played(game: StoredGame, tournament: int, corrected: Container[tuple[int, int]]) -> StoredGame:
    """One who was disqualified after the end was ranked with the rest."""
    players = [
        replace(each, disqualified=False) if (tournament, each.id) in corrected else each
        for each in game.players
    ]
    return replace(game, players=tuple(players))


def _owed(record: Record, verdict: Verdict, players: int) -> list[int | float]:
    """To each wallet."""
    if record.tournament or "net" not in verdict:
        return [0] * players
    return [*verdict["net"], *verdict.get("behind", ())]


class _Played:
    """One tournament's games, from which its standings are worked out afresh."""

    def __init__(self) -> None:
        self._scores: defaultdict[int, dict[int, Score]] = defaultdict(dict)  # by player, then deal
        self._tickets: dict[int, str] = {}

    def add(self, game: StoredGame, deal: TournamentDeal, score: Score) -> None:
        for player in game.players:
            if not player.disqualified:
                self._scores[player.id][deal.deal] = score
                self._tickets[player.id] = draw_ticket(game.seed or b"", player.id)

    def agree_with(self, tournament: Result) -> bool:
        format_, lengths_ms = format_for(tournament.terms), tournament.deal_lengths_ms
        if not issubclass(format_, SolitaireTournament):
            return False
        stored = {each.player.id: each.score for each in tournament.finishers}
        scores = {
            player: format_.counted_scores(self._scores[player], lengths_ms)
            for player in {*stored, *self._scores}
        }
        ranked = format_.rank_scores(scores, self._tickets)
        return stored == {each.player: each.score for each in ranked} and has_places_of(tournament, ranked)


def _ledger_differences(history: History, winnings: Counter[int], live: Saved, track: Track) -> Iterator[str]:
    added_up, paid = Counter(history.carried_balances()), Counter(history.carried_winnings())
    for source, target, tenths, _ in track(history.transfers(), history.count_transfers(), "Adding up"):
        added_up[source] -= tenths
        added_up[target] += tenths
        if not added_up[source]:
            del added_up[source]
        for player, amount in paid_by_house(source, target, tenths).items():
            paid[player] += amount
    balances = history.balances()
    if total := sum(balances.values()):
        yield f"The balances sum to {format_chips(total)}, not to zero."
    yield from _compare("its transfers add up to", balances, added_up)
    for account, tenths in balances.items():
        if tenths < 0 and account not in (BANK, HOUSE, CAGE):
            yield f"{account} is overdrawn."
    stakes = {account: tenths for account, tenths in balances.items() if account.startswith(STAKE_PREFIX)}
    yield from _compare("the bets on the table come to", stakes, _stakes_in_play(live))
    yield from _compare(
        "the games come to",
        {f"The winnings of player {player}": tenths for player, tenths in paid.items()},
        {f"The winnings of player {player}": tenths for player, tenths in winnings.items()},
    )


def _compare(other_source: str, found: dict[str, int], expected: dict[str, int]) -> Iterator[str]:
    for name in sorted(found.keys() | expected.keys()):
        if (has := found.get(name, 0)) != (should := expected.get(name, 0)):
            yield f"{name}: {format_chips(has)} in the ledger, but {other_source} {format_chips(should)}."


def _stakes_in_play(live: Saved) -> Counter[str]:
    stakes: Counter[str] = Counter()
    for table in live.rooms:
        if not isinstance(table, TableState):
            continue
        for seat in table.seats.values():
            stakes[stake_account(table.id, seat.player)] += seat.staked
        for backer, behind in table.behind.items():
            stakes[stake_account(table.id, backer)] += behind.bet
        if table.round is None or table.round.phase == "over":
            continue
        for spot in table.round.spots:
            # The table takes insurance as each answers, but the engine hears of it once all have.
            is_insuring = table.insurance_answers.get(spot.place) == "insure" and not spot.insurance
            account = stake_account(table.id, table.round_players[spot.place])
            stakes[account] += spot.staked + is_insuring * spot.insurance_cost
        for backer, backing in table.round_backings.items():
            stakes[stake_account(table.id, backer)] += backing.staked
    return stakes
