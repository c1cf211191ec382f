"""Oscillators, envelopes, filters and mixing. Times are in seconds and pitches in hertz."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100

Wave = NDArray[np.float64]
Rng = np.random.Generator
# Pitches spread evenly over a sound's length, with a glide from each to the next.
Glide = Sequence[float]
# A start time, a peak level and a wave.
Layer = tuple[float, float, Wave]

_SEMITONES = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")


def note(name: str) -> float:
    """The pitch of a note such as `F#4`."""
    return 440 * math.pow(2, int(name[-1]) - 4 + (_SEMITONES.index(name[:-1]) - 9) / 12)


def count(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(count(seconds), dtype=np.float64) / RATE


def glide(length: int, pitches: Glide) -> Wave:
    position = np.linspace(0, len(pitches) - 1, length)
    return np.asarray(np.exp(np.interp(position, np.arange(len(pitches)), np.log(pitches))))


def phase(pitch: Wave) -> Wave:
    return np.asarray(2 * np.pi * np.cumsum(pitch) / RATE)


def sine(seconds: float, pitches: Glide) -> Wave:
    return np.sin(phase(glide(count(seconds), pitches)))


def saw(pitch: Wave) -> Wave:
    """A sawtooth summed from harmonics, so that it does not alias."""
    angle = phase(pitch)
    wave = np.zeros_like(angle)
    for harmonic in range(1, int(9000 / np.max(pitch)) + 1):
        wave += np.sin(harmonic * angle) / harmonic
    return wave


def noise(rng: Rng, seconds: float) -> Wave:
    return rng.standard_normal(count(seconds))


def wander(rng: Rng, seconds: float, speed: float) -> Wave:
    """A drift between -1 and 1 that turns `speed` times a second."""
    turns = rng.uniform(-1, 1, int(seconds * speed) + 2)
    return np.asarray(np.interp(clock(seconds) * speed, np.arange(len(turns)), turns))


def faded(wave: Wave, seconds: float) -> Wave:
    left = np.arange(len(wave))[::-1] / count(seconds)
    return np.asarray(wave * np.sin(np.pi / 2 * np.minimum(left, 1)) ** 2)


def struck(wave: Wave, attack: float = 0.001) -> Wave:
    """Rise at once, then die away by 50 dB over the wave's length."""
    index = np.arange(len(wave))
    shape = np.minimum(index / count(attack), 1) * 10 ** (-2.5 * index / len(wave))
    return faded(wave * shape, 0.1 * len(wave) / RATE)


def swelled(wave: Wave, peak: float) -> Wave:
    """Rise from silence and return to it, loudest at the fraction `peak` of the length."""
    position = np.interp(np.linspace(0, 1, len(wave)), (0, peak, 1), (0, 1, 0))
    return np.asarray(wave * np.sin(np.pi / 2 * position**1.4) ** 2)


def _filtered(wave: Wave, pitches: Glide, q: float) -> tuple[Wave, Wave]:
    """The low and band outputs of a state-variable filter, which is stable while it sweeps."""
    gains = np.tan(np.pi * glide(len(wave), pitches) / RATE)
    lows, bands = [], []
    band_state = low_state = 0.0
    for sample, gain in zip(wave.tolist(), gains.tolist(), strict=True):
        mid = (band_state + gain * (sample - low_state)) / (1 + gain * (gain + 1 / q))
        low = low_state + gain * mid
        band_state, low_state = 2 * mid - band_state, 2 * low - low_state
        lows.append(low)
        bands.append(mid / q)
    return np.array(lows), np.array(bands)


def lowpass(wave: Wave, pitches: Glide, q: float = 0.7) -> Wave:
    return _filtered(wave, pitches, q)[0]


def bandpass(wave: Wave, pitches: Glide, q: float) -> Wave:
    return _filtered(wave, pitches, q)[1]


def highpass(wave: Wave, pitch: float) -> Wave:
    low, mid = _filtered(wave, (pitch,), 0.7)
    return np.asarray(wave - low - mid)


def normalised(wave: Wave) -> Wave:
    return wave / float(np.max(np.abs(wave)))


def driven(wave: Wave, drive: float) -> Wave:
    """Saturate, which gives bass the harmonics that small speakers can play."""
    return np.asarray(np.tanh(drive * normalised(wave)))


def mix(*layers: Layer) -> Wave:
    total = np.zeros(max(count(start) + len(wave) for start, _, wave in layers))
    for start, level, wave in layers:
        total[count(start) : count(start) + len(wave)] += level * normalised(wave)
    return total


def reverb(rng: Rng, wave: Wave, seconds: float, wet: float) -> Wave:
    """Add a room whose highs die first."""
    room = struck(lowpass(noise(rng, seconds), (8000, 2500, 900)), attack=0.02)
    room = highpass(room, 180)
    length = len(wave) + len(room)
    size = 1 << length.bit_length()
    tail = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(room, size))[:length]
    tail *= wet * np.sqrt(np.sum(wave**2) / np.sum(tail**2))
    return np.asarray(tail + np.pad(wave, (0, len(room))))
