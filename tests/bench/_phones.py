"""A crowd of pages, as their sockets alone, for `web.py`. It runs in a process of its own."""

import asyncio
import time
from collections import Counter
from itertools import count
from random import Random

import aiohttp
import msgspec

from cardhall_client.web.visitors import new_cookie


class Page:
    def __init__(self, socket, totals, kind):
        self.update, self.is_online = None, False
        self._socket, self._totals, self._kind = socket, totals, kind
        self._ids, self._answer = count(1), None

    @classmethod
    async def open(cls, session, url, tasks, totals, kind):
        path = "wall" if kind == "watcher" else "play"
        socket = await session.ws_connect(
            f"{url}/socket/{path}", headers={"Cookie": f"cardhall={new_cookie()}"}
        )
        page = cls(socket, totals, kind)
        tasks.create_task(page._read())
        tasks.create_task(page._ping())
        while not (page.is_online and (page.update or kind == "watcher")):
            await asyncio.sleep(0.02)
        return page

    async def ask(self, kind, **keys):
        """Returns the refusal, if there is one."""
        self._answer = asyncio.Future()
        await self._socket.send_json({"type": "Ask", "id": next(self._ids), "action": {"type": kind, **keys}})
        return await self._answer

    async def do(self, kind, **keys):
        refusal = await self.ask(kind, **keys)
        assert refusal is None, refusal

    async def move(self, kind, **keys):
        self._totals["refusals" if await self.ask(kind, **keys) else "moves"] += 1

    async def _ping(self):
        while True:
            await self._socket.send_str('{"type":"Ping"}')
            await asyncio.sleep(1)

    async def _read(self):
        async for frame in self._socket:
            self._totals[self._kind] += len(frame.data.encode())
            if self._kind == "watcher" and frame.data.startswith('{"view"'):
                continue  # reading it would only take a core from what is being measured
            match msgspec.json.decode(frame.data):
                case {"type": "Update", "view": view} as update:
                    self.update = update if "type" in view else {**update, "view": self.update["view"] | view}
                case {"type": "Answer", "refusal": refusal}:
                    self._answer.set_result(refusal)
                case {"type": "Hall", "online": is_online}:
                    self.is_online = is_online
        raise AssertionError(f"The gateway closed a {self._kind}'s socket.")


async def _play_blackjack(page, number, think_s):
    random = Random(number)
    await page.do("PlayAsGuest")
    await page.do("Sit", table=page.update["view"]["tables"][0]["id"])
    while True:
        await asyncio.sleep(random.uniform(0.5, 1.5) * think_s)
        table, own = page.update["view"], page.update["own"]
        if moves := own["moves"]:
            move = "decline" if "decline" in moves else random.choice(["hit", "stand", "stand"])
            await page.move("Decide", table=table["id"], decision=own["decision"], move=move)
        elif own["most_bet"] and not any(
            each["bet"] for each in table["seats"] if each["place"] == own["place"]
        ):
            await page.move("Bet", table=table["id"], round=table["round"], amount=table["min_bet"])


async def _race(page, number, think_s):
    random = Random(number)
    while True:
        await asyncio.sleep(random.uniform(0.5, 1.5) * think_s)
        if (game := page.update["own"]["game"]) and game["moves"]:
            await page.move(
                "MoveCards", game=game["id"], step=game["step"], move=random.choice(game["moves"])
            )


async def _crowd(url, race, players, racers, watchers, think_s, pipe):
    totals = Counter()
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(connector=connector) as session, asyncio.TaskGroup() as tasks:

        def opened(kind, how_many):
            return asyncio.gather(*[Page.open(session, url, tasks, totals, kind) for _ in range(how_many)])

        for number, page in enumerate(await opened("racer", racers)):
            await page.do("PlayAsGuest")
            await page.do("JoinTournament", tournament=race)
            tasks.create_task(_race(page, number, think_s))
        await opened("watcher", watchers)
        for number, page in enumerate(await opened("player", players)):
            tasks.create_task(_play_blackjack(page, number, think_s))
        while True:
            pipe.send((time.monotonic(), totals))
            await asyncio.to_thread(pipe.recv)


def crowd(*arguments):
    """Sends the time and its totals down the pipe once all are in, and again whenever it is asked."""
    asyncio.run(_crowd(*arguments))
