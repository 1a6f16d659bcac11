"""What systemd itself makes of the units. `./run soak installers` runs them."""

import configparser
import re
import shutil
import subprocess
from pathlib import Path

import pytest

DEPLOY = Path(__file__).parents[2] / "deploy"
UNITS = sorted(DEPLOY.glob("*/*.service"))

pytestmark = pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
each_unit = pytest.mark.parametrize("unit", UNITS, ids=lambda unit: unit.name)


def verify(root, name, text):
    """In a root that has a file for each program, as systemd looks for those too."""
    for program in re.findall(r"(?m)^Exec\w+=\+?/(\S+)", text):
        (root / program).parent.mkdir(parents=True, exist_ok=True)
        (root / program).touch(0o755)
    (root / "etc/systemd/system").mkdir(parents=True)
    (root / "etc/systemd/system" / name).write_text(text)
    command = ["systemd-analyze", "verify", "--recursive-errors=no", f"--root={root}", name]
    return subprocess.run(command, capture_output=True, text=True)


@each_unit
def test_systemd_has_no_complaint(unit, tmp_path):
    verified = verify(tmp_path, unit.name, unit.read_text())
    assert (verified.returncode, verified.stdout + verified.stderr) == (0, "")


def test_a_misspelt_key_would_be_noticed(tmp_path):
    verified = verify(tmp_path, UNITS[0].name, UNITS[0].read_text().replace("MemoryMax=", "MemroyMax="))
    assert verified.returncode != 0
    assert "MemroyMax" in verified.stderr


@each_unit
def test_exposure_is_under_two_and_a_half(unit):
    report = subprocess.check_output(["systemd-analyze", "security", "--offline=true", unit], text=True)
    assert float(re.search(r"Overall exposure level for \S+ ([\d.]+)", report)[1]) < 2.5


@each_unit
def test_it_is_watched_capped_and_restarted_for_ever_as_its_own_user(unit):
    keys = configparser.ConfigParser(strict=False, interpolation=None)
    keys.read(unit)
    service = keys["Service"]
    assert (service["Type"], service["Restart"], keys["Unit"]["StartLimitIntervalSec"]) == (
        "notify",
        "always",
        "0",
    )
    assert service["User"].startswith("cardhall")
    assert int(service["WatchdogSec"]) > 0
    assert re.fullmatch(r"\d+[MG]", service["MemoryMax"])
    # pam_systemd would move the processes out of the unit, and so from under the cap and the watchdog.
    assert "PAMName" not in service
