"""Adds the kiosk's wording to what pages are sent, so that the script has no twin of it."""

import importlib
import pkgutil
from functools import cache
from typing import Any, cast

from msgspec import Struct

from cardhall_client.web.words.registry import WORDINGS

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")


def worded(value: object) -> Any:
    """Ready to encode, in the language being spoken. Unlike on the dealer's wire, no default is left out."""
    if type(value) is tuple:
        return [worded(item) for item in value] if value and isinstance(value[0], Struct | tuple) else value
    return worded_fields(value, value.__struct_fields__) if isinstance(value, Struct) else value


def worded_fields(value: Struct, names: tuple[str, ...]) -> dict[str, Any]:
    kind = cast(type, type(value))
    fields = {name: worded(getattr(value, name)) for name in names}
    if tag := _tag(kind):
        fields["type"] = tag
    if kind in WORDINGS:
        fields["words"] = {key: each for word in WORDINGS[kind] for key, each in word(value).items()}
    return fields


@cache
def _tag(kind: type[Struct]) -> str | int | None:
    return kind.__struct_config__.tag
