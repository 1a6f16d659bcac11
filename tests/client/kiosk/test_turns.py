"""Taking turns as kiosks and walls show it, against a real hall and with no window."""

from unittest.mock import create_autospec

import pytest

from cardhall_client.kiosk.kiosk import Kiosk
from cardhall_client.kiosk.sound.player import Sounds
from cardhall_client.kiosk.ui.geometry import canvas_for
from cardhall_client.text.languages import LANGUAGES
from cardhall_client.text.turns import length_text
from cardhall_shared.protocol import actions, orders, turns
from tests.bench._frames import Cable
from tests.client.kiosk.scenes import SIZES, faults, targets, texts
from tests.support.hall import Hall
from tests.support.turns import PIN, QUICK, Night

LONG_NAMES = [f"Magnificent Wre{letter}" for letter in "abcdefghij"]


class Cabinet:
    """The kiosk program, at one of a hall's ends."""

    def __init__(self, end, language="en"):
        self.hall = end.hall
        self.kiosk = Kiosk(Cable(end), create_autospec(Sounds)(), quit_=None, language=language)
        self.wait(0.01)

    name = property(lambda self: self.wait(0.01).kiosk.screen_name)
    said = property(lambda self: " | ".join(texts(self.wait(0.01).scene())))

    def scene(self, size=(1920, 1080)):
        return self.kiosk.compose(canvas_for(*size))[1]

    def wait(self, seconds):
        for _ in range(2):
            self.hall.wait(seconds / 2)
            self.kiosk.update(1 + self.hall.now_ms / 1000)
        return self

    def tap(self, *names):
        for name in names:
            self.kiosk.touched()
            targets(self.wait(0.01).scene())[name].action()
        return self.wait(0.01)

    def enter(self, text):
        for letter in text:
            self.kiosk.write(letter)
        return self.tap("next")


@pytest.fixture
def night():
    return Night(Hall(**QUICK), name="Friday Cup")


def test_a_guest_puts_a_name_down_walks_away_is_called_plays_and_is_signed_out(night):
    night.put_down("Zoe", "Yan")
    cabinet = Cabinet(night.kiosks[0]).tap(f"name_down:{night.id}").enter("Ann")
    assert (
        "Ann | Your name is down. The wall will call you. | Number 3 in the queue · about 7 min"
        in cabinet.said
    )
    assert cabinet.wait(7).name == "welcome"
    night.admin.do(turns.CallPlayer(night.id, "Ann"))
    night.start()
    assert "Kiosk 1 is held for | Ann" in cabinet.said and "guest" not in targets(cabinet.scene())
    assert cabinet.tap("take_turn", "start_now").name == "race"
    assert "For now you are in place" in cabinet.tap("give_up", "confirm_give_up").said
    assert "Kiosk 1 is held for | Yan" in cabinet.wait(2.5).said


def test_leaving_between_the_deals_of_a_turn_is_asked_about_first():
    night = Night(Hall(**QUICK), deals=2).put_down("Ann").start()
    cabinet = Cabinet(night.kiosks[0]).tap("take_turn", "start_now", "give_up", "confirm_give_up")
    assert "Any deals that are left in your turn are lost." in cabinet.tap("back").said


def test_an_account_gives_its_pin_to_put_its_name_down_and_to_take_its_turn(night):
    night.hall.account("Ann").do(actions.SignOut())
    cabinet = Cabinet(night.kiosks[0]).tap(f"name_down:{night.id}").enter("Ann")
    assert "What is your PIN, Ann?" in cabinet.said
    assert cabinet.enter(PIN).tap("next").name == "welcome"
    night.start()
    assert "That is not the PIN for this name." in cabinet.tap("take_turn").enter("9999").said
    assert cabinet.enter(PIN).kiosk.latest.you.name == "Ann"


def test_joining_from_the_lobby_frees_the_kiosk_and_says_which_name_will_be_called(night):
    cabinet = Cabinet(night.kiosks[0]).tap("guest")
    name = cabinet.kiosk.latest.you.name
    assert f"{name} | Your name is down." in cabinet.tap(f"tournament:{night.id}:join").said
    assert cabinet.kiosk.latest.you is None


def test_a_name_that_is_being_typed_survives_the_kiosk_being_held(night):
    cabinet = Cabinet(night.put_down("Zoe").kiosks[0]).tap(f"name_down:{night.id}")
    night.start()
    assert cabinet.enter("Ann").tap("next").name == "held"
    assert night.calls == {"Zoe": "Kiosk 1", "Ann": "Kiosk 2"}


def test_someone_who_is_playing_at_a_kiosk_is_called_there(night):
    night.hall.account("Ann").do(actions.SignOut())
    end = night.put_down("Ann").kiosks[1].do(actions.SignIn("Ann", PIN)).do(actions.PlaySolitaire())
    night.start()
    cabinet = Cabinet(end)
    assert "It is your turn!" in cabinet.said
    assert cabinet.tap("take_turn", "start_now").name == "race"


def test_waiting_in_the_queue_at_a_kiosk_does_not_keep_it(night):
    night.hall.account("Ann").do(actions.SignOut())
    night.put_down("Ann").admin.do(actions.ControlTournament(night.id, "extend", 300))
    cabinet = Cabinet(night.kiosks[0].do(actions.SignIn("Ann", PIN)))
    assert cabinet.wait(115).wait(1).name == "welcome" and night.line == ["Ann"]


def test_the_wall_calls_by_name_over_whatever_it_shows(night):
    night.put_down("Ann", "Bob", "Cat", "Dan", "Eve", "Fay").start().admin.do(orders.ShowOnWall("notices"))
    said = Cabinet(night.wall).said
    assert (
        "Ann to Kiosk 1 | Bob to Kiosk 2 | Next up | and 1 more, the last in 11 min | Cat | about 6 min"
        in said
    )


@pytest.mark.parametrize(
    ("action", "text"), [("done", "You stay entered."), ("back", "no longer be entered")]
)
def test_an_account_is_told_truly_what_becomes_of_its_entry(night, action, text):
    event = night.admin.do(actions.CreateTournament(actions.Terms())).answers[-1].tournament
    cabinet = Cabinet(night.hall.account("Ann").do(actions.JoinTournament(event)))
    assert text in cabinet.tap(action).said
    cabinet.tap("leave").wait(1)
    assert night.admin.view.tournaments[-1].entrants == (action == "done")


def staff_at(night, language="en"):
    night.admin.do(orders.SetStaffPin("123456"))
    return Cabinet(night.hall.kiosk().do(orders.StaffSignIn("123456")), language).tap("tournaments")


def test_staff_open_an_event_are_told_its_length_and_run_its_queue(night):
    menu = staff_at(night).tap("new", "turns", "create")
    assert (
        "With 2 kiosks, allow: 8 people, 1 h 10 min · 16 people, 2 h 10 min · 24 people, 3 h 15 min"
        in menu.said
    )
    night.id = night.admin.view.queues[-1].tournament
    for name in "Ann", "Bob", "Cat":
        menu.tap("add").enter(name)
    menu.tap("waiting:Cat", "skip", "confirm", "close", "confirm")
    assert night.line == ["Ann", "Bob", "Cat"] and not night.queue.can_join
    menu.tap("waiting:Bob")
    assert night.line == ["Bob", "Ann", "Cat"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kiosks", [1, 2, 7])
def test_every_screen_fits(language, kiosks):
    night = Night(Hall(**QUICK), kiosks, name="Wednesday Evening League").put_down(*LONG_NAMES)
    night.admin.do(turns.SkipPlayer(night.id)).do(turns.CallPlayer(night.id, LONG_NAMES[0]))
    wall, cabinet = Cabinet(night.wall, language), Cabinet(night.kiosks[0], language)
    menu = staff_at(night, language).tap(f"event:{night.id}")

    def check(screen):
        screen.wait(0.01)
        for size in SIZES:
            assert faults(screen.scene(size), canvas_for(*size)) == [], (screen.name, size)

    for screen in wall, cabinet, menu:
        check(screen)
    check(menu.tap("queue"))
    night.start()
    for screen in wall, cabinet, menu:
        check(screen)
    check(cabinet.tap(f"name_down:{night.id}"))
    check(cabinet.enter("Magnificent Wren"))
    check(cabinet.tap("next", "take_turn"))
    check(cabinet.tap("start_now"))
    check(wall.wait(1))


@pytest.mark.parametrize("terms", [{}, {"format": "blackjack", "rounds": 1}])
def test_the_wall_has_room_for_each_phase_above_the_queue_of_the_next_event(terms):
    night = Night(Hall(**QUICK), **terms).put_down(*LONG_NAMES[:5])
    later = night.admin.do(actions.CreateTournament(actions.Terms(turns=True), 3600)).answers[-1].tournament
    night.admin.do(turns.AddToQueue(later, "Zoe"))
    wall, seen = Cabinet(night.wall), set()

    def has_ended():
        wall.kiosk.update(1 + night.hall.now_ms / 1000)
        view = wall.kiosk.latest.view
        if (picture := (type(view), view.phase, getattr(view, "deal", 0))) not in seen:
            seen.add(picture)
            for size in SIZES:
                assert faults(wall.scene(size), canvas_for(*size)) == [], (picture, size)
        return view.phase == "finished"

    has_ended()
    night.start().play_until(has_ended)
    assert {phase for _, phase, _ in seen} >= {"waiting", "racing", "break", "finished"}


@pytest.mark.parametrize(("minutes", "text"), [(0.2, "1 min"), (7, "7 min"), (33, "35 min"), (119, "2 h")])
def test_a_guess_is_said_no_finer_than_it_is_good_for(minutes, text):
    assert length_text(minutes * 60_000) == text
