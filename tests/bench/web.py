"""What the gateway costs, and what a phone waits and downloads: `./run bench web`. It takes about a minute.

Of 300 phones, 100 are in one race and 200 at blackjack tables, each ready to move about every two seconds.
200 more pages watch `/wall`, which is pinned to the race. Meanwhile one more phone and one kiosk's link take
turns to draw cards at solitaire, and their round trips are timed. The crowd runs on the same machine.
Beforehand, Chromium makes a first visit with an empty cache, and every byte of it is counted.
"""

import asyncio
import multiprocessing
import shutil
import statistics
import time
from collections import Counter

import aiohttp
import click
from playwright.sync_api import sync_playwright

from cardhall_shared.machine import allow_many_sockets
from cardhall_shared.protocol import actions, orders
from tests.bench._phones import Page, crowd
from tests.bench.rig import meter
from tests.bench.rig.session import figure, machine, print_table, scratch_folder, scratch_option, verdict
from tests.support.clients import Client
from tests.support.processes import DealerProcess
from tests.support.web import GatewayProcess

_SETTINGS = "solitaire.winnable_only = false\n[phones]\nper_address = 2000"
_SETTLE_S = 3
_BETWEEN_PROBES_S = 0.06  # within a page's allowance


@click.command(context_settings={"show_default": True})
@click.option("--seconds", type=click.FloatRange(1, 200), default=30.0, help="Of measured play.")
@click.option("--players", type=click.IntRange(0, 350), default=200, help="Phones at blackjack.")
@click.option("--racers", type=click.IntRange(2, 140), default=100, help="Phones in the race.")
@click.option("--watchers", type=click.IntRange(1, 1000), default=200, help="Pages at /wall.")
@click.option("--think-seconds", type=click.FloatRange(0.2, 10), default=2.0, help="Between a phone's moves.")
@scratch_option
def main(seconds, players, racers, watchers, think_seconds, scratch):
    """Load a gateway with phones and watchers."""
    allow_many_sockets()
    with (
        scratch_folder(scratch) as folder,
        DealerProcess(folder / "hall", _SETTINGS) as dealer,
        GatewayProcess(dealer.data) as gateway,
        Client(dealer.data, "admin") as admin,
    ):
        first_visit_kb = _first_visit_bytes(gateway.url) / 1000
        admin.do(actions.CreateTournament(actions.Terms(deals=1, deal_seconds=3600), 3600))
        race = admin.answers[-1].tournament
        admin.do(orders.ShowOnWall(race))
        pipe, its_end = multiprocessing.Pipe()
        terms = gateway.url, race, players, racers, watchers, think_seconds, its_end
        pages = multiprocessing.get_context("spawn").Process(target=crowd, args=terms, daemon=True)
        pages.start()
        its_end.close()
        try:
            pipe.recv()
            admin.do(actions.ControlTournament(race, "start"))
            time.sleep(_SETTLE_S)
            began_s, before, cpu_before = _reading(pipe, gateway)
            phone_ms, kiosk_ms = asyncio.run(_round_trips_ms(gateway.url, dealer.data, seconds))
            ended_s, after, cpu_after = _reading(pipe, gateway)
            memory_mb = meter.field(gateway.process.pid, "status", "VmHWM") / 1024
        finally:
            pages.kill()
    rates = {name: total / (ended_s - began_s) for name, total in (after - before).items()}
    click.echo(f"{machine()}. {figure(rates['moves'])} moves a second; {after['refusals']} were refused.")
    rows = [
        ("The gateway's peak memory, MB", memory_mb, 150),
        ("Its share of a core", (cpu_after - cpu_before) / (ended_s - began_s), 0.5),
        ("A phone's median round trip, ms", phone_ms, None),
        ("A kiosk's, ms", kiosk_ms, None),
        ("Their ratio", phone_ms / kiosk_ms, 2),
        ("A first visit, kB", first_visit_kb, 400),
        ("To a racer, kB a second", rates["racer"] / racers / 1000, 20),
        ("To a wall, kB a second", rates["watcher"] / watchers / 1000, None),
    ]
    print_table(
        ["Measure", "Figure", "Under", "Target"],
        [
            [name, figure(value), figure(aim), verdict(value < aim) if aim else ""]
            for name, value, aim in rows
        ],
    )


def _reading(pipe, gateway):
    pipe.send(None)
    return *pipe.recv(), meter.cpu_seconds(gateway.process.pid)


def _first_visit_bytes(url):
    """With headers, until the network is quiet."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page, finished = browser.new_page(viewport={"width": 360, "height": 640}, locale="es"), []
        page.on("requestfinished", lambda request: finished.append(request))
        page.goto(url, wait_until="networkidle")
        sizes = [request.sizes() for request in finished]
        return sum(each["responseBodySize"] + each["responseHeadersSize"] for each in sizes)


async def _round_trips_ms(url, data, seconds):
    """Each is timed from sending a move until its update and answer have been decoded."""
    phone_ms, kiosk_ms, tasks = [], [], asyncio.get_running_loop()
    async with aiohttp.ClientSession() as session:
        phone = await Page.open(session, url, tasks, Counter(), "probe")
        with Client(data) as kiosk:
            for action in ("PlayAsGuest", "PlaySolitaire"):
                await phone.do(action)
                kiosk.do(getattr(actions, action)())
            end_s, link = time.monotonic() + seconds, kiosk.connection
            while time.monotonic() < end_s:
                await asyncio.sleep(_BETWEEN_PROBES_S)
                game, began_s = phone.update["view"]["game"], time.perf_counter()
                await phone.do("MoveCards", game=game["id"], step=game["step"], move="draw")
                phone_ms.append(1000 * (time.perf_counter() - began_s))

                await asyncio.sleep(_BETWEEN_PROBES_S)
                game, began_s = kiosk.update.view.game, time.perf_counter()
                assert link.send(actions.MoveCards(game.id, game.step, "draw"))
                while link.busy:
                    link.poll(250)
                kiosk_ms.append(1000 * (time.perf_counter() - began_s))
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
    return statistics.median(phone_ms), statistics.median(kiosk_ms)


if __name__ == "__main__":
    main()
