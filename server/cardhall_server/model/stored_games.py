"""A stored game made whole, with its players' names and its seed, which are kept apart from it."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

import msgspec
from msgspec.structs import replace

from cardhall_shared.protocol.emblems import emblem_of
from cardhall_shared.protocol.rules import split_rules
from cardhall_shared.protocol.views import PlayerView
from cardhall_shared.records.record import Record, RecordedPlayer, SolitaireRecord

_decoder: msgspec.json.Decoder[Record] = msgspec.json.Decoder(Record)


class StoredGame(msgspec.Struct, frozen=True):
    id: int
    ended_at: int  # Unix time
    record: bytes
    seed: bytes | None  # once it is revealed
    players: tuple[RecordedPlayer, ...]  # of each seat, and then of each bet behind
    nets: tuple[int, ...]
    chosen_emblems: dict[int, str | None] = {}  # by player, read only for a game that is to be shown


def player_views(game: StoredGame) -> list[PlayerView]:
    return [
        PlayerView(each.id, each.name, each.bot, emblem_of(each.id, game.chosen_emblems.get(each.id)))
        for each in game.players
    ]


def full_record(game: StoredGame) -> Record:
    """Raises `msgspec.DecodeError` if it is damaged."""
    record = _decoder.decode(game.record)
    proof = replace(record.proof, seed=game.seed.hex()) if record.proof and game.seed else record.proof
    if isinstance(record, SolitaireRecord) or not record.behind:
        return replace(record, proof=proof, players=game.players)
    seated, backers = game.players[: len(record.bets)], game.players[len(record.bets) :]
    behind = tuple(
        replace(each, player=player) for each, player in zip_longest(record.behind, backers) if each
    )
    return replace(record, proof=proof, players=seated, behind=behind)


def record_line(game: StoredGame, record: Record) -> bytes:
    # Rules and moves are written even when they are the defaults, for readers who lack them.
    # A newer rule is not, since the first release refuses a record that names one.
    first, more = split_rules(record.rules)
    line = {"id": game.id, **msgspec.to_builtins(record), "rules": first | more, "moves": record.moves}
    return msgspec.json.encode(line)


def exported_lines(games: Iterable[StoredGame]) -> Iterator[bytes]:
    for game in games:
        record = full_record(game)
        # A solitaire record shows every card, so it waits until nobody can still play that deal.
        if game.seed or not isinstance(record, SolitaireRecord):
            yield record_line(game, record) + b"\n"
