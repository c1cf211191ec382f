"""The sounds of the three keepers."""

from sounds.synth import Rng, Wave, driven, mix, note, reverb, swelled
from sounds.voices import BRONZE, STEEL, burst, debris, ring, rumble, throat, thump, whoosh


def boss_roar(rng: Rng) -> Wave:
    """Three throats at once, which open and sink together."""
    throats = [
        (
            0.0,
            level,
            throat(
                rng, 1.7, (0.7 * pitch, 1.15 * pitch, pitch, 0.6 * pitch), (320, 760, 700, 340), 1
            ),
        )
        for level, pitch in ((1, 62), (0.8, 93), (0.45, 151))
    ]
    dry = mix(
        (0, 1, swelled(driven(mix(*throats), 3.5), 0.28)),
        (0, 0.35, whoosh(rng, 1.6, (500, 1800, 1400, 500), 0.3, q=1)),
        (0.1, 0.4, rumble(rng, 1.5, (220, 90))),
    )
    return reverb(rng, dry, 1.1, 0.4)


def boss_slam(rng: Rng) -> Wave:
    dry = mix(
        (0, 1, thump(0.8, 140, 37)),
        (0, 0.8, burst(rng, 0.18, (2600, 450))),
        (0, 0.9, rumble(rng, 1.1, (1800, 260, 90))),
        (0.08, 0.35, debris(rng, 0.9, 34, 1100)),
    )
    return reverb(rng, driven(dry, 1.8), 0.8, 0.3)


def bell(rng: Rng) -> Wave:
    dry = mix(
        (0, 1, ring(BRONZE, 4.2, note("D3"))),
        (0, 0.4, ring(STEEL, 0.9, note("D4"))),
        (0, 0.35, burst(rng, 0.05, (1800, 700))),
    )
    return reverb(rng, dry, 1.4, 0.4)
