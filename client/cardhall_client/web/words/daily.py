"""The deal of the day, in words."""

from cardhall_client.text import daily
from cardhall_client.web.words.registry import Words, words_for
from cardhall_shared.protocol.views import DailyDeal, DailyOwn


@words_for(DailyDeal)
def _deal(deal: DailyDeal) -> Words:
    return {
        "billing": daily.billing(deal),
        "weekdays": daily.weekday_heads(),
        "days": [day._asdict() for day in daily.calendar(deal)],
        "for_guests": daily.how_it_counts(is_guest=True),
        "for_accounts": daily.how_it_counts(is_guest=False),
        "never_played": _own(daily.NEVER_PLAYED),
    }


@words_for(DailyOwn)
def _own(own: DailyOwn) -> Words:
    return {
        "blurb": daily.blurb(own),
        "progress": daily.progress(own),
        "play": daily.play_text(own, is_an_event=False),
        "join": daily.play_text(own, is_an_event=True),
        "streak": daily.streak_text(own.streak),
        "longest": daily.longest_text(own.longest),
    }
