"""What each badge is called, and how it is earned."""

from collections.abc import Iterable
from typing import NamedTuple

from cardhall_client.text.words import _
from cardhall_shared.protocol.badges import BY_THE_BOOK_MOVES, QUICK_WIN_MINUTES, Badge


class BadgeText(NamedTuple):
    badge: str
    name: str
    feat: str
    earned: bool


def every_badge(earned: Iterable[str]) -> list[BadgeText]:
    """One that this release does not know is passed over."""
    earned = set(earned)
    return [BadgeText(badge, *words, badge in earned) for badge, words in _wording().items()]


def earned_badges(earned: Iterable[str]) -> list[BadgeText]:
    return [each for each in every_badge(earned) if each.earned]


def badge_count(earned: Iterable[str]) -> str:
    return _("{count} of {all} earned").format(count=len(earned_badges(earned)), all=len(_wording()))


def _wording() -> dict[Badge, tuple[str, str]]:
    quick = _("Win solitaire in under {minutes} minutes, with no hint or undo.")
    by_the_book = _("Make {count} blackjack moves in a row as basic strategy would.")
    return {
        "first_win": (_("All home"), _("Win a game of solitaire on your own.")),
        "all_presets": (_("All-rounder"), _("Win at Easy, Classic and House rules.")),
        "house_unaided": (_("Head of the house"), _("Win under House rules with no hint or undo.")),
        "quick_win": (_("Quick hands"), quick.format(minutes=QUICK_WIN_MINUTES)),
        "one_pass": (_("Once through"), _("Win in one pass of the stock, with no hint or undo.")),
        "daily_win": (_("Daily solver"), _("Win a deal of the day at the first try, with no hint or undo.")),
        "hall_record": (_("Record breaker"), _("Take the hall's fastest win from someone else.")),
        "five_cards": (_("Five-card trick"), _("Win a blackjack hand with five cards or more.")),
        "by_the_book": (_("By the book"), by_the_book.format(count=BY_THE_BOOK_MOVES)),
        "race_solved": (_("Against the clock"), _("Bring every card home in a tournament.")),
        "podium": (_("On the podium"), _("Win a cup in a tournament.")),
        "champion": (_("Title holder"), _("Win a title, in a tournament of three people or more.")),
    }
