"""`cardhall admin`, against a real dealer."""

import io
import json
import os
import pty
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from cardhall_client.commands.admin import admin as admin_command
from cardhall_shared.folder import Folder
from cardhall_shared.protocol import actions, orders, views, web
from tests.support.clients import Client
from tests.support.pictures import picture
from tests.support.processes import CARDHALL, wait_for


@pytest.fixture
def admin(dealer, command, monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")

    def run(*words, typed=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        return command("admin", "--data", dealer.data, *words)

    return run


@pytest.fixture
def told(admin):
    def run(*words, **options):
        ran = admin("--json", *words, **options)
        assert (ran.status, ran.err) == (0, "")
        (only,) = ran.json_lines
        return only

    return run


@pytest.fixture
def ann(dealer):
    with Client(dealer.data) as kiosk:
        kiosk.do(actions.CreateAccount("Ann Lee", "2468"))
        yield kiosk


def test_a_player_is_found_granted_renamed_banned_and_given_a_new_pin(admin, told, ann):
    assert told("grant", "ann", "lee", "1,000.5") == {"granted": 1000.5}
    assert told("rename", "Ann Lee", "Annie -h") == {"renamed": True}
    found = {"name": "Annie -h", "guest": False, "banned": False, "chips": 2000.5, "kiosk": "kiosk-1"}
    assert told("players", "NIE") == {"players": [found], "more": 0}
    assert told("ban", "Annie -h") == {"banned": True}
    assert "account, banned" in admin("players").out
    assert ann.ask(actions.SignIn("Annie -h", "2468"))
    assert told("unban", "Annie -h") == {"banned": False}
    assert told("reset-pin", "Annie -h", typed=b"\xef\xbb\xbf1357\r\n") == {"reset": True}
    assert ann.ask(actions.SignIn("Annie -h", "2468"))
    assert ann.do(actions.SignIn("Annie -h", "1357")).you.chips == 20_005

    newest, *older = told("log")["entries"]
    assert (newest["order"], newest["by"], newest["player"]) == ("ResetPin", "admin", "Annie -h")
    assert told("log", "--before", newest["id"])["entries"] == older
    admin("close"), admin("open"), admin("close-table", "Main Floor")
    logged = admin("log").out
    said = "grant chips", "hall: closed", "hall: opened", "table: closed 'Main Floor'"
    assert [words for words in said if words not in logged] == []
    assert told("report")["grants"] == 1000.5
    assert "1,000.5" in admin("report", told("report")["date"]).out


def test_phones_are_listed_removed_and_turned_off(admin, told, dealer):
    assert "no gateway is running" in admin("phones").out
    code = told("join-code")["join_code"]
    with Client(dealer.data, "gateway") as gateway:
        gateway.do(web.AdmitPhone(bytes(32), "192.168.1.9", code))
        assert "192.168.1.9" in admin("phones").out
        assert [each["name"] for each in told("status")["phones"]] == ["Phone 1"]
        assert told("remove-phone", "phone", "1") == {"removed": True}
        assert "No phone has that name" in admin("remove-phone", "phone", "1").complaint
        assert told("join-code", "--change")["join_code"] == told("phones")["join_code"] != code
        assert told("phones-off") == {"phones_on": False}
        assert gateway.ask(web.AdmitPhone(bytes(32), "127.0.0.1")) == web.PHONES_ARE_OFF
        assert told("phones-on") == {"phones_on": True}
    assert "No one kiosk" in admin("pair-gateway", "123", "456").complaint
    told("tournament", "create", "--kiosks-only")
    assert "kiosks_only=True" in admin("log").out


def test_erasing_needs_a_yes(admin, told, ann):
    assert "--yes" in admin("erase", "Ann Lee").complaint
    assert told("players")["players"]
    assert told("erase", "Ann", "Lee", "--yes") == {"erased": True}
    assert told("players", "Ann")["players"] == []


def test_a_mistake_gets_one_sentence_and_changes_nothing(admin, told, ann):
    mistakes = {
        ("grant", "Ann Lee", "-5"): "number of chips",
        ("grant", "Ann Lee", "0.05"): "number of chips",
        ("grant", "Ann Lee", "1,5"): "number of chips",
        ("grant", "Ann", "Lee"): "number of chips",
        ("ban", "[bold]Bob"): "No player has that name",
        ("ban", "Ann\x1b[2J"): "plain text",
        ("rename", "Ann", "Lee", "Annie"): "in quotes",
        ("reset-pin", "Ann Lee"): "4 to 8 digits",
        ("staff-pin",): "6 to 8 digits",
        ("staff-pin", "123456"): "unexpected extra argument",
        ("announce",): "either the text",
        ("announce", "Hello", "--minuts", "5"): "--minutes",
        ("announce", "x" * 101): "at most 100",
        ("wall", "darts"): "name or number",
        ("close-table", "Darts"): "No table",
        ("make-wall", "Darts"): "No kiosk",
        ("report", "someday"): "year, month and day",
        ("report", "yesterday"): "no history for that day",
        ("last-hand", "Ann Lee"): "no finished blackjack round",
        ("game", "99999"): "not open to look at",
    }
    for words, cause in mistakes.items():
        assert cause in admin(*words).complaint
    assert {each["detail"].partition(":")[0] for each in told("log")["entries"]} == {"refused"}


def test_the_hall_is_told_what_to_do_and_the_status_says_so(admin, told, ann):
    table = told("status")["tables"][0]
    assert told("wall", table["name"].upper()) == told("wall", table["id"]) == {"wall": table["id"]}
    assert told("wall", "notices") == {"wall": "notices"}
    assert told("close-table", *table["name"].split()) == {"closed_tables": [table["name"]]}
    assert told("mute") == {"muted": True}
    assert told("open-pairing", 10) == {"minutes": 10}
    assert told("staff-pin", typed=b"246810\n") == {"has_staff_pin": True}
    message = "-50% [bold]happy[/hour]"
    assert told("announce", message, "--minutes", 5) == {"message": message}
    assert told("close") == {"closed": True}
    ann.until(lambda _: ann.connection.venue.closed and ann.connection.venue.message == message)
    words = " ".join(admin("status").out.split())
    for fact in ("is closed", "muted", message, "the notices", table["name"], "10 more min"):
        assert fact in words

    for undoing in ("open", "unmute", "wall auto", "announce --clear", "open-pairing 0"):
        told(*undoing.split())
    told("open-table", table["name"])
    assert told("status")["hall"] == {
        "closed": False,
        "muted": False,
        "reactions_off": False,
        "wall": "auto",
        "closed_tables": [],
        "message": "",
        "pairing_open_seconds": 0,
        "has_staff_pin": True,
        "problems": [],
        "problem_list": [],
    }


def test_a_kiosk_is_renamed_and_made_into_a_wall_and_back(admin, told, ann):
    assert told("rename-kiosk", "kiosk-1", "Back Bar") == {"renamed": True}
    assert told("make-wall", "back", "bar") == {"role": "wall"}
    ann.until(lambda update: update.role == "wall" and not update.you)
    (listed,) = told("kiosks")["kiosks"]
    assert (listed["name"], listed["role"], listed["paired"]) == ("Back Bar", "wall", False)
    assert "this machine" in admin("kiosks").out
    assert told("make-kiosk", "Back Bar") == {"role": "kiosk"}
    assert ann.do(actions.PlayAsGuest()).you


def test_reloading_takes_good_settings_and_names_the_fault_in_bad_ones(admin, told, dealer, ann):
    (dealer.data / "hall.toml").write_text('name = "The Crown"')
    assert told("reload") == {"reloaded": True, "problems": []}
    ann.until(lambda _: ann.connection.venue.name == "The Crown")
    (dealer.data / "hall.toml").write_text('nmae = "The Anchor"')
    assert "nmae" in admin("reload").complaint


def test_the_last_hand_is_found_behind_a_page_of_solitaire(admin, told, ann):
    table = ann.update.view.tables[0].id
    round_ = ann.do(actions.Sit(table)).view.round
    update = ann.do(actions.Bet(table, round_, 100))
    while update.view.round == round_:
        if update.own.moves:
            move = "decline" if "decline" in update.own.moves else "stand"
            ann.do(actions.Decide(table, update.own.decision, move))
        update = ann.update
    (spot,) = update.view.spots
    game = ann.do(actions.PlaySolitaire()).view.game
    for _ in range(13):
        ann.do(actions.MoveCards(game.id, game.step, "draw"))
        game = ann.do(actions.ResetGame(game.id)).view.game

    page = told("games", "ann lee")["games"]
    assert {each["game"] for each in page} == {"solitaire"}
    hand = told("games", "ann lee", "--before", page[-1]["id"])["games"][-1]
    assert hand["nets"] == [spot.net / 10]
    last = told("last-hand", "Ann", "Lee")
    assert last == told("game", hand["id"])
    assert last["record"]["cards"][0] == spot.hands[0].cards[0]
    assert "\n  Ann Lee bets 10.\n" in admin("last-hand", "Ann Lee").out
    assert "from the stock." in admin("game", page[0]["id"]).out
    assert "0 cards home" in admin("games", "Ann Lee").out


def test_watching_prints_each_change_until_it_is_interrupted(told, dealer):
    command = [*CARDHALL, "admin", "watch", "--data", dealer.data, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as watcher:
        try:
            assert not json.loads(watcher.stdout.readline())["hall"]["muted"]
            told("mute")
            wait_for(lambda: json.loads(watcher.stdout.readline())["hall"]["muted"])
        finally:
            watcher.send_signal(signal.SIGINT)
        assert (watcher.wait(), watcher.stderr.read().strip()) == (130, "")


def at_a_terminal(dealer, words, replies):
    """Returns all that the terminal showed."""
    ours, theirs = pty.openpty()
    command = [*CARDHALL, "admin", "--data", dealer.data, *words]
    shown = ""
    # With no terminal of its own to open, it asks on the one that it is given.
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True):
        for prompt, reply in replies.items():
            while prompt not in shown:
                shown += os.read(ours, 1000).decode()
            os.write(ours, f"{reply}\n".encode())
    shown += os.read(ours, 1000).decode()
    os.close(ours)
    os.close(theirs)
    return shown


def test_a_terminal_is_asked_for_a_pin_twice_unseen_and_asked_before_erasing(dealer, told, ann):
    assert "differ" in at_a_terminal(dealer, ["staff-pin"], {"digits): ": "246810", "more: ": "246811"})
    shown = at_a_terminal(dealer, ["staff-pin"], {"digits): ": "246810", "more: ": "246810"})
    assert ("is set" in shown, "246810" in shown) == (True, False)
    assert "Nothing was erased" in at_a_terminal(dealer, ["erase", "Ann Lee"], {"[y/N]": ""})
    assert told("players", "Ann")["players"]
    ann.do(actions.SignOut())
    assert isinstance(ann.do(orders.StaffSignIn("246810")).view, views.StatusView)


def test_the_manual_names_every_admin_command():
    manual = (Path(__file__).parents[2] / "docs/admin.md").read_text()
    assert set(admin_command.commands) - set(re.findall(r"`([a-z-]+)", manual)) == set()


def test_a_logo_comes_from_a_file_or_from_standard_input(told, dealer, tmp_path):
    (file := tmp_path / "logo.jpg").write_bytes(picture("JPEG"))
    names = [told("logo", file)["logo"], told("logo", "-", typed=picture())["logo"]]
    assert [(Folder(dealer.data).logos / name).read_bytes() for name in names] == [picture("JPEG"), picture()]
