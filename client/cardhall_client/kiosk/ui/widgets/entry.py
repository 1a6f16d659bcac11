"""A field with the keys that fill it."""

from typing import Literal

from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.widgets.keyboard import field, keyboard, pin_pad, with_digit, with_letter


class Entry:
    def __init__(self, kind: Literal["name", "code", "pin"], shortest: int, longest: int) -> None:
        self.text = ""
        self._kind = kind
        self._shortest = shortest
        self._longest = longest

    @property
    def is_ready(self) -> bool:
        return len(self.text.strip()) >= self._shortest

    def write(self, letter: str) -> bool:
        add = with_letter if self._kind == "name" else with_digit
        self.text = add(self.text, letter)[: self._longest]
        return True

    def layout(self, rect: Rect, prompt: str, *, name_inset: float = 0, busy: bool = False) -> Scene:
        """The keys have the focus until the entry is ready, and while the dealer is `busy` with it."""
        words, rest = rect.cut_top(72, 8)
        yield Label(prompt, words)
        line, keys = rest.cut_top(96, 32)
        if self._kind == "name":
            yield from field(line.inset(name_inset, 0), self.text)
            yield from keyboard(keys, self.write, preferred=busy or not self.is_ready)
        else:
            shown = "●" * len(self.text) if self._kind == "pin" else self.text
            yield from field(line.inset(270, 0), " ".join(shown))
            yield from pin_pad(keys.inset(270, 0), self.write, preferred=busy or not self.is_ready)
