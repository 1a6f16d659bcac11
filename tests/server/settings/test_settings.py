from pathlib import Path

import pytest

from cardhall_server.settings.file import check_text, read_settings
from cardhall_server.settings.schema import Settings

EXAMPLE = Path(__file__).parents[3] / "deploy" / "hall.toml"


@pytest.fixture
def config(command, tmp_path):
    def run(text, *flags, encoding="utf-8"):
        (tmp_path / "hall.toml").write_bytes(text.encode(encoding))
        return command("config", tmp_path / "hall.toml", *flags)

    return run


def test_the_example_file_shows_the_defaults():
    assert read_settings(EXAMPLE) == Settings()


def test_what_config_prints_is_a_settings_file_with_the_same_meaning(config):
    text = 'name = "Zoë\'s \\"Bar\\""\n[[tables]]\nname = "One"\nrules.decks = 1\n[[tables]]\nname = "Two"'
    (settings,) = config(text, "--json").json_lines
    assert (settings["tables"][0]["rules"]["decks"], settings["blackjack"]["betting_seconds"]) == (1, 20)
    assert config(config(text).out, "--json").json_lines == [settings]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(config, encoding):
    text = 'name = "Café"\n\n[[tables]]\nname = "One"\nrules.double_on = "Any"\n'
    assert config(text.replace("\n", "\r\n"), encoding=encoding) == config(text.replace("Any", "any"))


def test_true_and_false_may_be_in_any_case_and_text_keeps_its_own(config):
    text = 'name = "x = True"\nlan = {}\nsolitaire = {{ winnable_only = {} }}\n'
    assert config(text.format("True", "FALSE")) == config(text.format("true", "false"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("port = ", "not valid TOML"),
        ("name = “The Crown”", "straight quotes"),
        ("day_begins = 05:00", "straight quotes"),
        ("prot = 1", 'unknown key "prot" (did you mean port?)'),
        ("[blackjack]\nzzz = 1", "the keys here are betting_seconds"),
        ('[[programme]]\nname = "A"\nhouse_bots = 2', '"house_bots" (it belongs at the top of the file'),
        ("call_seconds = 30", '"call_seconds" (it belongs under [tournaments])'),
        ("[blackjack]\nmin_bet = 5", "(it belongs under [[programme]] or under [[tables]])"),
        ('[[programme]]\nname = "A"\npreset = "fácil"', '"fácil" is not one of'),
        ('[[programme]]\nname = "A"\npreset = "easy\\u202e\\u009b"', r'"easy\u202e\u009b" is not one of'),
        ('[[tables]]\nname = "A"\nrules.blackjack_pays = "32"', '"32" is not one of'),
        ("port = 70000", "port: 70000 is not a whole number from 0 to 65,534"),
        ("[blackjack]\nbetting_seconds = nan", "blackjack.betting_seconds: NaN is not a number"),
        ('accent = "gold"', "write a colour such as"),
        ('name = "\\u001b[2J"', "cannot be shown"),
        ('[tables]\nname = "A"', "[[tables]], with two brackets"),
        pytest.param("a = " + "[" * 5000, "too deep or too long", id="deep"),
        pytest.param("a = " + "9" * 5000, "too deep or too long", id="long"),
        ('[[programme]]\nname = "A"\nat = "8"', 'programme[1].at: "8" is not a time of day'),
        ('[[programme]]\nname = "A"\ndays = ["fry"]', 'programme[1].days: "fry" is not a day'),
        ('[[programme]]\nat = "20:00"', "an event needs a name"),
        ("tables = []", "tables: this needs at least one item"),
        ("house_bots = 7", "house_bots: 7 is not a whole number from 0 to 6"),
        ("name =\xa0'A'", "line 1: not valid TOML (a no-break space)"),
        ("name = []", "name: this must be text"),
        ('day_begins = ""', "day_begins: day_begins is empty"),
        ("starting_chips = 1.500", "if you mean 1,500, write 1500"),
        ('starting_chips = "1.000"', "can be read in two ways"),
        ('blocked_words = "toad, slug"', "may be one item or several"),
        (
            '[[programme]]\nname = "A"\ndates = "01/02/2027"',
            'programme[1].dates[1]: "01/02/2027" can be read',
        ),
        ('[[programme]]\nname = "A"\nskip = "25 Dec"', "needs its year"),
        ('[[programme]]\nname = "A"\nskip = 0026-12-25', "programme[1].skip: skip has 0026-12-25"),
        ('programme = [{name = "A", id = 1}, {name = "B", id = "1"}]', "has the id '1' twice"),
        ('[[opening_hours]]\nopens = "5pm"', "opening_hours[1]: there is no closes"),
        ('lan = true\nblocked_words = [\n"toad",\n\n', "line 2: not valid TOML"),
        ('lan = true\nname = """A\nport = 1\n', "line 2: not valid TOML"),
        ("lan = true\n\nlan = false\n", "line 3: not valid TOML (this is set twice)"),
        ("[[tables]]\nmin_bet = 1", "tables[1]: there is no name"),
        ('[[tables]]\nname = "A"\nmin_bet = 600', "tables[1].min_bet: min_bet (600) is above max_bet (500)"),
        ('[[tables]]\nname = "A"\n[[tables]]\nname = "A"', "two tables are named 'A'"),
        (
            '[[tables]]\nname = "A"\nrules.decks = 0',
            "tables[1].rules.decks: 0 is not a whole number from 1 to 8",
        ),
    ],
)
def test_a_bad_setting_gets_one_sentence_with_the_file_and_the_cause(config, text, cause):
    complaint = config(text).complaint
    assert "hall.toml" in complaint
    assert cause in complaint


def test_a_programme_is_read_whatever_its_letter_case_and_its_overlaps_are_reported(config):
    event = '[[programme]]\nname = "{}"\nformat = "Knockout"\ndays = ["Friday"]\nat = 20:00:00\n'
    ran = config(event.format("A") + event.format("B"))
    assert "may still be running" in ran.err
    assert config(ran.out, "--json").json_lines[0]["programme"][1]["at"] == "20:00"


EVENT, TABLE = '[[programme]]\nname = "A"\n', '[[tables]]\nname = "A"\n'


@pytest.mark.parametrize(
    ("section", "loose", "clean"),
    [
        (EVENT, 'at = "8pm"', 'at = "20:00"'),
        (EVENT, 'at = "20.00"', 'at = "20:00"'),
        (EVENT, "at = 20.30", 'at = "20:30"'),
        (EVENT, 'days = "Friday"', 'days = ["friday"]'),
        (EVENT, 'days = ["Fri"]', 'days = ["friday"]'),
        (EVENT, 'days = ["Sat-Mon", "Weds"]', 'days = ["saturday", "sunday", "monday", "wednesday"]'),
        (EVENT, 'dates = "25 Dec 2026"', "dates = [2026-12-25]"),
        (EVENT, 'every_minutes = "15"\nuntil = "midnight"', 'every_minutes = 15\nuntil = "00:00"'),
        (TABLE, 'rules.blackjack_pays = "6 to 5"', 'rules.blackjack_pays = "6:5"'),
        (TABLE, 'rules.blackjack_pays = "3 to 2"', ""),
        (TABLE, 'rules.penetration = "50%"', "rules.penetration = 0.5"),
        (EVENT, 'format = "Knock-out"', 'format = "knockout"'),
        (EVENT, 'format = "Black Jack"', 'format = "blackjack"'),
        (TABLE, 'rules.double_on = "9 to 11"', 'rules.double_on = "9-11"'),
        (TABLE, 'min_bet = "5"\nmax_bet = "1,000"', "max_bet = 1000"),
        (TABLE, 'side_bets = "Pairs, three card"', 'side_bets = ["pairs", "three_card"]'),
        ("", 'name = "The\xa0Crown"', 'name = "The Crown"'),
        ("", 'lan = "yes"\nname = 21', 'lan = true\nname = "21"'),
        ("", 'day_begins = "5 a.m."\ngrace_seconds = "2,5"', 'day_begins = "05:00"\ngrace_seconds = 2.5'),
    ],
)
def test_a_value_whose_meaning_is_plain_is_taken(section, loose, clean):
    assert check_text(section + loose).value == check_text(section + clean).value is not None


def test_every_mistake_is_found_at_once_by_its_key_and_none_is_made_up(config):
    text = f"""
        accent = "gold"\nname = " "\nport = "many"\nblocked_words = ["x"]\nlna = true
        {TABLE}min_bet = 600\nside_bets = ["pairs", "pairs"]\nrules.decks = 9
        {TABLE}min_bet = 600\nmax_bet = "lots"
        {EVENT}at = "25:00"\ndeals = 11\nuntil = "9pm"
        [[programme]]\nname = "B"\nformat = "opne"\nhours = 24
    """
    assert sorted(each.key for each in check_text(text).mistakes) == [
        *("", "accent", "blocked_words", "name", "port"),
        *("programme[1].at", "programme[1].deals", "programme[1].until", "programme[2].format"),
        *("tables[1].min_bet", "tables[1].rules.decks", "tables[1].side_bets", "tables[2].max_bet"),
    ]
    ran = config(text)
    assert (ran.status, ran.err.count("hall.toml: ")) == (2, 13)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("starting_chips = 1.000", "starting_chips: 1.000 is read as 1; if you mean 1,000, write 1000"),
        ("tournaments.entry_minutes = 1.440", "tournaments.entry_minutes: 1.440 is read as 1.44"),
        (EVENT + 'days = ["friday"]', "programme[1].at: there is none, so it starts at midnight"),
        (EVENT, "programme[1].at: there is none"),
    ],
)
def test_what_may_be_misread_is_taken_with_a_warning(config, text, warning):
    ran = config(text)
    assert ran.status == 0 and warning in ran.err


@pytest.mark.parametrize(
    "text",
    [
        "starting_chips = 1000.0",
        TABLE + "rules.decks = 6.000\nrules.penetration = 0.750",
        EVENT + 'days = ["friday"]\nat = "00:00"\nuntil = ""',
        EVENT + 'format = "open"\nhours = 24',
        EVENT + 'at = "8pm"\ndates = [2027-01-01]\nskip = [2027-01-08]',
        "blocked_words = []",
    ],
)
def test_what_is_clear_gets_no_warning_and_is_printed_as_it_was_meant(config, text):
    ran = config(text)
    assert (ran.status, ran.err) == (0, "")
    assert check_text(ran.out).value == check_text(text).value
