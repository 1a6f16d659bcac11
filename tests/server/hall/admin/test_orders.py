"""What admins and staff can order."""

from datetime import datetime

import pytest

from cardhall_shared import limits
from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions, orders, views
from cardhall_shared.protocol.history import ReadActivity
from cardhall_shared.protocol.messages import Ping, Rejected
from cardhall_shared.protocol.pairing import REVOKED, Offer, Reveal, commit_to, short_code
from tests.support.decks import seed
from tests.support.hall import Hall, Kiosk, stack_shoes

WINS = "TS 9H TD 8C"  # 20 against 17


@pytest.fixture
def admin(hall):
    return hall.kiosk("admin")


def found(admin, question):
    return admin.do(question).answers[-1].report


def seat(kiosk):
    return kiosk.do(actions.Sit(kiosk.view.tables[0].id))


def ask_to_pair(hall, name, role="kiosk"):
    """Returns the code, and a way to ask for the verdict."""

    def ask(message):
        return hall.pairings.reply(hall.dealer.hall.state.now_ms, message, hall.dealer.hall.knows)

    nonce = seed(("nonce", name, hall.now_ms))
    challenge = ask(Offer(seed(name), commit_to(nonce), role))
    ask(Reveal(nonce))
    return short_code(seed(name), nonce, challenge), lambda: ask(Reveal(nonce)).state


def paired(hall, admin, name):
    admin.do(orders.ApproveKiosk(ask_to_pair(hall, name)[0], name))
    hall.kiosks[seed(name)] = kiosk = Kiosk(hall, name, "kiosk")
    hall.settle()
    return kiosk


def staffed(hall, admin):
    admin.do(orders.SetStaffPin("246810"))
    return hall.kiosk(name="Bar").do(orders.StaffSignIn("246810"))


# Kiosks


def test_open_pairing_takes_a_whole_party_and_then_ends_by_itself(hall, admin):
    admin.do(orders.OpenPairing(2))
    for wave in range(3):
        verdicts = [ask_to_pair(hall, (wave, each))[1] for each in range(limits.PENDING_PAIRINGS)]
        hall.wait(1)
        assert {verdict() for verdict in verdicts} == {"approved"}
    assert len({kiosk.name for kiosk in admin.view.kiosks}) == 3 * limits.PENDING_PAIRINGS
    hall.restart(down_for_ms=120_000)
    hall.wait(1)
    _, verdict = ask_to_pair(hall, "late")
    hall.wait(2)
    assert (verdict(), admin.view.hall.pairing_open_seconds) == ("pending", 0)


def test_a_revoked_kiosk_hears_only_that_and_open_pairing_does_not_take_it_back(hall, admin):
    kiosk = paired(hall, admin, "Snug").do(actions.PlayAsGuest())
    admin.do(orders.RevokeKiosk("snug")).do(orders.OpenPairing(5))
    assert set(kiosk.send_raw(Ping(1, (0, 0)))) == {Rejected(REVOKED, final=True)}
    code, verdict = ask_to_pair(hall, "Snug")
    hall.wait(2)
    assert (verdict(), admin.view.players) == ("pending", ())
    admin.do(orders.ApproveKiosk(code))
    assert verdict() == "approved"


def test_a_kiosk_keeps_its_name_when_its_code_is_typed_twice_or_it_is_taken_back(hall, admin):
    def take_back():
        hall.wait(1)
        return [each.name for each in admin.do(orders.ApproveKiosk(ask_to_pair(hall, "a")[0])).view.kiosks]

    code, _ = ask_to_pair(hall, "a")
    admin.do(orders.ApproveKiosk(code, "Snug")).do(orders.ApproveKiosk(code)).do(orders.RevokeKiosk("Snug"))
    assert take_back() == ["Snug"]
    paired(hall, admin.do(orders.RevokeKiosk("Snug")), "Snug")
    assert take_back() == ["Kiosk 1", "Snug"]
    assert found(admin, orders.ReadLog()).entries[0].detail == "Kiosk 1"


def test_a_kiosk_made_into_a_wall_loses_its_player_and_takes_no_more_requests(hall, admin):
    kiosk = seat(paired(hall, admin, "Snug").do(actions.PlayAsGuest())).bet()
    admin.do(orders.RenameKiosk("Snug", "Big screen")).do(orders.SetKioskRole("big screen", "wall"))
    assert (kiosk.update.role, kiosk.update.on_wall, kiosk.you) == ("wall", True, None)
    assert "cannot be done" in kiosk.ask(actions.PlayAsGuest())
    admin.do(orders.SetKioskRole("Big screen", "kiosk"))
    assert kiosk.do(actions.PlayAsGuest()).update.role == "kiosk"
    assert hall.differences() == []


def test_two_kiosks_cannot_share_a_name_and_a_local_one_cannot_be_revoked(hall, admin):
    paired(hall, admin, "Snug")
    hall.kiosk(name="here")
    assert "taken" in admin.ask(orders.RenameKiosk("here", "SNUG"))
    assert "own machine" in admin.ask(orders.RevokeKiosk("here"))


# Players


def test_a_reset_pin_replaces_the_old_one(hall, admin):
    hall.account("Ann").do(actions.SignOut())
    assert "digits" in admin.ask(orders.ResetPin("Ann", "12"))
    assert "guest" in admin.ask(orders.ResetPin(hall.guest().you.name, "9999"))
    admin.do(orders.ResetPin("ann", "9999"))
    assert "not the PIN" in hall.kiosk().ask(actions.SignIn("Ann", "1234"))
    assert hall.kiosk().do(actions.SignIn("Ann", "9999")).you.name == "Ann"


def test_a_new_name_shows_at_once_at_the_table_and_on_the_leaderboard(monkeypatch):
    stack_shoes(monkeypatch, WINS)
    hall = Hall()
    admin, ann, onlooker = hall.kiosk("admin"), seat(hall.account("Ann")).bet().play("stand"), hall.guest()
    assert "taken" in admin.ask(orders.RenamePlayer("Ann", onlooker.you.name))
    admin.do(orders.RenamePlayer("Ann", "Anne"))
    assert (ann.you.name, ann.view.seats[0].player.name) == ("Anne", "Anne")
    hall.wait(2)
    assert onlooker.view.leaderboards[0].leaders[0].name == "Anne"


def test_a_ban_signs_out_settles_the_hand_and_holds_until_it_is_lifted(monkeypatch):
    stack_shoes(monkeypatch, WINS)
    hall = Hall()
    admin, ann = hall.kiosk("admin"), seat(hall.account("Ann")).bet()
    admin.do(orders.BanPlayer("Ann"))
    hall.restart()
    hall.wait(2)
    assert (ann.you, ann.view.leaderboards) == (None, ())
    assert "banned" in ann.ask(actions.SignIn("Ann", "1234"))
    admin.do(orders.BanPlayer("Ann", banned=False))
    assert ann.do(actions.SignIn("Ann", "1234")).you.chips == chips(1010)


def test_a_ban_takes_a_racer_out_of_the_race(hall, admin):
    ann = hall.account("Ann").do(actions.OpenTournament(deals=1))
    bob = hall.account("Bob").do(actions.JoinTournament(ann.view.id))
    hall.wait_until(lambda: bob.view.phase == "racing")
    admin.do(orders.BanPlayer("Ann"))
    assert [each.player.name for each in bob.give_up().view.standings] == ["Bob"]
    assert hall.differences() == []


def test_an_erased_player_leaves_no_name_or_pin_in_any_row_and_the_books_still_add_up(hall, admin):
    seat(hall.account("Rumpel")).bet()
    admin.do(orders.RenamePlayer("Rumpel", "Stiltskin")).do(orders.GrantChips("Stiltskin", chips(5)))
    admin.do(orders.ErasePlayer("Stiltskin"))
    tables = [name for (name,) in hall.db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    stored = repr([hall.db.execute(f"SELECT * FROM {table}").fetchall() for table in tables])
    assert [word for word in ("Rumpel", "Stiltskin", "digest") if word in stored] == []
    assert hall.records()[0]["players"][0]["name"].startswith("Erased")
    assert hall.account("Stiltskin").you.chips == chips(1000)
    hall.restart()
    assert hall.differences() == []


def test_granted_chips_arrive_at_once_and_are_not_winnings(hall, admin):
    ann = hall.account("Ann")
    admin.do(orders.GrantChips("Ann", chips(250)))
    hall.wait(2)
    assert (ann.you.chips, ann.view.leaderboards, hall.differences()) == (chips(1250), (), [])
    assert "No player" in admin.ask(orders.GrantChips("Nobody", chips(1)))


@pytest.mark.parametrize("name", ["Big Toad", "T0AD", "t.o.a.d", "Tóad", "MrToad", "toad99", "Xslugx"])
def test_a_blocked_word_is_refused_however_it_is_dressed(name):
    hall = Hall(blocked_words=["Toad", "*slug*"])
    hall.account("Ann")
    assert "not allowed" in hall.kiosk().ask(actions.CreateAccount(name, "1234"))
    assert "not allowed" in hall.kiosk("admin").ask(orders.RenamePlayer("Ann", name))


@pytest.mark.parametrize("name", ["Mr Big Toad", "Mr S l u g", "A Sl Ug 2"])
def test_a_blocked_word_is_found_across_words_anywhere_in_a_name(name):
    hall = Hall(blocked_words=["big toad", "*slug*"])
    assert "not allowed" in hall.kiosk().ask(actions.CreateAccount(name, "1234"))


def test_a_name_that_only_contains_a_blocked_word_is_welcome(hall):
    names = ["Scunthorpe", "Stafford", "T Watson", "TWatts", "Rohit Lerner", "Slutsky", "Whitler", "Wan Kerr"]
    assert [hall.account(name).you.name for name in names] == names


def test_no_guest_is_given_a_blocked_name(hall):
    mood = hall.guest().you.name.split()[0]
    assert mood not in Hall(blocked_words=[mood]).guest().you.name


def test_players_are_found_by_part_of_a_name_with_those_present_first(hall, admin):
    hall.account("Anna").do(actions.SignOut())
    hall.account("Joanne"), hall.account("Bob")
    players = found(admin, orders.FindPlayers("ANN")).players
    assert [(each.name, each.kiosk is None) for each in players] == [("Joanne", False), ("Anna", True)]


def test_the_last_hand_of_a_guest_who_has_left_can_still_be_looked_up(monkeypatch):
    stack_shoes(monkeypatch, WINS)
    hall = Hall()
    admin, guest = hall.kiosk("admin"), hall.seated().bet().play("stand")
    name = guest.you.name
    guest.do(actions.SignOut())
    admin.do(orders.SetTableOpen("Main Floor", open=False))
    hall.wait(2)
    assert found(admin, orders.FindPlayers(name)).players == ()
    (game,) = admin.do(orders.ListGamesOf(name.upper())).answers[-1].games
    assert '"TS","9H","TD","8C"' in admin.do(actions.ReviewGame(game.id)).answers[-1].review.record


# The hall


def test_a_closed_table_finishes_its_round_and_stays_closed_until_it_is_opened(monkeypatch):
    stack_shoes(monkeypatch, WINS)
    hall = Hall()
    admin, ann = hall.kiosk("admin"), hall.seated().bet()
    admin.do(orders.SetTableOpen("main floor", open=False))
    assert ann.play("stand").you.chips == chips(1010)
    hall.restart()
    assert [table.name for table in ann.view.tables] == ["Double Deck", "High Roller"]
    admin.do(orders.SetTableOpen("Main Floor", open=True))
    hall.wait(1)
    assert ann.view.tables[0].name == "Main Floor"
    assert "No table" in admin.ask(orders.SetTableOpen("Attic", open=True))


def test_a_player_who_can_afford_only_a_closed_table_may_top_up():
    hall = Hall(starting_chips=7)
    ann = hall.guest()
    assert not ann.you.can_top_up
    hall.kiosk("admin").do(orders.SetTableOpen("Main Floor", open=False))
    assert ann.you.can_top_up and ann.do(actions.TopUp()).you.chips == chips(507)


def test_closing_lets_play_finish_starts_nothing_and_ends_with_the_night(monkeypatch):
    stack_shoes(monkeypatch, WINS)
    race = {"name": "Hourly", "every_minutes": 60}
    hall = Hall(began_at=datetime(2026, 1, 3, 23, 50), programme=[race])
    admin, playing = hall.kiosk("admin"), hall.seated().bet()
    hall.seated(table=1)
    betting, host = hall.seated(table=1).bet(), hall.guest().do(actions.OpenTournament())
    admin.do(orders.SetHallOpen(False))
    assert (betting.you.chips, host.view.phase, host.link.venue.closed) == (chips(1000), "cancelled", True)
    assert playing.play("stand").view.spots[0].net is not None
    hall.wait(6)
    assert playing.view.tables == ()
    assert "closed" in playing.ask(actions.PlaySolitaire())
    assert "closed" in hall.kiosk().ask(actions.PlayAsGuest())
    assert playing.do(actions.CreateAccount("Ann", "1234")).you.chips == chips(1010)
    hall.restart(down_for_ms=7 * 60_000)
    hall.wait(5)
    assert (playing.link.venue.closed, playing.view.tournaments) == (True, ())
    hall.restart(down_for_ms=7 * 3_600_000)
    hall.wait(2)
    assert (playing.link.venue.closed, len(playing.view.tables), len(playing.view.tournaments)) == (
        False,
        3,
        1,
    )
    assert hall.differences() == []


def test_an_announcement_and_a_mute_reach_every_screen_at_once(hall, admin):
    screens = hall.kiosk("wall"), hall.seated()
    admin.do(orders.Announce("Last  orders\nplease", minutes=1)).do(orders.Mute())
    assert {(each.link.venue.message, each.link.venue.muted) for each in screens} == {
        ("Last orders please", True)
    }
    assert "plain text" in admin.ask(orders.Announce("\x1b[2J"))
    hall.restart()
    hall.wait(61)
    assert {(each.link.venue.message, each.link.venue.muted) for each in screens} == {("", True)}


def test_the_wall_shows_what_it_is_told_to_until_that_room_closes(hall, admin):
    wall = hall.kiosk("wall")
    admin.do(orders.ShowOnWall(admin.view.tables[2].id))
    hall.guest().do(actions.OpenTournament())
    hall.wait(2)
    assert wall.view.name == "High Roller"
    admin.do(orders.SetTableOpen("High Roller", open=False))
    hall.wait(2)
    assert (type(wall.view), admin.view.hall.wall) == (views.TournamentView, "auto")
    admin.do(orders.ShowOnWall("notices"))
    assert isinstance(wall.view, views.LobbyView)


def test_a_days_report_runs_past_midnight_and_leaves_other_days_out(monkeypatch):
    stack_shoes(monkeypatch, f"{WINS} {WINS} {WINS}")
    hall = Hall(began_at=datetime(2026, 1, 2, 23))
    admin, ann = hall.kiosk("admin"), seat(hall.account("Ann")).bet(10).play("stand")
    for hours, bet in ((2, 20), (12, 40)):
        hall.restart(down_for_ms=hours * 3_600_000)
        hall.wait(1)
        ann.bet(bet).play("stand")
    admin.do(orders.GrantChips("Ann", chips(7)))
    friday, today = found(admin, orders.ReadDay("2026-01-02")), found(admin, orders.ReadDay())
    assert (friday.players, friday.blackjack_rounds, friday.house_net, friday.grants) == (1, 2, chips(-30), 0)
    assert (today.date, today.best[0].net, today.grants) == ("2026-01-03", chips(40), chips(7))
    assert "no history" in admin.ask(orders.ReadDay("2025-01-01"))
    assert "year, month and day" in admin.ask(orders.ReadDay("soon"))

    admin.may_be_released = False
    for game, moment in enumerate((datetime(2026, 1, 2, 23), datetime(2026, 1, 3, 1)), start=1):
        # SQLite stamps a game by the machine's clock, not this hall's.
        hall.db.execute("UPDATE games SET ended_at = ? WHERE id = ?", (int(moment.timestamp()), game))
    activity = found(admin, ReadActivity("2026-01-02"))
    played = [(each.when, each.players, each.blackjack_rounds) for each in (*activity.hours, *activity.days)]
    busy = [("23:00", 1, 1), ("01:00", 1, 1), ("2026-01-02", 1, 2), ("2026-01-03", 1, 1)]
    assert [each for each in played if each[1]] == busy


# Staff


def test_every_order_is_logged_with_who_gave_it_and_no_pin(hall, admin, caplog):
    caplog.set_level("INFO")
    hall.account("Ann")
    staffed(hall, admin).do(orders.ResetPin("Ann", "97531")).do(
        actions.CreateTournament(actions.Terms("Cup"))
    )
    hall.kiosk(name="Snug").ask(orders.StaffSignIn("111111"))
    entries = found(admin, orders.ReadLog()).entries[::-1]
    assert [(each.by, each.order, each.player) for each in entries] == [
        ("admin", "SetStaffPin", None),
        ("Bar", "StaffSignIn", None),
        ("Bar", "ResetPin", "Ann"),
        ("Bar", "CreateTournament", None),
        ("Snug", "StaffSignIn", None),
    ]
    assert "'Cup'" in entries[3].detail and entries[4].detail == "wrong PIN"
    assert [pin for pin in ("246810", "97531", "111111") if pin in repr(entries) + caplog.text] == []


@pytest.mark.parametrize(
    "action",
    [
        orders.GrantChips("Ann", 10),
        orders.ErasePlayer("Ann"),
        orders.SetStaffPin("123456"),
        orders.OpenPairing(5),
        orders.RevokeKiosk("Bar"),
        orders.Reload(),
        orders.ReadLog(),
        actions.PlayAsGuest(),
    ],
    ids=lambda action: type(action).__name__,
)
def test_staff_can_give_only_the_listed_orders(hall, admin, action):
    assert "cannot be done" in staffed(hall, admin).ask(action)


def test_a_kiosk_gives_no_order_without_the_pin_and_guessing_is_slowed(hall, admin):
    kiosk = hall.kiosk()
    assert "No staff PIN" in kiosk.ask(orders.StaffSignIn("246810"))
    assert "6 to 8" in admin.ask(orders.SetStaffPin("1234"))
    admin.do(orders.SetStaffPin("246810"))
    refusals = [kiosk.ask(orders.StaffSignIn(pin)) for pin in ("000001", "000002", "000003", "246810")]
    assert ["not the staff PIN" in each for each in refusals] == [True, True, True, False]
    assert "Too many" in refusals[-1]
    assert "cannot be done" in kiosk.ask(orders.Mute())
    assert "cannot be done" in hall.kiosk("wall").ask(orders.StaffSignIn("246810"))


@pytest.mark.parametrize(
    "end",
    [
        lambda hall, admin, kiosk: kiosk.do(actions.SignOut()),
        lambda hall, admin, kiosk: hall.wait(limits.QUIET_STAFF_MS / 1000 + 1),
        lambda hall, admin, kiosk: kiosk.reboot(),
        lambda hall, admin, kiosk: admin.do(orders.SetStaffPin("135791")),
    ],
    ids=["signing out", "a quiet spell", "a reboot", "a new PIN"],
)
def test_the_staff_menu_locks_again(hall, admin, end):
    kiosk = staffed(hall, admin).do(orders.Mute())
    end(hall, admin, kiosk)
    assert isinstance(kiosk.view, views.LobbyView)
    assert "cannot be done" in kiosk.ask(orders.Mute(False))
