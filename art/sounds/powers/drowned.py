"""The Drowned era's Rites and Echoes: water, bells and wood."""

from sounds.synth import Rng, Wave, count, faded, glide, lowpass, mix, note, sine, struck, swelled
from sounds.textures import arc, bent, bubbles, crackle, creak, held, pulsed, rising, warble, water
from sounds.voices import BRONZE, WOOD, bubble, burst, ring, scatter, whoosh


def rite_haul(rng: Rng) -> Wave:
    """A harpoon thuds home, wet rope strains in two heaves, and the catch hits the deck."""
    return mix(
        (0, 0.6, burst(rng, 0.07, (6000, 4000), 2)),
        (0.03, 1, ring(WOOD, 0.16, 330)),
        (0.14, 0.8, creak(rng, 0.22, (45, 130), 620)),
        (0.41, 0.9, creak(rng, 0.24, (60, 190), 740)),
        (0.67, 0.9, ring(WOOD, 0.25, 110)),
        (0.67, 0.6, struck(water(rng, 0.4, (1400, 800)))),
    )


def rite_encrust(rng: Rng) -> Wave:
    """Shells clatter over one another, thicker and lower, until they lock."""
    shells = [
        (0.5 * (i / 30) ** 0.7, rng.uniform(0.4, 0.8), ring(WOOD, 0.05, size * rng.uniform(1, 1.3)))
        for i, size in enumerate(glide(30, (1600, 900, 380)))
    ]
    return mix(
        *shells,
        (0, 0.25, held(crackle(rng, 0.45, 30), 0.001, 0.1)),
        (0.55, 1, ring(WOOD, 0.2, 196)),
        (0.55, 0.6, ring(BRONZE, 0.5, note("A4"))),
    )


def rite_diving_bell(rng: Rng) -> Wave:
    """A great bell is struck in the air, and goes under while it rings."""
    bell = bent(ring(BRONZE, 2.0, note("A3")), (1, 1, 0.95, 0.94, 0.94))[: count(1.4)]
    sunk = lowpass(bell, (5000, 900, 450, 300, 260))
    return mix(
        (0, 1, faded(sunk + 0.8 * pulsed(sunk, (5.5,)), 0.4)),
        (0.14, 0.3, swelled(water(rng, 0.3, (1100, 450)), 0.2)),
        (0.5, 0.15, bubbles(rng, 0.7, 7, 350, 800)),
    )


def rite_whirlpool(rng: Rng) -> Wave:
    """Water goes round in ever smaller and lower circles, and the drain gulps."""
    turns = (1500, 1100, 700, 1000, 1300, 800, 520, 950, 600, 380, 650, 300, 420, 220)
    return mix(
        (0, 1, held(water(rng, 1.15, turns), 0.004, 0.15)),
        (0.3, 0.3, whoosh(rng, 0.85, (220, 90), 0.7, q=3)),
        (1.1, 0.7, bubble(0.16, 120)),
        (1.22, 0.4, bubble(0.12, 170)),
    )


def rite_eels(rng: Rng) -> Wave:
    """Something slithers up, and its jaws clap twice on a spark. It is also every bite."""
    slither = held(warble(0.22, (260, 620), (19,), 0.3), 0.003, 0.05)
    return mix(
        (0, 0.6, slither),
        (0, 0.4, held(water(rng, 0.2, (700, 1200)), 0.003, 0.08)),
        (0.21, 1, ring(WOOD, 0.05, 900)),
        (0.27, 0.8, ring(WOOD, 0.05, 760)),
        (0.22, 0.6, struck(arc(rng, 0.26, (150, 90), (5500, 4500)))),
    )


def echo_spring_tide(rng: Rng) -> Wave:
    """A wave slaps a hull, and its spray comes down."""
    return mix(
        (0, 0.7, ring(WOOD, 0.16, 98)),
        (0, 1, held(water(rng, 0.3, (380, 900, 1500)), 0.004, 0.2)),
        (0.1, 0.45, whoosh(rng, 0.38, (4500, 7500), 0.3, q=1)),
    )


def echo_black_ice(rng: Rng) -> Wave:
    """The falling chirp of a frozen lake, and splinters skating over it."""
    chirp = struck(sine(0.16, (7000, 1500, 800, 560, 450)))
    splinters = scatter(rng, 0.2, 9, lambda: ring(WOOD, 0.05, rng.uniform(4000, 6500)))
    return mix((0, 1, chirp), (0.06, 0.5, bent(chirp, (1.3,))), (0.09, 0.7, splinters))


def echo_eelskin(rng: Rng) -> Wave:
    """A wet slap, and a current that shudders through it."""
    shudder = pulsed(arc(rng, 0.23, (392, 370), (1400, 5000)), (24,), 3)
    return mix((0, 1, bubble(0.07, 520)), (0.08, 0.9, held(shudder, 0.002, 0.11)))


def echo_vital_surge(rng: Rng) -> Wave:
    """Three drops well up from a spring, and a handbell answers."""
    drops = [(0.06 * i, 0.8, bubble(0.08, pitch)) for i, pitch in enumerate((294, 392, 523))]
    return mix(*drops, (0.18, 1, ring(BRONZE, 0.36, note("F#5"))))


def echo_undertow(rng: Rng) -> Wave:
    """Water is sucked down over shingle, and swallowed."""
    return mix(
        (0, 0.8, rising(water(rng, 0.3, (1500, 600, 240)), 0.35)),
        (0, 0.2, crackle(rng, 0.14, 9)),
        (0.29, 1, struck(sine(0.2, (210, 100, 70)), attack=0.006)),
    )


def echo_brine(rng: Rng) -> Wave:
    """A bung is drawn from a cask, and what is in it fizzes."""
    fizz = held(water(rng, 0.4, (6500, 8000)), 0.06, 0.25)
    return mix(
        (0, 1, bubble(0.07, 330)),
        (0, 0.5, ring(WOOD, 0.05, 440)),
        (0.06, 0.45, fizz),
        (0.22, 0.45, bubble(0.12, 150)),
    )


def echo_nacre(rng: Rng) -> Wave:
    """A pearl dropped in a shell, bouncing to rest."""
    bounces = [
        (0.4 * (1 - 0.68**i), 0.85**i, ring(WOOD, 0.06, note("G6") * (1 + 0.015 * i)))
        for i in range(8)
    ]
    return mix(*bounces, (0, 0.25, ring(BRONZE, 0.3, note("D6"))))


def echo_red_tide(rng: Rng) -> Wave:
    """A blister bursts, and thick bubbles spread from it under a sour buoy."""
    buoy = mix((0, 1, ring(BRONZE, 0.45, note("D4"))), (0, 1, ring(BRONZE, 0.45, note("Eb4"))))
    gloops = [(0.04 + 0.07 * i, 0.8, bubble(0.11, it)) for i, it in enumerate((170, 115, 210, 135))]
    return mix((0, 0.8, burst(rng, 0.05, (500, 1400), 4)), (0, 0.5, lowpass(buoy, (900,))), *gloops)


def echo_riptide(rng: Rng) -> Wave:
    """A wave goes out, and the same wave comes back."""
    out = held(water(rng, 0.21, (1700, 1000, 550)), 0.003, 0.17)
    return mix((0, 1, out), (0.25, 0.9, faded(out[::-1], 0.02)))


def echo_ballast(rng: Rng) -> Wave:
    """A stone is set down in the hold, and the timbers take its weight."""
    return mix(
        (0, 1, lowpass(ring(WOOD, 0.22, note("D3")), (600,))),
        (0.1, 0.4, creak(rng, 0.28, (38, 20), 300)),
    )


RITES = (rite_haul, rite_encrust, rite_diving_bell, rite_whirlpool, rite_eels)
ECHOES = (
    echo_spring_tide,
    echo_black_ice,
    echo_eelskin,
    echo_vital_surge,
    echo_undertow,
    echo_brine,
    echo_nacre,
    echo_red_tide,
    echo_riptide,
    echo_ballast,
)
