"""What a kiosk on the LAN shows until it is in a hall: the halls about, its code, or a pad for an address."""

from cardhall_client.kiosk.screens.pairing.pairing_screen import PairingScreen

__all__ = ["PairingScreen"]
