"""What moves and tables are worth on average, worked out by going through every way the cards can fall."""
