"""What screens are built from. Nothing here needs a window."""
