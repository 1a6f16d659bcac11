"""Plays the kiosk's sounds, or quietly does nothing on a machine that cannot."""

from __future__ import annotations

import io
import logging
import time
from functools import cache

import pyglet

from cardhall_client.kiosk.sound.synthesis import wav

logger = logging.getLogger(__name__)

# OpenAL crashes when it runs out of voices, and a voice is freed only when its sound ends in the event loop.
_MOST_VOICES = 16
# Cards that land together make one sound, not a louder one.
_REPEAT_GAP_S = 0.05


class Sounds:
    """`volume` runs from 0, which mutes, to 1."""

    def __init__(self, volume: float = 0.7) -> None:
        self.volume = volume
        self._started_s: dict[str, float] = {}
        self._voices: set[pyglet.media.Player] = set()
        self._audible = True

    def play(self, name: str) -> None:
        """One of deal, flip, chips, shuffle, your_turn, win, refuse and tap."""
        now_s = time.monotonic()
        too_soon = name in self._started_s and now_s - self._started_s[name] < _REPEAT_GAP_S
        if self.volume <= 0 or not self._audible or too_soon or len(self._voices) >= _MOST_VOICES:
            return
        self._started_s[name] = now_s
        source = _source(name)
        try:
            self._start(source)
        except Exception as error:  # each audio driver fails with exceptions of its own
            logger.info("Playing without sound: %s", error)
            self._audible = False

    def _start(self, source: pyglet.media.Source) -> None:
        driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
        if driver is None or type(driver).__name__ == "SilentDriver":
            self._audible = False
            return
        voice = pyglet.media.Player()
        voice.volume = self.volume
        voice.queue(source)
        voice.push_handlers(on_player_eos=lambda: self._release(voice))
        voice.play()
        self._voices.add(voice)

    def _release(self, voice: pyglet.media.Player) -> None:
        self._voices.discard(voice)
        voice.delete()


@cache
def _source(name: str) -> pyglet.media.Source:
    return pyglet.media.load(f"{name}.wav", io.BytesIO(wav(name)), streaming=False)
