"""What a client makes of a dealer that is newer than itself."""

import json

import msgpack
import pytest

from cardhall_client.link.link import Answered
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.protocol import actions, views, wire
from cardhall_shared.protocol.messages import Ping

ROUND = {"game": "blackjack", "cards": ["AS", "TH", "KH", "7D"], "bets": [10]}


def last_update(kiosk):
    return next(each for each in map(msgpack.unpackb, reversed(kiosk.frames)) if each["type"] == "Update")


def decoded(update):
    return wire.decode_from_dealer(msgpack.packb(update))


@pytest.mark.parametrize(
    "add",
    [
        lambda update: update.update(weather="fine"),
        lambda update: update["view"]["rules"].update(five_card_charlie=True),
        lambda update: update["view"].update(more_rules={"five_card_charlie": True, "decks": 12}),
        lambda update: update["events"].insert(1, {"type": "Waved"}),
        lambda update: update.update(announcement={"format": "league"}),
        lambda update: update["you"]["preferences"].update(language="pt-BR"),
        lambda update: update["you"].update(missed={"table": "Main", "moves": ["switch"]}),
    ],
    ids=["key", "rule", "rule and value beside", "event", "announcement", "preference", "missed move"],
)
def test_what_a_table_can_do_without_is_left_out(hall, add):
    kiosk = hall.seated().bet()
    hall.wait_until(lambda: kiosk.update.events)
    update = last_update(kiosk)
    add(update)
    assert decoded(update) == kiosk.update


def test_the_lobby_lists_all_but_the_event_of_an_unknown_format(hall):
    for _ in range(2):
        hall.guest().do(actions.OpenTournament())
    kiosk = hall.guest()
    update = last_update(kiosk)
    update["view"]["tournaments"][0]["format"] = "league"
    lobby = decoded(update).view
    assert (lobby.tables, lobby.tournaments) == (kiosk.view.tables, kiosk.view.tournaments[1:])
    assert lobby.tournaments


def test_rules_that_travel_beside_are_joined_to_the_rest(hall):
    update = last_update(hall.seated())
    update["view"]["more_rules"] = {"surrender": True}
    assert decoded(update).view.rules == Rules(surrender=True)


@pytest.mark.parametrize(
    "found",
    [
        {"report": {"type": "Takings"}},
        {
            "review": {
                "record": json.dumps({**ROUND, "rules": {"five_card_charlie": True}}),
                "best_record": None,
            }
        },
    ],
)
def test_an_answer_that_cannot_be_read_becomes_a_refusal(hall, found):
    update = last_update(hall.guest())
    update["answer"] = {"number": 1, "review": {"record": json.dumps(ROUND), "best_record": None}}
    assert decoded(update).answer.review
    update["answer"] = {"number": 1, **found}
    assert "needs a newer Cardhall" in decoded(update).answer.refusal


@pytest.mark.parametrize("change", [{"type": "PokerView"}, {"phase": "switching"}])
def test_a_view_that_cannot_be_read_is_owned_up_to_and_can_be_left(hall, change):
    kiosk = hall.seated()
    link, shown = kiosk.link, kiosk.update
    kiosk.take = kiosk.frames.append
    link.request(hall.now_ms, top_up := actions.TopUp())
    hall.settle()
    update = last_update(kiosk)
    update["view"].update(change)
    assert link.read(hall.now_ms, msgpack.packb(update)) == [Answered(top_up, update["answer"]["refusal"])]
    assert (link.update, link.unreadable.role, link.online(hall.now_ms)) == (shown, "kiosk", True)
    assert link.due(hall.now_ms + 1000) == Ping(update["epoch"], tuple(update["serial"]))

    link.request(hall.now_ms, actions.GoToLobby())
    hall.settle()
    link.read(hall.now_ms, kiosk.frames[-1])
    assert isinstance(kiosk.view, views.LobbyView)
    assert link.unreadable is None


@pytest.mark.parametrize(
    "frame",
    [b"", b"\xc1", b"more_rules", *map(msgpack.packb, [7, {"type": "Wink"}, {"type": "Update", "view": 1}])],
)
def test_any_other_message_is_passed_over(hall, frame):
    link = hall.guest().link
    assert (link.read(hall.now_ms, frame), link.unreadable) == ([], None)
