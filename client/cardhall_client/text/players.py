"""Players and leaderboards, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from cardhall_client.text.solitaire import preset_name
from cardhall_client.text.words import _, chips_text, ngettext, time_text
from cardhall_shared import limits
from cardhall_shared.protocol.views import (
    Contest,
    DailyBoard,
    FastestBoard,
    Leaderboard,
    Period,
    PlayerView,
    Tally,
)
from cardhall_shared.records.record import RecordedPlayer
from cardhall_shared.tournament.ties import whole_ties


def period_name(period: Period) -> str:
    return {"today": _("Today"), "week": _("This week"), "all_time": _("All time")}[period]


def players_text(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)


def player_name(player: PlayerView | RecordedPlayer) -> str:
    return _("{name} (bot)").format(name=player.name) if player.bot else player.name


def leaderboard_captions(board: Leaderboard) -> tuple[str, str]:
    match board.contest:
        case "blackjack":
            return _("Blackjack"), _("Chips won")
        case "titles":
            return _("Tournaments"), _("Titles won")
        case _ if isinstance(board, DailyBoard):
            return _("Deal of the day"), _("Today's fastest wins")
        case preset:
            unit = _("Fastest wins") if isinstance(board, FastestBoard) else _("Games won")
            return _("Solitaire · {preset}").format(preset=preset_name(preset)), unit


def what_it_takes(contest: Contest) -> str:
    """For an empty board, which someone who has just won may be looking at."""
    match contest:
        case "blackjack":
            return _("No account is ahead of the house yet.")
        case "titles":
            return _("No title yet. It takes a win among three people or more, not counting bots.")
        case _:
            return _("No account has won yet at the first try, without a hint or an undo.")


def what_counts() -> str:
    return _(
        "Games begun with an account count. A win with a hint, an undo or a second try does not, "
        "nor does one over bots alone."
    )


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
    emblem: str = ""  # of one who has the row alone


def board_rows(board: Leaderboard) -> list[BoardRow]:
    """Five at most: a tie that would run over shares the last row."""

    def row(place: int, names: Sequence[str], how_many: str, value: int) -> BoardRow:
        return BoardRow(place, tuple(names), how_many, _figure(board, value))

    apart = whole_ties(board.leaders, limits.LISTED_LEADERS)
    rows = [row(each.place, [each.name], "", each.value)._replace(emblem=each.emblem) for each in apart]
    if rest := board.leaders[len(apart) :]:
        rows.append(row(rest[0].place, [each.name for each in rest], players_text(len(rest)), rest[0].value))
    elif tie := board.tie:
        count = players_text(tie.players).replace(most := str(limits.COUNTED_IN_A_TIE), f"{most}+")
        rows.append(row(tie.place, [], count, tie.value))
    return rows


def _figure(board: Leaderboard, value: int) -> str:
    if isinstance(board, FastestBoard):
        return time_text(value)
    return chips_text(value, signed=True) if board.contest == "blackjack" else str(value)
