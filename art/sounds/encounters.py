"""What is met in a dungeon and the Descent, and the cue under a line of story."""

from sounds.synth import Rng, Wave, driven, mix, note, reverb, sine, struck, swelled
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
    ring,
    rumble,
    scatter,
    sparkle,
    throat,
    thump,
    whoosh,
)


def urn_break(rng: Rng) -> Wave:
    """A hollow knock, and shards."""
    shards = scatter(rng, 0.38, 16, lambda: ring(WOOD, 0.07, 1500 * 2 ** rng.uniform(-0.6, 1.1)))
    dry = mix(
        (0, 0.8, ring(WOOD, 0.12, 380)),
        (0, 0.9, burst(rng, 0.1, (3000, 1300))),
        (0.03, 0.7, shards),
        (0.02, 0.3, debris(rng, 0.3, 12, 2400)),
    )
    return driven(dry, 1.5)


def shrine(rng: Rng) -> Wave:
    """The scales tip: the bright pan rings, and then the dark one."""
    dry = mix(
        (0, 0.8, chimes("A5 D6", 0.07, 1.0)),
        (0, 0.4, choir(rng, 0.8, "D4 F#4 A4", (700, 600), 0.3)),
        (0.42, 0.9, ring(BRONZE, 1.3, note("D3"))),
        (0.38, 0.4, choir(rng, 1.0, "D3 F3 A3", (450, 330), 0.25)),
    )
    return reverb(rng, dry, 1.0, 0.45)


def thief_laugh(rng: Rng) -> Wave:
    """A snigger that tumbles downhill, over a jingling sack."""
    beats = ((0, 560, 0.11), (0.14, 660, 0.1), (0.26, 610, 0.1), (0.38, 540, 0.1), (0.51, 470, 0.2))
    laugh = []
    for start, pitch, seconds in beats:
        voice = throat(rng, seconds, (pitch * 0.92, pitch * 1.06, pitch * 0.8), (900, 1150), 0.45)
        laugh.append((start, 0.25, whoosh(rng, 0.06, (2200, 1700), 0.5)))
        laugh.append((start + 0.03, 1 - start * 0.6, swelled(voice, 0.25)))
    purse = scatter(rng, 0.6, 8, lambda: ring(STEEL, 0.1, rng.uniform(2400, 3400)))
    return reverb(rng, mix(*laugh, (0.1, 0.18, purse)), 0.4, 0.2)


def door_chosen(rng: Rng) -> Wave:
    """Stone slides, and the air falls away below."""
    dry = mix(
        (0, 0.6, rumble(rng, 0.6, (700, 250))),
        (0, 0.6, chimes("D5 A4 F4", 0.12, 0.6)),
        (0.05, 0.6, whoosh(rng, 1.0, (2200, 600, 130), 0.3, q=3)),
        (0.38, 0.6, thump(0.7, 120, 37)),
        (0.38, 0.7, ring(BRONZE, 1.2, note("D3"))),
    )
    return reverb(rng, dry, 1.1, 0.45)


def haul_banked(rng: Rng) -> Wave:
    """Coins pour, the lid shuts, and all is safe."""
    coins = scatter(rng, 0.5, 30, lambda: ring(STEEL, 0.13, rng.uniform(1900, 3600)))
    dry = mix(
        (0, 0.6, coins),
        (0.45, 0.6, thump(0.3, 160, note("D2"))),
        (0.45, 0.6, ring(WOOD, 0.18, 170)),
        (0.5, 0.6, horn(rng, 1.0, "D3 A3 F#4")),
        (0.53, 0.6, chimes("D5 F#5 A5", 0.08, 1.0)),
    )
    return reverb(rng, dry, 0.8, 0.35)


def line(rng: Rng) -> Wave:
    """A breath and an open fifth, with no edge that could pass for a warning."""
    dry = mix(
        (0, 0.2, whoosh(rng, 0.4, (900, 1800), 0.4, q=1)),
        (0.03, 1, struck(sine(1.0, (note("D4"),)), attack=0.05)),
        (0.14, 0.7, struck(sine(1.0, (note("A4"),)), attack=0.05)),
        (0.14, 0.15, swelled(ring(GLASS, 0.9, note("A5")), 0.15)),
    )
    return reverb(rng, dry, 0.9, 0.5)


def blink(rng: Rng) -> Wave:
    """Air is sucked out of one place, and pops in another."""
    dry = mix(
        (0, 0.6, whoosh(rng, 0.11, (700, 5200), 0.85, q=4)),
        (0, 0.4, swelled(sine(0.1, (500, 2400)), 0.8)),
        (0.11, 0.8, struck(sine(0.14, (1500, 520, 440)))),
        (0.12, 0.25, sparkle(rng, 0.12, 4)),
    )
    return reverb(rng, dry, 0.3, 0.25)


SOUNDS = (urn_break, shrine, thief_laugh, door_chosen, haul_banked, line, blink)
