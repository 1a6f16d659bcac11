"""The staff menu: all that a night needs, from any kiosk, under a PIN."""

from cardhall_client.kiosk.screens.staff.door import StaffDoorScreen, padlock
from cardhall_client.kiosk.screens.staff.menu import StaffScreen

__all__ = ["StaffDoorScreen", "StaffScreen", "padlock"]
