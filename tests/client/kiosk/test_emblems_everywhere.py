"""The emblem that a player chose follows them out of the game: to past games, their page and the wall."""

import pytest
from msgspec.structs import replace

from cardhall_client.kiosk.screens.review.games import review_screen_for
from cardhall_client.kiosk.ui.widgets.emblems import paint_emblem
from cardhall_shared.protocol import actions, views
from cardhall_shared.tournament.standings import Score
from tests.client.kiosk.events import changed, scene_of
from tests.client.kiosk.scenes import NotingHost
from tests.client.kiosk.test_player_page import REGULAR, page
from tests.client.kiosk.test_review import listing
from tests.client.kiosk.test_together import WREN, lobby, painted
from tests.client.kiosk.test_wall import on_wall
from tests.support.hall import Hall, stack_shoes


def emblems(screen):
    return painted(scene_of(screen), paint_emblem)


def test_past_games_and_their_reviews_show_the_emblem_of_today(monkeypatch):
    stack_shoes(monkeypatch, "TS 9H TD 8C")
    hall = Hall(house_bots=0)
    ann = hall.seated().bet()
    hall.wait_until(lambda: ann.own.moves)
    ann.play("stand").do(actions.ChooseEmblem("gem-teal"))
    games = ann.do(actions.ListGames()).answers[-1].games
    review = ann.do(actions.ReviewGame(games[0].id)).answers[-1].review
    assert emblems(listing(games)) == ["gem-teal"]
    assert emblems(review_screen_for(NotingHost(), review, print)) == ["gem-teal"]


def test_my_page_shows_my_emblem():
    screen = page(REGULAR)
    latest = screen.host.latest
    screen.host.latest = replace(latest, you=replace(latest.you, emblem="gem-teal"))
    assert emblems(screen) == ["gem-teal"]


@pytest.mark.parametrize(("winners", "shown"), [(1, [WREN.emblem]), (2, [])])
def test_the_wall_marks_a_latest_winner_unless_it_was_a_tie(winners, shown):
    result = views.TournamentResult(1, "easy", 4, (views.Placing(1, WREN, Score()),) * winners)
    assert emblems(on_wall(changed(lobby(), results=(result,)))) == shown
