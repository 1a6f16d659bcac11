"""Players drawing each other in at a kiosk: ways into tournaments, emblems, reactions and backers."""

from functools import partial

import pytest
from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.kiosk.reacting import Reacting
from cardhall_client.kiosk.routes import screen_for
from cardhall_client.kiosk.screens.lobby.steady_list import GHOST_S
from cardhall_client.kiosk.screens.preferences import EmblemScreen
from cardhall_client.kiosk.ui.geometry import canvas_for
from cardhall_client.kiosk.ui.scene import Picture
from cardhall_client.kiosk.ui.tournament.announcement import banner
from cardhall_client.kiosk.ui.widgets.emblems import paint_emblem
from cardhall_client.kiosk.ui.widgets.reactions import paint_reaction
from cardhall_client.kiosk.ui.widgets.top_bar import top_bar
from cardhall_client.text.emblems import colour_names, shape_names
from cardhall_client.text.reactions import reaction_names
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.protocol import actions, orders, views
from cardhall_shared.protocol.emblems import COLOURS, SHAPES
from cardhall_shared.protocol.reactions import REACTIONS
from tests.client.kiosk.boards import tournament, update_with
from tests.client.kiosk.events import changed, open_event, opened, owning, restated, scene_of, show, tap
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import NotingHost, area_for, faults, reached_by_arrows, targets, texts
from tests.client.kiosk.tables import hand, player, screen_of, seated, spot, table, update_of
from tests.support.clients import Client

SHAPES_OF_SCREEN = [(800, 480), (1024, 768), (1080, 1920)]
WREN = views.PlayerView(40, "Magnificent Wren", False, "owl-pink")
RACE = views.TournamentSummary(1, WREN, "easy", 1, 300_000, "waiting", 0, 2, 1000, can_join=True)
ALL_DAY = replace(RACE, id=2, host=None, format="open", phase="racing", starts_in_ms=None, closes_in_ms=9**7)


def lobby(*events, tables=(), entries=(), guest=False):
    own = views.LobbyOwn(None, views.Tally(), entries=entries)
    update = update_with(views.LobbyView(tables, events, (), False), own=own)
    return replace(update, you=replace(update.you, guest=guest))


def places(scene, kind):
    return {name: each.rect for name, each in targets(scene).items() if name.startswith(f"{kind}:")}


def painted(scene, paint):
    return [each.art.arguments[0] for each in scene if isinstance(each, Picture) and each.art.paint is paint]


def test_every_emblem_and_reaction_has_a_name():
    assert [tuple(each()) for each in (shape_names, colour_names, reaction_names)] == [
        SHAPES,
        COLOURS,
        REACTIONS,
    ]


def test_no_tournament_moves_in_the_lobby_when_another_starts_ends_or_opens():
    second, third = replace(RACE, id=2), replace(RACE, id=3)
    screen = opened(lobby(RACE, second))
    before = places(scene_of(screen), "tournament")
    started = replace(RACE, phase="racing", deal=1, starts_in_ms=None)
    assert places(show(screen, lobby(started, second)), "tournament") == before

    after = places(show(screen, lobby(third, second)), "tournament")
    assert after["tournament:2:watch"] == before["tournament:2:watch"]
    assert before["tournament:1:watch"] not in after.values()
    assert "Finished" in texts(scene_of(screen))
    screen.host.now_s += GHOST_S + 1
    after = places(show(screen, lobby(third, second, replace(RACE, id=4))), "tournament")
    assert after["tournament:4:watch"] == before["tournament:1:watch"]


@pytest.mark.parametrize("size", SHAPES_OF_SCREEN)
def test_no_table_moves_in_the_lobby_when_others_open_or_close(size):
    tables = [views.TableSummary(number, f"Table {number}", Rules(), 50, 5000, ()) for number in range(9)]
    screen = opened(lobby(tables=tuple(tables[:2])))
    before = places(scene_of(screen, size), "table")
    show(screen, lobby(tables=tuple(reversed(tables[1:]))))
    after = places(scene_of(screen, size), "table")
    assert after["table:1:sit"] == before["table:1:sit"]
    assert before["table:0:sit"] not in after.values()


@pytest.mark.parametrize("size", SHAPES_OF_SCREEN)
@pytest.mark.parametrize(
    ("update", "ways_in"),
    [
        (lobby(RACE, ALL_DAY), ["1:join", "2:join"]),
        (lobby(RACE, ALL_DAY, guest=True), ["1:join", "2:account"]),
        (lobby(RACE, ALL_DAY, entries=(views.Entry(1, True), views.Entry(2, True))), ["1:enter", "2:enter"]),
        (lobby(RACE, ALL_DAY, entries=(views.Entry(1, False), views.Entry(2, False))), []),
    ],
)
def test_the_lobby_offers_only_a_way_in_that_works(update, ways_in, size, each_language):
    scene = scene_of(opened(update), size)
    offered = [name.removeprefix("tournament:") for name in places(scene, "tournament")]
    assert [name for name in offered if "watch" not in name] == ways_in
    assert faults(scene, area_for(size)) + overlapping_words(scene) == []


def test_a_guest_is_given_the_form_for_an_account_in_the_lobby_and_in_an_open_events_room():
    watching = open_event(3)
    watching = replace(watching, you=replace(watching.you, guest=True))
    for update, name in ((lobby(ALL_DAY, guest=True), "tournament:2:account"), (watching, "account")):
        tap(screen := opened(update), name)
        assert (screen.host.opened, screen.host.sent) == (screen.host.routes.create_account, [])


@pytest.mark.parametrize("size", SHAPES_OF_SCREEN)
def test_a_podium_offers_a_rematch_and_moves_no_button_when_another_opens_it(size, each_language):
    podium = owning(tournament("finished", 3, me=2), can_rematch=True)
    screen = opened(podium)
    before = targets(scene_of(screen, size))
    show(screen, replace(podium, announcement=views.Announcement(8, "", "race", 9000, False, WREN, 7)))
    scene = scene_of(screen, size)
    assert targets(scene) == before
    assert faults(scene, area_for(size)) == []
    tap(screen, "rematch")
    assert screen.host.sent == [actions.Rematch(7)]
    assert "rematch" not in targets(scene_of(opened(tournament("finished", 3, me=2))))


@pytest.mark.parametrize("size", SHAPES_OF_SCREEN)
@pytest.mark.parametrize("rematch_of", [None, 7])
def test_the_fullest_top_bar_names_the_host(size, rematch_of, each_language):
    bar = canvas_for(*size).cut_top(theme.BAR_HEIGHT)[0]
    event = views.Announcement(8, "", "knockout", 60_000, False, WREN, rematch_of)
    controls = dict.fromkeys(("back", "settings", "done", "choose_emblem", "react"), print)
    news = partial(banner, event=event, left_s=60, join=print)
    scene = list(top_bar(bar, "", "Marguerite Doyle", 10**7, emblem="fox-red", news=news, **controls))
    assert faults(scene, bar) + overlapping_words(scene) == []
    assert any(WREN.name in text for text in texts(scene))
    assert painted(scene, paint_emblem) == ["fox-red", "owl-pink"]


@pytest.mark.parametrize("phase", ["waiting", "racing", "break", "finished"])
def test_each_entrant_is_shown_with_their_emblem(phase):
    def marked(standing):
        return replace(standing, player=replace(standing.player, emblem=f"{SHAPES[standing.place]}-red"))

    scene = scene_of(opened(restated(tournament(phase, 3, me=1), marked)))
    assert {"owl-red", "crown-red", "anchor-red"} <= set(painted(scene, paint_emblem))
    assert phase != "waiting" or len(painted(scene, paint_emblem)) == 3


def test_a_waiting_room_goes_by_its_host():
    assert "Race with Magnificent Wren" in texts(
        scene_of(opened(changed(tournament("waiting", 2), host=WREN)))
    )


@pytest.mark.parametrize("size", SHAPES_OF_SCREEN)
def test_the_emblems_and_the_tray_of_reactions_fit_and_the_arrows_reach_them(size, each_language):
    area, host = area_for(size), NotingHost(latest=lobby())
    (reacting := Reacting(host)).open()
    for scene in (list(EmblemScreen(host, None).layout(area)), list(reacting.layout(area))):
        assert faults(scene, area) + overlapping_words(scene) == []
        assert reached_by_arrows(scene) == set(targets(scene))


def test_the_tray_gives_way_to_a_players_turn():
    view = table(spot(3, hand("8S 3D")))
    waiting, asked = update_of(view, seated()), update_of(view, seated("hit", "stand"))
    (reacting := Reacting(NotingHost(latest=waiting))).open()
    reacting.follow(waiting, waiting)
    assert reacting.is_open
    reacting.follow(waiting, asked)
    assert not reacting.is_open


def test_a_reaction_is_drawn_once_at_its_senders_seat_or_else_with_their_name():
    said = (views.Reaction(player(3), "wow"), views.Reaction(WREN, "luck"), views.Reaction(WREN, "new"))
    screen = screen_of(table(), seated(), reactions=said)
    loose = list(Reacting(screen.host).layout(area_for((1920, 1080))))
    assert painted(scene_of(screen), paint_reaction) == ["wow"]
    assert (painted(loose, paint_reaction), texts(loose)) == (["luck"], [WREN.name])


@pytest.mark.parametrize("on_wall", [False, True])
@pytest.mark.parametrize("update", [lobby(), tournament("waiting", 3), update_of(table())])
def test_every_screen_shows_a_reaction_once(update, on_wall):
    update = replace(update, reactions=(views.Reaction(WREN, "luck"),), on_wall=on_wall)
    screen = opened(update, screen_for)
    scene = [*scene_of(screen), *Reacting(screen.host).layout(area_for((1920, 1080)))]
    assert painted(scene, paint_reaction) == ["luck"]


def test_a_player_sees_who_is_behind_them_before_the_deal_and_during_it():
    betting, dealt = table(), spot(3, hand("8S 3D"))
    betting = replace(betting, seats=(replace(betting.seats[0], behind=(views.Backer(WREN, 250),)),))
    playing = table(replace(dealt, behind=(views.BackingView(WREN, (250,), 0, (), None),)))
    for view in (betting, playing):
        scene = scene_of(screen_of(view, seated()))
        assert "Betting behind: Magnificent Wren 25" in texts(scene)
        assert "owl-pink" in painted(scene, paint_emblem)


def test_choosing_an_emblem_reacting_and_answering_a_friends_race_in_a_real_hall(open_kiosk):
    driver = open_kiosk()
    driver.tap("guest", "my_emblem", "shape:gem")
    driver.wait_for_answers()
    driver.tap("colour:teal")
    driver.wait_until(lambda: driver.latest.you.emblem == "gem-teal")
    driver.tap("close", f"table:{driver.latest.view.tables[0].id}:sit")
    driver.wait_for_screen("blackjack")
    driver.tap("react", "react:luck")
    driver.wait_until(lambda: "luck" in painted(driver.window.scene, paint_reaction))
    with Client(driver.dealer.data, "admin") as admin, Client(driver.dealer.data) as ann:
        admin.do(orders.AllowReactions(False))
        driver.wait_until(lambda: "react" not in driver.window.targets())
        ann.do(actions.CreateAccount("Ann", "4821"))
        race = ann.do(actions.OpenTournament()).view.id
        driver.wait_for_text("Race with Ann")
        driver.tap("join_next")
        driver.wait_for_text("You are in")
        ann.do(actions.StartNow(race))
        driver.wait_for_screen("race")
