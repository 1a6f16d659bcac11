"""One screen for each thing that the dealer can show."""
