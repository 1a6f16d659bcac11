"""The welcome screen, the account forms, the lobby and the settings."""

from itertools import product
from types import SimpleNamespace
from typing import get_args

import pytest
from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.art.accent import use_accent
from cardhall_client.kiosk.screens.account import CreateAccountScreen, SignInScreen
from cardhall_client.kiosk.screens.leaderboards import LeaderboardsScreen
from cardhall_client.kiosk.screens.lobby import HeldGameScreen, LobbyScreen
from cardhall_client.kiosk.screens.missed import MissedScreen
from cardhall_client.kiosk.screens.notices import (
    MishapScreen,
    idle_warning,
    leaving_question,
    link_notice,
    upgrade_notice,
)
from cardhall_client.kiosk.screens.preferences import PreferencesScreen
from cardhall_client.kiosk.screens.welcome import WelcomeScreen
from cardhall_client.kiosk.screens.welcome.welcome import LIVE_S
from cardhall_client.kiosk.ui.felt import felt
from cardhall_client.kiosk.ui.geometry import canvas_for
from cardhall_client.kiosk.ui.unattended import ABANDONED_S
from cardhall_client.kiosk.ui.widgets.buttons import button_face
from cardhall_client.kiosk.ui.widgets.dialogs import toast
from cardhall_client.kiosk.ui.widgets.top_bar import top_bar
from cardhall_client.text.words import _
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.protocol import actions, views
from cardhall_shared.tournament.standings import Score
from tests.client.kiosk.scenes import SIZES, NotingHost, area_for, faults, reached_by_arrows, targets, texts
from tests.client.kiosk.tables import YOU, player, screen_of, seated, table, update_of

AREA = area_for((1920, 1080))
EVERYONE = tuple(player(place) for place in range(7))
LEADERS = tuple(views.Leader(place, "Magnificent Wren", 1_234_565 // place) for place in range(1, 6))
MISSED = views.Missed(
    "High Rollers",
    ("decline", "hit", "stand"),
    (("8S", "2D", "2H", "3C", "AS", "AD", "TH"),) * 4,
    ("TS", "9C"),
    -1_000,
    seat_freed=True,
)
BUSY = views.LobbyView(
    tables=tuple(
        views.TableSummary(n, "High Rollers", Rules(dealer_hits_soft_17=n > 0), 1_000, 50_000, EVERYONE)
        for n in range(24)
    ),
    tournaments=(
        views.TournamentSummary(30, player(1), "classic", 10, 3_600_000, "racing", 2, 1000, None),
        views.TournamentSummary(
            31,
            player(2),
            "classic",
            3,
            300_000,
            "waiting",
            0,
            120,
            42_000,
            "Friday Night Knockout",
            "knockout",
            True,
        ),
    ),
    results=(views.TournamentResult(29, "easy", 12, (views.Placing(1, player(1), Score()),)),) * 5,
    house_bots=True,
    leaderboards=tuple(
        views.Leaderboard(*kind, LEADERS) for kind in product(get_args(views.Contest), get_args(views.Period))
    ),
)
DAILY = views.TournamentSummary(
    32, None, "house", 1, 300_000, "racing", 0, 100, None, "Deal of the day", "open", True, 84_000_000
)
PLANNED = replace(
    BUSY,
    tournaments=(DAILY,),
    programme=tuple(
        views.ComingEvent("Friday Night Knockout", "knockout", "house", 10**7, day, "20:00")
        for day in range(5)
    ),
)
OWN = views.LobbyOwn("classic", views.Tally(120, -12_345, 40, 12, 10, 2))


def make(kind, *, view=BUSY, you=YOU, personal=True):
    host = NotingHost(latest=update_of(view, OWN, you=you), quit=print if personal else None, opened=kind)
    return kind(host, view)


def tap(screen, name):
    targets(screen.layout(AREA))[name].action()


def enter(form, *entries):
    for entry in entries:
        for letter in entry:
            tap(form, "key:space" if letter == " " else f"key:{letter}")
        tap(form, "next")
    return form


def attracting(slides, view=BUSY):
    screen = make(WelcomeScreen, view=view, you=None, personal=False)
    for _slide in range(slides):
        screen.host.now_s, screen.host.untouched_s = screen.host.now_s + LIVE_S, ABANDONED_S
        screen.update()
    return screen


SCREENS = {
    "next tournament": lambda: attracting(1),
    "leaders": lambda: attracting(3),
    "a game": lambda: attracting(4),
    "the venue": lambda: attracting(5),
    "leaderboards": lambda: make(LeaderboardsScreen),
    "missed": lambda: make(MissedScreen, view=MISSED),
    "held game": lambda: make(lambda host, view: HeldGameScreen(host, view, print)),
    "welcome": lambda: make(WelcomeScreen, you=None),
    "name": lambda: make(CreateAccountScreen),
    "pin": lambda: enter(make(SignInScreen), "w" * 16),
    "lobby": lambda: make(LobbyScreen, you=replace(YOU, can_top_up=True)),
    "new lobby": lambda: make(LobbyScreen, view=replace(BUSY, tournaments=(), results=())),
    "programme": lambda: attracting(5, PLANNED),
    "open event": lambda: attracting(1, PLANNED),
    "planned lobby": lambda: make(LobbyScreen, view=PLANNED),
    "settings": lambda: make(PreferencesScreen),
    "betting": lambda: screen_of(table(), seated(repeat_bet=250)),
    "watching": lambda: screen_of(table()),
}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", SCREENS)
def test_each_screen_fits_and_the_arrows_reach_all_of_it(name, size, each_language):
    scene = list(SCREENS[name]().layout(area_for(size)))
    assert faults(scene, area_for(size)) == []
    assert reached_by_arrows(scene) == set(targets(scene))


@pytest.mark.parametrize("size", SIZES)
def test_the_top_bar_the_notices_and_the_longest_refusal_fit(size, each_language):
    canvas = canvas_for(*size)
    bar = canvas.cut_top(theme.BAR_HEIGHT)[0]
    links = [SimpleNamespace(trouble=None, update=update) for update in (None, update_of(BUSY))]
    scenes = [
        top_bar(bar, _("New tournament"), "Magnificent Wren", 10**7, back=print, settings=print, done=print),
        idle_warning(canvas, YOU, 20, print),
        leaving_question(
            canvas, _("This deal ends for you, and you are out if the next round starts without you."), print
        ),
        MishapScreen(NotingHost(), None).layout(canvas),
        toast(
            canvas.inset(48, 12), _("This kiosk has had too many new players. Please try again in a minute.")
        ),
        *(link_notice(canvas, link, print, 60 * minute) for link in links for minute in range(12)),
        *(upgrade_notice(canvas, print, 60 * minute) for minute in range(12)),
    ]
    assert [fault for scene in scenes for fault in faults(scene, canvas)] == []


def test_turning_pages_reaches_every_table():
    lobby, seen = make(LobbyScreen), set()
    for _page in BUSY.tables:
        seen |= set(targets(lobby.layout(AREA)))
        tap(lobby, "tables:next")
    assert seen >= {f"table:{summary.id}:sit" for summary in BUSY.tables}


def test_a_tournament_can_be_joined_only_if_the_dealer_says_so_and_counts_down():
    lobby = make(LobbyScreen)
    lobby.host.now_s += 10
    scene = list(lobby.layout(AREA))
    assert [name for name in targets(scene) if name.endswith(":join")] == ["tournament:31:join"]
    assert "Starts in 0:32 · 120 players" in texts(scene)


def test_an_open_event_can_be_joined_while_it_runs_and_the_programme_is_listed():
    lobby = make(LobbyScreen, view=PLANNED, you=replace(YOU, guest=False))
    wanted = {"Deal of the day · Open event", "Closes in 23 h 20 min · 100 players", "Mon 20:00"}
    assert wanted <= set(texts(lobby.layout(AREA)))
    tap(lobby, "tournament:32:join")
    assert lobby.host.sent == [actions.JoinTournament(32)]
    assert "Closes in 23 h 19 min" in texts(attracting(1, PLANNED).layout(AREA))
    assert "Fri 20:00" in texts(attracting(5, PLANNED).layout(AREA))


def test_a_cabinet_has_no_way_out_and_offers_only_what_applies():
    extras = {"quit", "wall", "race_bots", "top_up", "keep"}
    member = make(LobbyScreen, you=replace(YOU, guest=False), personal=False)
    assert extras.isdisjoint(targets(member.layout(AREA)))
    assert extras <= set(targets(SCREENS["lobby"]().layout(AREA)))


def test_racing_the_bots_is_by_the_easy_rules():
    tap(lobby := SCREENS["lobby"](), "race_bots")
    assert lobby.host.sent == [actions.RaceBots("easy")]


def test_a_bot_among_the_recent_winners_is_called_a_bot():
    results = tuple(
        views.TournamentResult(place, "easy", 4, (views.Placing(1, player(place), Score()),))
        for place in (0, 2)
    )
    lobby = make(LobbyScreen, view=replace(BUSY, tournaments=(), results=results))
    assert {"Lucky Otter (bot)", "Bea"} <= set(texts(lobby.layout(AREA)))


def test_the_leaderboards_show_one_period_at_a_time():
    boards = (
        views.Leaderboard("blackjack", "week", (views.Leader(1, "Bea", 1_255),)),
        views.Leaderboard("titles", "all_time", (views.Leader(1, "Cy", 7),)),
    )
    screen = make(LeaderboardsScreen, view=replace(BUSY, leaderboards=boards))
    rows = {"Bea", "+125.5", "Cy", "7"}
    assert rows & set(texts(screen.layout(AREA))) == {"Bea", "+125.5"}
    tap(screen, "period:all_time")
    assert rows & set(texts(screen.layout(AREA))) == {"Cy", "7"}


@pytest.mark.parametrize("name", ["Íñigo O'Neil", "Agüero-Núñez", "Ángel José Gómez"])
def test_the_keyboard_types_spanish_names(name):
    form = enter(make(SignInScreen), name.lower(), "1234")
    assert form.host.sent == [actions.SignIn(name, "1234")]


def test_a_name_is_capitalised_and_a_pin_is_never_shown():
    form = enter(make(SignInScreen), " ada  king ")
    for letter in "12x345\b":
        form.write(letter)
    assert "● ● ● ●" in texts(form.layout(AREA))
    tap(form, "next")
    assert form.host.sent == [actions.SignIn("Ada King", "1234")]


def test_a_new_pin_must_be_typed_the_same_twice():
    form = enter(make(CreateAccountScreen), "ada", "1234", "1243")
    assert form.host.sent == []
    assert enter(form, "5678", "5678").host.sent == [actions.CreateAccount("Ada", "5678")]


def test_an_abandoned_form_closes():
    form = enter(make(SignInScreen, personal=False), "ada")
    form.host.untouched_s += ABANDONED_S + 1
    form.update()
    assert form.host.opened is None


def test_a_setting_changes_nothing_but_itself():
    settings = make(PreferencesScreen, you=replace(YOU, preferences=actions.Preferences(volume=0)))
    tap(settings, "four_colour:true")
    assert settings.host.sent == [actions.SetPreferences(actions.Preferences(volume=0, four_colour=True))]


def luminance(colour):
    linear = [((level / 255 + 0.055) / 1.055) ** 2.4 if level > 10 else level / 3294 for level in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_text_has_a_contrast_of_at_least_4_5_to_1_whatever_the_accent():
    brightest_felt = max((colour for _count, colour in felt(300, 200).getcolors()), key=luminance)
    for accent in product((0, 70, 160, 255), repeat=3):
        use_accent(accent)
        check_contrast(brightest_felt)


def test_an_accent_is_changed_only_if_it_is_too_dark_and_keeps_its_hue():
    use_accent((120, 220, 255))
    assert theme.ACCENT == theme.ACCENT_BUTTON == (120, 220, 255, 255)
    use_accent((128, 0, 0))
    red, green, blue, _alpha = theme.ACCENT
    assert red > green == blue


def check_contrast(felt_colour):
    inks = (theme.TEXT, theme.TEXT_SOFT, theme.ACCENT, theme.GOOD, theme.BAD)
    pairs = [*product(inks, (theme.PANEL_SOLID, felt_colour)), (theme.INK, theme.ACCENT)]
    for look in ("plain", "primary", "danger"):
        face, ink = button_face(AREA, look)
        pairs += [(ink, face.fill), (ink, face.fill_below)]
    for pair in pairs:
        darker, lighter = sorted(luminance(colour) + 0.05 for colour in pair)
        assert lighter / darker >= 4.5, pair
