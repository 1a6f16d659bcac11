"""The staff menu, the closed hall and announcements, with no window."""

from typing import get_args

import pytest
from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.closed import ClosedScreen, has_nothing_to_finish
from cardhall_client.kiosk.screens.staff import StaffPinScreen, StaffScreen
from cardhall_client.kiosk.screens.staff.menu import LOCKS_AFTER_S
from cardhall_client.kiosk.ui.geometry import canvas_for
from cardhall_client.kiosk.ui.tournament.announcement import banner
from cardhall_client.kiosk.ui.widgets.bulletin import PART_S, bulletin
from cardhall_client.kiosk.ui.widgets.top_bar import top_bar
from cardhall_client.link.link import Answered
from cardhall_shared.protocol import actions, orders, views
from cardhall_shared.protocol.messages import Opening, Venue
from cardhall_shared.protocol.reports import FoundPlayer, FoundPlayers, HallStatus
from cardhall_shared.protocol.staff import DeviceStatus
from cardhall_shared.tournament.standings import Format
from tests.client.kiosk.boards import tournament
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, NotingHost, area_for, faults, reached_by_arrows, targets, texts
from tests.client.kiosk.tables import YOU, table, update_of

AREA = area_for((1920, 1080))
LONG_NAME = "Magnificent Wren"
RACE = replace(tournament("waiting", 8).view, id=1, entrants=1000, name="Friday Night Knockout 24")
BUSY = views.StatusView(
    kiosks=(views.KioskStatus("Back Bar", "kiosk", True, None, "status"),) * 100,
    players=(),
    tables=tuple(replace(table(), id=number) for number in range(100, 124)),
    tournaments=(RACE, *(replace(RACE, id=n, format="open", name="", paused=True) for n in range(2, 21))),
    phones=tuple(
        views.PhoneStatus(f"Phone{n}", n > 0, LONG_NAME, "lobby", "192.168.100.200") for n in range(500)
    ),
    gateways=(views.GatewayStatus("gateway-1", True, False, "http://192.168.1.2:7480", None),),
    join_code="WMWMW",
    devices=(DeviceStatus(LONG_NAME, "night", True, "192.168.100.200", "Back Bar", 57_600),),
    clocks=((1, 3_599_000), (2, 86_400_000)),
    hall=HallStatus(wall=1, problems=("The daily backup failed: there is no space left on the disk.",)),
)
SHUT = replace(BUSY, hall=HallStatus(closed=True, muted=True, reactions_off=True), phones=(), phones_on=False)
FOUND = FoundPlayers(
    tuple(FoundPlayer(f"{LONG_NAME[:14]}{n}", n == 1, n == 2, 10**7, "Back Bar Cabinet") for n in range(40)),
    9000,
)
LINK = "http://192.168.100.200:7480/staff/link/" + "d" * 32
EMPTY_LOBBY = views.LobbyView((), (), (), house_bots=False)
MESSAGE = (
    "Last orders at the bar! The final starts at ten: see www.the-crown-and-anchor.example/friday-nights"
)


def make(kind, view=BUSY, **update):
    host = NotingHost(latest=replace(update_of(view), **{"you": None, **update}), quit=print, opened=kind)
    return kind(host, view)


def walk(screen, steps):
    """Taps each target, and types whatever is in brackets. A search is answered at once."""
    for step in steps.split():
        if step.startswith("["):
            for letter in step[1:-1]:
                screen.write(letter)
        else:
            targets(screen.layout(AREA))[step.replace("_Wr", " Wr")].action()
        if screen.host.sent and isinstance(screen.host.sent[-1], orders.FindPlayers):
            screen.found(Answered(screen.host.sent.pop(), None, report=FOUND))
    return screen


def menu(steps="", view=BUSY):
    return walk(make(StaffScreen, view), steps)


PLAYER = "players player:Magnificent_Wr0"
PATHS = [
    *(
        "phones",
        "phones new_code",
        "phones phones_off",
        "phones phone:Phone1",
        "tournaments new kiosks_only",
        "tournaments new turns",
    ),
    *("announce", "announce type [quiz-at-nine]", "devices", "devices device:Magnificent_Wren"),
    *("", "close", "pair [123456]", "wall", "wall later", "tournaments", "tournaments event:2"),
    *(f"tournaments new format:{format_}" for format_ in get_args(Format)),
    *(
        "tournaments new name [wednesday-evening-league]",
        "tournaments new name [wednesday-evening-league] next",
    ),
    *("tournaments event:1", "tournaments event:1 cancel", "tournaments event:1 disqualify"),
    *("tournaments event:1 disqualify other [wren] next", "players search", "players search [wren] next"),
    *(PLAYER, f"{PLAYER} ban", f"{PLAYER} rename", f"{PLAYER} new_pin [12345678]"),
    f"{PLAYER} new_pin [1234] next [1234] next",
    *("players player:Magnificent_Wr1", "players player:Magnificent_Wr2"),
]


def closed_with_hours():
    week = [Opening(f"2026-12-{day}", day - 9, "17:00", "01:00") for day in range(16, 23)]
    screen = make(ClosedScreen)
    screen.host.venue = Venue("The Crown", (0, 0, 0), closed=True, openings=tuple(week))
    return screen


def with_a_link(link):
    screen = menu("devices add")
    screen.found(Answered(screen.host.sent.pop(), None, code=link))
    return screen


SCREENS = {
    "a link": lambda: with_a_link(LINK),
    "closed, with hours": closed_with_hours,
    **{path or "home": lambda path=path: menu(path) for path in PATHS},
    "closed home": lambda: menu(view=SHUT),
    "phones off": lambda: menu("phones", SHUT),
    "door": lambda: walk(make(StaffPinScreen), "[12345678]"),
    "closed": lambda: make(ClosedScreen),
    "closed, to a guest": lambda: make(ClosedScreen, you=replace(YOU, guest=True)),
}


@pytest.mark.parametrize("name", SCREENS)
def test_each_page_fits_and_the_arrows_reach_all_of_it(name, each_language):
    screen = SCREENS[name]()
    screen.host.untouched_s = LOCKS_AFTER_S - 10
    for size in SIZES:
        scene = list(screen.layout(area_for(size)))
        assert faults(scene, area_for(size)) + overlapping_words(scene) == []
        assert reached_by_arrows(scene) == set(targets(scene))


@pytest.mark.parametrize("size", SIZES)
def test_the_closed_sign_wanders_and_stays_on_screen_and_a_wall_has_nothing_to_tap(size):
    screen, scenes = make(ClosedScreen, role="wall"), set()
    screen.host.quit, screen.host.untouched_s = None, 3600
    for minute in range(30):
        screen.host.now_s = 60 * minute
        scene = tuple(screen.layout(area_for(size)))
        assert (faults(scene, area_for(size)), targets(scene)) == ([], {})
        scenes.add(scene)
    assert len(scenes) == 30


def test_a_closed_hall_still_shows_whatever_there_is_to_finish():
    lobby = replace(update_of(EMPTY_LOBBY), own=views.LobbyOwn(None, views.Tally()))
    race = views.TournamentSummary(1, None, "house", 3, 300_000, "racing", 1, 4, None)
    assert has_nothing_to_finish(lobby)
    assert has_nothing_to_finish(replace(update_of(table()), you=None, on_wall=True))
    assert not has_nothing_to_finish(replace(update_of(table()), you=None, on_wall=True, role="wall"))
    assert not has_nothing_to_finish(update_of(table()))
    assert not has_nothing_to_finish(replace(lobby, view=replace(EMPTY_LOBBY, tournaments=(race,))))
    assert not has_nothing_to_finish(replace(lobby, own=views.LobbyOwn("house", views.Tally())))
    todays = views.DailyOwn(1, 1, played=(0,), won=(), unfinished=True)
    assert not has_nothing_to_finish(replace(lobby, own=replace(lobby.own, daily=todays)))


@pytest.mark.parametrize(
    "steps",
    [
        "close",
        *("phones new_code", "phones phones_off", "phones phone:Phone1"),
        "tournaments event:1 cancel",
        "tournaments event:1 disqualify other [wren] next",
        f"{PLAYER} ban",
        f"{PLAYER} new_pin [1234] next [1234] next",
    ],
)
def test_what_is_hard_to_take_back_is_asked_first(steps):
    assert menu(f"{steps} keep").host.sent == []
    assert len(menu(f"{steps} confirm").host.sent) == 1


def test_a_link_is_on_show_until_it_is_used():
    screen = with_a_link(LINK)
    assert LINK in texts(screen.layout(AREA))
    screen.show(replace(BUSY, devices=(replace(BUSY.devices[0], name="Sam"),)), ())
    assert LINK not in texts(screen.layout(AREA))


def test_reactions_are_switched_off_and_on():
    assert menu("reactions_off").host.sent == [orders.AllowReactions(False)]
    assert menu("reactions_on", SHUT).host.sent == [orders.AllowReactions(True)]


def test_a_new_pin_must_be_typed_the_same_twice():
    screen = menu(f"{PLAYER} new_pin [1234] next [1243] next [5678] next [5678] next confirm")
    assert screen.host.toasts == ["Those PINs differ. Choose one again."]
    assert screen.host.sent == [orders.ResetPin("Magnificent Wr0", "5678")]


def test_a_tournament_takes_only_the_terms_of_its_format():
    chosen = "tournaments new deals:5 starts_in:60 format:open hours:6 format:blackjack rounds:20"
    blackjack, open_ = (
        actions.Terms(format="blackjack", rounds=20),
        actions.Terms(format="open", deals=5, hours=6),
    )
    assert menu(f"{chosen} create").host.sent == [actions.CreateTournament(blackjack, 60)]
    assert menu(f"{chosen} format:open create").host.sent[0].terms == open_


def test_a_tournament_can_be_for_kiosks_only():
    assert menu("tournaments new kiosks_only create").host.sent[0].terms == actions.Terms(kiosks_only=True)


@pytest.mark.parametrize(
    ("steps", "terms"),
    [
        ("turns heat_size heat_size", actions.Terms(turns=True, heat_size=3)),
        ("turns" + " heat_size" * 7, actions.Terms(turns=True)),
        ("turns heat_size turns", actions.Terms()),
        ("turns heat_size format:knockout", actions.Terms(format="knockout")),
    ],
)
def test_the_heats_of_an_event_by_turns_can_be_kept_small(steps, terms):
    assert menu(f"tournaments new {steps} create").host.sent[0].terms == terms


def test_an_impatient_second_tap_gives_no_second_order():
    assert len(menu("tournaments new create create").host.sent) == 1


def test_a_tournament_that_ends_takes_its_pages_and_its_question_away():
    screen = menu("tournaments event:1 disqualify other [wren] next")
    screen.show(replace(BUSY, tournaments=()), ())
    assert set(targets(screen.layout(AREA))) == {"back", "lock", "new"}


def test_a_menu_left_alone_goes_blank_even_if_the_dealer_cannot_be_told():
    screen = menu(f"{PLAYER} ban")
    screen.host.untouched_s = LOCKS_AFTER_S + 1
    screen.update()
    screen.refused(actions.SignOut())
    screen.host.untouched_s, screen.host.now_s = 0, 10
    screen.update()
    assert (list(screen.layout(AREA)), screen.host.sent) == ([], [actions.SignOut()] * 2)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("message", [MESSAGE, "W" * 100, "Last orders"])
def test_an_announcement_is_shown_whole_and_leaves_every_button_in_the_bar(size, message, each_language):
    canvas = canvas_for(*size)
    bar = canvas.cut_top(theme.BAR_HEIGHT)[0]
    event = views.Announcement(1, "Friday Night Knockout", "knockout", 600_000, entered=False)

    def in_bar(up_for_s):
        return top_bar(
            *(bar, "", LONG_NAME, 10**7),
            **dict.fromkeys(("back", "settings", "done"), print),
            news=None if canvas.is_portrait else lambda rect: banner(rect, event, 600, print),
            bulletin=lambda rect: bulletin(rect, message, up_for_s, from_afar=False),
        )

    for draw in (in_bar, lambda up_for_s: bulletin(bar.inset(2), message, up_for_s, from_afar=True)):
        scenes = [list(draw(part * PART_S)) for part in range(12)]
        assert [fault for scene in scenes for fault in faults(scene, bar) + overlapping_words(scene)] == []
        assert "".join(message.split()) in "".join("".join(texts(scene)[-1] for scene in scenes).split())
    (cover,) = [each.rect for each in in_bar(0) if getattr(each, "fill", None) == theme.TEXT]
    assert [name for name, target in targets(in_bar(0)).items() if target.rect.overlap(cover)] == []
