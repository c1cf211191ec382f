"""Steam, sparks, water, cloth and glass, and ways to set a wave moving."""

import numpy as np

from sounds.synth import (
    RATE,
    Glide,
    Rng,
    Wave,
    bandpass,
    count,
    driven,
    faded,
    glide,
    highpass,
    lowpass,
    mix,
    noise,
    note,
    phase,
    saw,
    sine,
    struck,
    wander,
)
from sounds.voices import STEEL, bubble, burst, ring, scatter


def held(wave: Wave, attack: float, release: float) -> Wave:
    return faded(wave * np.minimum(np.arange(len(wave)) / count(attack), 1), release)


def rising(wave: Wave, start: float = 0.15) -> Wave:
    """Grow from the level `start`, and stop dead."""
    return held(wave * glide(len(wave), (start, 1)), 0.002, 0.008)


def pulsed(wave: Wave, rates: Glide, sharpness: float = 1) -> Wave:
    """Throb `rates` times a second. More `sharpness` leaves longer gaps."""
    beat = 0.5 + 0.5 * np.cos(phase(glide(len(wave), rates)))
    return np.asarray(wave * beat**sharpness)


def bent(wave: Wave, speeds: Glide) -> Wave:
    """Play at a changing speed, as a tape would."""
    places = np.cumsum(glide(round(len(wave) / np.mean(glide(64, speeds))), speeds))
    return np.asarray(np.interp(places, np.arange(len(wave)), wave, right=0))


def pluck(seconds: float, pitches: Glide, brightness: float) -> Wave:
    string = saw(glide(count(seconds), pitches))
    return struck(lowpass(string, (brightness, brightness / 3, brightness / 6), 1.5))


def scrape(rng: Rng, seconds: float, pitches: Glide) -> Wave:
    """One edge drawn along another, with no envelope."""
    grit = noise(rng, seconds) * (1 + 0.6 * wander(rng, seconds, 140))
    bands = [
        (0.0, level, bandpass(grit, [ratio * each for each in pitches], 60))
        for ratio, level, _ in STEEL[:4]
        if ratio * max(pitches) < 15000
    ]
    return mix(*bands)


def cloth(rng: Rng, seconds: float, flaps: Glide, pitch: float) -> Wave:
    air = lowpass(bandpass(noise(rng, seconds), (pitch, 0.6 * pitch), 0.8), (2 * pitch,))
    return held(pulsed(air, flaps, 2.5), 0.002, 0.7 * seconds)


def mail(rng: Rng, seconds: float, links: int) -> Wave:
    return scatter(rng, seconds, links, lambda: ring(STEEL, 0.06, rng.uniform(3900, 5600)))


def creak(rng: Rng, seconds: float, slips: Glide, pitch: float) -> Wave:
    """Rope or timber that sticks and slips `slips` times a second."""
    rate = glide(count(seconds), slips) * (1 + 0.2 * wander(rng, seconds, 30))
    ticks = np.diff(np.floor(np.cumsum(rate) / RATE), prepend=-1)
    body = bandpass(ticks, (pitch,), 14) + 0.6 * bandpass(ticks, (2.3 * pitch,), 18)
    return held(driven(body, 2), 0.001, 0.2 * seconds)


def steam(rng: Rng, seconds: float, pitches: Glide) -> Wave:
    """A hiss with no envelope."""
    return highpass(bandpass(noise(rng, seconds), pitches, 1.6), 0.7 * min(pitches))


def arc(rng: Rng, seconds: float, hum: Glide, colour: Glide) -> Wave:
    """A spitting current with no envelope."""
    pitch = glide(count(seconds), hum) * (1 + 0.12 * wander(rng, seconds, 170))
    buzz = driven(saw(pitch) * (0.5 + wander(rng, seconds, 110)), 6)
    return driven(bandpass(buzz, colour, 1.4), 2.5)


def motor(seconds: float, pitches: Glide, brightness: Glide) -> Wave:
    pitch = glide(count(seconds), pitches)
    return lowpass(saw(pitch) + 0.5 * saw(1.505 * pitch), brightness, 2.5)


def flame(rng: Rng, seconds: float, pitches: Glide) -> Wave:
    """A fluttering roar with no envelope."""
    roar = lowpass(lowpass(noise(rng, seconds), pitches, 1.2), [2 * each for each in pitches])
    return driven(roar * (1 + 0.8 * wander(rng, seconds, 40)), 1.8)


def crackle(rng: Rng, seconds: float, grains: int) -> Wave:
    return scatter(rng, seconds, grains, lambda: burst(rng, 0.012, (rng.uniform(4200, 8000),), 2))


def bubbles(rng: Rng, seconds: float, grains: int, low: float, high: float) -> Wave:
    return scatter(rng, seconds, grains, lambda: bubble(0.09, rng.uniform(low, high)))


def water(rng: Rng, seconds: float, pitches: Glide) -> Wave:
    """A current with no envelope: tiny bubbles, whose size follows `pitches`."""
    sizes = glide(round(320 * seconds), pitches)
    drops = [
        (
            seconds * i / len(sizes) + rng.uniform(0, 0.003),
            rng.uniform(0.2, 1),
            bubble(0.035, 0.75 * size * 2 ** rng.normal(0, 0.3)),
        )
        for i, size in enumerate(sizes)
    ]
    wash = bandpass(noise(rng, seconds), pitches, 2.5)
    return mix((0, 1, mix(*drops)), (0, 0.5, wash))[: count(seconds)]


def bowed(seconds: float, notes: str, bend: Glide = (1,)) -> Wave:
    """The rims of glasses, with no envelope."""
    total = np.zeros(count(seconds))
    for name in notes.split():
        for ratio, level in ((1, 1), (1.006, 0.4), (2, 0.12)):
            total += level * sine(seconds, [ratio * note(name) * each for each in bend])
    return total


def warble(seconds: float, pitches: Glide, rates: Glide, depth: float) -> Wave:
    """A tone whose pitch swings by the share `depth`, `rates` times a second."""
    length = count(seconds)
    return np.sin(phase(glide(length, pitches) * (1 + depth * np.sin(phase(glide(length, rates))))))
