"""The emblems that a page may offer, with names for those who cannot see them."""

from cardhall_client.text.emblems import colour_names, shape_names
from cardhall_client.web.words.registry import Words, words_for
from cardhall_shared.protocol.messages import Venue


@words_for(Venue)
def _on_offer(_venue: Venue) -> Words:
    return {"shapes": list(shape_names().items()), "colours": list(colour_names().items())}
