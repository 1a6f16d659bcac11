"""What the dealer and its clients say to each other; docs/protocol.md tells it in full."""
