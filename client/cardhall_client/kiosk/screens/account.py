"""A name, then a PIN: to sign in, or to make an account."""

from typing import Literal

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.unattended import ABANDONED_S
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.kiosk.ui.widgets.keyboard import field, keyboard, pin_pad, with_digit, with_letter
from cardhall_client.text.words import _
from cardhall_shared import limits
from cardhall_shared.protocol.actions import Action, CreateAccount, SignIn

Step = Literal["name", "pin", "pin_again"]


class _Form(Screen[object]):
    steps: tuple[Step, ...]

    def __init__(self, host: Host, view: object) -> None:
        super().__init__(host, view)
        self._entries = dict.fromkeys(self.steps, "")
        self._step: Step = "name"

    def request(self, name: str, pin: str) -> Action:
        raise NotImplementedError

    def prompt(self, step: Step) -> str:
        raise NotImplementedError

    def update(self) -> None:
        if self.host.untouched_s > ABANDONED_S and not self.host.quit:
            self.host.close()

    def layout(self, area: Rect) -> Scene:
        column = area.centred(1020, 900)
        heading, column = column.cut_top(84)
        yield Label(self.title, heading, theme.TITLE, theme.ACCENT)
        prompt, column = column.cut_top(72, 8)
        yield Label(self.prompt(self._step), prompt)
        line, column = column.cut_top(96, 32)
        yield from self._field(line.centred(760 if self._step == "name" else 480, line.height))
        footer, keys = column.cut_bottom(88, 36)
        shortest = limits.SHORTEST_NAME if self._step == "name" else limits.SHORTEST_PIN
        ready = len(self._entries[self._step].strip()) >= shortest and not self.host.pending
        if self._step == "name":
            yield from keyboard(keys, self.write, preferred=not ready)
        else:
            yield from pin_pad(keys.inset(270, 0), self.write, preferred=not ready)
        back, onward = footer.inset(180, 0).columns(2, 22)
        text = _("Cancel") if self._step == "name" else _("‹ Back")
        yield from button("previous", text, back, self._retreat, "quiet", escape=True)
        text = _("Done") if self._step == self.steps[-1] else _("Next")
        yield from button("next", text, onward, self._advance if ready else None, "primary", preferred=True)

    def write(self, letter: str) -> bool:
        entry = self._entries[self._step]
        if self._step == "name":
            self._entries["name"] = with_letter(entry, letter)[: limits.NAME_LETTERS]
        else:
            self._entries[self._step] = with_digit(entry, letter)[: limits.LONGEST_PIN]
        return True

    def _field(self, rect: Rect) -> Scene:
        entry = self._entries[self._step]
        return field(rect, entry if self._step == "name" else " ".join("●" * len(entry)))

    def _retreat(self) -> None:
        if self._step == "name":
            self.host.close()
        else:
            self._forget_pin("name")

    def _advance(self) -> None:
        if self._step != self.steps[-1]:
            self._step = self.steps[self.steps.index(self._step) + 1]
        elif self._entries[self._step] != self._entries["pin"]:
            self.host.toast(_("Those PINs differ. Choose one again."))
            self._forget_pin("pin")
        else:
            self.host.send(self.request(self._entries["name"].strip(), self._entries["pin"]))

    def _forget_pin(self, step: Step) -> None:
        self._entries = {**dict.fromkeys(self.steps, ""), "name": self._entries["name"]}
        self._step = step


class SignInScreen(_Form):
    name = "sign_in"
    steps = ("name", "pin")

    @property
    def title(self) -> str:
        return _("Welcome back")

    def prompt(self, step: Step) -> str:
        if step == "name":
            return _("What is your name?")
        return _("What is your PIN, {name}?").format(name=self._entries["name"].strip())

    def request(self, name: str, pin: str) -> Action:
        return SignIn(name, pin)

    def refused(self, action: Action) -> None:
        self._forget_pin("pin")


class CreateAccountScreen(_Form):
    name = "create_account"
    steps = ("name", "pin", "pin_again")

    @property
    def title(self) -> str:
        return _("Keep your chips") if self.host.latest.you else _("Create an account")

    def prompt(self, step: Step) -> str:
        prompts = {
            "name": _("Choose a name. It keeps your chips and results, at any kiosk here."),
            "pin": _("Choose a PIN of {least} to {most} digits."),
            "pin_again": _("Type your PIN once more."),
        }
        return prompts[step].format(least=limits.SHORTEST_PIN, most=limits.LONGEST_PIN)

    def request(self, name: str, pin: str) -> Action:
        return CreateAccount(name, pin)

    def refused(self, action: Action) -> None:
        self._forget_pin("name")
