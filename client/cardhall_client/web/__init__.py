"""The gateway: one more client of the dealer, which serves the hall to browsers. It judges nothing."""
