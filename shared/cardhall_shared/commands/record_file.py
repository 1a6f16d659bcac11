"""A file of records, as every command reads one."""

from collections.abc import Iterator
from pathlib import Path

from cardhall_shared.errors import UserError
from cardhall_shared.records.checking import parse_record
from cardhall_shared.records.record import Record
from cardhall_shared.typed_input import BadValue, open_text


def read_records(file: Path) -> Iterator[tuple[int, Record]]:
    """Each record with its line number, as soon as it is read. A malformed one raises `UserError`."""
    record = None
    with open_text(file) as lines:
        for number, marked_line in enumerate(lines, start=1):
            # Files joined end to end may each bring a byte-order mark.
            if not (line := marked_line.lstrip("\ufeff").strip()):
                continue
            try:
                record = parse_record(line)
            except BadValue as cause:
                raise UserError(f"{file}, line {number}: {cause}.") from None
            yield number, record
    if record is None:
        raise UserError(f"{'Standard input' if str(file) == '-' else file} holds no records.")
