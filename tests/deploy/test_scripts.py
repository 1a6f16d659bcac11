"""The scripts, as far as they go without changing this machine. `./run soak installers` does the rest."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installers are for Debian")


def installer(role, *arguments):
    """Always with --help last, so that a mistake that went unnoticed would still install nothing."""
    command = [DEPLOY / f"install-{role}", *arguments, "--help"]
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)


@pytest.mark.skipif(not shutil.which("shellcheck"), reason="shellcheck is not installed")
def test_shellcheck_has_no_complaint():
    files = [path for path in DEPLOY.rglob("*") if path.is_file()]
    scripts = [path for path in files if path.suffix == ".sh" or path.read_bytes().startswith(b"#!")]
    assert DEPLOY / "install-dealer" in scripts
    command = ["shellcheck", "--external-sources", "run", *scripts]
    checked = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")


@pytest.mark.parametrize("role", ["dealer", "kiosk"])
def test_help_tells_how_to_upgrade_and_uninstall(role):
    ran = installer(role)
    assert (ran.returncode, ran.stderr) == (0, "")
    assert f"install-{role} upgrade" in ran.stdout
    assert f"install-{role} uninstall" in ran.stdout


@pytest.mark.parametrize(
    ("role", "arguments", "complaint"),
    [
        ("dealer", ["unistall"], "does not take unistall"),
        ("dealer", ["--pin=482913"], "never goes on a command line"),
        ("dealer", ["--name", ""], "needs the venue's name"),
        ("dealer", ["--pin-file", "no-such-file"], "Cannot read the staff PIN from no-such-file"),
        ("dealer", ["--pin-file", "-"], "There is no staff PIN"),
        ("kiosk", ["unistall"], "does not take unistall"),
        ("kiosk", ["--buttons", "my buttons.toml"], "spaces"),
    ],
)
def test_a_mistake_gets_one_sentence(role, arguments, complaint):
    ran = installer(role, *arguments)
    assert (ran.returncode, ran.stdout, ran.stderr.count("\n")) == (2, "", 1)
    assert complaint in ran.stderr


@pytest.mark.parametrize(
    ("role", "version", "suits"),
    [
        ("kiosk", 10, False),
        ("kiosk", 13, True),
        ("kiosk", 14, False),
        ("dealer", 10, False),
        ("dealer", 14, True),
    ],
)
def test_an_installer_names_a_python_that_will_not_do(tmp_path, role, version, suits):
    (tmp_path / "python3").write_text(
        f"#!{sys.executable}\nimport sys\nsys.version_info = (3, {version})\n"
        f"exec(sys.argv[2]) if sys.argv[1] == '-c' else print('Python 3.{version}.0')"
    )
    (tmp_path / "python3").chmod(0o755)
    script = f'role={role} user=x data=x; . deploy/releases.sh; PATH="$1"; find_python'
    ran = subprocess.run(["bash", "-c", script, "-", tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert (ran.returncode == 0, f"has Python 3.{version}.0" in ran.stderr) == (suits, not suits)


def test_run_installs_only_for_a_command_that_needs_more_than_it_has(tmp_path):
    shutil.copytree(DEPLOY / "locks", tmp_path / "deploy/locks")
    for name in "run", "pyproject.toml":
        shutil.copy(ROOT / name, tmp_path)
    (programs := tmp_path / ".venv/bin").mkdir(parents=True)
    for name in "python", "pip", "cardhall":
        (programs / name).symlink_to(shutil.which("true"))

    def installs(command):
        ran = subprocess.run([tmp_path / "run", command], capture_output=True, text=True, check=True)
        return "Installing" in ran.stderr

    assert [installs(command) for command in ("serve", "admin", "serve")] == [True, False, False]
    with (tmp_path / "pyproject.toml").open("a") as file:
        file.write("# changed")
    assert [installs(command) for command in ("admin", "serve", "admin")] == [True, True, False]
