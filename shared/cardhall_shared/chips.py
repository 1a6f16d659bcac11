"""Amounts of chips. Every amount is an integer count of tenths, in which all payouts are exact."""

TENTHS_PER_CHIP = 10


def chips(whole: int) -> int:
    return whole * TENTHS_PER_CHIP


def format_chips(tenths: int, *, signed: bool = False) -> str:
    """`1,000` or `7.5`."""
    whole, fraction = divmod(abs(tenths), TENTHS_PER_CHIP)
    sign = "-" if tenths < 0 else "+" if signed and tenths else ""
    return f"{sign}{whole:,}" + (f".{fraction}" if fraction else "")


def as_json_number(tenths: int) -> int | float:
    """Whole chips for a record or a report. Nothing is ever computed from the result."""
    whole, fraction = divmod(tenths, TENTHS_PER_CHIP)
    return tenths / TENTHS_PER_CHIP if fraction else whole
