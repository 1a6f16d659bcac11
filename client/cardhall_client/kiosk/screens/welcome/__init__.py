"""What a kiosk shows while nobody is signed in."""

from cardhall_client.kiosk.screens.welcome.welcome import WelcomeScreen

__all__ = ["WelcomeScreen"]
