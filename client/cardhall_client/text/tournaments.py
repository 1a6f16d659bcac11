"""Tournaments in words, whatever their format."""

import math

from cardhall_client.text.blackjack_tournaments import rounds_text
from cardhall_client.text.solitaire import preset_name
from cardhall_client.text.words import _, chips_text, clock_text, ngettext
from cardhall_shared.protocol.views import TournamentSummary, TournamentView
from cardhall_shared.tournament.standings import FINALISTS, Format, Score


def format_name(format_: Format) -> str:
    names = {
        "race": _("Race"),
        "knockout": _("Knockout"),
        "open": _("Open event"),
        "blackjack": _("Blackjack"),
    }
    return names[format_]


def event_name(name: str, format_: Format) -> str:
    """What the operator called it, or else what it is."""
    plain = {
        "race": _("Solitaire race"),
        "knockout": _("Solitaire knockout"),
        "open": _("Open event"),
        "blackjack": _("Blackjack tournament"),
    }
    return name or plain[format_]


def format_text(view: TournamentView) -> str:
    if view.blackjack:
        return rounds_text(view.blackjack)
    if view.format == "knockout":
        deals = _("Knockout rounds of {time}")
    else:
        deals = ngettext("{count} deal of {time}", "{count} deals of {time} each", view.deals)
    time = clock_text(view.deal_ms // 1000)
    return f"{preset_name(view.preset)} · {deals.format(count=view.deals, time=time)}"


def is_final(view: TournamentView) -> bool:
    return view.phase == "racing" and view.going_on == 1


def deal_text(view: TournamentView, deal: int) -> str:
    if is_final(view):
        return _("The final")
    text = _("Round {deal} of {deals}") if view.format == "knockout" else _("Deal {deal} of {deals}")
    return text.format(deal=deal, deals=view.deals)


def next_deal_text(view: TournamentView) -> str:
    """To stand over a countdown."""
    if view.going_on is None:
        return _("Deal {deal} of {deals} in").format(deal=view.deal + 1, deals=view.deals)
    return _("The final in") if view.going_on <= FINALISTS else _("Next round in")


def going_on_text(count: int) -> str:
    return ngettext("{count} goes on", "{count} go on", count).format(count=count)


def ranking_text(format_: Format) -> str:
    match format_:
        case "race":
            return _(
                "Everyone gets the same cards. Most deals won leads, then most cards home, then least time."
            )
        case "knockout":
            return _(
                "Everyone gets the same cards. After each deal the better half go on, to a final of two."
            )
        case "open":
            return _("One attempt for each account, at any kiosk, at any time before it closes.")
        case "blackjack":
            return _("Play against the dealer, and end with more chips than the others.")


def score_text(score: Score) -> str:
    return _("{won} won · {home} home").format(won=score.won, home=score.home)


def time_text(time_ms: int) -> str:
    """With tenths, as a close race turns on them."""
    return f"{clock_text(time_ms // 1000)}.{time_ms % 1000 // 100}"


def countdown_text(left_s: float) -> str:
    hours, seconds = divmod(math.ceil(left_s), 3600)
    return f"{hours}:{clock_text(seconds):0>5}" if hours else clock_text(seconds)


def more_text(count: int) -> str:
    return ngettext("and {count} more", "and {count} more", count).format(count=count)


def event_title(name: str, format_: Format) -> str:
    kind = _("Blackjack") if format_ == "blackjack" else format_name(format_)
    return f"{name} · {kind}" if name else kind


def tournament_terms(tournament: TournamentSummary) -> str:
    if stakes := tournament.blackjack:
        text = ngettext(
            "{count} round · stacks of {chips}", "{count} rounds · stacks of {chips}", stakes.rounds
        )
        return text.format(count=stakes.rounds, chips=chips_text(stakes.stack))
    deals, time = tournament.deals, clock_text(tournament.deal_ms // 1000)
    if tournament.format == "knockout":
        text = _("{preset} · {time} a deal")
    else:
        text = ngettext("{preset} · {count} deal of {time}", "{preset} · {count} deals of {time}", deals)
    return text.format(preset=preset_name(tournament.preset), count=deals, time=time)


def tournament_progress(tournament: TournamentSummary, age_s: float) -> str:
    """`age_s` is how long ago the dealer sent it."""
    if tournament.closes_in_ms is not None:
        return _("Closes in {time}").format(time=time_left(tournament.closes_in_ms, age_s))
    if tournament.starts_in_ms is not None:
        return _("Starts in {time}").format(time=time_left(tournament.starts_in_ms, age_s))
    if tournament.blackjack:
        return _("In the final") if tournament.deal == tournament.deals else _("In the heats")
    return _("On deal {deal}").format(deal=max(tournament.deal, 1))


def time_left(left_ms: int, age_s: float) -> str:
    seconds = max(math.ceil(left_ms / 1000 - age_s), 0)
    if seconds <= 3600:
        return clock_text(seconds)
    return _("{hours} h {minutes} min").format(hours=seconds // 3600, minutes=seconds // 60 % 60)
