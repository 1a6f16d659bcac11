"""Writing and reading tournaments' results."""

import sqlite3
from collections.abc import Iterator
from datetime import date

from msgspec.json import decode, encode
from msgspec.structs import astuple

from cardhall_server.model.results import Award, Claim, Finisher, Result
from cardhall_server.model.state import BOT_KINDS
from cardhall_server.settings.leagues import event_key
from cardhall_server.store.schema import CHOSEN_EMBLEM
from cardhall_shared.protocol.actions import Terms
from cardhall_shared.protocol.emblems import emblem_of
from cardhall_shared.protocol.views import PlayerView
from cardhall_shared.tournament.standings import Score
from cardhall_shared.tournament.ties import places

# Player; the event's name, id and day; place among the accounts, and points.
PointsRow = tuple[int, str, str, str, int, int]

_RESULTS = (
    "SELECT id, name, format, preset, terms, deal_lengths_ms, day, report_day, ended_at, by_the_hall,"
    " ranking, event_id FROM tournaments"
)
_FINISHERS = f"""
SELECT place, player, name, kind, stack_tenths, stage, total, claim, award, entrant, on_phone,
    {CHOSEN_EMBLEM}, won, home, time_ms
FROM placings JOIN players ON id = player
LEFT JOIN disqualified ON disqualified.tournament = placings.tournament AND entrant = player
WHERE placings.tournament = ? ORDER BY position
"""


def write_result(db: sqlite3.Connection, result: Result) -> None:
    """A corrected one keeps its place in the order of finishing."""
    id_, terms = result.id, result.terms
    db.execute(
        "INSERT OR IGNORE INTO tournaments (id, name, format, preset, terms, deal_lengths_ms, day,"
        " report_day, ended_at, by_the_hall, ranking, event_id, entrants)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(id_, terms.name, terms.format, terms.preset, encode(terms), encode(result.deal_lengths_ms)),
            *(str(result.day), str(result.report_day), result.ended_at, result.by_the_hall, result.ranking),
            *(result.event_id, len(result.finishers)),
        ),
    )
    for table in ("placings", "points"):
        db.execute(f"DELETE FROM {table} WHERE tournament = ?", (id_,))
    for position, each in enumerate(result.finishers):
        player = each.player.id
        db.execute(
            "INSERT INTO placings (tournament, position, place, player, won, home, time_ms, stack_tenths,"
            " on_phone, stage, total, claim, award) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                *(
                    id_,
                    position,
                    each.place,
                    player,
                    *astuple(each.score),
                    each.stack,
                    each.on_phone,
                    each.stage,
                ),
                *map(encode, (each.total, each.claim, each.award)),
            ),
        )
        db.execute("DELETE FROM disqualified WHERE tournament = ? AND entrant = ?", (id_, player))
        if each.disqualified:
            db.execute("INSERT INTO disqualified VALUES (?, ?)", (id_, player))
    db.executemany(
        "INSERT INTO points VALUES (?, ?, ?, ?, ?, ?, ?)", [(id_, *each) for each in points_rows(result)]
    )


def points_rows(result: Result) -> list[PointsRow]:
    """For the leagues, of one of the hall's own events."""
    scorers = [each for each in result.finishers if each.award.points and result.by_the_hall]
    among_accounts = places({each.player.id: each.place for each in scorers})
    about = event_key(result.terms.name), event_key(result.event_id), str(result.day)
    return [(each.player.id, *about, among_accounts[each.player.id], each.award.points) for each in scorers]


def read_results(db: sqlite3.Connection, chosen: str, *values: object) -> Iterator[Result]:
    """`chosen` is the rest of the query."""
    for id_, name, format_, preset, terms, lengths_ms, *rest in db.execute(
        f"{_RESULTS} {chosen}", values
    ).fetchall():
        day, report_day, ended_at, own, ranking, event_id = rest
        yield Result(
            id=id_,
            terms=decode(terms, type=Terms) if terms else Terms(name, format_, preset),
            deal_lengths_ms=decode(lengths_ms, type=list[int]),
            day=date.fromisoformat(day),
            report_day=date.fromisoformat(report_day) if report_day else None,
            ended_at=ended_at,
            by_the_hall=bool(own),
            finishers=list(_finishers(db, id_)),
            event_id=event_id,
            ranking=ranking,
        )


def _finishers(db: sqlite3.Connection, tournament: int) -> Iterator[Finisher]:
    for row in db.execute(_FINISHERS, (tournament,)):
        place, player, name, kind, stack, stage, total, claim, award, out, on_phone, chosen, *score = row
        yield Finisher(
            place=place,
            player=PlayerView(player, name, kind in BOT_KINDS, emblem_of(player, chosen)),
            score=Score(*score),
            stack=stack,
            stage=stage,
            total=decode(total, type=Score) if total else Score(*score),
            claim=decode(claim, type=Claim) if claim else None,
            on_phone=bool(on_phone),
            award=decode(award, type=Award) if award else Award(),
            disqualified=out is not None,
        )
