"""Reading hall.toml."""

import re
import tomllib
from pathlib import Path

from cardhall_server.settings.schema import Settings
from cardhall_shared.errors import UserError
from cardhall_shared.typed_input import BadValue, convert, open_text

_HOW = 'Write text and times in straight quotes, as in name = "The Crown", and numbers with no commas.'


def read_settings(path: Path) -> Settings:
    with open_text(path) as file:
        text = file.read()
    try:
        return convert(_parse(text.split("\n")), Settings)
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path} is not valid TOML: {error}.{_advice(error)}") from None
    except (RecursionError, ValueError):
        raise UserError(f"{path} is not valid TOML: something in it is too deep or too long.") from None
    except BadValue as error:
        raise UserError(f"{path}: {error}.") from None


def _parse(lines: list[str]) -> dict[str, object]:
    """TOML knows only `true` and `false`, but people also write True and FALSE."""
    while True:
        try:
            return tomllib.loads("\n".join(lines))
        except tomllib.TOMLDecodeError as error:
            if not (found := re.match(r"Invalid value \(at line (\d+), column (\d+)", str(error))):
                raise
            row, column = int(found[1]) - 1, int(found[2]) - 1
            before, rest = lines[row][:column], lines[row][column:]
            if not (word := re.match(r"(?ai)true|false", rest)) or word[0].islower():
                raise
            lines[row] = before + word[0].lower() + rest[word.end() :]


def _advice(error: tomllib.TOMLDecodeError) -> str:
    return f" {_HOW}" if str(error).startswith(("Invalid value", "Expected newline")) else ""
