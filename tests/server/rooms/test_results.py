import csv
import io
import shutil
from datetime import datetime
from pathlib import Path

import pytest

from cardhall_server.tools.results_csv import results_csv
from cardhall_shared import limits
from cardhall_shared.protocol import actions, orders
from cardhall_shared.protocol.actions import ControlTournament, Disqualify, Reinstate
from tests.server.model.test_leaderboards import boards
from tests.server.rooms.test_blackjack_tournament import FIRST_WINS, play_on
from tests.support.hall import Hall
from tests.support.nights import SEED, accounts, begin, play_deal, race, to_home

DAILY = {"name": "Deal of the day", "format": "open", "hours": 24, "deals": 1}


@pytest.fixture
def admin(hall):
    return hall.kiosk("admin")


def rows(hall, *columns, **chosen):
    sheet = b"".join(results_csv(hall.store.history, **chosen)).decode("utf-8-sig")
    return [tuple(row[column] for column in columns) for row in csv.DictReader(io.StringIO(sheet))]


def podium(hall):
    return [(each.place, each.player.name) for each in hall.kiosk().view.results[0].podium]


def cups(players):
    return [[trophy.place for trophy in player.profile().trophies] for player in players]


def titles(hall, period="all_time"):
    return {name: count for _, name, count in boards(hall, "titles").get(period, ())}


def winners(admin, day=""):
    return [each.winners for each in admin.do(orders.ReadDay(day)).answers[-1].report.tournaments]


def throw_it_away(hall, players):
    """Each bets all that they may, and takes cards until they bust."""
    while players[0].view.phase != "finished":
        for player in players:
            if bet := getattr(player.own, "most_bet", 0):
                player.bet(bet // 10)
            elif moves := getattr(player.own, "moves", ()):
                player.play("decline" if "decline" in moves else "hit")
        hall.wait(0.5)


def test_the_clocks_bets_win_nothing_for_an_account_that_signed_out(hall, admin):
    *players, absent = accounts(hall, "Ann Bob Cat Dan")
    number = admin.do(actions.CreateTournament(actions.Terms("Cup", "blackjack"), 3)).answers[-1].tournament
    for player in (*players, absent):
        player.do(actions.JoinTournament(number))
    absent.do(actions.SignOut())
    hall.wait(3)
    throw_it_away(hall, players)
    first, *_, last = players[0].view.standings
    assert (last.player.name, last.place, last.absent, last.cup) == ("Dan", 4, True, False)
    assert last.stack > first.stack
    assert (first.state, titles(hall)) == ("won", {first.player.name: 1})
    assert "Dan" not in dict(map(reversed, podium(hall)))
    assert rows(hall, "player", "points", "note")[-1] == ("Dan", "", "did not play")


def test_absentees_take_no_place_in_a_final_from_those_who_played(hall, admin):
    players = [hall.guest() for _ in range(8)]
    begin(hall, admin, players, format="blackjack", rounds=2)
    present = sorted(players, key=lambda each: each.view.id)[2:6]
    for player in players:
        if player not in present:
            player.do(actions.GoToLobby())
    throw_it_away(hall, present)
    assert {name for name, round_ in rows(hall, "player", "round") if round_ == "2"} == {
        each.you.name for each in present
    }


def test_a_decision_is_play_even_if_the_clock_made_the_bet(hall, admin, stack):
    stack(FIRST_WINS)
    players = accounts(hall, "Ann Bob")
    begin(hall, admin, players, format="blackjack", rounds=1)
    first, second = sorted(players, key=lambda each: each.own.place)
    hall.wait_until(lambda: second.own.moves)
    second.play("stand")
    play_on(hall, [], lambda: second.view.phase == "finished")
    assert (podium(hall), cups([first, second])) == ([(1, second.you.name)], [[], [1]])


def test_one_who_moved_but_got_no_card_home_is_above_one_who_never_moved(hall, admin):
    idle, trier = players = accounts(hall, "Ann Bob")
    begin(hall, admin, players, deals=1)
    idle.give_up()
    trier.move("draw").give_up()
    assert rows(hall, "place", "player") == [("1", "Bob"), ("2", "Ann")]


@pytest.mark.parametrize("trier", range(1, 4))
def test_a_knockouts_draw_never_favours_one_who_has_not_played(hall, admin, trier):
    players = accounts(hall, "Ann Bob Cat Dan")
    begin(hall, admin, players, format="knockout")
    players[trier].move("draw")
    play_deal(players, (1, 0, 0, 0))
    assert [each for each in players if each.own.standing.state != "eliminated"] == [
        players[0],
        players[trier],
    ]


def test_a_walkover_to_one_who_never_played_wins_them_nothing(hall, admin):
    ann, *others = players = accounts(hall, "Ann Bob Cat")
    begin(hall, admin, players, format="knockout")
    play_deal(players, (2, 0, 0))
    ann.do(actions.GoToLobby())
    hall.wait(10)
    next(each for each in others if each.own.game).give_up()
    assert (podium(hall), cups(players)) == ([(1, "Ann")], [[1], [], []])


@pytest.mark.parametrize(
    ("homes", "places", "won", "points"),
    [
        ((3, 1, 1, 1), [1, 2, 2, 2], [[1], [], [], []], "4333"),
        ((3, 2, 2, 2, 1), [1, 2, 2, 2], [[1], [2], [2], [2], []], "54441"),
        ((3, 3, 2, 2, 1), [1, 1, 3, 3], [[1], [1], [3], [3], []], "55331"),
    ],
)
def test_those_who_tie_get_the_same_podium_cup_title_and_points(hall, admin, homes, places, won, points):
    players = accounts(hall, "Ann Bob Cat Dan Eve")[: len(homes)]
    race(hall, admin, players, homes)
    assert [each.cup for each in players[0].view.standings] == list(map(bool, won))
    hall.restart()
    assert ([place for place, _ in podium(hall)], cups(players)) == (places, won)
    assert (len(titles(hall)), "".join(each for (each,) in rows(hall, "points"))) == (places.count(1), points)


def test_someone_who_never_played_gives_no_cup_to_those_who_came_last(hall, admin):
    players = accounts(hall, "Ann Bob Cat Dan")
    race(hall, admin, players, (3, 1, 1, 0))
    assert cups(players) == [[1], [], [], []]


@pytest.mark.parametrize(("tied", "named"), [(7, 7), (8, 0)])
def test_a_leaderboard_names_all_of_a_tie_or_counts_it(hall, admin, monkeypatch, tied, named):
    monkeypatch.setattr(limits, "LISTED_LEADERS_WITH_TIES", 7)
    players = [hall.account(f"Player {number}") for number in range(tied)]
    race(hall, admin, players, [1] * tied)
    players[0].do(actions.SignOut())
    hall.wait(2)
    board = hall.kiosk().view.leaderboards[0]
    assert (len(board.leaders), board.tie.players if board.tie else 0) == (named, tied - named)


def test_disqualifying_afterwards_moves_everything_and_undoing_it_moves_it_back(hall, admin):
    ann, bob, *_ = players = accounts(hall, "Ann Bob Cat Dan")
    number = race(hall, admin, players, (4, 3, 2, 1))

    def everything():
        hall.restart()
        assert hall.differences() == []
        return (
            podium(hall),
            [
                (player.profile().medals, player.do(actions.GoToLobby()).own.tally.tournament_wins)
                for player in players
            ],
            cups(players),
            titles(hall, "today"),
            winners(admin),
            rows(hall, "place", "player", "points", "note"),
            [record["players"][0].get("disqualified", False) for record in hall.records()],
        )

    admin.do(Disqualify(number, "ann"))
    assert [(each.place, each.player.name, each.cup) for each in bob.view.standings][::2] == [
        (1, "Bob", True),
        (3, "Dan", True),
    ]
    assert (ann.own, ann.notices) == (None, ["You were disqualified from that tournament."])
    admin.do(Reinstate(number, "Ann"))
    assert ann.own.standing.place == 1
    hall.wait(31)
    before = everything()
    admin.do(Disqualify(number, "Ann"))
    assert everything() == (
        [(1, "Bob"), (2, "Cat"), (3, "Dan")],
        [((0, 0, 0), 0), ((1, 0, 0), 1), ((0, 1, 0), 0), ((0, 0, 1), 0)],
        [[], [1], [2], [3]],
        {"Bob": 1},
        [("Bob",)],
        [
            ("1", "Bob", "4", ""),
            ("2", "Cat", "3", ""),
            ("3", "Dan", "2", ""),
            ("4", "Ann", "", "disqualified"),
        ],
        [True, False, False, False],
    )
    assert admin.ask(Disqualify(number, "Ann")) == "That player is already disqualified."
    assert admin.ask(Reinstate(number, "Bob")) == "That player is not disqualified."
    assert "Nobody of that name" in admin.ask(Disqualify(number, "Eve"))
    admin.do(Reinstate(number, "Ann"))
    assert everything() == before
    assert before[3] == {"Ann": 1}


def test_a_blackjack_winner_and_a_guest_who_has_left_can_be_disqualified_days_later(hall, admin):
    players = [*accounts(hall, "Ann Bob Cat"), hall.guest()]
    number = begin(hall, admin, players, format="blackjack", rounds=2)
    play_on(hall, players, lambda: players[0].view.phase == "finished")
    for player in players:
        player.do(actions.SignOut())
    hall.wait(32)
    hall.restart(down_for_ms=3 * 86_400_000)
    names = [name for (name,) in rows(hall, "player")]
    for out in range(1, 4):
        admin.do(Disqualify(number, names[out - 1]))
        assert (rows(hall, "place", "player")[0], hall.differences()) == (("1", names[out]), [])
    assert titles(hall, "today") == {}
    admin.do(Disqualify(number, names[-1]))
    assert (podium(hall), titles(hall)) == ([], {})


def test_a_guest_who_has_left_is_disqualified_by_their_plain_spelling(hall, admin):
    players = [*accounts(hall, "Ann"), guest := hall.guest()]
    admin.do(orders.RenamePlayer(guest.you.name, "José"))
    number = begin(hall, admin, players, format="blackjack", rounds=2)
    play_on(hall, players, lambda: players[0].view.phase == "finished")
    guest.do(actions.SignOut())
    hall.wait(120)
    assert hall.dealer.hall.state.players.named("José") is None
    admin.do(Disqualify(number, "jose"))
    assert admin.ask(Disqualify(number, "José")) == "That player is already disqualified."


@pytest.mark.parametrize(
    ("tampering", "finding"),
    [
        ("""UPDATE placings SET award = '{"cup":true}' WHERE place = 3""", "awards"),
        ("UPDATE points SET points = 9", "league points"),
        ("DELETE FROM moves", "who played"),
        ("INSERT INTO disqualified SELECT tournament, player FROM placings WHERE place = 1", "awards"),
    ],
)
def test_audit_checks_the_awards(tampering, finding):
    hall = Hall()
    race(hall, hall.kiosk("admin"), accounts(hall, "Ann Bob Cat"), (3, 2, 1))
    hall.db.execute(tampering)
    assert finding in str(hall.differences())


def test_the_releases_results_pass_as_they_stand_and_gain_their_rounds(tmp_path):
    hall = Hall(Path(shutil.copy(Path(__file__).parents[2] / "fixtures" / "old-results.sqlite3", tmp_path)))
    assert hall.differences() == []
    assert rows(hall, "place", "player", "round", event="absentee") == [("1", "Bob", "1"), ("2", "Ann", "1")]
    knockout = rows(hall, "player", "round", "home", "total_home", event="Knockout")
    assert knockout == [
        ("Bob", "2", "2", "5"),
        ("Ann", "2", "1", "5"),
        ("Cat", "1", "2", "2"),
        ("Dan", "1", "1", "1"),
    ]
    assert "earlier Cardhall" in hall.kiosk("admin").ask(Disqualify(hall.kiosk().view.results[0].id, "Bob"))


@pytest.mark.parametrize("opened_late", [False, True])
def test_sundays_deal_of_the_day_is_sundays_and_last_weeks(opened_late):
    event = {**DAILY, "at": "20:00", "hours": 5} if opened_late else DAILY
    hall = Hall(began_at=datetime(2026, 1, 4, 19 if opened_late else 23, 59), programme=[event])
    admin, players = hall.kiosk("admin"), accounts(hall, "Ann Bob Cat")
    hall.restart(down_for_ms=5 * 3_600_000 * opened_late)
    hall.wait(1)
    number = players[0].view.tournaments[0].id
    for cards, player in enumerate(players, start=1):
        hall.deal_next(SEED)
        player.do(actions.JoinTournament(number)).do(actions.StartNow(number)).move(*to_home(cards)).give_up()
    hall.wait(61)
    assert [trophy.date for trophy in players[2].profile().trophies] == ["2026-01-04"]
    assert boards(hall, "titles") == {"all_time": [(1, "Cat", 1)]}
    assert (rows(hall, "day")[0], winners(admin, "2026-01-04")) == (("2026-01-04",), [("Cat",)])


@pytest.mark.parametrize("paused", [False, True])
def test_an_open_event_ends_early_with_a_result(hall, admin, paused):
    ann, bob, cat = players = accounts(hall, "Ann Bob Cat")
    number = begin(hall, admin, players, format="open", deals=1)
    ann.do(actions.StartNow(number)).move(*to_home(1)).give_up()
    bob.do(actions.StartNow(number)).move(*to_home(2))
    if paused:
        admin.do(ControlTournament(number, "pause"))
    assert hall.kiosk().view.tournaments[0].paused == paused
    admin.do(ControlTournament(number, "end"))
    assert cat.ask(actions.StartNow(number))
    if not paused:
        hall.restart()
        bob.move(*to_home(3)[len(to_home(2)) :]).give_up()
    assert rows(hall, "player", "home") == [("Bob", "2" if paused else "3"), ("Ann", "1")]
    assert "Only an open event" in admin.ask(ControlTournament(begin(hall, admin, [ann]), "end"))


def test_export_takes_an_event_or_dates_and_keeps_its_old_columns_first(tmp_path, command):
    hall = Hall(tmp_path / "hall.sqlite3")
    admin, players = hall.kiosk("admin"), accounts(hall, "Ann 007")
    first = race(hall, admin, players, (2, 1), "=Cup")
    hall.restart(down_for_ms=86_400_000)
    second = race(hall, admin, players, (1, 2), "Friday")

    def exported(*flags):
        return [
            line.split(",")
            for line in command("export", "--data", tmp_path, "--csv", *flags).out.splitlines()
        ]

    headings, _, loser = exported("--event", " =cup ")
    assert ",".join(headings).startswith(
        "\ufefftournament,ended,event,format,preset,place,player,bot,won,home,seconds,stack,day,"
    )
    assert (loser[2], loser[6], loser[12:15]) == (
        "'=Cup",
        "'007",
        ["2026-01-03", str(players[1].you.id), "1"],
    )
    for flags, numbers in [
        ((), {first, second}),
        (("--event", second), {second}),
        (("--from", "4 Jan 2026"), {second}),
        (("--from", "2026-01-03", "--to", "2026-01-03"), {first}),
    ]:
        assert {int(row[0]) for row in exported(*flags)[1:]} == numbers
    for flags, complaint in [
        (("--csv", "--event", "Monday"), "No result has"),
        (("--csv", "--to", "2026-13-45"), "date"),
        (("--csv", "--from", "2026-02-01", "--to", "2026-01-01"), "swap them"),
        (("--event", "Friday"), "need --csv"),
    ]:
        assert complaint in command("export", "--data", tmp_path, *flags).complaint
