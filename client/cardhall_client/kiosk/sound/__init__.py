"""Making and playing the kiosk's sounds."""
