"""A stored game made whole, with its players' names and its seed, which are kept apart from it."""

import msgspec
from msgspec.structs import replace

from cardhall_server.store.history import StoredGame
from cardhall_server.store.store import Unreadable
from cardhall_shared.records.record import Record

_decoder: msgspec.json.Decoder[Record] = msgspec.json.Decoder(Record)


def full_record(game: StoredGame) -> Record:
    try:
        record = _decoder.decode(game.record)
    except msgspec.DecodeError as error:
        raise Unreadable(f"game {game.id}: {error}") from error
    proof = replace(record.proof, seed=game.seed.hex()) if record.proof and game.seed else record.proof
    return replace(record, proof=proof, players=game.players)
