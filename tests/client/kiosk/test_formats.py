"""Knockouts, open events, pauses and following, at a kiosk and on the wall, without a window."""

import pytest
from msgspec.structs import replace

from cardhall_client.kiosk.routes import wall_screen_for
from cardhall_client.kiosk.ui.scene import PlayingCard
from cardhall_shared.protocol.actions import Follow, JoinTournament, StartNow
from cardhall_shared.protocol.views import PlayerView, SpectatorOwn, WatchedBoard
from tests.client.kiosk.boards import board_view, position, tournament
from tests.client.kiosk.events import (
    changed,
    closed,
    knockout,
    open_event,
    opened,
    owning,
    paused,
    restated,
    scene_of,
    show,
    tap,
    words,
)
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, area_for, faults, targets

# Sizes of the same shape are laid out on the same canvas.
SHAPES = list({area_for(size): size for size in SIZES}.values())
STRANGER = WatchedBoard(PlayerView(99, "Tin Otter", bot=True), board_view(position("KH")))


def states(entrants):
    last = {"me": entrants, "state": "gave_up"}
    half = (entrants + 1) // 2
    yield changed(tournament("waiting", entrants), format="knockout", can_join=True)
    yield changed(tournament("racing", entrants), duel=(1, 2), can_join=True)
    yield tournament("cancelled", entrants, **last)
    yield tournament("racing", entrants, me=entrants, state="waiting")
    yield replace(tournament("racing", entrants), own=SpectatorOwn(STRANGER))
    yield knockout("racing", entrants, half, me=1)
    yield knockout("racing", entrants, half, **last)
    yield knockout("racing", entrants, 1, **last)
    yield closed(knockout("break", entrants, half, me=half + 1, by_draw=True))
    yield closed(knockout("break", entrants, half, me=half, by_draw=True))
    yield closed(changed(knockout("finished", entrants, 1, by_draw=True, **last), going_on=None))
    yield open_event(entrants, me=2, state="waiting")
    yield open_event(entrants, me=2, begun=1)
    yield changed(open_event(entrants, begun=3, **last), boards=(), can_join=False)
    yield changed(open_event(entrants), boards=())
    for phase in ("waiting", "racing", "break"):
        yield paused(tournament(phase, entrants, me=2))


def shown(update, **options):
    return words(scene_of(opened(update, **options)))


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize(("entrants", "name"), [(2, ""), (8, "Wednesday Night Knockout"), (200, "")])
def test_every_state_fits_at_a_kiosk_and_on_the_wall(size, entrants, name, each_language):
    for update in states(entrants):
        update = changed(update, name=name)
        for screen in opened(update), opened(replace(update, own=None), wall_screen_for):
            for screen.host.now_s in (0, 20) if update.view.replay else (0,):
                scene = scene_of(screen, size)
                assert faults(scene, area_for(size)) + overlapping_words(scene) == []
                assert [text for text in words(scene) if "…" in text] == []


def test_an_open_event_that_nobody_has_entered_invites_people_in():
    empty = changed(open_event(1), entrants=0, standings=(), boards=(), name="Deal of the day")
    assert {"Deal of the day", "Open to all", "2:30:00"} <= set(shown(empty, screen_for=wall_screen_for))


def test_a_paused_racer_sees_no_clock_and_no_board():
    scene = scene_of(opened(paused(tournament("racing", 3, me=2))))
    assert {"Paused", "Your clock is stopped. Your cards come back when play goes on."} <= set(words(scene))
    assert "0:00" not in words(scene)
    assert not any(isinstance(each, PlayingCard) and each.face == "back" for each in scene)


@pytest.mark.parametrize(("entrants", "going_on", "below"), [(6, 3, 4), (200, 100, 150)])
def test_the_cut_line_runs_between_those_who_go_on_and_those_who_do_not(entrants, going_on, below):
    scene = scene_of(opened(knockout("racing", entrants, going_on, me=below)))
    rows = {e.motion.key: e.rect for e in scene if getattr(e, "motion", None)}
    (line,) = (e.rect for e in scene if getattr(e, "text", "") == f"▲ {going_on} go on")
    assert rows["standings", 3, "plate"].bottom < line.y < rows["standings", below, "plate"].y


def test_both_sides_of_a_dead_heat_are_told_that_a_draw_settled_it():
    through, out = (shown(knockout("break", 4, 2, me=me, by_draw=True)) for me in (2, 3))
    assert {"A dead heat, and the draw put you through!", "The final in", "Out by the draw"} <= set(through)
    assert "A dead heat, and the draw went against you. Stay and watch." in out


def test_a_knockouts_podium_shows_no_score_from_before_the_final():
    final = changed(knockout("finished", 3, 2), going_on=None)
    assert [text for text in shown(final) if "home" in text or "finalist" in text] == [
        "1 won · 86 home",
        "1 won · 91 home",
        "Semi-finalist",
    ]


def test_an_open_event_offers_each_deal_in_turn_and_then_a_place():
    for begun, state, offer in ((0, "waiting", "Start your attempt"), (1, "won", "Next deal")):
        screen = opened(open_event(5, me=2, begun=begun, state=state))
        assert offer in words(scene_of(screen))
        tap(screen, "start_now")
        assert screen.host.sent == [StartNow(7)]
    assert "Deal 2 of 3" in shown(open_event(5, me=2, begun=2))
    over = scene_of(opened(open_event(5, me=2, begun=3, state="won")))
    assert "Your attempt is over. For now you are in place 2 of 5." in words(over)
    assert "start_now" not in targets(over)


def test_a_spectator_may_join_while_entry_is_open_or_their_place_is_kept():
    under_way = tournament("racing", 3)
    assert "join" not in targets(scene_of(opened(under_way)))
    left = restated(under_way, lambda each: replace(each, state="left") if each.player.id == 1 else each)
    for screen in opened(left), opened(changed(under_way, can_join=True)):
        tap(screen, "join")
        assert screen.host.sent == [JoinTournament(7)]


def test_leaving_is_said_to_cost_what_it_does():
    assert "come back for the next" in opened(tournament("racing", 3, me=2)).leaving_costs
    assert "cannot come back" in opened(open_event(3, me=2, begun=1)).leaving_costs
    assert "You are out if" in opened(knockout("break", 4, 2, me=1)).leaving_costs
    assert opened(knockout("break", 4, 2, me=3)).leaving_costs == ""


def test_a_spectator_picks_a_row_steps_down_the_field_and_hands_back_to_the_director():
    update = tournament("racing", 5)
    screen = opened(update)
    tap(screen, "follow:5")
    last = replace(STRANGER, player=update.view.standings[-1].player)
    scene = show(screen, replace(update, own=SpectatorOwn(last)))
    assert [e.face for e in scene if isinstance(e, PlayingCard) and e.face != "back"] == ["KH"]
    tap(screen, "follow_next")
    tap(screen, "follow_action")
    assert screen.host.sent == [Follow(5), Follow(1), Follow(None)]


def test_an_entrant_who_follows_someone_too_low_to_be_listed_sees_their_name_and_their_own_fate():
    update = owning(knockout("racing", 8, 2, me=7), following=STRANGER)
    assert {"Tin Otter (bot)", "You are out, in place 7. Stay and watch."} <= set(shown(update))
    assert "follow:7" not in targets(scene_of(opened(update)))
