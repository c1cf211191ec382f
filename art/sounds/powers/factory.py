"""The Factory's Rites and Echoes: metal, steam and electricity."""

from sounds.synth import Rng, Wave, count, driven, mix, note, sine, struck, swelled, wander
from sounds.textures import (
    arc,
    crackle,
    creak,
    flame,
    held,
    mail,
    motor,
    pulsed,
    rising,
    scrape,
    steam,
    warble,
)
from sounds.voices import STEEL, burst, ring, scatter, thump, whoosh


def rite_sentry(rng: Rng) -> Wave:
    """A bolt clacks home and a coil discharges. It is the planting and every shot."""
    return mix(
        (0, 0.8, ring(STEEL, 0.05, 470)),
        (0.035, 1, struck(driven(sine(0.17, (1900, 620, 300, 210)), 3))),
        (0.035, 0.35, struck(arc(rng, 0.1, (240,), (6000,)))),
        (0.19, 0.3, ring(STEEL, 0.05, 930)),
    )


def rite_overpressure(rng: Rng) -> Wave:
    """A valve is slammed shut, the plates groan, and the kettle climbs to a scream."""
    whistle = warble(1.05, (520, 900, 1400, 1760), (7, 19), 0.012)
    rivets = [(at, 0.4, ring(STEEL, 0.07, 700 + 700 * at)) for at in (0.45, 0.72, 0.88, 0.98)]
    return mix(
        (0, 1, driven(ring(STEEL, 0.35, 125), 2)),
        (0.05, 0.5, creak(rng, 0.7, (24, 75), 240)),
        (0.15, 0.5, swelled(whistle, 0.85)),
        (0.15, 0.45, swelled(steam(rng, 1.1, (4500, 8000)), 0.85)),
        *rivets,
    )


def rite_coals(rng: Rng) -> Wave:
    """A shovel scrapes iron, the load flares in the air, and lumps land spitting."""
    lumps = scatter(rng, 0.25, 7, lambda: burst(rng, 0.05, (rng.uniform(250, 600),), 4))
    return mix(
        (0, 0.8, held(scrape(rng, 0.13, (900, 1400)), 0.002, 0.03)),
        (0.17, 1, swelled(flame(rng, 0.34, (250, 1100, 400)), 0.4)),
        (0.55, 0.8, lumps),
        (0.55, 0.6, crackle(rng, 0.7, 44)),
        (0.55, 0.25, swelled(steam(rng, 0.75, (6500, 5000)), 0.15)),
    )


def rite_overrun(rng: Rng) -> Wave:
    """The governor lets go: pistons race, the engine climbs, and the shift bell rings."""
    engine = pulsed(motor(0.75, (62, 110, 294), (500, 1900)), (8, 17, 42), 1.5)
    clapper = [(0.72 + 0.045 * i, 0.55, ring(STEEL, 0.3, note("A5"))) for i in range(5)]
    return mix(
        (0, 0.7, ring(STEEL, 0.08, 600)),
        (0, 1, rising(engine, 0.5)),
        (0, 0.2, rising(pulsed(steam(rng, 0.75, (6000,)), (8, 17, 42), 4), 0.5)),
        *clapper,
    )


def rite_fusepots(rng: Rng) -> Wave:
    """A tin pot pops, and its clockwork and fuse run on. It is the throw and every blast."""
    pot = mix((0, 0.6, thump(0.13, 420, 150)), (0, 1, ring(STEEL, 0.16, 365)))
    feet = [
        (0.17 + 0.055 * i, 0.9 * 0.94**i, ring(STEEL, 0.07, (1250, 1600, 980)[i % 3]))
        for i in range(10)
    ]
    fuse = steam(rng, 0.65, (8500,)) * wander(rng, 0.65, 120)
    return mix(
        (0, 1, driven(pot, 3)),
        (0, 0.7, burst(rng, 0.1, (1700, 700))),
        (0.1, 0.45, held(fuse, 0.05, 0.25)),
        *feet,
    )


def echo_pressure_release(rng: Rng) -> Wave:
    """A valve pops, and vents one hard breath of steam."""
    return mix(
        (0, 0.8, ring(STEEL, 0.07, 280)),
        (0.01, 1, held(steam(rng, 0.36, (7500, 5200, 4300)), 0.006, 0.24)),
    )


def echo_static_charge(rng: Rng) -> Wave:
    """The snap of a spark from a fingertip."""
    return mix(
        (0, 1, struck(arc(rng, 0.13, (420, 300), (7500, 5000)))),
        (0, 0.6, struck(sine(0.05, (9000, 4200)))),
        (0.05, 0.5, crackle(rng, 0.05, 3)),
    )


def echo_hemorrhage_cascade(rng: Rng) -> Wave:
    """A pipe ruptures, and pumps out three spurts, each weaker."""
    spurts = [
        (0.11 * i, 0.75**i, driven(burst(rng, 0.12, (1500 * 0.7**i, 420 * 0.8**i), 5), 3))
        for i in range(3)
    ]
    return mix((0, 0.45, ring(STEEL, 0.05, 820)), *spurts)


def echo_killing_fervor(rng: Rng) -> Wave:
    """An engine is gunned twice, like a pulse."""

    def rev(seconds: float, top: float) -> Wave:
        return held(driven(motor(seconds, (58, top, 0.8 * top), (300, 900, 400)), 3), 0.003, 0.06)

    return mix((0, 0.8, rev(0.11, 88)), (0.15, 1, rev(0.2, 118)), (0, 0.15, crackle(rng, 0.02, 2)))


def echo_afterburner(rng: Rng) -> Wave:
    """An igniter ticks, and a jet lights and tears away."""
    return mix(
        (0, 0.5, ring(STEEL, 0.025, 4300)),
        (0.02, 1, struck(flame(rng, 0.3, (250, 900)), attack=0.02)),
        (0.05, 0.5, whoosh(rng, 0.4, (700, 1700), 0.4, q=4)),
        (0.08, 0.4, whoosh(rng, 0.38, (4000, 9000), 0.6, q=9)),
    )


def echo_drop_forge(rng: Rng) -> Wave:
    """A hammer meets the anvil and bounces, and the floor takes the blow."""
    anvil = ring(STEEL, 0.36, note("F#5"))
    return mix(
        (0, 1, thump(0.34, 130, 48)),
        (0, 0.9, anvil),
        (0.15, 0.4, anvil[: count(0.3)]),
        (0, 0.6, burst(rng, 0.04, (1500, 600))),
    )


def echo_flywheel(rng: Rng) -> Wave:
    """A pawl trips, and a wheel whirs up to speed."""
    wheel = sine(0.4, (330, 700, 1000, 1175)) + 0.4 * sine(0.4, (495, 1050, 1500, 1762))
    return mix(
        (0, 0.6, ring(STEEL, 0.04, 1100)),
        (0, 1, held(pulsed(wheel, (18, 60), 0.7), 0.02, 0.15)),
        (0, 0.12, held(pulsed(steam(rng, 0.36, (6000,)), (18, 60), 6), 0.02, 0.2)),
    )


def echo_scrap_drone(rng: Rng) -> Wave:
    """A stutter from a bad speaker, over a rattling rotor. It is also every shot."""
    stutter = pulsed(driven(sine(0.11, (note("D6"), note("G5"))), 5), (32,), 2)
    rotor = held(pulsed(motor(0.19, (190, 215), (900,)), (70,)), 0.004, 0.09)
    return mix(
        (0, 0.8, held(stutter, 0.002, 0.01)), (0, 0.5, rotor), (0, 0.3, crackle(rng, 0.02, 2))
    )


def echo_spark_gap(rng: Rng) -> Wave:
    """Mains hum jumps a gap five times, higher at each jump."""
    jumps = [
        (0.078 * i, 1.0, held(arc(rng, 0.05, (100,), (pitch,)), 0.001, 0.015))
        for i, pitch in enumerate((700, 1100, 1600, 4800, 7000))
    ]
    return mix(*jumps, (0, 0.25, held(motor(0.38, (100,), (260,)), 0.003, 0.06)))


def echo_shrapnel(rng: Rng) -> Wave:
    """A casing cracks, and its pieces ricochet."""
    whines = [
        (0.02 + 0.06 * i, 0.5, struck(warble(0.28, (pitch, 0.6 * pitch), (95,), 0.03), 0.006))
        for i, pitch in enumerate((6400, 1900, 7800))
    ]
    return mix((0, 1, burst(rng, 0.04, (1500,), 0.7)), (0, 0.5, mail(rng, 0.1, 6)), *whines)


RITES = (rite_sentry, rite_overpressure, rite_coals, rite_overrun, rite_fusepots)
ECHOES = (
    echo_pressure_release,
    echo_static_charge,
    echo_hemorrhage_cascade,
    echo_killing_fervor,
    echo_afterburner,
    echo_drop_forge,
    echo_flywheel,
    echo_scrap_drone,
    echo_spark_gap,
    echo_shrapnel,
)
