"""What will do for a logo. The dealer has no library for pictures, so it reads only a file's structure."""

import hashlib
import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress

from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.settings import SendLogoPiece

TOO_LARGE = (
    f"A logo can be up to {limits.LOGO_BYTES // 1024} kB, and {limits.LOGO_PIXELS} pixels each way. "
    "Choose a smaller picture."
)

_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)  # the kinds that every browser shows


def logo_name(data: bytes) -> str:
    """After what is in it, so that a screen can keep it for as long as the name lasts. Raises `Refused`."""
    if len(data) > limits.LOGO_BYTES:
        raise Refused(TOO_LARGE)
    is_png, size = data.startswith(_PNG), (0, 0)
    with suppress(struct.error, KeyError):
        size = _png_size(data) if is_png else _jpeg_size(data)
    if not all(size):
        raise Refused("That file is not a whole PNG or JPEG picture.")
    if max(size) > limits.LOGO_PIXELS:
        raise Refused(TOO_LARGE)
    return f"{hashlib.sha256(data).hexdigest()[:16]}.{'png' if is_png else 'jpg'}"


def is_logo_name(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{16}\.(png|jpg)", text))


def pieces_of(data: bytes) -> Iterator[SendLogoPiece]:
    for offset in range(0, len(data), limits.LOGO_PIECE_BYTES):
        yield SendLogoPiece(offset, data[offset : offset + limits.LOGO_PIECE_BYTES])


def _png_size(data: bytes) -> tuple[int, int]:
    at, chunks = len(_PNG), dict[bytes, bytes]()
    while b"IEND" not in chunks:
        length, kind = struct.unpack_from(">I4s", data, at)
        body, at = data[at + 8 : at + 8 + length], at + 12 + length
        if struct.unpack_from(">I", data, at - 4) != (zlib.crc32(kind + body),):
            return 0, 0
        chunks[kind] = body
    return struct.unpack_from(">II", chunks[b"IHDR"]) if b"IDAT" in chunks else (0, 0)


def _jpeg_size(data: bytes) -> tuple[int, int]:
    at = 2
    while data.startswith(b"\xff\xd8") and data[at : at + 1] == b"\xff":
        marker, length = struct.unpack_from(">xBH", data, at)
        if marker in _JPEG_FRAMES and b"\xff\xd9" in data[at:]:
            height, width = struct.unpack_from(">HH", data, at + 5)
            return width, height
        at += 1 if marker == 0xFF else 2 + length
    return 0, 0
