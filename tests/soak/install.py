"""Installs the last commit outside the checkout, and runs the main job there: `./run soak install`."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.processes import DealerProcess
from tests.support.web import GatewayProcess, PageSocket, fetch

ROOT = Path(__file__).parents[2]
WITHOUT_SCREENS = ["tests/system/test_commands.py", "-k", "bots_play or admin_status"]
STATIC = "client/cardhall_client/web/static"
ELSEWHERE = re.compile(rb"https?://(?!www\.w3\.org/)\w[\w.-]*")  # but for SVG's namespace
MAIN_JOB = ["tests/system/test_main_job.py"]


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True, env={**os.environ, "PYTHONPATH": ""})


def install_and_test(folder, requirement, tests):
    print(f"\n{requirement}", flush=True)
    folder.mkdir()
    shutil.copytree(folder.parent / "clone" / "tests", folder / "tests")
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    python = folder / "venv" / "bin" / "python"
    run(python, "-m", "pip", "install", "--quiet", requirement, "pytest", cwd=folder)
    has_arcade = any((folder / "venv").glob("lib/*/site-packages/arcade"))
    assert has_arcade == ("[kiosk]" in requirement)
    run(python, folder / "venv" / "bin" / "cardhall", "--version", cwd=folder)
    run(python, "-m", "pytest", "-q", "--import-mode=importlib", "-o", "pythonpath=.", *tests, cwd=folder)


def templates_in(web):
    return {path.relative_to(web) for path in web.glob("templates/**/*") if path.is_file()}


def install_and_browse(folder, requirement):
    print(f"\n{requirement}", flush=True)
    folder.mkdir()
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    python = folder / "venv" / "bin" / "python"
    run(python, "-m", "pip", "install", "--quiet", requirement, cwd=folder)
    assert not any((folder / "venv").glob("lib/*/site-packages/PIL"))
    command, static = [python, "-I", "-m", "cardhall_shared"], folder.parent / "clone" / STATIC
    files = [f"static/{path.relative_to(static)}" for path in static.rglob("*") if path.is_file()]
    (installed,) = (folder / "venv").glob("lib/*/site-packages/cardhall_client/web")
    assert templates_in(installed) == templates_in(static.parent)
    # With nothing on its path, it has no Node to call.
    command = ["env", "PATH=", *command]
    with (
        DealerProcess(folder / "hall", command=command) as dealer,
        GatewayProcess(dealer.data, command=command) as gateway,
    ):
        for path in ("", "wall", "results", "words/es.json", "art/KH.svg", *files):
            page = fetch(f"{gateway.url}/{path}")
            assert (page.status, ELSEWHERE.findall(page.body)) == (200, []), path
        assert b"<html" in fetch(f"{gateway.url}/staff").body
        with closing(PageSocket(gateway.url)) as phone:
            phone.do("PlayAsGuest")
            run(*command, "admin", "--data", dealer.data, "set", "name", "Renamed", cwd=folder)
            phone.wait(lambda: phone.hall["venue"]["name"] == "Renamed", "the saved setting")
    print(f"The pages and {len(files)} scripts and styles are served, a phone gets in, and settings save.")


def main():
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        subprocess.run(["git", "clone", "--quiet", ROOT, scratch / "clone"], check=True)
        run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=scratch / "clone")
        (wheel,) = (scratch / "clone" / "dist").glob("*.whl")
        install_and_test(scratch / "dealer", str(wheel), WITHOUT_SCREENS)
        install_and_browse(scratch / "web", f"{wheel}[web]")
        install_and_test(scratch / "wheel", f"{wheel}[kiosk]", MAIN_JOB)
        # Older releases of pip take a URL only if it names a host.
        url = "git+" + ROOT.as_uri().replace("file://", "file://localhost")
        install_and_browse(scratch / "git-web", f"cardhall[web] @ {url}")
        install_and_test(scratch / "git", f"cardhall[kiosk] @ {url}", MAIN_JOB)


if __name__ == "__main__":
    main()
