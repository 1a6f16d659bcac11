"""A house edge takes a second to work out, so it is kept in the user's cache folder where it can be."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

import platformdirs

from cardhall_shared import blackjack
from cardhall_shared.blackjack.odds import edge
from cardhall_shared.blackjack.rules import Rules


def cached_edge_percent(rules: Rules) -> float:
    if (percent := kept_edge_percent(rules)) is None:
        percent, path = edge.edge_percent(rules), _path_for(rules)
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            # A file that is cut short is not valid JSON, so it is never believed.
            path.write_text(json.dumps({"percent": percent}))
    return percent


def kept_edge_percent(rules: Rules) -> float | None:
    with suppress(OSError, ValueError, LookupError, TypeError):
        return float(json.loads(_path_for(rules).read_bytes())["percent"])
    return None


def _path_for(rules: Rules) -> Path:
    # An upgrade may work it out differently, and one by git touches only the files that it changes.
    sources = Path(blackjack.__file__).parent.rglob("*.py")
    installed_ns = max((source.stat().st_mtime_ns for source in sources), default=0)
    name = hashlib.sha256(f"{installed_ns} {rules!r}".encode()).hexdigest()
    return platformdirs.user_cache_path("cardhall", appauthor=False) / "edges" / name
