"""Finished games, for a kiosk to look back at. It is the hall's one use of the store, and only reads."""

from typing import Protocol

from cardhall_server.hall.profiles import profile
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.stored_games import StoredGame, full_record, record_line
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.messages import Answer
from cardhall_shared.protocol.reports import DayReport, Log
from cardhall_shared.protocol.views import GameSummary, PlayerView, Review
from cardhall_shared.records.record import SolitaireRecord


class Archive(Protocol):
    """A game is open once nobody can still play its deal."""

    def open_game(self, game: int) -> StoredGame | None: ...
    def open_games(self, player: int | None, before: int, most: int) -> list[StoredGame]: ...
    def recent_rounds(self, player: int, most: int) -> list[StoredGame]: ...
    def best_of_deal(self, commitment: str) -> StoredGame | None: ...


class Reports(Protocol):
    """What only an admin may look up."""

    def departed_guest(self, name: str) -> int | None: ...
    def day(self, day: int) -> DayReport | None: ...
    def log(self, before: int) -> Log: ...


def look_up(hall: HallState, archive: Archive, number: int, action: actions.LookingUp, player: int) -> Answer:
    if isinstance(action, actions.ShowProfile):
        return Answer(
            number, profile=profile(hall, player, archive.recent_rounds(player, limits.LISTED_HANDS))
        )
    if isinstance(action, actions.ListGames):
        whose = None if action.everyone else player
        return Answer(number, games=summaries(archive, whose, action.before, hall.unix_time))
    return review(archive, number, action)


def summaries(
    archive: Archive, player: int | None, before: int | None, unix_time: float
) -> tuple[GameSummary, ...]:
    games = archive.open_games(
        player, limits.LARGEST_INTEGER if before is None else before, limits.LISTED_GAMES
    )
    return tuple(_summary(game, unix_time) for game in games)


def review(archive: Archive, number: int, action: actions.ReviewGame) -> Answer:
    if (game := archive.open_game(action.game)) is None:
        raise Refused("That game is not open to look at.")
    record = full_record(game)
    best = (
        archive.best_of_deal(record.proof.commitment)
        if isinstance(record, SolitaireRecord) and record.proof
        else None
    )
    best_line = record_line(best, full_record(best)).decode() if best and best.id != game.id else None
    return Answer(number, review=Review(record_line(game, record).decode(), best_line))


def _summary(game: StoredGame, unix_time: float) -> GameSummary:
    record = full_record(game)
    is_solitaire = isinstance(record, SolitaireRecord)
    nets: dict[PlayerView, int] = {}
    for each, net in zip(game.players, game.nets, strict=True):
        player = PlayerView(each.id, each.name, each.bot)
        nets[player] = nets.get(player, 0) + net
    return GameSummary(
        id=game.id,
        game="solitaire" if is_solitaire else "blackjack",
        seconds_ago=max(0, int(unix_time) - game.ended_at),
        players=tuple(nets),
        nets=tuple(nets.values()),
        home=(record.result or {}).get("home"),
        in_tournament=record.tournament is not None,
    )
