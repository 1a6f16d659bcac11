"""The subcommands that run the dealer or read its data."""
