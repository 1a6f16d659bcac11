"""The manual's picture of phones: three screens of the page for playing, side by side."""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from cardhall_client.art import theme
from tests.support.processes import DealerProcess
from tests.support.web import GatewayProcess
from tests.web.playing import dealer_of, named, table_button, tap

SIZE, GROUND, SCALE = (360, 640), (1280, 720), 2
CARDS = "9D QC 5S AS 6H TC 9H 6D 7H KD 9S 3C 8C"
BEZEL = 9


def tour(page):
    tap(page, "guest")
    yield "tab:blackjack"
    table_button(page, "sit").click()
    tap(page, "chip:25", "bet")
    page.locator('[data-name="stand"][aria-disabled="false"]').wait_for()
    yield "stand"
    tap(page, "back", "leave", "tab:solitaire", "solitaire:classic")
    page.locator('[data-screen="lobby"]').wait_for(state="detached")
    yield "back"


def picture_of_phones():
    shots = []
    with (
        tempfile.TemporaryDirectory() as scratch,
        DealerProcess(Path(scratch) / "hall", "house_bots = 3", dealer_of(CARDS)) as dealer,
        GatewayProcess(dealer.data) as gateway,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": SIZE[0], "height": SIZE[1]}, device_scale_factor=SCALE)
        page.goto(gateway.url)
        for name in tour(page):
            named(page, name).wait_for()
            page.mouse.move(0, 0)
            page.wait_for_timeout(2500)  # for cards in flight to land
            shots.append(Image.open(io.BytesIO(page.screenshot())))
    return framed(shots)


def framed(shots):
    ground = Image.new("RGB", (GROUND[0] * SCALE, GROUND[1] * SCALE), theme.PANEL_SOLID[:3])
    (width, height), bezel = shots[0].size, BEZEL * SCALE
    gap, top = (ground.width - len(shots) * width) // (len(shots) + 1), (ground.height - height) // 2
    corners = Image.new("L", shots[0].size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), 2 * bezel, fill=255)
    for index, shot in enumerate(shots):
        left = gap + index * (width + gap)
        case = (left - bezel, top - bezel, left + width + bezel, top + height + bezel)
        ImageDraw.Draw(ground).rounded_rectangle(case, 3 * bezel, fill="black", outline="grey", width=SCALE)
        ground.paste(shot, (left, top), corners)
    return ground.resize(GROUND, Image.Resampling.LANCZOS)
