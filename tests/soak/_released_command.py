"""Runs a script under the release's Python, and tells of each message that the release drops in silence.

Usage: _released_command.py SCRIPT [ARGUMENT]...
"""

import runpy
import sys

from cardhall_shared.protocol import wire

decode = wire.decode_from_dealer


def decode_aloud(frame):
    try:
        return decode(frame)
    except wire.Malformed as cause:
        print(f"Dropped a message: {cause}", file=sys.stderr, flush=True)
        raise


if __name__ == "__main__":
    wire.decode_from_dealer = decode_aloud
    del sys.argv[0]
    runpy.run_path(sys.argv[0], run_name="__main__")
