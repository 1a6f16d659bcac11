"""Checks of the way to the dealer: finding it, and being let in."""

import secrets
from collections.abc import Iterator

from cardhall_client.commands.checks.finding import Finding
from cardhall_client.commands.checks.knock import is_listening, knock
from cardhall_client.link.addresses import as_typed, is_loopback, split
from cardhall_client.link.discovery import Sighting, look_around
from cardhall_client.link.identity import derive_keys
from cardhall_shared import lan
from cardhall_shared.folder import Address, Folder, KeyPair, Pin
from cardhall_shared.protocol.pairing import pairing_port

_LOOK_MS = 3000
_PAIR = "Start the kiosk, and give the code on its screen to `cardhall admin pair`."


def check_network(folder: Folder, server: str | None, *, asked_to_look: bool) -> Iterator[Finding]:
    """Multicast goes out only if asked for, or from a machine that already relies on it."""
    pins = folder.pins()
    if not server and folder.is_a_dealers() and (folder.dealer_is_running() or not pins):
        yield from _check_own_dealer(folder, asked_to_look)
        return
    halls: list[Sighting] = []
    if asked_to_look or not (server or all(is_loopback(pin.address) for pin in pins.values())):
        finding, halls = _look()
        yield finding
    else:
        yield Finding("discovery", "skipped", "Add --lan to look for halls on the network.")
    for slot, pin in pins.items():
        yield _check_pin(folder, slot, pin, server, halls)
    if not pins:
        yield _check_unpaired(server)


def _look() -> tuple[Finding, list[Sighting]]:
    try:
        halls = look_around(_LOOK_MS)
    except OSError as error:
        advice = "Let this program use UDP port 5353, or type the dealer's address at each kiosk."
        return Finding("discovery", "failed", f"Cannot look for halls ({error.strerror}).", advice), []
    if not halls and not lan.own_addresses():
        advice = "Plug in the network cable, or join the Wi-Fi."
        return Finding("discovery", "failed", "This machine is on no network.", advice), []
    if not halls:
        advice = (
            "Start the dealer with --lan, and let UDP port 5353 through both firewalls. If the network blocks"
            " multicast, type the dealer's address at each kiosk: `cardhall doctor` on the dealer shows it."
        )
        return Finding("discovery", "failed", "No hall is announcing itself.", advice), []
    listing = ", ".join(f"{hall.name} at {as_typed(hall.address)}" for hall in halls)
    return Finding("discovery", "ok", f"Found {listing}."), halls


def _check_own_dealer(folder: Folder, asked_to_look: bool) -> Iterator[Finding]:
    own = folder.address()
    # A key that nobody knows is denied by the dealer's loop itself, which shows that the loop is turning.
    anybody = KeyPair.from_secret(secrets.token_bytes(32))
    if own is None or knock(f"127.0.0.1:{own.port}", own.dealer_key, anybody) != "denied":
        yield _look()[0] if asked_to_look else Finding("discovery", "skipped", "The dealer is not up.")
        detail = f"The dealer for {folder.path} is not answering."
        yield Finding("link", "failed", detail, "Start it with `cardhall serve`, or restart its service.")
        return
    addresses = list(filter(is_listening, (f"{host}:{own.port}" for host in lan.own_addresses())))
    if addresses:
        yield _check_announcing(own)
    elif asked_to_look:
        yield _look()[0]
    else:
        yield Finding("discovery", "skipped", "Only this machine can join. `serve --lan` lets others in.")
    where = " or ".join(map(as_typed, addresses)) or f"127.0.0.1:{own.port}"
    yield Finding("link", "ok", f"The dealer answers at {where}.")


def _check_announcing(own: Address) -> Finding:
    finding, halls = _look()
    if halls and own.dealer_key not in (hall.dealer_key for hall in halls):
        advice = "Look for a warning in the dealer's log. Meanwhile, type its address at each kiosk."
        return Finding("discovery", "failed", f"{finding.detail} This hall is not among them.", advice)
    return finding


def _check_pin(folder: Folder, slot: str, pin: Pin, server: str | None, halls: list[Sighting]) -> Finding:
    if pin.revoked:
        return Finding("link", "failed", f"{slot} was revoked by {pin.name}.", _PAIR)
    keys = derive_keys(folder.secret(slot))
    announced = [hall.address for hall in halls if hall.dealer_key == pin.dealer_key]
    others = []
    for address in [server] if server else dict.fromkeys([*announced, pin.address]):
        where = f"{pin.name} at {as_typed(address)}"
        match knock(address, pin.dealer_key, keys):
            case "admitted":
                return Finding("link", "ok", f"{slot} reaches {where}.")
            case "denied":
                return Finding("link", "failed", f"{where} does not know {slot}.", _PAIR)
            case "other":
                others.append(as_typed(address))
    if others:
        advice = (
            "If the hall has a new machine, restore its backup there. To join a new hall instead, run"
            f" `cardhall {slot.partition('-')[0]} --forget-hall`."
        )
        return Finding("link", "failed", f"What answers at {others[0]} is not {pin.name}.", advice)
    return _unreachable(server or pin.address)


def _check_unpaired(server: str | None) -> Finding:
    if server is None:
        return Finding("link", "warning", "No dealer has run here, and no kiosk is paired.", _PAIR)
    host, port = split(server)
    if not (is_listening(server) and is_listening(f"{host}:{pairing_port(port)}")):
        return _unreachable(server)
    return Finding("link", "warning", f"Both ports are open at {host}, but no kiosk is paired.", _PAIR)


def _unreachable(address: str) -> Finding:
    port = split(address)[1]
    advice = (
        f"Start the dealer with --lan, let TCP ports {port} and {pairing_port(port)} through its firewall,"
        " and put both machines on one network that does not isolate its clients."
    )
    return Finding("link", "failed", f"No dealer answers at {as_typed(address)}.", advice)
