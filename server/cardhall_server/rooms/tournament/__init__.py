"""The life cycle of a tournament of any game: entry, countdown, stages, pause, podium and results."""
