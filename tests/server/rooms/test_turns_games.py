"""Solitaire and blackjack by turns, from the first call to the final."""

from collections import Counter

import pytest

from cardhall_shared.protocol import actions, turns
from cardhall_shared.tournament import turns as arithmetic
from tests.server.rooms.test_turns import HELD, hall as hall
from tests.support.turns import PIN, Night

NAMES = [f"Player {number}" for number in range(1, 25)]
ASKED = "A tournament is waiting for this kiosk. Please finish and sign out."
ASKED_AGAIN = "Last call: you are about to be signed out, for a tournament."


def deals(hall):
    return [each for each in hall.records() if "tableau" in each]


def tables(hall):
    """Each one's size, by stage and number."""
    rounds = [each for each in hall.records() if each["tournament"]["round"] == 1]
    return {(each["tournament"]["stage"], each["tournament"]["table"]): len(each["bets"]) for each in rounds}


def test_each_has_deals_of_their_own_of_one_grade_and_the_best_meet_on_one(hall):
    night = Night(hall, deals=2).put_down(*NAMES[:5]).start()
    grades = set()
    night.play_until(
        lambda: (
            grades.update(each.game.grade for each in night.kiosks if each.you and each.game)
            or night.queue.final
        )
    )
    best = {each.player.name for each in night.event.standings[:2]}
    assert {*night.calls, *night.line} == best and grades == {"medium"}
    result = night.play_out()
    by_deal = Counter(each["proof"]["commitment"] for each in deals(hall))
    assert sorted(by_deal.values()) == [1] * 10 + [2]
    assert {each.player.name for each in result.standings[:2]} == best
    assert [each.state for each in result.standings[2:]] == ["eliminated"] * 3


def test_the_wall_shows_a_turn_as_it_is_played_but_hides_what_a_finalist_has_yet_to_uncover(hall):
    night = Night(hall).put_down("Ann", "Bob").start()
    night.kiosks[0].do(turns.TakeTurn(night.id)).do(actions.StartNow(night.id)).move("draw")
    hall.wait(1)
    assert None not in night.wall.view.boards[0].board.waste
    night.play_until(lambda: night.event.deal == 2 and night.event.phase == "racing")
    night.kiosks[0].move("draw")
    hall.wait(1)
    assert night.wall.view.replay is None and night.kiosks[1].view.boards == ()
    assert (None,) in [each.board.waste for each in night.wall.view.boards]


@pytest.mark.parametrize(("kiosks", "terms", "size"), [(4, {}, 4), (4, {"heat_size": 3}, 3), (2, {}, 2)])
def test_a_final_is_as_large_as_the_screens_allow(hall, kiosks, terms, size):
    Night(hall, kiosks, **terms).put_down(*NAMES[:6]).start().play_out()
    assert sum(each["tournament"]["deal"] == 2 for each in deals(hall)) == size


def test_a_finalist_who_has_gone_home_gives_way_to_the_next_best(hall):
    night = Night(hall).put_down(*NAMES[:4]).start()
    night.play_until(lambda: night.queue.final and night.calls)
    gone = next(iter(night.calls))
    assert [each.player.name for each in night.play_out(absent=[gone]).standings].index(gone) == 2


def test_walking_away_from_a_turn_keeps_what_was_played_and_frees_the_kiosk(hall):
    night = Night(hall, deals=3).put_down("Ann", "Bob", "Cat").start()
    kiosk = night.kiosks[0].do(turns.TakeTurn(night.id)).do(actions.StartNow(night.id)).move("draw")
    kiosk.do(actions.GoToLobby())
    assert kiosk.you is None and night.calls["Cat"] == "Kiosk 1"
    assert "Ann" in [each.player.name for each in night.play_out().standings]


def test_someone_who_sits_and_does_nothing_is_dealt_in_and_timed_out(hall):
    night = Night(hall, deal_seconds=30).put_down("Ann", "Bob", "Cat").start()
    kiosk = night.kiosks[0].do(turns.TakeTurn(night.id))
    hall.wait(35)
    assert kiosk.you is None and deals(hall)[0]["ended"] == "out_of_time"


def test_a_final_keeps_the_free_kiosk_until_the_other_comes_free(hall):
    night = Night(hall).put_down("Ann", "Bob")
    busy = night.kiosks.pop().do(actions.PlayAsGuest())
    night.start().play_until(lambda: night.queue.final and not night.kiosks[0].you)
    assert night.calls == {} and night.kiosks[0].ask(actions.PlayAsGuest()) == HELD
    assert night.queue.needs_screens
    assert busy.notices == [ASKED]
    busy.do(actions.SignOut())
    hall.wait(1)
    assert set(night.calls) == {"Ann", "Bob"}


@pytest.mark.parametrize(("format_", "in_the_way"), [("race", 2), ("blackjack", 1)])
def test_people_who_play_while_they_wait_are_warned_twice_and_then_make_way(hall, format_, in_the_way):
    night = Night(hall, format=format_).put_down("Ann", "Bob")
    kiosks = night.kiosks[:in_the_way]
    for kiosk, name in zip(kiosks, ("Cat", "Dan"), strict=False):
        kiosk.do(actions.CreateAccount(name, PIN)).do(actions.PlaySolitaire())
    night.put_down("Cat", "Dan").start()
    assert night.queue.needs_screens
    hall.wait(35)
    assert kiosks[0].you.name == "Cat" and night.calls == {}
    hall.wait(7)
    assert kiosks[0].notices == [ASKED, ASKED_AGAIN, "You were signed out, as a tournament needs this kiosk."]
    assert "Ann" in night.calls and "Cat" in night.line
    assert all(each.you and not each.notices for each in kiosks[1:]), "no more are asked than are needed"


def test_a_kiosk_that_is_asked_for_cannot_be_kept_by_signing_in_afresh(hall):
    night = Night(hall, format="blackjack").put_down("Ann", "Bob")
    kiosk = night.kiosks[0].do(actions.PlayAsGuest())
    night.start()
    kiosk.do(actions.CreateAccount("Cat", PIN)).do(actions.SignOut())
    assert kiosk.ask(actions.PlayAsGuest()) == HELD


def test_a_final_is_not_held_up_by_someone_who_is_waiting_for_a_later_event(hall):
    night = Night(hall).put_down("Ann", "Bob")
    busy = night.kiosks.pop().do(actions.CreateAccount("Cat", PIN))
    later = night.admin.do(actions.CreateTournament(actions.Terms(turns=True), 3600)).answers[-1].tournament
    night.admin.do(turns.AddToQueue(later, "Cat"))
    night.start().play_until(lambda: night.queue.final and len(night.calls) == 2, seconds=300)
    assert busy.you is None


def test_nobody_is_asked_to_leave_in_the_middle_of_another_tournament(hall):
    night = Night(hall, format="blackjack").put_down("Ann", "Bob")
    racer = night.kiosks[0].do(actions.PlayAsGuest()).do(actions.OpenTournament())
    racer.do(actions.StartNow(racer.view.id))
    hall.wait_until(lambda: racer.view.phase == "racing")
    night.start()
    hall.wait(60)
    assert racer.you and not racer.notices and night.queue.needs_screens


def test_with_one_screen_it_says_that_it_needs_another(hall):
    night = Night(hall, kiosks=1, format="blackjack").put_down("Ann", "Bob", "Cat").start()
    assert night.queue.needs_screens and night.kiosks[0].update.turns.held is None
    night.kiosks.append(hall.kiosk(can=("turns",)))
    assert night.play_out().phase == "finished"


def test_blackjack_heats_come_in_waves_down_to_a_final_of_two(hall):
    result = Night(hall, format="blackjack", rounds=1).put_down(*NAMES[:12]).start().play_out()
    assert Counter(stage for stage, _ in tables(hall)) == {1: 6, 2: 3, 3: 1, 4: 1}
    assert set(tables(hall).values()) == {2}
    assert [each.state for each in result.standings] == ["won"] + ["eliminated"] * 11


@pytest.mark.parametrize(
    ("kiosks", "terms", "sizes"),
    [(7, {}, [5, 4, 4]), (4, {}, [3, 3, 3, 3]), (4, {"heat_size": 2}, [2] * 8), (9, {}, [5, 4, 4])],
)
def test_heats_are_even_and_as_large_as_the_screens_allow(hall, kiosks, terms, sizes):
    Night(hall, kiosks, format="blackjack", rounds=1, **terms).put_down(*NAMES[:9]).start().play_out()
    assert list(tables(hall).values()) == sizes


def test_phones_join_the_first_heat_wherever_they_are_in_the_queue(hall):
    night = Night(hall, format="blackjack").put_down(*NAMES[:6])
    night.phone("Pia"), night.phone("Quin")
    assert night.start().calls == {NAMES[0]: "Kiosk 1", NAMES[1]: "Kiosk 2", "Pia": None, "Quin": None}
    assert len(night.play_out().standings) == 8


def test_the_next_in_line_takes_a_no_shows_seat(hall):
    night = Night(hall, format="blackjack").put_down("Ann", "Bob", "Cat", "Dan").start()
    night.play_until(lambda: night.line == ["Dan", "Ann"], absent=["Ann"])
    assert set(night.calls) == {"Bob", "Cat"}
    assert {each.player.name for each in night.play_out(absent=["Ann"]).standings} == {"Bob", "Cat", "Dan"}


def test_the_bye_cannot_be_had_by_coming_last(hall):
    night = Night(hall, format="blackjack").put_down("Ann", "Bob", "Cat").start()
    assert set(night.calls) == {"Bob", "Cat"}


@pytest.mark.parametrize("who_stays", [0, 1])
def test_a_night_has_a_result_even_if_finalists_go_home(hall, who_stays):
    night = Night(hall, format="blackjack").put_down(*NAMES[:4]).start()
    night.play_until(lambda: night.queue.final and len(night.calls) == 2)
    finalists = list(night.calls)
    result = night.play_out(absent=finalists[who_stays:])
    assert result.phase == "finished" and result.standings[0].player.name in finalists[: who_stays or 2]


def test_twenty_four_on_two_kiosks_take_twenty_three_heats():
    assert arithmetic.blackjack_s(24, 2, None, 5, 10) == 23 * arithmetic.heat_s(2, 5, 10)
    assert arithmetic.blackjack_s(24, 4, 2, 5, 10) == 13 * arithmetic.heat_s(2, 5, 10)


@pytest.mark.parametrize("format_", ["race", "blackjack"])
def test_the_winner_can_be_disqualified_afterwards_and_put_back(hall, format_):
    night = Night(hall, format=format_, **{"race": {"deals": 1}, "blackjack": {"rounds": 2}}[format_])
    first, second, *_ = night.put_down(*NAMES[:4]).start().play_out().standings
    for order, winner in ((actions.Disqualify, second), (actions.Reinstate, first)):
        night.admin.do(order(night.id, first.player.name))
        assert (night.event.standings[0].player, hall.differences()) == (winner.player, [])
