"""The deal of the day in words, and its calendar. A day that was missed is left blank, and never scolded."""

from datetime import date, timedelta
from typing import NamedTuple

from cardhall_client.text.opening_hours import day_name
from cardhall_client.text.solitaire import preset_name
from cardhall_client.text.words import _, ngettext, time_text
from cardhall_shared import limits
from cardhall_shared.protocol.views import DailyDeal, DailyOwn

NEVER_PLAYED = DailyOwn(streak=0, longest=0, played=(), won=())


class Day(NamedTuple):
    number: int  # in its month
    ago: int  # below zero, it is yet to come
    held: bool


def calendar(deal: DailyDeal) -> list[Day]:
    """Whole weeks from a Monday, ending with this one."""
    today = date.fromisoformat(deal.date)
    first = limits.CALENDAR_DAYS - 7 + today.weekday()
    days_ago = range(first, first - limits.CALENDAR_DAYS, -1)
    return [Day((today - timedelta(ago)).day, ago, ago in deal.held) for ago in days_ago]


def weekday_heads() -> list[str]:
    return [_("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun")]


def billing(deal: DailyDeal) -> str:
    return f"{day_name(date.fromisoformat(deal.date).weekday())} · {preset_name(deal.preset)}"


def blurb(own: DailyOwn) -> str:
    """For the lobby."""
    return f"{progress(own)} {streak_text(own.streak)}." if own.streak else progress(own)


def progress(own: DailyOwn) -> str:
    if own.time_ms is not None:
        return _("You won it in {time}.").format(time=time_text(own.time_ms))
    if 0 in own.won:
        return _("You have won it.")
    if own.unfinished:
        return _("Your board is waiting.")
    return _("You have had your try.") if 0 in own.played else _("The same cards for everyone.")


def play_text(own: DailyOwn, *, is_an_event: bool) -> str:
    if own.unfinished:
        return _("Carry on")
    if 0 not in own.played:
        return _("Play today's deal")
    return _("Back to your game") if is_an_event else _("Play it again, for fun")


def streak_text(days: int) -> str:
    if not days:
        return _("No streak yet")
    return ngettext("Streak: {count} day", "Streak: {count} days", days).format(count=days)


def longest_text(days: int) -> str:
    return ngettext("Longest: {count} day", "Longest: {count} days", days).format(count=days) if days else ""


def how_it_counts(*, is_guest: bool) -> str:
    if is_guest:
        return _("It needs an account, so that everyone has one first try.")
    return _("A try keeps your streak, win or not. A day when the hall is closed never breaks it.")
