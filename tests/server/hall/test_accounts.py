import pytest

from cardhall_shared import limits
from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions, views
from cardhall_shared.protocol.actions import CreateAccount, SignIn, SignOut
from tests.support.hall import Hall


def test_one_tap_gives_a_guest_a_name_of_their_own_and_1000_chips(hall):
    guests = [hall.guest().you for _ in range(40)]
    assert len({guest.name for guest in guests}) == 40
    assert all(guest.guest and guest.chips == chips(1000) and len(guest.name) <= 16 for guest in guests)


def test_a_guest_becomes_an_account_in_mid_hand_and_keeps_everything_across_kiosks(hall, stack):
    stack("KC 7D 9C JD")
    first = hall.seated().bet(10).do(actions.SetPreferences(actions.Preferences(four_colour=True)))
    first.do(CreateAccount("Zoë", "4321"))
    assert first.view.seats[0].player.name == "Zoë"
    first.play("stand").do(SignOut())
    assert (first.you, type(first.view)) == (None, views.LobbyView)
    hall.restart()
    second = hall.kiosk().do(SignIn(" zoë ", "4321"))
    assert (second.you.name, second.you.chips, second.you.guest) == ("Zoë", chips(1010), False)
    assert (second.own.tally.blackjack_net, second.you.preferences.four_colour) == (chips(10), True)


def test_signing_in_elsewhere_brings_the_hand_along_and_signs_the_first_kiosk_out(hall, stack):
    stack("KC 7D 9C JD")
    first = hall.seated().do(CreateAccount("Ann", "1234")).bet()
    stand = first.deciding("stand")
    second = hall.kiosk().do(SignIn("Ann", "1234"))
    assert (first.you, first.notices) == (None, ["You have signed in at another kiosk."])
    assert first.ask(stand) == "Sign in first."
    assert second.do(stand).you.chips == chips(1010)


@pytest.mark.parametrize("taken", ["ANN LEE", "ann  lee ", "Ａnn Lee"])
def test_names_are_unique_whatever_their_case_or_form(hall, taken):
    hall.kiosk().do(CreateAccount("Ann Lee", "1234"))
    assert hall.kiosk().ask(CreateAccount(taken, "1234")) == "That name is taken."


@pytest.mark.parametrize(
    "name", ["", "A", "x" * 17, "=1+1", "-2", "a\x1b[2J", "[red]x", "a\u202eb", "猫猫", "a\0b"]
)
def test_a_name_must_be_plain_text_that_the_kiosk_can_draw(hall, name):
    kiosk = hall.kiosk()
    assert "letters" in kiosk.ask(CreateAccount(name, "1234"))
    assert kiosk.you is None


@pytest.mark.parametrize("name", ["O'Neil", "Ελένη", "Дима 7", "José-Luis"])
def test_ordinary_names_are_welcome(hall, name):
    assert hall.kiosk().do(CreateAccount(name, "1234")).you.name == name


@pytest.mark.parametrize("pin", ["", "123", "123456789", "12a4", "١٢٣٤"])
def test_a_pin_is_four_to_eight_digits(hall, pin):
    assert "4 to 8 digits" in hall.kiosk().ask(CreateAccount("Ann", pin))


def test_a_wrong_name_or_pin_says_which_and_costs_a_guest_nothing(hall):
    hall.kiosk().do(CreateAccount("Ann", "1234"))
    guest = hall.guest()
    before = guest.you
    assert "No account" in guest.ask(SignIn("Anne", "1234"))
    assert "No account" in guest.ask(SignIn(before.name, "1234"))
    assert "not the PIN" in guest.ask(SignIn("Ann", "1235"))
    assert guest.you == before


def test_pins_are_stored_only_as_salted_hashes(hall):
    for name in ("Ann", "Bob"):
        hall.kiosk().do(CreateAccount(name, "73915048"))
    assert b"73915048" not in hall.db.serialize()
    assert len({player.pin.digest for player in hall.store.load().players}) == 2


def test_two_people_who_claim_one_name_at_once_cannot_both_have_it(hall):
    kiosks = [hall.kiosk(), hall.kiosk()]
    for kiosk in kiosks:
        kiosk.link.request(hall.now_ms, CreateAccount("Ann", "1234"))
    hall.settle()
    assert [kiosk.answers[-1].refusal for kiosk in kiosks] == [None, "That name is taken."]


def test_a_prankster_gets_few_guesses_and_cannot_keep_the_owner_out(hall):
    owner, prankster = hall.kiosk().do(CreateAccount("Ann", "1234")).do(SignOut()), hall.kiosk()
    for second in range(300):
        prankster.ask(SignIn("Ann", "0000"))
        hall.wait(1)
        if second == 200:
            hall.wait_until(lambda: owner.ask(SignIn("Ann", "1234")) is None, seconds=10)
    assert 3 < sum("not the PIN" in answer.refusal for answer in prankster.answers) <= 12


def test_guesses_from_many_kiosks_are_slowed_by_account(hall):
    hall.kiosk().do(CreateAccount("Ann", "1234"))
    refusals = [hall.kiosk().ask(SignIn("Ann", "0000")) for _ in range(5)]
    assert ["Too many" in refusal for refusal in refusals] == [False, False, False, True, True]


def test_a_top_up_needs_an_empty_wallet_and_nothing_staked_and_is_not_winnings(stack):
    stack("KC 9D 7C JD")
    hall = Hall(starting_chips=9)
    ann = hall.seated()
    assert ann.ask(actions.TopUp())
    assert not ann.bet(5).you.can_top_up
    assert ann.ask(actions.TopUp())
    assert ann.play("stand").you.can_top_up
    ann.do(actions.TopUp()).do(actions.GoToLobby())
    assert (ann.you.chips, ann.you.can_top_up, ann.own.tally.blackjack_net) == (chips(504), False, chips(-5))
    assert hall.db.execute("SELECT source, tenths FROM transfers WHERE reason = 'top_up'").fetchall() == [
        ("bank", 5000)
    ]


def test_a_guest_who_signs_out_in_mid_hand_is_settled_and_then_forgotten(hall, stack):
    stack("KC QC 7D 9C 8C JD")
    ann, bob = hall.seated(place=0), hall.seated(place=1)
    ann.bet()
    bob.bet().do(SignOut())
    hall.wait(2)
    hall.restart()
    ann.play("stand").bet()
    hall.wait(2)
    assert [player.id for player in hall.store.load().players] == [ann.you.id]
    assert hall.records()[0]["result"]["net"] == [10, 10]


def test_sign_ins_are_limited_and_one_whose_kiosk_never_returns_makes_room(hall, monkeypatch):
    monkeypatch.setattr(limits, "SIGN_INS", 1)
    monkeypatch.setattr(limits, "ABSENT_SIGN_IN_MS", 30_000)
    hall.guest().plugged_in = False
    late = hall.kiosk()
    assert "full" in late.ask(actions.PlayAsGuest())
    hall.wait(31)
    assert late.ask(actions.PlayAsGuest()) is None


def test_one_kiosk_cannot_make_guests_without_end(hall):
    kiosk = hall.kiosk()
    for _ in range(limits.NEW_PLAYERS_PER_KIOSK_MINUTE):
        kiosk.do(actions.PlayAsGuest()).do(SignOut())
    assert "too many new players" in kiosk.ask(actions.PlayAsGuest())
    assert hall.guest().you
    hall.wait(60)
    assert kiosk.ask(actions.PlayAsGuest()) is None


def test_the_players_in_memory_and_the_pins_being_checked_are_limited(hall, monkeypatch):
    monkeypatch.setattr(limits, "PENDING_PIN_CHECKS", 1)
    monkeypatch.setattr(limits, "PLAYERS", 1)
    first, second = hall.kiosk(), hall.kiosk()
    first.link.request(hall.now_ms, CreateAccount("Ann", "1234"))
    assert "Many people" in second.ask(CreateAccount("Bob", "1234"))
    assert "full" in second.ask(actions.PlayAsGuest())


def test_old_typos_lapse_at_a_kiosk_where_people_keep_signing_in(hall):
    kiosk = hall.account("Ann").do(SignOut())
    for _ in range(9):
        kiosk.ask(SignIn("Ann", "0000"))
        hall.wait(60)
    for _ in range(3):
        kiosk.do(SignIn("Ann", "1234")).do(SignOut())
        hall.wait(300)
    kiosk.do(SignIn("Ann", "1234")).do(SignOut())
    assert kiosk.ask(SignIn("Ann", "1234")) is None


def test_in_a_hall_with_room_a_kiosk_keeps_its_player_however_long_it_is_away(hall, monkeypatch):
    monkeypatch.setattr(limits, "ABSENT_SIGN_IN_MS", 30_000)
    laptop = hall.guest()
    before, laptop.plugged_in = laptop.you, False
    hall.wait(60)
    laptop.reboot()
    assert laptop.you == before
