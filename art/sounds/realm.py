"""Portals, the hold and each era's hazard. All that is tuned is in D, so overlaps agree."""

from sounds.synth import (
    Rng,
    Wave,
    driven,
    lowpass,
    mix,
    note,
    reverb,
    sine,
    struck,
    swelled,
)
from sounds.voices import (
    BRONZE,
    GLASS,
    STEEL,
    WOOD,
    bubble,
    burst,
    chimes,
    choir,
    ensemble,
    horn,
    ratchet,
    ring,
    rumble,
    scatter,
    sparkle,
    thump,
    whoosh,
)


def _drum(rng: Rng) -> Wave:
    return mix(
        (0, 0.6, thump(0.5, 150, note("D2"))),
        (0, 0.5, ring(WOOD, 0.25, 118)),
        (0, 0.5, burst(rng, 0.12, (1100, 300))),
    )


def hazard_steam(rng: Rng) -> Wave:
    """A valve knocks open and whistles."""
    return mix(
        (0, 0.6, ring(STEEL, 0.18, 260)),
        (0, 0.35, thump(0.2, 150, 70)),
        (0, 1, whoosh(rng, 0.95, (2500, 5200, 4200, 3000), 0.08, q=0.9)),
        (0.02, 0.25, whoosh(rng, 0.7, (2100, 2500, 1900), 0.2, q=30)),
        (0, 0.5, rumble(rng, 0.7, (700, 250))),
    )


def hazard_tide(rng: Rng) -> Wave:
    """A swell, its break, and foam draining away."""
    foam = scatter(rng, 0.9, 45, lambda: bubble(0.06, 350 * 2 ** rng.uniform(0, 2.2)))
    return mix(
        (0, 0.8, whoosh(rng, 1.2, (90, 260, 110), 0.3, q=1)),
        (0, 1, whoosh(rng, 1.4, (300, 1400, 900, 450), 0.3, q=0.7)),
        (0.3, 0.4, whoosh(rng, 1.25, (3000, 5500), 0.12, q=0.7)),
        (0.4, 0.6, foam),
    )


def hazard_star(rng: Rng) -> Wave:
    """A streak short enough to play on landing, then a blast and shards."""
    dry = mix(
        (0, 0.3, swelled(sine(0.1, (4200, 1100)), 0.7)),
        (0, 0.5, whoosh(rng, 0.1, (7000, 1800), 0.8, q=4)),
        (0.08, 0.6, thump(0.55, 200, 45)),
        (0.08, 0.9, rumble(rng, 0.7, (4000, 500, 150))),
        (0.08, 0.7, ring(GLASS, 0.8, note("A5"))),
        (0.11, 0.6, sparkle(rng, 0.5, 14)),
    )
    return reverb(rng, driven(dry, 1.5), 0.6, 0.3)


def portal(rng: Rng) -> Wave:
    """A vortex that draws in, then opens on somewhere vast."""
    pull = ensemble(rng, 0.9, "D3 A3 E4", (0.5, 0.7, 1))
    dry = mix(
        (0, 0.5, rumble(rng, 0.7, (300, 120))),
        (0, 0.7, swelled(lowpass(pull, (250, 4000), 3), 0.8)),
        (0, 0.7, whoosh(rng, 0.9, (200, 700, 450, 1700, 1100, 5000), 0.8, q=4)),
        (0.75, 0.5, thump(0.8, 140, 37)),
        (0.7, 0.6, whoosh(rng, 1.0, (4000, 900, 250), 0.12)),
        (0.7, 0.6, choir(rng, 1.1, "D4 A4 E5", (700, 350), 0.15)),
        (0.76, 0.25, sparkle(rng, 0.7, 14)),
    )
    return reverb(rng, dry, 1.0, 0.5)


def hold_start(rng: Rng) -> Wave:
    """A great bell, answered by horns a fifth apart."""
    dry = mix(
        (0, 0.9, _drum(rng)),
        (0, 1, ring(BRONZE, 1.8, note("D4"))),
        (0.15, 0.5, horn(rng, 0.5, "D2 D3")),
        (0.48, 0.7, _drum(rng)),
        (0.45, 0.7, horn(rng, 1.2, "D2 D3 A3")),
    )
    return reverb(rng, dry, 1.0, 0.4)


def wave(rng: Rng) -> Wave:
    """War drums and one blast."""
    dry = mix(
        (0, 0.7, _drum(rng)),
        (0.15, 0.6, _drum(rng)),
        (0.3, 1, _drum(rng)),
        (0.26, 0.8, horn(rng, 0.8, "D3 F3 A3")),
    )
    return reverb(rng, dry, 0.7, 0.35)


def hold_paused(rng: Rng) -> Wave:
    """A machine running down."""
    motor = lowpass(ensemble(rng, 0.7, "D3 A3", (1, 0.8, 0.35)), (2400, 700, 150), 2)
    dry = mix(
        (0, 0.5, ring(STEEL, 0.12, 420)),
        (0, 1, swelled(motor, 0.1)),
        (0, 0.5, chimes("A4 Eb4", 0.14, 0.45)),
    )
    return reverb(rng, dry, 0.4, 0.25)


def hold_resumed(rng: Rng) -> Wave:
    """The same machine catching again."""
    motor = lowpass(ensemble(rng, 0.5, "D3 A3", (0.4, 0.85, 1, 1)), (250, 1800, 2800), 2)
    dry = mix(
        (0, 0.3, ratchet(0.2, 5, (420, 840))),
        (0, 1, swelled(motor, 0.55)),
        (0.14, 0.7, chimes("A4 D5", 0.14, 0.55)),
    )
    return reverb(rng, dry, 0.4, 0.25)


def hold_won(rng: Rng) -> Wave:
    """The opening horns, resolved into the major."""
    dry = mix(
        (0, 0.8, _drum(rng)),
        (0, 0.5, horn(rng, 0.26, "A2 A3")),
        (0.17, 0.55, horn(rng, 0.26, "A3 E4")),
        (0.34, 0.8, horn(rng, 1.5, "D3 A3 D4 F#4")),
        (0.38, 0.8, _drum(rng)),
        (0.38, 0.3, struck(whoosh(rng, 1.4, (7000, 5000), 0.01, q=0.8))),
        (0.4, 0.6, chimes("D5 F#5 A5 D6", 0.09, 1.4)),
    )
    return reverb(rng, dry, 1.1, 0.45)
