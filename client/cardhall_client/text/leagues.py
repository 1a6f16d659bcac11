"""Leagues, in words."""

from cardhall_client.text.words import _, ngettext
from cardhall_shared.protocol.leagues import League, LeaguePlace, LeagueRow

_MOST_NAMED = 3


def state(league: League) -> str:
    """Its champion, or else how far it has got."""
    if champions := [row.name for row in league.champions]:
        if len(champions) > _MOST_NAMED:
            return _("A tie for first place")
        return ngettext("Champion: {names}", "Champions: {names}", len(champions)).format(
            names=", ".join(champions)
        )
    if not league.held:
        return _("No results yet")
    return ngettext("After {count} event", "After {count} events", league.held).format(count=league.held)


def counting(league: League) -> str:
    if league.best is None:
        return _("Every result counts")
    return ngettext("Best {count} result counts", "Best {count} results count", league.best).format(
        count=league.best
    )


def movement(league: League, row: LeagueRow) -> str:
    """After the first day, everyone would be new."""
    if row.moved is None:
        return _("New") if any(each.moved is not None for each in league.rows) else ""
    return _arrow(row.moved) or "="


def _arrow(moved: int | None) -> str:
    return f"{'▲' if moved > 0 else '▼'}{abs(moved)}" if moved else ""


def points_text(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=points)


def place_text(mine: LeaguePlace) -> str:
    place = (
        _("Champion")
        if mine.is_champion
        else _("Place {place} of {all}").format(place=mine.row.place, all=mine.players)
    )
    moved = "" if mine.over else _arrow(mine.row.moved)
    return " · ".join(filter(None, (place, moved, points_text(mine.row.points))))


def seasons_won(count: int) -> str:
    return ngettext("{count} season won", "{count} seasons won", count).format(count=count)


def rules() -> str:
    return _(
        "An event gives an account 1 point for playing, and 1 for each account that it beats or ties with."
        " If points are level, most wins goes first, then most second places, and so on."
    )


def how_to_join() -> str:
    return _("Play a league event with an account to join the table.")
