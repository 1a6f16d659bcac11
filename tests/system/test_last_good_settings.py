import pytest

from cardhall_server.settings.source import SettingsSource, problems_in
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder
from cardhall_shared.protocol import orders
from tests.support.clients import Client
from tests.support.processes import DealerProcess

GOOD, TYPO = 'name = "The Crown"', 'name = "The Anchor"\nstarting_chps = 5'


def topics(admin):
    return [each.topic for each in admin.update.view.hall.problem_list]


def test_a_typo_is_shown_wherever_staff_look_and_does_not_keep_the_hall_shut(tmp_path, command):
    file = tmp_path / "hall" / "hall.toml"
    with DealerProcess(file.parent, GOOD) as dealer, Client(dealer.data, "admin") as admin:
        file.write_text(TYPO)
        admin.until(lambda _: topics(admin) == ["settings"])
        assert "starting_chps" in command("admin", "status", "--data", dealer.data).out
    backup = command("backup", "--data", file.parent, "--to", tmp_path / "backup.zip")
    assert backup.status == 0 and "starting_chps" in backup.err
    assert (
        "keeps to its last good"
        in command("restore", tmp_path / "backup.zip", "--data", tmp_path / "spare").err
    )
    assert started(Folder(tmp_path / "spare"))[1].name == "The Crown"

    with DealerProcess(file.parent, TYPO) as dealer, Client(dealer.data, "admin") as admin:
        admin.until(lambda _: topics(admin))
        assert admin.connection.venue.name == "The Crown"
        assert "last good settings" in admin.update.view.hall.problems[0]
        file.write_text('name = "The Anchor"\nstarting_chips = 1.000')
        admin.do(orders.Reload())
        assert (admin.connection.venue.name, topics(admin)) == ("The Anchor", ["settings starting_chips"])
        file.write_text(GOOD)
        admin.do(orders.Reload())
        assert topics(admin) == []


def started(folder, config=None):
    folder.create()
    source = SettingsSource(folder, config)
    settings = source.read()
    source.note_start()
    return source, settings


def test_with_no_last_good_settings_a_typo_is_refused(tmp_path):
    (folder := Folder(tmp_path)).settings.write_text(TYPO)
    assert "will not start" in problems_in(folder)[0].advice
    with pytest.raises(UserError, match=r"hall\.toml: unknown key"):
        started(folder)


def test_a_file_that_has_gone_is_a_problem(tmp_path):
    (folder := Folder(tmp_path)).settings.write_text(GOOD)
    source, _ = started(folder)
    folder.settings.unlink()
    source.look()
    assert "has gone" in source.problems[0].what


def test_the_last_good_settings_are_the_last_put_in_force_from_whichever_file(tmp_path):
    folder, config = Folder(tmp_path / "hall"), tmp_path / "elsewhere.toml"
    config.write_text('name = "First"')
    source, _ = started(folder, config)
    config.write_text(GOOD)
    source.read()
    config.write_text('name = "Never reloaded"')
    source.look()
    config.unlink()
    source, settings = started(folder, config)
    assert settings.name == "The Crown"
    assert "elsewhere.toml" in source.problems[0].what and source.problems == problems_in(folder)
    config.write_text(GOOD + "\n")
    source.look()
    assert [each.what for each in source.problems] == ["The hall started on its last good settings."]
