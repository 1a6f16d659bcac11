"""For testing screens without a window: a host that takes notes, and the faults a layout may have."""

from dataclasses import dataclass, field
from itertools import combinations

from cardhall_client.art import theme
from cardhall_client.kiosk.routes import ROUTES
from cardhall_client.kiosk.ui.focus import Command, Focus
from cardhall_client.kiosk.ui.geometry import canvas_for
from cardhall_client.kiosk.ui.scene import Label, Target, Veil, live_targets
from cardhall_client.kiosk.ui.typesetting import lines_within
from cardhall_shared.protocol.messages import Update

SIZES = [(800, 480), (1280, 720), (1024, 768), (1920, 1080), (3840, 2160), (1080, 1920)]
FINGER = 64  # not the theme's own figure, or shrinking that would go unnoticed


@dataclass
class NotingHost:
    routes = ROUTES
    now_s: float = 0.0
    latest: Update | None = None
    pending: int = 0
    venue: object = None
    venue_name: str = "Cardhall"
    logo: object = None
    untouched_s: float = 0.0
    language: str = "en"
    quit: object = None
    opened: object = None
    sent: list = field(default_factory=list)
    sounds: list = field(default_factory=list)
    toasts: list = field(default_factory=list)

    def choose_language(self, code):
        self.language = code or "en"

    def send(self, action):
        self.sent.append(action)

    def play(self, sound):
        self.sounds.append(sound)

    def toast(self, text):
        self.toasts.append(text)

    def open(self, screen):
        self.opened = screen

    def close(self):
        self.opened = None


def area_for(size):
    """What a screen gets of a window this large, under the top bar."""
    return canvas_for(*size).cut_top(theme.BAR_HEIGHT)[1]


def texts(scene):
    return [element.text for element in scene if isinstance(element, Label)]


def targets(scene) -> dict[str, Target]:
    return {target.name: target for target in live_targets(list(scene))}


def faults(scene, area):
    """Whatever lies outside `area`, is cut short, is too small to hit, or overlaps another target."""
    scene = list(scene)
    found = []
    for element in scene:
        if not hasattr(element, "rect") or isinstance(element, Veil):
            continue
        rect = element.rect
        if area.inset(-1).overlap(rect) < rect.width * rect.height - 0.01:
            found.append(f"off screen: {element}")
        if isinstance(element, Label):
            lines = lines_within(element.text, element.type, rect.width, rect.height)
            if "".join(lines).count("…") > element.text.count("…"):
                found.append(f"cut short: {element.text}")
    live = live_targets(scene)
    found += [f"too small: {t.name}" for t in live if min(t.rect.width, t.rect.height) < FINGER - 0.01]
    for first, second in combinations(live, 2):
        if first.name == second.name or first.rect.overlap(second.rect) > 1:
            found.append(f"clash: {first.name} and {second.name}")
    return found


def reached_by_arrows(scene):
    live, focus = list(targets(scene).values()), Focus()
    reached = [focus.among(live).name]
    for start in reached:
        for arrow in (Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN):
            focus.name = start
            focus.move(arrow, live)
            if focus.name not in reached:
                reached.append(focus.name)
    return set(reached)
