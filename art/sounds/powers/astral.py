"""The Astral era's Rites and Echoes: glass, choir and air."""

from sounds.synth import (
    Rng,
    Wave,
    bandpass,
    driven,
    lowpass,
    mix,
    noise,
    note,
    reverb,
    sine,
    struck,
    swelled,
    wander,
)
from sounds.textures import bent, bowed, crackle, flame, held, pulsed, rising, steam, warble
from sounds.voices import GLASS, chimes, choir, ensemble, ring, rumble, scatter, thump, whoosh


def rite_meteor(rng: Rng) -> Wave:
    """A glint far overhead screams down for the 1.2 s that the star takes, and lands."""
    fall = bowed(1.2, "D5 A5", (2, 1.75, 1.3, 0.5))
    landing = mix(
        (0, 1, thump(0.27, 170, 45)),
        (0, 1, rumble(rng, 0.27, (3000, 400))),
        (0, 0.5, ring(GLASS, 0.27, note("D4"))),
    )
    return mix(
        (0, 0.35, ring(GLASS, 0.4, note("D8"))),
        (0, 0.3, rising(fall, 0.3)),
        (0, 0.4, rising(flame(rng, 1.2, (1800, 1200, 400)), 0.04)),
        (1.19, 1, driven(landing, 2.5)),
    )


def rite_orbits(rng: Rng) -> Wave:
    """Three glass worlds, each passing at its own pace, the smallest fastest."""
    worlds = [
        (0.0, level, pulsed(warble(1.25, (note(name),), (rate,), 0.02), (rate,), 3))
        for name, rate, level in (("D4", 1.9, 1.0), ("A5", 3.1, 0.7), ("F#6", 5.3, 0.5))
    ]
    dry = mix((0, 1, held(mix(*worlds), 0.003, 0.4)), (0, 0.3, ring(GLASS, 0.2, note("A5"))))
    return reverb(rng, dry, 0.2, 0.2)


def rite_eclipse(rng: Rng) -> Wave:
    """A bright chord is shuttered, and only the basses are left humming."""
    light = lowpass(ensemble(rng, 0.5, "D5 F5 A5"), (9000, 1200, 150), 2)
    return mix(
        (0, 0.8, held(light, 0.003, 0.1)),
        (0, 0.35, held(steam(rng, 0.25, (9000, 4000)), 0.003, 0.2)),
        (0.25, 1, lowpass(choir(rng, 1.1, "D2 A2 Eb3", (380, 260), 0.35), (500,))),
    )


def rite_comet(rng: Rng) -> Wave:
    """A voice tears past, dropping as it goes by, and leaves a tail of ice."""
    passing = bandpass(ensemble(rng, 0.36, "A4 E5", (1.3, 1.28, 1.2, 0.8, 0.74)), (1700, 700), 1.5)
    tail = scatter(rng, 0.55, 22, lambda: ring(GLASS, 0.2, rng.uniform(3900, 7500)))
    dry = mix(
        (0, 0.8, held(passing, 0.004, 0.08)),
        (0, 0.6, whoosh(rng, 0.34, (9000, 5000, 700), 0.45, q=1.2)),
        (0.27, 0.7, thump(0.25, 220, 73)),
        (0.27, 0.6, tail),
    )
    return reverb(rng, dry, 0.3, 0.25)


def rite_stillness(rng: Rng) -> Wave:
    """Tick, tock, a late tick, and then one note that neither moves nor fades."""
    ticks = [
        (at, 1.0, ring(GLASS, 0.05, pitch)) for at, pitch in ((0, 1760), (0.13, 1320), (0.36, 1660))
    ]
    frozen = sine(0.95, (note("D6"),)) + 0.5 * sine(0.95, (note("A4"),))
    return mix(
        *ticks,
        (0, 0.5, thump(0.12, 200, 110)),
        (0.36, 0.35, held(frozen, 0.004, 0.04)),
        (0.36, 0.06, held(sine(0.95, (note("D8"),)), 0.2, 0.04)),
    )


def echo_starfall(rng: Rng) -> Wave:
    """Glass tumbles down a scale, and lands softly."""
    return mix(
        (0, 0.8, chimes("A8 F#8 D8 A6 D6", 0.035, 0.13)),
        (0.17, 1, thump(0.24, 240, 73)),
        (0.17, 0.6, ring(GLASS, 0.3, note("D5"))),
    )


def echo_event_horizon(rng: Rng) -> Wave:
    """A glass note is stretched downward as it grows, and ends in nothing."""
    glass = bent(rising(bowed(0.26, "D5 Ab5"), 0.2), (1.8, 1.2, 0.25))
    return mix((0, 1, glass), (0, 0.25, struck(steam(rng, 0.25, (9000, 4000)))))


def echo_second_dawn(rng: Rng) -> Wave:
    """High voices step up a fourth, and open from "oo" to "ah"."""
    return mix(
        (0, 0.3, ring(GLASS, 0.12, note("A5"))),
        (0, 0.6, choir(rng, 0.17, "A4", (440, 480), 0.2)),
        (0.11, 1, choir(rng, 0.36, "D5 F#5", (620, 900), 0.35)),
    )


def echo_ember_feedback(rng: Rng) -> Wave:
    """A breath on a coal, and hot glass ticking as it flares."""
    ticks = [(at, 0.5, ring(GLASS, 0.05, 4200 + 9000 * at)) for at in (0, 0.11, 0.16, 0.26)]
    return mix((0, 1, swelled(flame(rng, 0.24, (500, 1000, 350)), 0.25)), *ticks)


def echo_supernova(rng: Rng) -> Wave:
    """A whole choir in one flash, and a shell of air that flies outward."""
    chord = struck(lowpass(ensemble(rng, 0.55, "D3 A3 F#4 D5 A5"), (6000, 1200)), attack=0.002)
    return mix(
        (0, 1, driven(chord, 1.8)),
        (0, 0.5, thump(0.25, 150, 55)),
        (0.02, 0.4, whoosh(rng, 0.48, (3800, 11000), 0.3, q=4)),
    )


def echo_zenith(rng: Rng) -> Wave:
    """A beam: a glass rim snaps up an octave, and burns level."""
    beam = bowed(0.36, "A5 A6", (0.5, *[1] * 8))
    return mix(
        (0, 1, held(beam * (1 + 0.3 * wander(rng, 0.36, 120)), 0.003, 0.08)),
        (0.03, 0.2, held(bandpass(noise(rng, 0.33), (note("A8"),), 25), 0.02, 0.08)),
    )


def echo_parallax(rng: Rng) -> Wave:
    """One glass tap, and its double a little way off and out of tune."""
    tap = ring(GLASS, 0.2, note("E5"))
    return mix((0, 1, tap), (0.2, 0.8, reverb(rng, bent(tap, (1.045,)), 0.1, 0.8)))


def echo_mirror_moon(rng: Rng) -> Wave:
    """A mirror is tapped, and four round moons swoop off it."""
    moons = [
        (0.05 + 0.085 * i, 0.9**i, swelled(bowed(0.12, name, (0.8, 1, 1.03)), 0.35))
        for i, name in enumerate(("A5", "F#6", "D6", "A6"))
    ]
    return mix((0, 0.9, ring(GLASS, 0.14, note("E8"))), *moons)


def echo_last_light(rng: Rng) -> Wave:
    """A lamp flares, and a low minor chord gutters in it."""
    voices = choir(rng, 0.48, "D4 F4 A4", (700, 520, 350), 0.15)
    return mix(
        (0, 0.7, struck(steam(rng, 0.12, (5000, 9000)))),
        (0, 1, pulsed(voices, (16, 7), 1.2)),
    )


def echo_dark_star(rng: Rng) -> Wave:
    """A glass cracks under strain, and the hollow left behind throbs."""
    hollow = driven(sine(0.4, (82, 55)) + sine(0.4, (96, 64)), 2)
    return mix(
        (0, 0.6, mix((0, 1, ring(GLASS, 0.06, 1480)), (0.02, 1, ring(GLASS, 0.06, 1047)))),
        (0, 0.3, crackle(rng, 0.04, 4)),
        (0.07, 1, held(lowpass(hollow, (500, 180)), 0.01, 0.22)),
    )


RITES = (rite_meteor, rite_orbits, rite_eclipse, rite_comet, rite_stillness)
ECHOES = (
    echo_starfall,
    echo_event_horizon,
    echo_second_dawn,
    echo_ember_feedback,
    echo_supernova,
    echo_zenith,
    echo_parallax,
    echo_mirror_moon,
    echo_last_light,
    echo_dark_star,
)
