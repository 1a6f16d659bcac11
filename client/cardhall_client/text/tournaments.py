"""Words that tournaments share, whatever their format."""

import math
from collections.abc import Iterator

from cardhall_client.text.players import player_name
from cardhall_client.text.words import _, clock_text, ngettext
from cardhall_shared.protocol.views import EntrantOwn, RacerState, StandingView, TournamentView
from cardhall_shared.tournament.standings import FINALISTS

_MOST_NAMED = 3


def is_final(view: TournamentView) -> bool:
    return view.phase == "racing" and view.going_on == 1


def has_board(standing: StandingView) -> bool:
    return standing.state not in ("waiting", "left", "eliminated")


def has_deal_in_play(view: TournamentView, own: object) -> bool:
    is_dealt_in = isinstance(own, EntrantOwn) and own.game is not None and own.standing.state == "playing"
    return view.phase == "racing" and is_dealt_in


def has_cause_to_celebrate(view: TournamentView, mine: StandingView | None) -> bool:
    if mine is None or view.phase == "cancelled":
        return False
    if view.blackjack and view.phase == "break":
        return mine.state == "waiting"
    return mine.place == 1 and not mine.absent if view.phase == "finished" else mine.state == "won"


def entrants_text(count: int) -> str:
    return ngettext("{count} player is in", "{count} players are in", count).format(count=count)


def after_deal_text(view: TournamentView) -> str:
    if view.turns:
        return _("The turns are over")
    return (_("After round {deal}") if view.going_on else _("After deal {deal}")).format(deal=view.deal)


def round_of(number: int, rounds: int) -> str:
    return _("Round {deal} of {deals}").format(deal=number, deals=rounds)


def next_deal_text(view: TournamentView) -> str:
    """To stand over a countdown."""
    if view.turns:
        return _("The final in")
    if view.going_on is None:
        return _("Deal {deal} of {deals} in").format(deal=view.deal + 1, deals=view.deals)
    return _("The final in") if view.going_on <= FINALISTS else _("Next round in")


def going_on_text(count: int) -> str:
    return ngettext("{count} goes on", "{count} go on", count).format(count=count)


def out_text(standing: StandingView) -> str:
    return _("Out by the draw") if standing.by_draw else _("Out")


def more_text(count: int) -> str:
    return ngettext("and {count} more", "and {count} more", count).format(count=count)


def winner_text(view: TournamentView, viewer: int | None) -> str:
    winners = [standing.player for standing in view.standings if standing.place == 1 and not standing.absent]
    if not winners:
        return _("Nobody wins")
    if len(winners) != 1:
        return _("A tie for first place")
    if winners[0].id == viewer:
        return _("You win!")
    return _("{name} wins!").format(name=player_name(winners[0]))


def newly(state: RacerState, before: TournamentView, view: TournamentView) -> list[str]:
    """Someone who has only now climbed into the list may have been so for long, unless they have won."""
    if not (now := [each.player for each in view.standings if each.state == state]):
        return []
    was = {each.player.id: each.state for each in before.standings}
    unlisted = "playing" if state == "won" else state
    return [player_name(player) for player in now if was.get(player.id, unlisted) != state]


def news_of(state: RacerState, text: str, before: TournamentView, view: TournamentView) -> Iterator[str]:
    """Names each who has just come to this state, the best placed last, unless they are a crowd."""
    if len(names := newly(state, before, view)) <= _MOST_NAMED:
        yield from (text.format(name=name) for name in reversed(names))


def time_text(time_ms: int) -> str:
    """With tenths, as a close race turns on them."""
    return f"{clock_text(time_ms // 1000)}.{time_ms % 1000 // 100}"


def countdown_text(left_s: float) -> str:
    hours, seconds = divmod(math.ceil(left_s), 3600)
    return f"{hours}:{clock_text(seconds):0>5}" if hours else clock_text(seconds)


def time_left(left_ms: int, age_s: float) -> str:
    seconds = max(math.ceil(left_ms / 1000 - age_s), 0)
    if seconds <= 3600:
        return clock_text(seconds)
    return _("{hours} h {minutes} min").format(hours=seconds // 3600, minutes=seconds // 60 % 60)
