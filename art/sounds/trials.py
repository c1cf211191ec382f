"""A trial's gates, goals and clock. Like the realm's other sounds, they are tuned in D."""

from sounds.synth import Rng, Wave, driven, mix, note, reverb, sine, swelled, wander
from sounds.voices import (
    BRONZE,
    GLASS,
    STEEL,
    WOOD,
    burst,
    chimes,
    choir,
    debris,
    horn,
    ratchet,
    ring,
    sparkle,
    thump,
    whoosh,
)


def gate_open(rng: Rng) -> Wave:
    """A bolt is drawn, and a chain winds the bars up."""
    dry = mix(
        (0, 0.8, ring(STEEL, 0.2, 310)),
        (0, 0.5, thump(0.2, 160, 80)),
        (0.12, 0.6, ratchet(0.7, 12, (260, 520))),
        (0.08, 0.6, whoosh(rng, 0.9, (140, 260, 420), 0.6, q=2.5)),
        (0.88, 0.7, ring(STEEL, 0.4, note("D4"))),
    )
    return reverb(rng, dry, 0.6, 0.3)


def gate_shut(rng: Rng) -> Wave:
    """The chain runs out, and the bars land and bounce."""
    dry = mix(
        (0, 0.35, ratchet(0.2, 6, (560, 300))),
        (0.23, 0.9, thump(0.55, 150, 42)),
        (0.23, 1, ring(STEEL, 0.7, note("D3"))),
        (0.23, 0.7, burst(rng, 0.14, (1800, 400))),
        (0.36, 0.35, ring(STEEL, 0.3, 196)),
        (0.27, 0.25, debris(rng, 0.4, 12, 1300)),
    )
    return reverb(rng, driven(dry, 1.5), 0.7, 0.35)


def stage_won(rng: Rng) -> Wave:
    """Horns that stop on the fifth, since the trial is not over."""
    dry = mix(
        (0, 0.6, thump(0.4, 150, note("D2"))),
        (0, 0.6, horn(rng, 0.24, "D3 A3")),
        (0.17, 0.8, horn(rng, 0.85, "A2 A3 E4")),
        (0.2, 0.55, chimes("A4 E5 A5", 0.08, 0.9)),
    )
    return reverb(rng, dry, 0.8, 0.4)


def anchor_full(rng: Rng) -> Wave:
    """A tone climbs an octave and locks."""
    dry = mix(
        (0, 0.4, swelled(sine(0.26, (note("D4"), note("D5"))), 0.8)),
        (0.2, 0.4, thump(0.25, 190, note("D3"))),
        (0.2, 1, chimes("D5 A5 D6", 0.04, 1.0)),
        (0.26, 0.25, sparkle(rng, 0.4, 8)),
    )
    return reverb(rng, dry, 0.7, 0.35)


def anchor_lost(rng: Rng) -> Wave:
    """The same tone cracks and sinks."""
    dry = mix(
        (0, 0.6, burst(rng, 0.08, (4200, 1800))),
        (0, 0.9, chimes("D5 Ab4 D4", 0.13, 0.6)),
        (0.03, 0.5, swelled(driven(sine(0.7, (note("D4"), note("Ab2"))), 2), 0.15)),
        (0.02, 0.25, debris(rng, 0.4, 10, 3200)),
    )
    return reverb(rng, dry, 0.6, 0.3)


def goal_fed(rng: Rng) -> Wave:
    """A load drops in, and flares."""
    return mix(
        (0, 0.7, ring(WOOD, 0.14, 190)),
        (0, 0.5, thump(0.2, 170, 70)),
        (0.03, 0.7, whoosh(rng, 0.5, (250, 1300, 700), 0.25, q=1)),
        (0.08, 0.7, chimes("A4 D5", 0.08, 0.45)),
    )


def vow_taken(rng: Rng) -> Wave:
    """A seal is pressed, and low voices witness it."""
    dry = mix(
        (0, 0.6, thump(0.35, 140, 55)),
        (0, 0.4, burst(rng, 0.07, (1500, 500))),
        (0, 0.8, ring(BRONZE, 1.2, note("A3"))),
        (0.05, 0.7, choir(rng, 1.0, "D3 A3 D4", (380, 620, 400), 0.3)),
    )
    return reverb(rng, dry, 0.9, 0.4)


def whistle(rng: Rng) -> Wave:
    """A works whistle of three pipes, which are flat until the steam is up."""
    seconds, bend = 1.4, (0.88, 0.99, *[1] * 8, 0.98, 0.9)
    pipes = mix(
        *(
            (0, 1, driven(sine(seconds, [note(name) * it for it in bend]), 1.6))
            for name in ("D5", "F5", "A5")
        )
    )
    blown = swelled(pipes * (1 + 0.15 * wander(rng, seconds, 40)), 0.2)
    dry = mix(
        (0, 1, driven(blown, 1.5)), (0, 0.4, whoosh(rng, 1.55, (2400, 3800, 3000), 0.12, q=1))
    )
    return reverb(rng, dry, 0.9, 0.35)


def time_short(rng: Rng) -> Wave:
    """Dry and brief, so that it can sound every second."""
    return driven(
        mix(
            (0, 1, ring(WOOD, 0.13, note("A5"))),
            (0, 0.6, ring(GLASS, 0.22, note("Eb6"))),
            (0, 0.4, burst(rng, 0.02, (3500,))),
        ),
        1.6,
    )


SOUNDS = (
    gate_open,
    gate_shut,
    stage_won,
    anchor_full,
    anchor_lost,
    goal_fed,
    vow_taken,
    whistle,
    time_short,
)
