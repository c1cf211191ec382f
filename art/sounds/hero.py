"""What the hero does and suffers."""

from sounds.synth import Rng, Wave, count, driven, glide, lowpass, mix, note, reverb, saw, struck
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
    ring,
    throat,
    thump,
    whoosh,
)


def swing(rng: Rng) -> Wave:
    return mix(
        (0, 1, whoosh(rng, 0.22, (600, 2300, 1100, 500), 0.35)),
        (0.02, 0.3, whoosh(rng, 0.16, (3200, 4600, 2400), 0.35, q=12)),
        (0, 0.35, whoosh(rng, 0.2, (200, 380, 180), 0.4)),
    )


def swing_heavy(rng: Rng) -> Wave:
    return mix(
        (0, 1, whoosh(rng, 0.44, (220, 600, 1100, 400, 180), 0.42)),
        (0.03, 0.8, whoosh(rng, 0.42, (80, 190, 70), 0.42, q=3)),
        (0.1, 0.2, whoosh(rng, 0.24, (1700, 2600, 1200), 0.35, q=10)),
    )


def shoot(rng: Rng) -> Wave:
    """A latch, a string, and the bolt leaving."""
    string = lowpass(saw(glide(count(0.24), (230, 165, 155, 152))), (4000, 700, 300), 2)
    return mix(
        (0, 0.7, ring(WOOD, 0.05, 820)),
        (0, 0.5, burst(rng, 0.03, (3500,))),
        (0.008, 1, struck(string)),
        (0.015, 0.4, whoosh(rng, 0.22, (4800, 2600, 1500), 0.15, q=5)),
    )


def skill(rng: Rng) -> Wave:
    """A drawn blade that sings as it is let go."""
    dry = mix(
        (0, 0.6, whoosh(rng, 0.16, (700, 5000), 0.8, q=3)),
        (0.1, 1, ring(STEEL, 0.8, note("A5"))),
        (0.1, 0.35, thump(0.3, 220, 73)),
        (0.08, 1, whoosh(rng, 0.42, (2600, 900, 300), 0.18)),
    )
    return reverb(rng, dry, 0.5, 0.3)


def dodge(rng: Rng) -> Wave:
    """A push off the ground, cloth, and a scuff."""
    return mix(
        (0, 0.4, burst(rng, 0.07, (900, 500))),
        (0, 1, whoosh(rng, 0.3, (300, 850, 350), 0.35, q=0.9)),
        (0.04, 0.2, debris(rng, 0.16, 9, 1500)),
        (0.23, 0.2, thump(0.1, 140, 75)),
        (0.23, 0.22, burst(rng, 0.14, (2400, 1200))),
    )


def drink(rng: Rng) -> Wave:
    """A cork, three gulps, and the warmth that follows."""
    gulps = [(0.12 + 0.13 * i, 1.0, bubble(0.14, 190 + 35 * i)) for i in range(3)]
    froth = [(0.16 + 0.065 * i, 0.25, bubble(0.06, rng.uniform(550, 950))) for i in range(6)]
    return mix(
        (0, 0.7, bubble(0.05, 520)),
        (0, 0.3, burst(rng, 0.03, (2200,))),
        (0.01, 0.15, ring(GLASS, 0.2, 2350)),
        *gulps,
        *froth,
        (0.48, 0.3, reverb(rng, chimes("A5 D6", 0.07, 0.4), 0.3, 0.4)),
    )


def block(rng: Rng) -> Wave:
    dry = mix(
        (0, 1, ring(STEEL, 0.55, 540)),
        (0, 0.7, ring(WOOD, 0.14, 210)),
        (0, 0.8, burst(rng, 0.05, (4200, 2000))),
        (0, 0.25, thump(0.14, 190, 90)),
    )
    return reverb(rng, driven(dry, 2), 0.25, 0.2)


def hit(rng: Rng) -> Wave:
    dry = mix(
        (0, 0.8, burst(rng, 0.03, (3800, 2200))),
        (0, 0.4, thump(0.17, 260, 85)),
        (0.003, 1, burst(rng, 0.15, (1500, 600, 350))),
        (0.015, 0.25, debris(rng, 0.06, 5, 2000)),
    )
    return driven(dry, 2)


def hit_critical(rng: Rng) -> Wave:
    """The plain hit, with more weight under it and a ring above."""
    dry = mix(
        (0, 0.8, hit(rng)),
        (0.02, 0.4, thump(0.34, 190, 52)),
        (0.02, 0.7, burst(rng, 0.2, (6000, 1800))),
        (0.02, 1, ring(STEEL, 0.6, note("E6"))),
        (0.04, 0.3, debris(rng, 0.16, 10, 2400)),
    )
    return reverb(rng, driven(dry, 1.8), 0.35, 0.22)


def hurt(rng: Rng) -> Wave:
    """Duller than a hit and with a grunt, so that the two are told apart in a crowd."""
    grunt = throat(rng, 0.36, (190, 150, 105, 90), (680, 520, 380), 0.5)
    dry = mix(
        (0, 0.45, thump(0.26, 170, 55)),
        (0, 0.7, burst(rng, 0.12, (1000, 300))),
        (0.02, 1, driven(struck(grunt, attack=0.025), 2.5)),
    )
    return driven(dry, 1.4)


def hero_death(rng: Rng) -> Wave:
    """A last breath, a fall, and one toll."""
    breath = throat(rng, 0.9, (170, 120, 80, 60), (720, 500, 320), 0.7)
    dry = mix(
        (0, 0.9, hurt(rng)),
        (0.08, 0.5, struck(breath, attack=0.1)),
        (0.42, 0.4, thump(0.6, 120, 40)),
        (0.43, 0.25, debris(rng, 0.3, 12, 1600)),
        (0.44, 1, ring(BRONZE, 2.0, note("D3"))),
        (0.4, 0.4, choir(rng, 1.7, "D3 F3 A3", (560, 320), 0.3)),
    )
    return reverb(rng, dry, 1.1, 0.45)


def _step(rng: Rng, pitch: float) -> Wave:
    """Heel, toe and a little mail. It is dull enough to suit both turf and stone."""
    return mix(
        (0, 0.7, thump(0.08, 1.6 * pitch, pitch)),
        (0, 1, burst(rng, 0.07, (9 * pitch, 4 * pitch))),
        (0.035, 0.45, burst(rng, 0.08, (18 * pitch, 9 * pitch))),
        (0.02, 0.08, ring(STEEL, 0.08, 26 * pitch)),
    )


def step_a(rng: Rng) -> Wave:
    return _step(rng, 92)


def step_b(rng: Rng) -> Wave:
    return _step(rng, 80)
