"""A stored game made whole, with its players' names and its seed, which are kept apart from it."""

from collections.abc import Iterable, Iterator

import msgspec
from msgspec.structs import replace

from cardhall_server.store.history import StoredGame
from cardhall_server.store.store import Unreadable
from cardhall_shared.records.record import Record, SolitaireRecord

_decoder: msgspec.json.Decoder[Record] = msgspec.json.Decoder(Record)


def full_record(game: StoredGame) -> Record:
    try:
        record = _decoder.decode(game.record)
    except msgspec.DecodeError as error:
        raise Unreadable(f"game {game.id}: {error}") from error
    proof = replace(record.proof, seed=game.seed.hex()) if record.proof and game.seed else record.proof
    return replace(record, proof=proof, players=game.players)


def exported_lines(games: Iterable[StoredGame]) -> Iterator[bytes]:
    for game in games:
        record = full_record(game)
        # A solitaire record shows every card, so it waits until nobody can still play that deal.
        if game.seed or not isinstance(record, SolitaireRecord):
            # Rules and moves are written even when they are the defaults, for readers who lack them.
            line = {
                "id": game.id,
                **msgspec.to_builtins(record),
                "rules": record.rules,
                "moves": record.moves,
            }
            yield msgspec.json.encode(line) + b"\n"
