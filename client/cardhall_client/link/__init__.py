"""A client's side of the conversation with the dealer. Nothing here needs Arcade."""
