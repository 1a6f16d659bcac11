"""What each of the kiosk's caches saves.

It plays the scenes of `_frames.py`, and at each hit does the work again, timed and thrown away. Backdrops,
which are hit seldom, are timed for one miss. Each is given as a multiple of a frame with every cache on.
"""

import functools
import time
from collections import Counter
from statistics import fmean
from types import SimpleNamespace

import pytest

SECONDS = 10
saved_ms, redoing = Counter(), SimpleNamespace(on=False)


def cost_ms(work, *args, **kwargs):
    began_s = time.thread_time()
    work(*args, **kwargs)
    return 1000 * (time.thread_time() - began_s)


def redo(name, work, *args, **kwargs):
    if redoing.on:
        redoing.on = False  # other caches still help it, and take no credit
        saved_ms[name] += cost_ms(work, *args, **kwargs)
        redoing.on = True


def watched_lru_cache(maxsize=128, typed=False, *, real=functools.lru_cache):
    def decorate(work):
        cached = real(maxsize, typed)(work)
        if not work.__module__.startswith("cardhall_client"):
            return cached

        def call(*args, **kwargs):
            hits, answer = cached.cache_info().hits, cached(*args, **kwargs)
            if cached.cache_info().hits > hits:
                redo(work.__qualname__.partition(".")[0], work, *args, **kwargs)
            return answer

        return call

    return real(maxsize) if callable(maxsize) else decorate


def measure(patch):
    # Before the kiosk is imported, which is when its caches are made.
    patch.setattr(functools, "lru_cache", watched_lru_cache)
    from cardhall_client.kiosk.render.textures import Textures
    from cardhall_client.kiosk.ui.felt import felt
    from cardhall_client.kiosk.window import KioskWindow
    from cardhall_shared.cards import DECK, rank
    from tests.bench import _frames

    def get(textures, key, painter, *arguments, real=Textures.get):
        if key in textures._made:
            redo("Textures", painter, *arguments)
        return real(textures, key, painter, *arguments)

    patch.setattr(Textures, "get", get)
    patch.setattr(_frames, "WARM_UP_S", 0)
    patch.setattr(_frames, "MEASURED_S", SECONDS)
    _frames.stop_painting(patch)
    _frames.stack_shoes(patch, " ".join([card for card in DECK if rank(card) >= 10] * 6))
    window, bare = KioskWindow(None, _frames.SIZE), _frames.BareWindow()

    def play():
        scenarios = _frames.full_table, _frames.race_on_the_wall
        return [frame.ours for scenario in scenarios for frame in _frames.measure(scenario, window, bare)]

    play()
    frames = play()
    redoing.on = True
    play()
    redoing.on = False
    print(f"A frame takes {fmean(frames):.3f} ms.")
    for name, ms in saved_ms.most_common():
        print(f"{name}: saves {ms / sum(frames):.3f} frames a frame")
    ms = cost_ms(felt, *_frames.SIZE)
    print(f"Backdrops: saves {ms / fmean(frames):,.0f} frames a hit ({ms:.0f} ms)")


if __name__ == "__main__":
    with pytest.MonkeyPatch.context() as patches:
        measure(patches)
