"""Solitaire's presets, rules and progress, in words."""

from cardhall_client.text.words import _
from cardhall_shared.solitaire.rules import Grade, Preset, Rules

EASIEST_FIRST: tuple[Preset, ...] = ("easy", "classic", "house")


def preset_name(preset: Preset) -> str:
    return {"house": _("House rules"), "classic": _("Classic"), "easy": _("Easy")}[preset]


def grade_name(grade: Grade | None) -> str:
    names = {"easy": _("Winnable · easy"), "medium": _("Winnable · medium"), "hard": _("Winnable · hard")}
    return names[grade] if grade else _("May not be winnable")


def rules_line(rules: Rules) -> str:
    """Only what differs between presets."""
    draw = _("Turn one card at a time") if rules.draw == 1 else _("Turn three cards at a time")
    runs = _("Move any face-up run") if rules.partial_runs else _("Move the top card or all face-up cards")
    home = _("Cards may come back from home") if rules.take_back else _("Cards stay home")
    return f"{draw} · {runs} · {home}"


def home_rule(rules: Rules) -> str:
    if rules.take_back:
        return _("Build each suit along the top, ace to king. A card may come back down.")
    return _("Build each suit along the top, ace to king. A card that is home stays there.")


def runs_rule(rules: Rules) -> str:
    if rules.partial_runs:
        return _("Move any face-up card, with the cards that lie on it.")
    return _("Move a pile's top card, or all its face-up cards. Nothing in between.")


def stock_rule(rules: Rules) -> str:
    if rules.draw == 1:
        return _("Tap it to turn one card. Go round as often as you like.")
    return _("Tap it to turn three cards; the top one plays. Go round as often as you like.")
