"""A player's hands on the page for playing, and the checks that every screen of it must pass."""

from playwright.sync_api import expect

from tests.support.processes import QUICK_DEALER

SIZES = [(640, 360), (1920, 1080), (360, 640)]
# No clock hurries a test, and a table waits for a player whose page is reloading.
PATIENT = """
grace_seconds = 600
blackjack = { betting_seconds = 600, decision_seconds = 600, insurance_seconds = 600 }
tables = [{ name = "Corner", side_bets = ["pairs", "three_card"], rules = { surrender = true } }]
"""

_FAULTS = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({visibilityProperty: true}))
    .map((each) => ({name: each.dataset.name || each.ariaLabel || each.textContent, each,
                     box: each.getBoundingClientRect()}));
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const cards = shown(".card:not(.leaving)"), faults = [];
  for (const {name, each, box} of shown("button, input")) {
    if (Math.min(box.width, box.height) < 43.9) faults.push(`${name} is too small to tap`);
    const isWider = each.scrollWidth > each.clientWidth + 2;
    if (isWider && !each.querySelector(".badge")) faults.push(`${name} overflows`);
  }
  for (const {name, each, box} of shown("button, input, .card:not(.leaving), .status p")) {
    const isBelow = box.bottom > innerHeight + 1 && !each.closest(".page, .sheet-body");
    if (box.left < -1 || box.right > innerWidth + 1 || isBelow) faults.push(`${name} is off the screen`);
  }
  const totals = shown(".total");
  for (const {name, each, box} of totals) {
    const under = [...cards, ...totals].find((other) => other.each !== each && overlap(other.box, box));
    if (under) faults.push(`${name} covers ${under.name}`);
  }
  for (const {name, box} of shown(".status > :first-child")) {
    if (shown(".controls").some((each) => overlap(each.box, box))) faults.push(`${name} is too long`);
  }
  return faults;
}"""


def dealer_of(cards):
    """Its shoes deal these first: a card to each seat, the dealer's, another to each, and the hole card."""
    *python, program = QUICK_DEALER
    stack = f"from tests.support.hall import stack_shoes\nstack_shoes(__import__('builtins'), {cards!r})"
    return [*python, stack + program]


def named(page, name):
    return page.locator(f'[data-name="{name}"]')


def tap(page, *names):
    """Playwright waits for each to be lit and still."""
    for name in names:
        named(page, name).click()


def shows(page, **texts):
    for name, text in texts.items():
        expect(named(page, name)).to_have_text(text)


def screen(page, name):
    return page.locator(f'[data-screen="{name}"]')


def table_button(page, kind):
    return page.locator(f'[data-name^="table:"][data-name$=":{kind}"]').first


def seated(site, **options):
    """With no animation, which is much the cheaper."""
    page = site.phone(**{"reduced_motion": "reduce", **options})
    tap(page, "guest")
    table_button(page, "sit").click()
    return page


def fill(page, **entries):
    for name, text in entries.items():
        page.locator(f'input[name="{name}"]').fill(text)
    tap(page, "submit")


def fits(page):
    """On a phone's side, at 1080p and upright."""
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("dispatchEvent(new Event('resize'))")
        # A board learns its size only as a frame is drawn.
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert page.evaluate(_FAULTS) == [], f"at {width}x{height}"
