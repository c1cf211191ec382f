"""The band. An instrument turns a pitch and a length into one note, with its release."""

from collections.abc import Callable

import numpy as np

from sounds.loops.tape import band, filtered
from sounds.synth import Rng, Wave, clock, faded, mix, noise, normalised, phase, struck, wander
from sounds.voices import BRONZE, STEEL, WOOD, Material, burst, ring, thump

Instrument = Callable[[Rng, float, float], Wave]
# The level of each harmonic, given their numbers and their pitches.
Timbre = Callable[[Wave, Wave], Wave]

_TABLE = 2048
_BAR: Material = ((1, 1, 1), (4, 0.3, 0.3), (9.2, 0.08, 0.1))
_TINE: Material = ((1, 1, 1), (2, 0.2, 0.5), (6.27, 0.12, 0.15))


def _envelope(seconds: float, attack: float, release: float) -> Wave:
    time = clock(seconds + release)
    return faded(np.sin(np.pi / 2 * np.minimum(time / attack, 1)) ** 2, release)


def _players(rng: Rng, pitch: float, seconds: float, players: int, vibrato: float) -> list[Wave]:
    """Each player's place in the cycle. They stray from the pitch, and ease into their vibrato."""
    time = clock(seconds)
    places: list[Wave] = []
    for detune in (0, -0.0035, 0.003, 0.006)[:players]:
        shake = np.sin(2 * np.pi * rng.uniform(4.6, 5.6) * time + rng.uniform(0, 6))
        stray = (
            detune + 0.0015 * wander(rng, seconds, 5) + vibrato * shake * np.minimum(time / 0.6, 1)
        )
        places.append(np.mod(phase(pitch * (1 + stray)) / (2 * np.pi) + rng.random(), 1))
    return places


def _sounded(players: list[Wave], pitch: float, timbre: Timbre) -> Wave:
    numbers = np.arange(1.0, min(9000 / pitch, 120))
    table = np.fft.irfft(np.append(0, -1j * timbre(numbers, numbers * pitch)), _TABLE)
    table = np.append(table, table[0]) / np.std(table)
    # One player leads, or a low note would throb as the others drift in and out of step.
    voices = [np.interp(place * _TABLE, np.arange(_TABLE + 1), table) for place in players]
    return np.asarray(voices[0] + 0.55 * np.sum(voices[1:], axis=0))


def _resonance(pitches: Wave, centre: float, width: float) -> Wave:
    return np.asarray(1 / (1 + ((pitches - centre) / width) ** 2))


def _bowed(numbers: Wave, pitches: Wave) -> Wave:
    body = 1 + _resonance(pitches, 480, 150) + 0.8 * _resonance(pitches, 2400, 600)
    return np.asarray(body * band(pitches, 40, 2200) / numbers**1.15)


def strings(rng: Rng, pitch: float, seconds: float) -> Wave:
    return _sounded(_players(rng, pitch, seconds + 0.6, 4, 0.003), pitch, _bowed) * _envelope(
        seconds, 0.45, 0.6
    )


def fiddle(rng: Rng, pitch: float, seconds: float) -> Wave:
    return _sounded(_players(rng, pitch, seconds + 0.16, 3, 0.005), pitch, _bowed) * _envelope(
        seconds, 0.08, 0.16
    )


def staccato(rng: Rng, pitch: float, _: float) -> Wave:
    return struck(_sounded(_players(rng, pitch, 0.5, 3, 0), pitch, _bowed), attack=0.014)


def choir(rng: Rng, pitch: float, seconds: float) -> Wave:
    def vowel(numbers: Wave, pitches: Wave) -> Wave:
        formants = ((300, 160, 0.6), (620, 110, 1), (1000, 110, 0.6), (2750, 220, 0.25))
        return np.asarray(
            sum(level * _resonance(pitches, at, width) for at, width, level in formants)
            / numbers**0.8
        )

    return _sounded(_players(rng, pitch, seconds + 0.7, 4, 0.007), pitch, vowel) * _envelope(
        seconds, 0.5, 0.7
    )


def horn(rng: Rng, pitch: float, seconds: float) -> Wave:
    """Brass grows brighter as it grows louder."""
    players = _players(rng, pitch, seconds + 0.18, 3, 0.0015)
    dark = _sounded(players, pitch, lambda n, hertz: band(hertz, 40, 450) / n)
    bright = _sounded(players, pitch, lambda n, hertz: band(hertz, 150, 1500) / n**0.7)
    breath = _envelope(seconds, 0.07, 0.18) * (0.8 + 0.2 * np.exp(-3 * clock(seconds + 0.18)))
    return np.asarray(breath * (dark + (bright - dark) * breath**2))


def flute(rng: Rng, pitch: float, seconds: float) -> Wave:
    whole = seconds + 0.12
    tone = _sounded(_players(rng, pitch, whole, 1, 0.005), pitch, lambda n, _: 0.3 ** (n - 1))
    air = normalised(filtered(noise(rng, whole), pitch, 4 * pitch))
    chiff = 0.18 + 0.7 * np.exp(-25 * clock(whole))
    return np.asarray(
        (tone * (1 + 0.08 * wander(rng, whole, 6)) + air * chiff) * _envelope(seconds, 0.06, 0.12)
    )


def bass(rng: Rng, pitch: float, seconds: float) -> Wave:
    tone = _sounded(
        _players(rng, pitch, seconds + 0.2, 1, 0), pitch, lambda n, hertz: band(hertz, 20, 420) / n
    )
    return np.asarray(
        tone * _envelope(seconds, 0.03, 0.2) * (0.55 + 0.45 * np.exp(-2 * clock(seconds + 0.2)))
    )


def _plucked(pitch: float, seconds: float, place: float, brightness: float) -> Wave:
    time = clock(seconds)
    total = np.zeros_like(time)
    for number in range(1, min(14, int(8000 / pitch))):
        level = np.sin(np.pi * number * place) / number ** (2 - brightness)
        fall = (4 + 0.003 * pitch * number + 0.8 * number) / seconds
        total += level * np.sin(2 * np.pi * pitch * number * time) * np.exp(-fall * time)
    return faded(normalised(total) * np.minimum(time / 0.003, 1), 0.3 * seconds)


def harp(_: Rng, pitch: float, __: float) -> Wave:
    return _plucked(pitch, 2.4, 0.3, 0.4)


def lute(_: Rng, pitch: float, __: float) -> Wave:
    return _plucked(pitch, 1.7, 0.16, 0.75)


def marimba(_: Rng, pitch: float, __: float) -> Wave:
    return ring(_BAR, 0.8, pitch)


def music_box(_: Rng, pitch: float, __: float) -> Wave:
    return ring(_TINE, 2.8, pitch)


def bell(_: Rng, pitch: float, __: float) -> Wave:
    return ring(BRONZE, 5, pitch)


def war_drum(rng: Rng) -> Wave:
    return mix(
        (0, 1, thump(0.6, 135, 55)),
        (0, 0.5, ring(WOOD, 0.3, 110)),
        (0, 0.45, burst(rng, 0.1, (1000, 300))),
    )


def hand_drum(rng: Rng) -> Wave:
    return mix((0, 1, ring(WOOD, 0.26, 147)), (0, 0.4, burst(rng, 0.05, (1700, 700))))


def snare(rng: Rng) -> Wave:
    return mix((0, 1, burst(rng, 0.2, (3200, 2200), 0.6)), (0, 0.7, ring(WOOD, 0.12, 220)))


def shaker(rng: Rng) -> Wave:
    return struck(filtered(noise(rng, 0.11), 4500, 9000), attack=0.012)


def anvil(rng: Rng) -> Wave:
    return mix((0, 1, ring(STEEL, 0.5, 880)), (0, 0.4, burst(rng, 0.03, (4000,))))


def cymbal(rng: Rng) -> Wave:
    return struck(filtered(noise(rng, 3), 3200, 9000), attack=0.004)
