"""The settings of a table's game. The defaults follow most Las Vegas casinos."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

SEATS = 7

Move = Literal["insure", "decline", "hit", "stand", "double", "split", "surrender"]


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    decks: Annotated[int, Meta(ge=1, le=8)] = 6
    dealer_hits_soft_17: bool = True
    blackjack_pays: Literal["3:2", "6:5", "1:1"] = "3:2"
    double_on: Literal["any", "9-11", "10-11"] = "any"
    double_after_split: bool = True
    max_hands: Annotated[int, Meta(ge=1, le=4)] = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: bool = False
    penetration: Annotated[float, Meta(ge=0, le=1)] = 0.75
