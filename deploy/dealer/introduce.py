"""Introduces the gateway to the dealer, though neither's user may open the other's folder.

`introduce-gateway` pipes `offer`, `welcome` and `settle` together, each as its own user.
Then the unit calls `run`.
"""

import os
import sys
from pathlib import Path

import msgspec
from msgspec.structs import replace

from cardhall_client.link.identity import Slot
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Address, Enrolment, Folder, GatewayPlan

_KEY_BYTES = 32


class Welcome(msgspec.Struct):
    address: Address
    plan: GatewayPlan
    pem: bytes  # the certificate with its key, if there is one


def offer(own: Folder) -> None:
    sys.stdout.buffer.write(Slot(own, "gateway").keys().public)


def welcome(dealers: Folder) -> None:
    """Only a key is taken from the gateway, which has no say in what that key may do."""
    address, plan = dealers.address(), dealers.gateway_plan("wanted")
    key = sys.stdin.buffer.read(_KEY_BYTES)
    if not address or not plan or len(key) != _KEY_BYTES:
        raise UserError("The gateway could not be introduced: restart the dealer.")
    if plan.key and not plan.certificate:
        raise UserError("web_key needs web_certificate too.")
    try:
        pem = b"\n".join(Path(file).read_bytes() for file in (plan.certificate, plan.key) if file)
    except OSError as error:
        raise UserError(f"The user cardhall cannot read {error.filename} ({error.strerror}).") from None
    dealers.enrol(key, Enrolment("gateway-1", "gateway"))
    sys.stdout.buffer.write(msgspec.json.encode(Welcome(address, plan, pem)))


def settle(own: Folder) -> None:
    if not (said := sys.stdin.buffer.read()):
        sys.exit(2)  # `welcome` has said why
    welcomed, copy = msgspec.json.decode(said, type=Welcome), own.path / "web_certificate.pem"
    copy.unlink(missing_ok=True)
    if welcomed.plan.certificate:
        copy.write_bytes(welcomed.pem)
    own.publish(welcomed.address)
    certificate = welcomed.plan.certificate and str(copy)
    own.keep_gateway_plan("wanted", replace(welcomed.plan, certificate=certificate, key=""))


def run(own: Folder) -> None:
    if (plan := own.gateway_plan("wanted")) is None:
        raise UserError("The gateway has not been introduced: restart the dealer.")
    os.execv(sys.executable, [sys.executable, "-I", "-m", "cardhall_shared", "web", *plan.flags(own.path)])


if __name__ == "__main__":
    os.umask(0o077)
    steps = {step.__name__: step for step in (offer, welcome, settle, run)}
    try:
        steps[sys.argv[1]](Folder(Path(sys.argv[2])))
    except UserError as error:
        sys.exit(str(error))
