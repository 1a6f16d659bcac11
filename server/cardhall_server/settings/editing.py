"""Changes one setting in the text of hall.toml, and leaves the rest as its writer had it."""

import difflib
import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

import msgspec
import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT

from cardhall_server.settings.file import check_text, check_values, parse
from cardhall_server.settings.schema import DEFAULT_TABLES
from cardhall_shared.loose_values import Written
from cardhall_shared.mistakes import Mistake, show
from cardhall_shared.typed_input import Reading

_Path = Sequence[str | int]

_KEY = re.compile(r"(\w+)(?:\[(\d{0,3})\])?((?:\.\w+){0,2})", re.ASCII)
_COMMENT = re.compile(r"""(?:[^"'#]|"(?:\\.|[^"\\])*"|'[^']*')*(#.*)""")
_read_json = msgspec.json.Decoder(float_hook=Written).decode
_LISTS = ("tables", "programme", "leagues", "opening_hours")
_ONLY_BY_HAND = "the way that hall.toml is laid out lets this be changed only by hand"


def edit(text: str, key: str, value: str) -> Reading[str]:
    """`text` must be good settings. `key` and `value` are as in `ChangeSetting`."""
    lines = text.split("\n")
    values = parse(lines)
    try:
        document = tomlkit.parse("\n".join([*lines, ""] if lines[-1] else lines))
        if key.startswith("tables") and "tables" not in values:
            # To list one table is to have only those listed, so the usual three are written down first.
            values["tables"] = [_unusual(table) for table in DEFAULT_TABLES]
            for number, table in enumerate(values["tables"]):
                _put(document, ("tables", number), table)
        path, patch = _path_of(key, values), _read_json(value)
        changes = list(_changes(values, path, patch))
        for place, new in changes:
            _put(values, place, new)
        if (reading := check_values(values)).value is None:
            return Reading(None, reading.mistakes, [])
        tidy = msgspec.json.decode(msgspec.json.encode(reading.value))
        for place, new in changes:
            _put(document, place, None if new is None else _as_written(tidy, place, new))
        edited = _with_comments_of(lines, document.as_string(), whole_lines_only=patch is None)
    except (msgspec.DecodeError, RecursionError):
        return Reading(None, [Mistake(key, f"{show(value)} is not JSON")], [])
    except LookupError:
        return Reading(None, [Mistake("", f"there is no setting {show(key)}")], [])
    except (TOMLKitError, ValueError):
        return Reading(None, [Mistake(key, _ONLY_BY_HAND)], [])
    if check_text(edited).value != reading.value:
        return Reading(None, [Mistake(key, _ONLY_BY_HAND)], [])
    return Reading(edited, [], reading.warnings)


def _path_of(key: str, values: dict[str, Any]) -> _Path:
    if not key:
        return ()
    found = _KEY.fullmatch(key)
    if found is None or (found[2] is not None and found[1] not in _LISTS):
        raise LookupError
    name, inner = found[1], found[3].split(".")[1:]
    if found[2] is None:
        return name, *inner
    count = len(values.get(name, ()))
    if found[2] and not 1 <= int(found[2]) <= count:
        raise LookupError
    return name, int(found[2]) - 1 if found[2] else count, *inner


def _changes(values: dict[str, Any], path: _Path, patch: object) -> Iterator[tuple[_Path, object]]:
    """As in a JSON merge patch, a section that is there keeps the keys that are not named."""
    if not path and not isinstance(patch, dict):
        raise LookupError
    if isinstance(patch, dict) and _find(values, path) is not None:
        for name, each in patch.items():
            yield from _changes(values, (*path, name), each)
    elif isinstance(patch, dict):
        yield path, _without_nulls(patch)
    elif patch is not None or _find(values, path) is not None:
        yield path, patch


def _find(values: Any, path: _Path) -> Any:
    try:
        for step in path:
            values = values[step]
    except (LookupError, TypeError):
        return None
    return values


def _without_nulls(section: dict[str, Any]) -> dict[str, Any]:
    given = {name: each for name, each in section.items() if each is not None}
    return {name: _without_nulls(each) if isinstance(each, dict) else each for name, each in given.items()}


def _put(root: Any, path: _Path, new: Any) -> None:
    """In plain values or in tomlkit's, which behave alike. None removes."""
    *way, last = path
    parent = _find(root, way)
    if parent is None:
        _put(root, way, [new] if isinstance(last, int) else {last: new})
    elif not _can_hold(parent, last):
        raise LookupError
    elif new is None:
        del parent[last]
    elif isinstance(root, tomlkit.TOMLDocument):
        _write(parent, last, _item(new, has_heading=parent is root or isinstance(parent, AoT)))
    else:
        _write(parent, last, new)


def _can_hold(parent: object, key: str | int) -> bool:
    return isinstance(parent, list if isinstance(key, int) else dict)


def _write(parent: Any, key: str | int, new: object) -> None:
    if isinstance(key, int) and key == len(parent):
        parent.append(new)
    else:
        parent[key] = new


def _item(value: Any, *, has_heading: bool) -> Any:
    if isinstance(value, dict):
        section = tomlkit.table() if has_heading else tomlkit.inline_table()
        section.update({name: _item(each, has_heading=False) for name, each in value.items()})
        return section
    if isinstance(value, list) and value and has_heading and isinstance(value[0], dict):
        return AoT([_item(each, has_heading=True) for each in value])
    return [_item(each, has_heading=False) for each in value] if isinstance(value, list) else value


def _as_written(tidy: dict[str, Any], path: _Path, typed: object) -> object:
    """What was typed as "8pm" or "1,000" goes in the file as the manual would have it."""
    value = _find(tidy, path)
    if isinstance(value, dict) and isinstance(typed, dict):
        return {name: _as_written(tidy, (*path, name), each) for name, each in typed.items()}
    if isinstance(value, list) and isinstance(typed, list) and path[-1] in _LISTS:
        return [_as_written(tidy, (*path, number), each) for number, each in enumerate(typed)]
    if path[-1] in ("starts", "ends"):
        return date.fromisoformat(value)
    if path[-1] in ("dates", "skip"):
        return [date.fromisoformat(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _unusual(section: msgspec.Struct) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for field in msgspec.structs.fields(section):
        if (value := getattr(section, field.name)) != field.default:
            is_section, is_list = isinstance(value, msgspec.Struct), isinstance(value, tuple)
            found[field.name] = _unusual(value) if is_section else list(value) if is_list else value
    return found


def _with_comments_of(before: list[str], text: str, *, whole_lines_only: bool) -> str:
    """tomlkit drops what it takes to belong to a removed item, such as the comment above the next one."""
    after, kept = text.split("\n"), []
    for _, start, end, new_start, new_end in difflib.SequenceMatcher(
        None, before, after, False
    ).get_opcodes():
        kept += after[new_start:new_end]
        for line in before[start:end]:
            found = _COMMENT.match(line)
            if found and found[1] not in text and (line.lstrip()[0] == "#" or not whole_lines_only):
                kept.append(found[1])
    return "\n".join(kept)
