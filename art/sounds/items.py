"""Handling items, and a Remnant's Echoes, Desire and awakening."""

from sounds.synth import (
    Rng,
    Wave,
    bandpass,
    count,
    driven,
    faded,
    glide,
    lowpass,
    mix,
    note,
    reverb,
    saw,
    sine,
    struck,
    swelled,
    wander,
)
from sounds.voices import (
    BRONZE,
    GLASS,
    STEEL,
    WOOD,
    burst,
    chimes,
    choir,
    debris,
    ensemble,
    ring,
    rumble,
    scatter,
    sparkle,
    thump,
    whoosh,
)

# A Desire plays this phrase and leaves it hanging. Only the awakening finishes it.
_PHRASE = "D5 A5 E6"


def pickup(rng: Rng) -> Wave:
    dry = mix(
        (0, 0.5, whoosh(rng, 0.09, (900, 3000), 0.4)),
        (0, 0.5, ring(WOOD, 0.06, 480)),
        (0.03, 1, chimes("A5 D6", 0.055, 0.22)),
        (0.04, 0.2, ring(STEEL, 0.12, 2500)),
    )
    return reverb(rng, dry, 0.2, 0.2)


def equip(rng: Rng) -> Wave:
    """Leather, mail, and a buckle closing."""
    mail = scatter(rng, 0.14, 8, lambda: ring(STEEL, 0.07, rng.uniform(1900, 3300)))
    return mix(
        (0, 0.6, whoosh(rng, 0.14, (500, 1700), 0.4, q=1)),
        (0.01, 0.35, mail),
        (0.11, 0.35, thump(0.12, 220, 110)),
        (0.11, 0.8, ring(STEEL, 0.2, 740)),
        (0.11, 0.4, burst(rng, 0.025, (3200,))),
    )


def refused(rng: Rng) -> Wave:
    """Two dull knocks, the second lower."""

    def knock(pitch: float) -> Wave:
        buzz = lowpass(saw(glide(count(0.18), (pitch, 0.94 * pitch))), (1400, 400))
        return mix(
            (0, 1, ring(WOOD, 0.14, pitch)),
            (0, 0.8, struck(buzz, attack=0.004)),
            (0, 0.3, burst(rng, 0.03, (1100,))),
        )

    return mix((0, 0.9, knock(note("Bb3"))), (0.11, 1, knock(note("E3"))))


def echo_burst(rng: Rng) -> Wave:
    """A gasp of pressure, then a nova."""
    dry = mix(
        (0, 0.4, whoosh(rng, 0.07, (600, 3500), 0.85)),
        (0.05, 0.5, thump(0.5, 240, 49)),
        (0.05, 0.9, rumble(rng, 0.55, (5000, 700, 180))),
        (0.05, 0.9, struck(lowpass(ensemble(rng, 0.6, "D3 A3 D4"), (5000, 400), 3))),
        (0.06, 0.25, ring(GLASS, 0.6, note("D6"))),
    )
    return reverb(rng, driven(dry, 1.6), 0.5, 0.3)


def echo_spark(rng: Rng) -> Wave:
    arc = saw(glide(count(0.28), (160, 110)) * (1 + 0.5 * wander(rng, 0.28, 160)))
    arc = bandpass(arc * wander(rng, 0.28, 90), (4200, 1800), 1)
    dry = mix(
        (0, 1, driven(struck(arc), 5)),
        (0, 0.6, struck(sine(0.1, (5200, 1200, 500)))),
        (0, 0.7, debris(rng, 0.2, 14, 5000)),
        (0, 0.25, ring(GLASS, 0.25, note("A6"))),
    )
    return reverb(rng, dry, 0.2, 0.2)


def echo_boon(rng: Rng) -> Wave:
    """A warm breath that lifts."""
    dry = mix(
        (0, 1, choir(rng, 0.6, "D4 F#4 A4", (380, 720), 0.3)),
        (0, 0.2, thump(0.2, 110, 73)),
        (0, 0.25, whoosh(rng, 0.5, (900, 6000), 0.45, q=3)),
        (0.06, 0.5, chimes("F#5 A5 D6 F#6", 0.045, 0.4)),
    )
    return reverb(rng, dry, 0.5, 0.4)


def desire(rng: Rng) -> Wave:
    dry = mix(
        (0, 1, chimes(_PHRASE, 0.11, 0.85)),
        (0, 0.16, choir(rng, 0.8, "D4 A4", (350, 450), 0.35)),
        (0.24, 0.07, sparkle(rng, 0.25, 4)),
    )
    return reverb(rng, dry, 0.7, 0.4)


def awakening(rng: Rng) -> Wave:
    """A heart starts, breath is drawn, and the seal breaks on a chord with the Burden under it."""
    heartbeat = mix((0, 1, thump(0.2, 110, 52)), (0.13, 0.7, thump(0.2, 125, 58)))
    bells_backwards = reverb(rng, chimes("D5 A5 D6", 0, 1.2), 1.2, 1.5)[: count(0.8)][::-1]
    rise = lowpass(ensemble(rng, 0.8, "A2 A3 D4 E4", (0.84, 0.95, 1)), (250, 900, 5000), 2)
    drawing = mix(
        (0, 0.45, heartbeat),
        (0.38, 0.55, heartbeat),
        (0, 0.35, chimes(_PHRASE, 0.19, 0.5)),
        (0, 0.45, swelled(bells_backwards, 0.95)),
        (0, 0.45, swelled(rise, 0.93)),
        (0, 0.3, whoosh(rng, 0.8, (400, 1500, 8000), 0.95, q=2.5)),
    )
    seal = mix(
        (0, 0.6, thump(1.1, 170, note("D1"))),
        (0, 0.7, burst(rng, 0.25, (6000, 1200))),
        (0, 0.5, rumble(rng, 0.9, (2500, 300, 100))),
        (0, 0.8, ring(GLASS, 1.8, note("D4"))),
        (0.01, 0.35, debris(rng, 0.3, 18, 4500)),
    )
    strings = lowpass(ensemble(rng, 2.0, "D2 D3 A3 F#4"), (3500, 1500, 700, 300))
    bloom = mix(
        (0, 1, driven(seal, 1.6)),
        (0, 0.9, choir(rng, 2.2, "D4 F#4 A4 D5 E5 A5", (620, 800, 700, 400), 0.16)),
        (0, 0.5, swelled(strings, 0.08)),
        (0.08, 0.8, chimes(f"{_PHRASE} F#6 A6 D7", 0.11, 1.5)),
        (0.3, 0.16, sparkle(rng, 1.4, 26)),
        (1.05, 0.4, ring(BRONZE, 1.3, note("D3"))),
    )
    # The moment of silence between the two is what makes the break land.
    return faded(
        mix((0, 0.55, drawing), (0.85, 1, reverb(rng, bloom, 1.4, 0.5)))[: count(3.3)], 0.5
    )
