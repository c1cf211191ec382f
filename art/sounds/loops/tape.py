"""A stereo loop. Whatever runs off its end, even an echo, comes round to its start."""

from collections.abc import Iterable

import numpy as np

from sounds.mastering import decibels
from sounds.ogg import LOOP_STEP
from sounds.synth import RATE, Layer, Rng, Wave, clock, count

_GATE_SECONDS = 0.4
_GATE_DB = -15


def band(pitches: Wave, low: float, high: float) -> Wave:
    """The gain of a filter that falls by 12 dB an octave outside `low` to `high`."""
    return np.asarray(((1 + (low / (pitches + 1e-9)) ** 4) * (1 + (pitches / high) ** 4)) ** -0.5)


def filtered(wave: Wave, low: float, high: float) -> Wave:
    gains = band(np.fft.rfftfreq(len(wave), 1 / RATE), low, high)
    return np.fft.irfft(np.fft.rfft(wave) * gains, len(wave))


def loudness(samples: Wave) -> float:
    """The average level in dB while there is sound, weighted roughly as LUFS is."""
    window = count(_GATE_SECONDS)
    channels = samples.reshape(len(samples), -1).T
    moments = channels[:, : len(samples) // window * window].reshape(len(channels), -1, window)
    pitches = np.fft.rfftfreq(window, 1 / RATE)
    weights = band(pitches, 70, 18000) * (1 + 0.58 * band(pitches, 1500, 18000))
    powers = (np.abs(np.fft.rfft(moments) * weights) ** 2).sum(axis=2).mean(axis=0) * 2 / window**2
    return decibels(np.sqrt(powers[powers > powers.max() * 10 ** (_GATE_DB / 10)].mean()))


class Tape:
    def __init__(self, rng: Rng, seconds: float, room: float) -> None:
        """`room` is how many seconds its reverberation lasts."""
        self.rng, self._room = rng, room
        # Rounding to a coarse step also keeps the length's factors small, and its FFT quick.
        self.length = round(count(seconds) / (32 * LOOP_STEP)) * 32 * LOOP_STEP
        self.seconds = self.length / RATE
        self._dry, self._wet = np.zeros((self.length, 2)), np.zeros(self.length)

    def lay(self, wave: Wave, level: float, pan: float = 0, wet: float = 0.4) -> None:
        """Add a whole track at `level` dB. `pan` runs from -1, the left, to 1."""
        wave = wave * 10 ** ((level - loudness(wave)) / 20)
        self._dry += np.outer(wave, np.sqrt([1 - pan, 1 + pan]))
        self._wet += wet * wave

    def track(self, layers: Iterable[Layer]) -> Wave:
        track = np.zeros(2 * self.length)
        for start, level, wave in layers:
            at = count(start) % self.length
            track[at : at + len(wave)] += level * wave
        return np.asarray(track[: self.length] + track[self.length :])

    def hiss(self, low: float, high: float) -> Wave:
        return filtered(self.rng.standard_normal(self.length), low, high)

    def drift(self, turns: int) -> Wave:
        """Wanders between 0 and 1, turning about `turns` times in the loop."""
        knots = self.rng.random(turns)
        position = np.arange(self.length) * turns / self.length
        index, share = position.astype(int), np.sin(np.pi / 2 * (position % 1)) ** 2
        return np.asarray(knots[index] + (np.roll(knots, -1)[index] - knots[index]) * share)

    def tone(self, pitch: float) -> Wave:
        """A sine, retuned a hair to fit the loop."""
        cycles = round(pitch * self.seconds)
        return np.asarray(np.sin(2 * np.pi * cycles * np.arange(self.length) / self.length))

    def _echoes(self) -> Wave:
        """A room whose highs die first, as a spectrum of unit power."""
        time = clock(self._room)
        noise = self.rng.standard_normal(len(time)) * np.clip((time - 0.015) / 0.03, 0, 1)
        room = sum(
            filtered(noise, low, high) * 10 ** (-3 * time / (self._room * share))
            for low, high, share in ((160, 1400, 1), (1400, 5000, 0.5))
        )
        return np.asarray(np.fft.rfft(room / np.linalg.norm(room), self.length))

    def mixed(self) -> Wave:
        rumble_cut = band(np.fft.rfftfreq(self.length, 1 / RATE), 32, 16000)
        sent = np.fft.rfft(self._wet)
        spectra = [
            (np.fft.rfft(dry) + 0.6 * sent * self._echoes()) * rumble_cut for dry in self._dry.T
        ]
        return np.column_stack([np.fft.irfft(spectrum, self.length) for spectrum in spectra])
