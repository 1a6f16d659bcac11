"""What the kiosk costs to run: `./run bench kiosk [taps] [start] [frames] [still] [memory] [caches]`.

Each measure has a module that explains it. It exits with 1 if a target is missed.
"""

import os
import subprocess
import sys

from tests.support.processes import virtual_screen

# Each part has a process of its own, so that one's garbage and textures are not another's.
PARTS = ("taps", "start", "frames", "still", "memory", "caches")


def main(names):
    missed = False
    with virtual_screen("1920x1080") as display:
        for name in names or PARTS:
            command = [sys.executable, "-m", f"tests.bench._{name}"]
            missed |= subprocess.run(command, env={**os.environ, "DISPLAY": display}).returncode != 0
    sys.exit(int(missed))


if __name__ == "__main__":
    main(sys.argv[1:])
