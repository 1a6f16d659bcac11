"""The subcommands that connect to a dealer."""
