"""The `cardhall` command, and the subcommands that need only the engines."""
