"""A player's badges. Most follow from their figures, so a corrected result gives or takes one by itself."""

from typing import get_args

from cardhall_server.model.state import Player
from cardhall_shared.protocol.badges import QUICK_WIN_MINUTES, Badge
from cardhall_shared.solitaire.rules import PRESETS

_IN_ORDER: tuple[Badge, ...] = get_args(Badge)


def badges_of(player: Player) -> tuple[Badge, ...]:
    stats, titles = player.stats, player.marks.get("titles")
    records = stats.solitaire.values()
    bests_ms = {each.preset: each.best_ms for each in records if each.best_ms is not None}
    shown_by_figures: dict[Badge, bool] = {
        "first_win": player.tally.solitaire_wins > 0,
        "all_presets": sum(each.wins > 0 for each in records) == len(PRESETS),
        "house_unaided": "house" in bests_ms,
        "quick_win": any(each < 60_000 * QUICK_WIN_MINUTES for each in bests_ms.values()),
        "podium": any(stats.medals),
        "champion": titles is not None and titles.all_time > 0,
    }
    return tuple(each for each in _IN_ORDER if shown_by_figures.get(each) or each in stats.feats)
