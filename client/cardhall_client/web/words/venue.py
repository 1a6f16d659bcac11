"""What a closed hall says."""

from cardhall_client.text.opening_hours import farewell, week_of_hours
from cardhall_client.web.words.registry import Words, words_for
from cardhall_shared.protocol.messages import Venue


@words_for(Venue)
def _venue(venue: Venue) -> Words:
    return {"farewell": farewell(venue), "hours": [f"{day} {times}" for day, times in week_of_hours(venue)]}
