"""Phrases that several tournament screens share."""

import math

from cardhall_client.kiosk.screens.solitaire.presets import preset_name
from cardhall_client.kiosk.words import _, clock_text, ngettext
from cardhall_shared.protocol.views import PlayerView, TournamentView
from cardhall_shared.tournament.standings import Score


def format_text(view: TournamentView) -> str:
    deals = ngettext("{count} deal of {time}", "{count} deals of {time} each", view.deals)
    time = clock_text(view.deal_ms // 1000)
    return f"{preset_name(view.preset)} · {deals.format(count=view.deals, time=time)}"


def deal_text(view: TournamentView) -> str:
    return _("Deal {deal} of {deals}").format(deal=view.deal, deals=view.deals)


def ranking_text() -> str:
    return _("Everyone gets the same cards. Most deals won leads, then most cards home, then least time.")


def score_text(score: Score) -> str:
    return _("{won} won · {home} home").format(won=score.won, home=score.home)


def time_text(time_ms: int) -> str:
    """With tenths, as a close race turns on them."""
    return f"{clock_text(time_ms // 1000)}.{time_ms % 1000 // 100}"


def countdown_text(left_s: float) -> str:
    return clock_text(math.ceil(left_s))


def winner_text(player: PlayerView) -> str:
    """A name for a sentence, where there is no room for a bot's badge."""
    return _("{name} (bot)").format(name=player.name) if player.bot else player.name


def more_text(count: int) -> str:
    return ngettext("and {count} more", "and {count} more", count).format(count=count)
