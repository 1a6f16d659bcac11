"""Nothing here is on a LAN, so `doctor` sends no multicast. Its discovery check is in test_venue.py."""

import json
import os
import shutil
import sqlite3
from types import SimpleNamespace

import pytest

from cardhall_client.commands.checks.database import check_database
from cardhall_client.commands.checks.hardware import check_disk, check_input
from cardhall_client.commands.checks.settings import check_settings
from cardhall_client.commands.checks.sqlite import check_sqlite
from cardhall_shared.folder import Folder
from tests.support.processes import cardhall, virtual_screen

CHECKS = ["display", "gl", "sound", "input", "discovery", "link", "disk", "settings", "sqlite"]
CHECKS += ["database", "gateway"]


def doctor(data, *flags, display=""):
    done = cardhall("doctor", "--data", data, "--json", *flags, env={**os.environ, "DISPLAY": display})
    report = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (0 if report["ok"] else 1, "")
    assert [each["check"] for each in report["checks"]] == CHECKS
    assert all(each["advice"] for each in report["checks"] if each["result"] in ("warning", "failed"))
    return SimpleNamespace(ok=report["ok"], **{c["check"]: SimpleNamespace(**c) for c in report["checks"]})


def test_a_dealers_machine_needs_no_screen_but_does_need_its_dealer(dealer):
    files = set(dealer.data.rglob("*"))
    report = doctor(dealer.data)
    assert (report.ok, report.display.result, report.link.result) == (True, "skipped", "ok")
    assert (report.discovery.result, set(dealer.data.rglob("*"))) == ("skipped", files)
    dealer.stop()
    said = cardhall("doctor", "--data", dealer.data, env={**os.environ, "DISPLAY": ""})
    assert (said.returncode, "`cardhall serve`" in said.stdout) == (1, True)


def test_a_kiosk_needs_a_display_with_opengl(tmp_path):
    assert doctor(tmp_path).display.result == "failed"
    with virtual_screen("1280x720", "-extension", "GLX") as display:
        report = doctor(tmp_path, display=display)
    assert (report.ok, report.display.result, report.gl.result) == (False, "ok", "failed")
    with virtual_screen() as display:
        report = doctor(tmp_path, display=display)
    assert (report.ok, "OpenGL" in report.gl.detail, list(tmp_path.iterdir())) == (True, True, [])


def test_an_address_is_tried_without_pairing(dealer, tmp_path):
    flags = (tmp_path / "bar", "--server", f"127.0.0.1:{dealer.port}")
    assert "no kiosk is paired" in doctor(*flags).link.detail
    dealer.stop()
    assert f"TCP ports {dealer.port} and {dealer.port + 1}" in doctor(*flags).link.advice


@pytest.mark.parametrize(("free_mb", "result"), [(99, "failed"), (999, "warning"), (1000, "ok")])
def test_a_disk_is_judged_by_its_free_space(tmp_path, monkeypatch, free_mb, result):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=free_mb * 10**6))
    assert check_disk(Folder(tmp_path / "not" / "yet")).result == result


def test_a_file_in_the_folders_way_fails(tmp_path):
    (tmp_path / "file").touch()
    assert check_disk(Folder(tmp_path / "file" / "hall")).result == "failed"


def test_a_power_button_is_nothing_to_play_with(tmp_path):
    listing, power = tmp_path / "devices", 'N: Name="Power Button"\nH: Handlers=kbd event0\n\n'
    listing.write_text(power)
    assert check_input(listing).result == "warning"
    listing.write_text(power + 'N: Name="Touch Panel"\nH: Handlers=mouse0 event3\n\n')
    assert check_input(listing).detail == "Found Touch Panel (pointer)."
    listing.write_text('N: Name="Stick"\nH: Handlers=event9999 js0\n\n')
    assert "usermod" in check_input(listing).advice


@pytest.mark.parametrize(
    ("text", "result"), [("lan = true", "ok"), ("top_up_chips = 1.000", "warning"), ("lna = true", "failed")]
)
def test_the_settings_are_checked_with_the_dealer_down(tmp_path, text, result):
    (tmp_path / "hall.toml").write_text(text)
    finding = check_settings(Folder(tmp_path))
    assert finding.result == result and (result == "ok" or text.split()[0] in finding.detail)


def test_an_old_sqlite_fails_a_dealer_and_only_warns_a_screen(tmp_path, monkeypatch):
    folder = Folder(tmp_path)
    assert check_sqlite(folder).result == "ok"
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert check_sqlite(folder).result == "warning"
    folder.settings.touch()
    assert (check_sqlite(folder).result, "3.35" in check_sqlite(folder).advice) == ("failed", True)


def test_a_database_that_keeps_the_dealer_from_starting_fails_and_names_the_newest_backup(dealer, command):
    folder, backup = Folder(dealer.data), dealer.data / "backups" / "daily-2026-01-02.zip"
    dealer.stop()
    assert check_database(folder).result == "ok"
    backup.parent.mkdir(exist_ok=True)
    command("backup", "--data", dealer.data, "--to", backup)
    folder.database.write_bytes(b"")
    finding = check_database(folder)
    assert (finding.result, backup.name in finding.advice) == ("failed", True)
    assert folder.database.read_bytes() == b""
