"""What an operator can set in hall.toml, and reading it."""
