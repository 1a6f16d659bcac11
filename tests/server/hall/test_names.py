import pytest

from cardhall_server.model.names import clean_name
from cardhall_server.settings.spelling import plain_spelling
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import orders
from cardhall_shared.protocol.actions import CreateAccount, PlayAsGuest, SignIn, SignOut
from cardhall_shared.protocol.disputes import ReadPlayer
from tests.server.store.test_resting import leave
from tests.support.hall import Hall


@pytest.fixture(params=["in memory", "resting on disk"])
def having(hall, request):
    """Makes accounts as an older release would have, however alike they are."""

    def make(*names):
        kiosks = [hall.account(f"Early {number}") for number in range(len(names))]
        players = hall.dealer.hall.state.players
        for kiosk, name in zip(kiosks, names, strict=True):
            players.rename(players[kiosk.you.id], name)
            kiosk.do(SignOut())
        if request.param == "resting on disk":
            leave(hall)

    return make


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Zoë", "zoe"),
        ("Ștefan", "Stefan"),
        ("Łukasz", "Lukasz"),
        ("Nguyễn", "Nguyen"),
        ("Νίκος", "Nikos"),
        ("Юлия", "Yuliya"),
        ("Ольга", "Olga"),
        ("Наталья", "Natalya"),
        ("Ó'Néill", "O'Neill"),
        ("Ann_Lee", "Ann Lee"),
        ("Щербакова Жанна", "Shcherbakova Zha"),
    ],
)
def test_a_name_signs_in_and_is_found_by_its_plain_spelling(hall, having, name, typed):
    having(clean_name(name))
    found = hall.kiosk("admin").do(orders.FindPlayers(typed[1:4])).answers[-1].report
    assert [each.name for each in found.players] == [name]
    assert hall.kiosk().do(SignIn(typed, "1234")).you.name == name


def test_every_letter_of_a_name_can_be_typed_at_a_kiosk_and_drawn_by_its_font():
    from cardhall_client.art import theme
    from cardhall_client.kiosk.ui.typesetting import font_file
    from cardhall_shared.fonts import read_font

    fonts = [read_font(font_file(each.face)) for each in vars(theme).values() if isinstance(each, theme.Type)]
    names = []
    for code in range(0x2000):
        try:
            names.append(clean_name(chr(code) * 8))
        except Refused:
            continue
    assert len(names) > 1300
    for name in names:
        assert limits.SHORTEST_NAME <= len(plain_spelling(name)) <= limits.NAME_LETTERS, name
        assert all(ord(letter) in font.letters for letter in name for font in fonts), name


def test_whoever_needs_a_latin_spelling_is_told_it(hall):
    yulia, zoe = hall.account("Юлия"), hall.account("Zoë")
    assert (len(yulia.notices), yulia.profile().spelling) == (1, "yuliya")
    assert (len(zoe.notices), zoe.profile().spelling) == (0, None)


@pytest.mark.parametrize(
    ("taken", "like_it"),
    [
        ("Alex", "Аlex"),
        ("Pete", "Реtе"),
        ("Реtе", "Pete"),
        ("pete", "РЕТЕ"),
        ("BOB", "ВОВ"),
        ("Ian", "Іan"),
        ("Alex", "AIex"),
        ("Zoe", "Zoë"),
        ("Юлия", "Yuliya"),
    ],
)
def test_a_new_name_cannot_be_mistaken_for_one_that_is_taken(hall, having, taken, like_it):
    having(taken)
    assert hall.kiosk().ask(CreateAccount(like_it, "1234")) == "That name is too like one that is taken."


def test_names_that_only_resemble_each_other_are_welcome(hall):
    names = ["Ian", "Lan", "Amie", "Arnie", "Ann 1", "Ann I", "Вера", "Bera"]
    assert [hall.account(name).you.name for name in names] == names


def test_of_older_accounts_that_collide_an_exact_spelling_wins_and_then_the_only_plain_one(hall, having):
    having("Zoe", "Zoë", "José", "Josè", "Alex", "Аlex", "Renée")
    for name in ("Zoe", "Zoë", "José", "Josè", "Alex", "Аlex"):
        assert hall.kiosk().do(SignIn(name, "1234")).you.name == name
    assert hall.kiosk().do(SignIn("renee", "1234")).you.name == "Renée"
    assert hall.kiosk().ask(SignIn("jose", "1234")).startswith("Several names are spelt like that.")


def test_a_name_that_the_hall_made_up_does_not_keep_an_account_from_its_plain_spelling(hall, having):
    having("Neón")
    hall.dealer.hall.state.new_player(iter(["Neon"]), "house_bot")
    assert hall.kiosk().do(SignIn("neon", "1234")).you.name == "Neón"
    hall.kiosk("admin").do(orders.ResetPin("neon", "2468"))
    assert hall.kiosk().do(SignIn("neon", "2468")).you.name == "Neón"


@pytest.mark.parametrize("typed", ["Ángela", "ángela", "angela"])
def test_staff_find_a_guest_who_has_left_by_their_plain_spelling(hall, typed):
    admin, guest = hall.kiosk("admin"), hall.kiosk().do(PlayAsGuest())
    admin.may_be_released = False
    admin.do(orders.RenamePlayer(guest.you.name, "Ángela"))
    guest.do(SignOut())
    leave(hall)
    assert admin.do(ReadPlayer(typed)).answers[-1].report.has_left


def test_erasing_a_player_takes_their_plain_spelling_out_of_the_log(hall):
    hall.account("Юлия").do(SignOut())
    admin = hall.kiosk("admin")
    assert admin.ask(orders.ResetPin("yuliya", "1"))
    admin.do(orders.ErasePlayer("yuliya"))
    log = repr(admin.do(orders.ReadLog()).answers[-1].report)
    assert ("refused" in log, "yuliya" in log) == (True, False)


@pytest.mark.parametrize("name", ["Аdmin", "ВІТСН", "вітсн", "fuсk", "Ρuta", "nazı", "Dеalеr"])
def test_look_alikes_do_not_pass_the_blocked_words(hall, name):
    assert "not allowed" in hall.kiosk().ask(CreateAccount(name, "1234"))


def test_an_admin_can_allow_a_real_name_that_the_blocked_words_catch():
    hall = Hall(blocked_words=["toad"])
    hall.account("Ann").do(SignOut())
    hall.kiosk("admin").do(orders.RenamePlayer("Ann", "Ann Toad", allow=True))
    assert hall.kiosk().do(SignIn("ann toad", "1234")).you.name == "Ann Toad"
