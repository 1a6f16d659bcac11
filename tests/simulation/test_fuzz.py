import pytest

from tests.soak.fuzz import fuzz_dealer, fuzz_pairing, fuzz_records


@pytest.mark.parametrize(
    ("fuzz", "kinds_of_outcome"), [(fuzz_dealer, 3), (fuzz_pairing, 2), (fuzz_records, 2)]
)
def test_mangled_input_is_taken_or_turned_down_and_never_causes_a_fault(fuzz, kinds_of_outcome):
    assert len(fuzz(2000)) == kinds_of_outcome
