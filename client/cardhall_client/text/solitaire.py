"""Solitaire's presets, rules and progress, in words."""

from cardhall_client.text.words import _
from cardhall_shared.solitaire.rules import Grade, Preset, Rules


def preset_name(preset: Preset) -> str:
    return {"house": _("House rules"), "classic": _("Classic"), "easy": _("Easy")}[preset]


def grade_name(grade: Grade | None) -> str:
    names = {"easy": _("Winnable · easy"), "medium": _("Winnable · medium"), "hard": _("Winnable · hard")}
    return names[grade] if grade else _("May not be winnable")


def rules_line(rules: Rules) -> str:
    """Only what differs between presets."""
    draw = _("Turn {count}").format(count=rules.draw)
    runs = _("Move any face-up run") if rules.partial_runs else _("Move the top card or all face-up cards")
    home = _("Cards may come back from home") if rules.take_back else _("Cards stay home")
    return f"{draw} · {runs} · {home}"
