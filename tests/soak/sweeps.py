"""The tests marked `soak`, each a slow repeat of one in the suite: `./run soak sweeps [PYTEST_ARGUMENTS]`."""

import sys
from pathlib import Path

import pytest

if __name__ == "__main__":
    sys.exit(pytest.main(["--soak", *(sys.argv[1:] or [str(Path(__file__).parents[1])])]))
