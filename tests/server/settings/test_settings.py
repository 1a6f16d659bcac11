from pathlib import Path

import pytest

from cardhall_server.settings.file import read_settings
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
        ("port = 70000", "port: 70000 is not a whole number from 0 to 65,534"),
        ("[blackjack]\nbetting_seconds = nan", "blackjack.betting_seconds: NaN is not a number"),
        ('accent = "gold"', "write a colour such as"),
        ('name = "\\u001b[2J"', "cannot be shown"),
        ('[tables]\nname = "A"', "[[tables]], with two brackets"),
        pytest.param("a = " + "[" * 5000, "too deep or too long", id="deep"),
        pytest.param("a = " + "9" * 5000, "too deep or too long", id="long"),
        ('[[programme]]\nname = "A"\nat = "8pm"', "programme[1]: '8pm' is not a time of day"),
        ('[[programme]]\nname = "A"\ndays = ["fri"]', 'programme[1].days[1]: "fri" is not one of'),
        ('[[programme]]\nat = "20:00"', "an event needs a name"),
        ("tables = []", "tables"),
        ("[[tables]]\nmin_bet = 1", "tables[1]: there is no name"),
        ('[[tables]]\nname = "A"\nmin_bet = 600', "tables[1]: min_bet (600) is above max_bet (500)"),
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
