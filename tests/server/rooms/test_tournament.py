import pytest

from cardhall_shared.protocol import actions, views
from cardhall_shared.tournament.standings import Score
from tests.support.decks import winnable
from tests.support.hall import Hall

SEED, LINE = winnable()
TO_FIRST_HOME = LINE[: next(n for n, move in enumerate(LINE, start=1) if move.endswith(">f"))]


def waiting(hall, people=2, **terms):
    hall.deal_next(*[SEED] * 3)
    host = hall.guest().do(actions.OpenTournament(**terms))
    return [host, *[hall.guest().do(actions.JoinTournament(host.view.id)) for _ in range(people - 1)]]


def racing(hall, people=2, **terms):
    racers = waiting(hall, people, **terms)
    hall.wait(45)
    return racers


def table_of(viewer):
    return [(each.place, each.player.id, each.score) for each in viewer.view.standings]


def test_a_tournament_is_listed_then_deals_everyone_the_same_cards_when_the_countdown_ends(hall):
    host = hall.guest().do(actions.OpenTournament())
    hall.wait(44)
    other = hall.guest()
    (listed,) = other.view.tournaments
    assert (listed.deals, listed.deal_ms, listed.starts_in_ms) == (3, 300_000, 1000)
    assert other.do(actions.JoinTournament(listed.id)).own.game is None
    hall.wait(1)
    assert host.game.board == other.game.board
    assert host.seconds_left == other.seconds_left == 300


def test_only_the_host_cuts_the_countdown_short(hall):
    host, other = waiting(hall)
    assert "Only the host" in other.ask(actions.StartNow(host.view.id))
    assert host.do(actions.StartNow(host.view.id)).seconds_left == other.seconds_left == 3


def test_there_is_no_undo_or_reset(hall):
    ann, _ = racing(hall)
    ann.move("draw")
    assert not ann.game.can_undo
    assert "no undo" in ann.ask(actions.Undo(ann.game.id, ann.game.step))
    assert "no undo" in ann.ask(actions.ResetGame(ann.game.id))


def test_deals_end_early_when_all_are_done_and_add_up_to_a_podium_that_is_kept(hall):
    ann, bob, cat = racing(hall, 3, deals=2, deal_seconds=60)
    hall.wait(2)
    bob.move(*TO_FIRST_HOME)
    hall.wait(3)
    ann.move(*LINE)
    cat.give_up()
    assert "not playing" in cat.ask(cat.moving("draw"))
    assert bob.give_up().view.phase == "break"
    hall.wait(10 + 7)
    cat.move(*TO_FIRST_HOME)
    hall.wait(53)
    assert ann.view.phase == "finished"
    assert table_of(ann) == [
        (1, ann.you.id, Score(1, 52, 65_000)),
        (2, bob.you.id, Score(0, 1, 62_000)),
        (3, cat.you.id, Score(0, 1, 67_000)),
    ]
    podium = table_of(ann)
    hall.wait(30)
    assert (ann.own.tally.tournament_wins, bob.own.tally.tournaments) == (1, 1)
    hall.restart()
    assert [
        (each.place, each.player.id, each.score) for each in hall.kiosk().view.results[0].podium
    ] == podium
    assert [record["ended"] for record in hall.records()] == [
        "won",
        "gave_up",
        "gave_up",
        *["out_of_time"] * 3,
    ]


def test_a_true_tie_shares_a_place(hall):
    ann, bob = racing(hall, deals=1)
    ann.move(*LINE)
    bob.move(*LINE)
    assert [each.place for each in ann.view.standings] == [1, 1]


def test_no_record_of_a_deal_leaves_while_anyone_still_plays_it(hall):
    ann, bob = racing(hall)
    ann.move(*LINE)
    assert hall.records() == []
    bob.give_up()
    assert len(hall.records()) == 2


def test_a_racer_who_leaves_holds_nobody_up_and_may_return_for_the_next_deal(hall):
    ann, bob = racing(hall)
    bob.do(actions.GoToLobby())
    assert ann.give_up().view.phase == "break"
    bob.do(actions.JoinTournament(ann.view.id))
    hall.wait(10)
    assert bob.own.standing.state == "playing"


def test_the_host_passes_on_and_an_empty_tournament_is_cancelled(hall):
    ann, bob = waiting(hall)
    ann.do(actions.SignOut())
    assert (bob.view.host.id, bob.own.can_start) == (bob.you.id, True)
    assert bob.do(actions.GoToLobby()).view.tournaments == ()
    hall.wait(60)
    assert bob.view.results == ()


def test_a_race_against_labelled_bots_starts_within_ten_seconds_and_does_not_wait_on_them():
    hall = Hall(house_bots=3)
    ann = hall.guest().do(actions.RaceBots())
    hall.wait(10)
    assert ann.view.phase == "racing"
    assert sorted(each.player.bot for each in ann.view.standings) == [False, True, True, True]
    ann.give_up()
    hall.wait(15)
    assert ann.view.phase == "finished"
    assert all(len(record["moves"]) > 8 for record in hall.records()[1:])
    assert hall.differences() == []


def test_there_is_no_race_against_bots_in_a_hall_without_them(hall):
    assert "no house bots" in hall.guest().ask(actions.RaceBots())


@pytest.mark.parametrize("role", ["wall", "kiosk"])
def test_spectators_get_a_face_only_once_everyone_still_playing_has_uncovered_it(hall, role):
    ann, bob, cat = racing(hall, 3)
    viewer = hall.kiosk(role)
    if role == "kiosk":
        viewer.do(actions.Watch(ann.view.id))

    def anns_waste():
        hall.wait(0.2)
        return next(each.board.waste for each in viewer.view.boards if each.player.id == ann.you.id)

    ann.move("draw")
    assert anns_waste() == (None, None, None)
    bob.move("draw")
    hall.restart()
    hall.wait(1)
    assert anns_waste() == (None, None, None)
    cat.give_up()
    assert anns_waste() == ann.game.board.waste
    assert ann.view.boards == ()


def test_the_wall_shows_the_fullest_table_then_a_tournament_to_its_podium_then_the_table_again(hall):
    wall, player = hall.kiosk("wall"), hall.seated(table=1)
    assert wall.view.id == player.view.id
    ann, bob = racing(hall, deals=1)
    bob.move(*TO_FIRST_HOME)
    hall.wait(0.2)
    assert (wall.view.boards[0].player.id, sum(wall.view.boards[0].board.foundations)) == (bob.you.id, 1)
    assert wall.seconds_left == pytest.approx(299.8)
    waiting(hall, 3)
    ann.give_up()
    bob.give_up()
    assert wall.view.phase == "finished"
    hall.wait(30)
    assert wall.view.phase == "waiting"
    hall.wait_until(lambda: isinstance(wall.view, views.TableView))
    assert "cannot be done" in wall.ask(actions.PlayAsGuest())


def test_an_accounts_entry_survives_signing_out_and_a_no_show_holds_nobody_up(hall):
    ann, bob = hall.account("Ann").do(actions.OpenTournament()), hall.account("Bob")
    bob.do(actions.JoinTournament(ann.view.id)).do(actions.SignOut())
    ann.do(actions.SignOut())
    ann = hall.kiosk().do(actions.SignIn("Ann", "1234"))
    hall.wait(1)
    assert (ann.view.entrants, ann.own.standing.state) == (2, "waiting")
    hall.wait(45)
    assert ann.give_up().view.phase == "break"
    bob.do(actions.SignIn("Bob", "1234"))
    hall.wait(10)
    assert bob.own.standing.state == "playing"


def test_a_tournament_that_nobody_comes_back_for_is_cancelled(hall):
    ann = hall.account("Ann").do(actions.OpenTournament()).do(actions.SignOut())
    hall.wait(46)
    assert (ann.view.tournaments, ann.view.results) == ((), ())


def test_bots_that_play_out_at_speed_score_just_as_if_they_had_not():
    def bots_scores(give_up):
        hall = Hall(house_bots=3)
        ann = hall.guest().do(actions.OpenTournament(deals=1, deal_seconds=60))
        hall.wait(45)
        if give_up:
            ann.give_up()
        hall.wait_until(lambda: ann.view.phase == "finished")
        return table_of(ann), hall.now_ms

    (hurried, soon), (unhurried, late) = bots_scores(give_up=True), bots_scores(give_up=False)
    assert hurried == unhurried
    assert any(score.home for *_, score in hurried)
    assert soon < late


def test_a_lone_tournament_gives_the_wall_up_to_a_race_between_people(hall):
    wall, _ = hall.kiosk("wall"), racing(hall, 1)
    ann, _ = waiting(hall)
    assert wall.view.id == ann.view.id


def test_the_wall_shows_its_table_again_after_a_restart(hall):
    wall, player = hall.kiosk("wall"), hall.seated(table=1)
    hall.wait(1)
    hall.restart()
    assert wall.view.id == player.view.id


def test_a_host_who_signs_out_hands_over(hall):
    ann = hall.account("Ann").do(actions.OpenTournament())
    bob = hall.guest().do(actions.JoinTournament(ann.view.id))
    ann.do(actions.SignOut())
    assert bob.own.can_start


def test_tournaments_opened_and_dropped_at_speed_are_limited(hall):
    ann = hall.guest()
    refusals = [ann.ask(actions.OpenTournament()) for _ in range(70)]
    assert refusals.count(None) == 60
