"""Players and leaderboards, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from cardhall_client.text.solitaire import preset_name
from cardhall_client.text.words import _, chips_text, ngettext
from cardhall_shared import limits
from cardhall_shared.protocol.views import Contest, Leaderboard, Period, PlayerView, Tally
from cardhall_shared.records.record import RecordedPlayer
from cardhall_shared.tournament.ties import whole_ties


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


class BoardRow(NamedTuple):
    place: int
    names: tuple[str, ...]  # several if they share the row, and none if they are too many to name
    how_many: str
    value: str


def board_rows(board: Leaderboard) -> list[BoardRow]:
    """Five at most: a tie that would run over shares the last row."""

    def row(place: int, names: Sequence[str], how_many: str, value: int) -> BoardRow:
        shown = chips_text(value, signed=True) if board.contest == "blackjack" else str(value)
        return BoardRow(place, tuple(names), how_many, shown)

    apart = whole_ties(board.leaders, limits.LISTED_LEADERS)
    rows = [row(each.place, [each.name], "", each.value) for each in apart]
    if rest := board.leaders[len(apart) :]:
        rows.append(row(rest[0].place, [each.name for each in rest], players_text(len(rest)), rest[0].value))
    elif tie := board.tie:
        count = players_text(tie.players).replace(most := str(limits.COUNTED_IN_A_TIE), f"{most}+")
        rows.append(row(tie.place, [], count, tie.value))
    return rows
