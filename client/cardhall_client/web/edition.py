"""Names the scripts and styles that this gateway serves. A page that has others loads itself afresh."""

import hashlib
from pathlib import Path

STATIC = Path(__file__).with_name("static")

_FILES = sorted(path for path in STATIC.rglob("*") if path.is_file())
EDITION = hashlib.sha256(b"".join(path.read_bytes() for path in _FILES)).hexdigest()[:16]
