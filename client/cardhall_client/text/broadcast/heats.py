"""How far each table of a blackjack stage has got, beside the two whose cards are shown."""

from msgspec import Struct

from cardhall_client.text import seating
from cardhall_client.text.formats import blackjack
from cardhall_client.text.tournament_table import table_text
from cardhall_client.text.words import chips_text
from cardhall_shared.protocol.views import PlayerView, TournamentView


class HeatTile(Struct, frozen=True):
    title: str
    progress: str
    is_finished: bool
    best: PlayerView  # or the first of those who are level
    stack: str


def heat_tiles(view: TournamentView) -> tuple[HeatTile, ...]:
    """Of those other tables that have someone among the leaders."""
    shown = {each.tournament.number for each in view.tables if each.tournament}
    return tuple(
        HeatTile(
            table_text(number),
            blackjack.table_progress(view, best),
            best.round is None,
            best.player,
            chips_text(best.stack or 0),
        )
        for number, (best, *_others) in seating.tables(view).items()
        if view.phase == "racing" and number not in shown
    )
