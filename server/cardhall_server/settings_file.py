"""Reading hall.toml."""

import tomllib
from pathlib import Path

from cardhall_server.settings import Settings
from cardhall_shared.errors import UserError
from cardhall_shared.typed_input import BadValue, convert, open_text


def read_settings(path: Path) -> Settings:
    with open_text(path) as file:
        text = file.read()
    try:
        return convert(tomllib.loads(text), Settings)
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path} is not valid TOML: {error}.") from None
    except (RecursionError, ValueError):
        raise UserError(f"{path} is not valid TOML: something in it is too deep or too long.") from None
    except BadValue as error:
        raise UserError(f"{path}: {error}.") from None
