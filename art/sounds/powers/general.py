"""Sounds that any power may name. Each has a texture that no other has."""

import numpy as np

from sounds.synth import (
    Rng,
    Wave,
    clock,
    driven,
    lowpass,
    mix,
    note,
    reverb,
    sine,
    struck,
    swelled,
    wander,
)
from sounds.textures import bubbles
from sounds.voices import (
    BRONZE,
    GLASS,
    STEEL,
    WOOD,
    bubble,
    burst,
    chimes,
    choir,
    debris,
    ratchet,
    ring,
    rumble,
    sparkle,
    throat,
    thump,
    whoosh,
)


def power_dash(rng: Rng) -> Wave:
    """A push off the ground, and air that only rises."""
    return mix(
        (0, 0.4, thump(0.12, 190, 80)),
        (0, 1, whoosh(rng, 0.32, (350, 1100, 3000), 0.45, q=2.2)),
        (0.08, 0.25, whoosh(rng, 0.24, (2200, 5200), 0.5, q=12)),
    )


def power_throw(rng: Rng) -> Wave:
    """Something that spins as it leaves the hand."""
    turns = [
        (0.06 * i, 0.68**i, whoosh(rng, 0.08, (1800 - 240 * i, 1100 - 150 * i), 0.35, q=4))
        for i in range(4)
    ]
    return mix((0, 0.15, ring(STEEL, 0.12, 1900)), *turns)


def power_shout(rng: Rng) -> Wave:
    voices = [
        (0.01, level, swelled(throat(rng, 0.48, pitches, (560, 780, 740, 600), 0.45), 0.18))
        for level, pitches in ((1, (130, 178, 172, 140)), (0.6, (87, 118, 114, 92)))
    ]
    return reverb(rng, driven(mix((0, 0.4, thump(0.25, 150, 60)), *voices), 2), 0.4, 0.3)


def power_place(rng: Rng) -> Wave:
    """Set down, wound and latched."""
    return mix(
        (0, 0.6, thump(0.14, 200, 90)),
        (0, 1, ring(WOOD, 0.14, 260)),
        (0.08, 0.35, ratchet(0.1, 4, (900, 1300))),
        (0.23, 0.6, ring(STEEL, 0.14, 760)),
    )


def power_quake(rng: Rng) -> Wave:
    cracks = [(0.07 * i, 0.7 * 0.75**i, burst(rng, 0.1, (1500 - 200 * i, 400))) for i in range(4)]
    return mix(
        (0, 0.8, thump(0.45, 130, 42)),
        (0.01, 1, rumble(rng, 0.85, (520, 220, 110))),
        (0.08, 0.3, debris(rng, 0.45, 16, 1100)),
        *cracks,
    )


def power_fire(rng: Rng) -> Wave:
    """A flare that catches, flutters and crackles."""
    flare = whoosh(rng, 0.55, (220, 1000, 650, 300), 0.2, q=0.7)
    return mix(
        (0, 0.3, thump(0.2, 120, 60)),
        (0, 1, flare * (1 + 0.6 * wander(rng, 0.55, 45))),
        (0.08, 0.35, debris(rng, 0.45, 14, 3200)),
    )


def power_water(rng: Rng) -> Wave:
    return mix(
        (0, 0.7, bubble(0.14, 210)),
        (0.01, 0.8, whoosh(rng, 0.5, (900, 2800, 1600, 800), 0.14, q=0.9)),
        (0.07, 0.55, bubbles(rng, 0.4, 16, 600, 1600)),
    )


def power_poison(rng: Rng) -> Wave:
    """Thick, slow bubbles under a thin hiss."""
    gloops = [(0.085 * i, 0.85**i, bubble(0.15, it)) for i, it in enumerate((260, 170, 215, 140))]
    return mix(*gloops, (0.03, 0.22, whoosh(rng, 0.48, (5200, 3800), 0.3, q=3)))


def power_arcane(rng: Rng) -> Wave:
    warble = sine(0.36, (note("A4"), note("E5"), note("A5"))) * (1.4 + np.sin(150 * clock(0.36)))
    dry = mix((0, 0.6, swelled(warble, 0.3)), (0.05, 1, chimes("D5 A5 E6", 0.05, 0.45)))
    return reverb(rng, dry, 0.35, 0.35)


def power_void(rng: Rng) -> Wave:
    """Air drawn inward, and a hollow drop."""
    beating = sine(0.5, (230, 90, 62)) + sine(0.5, (243, 97, 66))
    dry = mix(
        (0, 0.7, whoosh(rng, 0.24, (2400, 900, 300), 0.8, q=5)),
        (0.17, 1, lowpass(driven(struck(beating, attack=0.015), 3), (1400, 300))),
    )
    return reverb(rng, dry, 0.3, 0.25)


def power_ward(rng: Rng) -> Wave:
    """A soft, open chord that closes round the hero."""
    return mix(
        (0, 0.3, whoosh(rng, 0.16, (400, 1400), 0.7, q=3)),
        (0, 0.6, choir(rng, 0.55, "D4 A4", (380, 560, 400), 0.3)),
        (0.09, 1, lowpass(ring(BRONZE, 0.75, note("D4")), (1800,))),
    )


def power_turret(rng: Rng) -> Wave:
    """One puff and a clack: the shortest here, as it repeats."""
    return mix(
        (0, 0.7, thump(0.07, 420, 170)),
        (0, 1, burst(rng, 0.08, (2000, 900), 1.5)),
        (0.045, 0.3, ring(STEEL, 0.06, 1150)),
    )


def power_clock(rng: Rng) -> Wave:
    """Ticks that slow, and stop on a chime."""
    ticks = [
        (at, 1.0, ring(WOOD, 0.06, pitch))
        for at, pitch in ((0, 1500), (0.07, 1100), (0.17, 1400), (0.32, 950))
    ]
    return reverb(rng, mix(*ticks, (0.32, 0.45, ring(BRONZE, 0.6, note("A5")))), 0.25, 0.2)


def perfect_block(rng: Rng) -> Wave:
    """A clear fifth, well above the clang of a plain block."""
    dry = mix(
        (0, 0.6, burst(rng, 0.03, (5200, 3000))),
        (0, 0.5, ring(STEEL, 0.2, note("D6"))),
        (0, 1, ring(GLASS, 0.9, note("D6"))),
        (0.015, 0.7, ring(GLASS, 0.8, note("A6"))),
    )
    return reverb(rng, dry, 0.35, 0.25)


def perfect_dodge(rng: Rng) -> Wave:
    dry = mix(
        (0, 1, whoosh(rng, 0.2, (2600, 7000, 5200), 0.15, q=3)),
        (0.02, 0.45, whoosh(rng, 0.36, (4200, 6400), 0.2, q=16)),
        (0.03, 0.45, sparkle(rng, 0.18, 9)),
    )
    return reverb(rng, dry, 0.3, 0.3)


SOUNDS = (
    power_dash,
    power_throw,
    power_shout,
    power_place,
    power_quake,
    power_fire,
    power_water,
    power_poison,
    power_arcane,
    power_void,
    power_ward,
    power_turret,
    power_clock,
    perfect_block,
    perfect_dodge,
)
