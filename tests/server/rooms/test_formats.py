import hashlib

import pytest

from cardhall_shared.protocol import actions, views
from cardhall_shared.protocol.actions import (
    ControlTournament,
    CreateTournament,
    JoinTournament,
    StartNow,
    Terms,
)
from cardhall_shared.tournament.standings import Score
from tests.support.decks import winnable
from tests.support.hall import Hall
from tests.support.nights import to_home

SEED, LINE = winnable()


def create(hall, starts_in=20, **terms):
    admin = hall.kiosk("admin").do(CreateTournament(Terms(**terms), starts_in))
    return admin, admin.view.tournaments[-1].id


def racing(hall, people, **terms):
    hall.deal_next(*[SEED] * 4)
    admin, number = create(hall, **terms)
    racers = [hall.guest().do(JoinTournament(number)) for _ in range(people)]
    hall.wait(20)
    return admin, racers


def score(hall, racers, homes):
    for racer, cards in zip(racers, homes, strict=True):
        racer.move(*to_home(cards)).give_up()


def order(viewer):
    return [each.player.id for each in viewer.view.standings]


def ids(*players):
    return [player.you.id for player in players]


def test_a_knockout_of_five_goes_to_three_then_two_then_a_champion(hall):
    _, (a, b, c, d, e) = racing(hall, 5, format="knockout")
    assert (a.view.deals, a.view.going_on) == (3, 3)
    score(hall, (a, b, c, d, e), (3, 5, 1, 4, 2))
    hall.wait(10)
    assert [each.own.standing.state for each in (c, e)] == ["eliminated"] * 2
    assert (c.own.game, len(c.view.boards)) == (None, 3)
    score(hall, (a, b, d), (2, 1, 1))
    assert a.view.standings[1].player.id == b.you.id  # level with d, but ahead on the first deal
    hall.wait(10)
    assert a.view.going_on == 1
    assert "has started" in hall.guest().ask(JoinTournament(a.view.id))
    score(hall, (a, b), (1, 2))
    assert (a.view.phase, order(a)) == ("finished", ids(b, a, d, e, c))


def test_a_dead_heat_at_the_cut_goes_to_a_draw_that_anyone_can_repeat(hall):
    _, racers = racing(hall, 4, format="knockout")
    score(hall, racers, (1, 1, 1, 1))
    seed = bytes.fromhex(hall.records()[0]["proof"]["seed"])
    drawn = sorted(
        ids(*racers), key=lambda id_: hashlib.sha256(b"cardhall-draw" + seed + b"%d" % id_).digest()
    )
    shown = [(each.player.id, each.by_draw, each.state == "eliminated") for each in racers[0].view.standings]
    assert shown == [(id_, True, position >= 2) for position, id_ in enumerate(drawn)]


def test_a_finalist_who_leaves_gives_a_walkover(hall):
    _, (a, b, c) = racing(hall, 3, format="knockout")
    score(hall, (a, b, c), (2, 3, 1))
    b.do(actions.GoToLobby())
    hall.wait(10)
    assert order(a.give_up()) == ids(a, b, c)
    assert a.do(actions.GoToLobby()).own.tally.tournament_wins == 1


def test_a_late_entrant_races_from_the_next_deal_and_is_charged_for_the_one_missed(hall):
    _, (ann,) = racing(hall, 1, deals=2, deal_seconds=60)
    late = hall.guest().do(JoinTournament(ann.view.id))
    assert late.own.game is None
    ann.give_up()
    hall.wait(10 + 4)
    assert "has started" in hall.guest().ask(JoinTournament(ann.view.id))
    score(hall, (ann, late), (0, 1))
    assert late.own.standing.score == Score(0, 1, 64_000)


def test_a_racer_whose_kiosk_never_moved_holds_nobody_up_but_one_who_dropped_in_mid_deal_is_waited_for(hall):
    _, (ann, no_show, dropped) = racing(hall, 3)
    dropped.move("draw")
    no_show.plugged_in = dropped.plugged_in = False
    hall.wait(7)
    assert ann.give_up().view.phase == "racing"
    dropped.reboot()
    assert dropped.give_up().view.phase == "break"


@pytest.mark.parametrize("format_", ["race", "knockout", "open"])
def test_an_event_with_no_entrant_is_cancelled_and_leaves_no_result(format_):
    hall = Hall(house_bots=2)
    create(hall, format=format_, **{"hours": 0.005} if format_ == "open" else {})
    hall.wait(30)
    assert (hall.dealer.hall.rooms.tournaments, hall.kiosk().view.results) == ({}, ())


def test_a_timed_race_takes_one_played_entry_from_each_kiosk(hall):
    admin, number = create(hall)
    hall.guest().do(JoinTournament(number))
    kiosk = hall.account("Ann").do(JoinTournament(number)).do(actions.SignOut()).do(actions.PlayAsGuest())
    kiosk.do(JoinTournament(number))
    admin.do(ControlTournament(number, "start"))
    hall.wait(3)
    kiosk.move("draw").do(actions.SignOut()).do(actions.PlayAsGuest())
    assert "already entered from this kiosk" in kiosk.ask(JoinTournament(number))


def test_pausing_stops_the_clock_and_hides_the_boards_and_extending_adds_time(hall):
    admin, (ann,) = racing(hall, 1, deals=1, deal_seconds=60)
    wall, number, draw = hall.kiosk("wall"), ann.view.id, ann.moving("draw")
    hall.wait(10)
    admin.do(ControlTournament(number, "pause"))
    hall.wait(100)
    hall.restart()
    hall.wait(1)
    assert (ann.view.paused, ann.own.game, ann.seconds_left, wall.view.boards) == (True, None, None, ())
    assert "paused" in ann.ask(draw)
    admin.do(ControlTournament(number, "resume")).do(ControlTournament(number, "extend", 30))
    assert ann.seconds_left == 80
    hall.wait(70)
    assert ann.move(*LINE).own.standing.score == Score(1, 52, 80_000)


def test_an_operator_starts_and_cancels(hall):
    admin, number = create(hall, starts_in=600)
    ann = hall.guest().do(JoinTournament(number))
    admin.do(ControlTournament(number, "start"))
    hall.wait(3)
    assert "already started" in admin.ask(ControlTournament(number, "start"))
    admin.do(ControlTournament(number, "cancel"))
    assert ann.view.phase == "cancelled"
    assert "No tournament" in admin.ask(ControlTournament(number, "pause"))
    hall.wait(3)
    assert ann.view.results == ()


@pytest.mark.parametrize("format_", ["race", "knockout"])
def test_a_disqualified_player_is_out_of_the_standings_for_good(hall, format_):
    admin, (ann, cheat) = racing(hall, 2, format=format_, deals=1)
    cheat.move(*to_home(5))
    admin.do(actions.Disqualify(ann.view.id, cheat.you.name.upper()))
    assert (cheat.own, cheat.notices) == (None, ["You were disqualified from that tournament."])
    assert "disqualified" in cheat.ask(JoinTournament(ann.view.id))
    assert (order(ann.give_up()), ann.view.phase) == (ids(ann), "finished")


def test_a_closed_deals_best_game_is_replayed_face_up_and_the_podium_charts_cards_home(hall):
    _, (ann, bob) = racing(hall, 2, deals=2, deal_seconds=60)
    wall = hall.kiosk("wall")
    hall.wait(5)
    bob.move(*to_home(2)).give_up()
    hall.wait(1)
    assert wall.view.replay is bob.view.replay is None
    ann.give_up()
    assert (wall.view.replay.player.id, wall.view.replay.moves) == (bob.you.id, to_home(2))
    hall.wait(10 + 7)
    score(hall, (ann, bob), (0, 1))
    assert [each.points for each in wall.view.progress] == [((5000, 1), (5000, 2), (12_000, 3)), ()]


def test_an_operator_can_choose_fully_live_boards_but_a_racer_still_gets_none():
    hall = Hall(tournaments={"live_boards": True})
    _, (ann, bob) = racing(hall, 2)
    wall = hall.kiosk("wall")
    ann.move("draw")
    bob.do(actions.Follow(ann.you.id))
    hall.wait(1)
    assert ann.game.board in [each.board for each in wall.view.boards]
    assert (bob.view.boards, type(bob.own)) == ((), views.EntrantOwn)


def test_a_spectator_follows_whom_they_like_and_sees_no_more_than_the_wall(hall):
    _, racers = racing(hall, 6)
    fan = hall.guest().do(actions.Watch(racers[0].view.id)).do(actions.Follow(racers[-1].you.id))
    racers[-1].move("draw")
    hall.wait(1)
    assert (fan.own.following.player.id, fan.own.following.board.waste) == (racers[-1].you.id, (None,) * 3)
    assert fan.do(actions.Follow(None)).own is None


def test_an_entrant_follows_a_rival_only_once_their_own_deal_is_over_and_keeps_their_standing(hall):
    _, (ann, bob, _) = racing(hall, 3)
    assert ann.do(actions.Follow(bob.you.id)).own.following is None
    ann.do(actions.GiveUp(ann.own.game.id))
    assert (ann.own.standing.state, ann.own.following.player.id) == ("gave_up", bob.you.id)


def attempt(hall, number, name):
    return hall.account(name).do(JoinTournament(number)).do(StartNow(number))


def test_an_open_event_gives_each_account_one_attempt_on_its_own_deals_of_one_grade(hall):
    _, number = create(hall, format="open", deals=1, grade="hard", hours=0.1)
    assert "for accounts" in hall.guest().ask(JoinTournament(number))
    hall.wait(1)
    ann = attempt(hall, number, "Ann")
    hall.wait(30)
    bob = attempt(hall, number, "Bob")
    assert (ann.seconds_left, bob.seconds_left) == (270, 300)
    assert (ann.game.grade, bob.game.grade) == ("hard", "hard")
    assert ann.game.commitment != bob.game.commitment
    ann.do(actions.GoToLobby()).do(JoinTournament(number))
    assert "no deal to start" in ann.ask(StartNow(number))
    assert len(hall.records()) == 1


def test_a_deal_begun_inside_the_window_gets_its_full_time(hall):
    hall.deal_next(SEED)
    _, number = create(hall, format="open", deals=2, deal_seconds=60, hours=0.01)
    hall.wait(30)
    ann = attempt(hall, number, "Ann")
    hall.wait(20)
    hall.restart()
    assert "has closed" in hall.account("Late").ask(JoinTournament(number))
    assert ann.move(*LINE).view.phase == "finished"
    # Twenty seconds for this deal, and the full minute for the one that there was no time to begin.
    assert ann.own.standing.score.time_ms == pytest.approx(80_000, abs=1000)


def test_nobody_is_invited_once_the_window_has_shut_on_a_deal_in_play(hall):
    hall.deal_next(SEED)
    _, number = create(hall, format="open", deals=1, deal_seconds=60, hours=0.01)
    hall.wait(30)
    attempt(hall, number, "Ann")
    wall, onlooker = hall.kiosk("wall"), hall.guest()
    hall.wait(4)
    assert (wall.view.can_join, onlooker.view.tournaments[0].can_join) == (True, True)
    hall.wait(4)
    assert wall.view.phase == "racing"
    assert (wall.view.can_join, onlooker.view.tournaments[0].can_join) == (False, False)


def test_a_shared_deal_shows_only_progress_and_stays_sealed_until_the_event_closes(hall):
    hall.deal_next(SEED)
    _, number = create(hall, format="open", deals=1, same_deal=True, hours=0.01)
    ann, wall = attempt(hall, number, "Ann").move(*to_home(3)), hall.kiosk("wall")
    scout = hall.guest().do(actions.Watch(number)).do(actions.Follow(ann.you.id))
    hall.wait(2)
    assert (wall.view.standings[0].home, wall.view.boards, scout.own) == (3, (), None)
    ann.give_up().do(actions.ListGames())
    assert (hall.records(), ann.answers[-1].games, scout.view.replay) == ([], (), None)
    assert "not open" in ann.ask(actions.ReviewGame(1))
    bob = attempt(hall, number, "Bob").move(*LINE)
    hall.wait(36)
    assert (order(wall), wall.view.replay.player.id, len(hall.records())) == (ids(bob, ann), bob.you.id, 2)


def test_a_cancelled_deal_stays_cancelled_across_a_restart(hall):
    admin, (ann,) = racing(hall, 1)
    admin.do(ControlTournament(ann.view.id, "cancel"))
    hall.restart()
    assert "not playing" in ann.ask(actions.GiveUp(ann.game.id))


def test_a_guest_who_entered_from_elsewhere_and_signs_out_frees_the_kiosks_entry(hall):
    _, number = create(hall)
    kiosk = hall.guest().do(JoinTournament(number, stay=True)).do(actions.SignOut()).do(actions.PlayAsGuest())
    assert kiosk.ask(JoinTournament(number)) is None


def test_a_disqualification_in_the_break_makes_the_cut_again_and_marks_the_records(hall):
    admin, (cheat, b, c) = racing(hall, 3, format="knockout")
    score(hall, (cheat, b, c), (3, 2, 1))
    admin.do(actions.Disqualify(b.view.id, cheat.you.name))
    hall.wait(10)
    score(hall, (b, c), (1, 2))
    assert order(b) == ids(c, b)
    assert [each["players"][0]["disqualified"] for each in hall.records()] == [
        True,
        False,
        False,
        False,
        False,
    ]


def test_the_books_agree_when_the_only_player_of_an_extended_deal_is_disqualified(hall):
    admin, (ann, bob) = racing(hall, 2, deals=2)
    score(hall, (ann, bob), (1, 2))
    bob.do(actions.GoToLobby())
    hall.wait(10)
    admin.do(ControlTournament(ann.view.id, "extend", 60)).do(actions.Disqualify(ann.view.id, ann.you.name))
    assert ann.view.standings[0].score == Score(0, 2, 360_000)


def test_a_no_show_who_drops_after_the_others_are_done_is_not_waited_for(hall):
    _, (ann, bob) = racing(hall, 2)
    ann.give_up()
    bob.plugged_in = False
    hall.wait(7)
    assert ann.view.phase == "break"


def test_an_entrant_is_fetched_from_an_open_events_standings(hall):
    _, number = create(hall, format="open", deals=1)
    hall.wait(1)
    ann = attempt(hall, number, "Ann").give_up()
    _, race = create(hall)
    ann.do(JoinTournament(race, stay=True))
    hall.wait(20)
    assert (ann.view.id, ann.own.standing.state) == (race, "playing")


def test_a_paused_or_distant_event_keeps_neither_the_wall_nor_the_announcement(hall):
    wall, onlooker = hall.kiosk("wall"), hall.guest()
    admin, paused = create(hall, starts_in=30)
    admin.do(ControlTournament(paused, "pause"))
    assert "paused" in admin.ask(ControlTournament(paused, "start"))
    _, distant = create(hall, starts_in=86_400)
    assert onlooker.update.announcement.tournament == distant
    host = hall.guest().do(actions.OpenTournament())
    hall.wait(1)
    assert wall.view.id == onlooker.update.announcement.tournament == host.view.id


def test_after_a_night_down_a_countdown_is_cancelled_and_a_window_stays_shut(hall):
    _, race = create(hall)
    _, window = create(hall, format="open")
    ann = hall.account("Ann").do(JoinTournament(race))
    hall.restart(down_for_ms=20 * 3_600_000)
    assert ann.view.phase == "cancelled"
    assert ann.ask(JoinTournament(window))


def test_those_who_entered_from_elsewhere_are_told_what_became_of_their_hand_or_their_entry(hall, stack):
    stack("KC 7D 9C JD")
    admin, cancelled = create(hall, starts_in=600)
    seated = hall.seated().bet().do(JoinTournament(cancelled, stay=True))
    admin.do(ControlTournament(cancelled, "cancel"))
    _, number = create(hall)
    seated.do(JoinTournament(number, stay=True))
    busy = hall.guest().do(actions.OpenTournament()).do(JoinTournament(number, stay=True))
    hall.wait(20)
    assert seated.notices == [
        "A tournament that you entered was cancelled.",
        "Your tournament is about to start. Any hand in play is finished for you.",
    ]
    assert busy.notices == ["A tournament that you entered has started without you."]
