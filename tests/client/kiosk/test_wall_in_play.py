"""A wall and a front page that follow a hall: whole tournaments, the way in by phone, reactions, the logo."""

from unittest.mock import create_autospec

import pytest
from msgspec.structs import replace

from cardhall_client.kiosk.kiosk import Kiosk
from cardhall_client.kiosk.routes import wall_screen_for
from cardhall_client.kiosk.sound.player import Sounds
from cardhall_client.kiosk.ui.geometry import canvas_for
from cardhall_client.kiosk.ui.scene import Picture
from cardhall_client.kiosk.ui.tournament.broadcast.dealing import Dealing
from cardhall_client.kiosk.ui.widgets.joining import make_room
from cardhall_client.kiosk.ui.widgets.logo import VenueLogo
from cardhall_client.kiosk.ui.widgets.reactions import paint_reaction
from cardhall_client.text.broadcast.felt import felt_of
from cardhall_shared.protocol import orders, views, web
from tests.bench._frames import Cable
from tests.client.kiosk.boards import tournament
from tests.client.kiosk.events import busy_lobby, changed, opened, scene_of, words
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import area_for, faults
from tests.client.kiosk.tables import crowded, screen_of
from tests.manual.matches import Match
from tests.support.hall import Hall, stack_shoes

SHAPES = [(1920, 1080), (1024, 768), (1080, 1920)]
INVITATION = web.Invitation("http://192.168.100.200:7423", "WMWMW")
INVITE = "Play on your phone"


class Glass:
    """What one of a hall's screens shows."""

    def __init__(self, hall, role):
        self.hall, self.end = hall, hall.kiosk(role)
        self.kiosk = Kiosk(Cable(self.end), create_autospec(Sounds)(), quit_=None)

    def scene(self, size=SHAPES[0]):
        self.kiosk.update(1 + self.hall.now_ms / 1000)
        return self.kiosk.compose(canvas_for(*size))[1]


def painted_by(scene, paint):
    return [each.art.arguments[0] for each in scene if isinstance(each, Picture) and each.art.paint is paint]


@pytest.mark.parametrize(
    ("format_", "players", "expected"),
    [
        ("knockout", 4, {"Round 1 of 2: go!", "The last ten seconds!", "The final", "PHONE"}),
        ("blackjack", 8, {"The heats", "The final", "The last hand!", "Can still win"}),
    ],
)
def test_a_whole_tournament_fits_every_shape_of_wall(format_, players, expected):
    match, said, turn = Match(format_, players), set(), 0
    wall = Glass(match.hall, "wall")
    while match.is_on:
        size, turn = SHAPES[turn % len(SHAPES)], turn + 1
        scene = wall.scene(size)
        if wall.kiosk.screen_name == "wall":
            assert faults(scene, canvas_for(*size)) + overlapping_words(scene) == []
            assert INVITE in words(scene)
            said.update(words(scene))
        match.play(1.5)
    assert expected <= said
    assert sum(text.endswith(" wins!") for text in said) == 1


def test_a_tables_cards_come_one_at_a_time_and_no_total_comes_before_them(monkeypatch):
    stack_shoes(monkeypatch, "TS 9H 8D 7C")
    player = Hall().seated()
    dealing = Dealing(felt_of(player.view))
    player.bet()
    felt, steps = felt_of(player.view), []
    for tenths in range(30):
        shown = dealing.shown(felt, tenths / 10)
        steps += [(len(hand.cards), bool(hand.text)) for seat in shown.seats for hand in seat.hands]
    assert list(dict.fromkeys(steps)) == [(1, False), (2, False), (2, True)]


@pytest.mark.parametrize("role", ["wall", "kiosk"])
def test_the_code_to_scan_is_shown_only_while_phones_are_let_in(role):
    hall = Hall()
    glass, admin = Glass(hall, role), hall.kiosk("admin")
    assert INVITE not in words(glass.scene())
    hall.gateway()
    for _half_minute in range(6):
        hall.wait(3 if role == "wall" else 30)
        for size in SHAPES:
            scene = glass.scene(size)
            assert {INVITE, f"Join code {glass.end.link.update.invitation.code}"} <= set(words(scene))
            assert overlapping_words(scene) == []
    admin.do(orders.AllowPhones(False))
    hall.wait(1)
    assert INVITE not in words(glass.scene())


def test_an_event_for_kiosks_only_does_not_invite_phones():
    waiting = changed(tournament("waiting", 3), can_join=True)
    waiting = replace(waiting, role="wall", invitation=INVITATION)
    for_all, for_kiosks = (
        words(scene_of(opened(changed(waiting, kiosks_only=only), wall_screen_for))) for only in (False, True)
    )
    assert {INVITE, "Anyone can join from the lobby."} <= set(for_all) - set(for_kiosks)


@pytest.mark.parametrize("update", [busy_lobby(), tournament("waiting", 3), tournament("racing", 3)])
def test_a_reaction_is_shown_with_its_senders_name_and_a_strange_kind_is_passed_over(update):
    sent = [
        views.Reaction(views.PlayerView(n, f"Fan {n}", False), kind) for n, kind in enumerate(("wow", "new"))
    ]
    scene = scene_of(opened(replace(update, reactions=tuple(sent)), wall_screen_for))
    assert painted_by(scene, paint_reaction) == ["wow"]
    assert [text for text in words(scene) if text.startswith("Fan")] == ["Fan 0"]


@pytest.mark.parametrize("aspect", [0.2, 1, 8])
@pytest.mark.parametrize("phase", ["waiting", "racing", "finished"])
def test_the_venues_logo_has_a_place_of_its_own_on_the_wall(phase, aspect):
    screen = opened(replace(tournament(phase, 8), role="wall", invitation=INVITATION), wall_screen_for)
    screen.host.logo = VenueLogo(b"the logo", aspect)
    scene = scene_of(screen)
    (logo,) = (each for each in scene if isinstance(each, Picture) and each.art.arguments == (b"the logo",))
    assert [each for each in scene if hasattr(each, "rect") and each.rect.overlap(logo.rect)] == [logo]
    assert faults(scene, area_for(SHAPES[0])) + overlapping_words(scene) == []


@pytest.mark.parametrize("invites", [False, True])
@pytest.mark.parametrize("size", SHAPES)
def test_a_wall_that_watches_a_full_table_shows_the_logo_clear_of_the_play(size, invites):
    area = make_room(canvas_for(*size), 0)[1] if invites else canvas_for(*size)
    screen = screen_of(crowded(), you=None, role="wall")
    without = list(screen.layout(area))
    screen.host.logo = VenueLogo(b"the logo", 2.5)
    (logo,) = (each for each in screen.layout(area) if each not in without)
    assert logo.art.arguments == (b"the logo",) and logo.rect.width >= 160
    assert [each for each in without if hasattr(each, "rect") and each.rect.overlap(logo.rect)] == []
    assert faults([logo], area) == []
