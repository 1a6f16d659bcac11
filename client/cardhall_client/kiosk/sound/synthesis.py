"""The kiosk's sounds, made from sine waves and filtered noise."""

import io
import math
import random
import struct
import wave
from collections.abc import Callable

SAMPLE_RATE_HZ = 22_050

Samples = list[float]


def wav(name: str) -> bytes:
    """The named sound as a mono, 16-bit WAV file."""
    samples = RECIPES[name]()
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, SAMPLE_RATE_HZ, len(samples), "NONE", ""))
        # tanh rounds off a peak where sounds overlap, which would otherwise clip.
        levels = (round(32_767 * math.tanh(sample)) for sample in samples)
        writer.writeframes(struct.pack(f"={len(samples)}h", *levels))
    return file.getvalue()


def _envelope(length_s: float, attack_s: float) -> Samples:
    count = round(length_s * SAMPLE_RATE_HZ)
    return [min(1, n / (attack_s * SAMPLE_RATE_HZ)) * (1 - n / count) ** 3 for n in range(count)]


def _tone(pitch_hz: float, length_s: float, level: float, overtones: tuple[float, ...] = ()) -> Samples:
    """A struck note. Each overtone is a multiple of the pitch, and dies away sooner than it."""
    step = math.tau * pitch_hz / SAMPLE_RATE_HZ
    return [
        level * swell * (math.sin(step * n) + 0.3 * swell * sum(math.sin(step * n * k) for k in overtones))
        for n, swell in enumerate(_envelope(length_s, 0.002))
    ]


def _rustle(length_s: float, attack_s: float, brightness: float, level: float, seed: int = 0) -> Samples:
    """Card on card or on cloth: noise with its lowest and highest parts taken out."""
    noise = random.Random(seed)
    smoothed = rumble = 0.0
    samples = []
    for swell in _envelope(length_s, attack_s):
        smoothed += brightness * (noise.uniform(-1, 1) - smoothed)
        rumble += 0.08 * (smoothed - rumble)
        samples.append(level * swell * (smoothed - rumble))
    return samples


def _mixed(*parts: tuple[float, Samples]) -> Samples:
    """Each part starts at its own time, in seconds."""
    starts = [(round(start_s * SAMPLE_RATE_HZ), samples) for start_s, samples in parts]
    total = [0.0] * max(start + len(samples) for start, samples in starts)
    for start, samples in starts:
        for n, sample in enumerate(samples, start):
            total[n] += sample
    return total


def _chime(*pitches_hz: float, gap_s: float, ring_s: float) -> Samples:
    return _mixed(*((n * gap_s, _tone(pitch, ring_s, 0.24, (2, 4))) for n, pitch in enumerate(pitches_hz)))


def _chips() -> Samples:
    clacks = ((0, 2_700, 0.3), (0.055, 3_100, 0.22), (0.095, 2_500, 0.25), (0.125, 2_950, 0.12))
    return _mixed(*((start_s, _tone(pitch, 0.03, level, (1.47, 2.09))) for start_s, pitch, level in clacks))


def _shuffle() -> Samples:
    riffle = [(0.55 * (card / 30) ** 0.8, _rustle(0.03, 0.001, 0.6, 0.4, card)) for card in range(30)]
    return _mixed(*riffle, (0.6, _rustle(0.25, 0.08, 0.3, 0.9)))


RECIPES: dict[str, Callable[[], Samples]] = {
    "deal": lambda: _mixed((0, _rustle(0.12, 0.04, 0.4, 1.2)), (0.06, _tone(150, 0.05, 0.2))),
    "flip": lambda: _mixed((0, _rustle(0.05, 0.015, 0.7, 0.6)), (0.04, _rustle(0.03, 0.001, 0.5, 0.8))),
    "chips": _chips,
    "shuffle": _shuffle,
    "your_turn": lambda: _chime(659.3, 880, gap_s=0.12, ring_s=0.55),
    "win": lambda: _chime(523.3, 659.3, 784, 1_046.5, 1_318.5, gap_s=0.09, ring_s=0.8),
    "refuse": lambda: _mixed((0, _tone(220, 0.11, 0.35, (2,))), (0.1, _tone(174.6, 0.18, 0.35, (2,)))),
    "tap": lambda: _tone(900, 0.035, 0.2, (2.4,)),
}
