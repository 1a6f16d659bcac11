"""Players and leaderboards, in words."""

from cardhall_client.text.words import _, ngettext
from cardhall_shared.protocol.views import Period, PlayerView
from cardhall_shared.records.record import RecordedPlayer


def period_name(period: Period) -> str:
    return {"today": _("Today"), "week": _("This week"), "all_time": _("All time")}[period]


def players_text(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)


def player_name(player: PlayerView | RecordedPlayer) -> str:
    return _("{name} (bot)").format(name=player.name) if player.bot else player.name
