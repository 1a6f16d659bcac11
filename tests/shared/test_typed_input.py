import codecs
import os
import sys
from pathlib import Path

import pytest

from cardhall_shared.errors import UserError
from cardhall_shared.typed_input import open_text

MARKS = {"utf-8": codecs.BOM_UTF8, "utf-16-le": codecs.BOM_UTF16_LE, "utf-16-be": codecs.BOM_UTF16_BE}


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("encoding", "mark"), [("utf-8", b""), *MARKS.items()])
def test_a_file_gives_the_same_lines_however_it_was_saved(tmp_path, encoding, mark, end):
    lines = ["Zoë \U0001f0a1\u2028上\n"] * 3000  # so that letters and line ends straddle the reads
    (file := tmp_path / "file").write_bytes(mark + "".join(lines).replace("\n", end).encode(encoding))
    with open_text(file) as text:
        assert list(text) == lines


@pytest.mark.parametrize("content", ["", "a", "é"])
def test_a_file_shorter_than_a_byte_order_mark_is_read(tmp_path, content):
    (file := tmp_path / "file").write_bytes(content.encode())
    with open_text(file) as text:
        assert text.read() == content


@pytest.mark.parametrize("content", ["Zoë\n".encode("cp1252"), b"Zo\xc3", codecs.BOM_UTF16_LE + b"Z\0o"])
def test_bytes_that_are_not_text_are_refused_with_the_cure(tmp_path, content):
    (file := tmp_path / "file").write_bytes(content)
    with pytest.raises(UserError, match="save it again as UTF-8"), open_text(file) as text:
        text.read()


def test_a_line_from_a_pipe_is_read_while_the_pipe_is_still_open(monkeypatch):
    reading, writing = os.pipe()
    with os.fdopen(reading) as stdin, os.fdopen(writing, "wb", buffering=0) as pipe:
        monkeypatch.setattr(sys, "stdin", stdin)
        pipe.write(b"first\n")
        with open_text(Path("-")) as text:
            assert text.readline() == "first\n"
