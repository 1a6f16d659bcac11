"""The blackjack table, for its players, for spectators and for the wall."""

from cardhall_client.kiosk.screens.blackjack.table import TableScreen

__all__ = ["TableScreen"]
