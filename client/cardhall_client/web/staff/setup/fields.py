"""A form's fields, and the way between what is typed in them and what goes in the settings."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from cardhall_client.text.words import _
from cardhall_shared.mistakes import Mistake, show
from cardhall_shared.typed_times import WEEKDAYS

Values = dict[str, Any]  # a part of the settings, as the dealer sends it
Texts = dict[str, str]  # what a form shows, by field. A list has a line for each item

_BETWEEN_DATES = re.compile(r"[\n;]|,(?=\s*\d{4}-)")
_ITEM = re.compile(r"^(\w+\[\d+]|phones)\.|\[\d+]$")
_KEY_IN_A_MESSAGE = re.compile(r"""'.*'|".*"|\w+_\w+|^\w+|\w+(?= \()|(?<=needs )\w+""")


class Field(NamedTuple):
    key: str  # within its section, such as rules.decks
    label: str
    kind: Literal["text", "number", "decimal", "time", "date", "dates", "colour", "choice", "tick", "ticks"]
    hint: str = ""
    options: Mapping[Any, str] = {}
    optional: bool = False  # if it is empty, it is left out of the file
    formats: Sequence[str] = ()  # the only ones of tournament that have it
    others: str = ""  # the label of a box for one more, after the ticks

    def belongs_on(self, form: Texts) -> bool:
        return not self.formats or form.get("format") in self.formats

    def text_of(self, values: Values) -> str:
        value: Any = values
        for step in self.key.split("."):
            value = (value or {}).get(step)
        if isinstance(value, list | tuple):
            return "\n".join(value)
        if value is None or self.kind == "tick":
            return "yes" if value else ""
        if self.kind == "colour":
            return f"#{value.removeprefix('#').lower()}"
        return str(value).removesuffix(".0") if isinstance(value, float) else str(value).strip()

    def typed_in(self, form: Mapping[str, str]) -> str:
        text = form.get(self.key, "")
        if self.kind == "ticks":
            items = [value for name, value in form.items() if name.startswith(f"{self.key}:")]
            return "\n".join(dict.fromkeys(filter(None, [*items, text.strip()])))
        items = _BETWEEN_DATES.split(text) if self.kind == "dates" else [text]
        return "\n".join(filter(None, map(str.strip, items)))

    def value_of(self, text: str) -> object:
        if self.kind == "tick":
            return bool(text)
        if self.optional and not text:
            return None
        return text.splitlines() if self.kind in ("ticks", "dates") else text

    def choices(self, text: str) -> dict[str, str]:
        """With whatever else the file has."""
        options = {str(value): words for value, words in self.options.items()}
        return options | {each: each for each in text.splitlines() if each not in options}


def texts_of(fields: Iterable[Field], values: Values) -> Texts:
    texts = {field.key: field.text_of(values) for field in fields}
    if texts.get("dates") and set(values["days"]) == set(WEEKDAYS):
        texts["days"] = ""  # the file's way to say "on these dates alone"
    return texts


def changes(typed: Texts, was: Texts) -> Texts:
    return {
        key: text
        for key, text in typed.items()
        if key not in was or sorted(text.splitlines()) != sorted(was[key].splitlines())
    }


def patch_of(fields: Sequence[Field], typed: Texts, was: Texts) -> Values:
    """Only what was changed, so that the order is small and the rest of the file stays as it was written."""
    patch: Values = {}
    changed = changes(typed, was)
    for field in fields:
        section, _dot, name = field.key.rpartition(".")
        if not field.belongs_on(typed):
            if field.belongs_on(was):
                patch[name] = None
        elif field.key in changed:
            (patch.setdefault(section, {}) if section else patch)[name] = field.value_of(typed[field.key])
    if {"days", "dates"} & set(changed) and not typed["days"]:
        patch["days"] = None if typed["dates"] else []
    return patch


def by_field(mistakes: Iterable[Mistake], fields: Sequence[Field], typed: Texts) -> Texts:
    """In the form's words rather than the file's. The key is empty for one that belongs to no field."""
    known = {field.key: field for field in fields}
    labels = {field.key: f"“{field.label}”" for field in fields}
    placed: Texts = {}
    for mistake in mistakes:
        field = known.get(_ITEM.sub("", mistake.key))
        if field is None and " named " in mistake.message:
            field = known.get("name")
        text = _KEY_IN_A_MESSAGE.sub(lambda word: labels.get(word[0], word[0]), mistake.message)
        if field and text.startswith(quoted := show(typed[field.key])):
            text = f"this{text.removeprefix(quoted)}"  # it was quoted for a terminal, and is just above
        if field and not typed[field.key]:
            text = _("Choose at least one.") if field.kind == "ticks" else _("Fill this in.")
        placed.setdefault(field.key if field else "", f"{text[0].upper()}{text[1:].removesuffix('.')}.")
    return placed
