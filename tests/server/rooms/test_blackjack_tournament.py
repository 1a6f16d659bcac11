import csv
import io
from collections import Counter

import pytest

from cardhall_client.bots.players import BlackjackEntrant
from cardhall_server.store import pruning
from cardhall_server.tools.results_csv import results_csv
from cardhall_shared.blackjack import events
from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions, views
from cardhall_shared.tournament import stacks
from tests.support.hall import Hall

# Two seats against a dealer's 18: the first to play wins with 19, and the second loses with 17.
FIRST_WINS = "KC QC 8D 9C 7C JD"
BOTH_PUSH = "KH QH 8S 8H 8C JS"


def start(hall, kiosks, **terms):
    """Returns the admin, and the kiosks in the order of their seats."""
    admin = hall.kiosk("admin").do(actions.CreateTournament(actions.Terms("Cup", "blackjack", **terms), 3))
    admin.number = max(hall.dealer.hall.rooms.tournaments)
    for kiosk in kiosks:
        kiosk.do(actions.JoinTournament(admin.number))
    hall.wait(3)
    return admin, *sorted(kiosks, key=lambda kiosk: (kiosk.view.id, kiosk.own.place))


def guests(hall, count):
    return [hall.guest() for _ in range(count)]


def play_round(first, second, bets=(25, 25)):
    first.bet(bets[0])
    second.bet(bets[1])
    first.play("stand")
    second.play("stand")


def play_on(hall, kiosks, until):
    bot = BlackjackEntrant(is_host=False)
    for _ in range(5000):
        if until():
            return
        at_tables = [each for each in kiosks if isinstance(each.view, views.TableView)]
        if not [each.do(action) for each in at_tables if (action := bot.next_action(each.update))]:
            hall.wait(0.5)
    raise AssertionError("It never happened.")


def in_phase(kiosk, phase):
    return lambda: kiosk.view.phase == phase


def stacks_of(kiosk):
    return [seat.chips / 10 for seat in kiosk.view.seats]


def podium(kiosk):
    kiosk.hall.wait_until(in_phase(kiosk, "finished"))
    return [(each.place, each.player.id, each.stack / 10) for each in kiosk.view.standings]


def test_bets_go_in_turn_from_a_first_seat_that_rotates_and_never_touch_a_wallet(hall, stack):
    stack(f"{FIRST_WINS} {FIRST_WINS}")
    _, ann, bob = start(hall, guests(hall, 2), rounds=2)
    assert (stacks_of(bob), ann.own.most_bet, bob.own.most_bet) == ([1000, 1000], chips(500), 0)
    assert bob.ask(bob.betting(25)) == "It is not your turn."
    assert "limits" in ann.ask(ann.betting(24))
    ann.bet(100)
    assert (stacks_of(bob), bob.view.seats[0].bet, bob.you.chips) == ([900, 1000], chips(100), chips(1000))
    assert ann.ask(actions.ClearBet(ann.view.id, 1)) == "That cannot be done at a tournament table."
    bob.bet(50)
    ann.play("stand")
    bob.play("stand")
    assert (bob.view.tournament.first, bob.view.tournament.round) == (bob.own.place, 2)
    play_round(bob, ann, (300, 25))
    assert ann.view.tournament.through == (bob.own.place,)
    assert podium(ann) == [(1, bob.you.id, 1250), (2, ann.you.id, 1075)]
    assert (ann.you.chips, bob.you.chips) == (chips(1000), chips(1000))
    assert [record["tournament"]["places"] for record in hall.records()] == [[2, 3], [3, 2]]
    rows = csv.DictReader(io.StringIO(b"".join(results_csv(hall.store.history)).decode("utf-8-sig")))
    assert [(row["format"], row["stack"], row["home"]) for row in rows] == [
        ("blackjack", "1250", ""),
        ("blackjack", "1075", ""),
    ]
    hall.restart()
    (result,) = hall.kiosk().view.results
    assert (result.format, result.podium[0].stack) == ("blackjack", chips(1250))


def test_a_tie_plays_one_more_round(hall, stack):
    stack(f"{BOTH_PUSH} {FIRST_WINS}")
    _, ann, bob = start(hall, guests(hall, 2), rounds=1)
    play_round(ann, bob)
    assert (ann.view.tournament.round, ann.view.tournament.rounds, ann.view.tournament.through) == (2, 1, ())
    play_round(bob, ann)
    assert podium(ann) == [(1, bob.you.id, 1025), (2, ann.you.id, 975)]


def test_the_last_stack_that_can_meet_the_minimum_wins_at_once(hall, stack):
    stack(FIRST_WINS)
    _, ann, bob = start(hall, guests(hall, 2), stack=100)
    play_round(ann, bob, (25, 80))
    assert bob.view.tournament.out == (bob.own.place,)
    assert podium(ann) == [(1, ann.you.id, 125), (2, bob.you.id, 20)]


def test_a_dead_heat_with_nothing_left_to_bet_goes_by_the_draw_for_seats(hall, stack):
    stack("KC QC KD 7C 7D JD")
    _, ann, bob = start(hall, guests(hall, 2), stack=100)
    play_round(ann, bob, (100, 100))
    assert podium(ann) == [(1, ann.you.id, 0), (2, bob.you.id, 0)]
    assert all(each.by_draw for each in ann.view.standings)


def test_someone_who_is_slow_or_absent_bets_the_minimum_and_can_come_back(hall, stack):
    stack(f"{FIRST_WINS} {FIRST_WINS}")
    admin, ann, bob = start(hall, guests(hall, 2))
    bob.do(actions.GoToLobby())
    assert ann.seconds_left == 20
    hall.wait(22)
    assert [spot.hands[0].stake for spot in ann.view.spots] == [chips(25)] * 2
    ann.play("stand")
    hall.wait(1.5)
    assert (len(ann.saw(events.ClockPlayed)), hall.records()[0]["by_clock"]) == (1, [1])
    assert bob.do(actions.Watch(admin.number)).bet(40).view.seats[1].bet == chips(40)


def test_a_silent_kiosk_holds_the_table_up_for_one_turn_only(hall, stack):
    stack(FIRST_WINS)
    _, ann, bob = start(hall, guests(hall, 2))
    ann.plugged_in = False
    hall.wait(19)
    assert not bob.own.most_bet
    hall.wait(1)
    bob.bet(25)
    hall.wait(3)
    assert bob.own.moves


def test_a_restart_in_mid_round_loses_nothing_and_grants_grace(hall, stack):
    stack("8C QC 6D 8H 9C KD 3S TS 9S 7H")
    _, ann, bob = start(hall, guests(hall, 2), rounds=1)
    ann.bet(100)
    hall.restart()
    bob.bet(25)
    before = ann.play("split").view
    hall.restart(down_for_ms=60_000)
    hall.wait(1)
    assert (ann.view, hall.differences()) == (before, [])
    assert ann.seconds_left > 15
    ann.play("double stand")
    bob.play("stand")
    assert podium(ann) == [(1, ann.you.id, 1300), (2, bob.you.id, 1025)]


def test_the_best_of_each_table_go_to_a_final_that_the_wall_shows(hall):
    wall = hall.kiosk("wall")
    admin, *field = start(hall, guests(hall, 16), rounds=3)
    fan = hall.guest().do(actions.Watch(admin.number))
    assert sorted(Counter(each.view.id for each in field).values()) == [5, 5, 6]
    assert (wall.view.deal, wall.view.deals, wall.view.going_on) == (1, 2, 2)
    assert fan.do(actions.Follow(field[-1].you.id)).view == field[-1].view
    play_on(hall, field[-1:], lambda: field[-1].view.round == 2)
    hall.wait(0.2)
    assert {each.round for each in wall.view.standings if each.table == 3} == {2}
    play_on(hall, field, in_phase(wall, "break"))
    assert len(fan.saw(events.RoundBegan)) == len(field[-1].saw(events.RoundBegan)) >= 3
    standings = wall.view.standings
    through = {each.player.id for each in standings if each.state == "waiting"}
    for table in (1, 2, 3):
        its = sorted([each for each in standings if each.table == table], key=lambda each: -each.stack)
        assert [each.player.id in through for each in its[:3]] == [True, True, False]
    hall.restart()
    hall.wait_until(in_phase(wall, "betting"))
    assert ({seat.player.id for seat in wall.view.seats}, stacks_of(wall)) == (through, [1000] * 6)
    assert wall.view.tournament.final
    play_on(hall, field, in_phase(wall, "finished"))
    assert {each.player.id for each in wall.view.standings[:6]} == through


def test_a_player_opens_one_against_house_bots_who_finish_it_without_them():
    hall = Hall(house_bots=3)
    ann = hall.guest().do(actions.OpenTournament(format="blackjack", rounds=5))
    number = ann.view.id
    assert (ann.view.entrants, ann.view.blackjack) == (4, views.Stakes(5, chips(1000), chips(25), chips(500)))
    ann.do(actions.StartNow(number))
    hall.wait(3)
    play_on(hall, [ann], lambda: ann.view.round == 3)
    assert "started" in hall.guest().ask(actions.JoinTournament(number))
    ann.do(actions.GoToLobby())
    hall.wait_until(lambda: ann.view.results, seconds=30)
    assert hall.differences() == []


def test_an_admin_pauses_extends_and_cancels(hall, stack):
    stack(FIRST_WINS)
    admin, ann, bob = start(hall, guests(hall, 2))
    admin.do(actions.ControlTournament(admin.number, "pause"))
    hall.wait(60)
    assert (ann.ask(ann.betting(25)), ann.own.most_bet) == ("The tournament is paused.", 0)
    admin.do(actions.ControlTournament(admin.number, "resume"))
    admin.do(actions.ControlTournament(admin.number, "extend", 30))
    assert ann.seconds_left == 50
    ann.bet(25)
    bob.bet(25)
    admin.do(actions.ControlTournament(admin.number, "cancel"))
    assert (ann.view.phase, ann.you.chips) == ("cancelled", chips(1000))
    assert "cage" not in hall.store.history.balances()


@pytest.mark.parametrize("bets_made", [0, 1, 2])
def test_a_disqualified_player_leaves_the_table_and_the_standings(hall, bets_made):
    admin, ann, bob = start(hall, guests(hall, 2))
    for kiosk in (ann, bob)[:bets_made]:
        kiosk.bet(25)
    admin.do(actions.Disqualify(admin.number, ann.you.name))
    assert hall.differences() == []
    play_on(hall, [bob], in_phase(bob, "finished"))
    assert [each.player.id for each in bob.view.standings] == [bob.you.id]


@pytest.mark.parametrize("bets_made", [0, 3])
def test_nobody_goes_first_twice_running_after_a_disqualification(hall, stack, bets_made):
    stack("KC QC JC 8D 9C 9H 9S JD")
    admin, ann, bob, cat = start(hall, guests(hall, 3))
    for kiosk in (ann, bob, cat)[:bets_made]:
        kiosk.bet(25)
    admin.do(actions.Disqualify(admin.number, ann.you.name))
    went_first, goes_next = (ann, bob) if bets_made else (bob, cat)
    if went_first is bob:
        assert bob.view.tournament.first == bob.own.place
    play_on(hall, [bob, cat], lambda: bob.view.round == 2)
    assert bob.view.tournament.first == goes_next.own.place


def test_an_event_on_the_programme_gives_its_winner_a_title_and_a_trophy():
    hall = Hall(programme=[{"name": "Cup", "format": "blackjack", "at": "12:01", "rounds": 2}])
    field = [hall.account(name) for name in ("Ann", "Bob", "Cat")]
    hall.wait(2)
    for kiosk in field:
        kiosk.do(actions.JoinTournament(kiosk.update.announcement.tournament, stay=True))
    hall.wait(59)
    play_on(hall, field, in_phase(field[0], "finished"))
    (winner,) = [each for each in field if each.own.standing.state == "won"]
    hall.wait(2)
    titles = [board for board in hall.kiosk().view.leaderboards if board.contest == "titles"]
    assert titles[0].leaders[0].name == winner.you.name
    assert winner.profile().medals == (1, 0, 0)
    assert [(each.name, each.entrants, each.date) for each in winner.profile().trophies] == [
        ("Cup", 3, "2026-01-03")
    ]


@pytest.mark.parametrize(
    ("tampering", "finding"),
    [
        ("UPDATE placings SET stack_tenths = stack_tenths + 10", "other standings"),
        ("UPDATE placings SET place = 3 - place", "other standings"),
        (
            "UPDATE games SET record = replace(record, '[9750,11000]', '[9760,11000]')",
            "does not follow",
        ),
        ("DELETE FROM games WHERE id = 3", "another stack"),
        ("DELETE FROM rooms WHERE json_extract(CAST(state AS TEXT), '$.type') = 'heat'", "no table in play"),
    ],
)
def test_audit_works_stacks_and_standings_out_afresh(stack, tampering, finding):
    stack(f"{FIRST_WINS} {FIRST_WINS}")
    hall = Hall()
    _, ann, bob = start(hall, guests(hall, 2), rounds=2)
    play_round(ann, bob, (100, 25))
    play_round(bob, ann)
    podium(ann)
    play_round(*start(hall, guests(hall, 2))[1:])
    assert hall.differences() == []
    hall.db.execute(tampering)
    assert finding in str(hall.differences())


def test_any_field_comes_down_to_one_table():
    for players in range(8, 1001):
        tables, each = stacks.tables_for(players), stacks.going_on(players)
        assert 2 <= tables * each <= players // 2
    assert [stacks.stages_for(players) for players in (7, 8, 49, 50, 1000)] == [1, 2, 2, 3, 4]


def test_a_room_that_is_stopped_in_mid_round_hands_every_stack_back_to_the_cage(hall, stack):
    stack(FIRST_WINS)
    admin, ann, bob = start(hall, guests(hall, 2))
    ann.bet(100)
    bob.bet(25)
    hall.dealer.hall.rooms.suspend(admin.number)
    hall.settle()
    hall.restart()
    assert {account.split(":")[0] for account in hall.store.history.balances()} == {"bank", "player"}
    assert isinstance(ann.view, views.LobbyView)


def test_the_books_add_up_while_a_tournament_is_pruned_game_by_game(monkeypatch):
    monkeypatch.setattr(pruning, "_GAMES_A_BATCH", 1)
    hall = Hall(history_days=1)
    _, *field = start(hall, guests(hall, 2), rounds=4)
    play_on(hall, field, in_phase(field[0], "finished"))
    hall.wait(31)
    prune, findings = hall.store.prune, []
    hall.store.prune = lambda *terms: (prune(*terms), findings.extend(hall.differences()))[0]
    for _ in range(3):
        hall.restart(down_for_ms=86_400_000)
        hall.wait(5)
    assert (len(hall.records()), findings) == (1, [])
