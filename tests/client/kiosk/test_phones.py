"""What a kiosk shows of phones: the way to one, the mark in the standings, and the staff's page."""

from functools import partial

import pytest
from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.kiosk.routes import screen_for
from cardhall_client.kiosk.screens.lobby import LobbyScreen
from cardhall_client.kiosk.screens.move_to_phone import SHOWN_FOR_S, MoveToPhoneScreen
from cardhall_client.kiosk.ui.scene import Picture
from cardhall_client.link.connection import Connection
from cardhall_client.link.identity import derive_keys
from cardhall_client.link.link import Answered
from cardhall_client.link.routes import LocalRoute
from cardhall_client.text.words import _
from cardhall_shared.folder import Folder
from cardhall_shared.protocol import actions, orders, views, web
from tests.client.kiosk.boards import tournament
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, NotingHost, area_for, faults, targets, texts
from tests.client.kiosk.tables import YOU, update_of
from tests.support.clients import Client

INVITATION = web.Invitation("https://cards.the-crown-and-anchor.example:7423", "WMWMW")
LOBBY = views.LobbyView((), (), (), house_bots=False)


def host(invitation=INVITATION, **more):
    you = replace(YOU, guest=True, can_top_up=True)
    return NotingHost(latest=replace(update_of(LOBBY), invitation=invitation, you=you), opened=True, **more)


@pytest.mark.parametrize("quit_", [None, print])
def test_the_lobby_offers_the_way_to_a_phone_only_while_phones_are_let_in(quit_, each_language):
    for out_of_reach in (None, replace(INVITATION, url="http://127.0.0.1:7423")):
        assert "to_phone" not in targets(LobbyScreen(host(out_of_reach), LOBBY).layout(area_for(SIZES[0])))
    for area in map(area_for, SIZES):
        scene = list(LobbyScreen(host(quit=quit_), LOBBY).layout(area))
        assert "to_phone" in targets(scene) and faults(scene, area) + overlapping_words(scene) == []


def test_the_move_code_fits_and_is_kept_alive_but_not_left_up(each_language):
    screen = MoveToPhoneScreen(host(), LOBBY)
    for screen.host.now_s in (0, 5, 10):
        screen.update()
    assert screen.host.sent == [actions.ShowMoveCode()] * 2
    screen.found(Answered(actions.ShowMoveCode(), None, code="088808"))
    for area in map(area_for, SIZES):
        scene = list(screen.layout(area))
        assert {"088 808", INVITATION.url} <= set(texts(scene))
        assert faults(scene, area) + overlapping_words(scene) == []
    screen.host.untouched_s = SHOWN_FOR_S + 1
    screen.update()
    assert screen.host.opened is None


@pytest.mark.parametrize("phase", ["waiting", "racing", "break", "finished"])
def test_a_walls_standings_mark_whoever_played_on_a_phone(phase, each_language):
    def marks(on_phone, area):
        update = replace(tournament(phase, 6), on_wall=True)
        standings = tuple(replace(each, on_phone=on_phone) for each in update.view.standings)
        update = replace(update, view=replace(update.view, standings=standings))
        screen = screen_for(update)(NotingHost(latest=update), update.view)
        screen.show(update.view, ())
        scene = list(screen.layout(area))
        assert faults(scene, area) == []
        sliding = [word for each in scene if isinstance(each, Picture) for word in each.art.arguments]
        return [*texts(scene), *sliding].count(_("PHONE"))

    assert all(marks(True, area) and not marks(False, area) for area in map(area_for, SIZES))


def test_a_player_moves_to_a_phone_and_staff_remove_it(open_kiosk, monkeypatch):
    monkeypatch.setattr(theme, "DOUBLE_TAP_S", 0)
    driver, keys = open_kiosk(), derive_keys(b"a phone")
    local, route = partial(Client, driver.dealer.data), LocalRoute(Folder(driver.dealer.data))
    with local("gateway") as gateway, local("admin") as admin:
        admin.do(orders.SetStaffPin("246810"))
        driver.tap("guest")
        gateway.do(web.PublishAddress("http://192.168.1.2:7423"))
        gateway.do(web.AdmitPhone(keys.public, "127.0.0.1"))

        def shown_code():
            gateway.poll()
            return next((text for text in driver.texts if text.replace(" ", "").isdigit()), None)

        driver.wait_until(lambda: gateway.poll() or "to_phone" in driver.window.targets())
        driver.tap("to_phone")
        driver.wait_for_screen("move_to_phone")
        code, name = driver.wait_until(shown_code), driver.latest.you.name
        with Client(connection=Connection(route, keys)) as phone:
            assert phone.do(actions.SignInWithCode(code)).you.name == name
            driver.wait_for_screen("welcome")
            driver.tap("staff")
            driver.type("246810")
            driver.tap("next", "phones", "phone:Phone 1", "confirm")
            driver.wait_for_text("No phone has joined.")
            driver.wait_until(lambda: phone.poll() or phone.connection.trouble == web.PHONE_REMOVED)
