"""A name, then a PIN: to sign in, to make an account, or to replace a PIN that is forgotten."""

from functools import partial
from typing import Literal

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.unattended import ABANDONED_S
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.kiosk.ui.widgets.entry import Entry
from cardhall_client.text.words import _
from cardhall_shared import limits
from cardhall_shared.protocol.actions import Action, CreateAccount, SignIn
from cardhall_shared.protocol.disputes import PIN_CODE_DIGITS, SetPinWithCode

Step = Literal["name", "code", "pin", "pin_again"]


class _Form(Screen[object]):
    steps: tuple[Step, ...]

    def __init__(self, host: Host, view: object) -> None:
        super().__init__(host, view)
        self._entries = {step: Entry("pin", limits.SHORTEST_PIN, limits.LONGEST_PIN) for step in self.steps}
        self._entries["name"] = Entry("name", limits.SHORTEST_NAME, limits.NAME_LETTERS)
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
        footer, column = column.cut_bottom(88, 36)
        entry, busy = self._entries[self._step], bool(self.host.pending)
        yield from entry.layout(column, self.prompt(self._step), name_inset=130, busy=busy)
        back, onward = footer.inset(180, 0).columns(2, 22)
        text = _("Cancel") if self._step == "name" else _("‹ Back")
        yield from button("previous", text, back, self._retreat, "quiet", escape=True)
        text = _("Done") if self._step == self.steps[-1] else _("Next")
        advance = self._advance if entry.is_ready and not busy else None
        yield from button("next", text, onward, advance, "primary", preferred=True)

    def write(self, letter: str) -> bool:
        return self._entries[self._step].write(letter)

    def _retreat(self) -> None:
        if self._step == "name":
            self.host.close()
        else:
            self._forget_pin("name")

    def _advance(self) -> None:
        if self._step != self.steps[-1]:
            self._step = self.steps[self.steps.index(self._step) + 1]
        elif self._entries[self._step].text != self._entries["pin"].text:
            self.host.toast(_("Those PINs differ. Choose one again."))
            self._forget_pin("pin")
        else:
            self.host.send(self.request(self._entries["name"].text.strip(), self._entries["pin"].text))

    def _forget_pin(self, step: Step) -> None:
        for each in self.steps[self.steps.index("pin") :]:
            self._entries[each].text = ""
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
        return _("What is your PIN, {name}?").format(name=self._entries["name"].text.strip())

    def request(self, name: str, pin: str) -> Action:
        return SignIn(name, pin)

    def layout(self, area: Rect) -> Scene:
        yield from super().layout(area)
        if self._step == "pin":
            corner = area.centred(1020, 900).cut_bottom(220)[0].cut_top(88)[0].cut_right(250)[0]
            yield from button("forgot", _("Forgot my PIN"), corner, self._forgot, "quiet")

    def _forgot(self) -> None:
        self.host.open(partial(_NewPinScreen, name=self._entries["name"].text))

    def refused(self, action: Action) -> None:
        self._forget_pin("pin")


class _NewPinScreen(_Form):
    name = "new_pin"
    steps = ("name", "code", "pin", "pin_again")

    def __init__(self, host: Host, view: object, name: str) -> None:
        super().__init__(host, view)
        self._entries["code"] = Entry("code", PIN_CODE_DIGITS, PIN_CODE_DIGITS)
        self._entries["name"].text, self._step = name, "code"

    @property
    def title(self) -> str:
        return _("New PIN")

    def prompt(self, step: Step) -> str:
        prompts = {"name": _("What is your name?"), "code": _("Ask the staff for a code, and type it here.")}
        return prompts.get(step) or _pin_prompt(step)

    def request(self, name: str, pin: str) -> Action:
        return SetPinWithCode(name, self._entries["code"].text, pin)

    def refused(self, action: Action) -> None:
        self._forget_pin("code")


def _pin_prompt(step: Step) -> str:
    if step == "pin_again":
        return _("Type your PIN once more.")
    return _("Choose a PIN of {least} to {most} digits.").format(
        least=limits.SHORTEST_PIN, most=limits.LONGEST_PIN
    )


class CreateAccountScreen(_Form):
    name = "create_account"
    steps = ("name", "pin", "pin_again")

    @property
    def title(self) -> str:
        return _("Keep your chips") if self.host.latest.you else _("Create an account")

    def prompt(self, step: Step) -> str:
        if step == "name":
            return _("Choose a name. It keeps your chips and results, wherever you play here.")
        return _pin_prompt(step)

    def request(self, name: str, pin: str) -> Action:
        return CreateAccount(name, pin)

    def refused(self, action: Action) -> None:
        self._forget_pin("name")
