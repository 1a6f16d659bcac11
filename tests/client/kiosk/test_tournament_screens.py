"""Tournament screens at a kiosk and on the wall, without a window."""

import pytest
from msgspec.structs import replace

from cardhall_client.kiosk.routes import wall_screen_for
from cardhall_client.kiosk.screens.tournament.setup import SetupScreen
from cardhall_client.kiosk.ui.scene import PlayingCard
from cardhall_shared.protocol.actions import GiveUp, JoinTournament, OpenTournament, StartNow
from cardhall_shared.protocol.views import LobbyView, Placing, PlayerView, TournamentResult
from cardhall_shared.tournament.standings import Score
from tests.client.kiosk.boards import LONGEST_PILE, position, tournament, update_with
from tests.client.kiosk.events import changed, opened, scene_of, show, tap, words
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, area_for, faults, targets

PHASES = ["waiting", "racing", "break", "finished"]
WIDEST_NAME = "W" * 16
LONG_NAMES = ["Marguerite Woods", "Al"]
RESULT = TournamentResult(1, "house", 3, (Placing(1, PlayerView(1, "Tin Otter", bot=True), Score()),))
LOBBY = update_with(LobbyView((), (), (RESULT,) * 5, house_bots=True))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("phase", PHASES)
@pytest.mark.parametrize("entrants", [1, 2, 3, 8, 200])
def test_every_phase_fits_on_the_wall_and_at_a_kiosk(size, phase, entrants, each_language):
    screens = [
        opened(tournament(phase, entrants, names=LONG_NAMES, board=position(LONGEST_PILE)), wall_screen_for),
        opened(tournament(phase, entrants, names=LONG_NAMES, me=1)),
        opened(tournament(phase, entrants, names=LONG_NAMES, me=entrants, state="gave_up")),
    ]
    for screen in screens:
        scene = scene_of(screen, size)
        assert faults(scene, area_for(size)) + overlapping_words(scene) == []


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("phase", PHASES)
@pytest.mark.parametrize("me", [None, 7])
def test_the_widest_name_is_shortened_and_runs_into_nothing(size, phase, me):
    scene = scene_of(opened(tournament(phase, 8, names=[WIDEST_NAME], me=me)), size)
    found = faults(scene, area_for(size)) + overlapping_words(scene)
    assert set(found) <= {f"cut short: {WIDEST_NAME}"}


@pytest.mark.parametrize("size", SIZES)
def test_a_racer_sees_the_leader_and_their_own_place_on_any_screen(size):
    race = opened(tournament("racing", 30, me=12, order=range(3, 33)))
    assert {"Player 3", "BOT", "Player 14", "YOU"} <= set(words(scene_of(race, size)))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("phase", ["waiting", "racing"])
def test_an_entrant_can_read_how_to_play(size, phase):
    screen = opened(tournament(phase, 3, me=2))
    targets(scene_of(screen, size))["rules"].action()
    assert faults(scene_of(screen, size), area_for(size)) == []
    assert any("Nothing in between" in text for text in words(scene_of(screen, size)))
    tap(screen, "close")
    assert "rules" in targets(scene_of(screen))


@pytest.mark.parametrize("size", SIZES)
def test_the_form_and_the_idle_wall_fit(size, each_language):
    for screen in opened(LOBBY, lambda _: SetupScreen), opened(LOBBY, wall_screen_for):
        assert faults(scene_of(screen, size), area_for(size)) == []


def test_the_form_opens_the_tournament_that_was_chosen():
    form = opened(LOBBY, lambda _: SetupScreen)
    for name in ("open", "preset:house", "deals:3", "seconds:120", "open"):
        tap(form, name)
    assert form.host.sent == [OpenTournament("easy", 1, 300), OpenTournament("house", 3, 120)]
    tap(form, "format:knockout")
    tap(form, "open")
    assert form.host.sent[-1].format == "knockout"
    assert "deals:1" not in targets(scene_of(form))


def test_in_the_waiting_room_the_host_may_start_and_an_onlooker_may_join():
    host, entrant = (opened(tournament("waiting", 3, me=me)) for me in (1, 2))
    onlooker = opened(changed(tournament("waiting", 3), can_join=True))
    tap(host, "start_now")
    tap(onlooker, "join")
    assert host.host.sent + onlooker.host.sent == [StartNow(7), JoinTournament(7)]
    assert list(targets(scene_of(entrant))) == ["rules"]


def test_a_racer_has_no_undo_or_reset_and_gives_up_only_on_confirming():
    race = opened(tournament("racing", 3, me=2))
    assert not {"undo", "reset"} & set(targets(scene_of(race)))
    for name in ("give_up", "keep_playing", "give_up"):
        tap(race, name)
    assert race.host.sent == []
    tap(race, "confirm_give_up")
    assert race.host.sent == [GiveUp(1)]


@pytest.mark.parametrize("me", [2, None])
def test_the_clock_runs_down_between_views_and_stops_at_nothing(me):
    screen = opened(tournament("racing", 3, me=me))
    for now_s, shown in ((0, "3:07"), (7, "3:00"), (999, "0:00")):
        screen.host.now_s = now_s
        assert shown in words(scene_of(screen))


def test_an_entrant_far_down_a_large_field_still_sees_their_own_place():
    assert {"137", "Player 137", "YOU"} <= set(words(scene_of(opened(tournament("break", 200, me=137)))))


@pytest.mark.parametrize("phase", PHASES)
def test_a_bot_is_labelled_wherever_it_is_named_however_long_its_name(phase):
    shown = words(scene_of(opened(tournament(phase, 5, names=[WIDEST_NAME, "Al", "Bo"]), wall_screen_for)))
    assert shown.count("BOT") == sum(text.startswith("WWW") for text in shown) > 0


def test_a_winning_bot_is_called_one_in_headlines_too():
    assert "Player 3 (bot) wins!" in words(scene_of(opened(tournament("finished", 2, order=[3, 1]))))
    assert "Tin Otter (bot) · Solitaire race" in words(scene_of(opened(LOBBY, wall_screen_for)))


def test_a_tie_names_no_winner():
    update = tournament("finished", 2)
    level = tuple(replace(standing, place=1) for standing in update.view.standings)
    screen = opened(replace(update, view=replace(update.view, standings=level)))
    assert "A tie for first place" in words(scene_of(screen))


def test_a_withheld_face_shows_as_a_blank_card_with_a_legend():
    board = position("AC", "2C")  # the first is among those that `tournament` withholds
    scene = scene_of(opened(tournament("racing", 1, board=board), wall_screen_for))
    cards = [each for each in scene if isinstance(each, PlayingCard) and each.motion]
    assert [each.face for each in cards if each.face != "back"] == ["blank", "2C"]
    assert "A grey card is hidden until every racer has seen it." in words(scene)


def test_when_the_lead_changes_the_rows_slide():
    def places(scene):
        return {e.motion.key: e.rect for e in scene if getattr(e, "motion", None)}

    screen = opened(tournament("racing", 5), wall_screen_for)
    before = places(scene_of(screen))
    after = places(show(screen, tournament("racing", 5, order=[2, 1, 3, 5, 4])))
    assert after["lane", 2, "head"] == before["lane", 1, "head"] != after["lane", 1, "head"]
