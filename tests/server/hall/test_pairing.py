import pytest

from cardhall_server.hall.pairing import Pairings
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.pairing import Offer, Reveal, commit_to, short_code
from tests.support.decks import seed
from tests.support.hall import Entropy


@pytest.fixture
def pairings():
    return Pairings(seed("dealer"), Entropy())


def ask(pairings, message, now_ms=0):
    return pairings.reply(now_ms, message, is_trusted=lambda key: False)


def offer(number):
    return Offer(seed(("key", number)), commit_to(seed(number)), "kiosk")


def test_a_code_counts_only_once_the_committed_nonce_is_revealed(pairings):
    code = short_code(offer(1).kiosk_key, seed(1), ask(pairings, offer(1)))
    assert ask(pairings, Reveal(seed("another nonce"))).state == "expired"
    with pytest.raises(Refused):
        pairings.offer_showing(0, code)
    assert ask(pairings, Reveal(seed(1))).state == "pending"
    assert pairings.offer_showing(0, code) == offer(1)


def test_repeating_an_offer_gives_no_second_try_at_a_code(pairings):
    assert ask(pairings, offer(1)) == ask(pairings, offer(1))


def test_pending_requests_are_limited_and_expire(pairings):
    for number in range(limits.PENDING_PAIRINGS):
        ask(pairings, offer(number))
    assert ask(pairings, offer(99)).state == "busy"
    assert ask(pairings, Reveal(seed(1)), limits.PAIRING_MS).state == "expired"
    assert ask(pairings, offer(99), limits.PAIRING_MS).dealer_key == seed("dealer")


def test_one_address_holds_only_a_few_places_and_its_approved_ones_give_way(pairings):
    trusted = set()

    def offering(number, address):
        return pairings.reply(0, offer(number), trusted.__contains__, address)

    busy = [getattr(offering(number, "10.0.0.9"), "state", "") == "busy" for number in range(20)]
    assert busy.count(False) == limits.PAIRINGS_PER_ADDRESS
    assert offering(50, "10.0.0.7").dealer_key == seed("dealer")
    assert pairings.reply(0, Reveal(seed(0)), trusted.__contains__, "10.0.0.9").state == "pending"
    assert offering(51, "10.0.0.9").state == "busy"
    # Its code is typed, though it has not yet asked again.
    trusted.add(offer(0).kiosk_key)
    assert offering(51, "10.0.0.9").dealer_key == seed("dealer")
