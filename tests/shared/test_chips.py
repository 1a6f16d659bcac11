from cardhall_shared.chips import as_json_number, format_chips


def test_tenths_are_shown_only_when_there_are_some():
    assert [format_chips(tenths) for tenths in (10_000, 75, -5, 0)] == ["1,000", "7.5", "-0.5", "0"]
    assert [format_chips(tenths, signed=True) for tenths in (75, 0)] == ["+7.5", "0"]
    assert [repr(as_json_number(tenths)) for tenths in (100, -75, 12)] == ["10", "-7.5", "1.2"]
