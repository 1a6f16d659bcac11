"""Who stands on a podium. Those who tie are all named, or none is."""

from itertools import groupby

from cardhall_client.text.players import player_name
from cardhall_client.text.words import _
from cardhall_shared import limits
from cardhall_shared.protocol.views import PlayerView, StandingView, TournamentResult, TournamentView

_MOST_NAMED = 3


def steps(view: TournamentView) -> list[tuple[int, list[StandingView]]]:
    """Each of the first three places that someone played for, with everyone who shares it."""
    placed = [each for each in view.standings if each.place <= limits.LISTED_PODIUM and not each.absent]
    if len(placed) == limits.LISTED_STANDINGS < view.entrants:  # the list may have cut the last tie short
        placed = [each for each in placed if each.place != placed[-1].place]
    return [(place, list(tied)) for place, tied in groupby(placed, key=lambda each: each.place)]


def winners_text(result: TournamentResult) -> str:
    winners = [player_name(each) for each in _winners(result)]
    return ", ".join(winners) if len(winners) <= _MOST_NAMED else _("A tie for first place")


def sole_winners_emblem(result: TournamentResult) -> str:
    """Empty after a tie."""
    winners = _winners(result)
    return winners[0].emblem if len(winners) == 1 else ""


def _winners(result: TournamentResult) -> list[PlayerView]:
    return [each.player for each in result.podium if each.place == 1]
