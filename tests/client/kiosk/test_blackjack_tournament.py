"""A blackjack tournament away from its tables, at a kiosk and on the wall."""

import pytest
from msgspec.structs import replace

from cardhall_client.kiosk.routes import wall_screen_for
from cardhall_client.kiosk.screens.tournament.setup import SetupScreen
from cardhall_shared.protocol import actions, views
from cardhall_shared.tournament.standings import Score
from tests.client.kiosk.events import busy_lobby, changed, opened, restated, scene_of, show, tap, words
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, NotingHost, area_for, faults, targets
from tests.client.kiosk.stages import STAKES, contest


def check(screen, size):
    scene = scene_of(screen, size)
    assert faults(scene, area_for(size)) + overlapping_words(scene) == []
    # Only a player's name may give way.
    assert [each for each in words(scene) if "…" in each and not each.startswith("Max")] == []


def set_up():
    screen = SetupScreen(NotingHost(latest=busy_lobby()), None)
    tap(screen, "format:blackjack")
    return screen


@pytest.mark.usefixtures("each_language")
@pytest.mark.parametrize("size", SIZES)
def test_every_phase_fits_with_a_field_of_any_size(size):
    check(set_up(), size)
    for entrants in (2, 8, 14, 21, 24, 200):
        for phase in ("waiting", "racing", "break", "finished")[:: 3 if entrants == 2 else 1]:
            check(opened(contest(phase, entrants, me=entrants, finished=[1])), size)
            check(opened(contest(phase, entrants, name="Friday night's big one"), wall_screen_for), size)
    check(opened(changed(contest("racing", 21, me=1, finished=[1]), paused=True)), size)
    check(opened(restated(contest("break", 12, me=1), lambda each: replace(each, by_draw=True))), size)
    waiting = opened(contest("waiting", 9, me=1))
    for name in ("rules", "page:contest"):
        tap(waiting, name)
        check(waiting, size)


def test_each_game_is_opened_with_only_its_own_terms():
    screen = set_up()
    for name in ("rounds:5", "format:race", "deals:7", "open", "format:blackjack", "open"):
        tap(screen, name)
    assert screen.host.sent == [
        actions.OpenTournament("easy", deals=7),
        actions.OpenTournament(format="blackjack", rounds=5),
    ]


def test_with_no_cards_out_the_stacks_are_listed_and_only_those_in_play_can_be_followed():
    screen = opened(contest("racing", 12, finished=[1]))
    shown = words(scene_of(screen))
    assert {"The best 3 stacks at each table go on.", "3,000", "2,137.5"} <= set(shown)
    notes = ("Table 1 · Goes on", "Table 1 · Out", "Table 2 · Round 10 of 10")
    assert [shown.count(each) for each in notes] == [3, 3, 6]
    assert set(targets(scene_of(screen))) == {f"follow:{player}" for player in range(2, 13, 2)}
    tap(screen, "follow:4")
    assert screen.host.sent == [actions.Follow(4)]


def test_a_large_field_shows_its_biggest_stacks_and_the_viewer():
    shown = words(scene_of(opened(contest("racing", 200, me=59, finished=[1]))))
    assert {"Table 8 · Round 4 of 10", "YOU", "Table 1 · Out"} <= set(shown)
    assert f"and {200 - sum(each.startswith('Table') for each in shown)} more" in shown


def test_a_later_stage_counts_only_those_still_in():
    shown = words(scene_of(opened(changed(contest("racing", 200), deal=2))))
    assert f"and {29 - sum(each.startswith('Table') for each in shown)} more" in shown


def test_a_finalist_who_is_away_is_still_a_finalist():
    update = restated(
        contest("break", 8), lambda each: replace(each, state="left") if each.place == 2 else each
    )
    shown = words(scene_of(opened(update, wall_screen_for)))
    assert {"The finalists", "Bartholomew", "Cleo", "Maximiliana Ruiz", "Eve"} <= set(shown)
    assert "Farouk" not in shown


def test_the_podium_shows_stacks_but_none_from_an_earlier_stage():
    shown = words(scene_of(opened(contest("finished", 8, me=7))))
    assert {"Bartholomew wins!", "3,000", "2,725", "2,000", "Out before the final"} <= set(shown)
    assert "1,875" not in shown
    assert not any("home" in each for each in shown)


def test_the_wall_tells_who_is_through_one_at_a_time():
    screen, said = opened(contest("racing", 8), wall_screen_for), []
    show(screen, contest("racing", 8, finished=[2]))
    for screen.host.now_s in (0, 4, 8):
        said.append([each for each in words(scene_of(screen)) if each.endswith(("is through", "the lead"))])
    assert sorted(said) == [[], ["Cleo is through"], ["Eve is through"]]


def test_the_programme_and_the_results_speak_of_blackjack_and_not_of_solitaire():
    lobby = busy_lobby().view
    entering = replace(lobby.tournaments[0], format="blackjack", closes_in_ms=None, starts_in_ms=9000)
    placing = views.Placing(1, views.PlayerView(1, "Ada", False), Score(), 20_000)
    update = changed(
        busy_lobby(),
        tournaments=(replace(entering, name="", blackjack=STAKES),),
        programme=(replace(lobby.programme[0], format="blackjack", name="Friday cup"),),
        results=(views.TournamentResult(3, "house", 9, (placing,), format="blackjack"),),
        leaderboards=(),
    )
    screen = opened(update, wall_screen_for)
    shown = " ".join(words(scene_of(screen)))
    assert "Blackjack tournament" in shown
    assert "House rules" not in shown
    assert "Classic" not in shown
    screen.host.now_s += 10
    assert "Ada · Blackjack tournament" in words(scene_of(screen))
