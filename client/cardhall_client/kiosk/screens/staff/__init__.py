"""The staff menu: all that a night needs, from any kiosk, under a PIN."""

from cardhall_client.kiosk.screens.staff.menu import StaffScreen
from cardhall_client.kiosk.screens.staff.pin_screen import StaffPinScreen

__all__ = ["StaffPinScreen", "StaffScreen"]
