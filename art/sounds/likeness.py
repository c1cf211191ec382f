"""Measures how far apart sounds are, so that none is another with a new pitch or seed."""

from collections.abc import Mapping
from itertools import combinations

import numpy as np

from sounds.synth import RATE, Wave, count
from sounds.textures import bent

_WINDOW, _HOP, _BANDS = 2048, 512, 40
_SECONDS = 2.0
# What lies further than this below a sound's loudest moment is lost in a fight.
_RANGE_DB = 35
# Up to four semitones either way, a semitone apart.
_SPEEDS = [2 ** (step / 12) for step in range(-4, 5)]


def _mel_bands() -> Wave:
    mels = np.linspace(np.log1p(40 / 700), np.log1p(12000 / 700), _BANDS + 2)
    edges = 700 * np.expm1(mels)
    pitches = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    return np.array([np.interp(pitches, edges[i : i + 3], (0, 1, 0)) for i in range(_BANDS)])


_MEL_BANDS = _mel_bands()


def spectrogram(samples: Wave) -> Wave:
    """Frames of mel bands, in decibels above the floor of `_RANGE_DB`."""
    padded = np.pad(samples, _WINDOW // 2)[: count(_SECONDS)]
    frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW))) ** 2 @ _MEL_BANDS.T
    levels = np.maximum(10 * np.log10(power / np.max(power) + 1e-12) + _RANGE_DB, 0)
    return np.pad(levels, ((0, count(_SECONDS) // _HOP - len(levels)), (0, 0)))


def _distance(one: list[Wave], other: list[Wave]) -> float:
    """0 for the same picture and 1 for no overlap, at the speed that matches best."""
    middle = len(_SPEEDS) // 2
    pairs = [(each, other[middle]) for each in one] + [(each, one[middle]) for each in other]
    return min(float(np.sum(np.abs(a - b)) / np.sum(a + b)) for a, b in pairs)


def distances(sounds: Mapping[str, Wave]) -> list[tuple[float, str, str]]:
    """Every pair of names with its distance, closest first."""
    pictures = {
        name: [spectrogram(bent(samples, (speed,))) for speed in _SPEEDS]
        for name, samples in sounds.items()
    }
    return sorted((_distance(pictures[a], pictures[b]), a, b) for a, b in combinations(sounds, 2))
