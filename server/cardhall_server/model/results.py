"""A tournament's result. It holds all that it was judged on, so it can be corrected without its games."""

from collections.abc import Sequence
from datetime import date, datetime

from msgspec import Struct

from cardhall_shared import limits
from cardhall_shared.protocol import results, views
from cardhall_shared.protocol.actions import Terms
from cardhall_shared.tournament.standings import Score
from cardhall_shared.tournament.ties import whole_ties

# How a result was ranked. `audit` holds each to its own rules, so a change to them takes a new number.
FIRST_RANKING = 1  # absentees were ranked like anyone else, and no claim or award was stored
RANKING = 2


class Claim(Struct, frozen=True, omit_defaults=True):
    """What an entrant had done when play ended. It never changes."""

    place: int
    played: bool  # made a move or a bet of their own
    took_part: bool  # brought a card home, or played blackjack
    account: bool
    may_take_title: bool
    by_draw: bool = False


class Award(Struct, frozen=True, omit_defaults=True):
    won: bool = False
    cup: bool = False
    title: bool = False
    points: int = 0


class Finisher(Struct, frozen=True):
    place: int
    player: views.PlayerView
    score: Score
    stack: int | None
    stage: int  # the last deal or stage reached
    total: Score
    claim: Claim | None  # None under the first ranking
    on_phone: bool = False
    award: Award = Award()
    disqualified: bool = False  # afterwards: anyone who was before the end is not in the result

    @property
    def is_absent(self) -> bool:
        return self.claim is not None and not self.claim.played

    @property
    def is_placed(self) -> bool:
        return not (self.is_absent or self.disqualified)


class Result(Struct, frozen=True):
    id: int
    terms: Terms  # under the first ranking, only the name, format and preset
    deal_lengths_ms: list[int]
    day: date  # on which it began
    report_day: date | None  # the hall's day whose report lists it; None for the one in which it ended
    ended_at: int
    by_the_hall: bool
    finishers: Sequence[Finisher]  # best first
    event_id: str = ""  # on the programme
    ranking: int = RANKING

    def podium(self) -> views.TournamentResult:
        placed = [each for each in self.finishers if each.is_placed and each.place <= limits.LISTED_PODIUM]
        podium = tuple(
            views.Placing(each.place, each.player, each.score, each.stack, each.on_phone)
            for each in whole_ties(placed, limits.LISTED_STANDINGS)
        )
        terms = self.terms
        return views.TournamentResult(
            self.id, terms.preset, len(self.finishers), podium, terms.name, terms.format
        )

    def as_event(self, *, only_winners: bool = False) -> results.Event:
        winners = [each for each in self.finishers if each.is_placed and each.place == 1]
        rows = tuple(map(_row, winners if only_winners else self.finishers))
        terms, ended = self.terms, f"{datetime.fromtimestamp(self.ended_at):%Y-%m-%d %H:%M}"
        return results.Event(
            self.id, terms.name, terms.format, terms.preset, str(self.day), ended, len(self.finishers), rows
        )


def _row(finisher: Finisher) -> results.ResultRow:
    return results.ResultRow(
        place=finisher.place,
        player=finisher.player.id,
        name=finisher.player.name,
        bot=finisher.player.bot,
        score=finisher.score,
        total=finisher.total,
        stack=finisher.stack,
        round=finisher.stage,
        cup=finisher.award.cup,
        title=finisher.award.title,
        points=finisher.award.points,
        by_draw=finisher.claim is not None and finisher.claim.by_draw,
        absent=finisher.is_absent,
        disqualified=finisher.disqualified,
        emblem=finisher.player.emblem,
    )
