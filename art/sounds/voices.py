"""The instruments that sounds are layered from."""

from collections.abc import Callable

import numpy as np

from sounds.synth import (
    Glide,
    Rng,
    Wave,
    bandpass,
    clock,
    count,
    driven,
    glide,
    lowpass,
    mix,
    noise,
    note,
    phase,
    saw,
    sine,
    struck,
    swelled,
    wander,
)

# A struck body's partials: pitch ratio, level, and share of the ringing time.
Material = tuple[tuple[float, float, float], ...]

GLASS: Material = ((1, 1, 1), (2, 0.25, 0.6), (2.76, 0.3, 0.4), (5.4, 0.14, 0.2), (8.9, 0.06, 0.1))
WOOD: Material = ((1, 1, 1), (2.3, 0.6, 0.6), (3.9, 0.4, 0.4), (6.1, 0.2, 0.25))
STEEL: Material = (
    (1, 1, 1),
    (1.47, 0.8, 0.8),
    (2.09, 0.9, 0.7),
    (2.56, 0.6, 0.6),
    (3.71, 0.5, 0.45),
    (4.93, 0.4, 0.3),
    (6.8, 0.25, 0.2),
)
BRONZE: Material = (
    (0.5, 0.5, 1),
    (1, 1, 0.9),
    (1.19, 0.4, 0.6),
    (1.5, 0.4, 0.6),
    (2, 0.8, 0.55),
    (3.01, 0.4, 0.35),
    (4.17, 0.3, 0.25),
    (5.43, 0.2, 0.15),
)


def ring(material: Material, seconds: float, pitch: float) -> Wave:
    """Each partial has a twin just off its pitch, so that it beats as a real body does."""
    layers = [
        (0.0, level * twin, struck(sine(seconds * share, (pitch * ratio + offset,))))
        for ratio, level, share in material
        for twin, offset in ((1, 0), (0.3, 2.7 * ratio))
        if pitch * ratio < 15000
    ]
    return mix(*layers)


def chimes(notes: str, step: float, seconds: float) -> Wave:
    return mix(
        *((i * step, 1, ring(GLASS, seconds, note(name))) for i, name in enumerate(notes.split()))
    )


def thump(seconds: float, start: float, end: float) -> Wave:
    pitch = end + (start - end) * np.exp(-clock(seconds) * 9 / seconds)
    return driven(struck(np.sin(phase(pitch))), 2.2)


def _air(rng: Rng, seconds: float, pitches: Glide, q: float) -> Wave:
    # One band-pass alone lets through enough hiss to bury the sweep.
    return lowpass(
        bandpass(noise(rng, seconds), pitches, q), [min(2.5 * each, 14000) for each in pitches]
    )


def burst(rng: Rng, seconds: float, pitches: Glide, q: float = 0.9) -> Wave:
    return driven(struck(_air(rng, seconds, pitches, q)), 1.6)


def whoosh(rng: Rng, seconds: float, pitches: Glide, peak: float, q: float = 1.8) -> Wave:
    return swelled(_air(rng, seconds, pitches, q), peak)


def rumble(rng: Rng, seconds: float, pitches: Glide) -> Wave:
    rough = noise(rng, seconds) * (1 + 0.7 * wander(rng, seconds, 35))
    return driven(struck(lowpass(rough, pitches, 1.1), attack=0.004), 2)


def scatter(rng: Rng, seconds: float, grains: int, grain: Callable[[], Wave]) -> Wave:
    """Grains that thin out and fade, as debris does."""
    places = rng.random(grains) ** 1.5
    return mix(*((at * seconds, rng.uniform(0.5, 1) * (1 - 0.85 * at), grain()) for at in places))


def debris(rng: Rng, seconds: float, grains: int, pitch: float) -> Wave:
    return scatter(
        rng, seconds, grains, lambda: burst(rng, 0.03, (pitch * 2 ** rng.uniform(-1, 1),), 3)
    )


def sparkle(rng: Rng, seconds: float, grains: int) -> Wave:
    pitches = [note(name) for name in ("A6", "D7", "E7", "F#7", "A7", "D8")]
    return scatter(rng, seconds, grains, lambda: ring(GLASS, 0.3, float(rng.choice(pitches))))


def bubble(seconds: float, pitch: float) -> Wave:
    return struck(sine(seconds, (pitch, pitch * 1.5, pitch * 2.6)), attack=0.004)


def ratchet(seconds: float, teeth: int, pitches: Glide) -> Wave:
    """Clicks that quicken and grow, as of a spring being wound."""
    places = np.linspace(0, 1, teeth) ** 0.75
    clicks = zip(places, glide(teeth, pitches), strict=True)
    return mix(*((at * seconds, 0.6 + 0.4 * at, ring(STEEL, 0.05, pitch)) for at, pitch in clicks))


def throat(rng: Rng, seconds: float, pitches: Glide, vowel: Glide, rasp: float) -> Wave:
    """A voice with no envelope. `vowel` is its first formant: 350 is "oo" and 750 is "ah"."""
    pitch = glide(count(seconds), pitches) * (1 + 0.08 * rasp * wander(rng, seconds, 90))
    cords = saw(pitch) * (1 + rasp * wander(rng, seconds, 70)) + 0.3 * rasp * noise(rng, seconds)
    return _mouth(cords, vowel)


def _mouth(cords: Wave, vowel: Glide) -> Wave:
    second = [1.6 * each for each in vowel]
    return np.asarray(
        bandpass(cords, vowel, 4)
        + 0.7 * bandpass(cords, second, 6)
        + 0.4 * bandpass(cords, (2700,), 8)
    )


def ensemble(rng: Rng, seconds: float, notes: str, bend: Glide = (1,)) -> Wave:
    """Three players to a note, each a little out of tune, with no filter or envelope."""
    total = np.zeros(count(seconds))
    for name in notes.split():
        for detune in (-0.004, 0, 0.004):
            vibrato = np.sin(2 * np.pi * rng.uniform(4.5, 6) * clock(seconds) + rng.uniform(0, 6))
            drift = detune + 0.002 * vibrato + 0.003 * wander(rng, seconds, 8)
            total += saw(note(name) * glide(len(total), bend) * (1 + drift))
    return total


def choir(rng: Rng, seconds: float, notes: str, vowel: Glide, peak: float) -> Wave:
    cords = ensemble(rng, seconds, notes)
    return swelled(_mouth(cords, vowel) + 0.25 * lowpass(cords, (400,)), peak)


def horn(rng: Rng, seconds: float, notes: str) -> Wave:
    players = ensemble(rng, seconds, notes, (0.95, *[1] * 9, 0.99))
    return driven(swelled(lowpass(players, (350, 2200, 1500, 900, 350), 1.3), 0.2), 1.8)
