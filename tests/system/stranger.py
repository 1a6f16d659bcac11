"""Run on a stranger's machine by test_venue.py. It tries the dealer, and prints what it gets."""

import secrets
import sys
from pathlib import Path

from cardhall_client.commands.checks.knock import knock
from cardhall_client.link.connect import connect_to
from cardhall_client.link.discovery import look_around
from cardhall_client.link.identity import derive_keys
from cardhall_client.link.routes import open_socket
from cardhall_shared.folder import Folder
from cardhall_shared.protocol import wire
from cardhall_shared.protocol.messages import PROTOCOL_VERSION, Hello
from tests.support.clients import pairing_code
from tests.support.processes import wait_for

if __name__ == "__main__":
    folder, address = Folder(Path(sys.argv[1])), sys.argv[2]
    [hall] = wait_for(lambda: [each for each in look_around(1000) if each.address == address], "the hall")
    with connect_to(address, folder.path, "kiosk") as asking, open_socket() as plain:
        pairing_code(asking)
        plain.immediate = False
        plain.connect(f"tcp://{address}")
        plain.send(wire.encode(Hello(PROTOCOL_VERSION, 1, 0)))
        for secret in (folder.secret("kiosk-1"), secrets.token_bytes(32)):
            print(knock(address, hall.dealer_key, derive_keys(secret)))
        print(asking.poll(), asking.update, plain.poll(500))
