"""What the lobby says of blackjack tables and tournaments."""

import pytest
from msgspec.structs import replace

from cardhall_client.kiosk.screens.lobby import LobbyScreen
from cardhall_client.text.words import _
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.protocol import views
from cardhall_shared.protocol.actions import JoinTournament
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, NotingHost, area_for, faults, targets, texts
from tests.client.kiosk.tables import update_of

AREA = area_for((1920, 1080))
STAKES = views.Stakes(10, 100_000, 250, 5_000)
CUP = views.TournamentSummary(
    9, None, "house", 2, 0, "waiting", 0, 12, 60_000, "Friday cup", "blackjack", True, blackjack=STAKES
)
VIEW = views.LobbyView(
    tables=(
        views.TableSummary(1, "Main Floor", Rules(), 50, 5_000, (), (), 0.618),
        views.TableSummary(
            2, "High Roller", Rules(decks=1), 500, 20_000, (), ("pairs", "three_card"), -0.145
        ),
    ),
    tournaments=(CUP, replace(CUP, id=10, phase="racing", deal=2, starts_in_ms=None, can_join=False)),
    results=(),
    house_bots=False,
    programme=(views.ComingEvent("Sunday cup", "blackjack", "house", 10**8, 6, "20:00"),),
)


@pytest.fixture
def lobby():
    return LobbyScreen(NotingHost(latest=update_of(VIEW)), VIEW)


@pytest.mark.parametrize("size", SIZES)
def test_edges_side_bets_and_blackjack_tournaments_fit(lobby, size, each_language):
    scene = list(lobby.layout(area_for(size)))
    assert faults(scene, area_for(size)) + overlapping_words(scene) == []


def test_each_table_says_who_has_the_edge_and_whether_it_has_side_bets(lobby):
    shown = texts(lobby.layout(AREA))
    assert {"House edge 0.62%", "Player's edge 0.14%"} <= set(shown)
    assert shown.count("Side bets") == 1


def test_a_blackjack_tournament_is_listed_in_its_own_terms_and_can_be_joined(lobby):
    wanted = {"Friday cup · Blackjack", "10 rounds · stacks of 10,000", "In the final · 12 players"}
    assert wanted <= set(texts(lobby.layout(AREA)))
    targets(lobby.layout(AREA))["tournament:9:join"].action()
    assert lobby.host.sent == [JoinTournament(9)]


@pytest.mark.parametrize("size", SIZES)
def test_an_event_that_the_player_is_in_offers_its_waiting_room_and_no_join(lobby, size, each_language):
    lobby.host.latest = update_of(
        VIEW, views.LobbyOwn(None, views.Tally(), entries=(views.Entry(CUP.id, True),))
    )
    scene = list(lobby.layout(area_for(size)))
    assert faults(scene, area_for(size)) + overlapping_words(scene) == []
    assert _("You are in · starts in {time}").format(time="1:00") in texts(scene)
    assert "tournament:9:join" not in targets(scene)
    targets(scene)["tournament:9:enter"].action()
    assert lobby.host.sent == [JoinTournament(9)]


def test_the_lobby_of_a_real_hall_is_sent_the_edge_and_opens_the_players_page(open_kiosk):
    driver = open_kiosk()
    driver.tap("guest")
    driver.wait_for_text("House edge 0.62%")
    driver.tap("my_page")
    driver.wait_for_screen("player")
