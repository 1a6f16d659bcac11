"""Phrases that several tournament screens share."""

import math

from msgspec.structs import replace

from cardhall_client.art.theme import Type
from cardhall_client.kiosk.screens.solitaire.presets import preset_name
from cardhall_client.kiosk.screens.tournament.blackjack.wording import rounds_text
from cardhall_client.kiosk.ui.typesetting import largest_fitting, shortened, text_width
from cardhall_client.text.words import _, clock_text, ngettext
from cardhall_shared.protocol.views import PlayerView, TournamentView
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


def winner_text(player: PlayerView) -> str:
    """A name for a sentence, where there is no room for a bot's badge."""
    return _("{name} (bot)").format(name=player.name) if player.bot else player.name


def naming(template: str, player: PlayerView, width: float, *types: Type) -> tuple[str, Type]:
    """The template with its `name`, and a type that fits. The name gives way, never a bot's label."""
    text = template.format(name=winner_text(player))
    type_ = largest_fitting(text, width, *types)
    room = width - text_width(text, type_) + text_width(player.name, type_)
    player = replace(player, name=shortened(player.name, type_, room))
    return template.format(name=winner_text(player)), type_


def more_text(count: int) -> str:
    return ngettext("and {count} more", "and {count} more", count).format(count=count)
