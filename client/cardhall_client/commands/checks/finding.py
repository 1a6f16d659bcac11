"""The result of one check."""

from typing import Literal

from msgspec import Struct


class Finding(Struct, frozen=True):
    check: Literal[
        "display",
        "gl",
        "sound",
        "input",
        "discovery",
        "link",
        "settings",
        "disk",
        "sqlite",
        "database",
        "gateway",
    ]
    result: Literal["ok", "skipped", "warning", "failed"]
    detail: str
    advice: str | None = None  # always there for a warning or a failure
