"""Answers a player's questions about finished games. It only reads the store."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from cardhall_server.hall.action_table import (
    PLAYERS,
    STAFF,
    answer,
    handles,
    player_at,
)
from cardhall_server.hall.profiles import profile
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.ledger import Ledger
from cardhall_server.model.players import Players
from cardhall_server.model.results import Result
from cardhall_server.model.state import Kiosk
from cardhall_server.model.stored_games import StoredGame, full_record, player_views, record_line
from cardhall_shared import limits
from cardhall_shared.chips import TENTHS_PER_CHIP
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.leagues import LeaguePlace
from cardhall_shared.protocol.messages import Answer
from cardhall_shared.protocol.rules import split_rules
from cardhall_shared.protocol.views import GameSummary, PlayerView, Review
from cardhall_shared.records.record import SolitaireRecord


class Archive(Protocol):
    """A game is open once nobody can still play its deal."""

    def open_game(self, game: int) -> StoredGame | None: ...
    def open_games(self, player: int | None, before: int, most: int, bots: bool) -> list[StoredGame]: ...
    def recent_rounds(self, player: int, most: int) -> list[StoredGame]: ...
    def best_of_deal(self, commitment: str) -> StoredGame | None: ...
    def tournament(self, tournament: int) -> Result | None: ...


@dataclass
class PastGames:
    time: HallTime
    players: Players
    ledger: Ledger
    archive: Archive
    league_places: Callable[[int], tuple[LeaguePlace, ...]]

    @handles(actions.ShowProfile, PLAYERS, "question")
    def show_profile(self, kiosk: Kiosk, action: actions.ShowProfile) -> Answer:
        player = self.players[player_at(kiosk)]
        rounds = self.archive.recent_rounds(player.id, limits.LISTED_HANDS)
        page = profile(player, self.ledger, rounds, self.time.unix_time)
        return answer(profile=replace(page, leagues=self.league_places(player.id)))

    @handles(actions.ListGames, PLAYERS, "question")
    def list_games(self, kiosk: Kiosk, action: actions.ListGames) -> Answer:
        player = player_at(kiosk)
        whose = None if action.everyone else player
        return answer(games=summaries(self.archive, whose, action.before, self.time.unix_time, action.bots))

    @handles(actions.ReviewGame, PLAYERS | STAFF, "question")
    def review(self, kiosk: Kiosk, action: actions.ReviewGame) -> Answer:
        if kiosk.at != "status":
            player_at(kiosk)
        if (game := self.archive.open_game(action.game)) is None:
            raise Refused("That game is not open to look at.")
        record = full_record(game)
        if split_rules(record.rules)[1] and not kiosk.can("more_rules"):
            raise Refused("That game has a rule that needs a newer Cardhall on this machine.")
        best = (
            self.archive.best_of_deal(record.proof.commitment)
            if isinstance(record, SolitaireRecord) and record.proof
            else None
        )
        best_line = record_line(best, full_record(best)).decode() if best and best.id != game.id else None
        players = dict.fromkeys(player_views(game) + (player_views(best) if best else []))
        return answer(review=Review(record_line(game, record).decode(), best_line, tuple(players)))


def summaries(
    archive: Archive, player: int | None, before: int | None, unix_time: float, bots: bool = True
) -> tuple[GameSummary, ...]:
    games = archive.open_games(
        player, limits.LARGEST_INTEGER if before is None else before, limits.LISTED_GAMES, bots
    )
    return tuple(_summary(game, unix_time) for game in games)


def _summary(game: StoredGame, unix_time: float) -> GameSummary:
    record = full_record(game)
    is_solitaire = isinstance(record, SolitaireRecord)
    nets: dict[PlayerView, int] = {}
    for player, net in zip(player_views(game), game.nets, strict=True):
        nets[player] = nets.get(player, 0) + net
    result = record.result or {}
    stack_nets = result.get("net", ()) if record.tournament else ()
    return GameSummary(
        id=game.id,
        game="solitaire" if is_solitaire else "blackjack",
        seconds_ago=max(0, int(unix_time) - game.ended_at),
        players=tuple(nets),
        nets=tuple(nets.values()),
        home=result.get("home"),
        in_tournament=record.tournament is not None,
        stack_nets=tuple(round(net * TENTHS_PER_CHIP) for net in stack_nets),
    )
