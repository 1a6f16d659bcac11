"""Runs the last commit on other Pythons: `./run soak platforms [3.12 3.13 3.14 lowest windows]`.

It needs micromamba and uv, a C compiler for Python 3.14, and Debian's wine and wine64.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.soak._wine import try_windows
from tests.soak.install import MAIN_JOB, ROOT, run

PLATFORMS = ["3.12", "3.13", "3.14", "lowest", "windows"]
IN_A_BROWSER = ["tests/web/test_blackjack_page.py"]


def conda_python(folder, version, *flags):
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", folder, "--channel", "conda-forge"]
    run(*create, *flags, f"python={version}", "pip", cwd=folder.parent)
    return folder


def try_linux(scratch, clone, platform):
    lowest = platform == "lowest"
    base = sys.executable if lowest else conda_python(scratch / "conda", platform) / "bin" / "python"
    run("uv", "venv", "--quiet", "--python", base, scratch / "venv", cwd=clone)
    python = scratch / "venv" / "bin" / "python"
    install = ["uv", "pip", "install", "--quiet", "--python", python]
    versions = ["--resolution", "lowest-direct"] if lowest else ["--constraint", "deploy/locks/test.txt"]
    run(*install, *versions, "--all-extras", "--requirement", "pyproject.toml", cwd=clone)
    run(*install, "--no-deps", ".", cwd=clone)
    run(*install, "--group", "dev", cwd=clone)
    run(python, "-m", "pytest", "-q", *MAIN_JOB, *IN_A_BROWSER, cwd=clone)


def main():
    asked = sys.argv[1:] or PLATFORMS
    if unknown := set(asked) - set(PLATFORMS):
        sys.exit(f"There is no {unknown.pop()}. Name any of: {' '.join(PLATFORMS)}")
    for program in ["micromamba", "uv", *(["wine"] if "windows" in asked else [])]:
        if not shutil.which(program):
            sys.exit(f"This needs {program}.")
    for platform in asked:
        with tempfile.TemporaryDirectory() as name:
            scratch, clone = Path(name), Path(name, "clone")
            subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
            if platform == "windows":
                try_windows(scratch, clone, conda_python)
            else:
                try_linux(scratch, clone, platform)
        print(f"{platform}: passed", flush=True)


if __name__ == "__main__":
    main()
