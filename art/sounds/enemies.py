"""Enemies arriving, attacking and dying. Their wind-ups are in `alarms`."""

from sounds.synth import Rng, Wave, driven, mix, reverb, struck, swelled
from sounds.voices import (
    WOOD,
    burst,
    debris,
    ring,
    rumble,
    scatter,
    throat,
    thump,
    whoosh,
)


def enemy_strike(rng: Rng) -> Wave:
    """Lower and rougher than the hero's swing."""
    return mix(
        (0, 1, whoosh(rng, 0.22, (1500, 700, 240), 0.22, q=1.3)),
        (0, 0.7, struck(throat(rng, 0.2, (160, 85), (750, 450), 1), attack=0.015)),
        (0.05, 0.2, thump(0.14, 150, 70)),
    )


def enemy_death(rng: Rng) -> Wave:
    """A crack, a sinking groan, and pieces on the floor."""
    pieces = scatter(rng, 0.35, 9, lambda: ring(WOOD, 0.08, rng.uniform(450, 1300)))
    dry = mix(
        (0, 0.8, burst(rng, 0.14, (2600, 700))),
        (0, 0.35, thump(0.26, 170, 58)),
        (0.02, 1, struck(throat(rng, 0.55, (170, 80, 45), (700, 300), 1), attack=0.03)),
        (0.1, 0.45, pieces),
        (0.05, 0.25, debris(rng, 0.4, 16, 2800)),
    )
    return driven(dry, 1.5)


def spawn(rng: Rng) -> Wave:
    """The ground stirs and something breathes out."""
    dry = mix(
        (0, 0.7, rumble(rng, 0.6, (260, 120))),
        (0, 0.8, whoosh(rng, 0.6, (200, 900, 350), 0.55, q=5)),
        (0.05, 0.5, swelled(throat(rng, 0.55, (78, 66), (320, 520, 320), 0.6), 0.5)),
        (0.1, 0.25, debris(rng, 0.45, 14, 1300)),
    )
    return reverb(rng, dry, 0.4, 0.35)


def pack_wake(rng: Rng) -> Wave:
    """One startled snarl, and others that take it up."""
    snarls = [
        (
            at,
            level,
            swelled(throat(rng, 0.45, (pitch, 1.6 * pitch, 1.2 * pitch), (400, 780, 520), 1), 0.3),
        )
        for at, level, pitch in ((0, 1, 120), (0.16, 0.7, 84), (0.27, 0.55, 165))
    ]
    dry = mix((0, 0.5, thump(0.3, 150, 62)), (0.05, 0.3, debris(rng, 0.45, 12, 1600)), *snarls)
    return reverb(rng, dry, 0.5, 0.3)
