"""A page's socket, against a real gateway and dealer."""

import json
import socket
from contextlib import suppress
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from cardhall_client.web import phone, refusals
from cardhall_shared import limits
from cardhall_shared.folder import KeyPair
from cardhall_shared.protocol import actions, orders
from tests.support.web import fetch


def at_solitaire(site, **options):
    page = site.socket(**options)
    page.do("PlayAsGuest")
    page.do("PlaySolitaire")
    return page


def drawing(page):
    game = page.update["view"]["game"]
    return {"game": game["id"], "step": game["step"], "move": "draw"}


def step(update):
    return update["view"]["game"]["step"]


def test_a_board_is_there_in_a_second_tab_and_after_either_restarts_and_no_tap_lands_twice(site):
    first = at_solitaire(site)
    second = site.socket(cookie=first.cookie)
    second.until()
    tap = drawing(first)
    sent = first.send("MoveCards", **tap), second.send("MoveCards", **tap)
    verdicts = [page.answer_to(each)["refusal"] for page, each in zip((first, second), sent, strict=True)]
    assert verdicts.count(None) == 1
    assert (step(first.update), step(second.update)) == (1, 1)

    # Sent to a dealer that is gone: the gateway repeats it to the next one.
    site.dealer.kill()
    sent = first.send("MoveCards", **drawing(first))
    first.wait(lambda: not first.hall["online"], "word that the dealer is away")
    site.dealer.start()
    landed = first.answer_to(sent)["refusal"] is None
    first.wait(lambda: first.hall["online"], "the dealer")
    assert step(first.update) == 1 + landed

    site.gateway.kill()
    site.gateway.start()
    again = site.socket(cookie=first.cookie)
    again.until()
    before, after = first.update["view"], again.update["view"]
    assert after["effort"].pop("time_ms") >= before["effort"].pop("time_ms")
    assert (again.update["you"], after) == (first.update["you"], before)
    assert again.ask("MoveCards", **tap)
    assert site.socket().until()
    assert site.socket().until(lambda update: update["you"] is None)


def test_a_seat_is_away_only_while_its_phone_is_silent(site):
    page, wall = site.socket(), site.kiosk()
    page.do("PlayAsGuest")
    table = page.do("Sit", table=page.update["view"]["tables"][0]["id"])["view"]["id"]
    wall.do(actions.Watch(table))
    assert not wall.update.view.seats[0].away
    wall.until(lambda update: update.view.seats[0].away, "the silent phone to count as away")
    wall.until(lambda update: page.poll() or not update.view.seats[0].away, "it to be back")
    assert page.ask("StandUp") is None


def test_a_new_phone_waits_for_a_busy_dealer_but_not_for_ever(monkeypatch):
    clock = SimpleNamespace(ms=0)
    monkeypatch.setattr(phone, "now_ms", lambda: clock.ms)
    unanswered = phone.Phone(KeyPair(bytes(32), bytes(32)), SimpleNamespace(target=None))
    unanswered.tabs.append("open")
    for clock.ms, is_over in ((20_000, False), (40_000, True)):
        assert unanswered.is_over(hall_is_online=True) == is_over


def test_words_and_refusals_come_in_the_pages_language_and_a_view_only_as_it_changes(site):
    page = at_solitaire(site, path="play?language=es")
    assert page.ask("SignIn", name="nadie", pin="1234") == "No hay ninguna cuenta con ese nombre."
    page.do("MoveCards", **drawing(page))
    changes = [json.loads(frame)["view"] for frame in page.frames if '"view"' in frame][-1]
    assert set(changes) == {"game", "effort"} < set(page.update["view"])
    page.socket.send('{"type":"Language","language":"en"}')
    assert page.ask("SignIn", name="nobody", pin="1234") == "No account has that name."


def test_bad_messages_are_refused_with_a_reason_while_others_play_on(site):
    player = at_solitaire(site)

    def told_after(*frames, path="play"):
        player.poll()  # or on a slow machine it would be silent for long enough to be cut off
        page = site.socket(path)
        page.until()
        for frame in frames:
            page.socket.send(frame)
        return (page.until_closed() or {}).get("reason"), page.socket.close_code

    for frame in ("", "{", "[" * 1000, '{"type":"Hello"}', '{"type":"Ask"}', b"\x00", '"\\ud800"'):
        assert told_after(frame) == (refusals.UNREADABLE.reason, 1000)
    assert told_after(" " * (limits.MESSAGE_BYTES + 1)) == (refusals.TOO_LONG.reason, 1000)
    assert told_after(" " * 5 * limits.MESSAGE_BYTES)[1] == 1009  # too big
    flooder = site.socket("wall")
    with suppress(ConnectionClosed):
        for _ in range(10 * limits.WEB_MESSAGE_BURST):
            flooder.socket.send('{"type":"Ping"}')
    assert flooder.until_closed()["reason"] == refusals.TOO_FAST.reason

    for action in ({"kind": "Cheat"}, {"kind": "Sit", "table": -1}, {"kind": "SignIn", "name": "x" * 200}):
        assert player.ask(**action) == refusals.UNREADABLE.reason
    assert step(player.do("MoveCards", **drawing(player))) == 1


def test_neither_a_phone_nor_a_wall_can_do_what_is_for_staff_or_the_gateway(site):
    site.admin.do(orders.SetStaffPin("246810"))
    key = "A" * 43 + "="
    for page in (at_solitaire(site), site.socket("wall")):
        for kind, keys in {
            "StaffSignIn": {"pin": "246810"},
            "CreateTournament": {"terms": {}},
            "ChangeJoinCode": {},
            "AdmitPhone": {"key": key, "address": "127.0.0.1"},
            "PublishAddress": {"url": "http://localhost"},
        }.items():
            assert page.ask(kind, **keys) == refusals.ONLY_WATCHES


def test_a_foreign_host_or_origin_is_refused_and_pages_are_locked_down(site):
    for host in (
        "cards.example",
        f"cards.example:{site.gateway.port}",
        "192.0.2.1",
        "localhost:1; img-src *",
    ):
        refused = fetch(site.url, {"Host": host})
        assert (refused.status, b"Host" in refused.body) == (403, True)
    for origin in ("http://cards.example", "null", "http://127.0.0.1:1"):
        assert fetch(site.url, {"Origin": origin}).status == 403
        with pytest.raises(InvalidStatus, match="403"):
            site.socket(headers={"Origin": origin})
    assert site.socket(headers={"Origin": site.url}).until()

    page = fetch(site.url, {"Host": f"localhost:{site.gateway.port}"})
    assert "default-src 'self';" in page.headers["Content-Security-Policy"]
    assert {"HttpOnly", "SameSite=Lax"} <= set(page.headers["Set-Cookie"].split("; "))
    with socket.create_connection(("127.0.0.1", site.gateway.port)) as raw:
        raw.sendall(b"GET /" + b"x" * 10_000 + b" HTTP/1.1\r\n\r\n")
        assert b" 400 " in raw.recv(100)


def test_a_fifth_tab_takes_the_place_of_the_one_longest_silent(site):
    tabs = [site.socket(cookie="0" * 32) for _ in range(limits.WEB_TABS_PER_PHONE)]
    for tab in tabs[1:]:
        tab.ask("GoToLobby")
    site.socket(cookie="0" * 32).until()
    assert any(refusals.OTHER_TABS.reason in frame for frame in tabs[0].socket)
    assert tabs[1].ask("PlayAsGuest") is None
