"""Players and leaderboards, in words."""

from cardhall_client.text.solitaire import preset_name
from cardhall_client.text.words import _, chips_text, ngettext
from cardhall_shared.protocol.views import Contest, Period, PlayerView, Tally
from cardhall_shared.records.record import RecordedPlayer


def period_name(period: Period) -> str:
    return {"today": _("Today"), "week": _("This week"), "all_time": _("All time")}[period]


def players_text(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)


def player_name(player: PlayerView | RecordedPlayer) -> str:
    return _("{name} (bot)").format(name=player.name) if player.bot else player.name


def leaderboard_captions(contest: Contest) -> tuple[str, str]:
    match contest:
        case "blackjack":
            return _("Blackjack"), _("Chips won")
        case "titles":
            return _("Tournaments"), _("Titles won")
        case _:
            return _("Solitaire · {preset}").format(preset=preset_name(contest)), _("Games won")


def tally_text(tally: Tally) -> str:
    parts = []
    if tally.blackjack_rounds:
        parts.append(_("Blackjack: {net}").format(net=chips_text(tally.blackjack_net, signed=True)))
    if tally.solitaire_games:
        text = _("Solitaire: won {won} of {played}")
        parts.append(text.format(won=tally.solitaire_wins, played=tally.solitaire_games))
    if tally.tournaments:
        text = _("Tournaments: won {won} of {played}")
        parts.append(text.format(won=tally.tournament_wins, played=tally.tournaments))
    return " · ".join(parts) or _("Pick a game. Your results will show here.")
