"""Who is betting behind a seat."""

from collections.abc import Collection

from cardhall_client.text.players import player_name
from cardhall_client.text.tournaments import more_text
from cardhall_client.text.words import _, chips_text
from cardhall_shared.protocol.views import PlayerView, SeatView, SpotView, TableView

_MOST_NAMED = 2


def backers(seat: SeatView | None, spot: SpotView | None) -> dict[PlayerView, int]:
    """With their stakes: on the cards in play, or else for the coming round."""
    in_play = [each for each in spot.behind if each.net is None] if spot else []
    stakes = {each.player: sum(each.stakes) + each.insurance for each in in_play}
    return stakes or {each.player: each.bet for each in (seat.behind if seat else ())}


def backers_text(view: TableView, places: Collection[int]) -> str:
    seats, spots = {each.place: each for each in view.seats}, {each.place: each for each in view.spots}
    named = [
        f"{player_name(player)} {chips_text(stake)}"
        for place in places
        for player, stake in backers(seats.get(place), spots.get(place)).items()
    ]
    names = ", ".join(named[:_MOST_NAMED])
    if len(named) > _MOST_NAMED:
        names = f"{names} {more_text(len(named) - _MOST_NAMED)}"
    return _("Betting behind: {names}").format(names=names) if named else ""
