"""How a game's rules travel.

A released kiosk drops any update whose `rules` hold a key or a value that it does not know. So `rules` is
frozen as protocol 1 has it, and whatever does not fit travels beside it, in `more_rules`. A view holds only
the engine's `Rules`: they are split as it is sent and joined as it is read, so a new rule needs nothing here.
"""

from functools import cache
from typing import Annotated, Any, Literal, cast, get_args

import msgspec
from msgspec import Meta, Struct, structs

from cardhall_shared.blackjack.rules import Rules as BlackjackRules
from cardhall_shared.protocol.fields import Asked
from cardhall_shared.solitaire.rules import Rules as SolitaireRules

MORE_RULES = "more_rules"


class _FirstBlackjackRules(Struct, forbid_unknown_fields=True):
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


class _FirstSolitaireRules(Struct, forbid_unknown_fields=True):
    draw: Literal[1, 3] = 3
    partial_runs: bool = False
    take_back: bool = False


_FIRST: dict[type, type] = {BlackjackRules: _FirstBlackjackRules, SolitaireRules: _FirstSolitaireRules}


def fits(value: object, kind: Any) -> bool:
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError:
        return False
    return True


@cache
def split_rules(rules: BlackjackRules | SolitaireRules) -> tuple[dict[str, object], dict[str, object]]:
    """Every key of protocol 1, and then the newer rules and values, where they are not the default."""
    first_kind, defaults = _FIRST[type(rules)], msgspec.to_builtins(type(rules)())
    first, more = msgspec.to_builtins(first_kind()), {}
    for key, value in msgspec.to_builtins(rules).items():
        if fits({key: value}, first_kind):
            first[key] = value
        elif value != defaults[key]:
            more[key] = value
    return first, more


def with_rules_split(value: Any) -> object:
    """Ready to encode. Only the parts on the way to some rules are copied."""
    if type(value) is tuple:
        return [with_rules_split(item) for item in value]
    parts = {}
    for name in _ways_to_rules(cast(type, type(value))):
        if (part := getattr(value, name)) and (
            (split := with_rules_split(part)) is not part or name == "rules"
        ):
            parts[name] = split
    if not parts:
        return value
    if "rules" in parts:
        parts["rules"], more = split_rules(value.rules)
        if more:
            return {**msgspec.to_builtins(structs.replace(value, **parts)), MORE_RULES: more}
    return structs.replace(value, **parts)


def join_rules(unpacked: object) -> None:
    """In place. A rule or value from a later release is left out."""
    if isinstance(unpacked, dict):
        if isinstance(rules := unpacked.get("rules"), dict):
            kind = BlackjackRules if "decks" in rules else SolitaireRules
            more = unpacked.get(MORE_RULES)
            given = [*rules.items(), *(more.items() if isinstance(more, dict) else ())]
            unpacked["rules"] = {key: value for key, value in given if fits({key: value}, kind)}
        unpacked = list(unpacked.values())
    if isinstance(unpacked, list):
        for part in unpacked:
            join_rules(part)


@cache
def _ways_to_rules(kind: type) -> tuple[str, ...]:
    """The fields that hold rules, however deep. A request goes whole: the dealer is never the older one."""
    if not issubclass(kind, Struct) or issubclass(kind, Asked):
        return ()
    return tuple(field.name for field in structs.fields(kind) if _may_hold_rules(field.type))


def _may_hold_rules(hint: object) -> bool:
    if isinstance(hint, type):
        return hint in _FIRST or bool(_ways_to_rules(hint))
    return any(map(_may_hold_rules, get_args(hint)))
