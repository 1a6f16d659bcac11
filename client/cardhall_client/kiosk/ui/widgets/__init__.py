"""Controls. Each is a function from a place and a state to the elements that show it."""
