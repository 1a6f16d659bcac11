"""Phones in tournaments: events for kiosks only, the share that one address may take, and who used one."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from cardhall_server.model.state import Kiosk
from cardhall_server.rooms.tournament.tournament import Tournament
from cardhall_server.settings.schema import PhoneSettings
from cardhall_shared import limits
from cardhall_shared.errors import Refused

_ROOMS_PER_LIVE_ONE = limits.TOURNAMENT_ROOMS // limits.LIVE_TOURNAMENTS


def is_open_to(tournament: Tournament, kiosk: Kiosk) -> bool:
    return not (tournament.state.terms.kiosks_only and kiosk.role == "phone")


def check_is_open_to(tournament: Tournament, kiosk: Kiosk) -> None:
    if not is_open_to(tournament, kiosk):
        raise Refused("That event is for kiosks only, but you can watch it.")


@contextmanager
def taking_part(tournament: Tournament, kiosk: Kiosk, player: int) -> Iterator[None]:
    """Goes around an entry or a move. It may refuse a phone first, and marks its player afterwards."""
    if (address := kiosk.phone_address) is None:
        yield
        return
    check_is_open_to(tournament, kiosk)
    if player not in tournament.entrants:
        _check_share(tournament, address)
    yield
    if (entrant := tournament.entrants.get(player)) and entrant.phone_address is None:
        tournament.entrants.change(entrant, phone_address=address)


def check_may_host(tournaments: Collection[Tournament], address: str, settings: PhoneSettings) -> None:
    """Counted by where each was opened, since its host may have left it to another."""
    by_phones = [each for each in tournaments if each.state.opened_from]
    from_here = [each for each in by_phones if each.state.opened_from == address]
    if _fill(from_here, settings.per_address):
        raise Refused("Too many tournaments have been opened from this address. Join one of them.")
    if _fill(by_phones, settings.tournaments):
        raise Refused("Phones have opened all the tournaments that they may. Join one of them.")


def _fill(tournaments: Collection[Tournament], most: int) -> bool:
    """One that is over holds its room for a while yet."""
    live = sum(not each.is_over for each in tournaments)
    return live >= most or len(tournaments) >= most * _ROOMS_PER_LIVE_ONE


def _check_share(tournament: Tournament, address: str) -> None:
    addresses = [each.phone_address for each in tournament.entrants.values() if each.phone_address]
    if addresses.count(address) >= tournament.hall.settings.phones.per_address:
        raise Refused("Too many have entered from this address, but you can watch.")
    if len(addresses) >= limits.ENTRANTS_ON_PHONES:
        raise Refused("That tournament is full, but you can watch it.")
