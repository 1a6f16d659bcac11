"""The languages that a client can speak."""

# Each is named in itself, for someone who cannot read the one that is showing.
LANGUAGES = {"en": "English", "es": "Español"}
