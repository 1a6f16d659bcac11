"""The badges, and the figures that some of them ask for. None is for betting much or playing long."""

from typing import Literal

# In the order shown. On the wire they are plain text, so that a client can pass over one that it lacks.
Badge = Literal[
    "first_win",
    "all_presets",
    "house_unaided",
    "quick_win",
    "one_pass",
    "daily_win",
    "hall_record",
    "five_cards",
    "by_the_book",
    "race_solved",
    "podium",
    "champion",
]

QUICK_WIN_MINUTES = 3
BY_THE_BOOK_MOVES = 20
