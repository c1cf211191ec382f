"""What the hero gains: coin, loot, levels, and the truth about a Remnant."""

from sounds.synth import Rng, Wave, driven, lowpass, mix, note, reverb, swelled
from sounds.voices import (
    BRONZE,
    GLASS,
    STEEL,
    WOOD,
    burst,
    chimes,
    choir,
    ensemble,
    horn,
    ring,
    scatter,
    sparkle,
    throat,
    thump,
    whoosh,
)


def coins(rng: Rng) -> Wave:
    spill = scatter(rng, 0.26, 8, lambda: ring(STEEL, 0.2, rng.uniform(3800, 5400)))
    return mix(
        (0, 0.8, ring(STEEL, 0.25, 3950)), (0.03, 1, spill), (0, 0.2, burst(rng, 0.08, (700,)))
    )


def loot_drop(rng: Rng) -> Wave:
    """A toss, a landing and a glint."""
    return mix(
        (0, 0.35, whoosh(rng, 0.14, (900, 2600), 0.6)),
        (0.12, 0.7, thump(0.14, 210, 95)),
        (0.12, 0.6, ring(WOOD, 0.1, 420)),
        (0.13, 0.6, ring(GLASS, 0.5, note("A6"))),
        (0.22, 0.25, ring(WOOD, 0.07, 520)),
    )


def chest(rng: Rng) -> Wave:
    """The latch, the hinge, the lid falling back, and the shine within."""
    dry = mix(
        (0, 0.8, ring(STEEL, 0.12, 640)),
        (0.06, 0.6, swelled(throat(rng, 0.38, (48, 85, 130), (600, 1100), 0.3), 0.6)),
        (0.42, 0.7, thump(0.2, 170, 75)),
        (0.42, 0.8, ring(WOOD, 0.2, 190)),
        (0.44, 0.6, chimes("D5 A5 D6 F#6", 0.06, 0.8)),
        (0.5, 0.3, coins(rng)),
    )
    return reverb(rng, dry, 0.5, 0.25)


def craft(rng: Rng) -> Wave:
    """Two blows on the anvil, and the quench."""
    blow = mix((0, 1, ring(STEEL, 0.6, note("D6"))), (0, 0.5, thump(0.1, 240, 120)))
    quench = whoosh(rng, 0.7, (6000, 4200), 0.12, q=0.9)
    dry = mix(
        (0, 0.7, blow), (0.22, 1, blow), (0.42, 0.35, quench), (0.5, 0.25, sparkle(rng, 0.4, 6))
    )
    return reverb(rng, dry, 0.5, 0.25)


def level_up(rng: Rng) -> Wave:
    """The theme's opening leap, carried on to the octave."""
    dry = mix(
        (0, 0.4, thump(0.4, 160, note("D2"))),
        (0, 0.55, horn(rng, 0.24, "D4")),
        (0.15, 0.6, horn(rng, 0.24, "A4")),
        (0.3, 0.8, horn(rng, 1.2, "D4 F#4 A4 D5")),
        (0, 0.7, chimes("D5 F#5 A5 D6 F#6 A6 D7", 0.06, 1.0)),
        (0.4, 0.3, sparkle(rng, 0.9, 16)),
    )
    return reverb(rng, dry, 1.0, 0.4)


def reveal_echo(rng: Rng) -> Wave:
    """A bright chord that answers itself twice, ever fainter."""
    chord = chimes("A5 D6 E6", 0.035, 0.8)
    dry = mix(
        (0, 0.3, whoosh(rng, 0.16, (1500, 6000), 0.8)),
        *((0.1 + 0.24 * repeat, 0.45**repeat, chord) for repeat in range(3)),
        (0.05, 0.4, choir(rng, 1.0, "D4 A4 F#5", (600, 750), 0.2)),
    )
    return reverb(rng, dry, 0.9, 0.45)


def reveal_burden(rng: Rng) -> Wave:
    """A weight comes down on a tritone, with its chain."""
    groan = lowpass(ensemble(rng, 1.5, "D2 Ab2 Eb3", (1, 1, 0.93)), (1400, 250), 1.5)
    links = scatter(rng, 0.5, 10, lambda: ring(STEEL, 0.12, rng.uniform(700, 1500)))
    dry = mix(
        (0, 0.7, thump(0.7, 130, 41)),
        (0, 0.9, ring(BRONZE, 1.7, note("Ab3"))),
        (0, 0.7, driven(swelled(groan, 0.15), 1.6)),
        (0.04, 0.35, links),
    )
    return reverb(rng, dry, 1.0, 0.4)
