"""Weapon skills: steel, cloth and earth. Each plays as its blow lands, so none has a wind-up."""

from sounds.synth import (
    Rng,
    Wave,
    bandpass,
    driven,
    lowpass,
    mix,
    noise,
    note,
    reverb,
    sine,
    struck,
    swelled,
    wander,
)
from sounds.textures import (
    bent,
    cloth,
    crackle,
    creak,
    flame,
    held,
    mail,
    pluck,
    pulsed,
    rising,
    scrape,
    steam,
    warble,
)
from sounds.voices import STEEL, WOOD, burst, debris, ratchet, ring, throat, thump, whoosh


def skill_whirl(rng: Rng) -> Wave:
    """One full turn: a ringing blade goes away behind the hero and comes round again."""
    edge = scrape(rng, 0.52, (1250, 800, 620, 900, 1400, 1100))
    return mix(
        (0, 1, held(pulsed(edge, (2.7,), 0.8), 0.003, 0.12)),
        (0, 0.6, burst(rng, 0.16, (1500, 500))),
        (0.2, 0.9, whoosh(rng, 0.3, (400, 1700, 700), 0.55)),
        (0.4, 0.2, mail(rng, 0.1, 5)),
    )


def skill_lunge(rng: Rng) -> Wave:
    """A stamp, and a thin point that slides out and stops."""
    return mix(
        (0, 0.5, thump(0.07, 260, 130)),
        (0, 1, rising(scrape(rng, 0.17, (3700, 5600)), 0.3)),
        (0, 0.5, rising(bandpass(noise(rng, 0.17), (500, 1700), 4))),
        (0.165, 0.7, ring(STEEL, 0.2, note("D8"))),
    )


def skill_knives(rng: Rng) -> Wave:
    """Five small blades flicked off one another, each whistling away."""
    knives = [
        mix(
            (0, 1, ring(STEEL, 0.13, pitch)),
            (0, 0.45, whoosh(rng, 0.06, (5.5 * pitch, 3.8 * pitch), 0.1, q=18)),
        )
        for pitch in (1240, 1480, 1330, 1660, 1400)
    ]
    return mix(*((0.07 * i, 1 - 0.08 * i, knife) for i, knife in enumerate(knives)))


def skill_riposte(rng: Rng) -> Wave:
    """A parry and its answer: a light tap, a slide down the blade, and a hard clash."""
    return mix(
        (0, 0.6, ring(STEEL, 0.1, note("A5"))),
        (0.01, 0.25, held(scrape(rng, 0.1, (880, 1175)), 0.01, 0.02)),
        (0.12, 1, ring(STEEL, 0.7, note("D6"))),
        (0.12, 0.6, burst(rng, 0.04, (6500, 4500))),
    )


def skill_challenge(rng: Rng) -> Wave:
    """A pommel beaten twice on a shield, and a barked "hey"."""
    beat = driven(mix((0, 1, ring(STEEL, 0.17, 310)), (0, 0.8, ring(WOOD, 0.1, 165))), 2)
    call = held(throat(rng, 0.24, (200, 270, 290, 230), (760, 620, 480), 0.3), 0.02, 0.1)
    return reverb(rng, mix((0, 0.9, beat), (0.16, 1, beat), (0.33, 0.8, call)), 0.3, 0.2)


def skill_flurry(rng: Rng) -> Wave:
    """A second blade leaves its sheath, and the two snip left and right."""
    cuts = [
        (0.13 + 0.105 * i, 1.0, burst(rng, 0.09, sweep, 3))
        for i, sweep in enumerate(((1900, 800), (4500, 7500), (1700, 700), (5000, 8000)))
    ]
    return mix((0, 0.7, held(scrape(rng, 0.13, (1100, 1800)), 0.002, 0.04)), *cuts)


def skill_slam(rng: Rng) -> Wave:
    """Steel and armour come down with all their weight, and the clods follow."""
    landing = mix(
        (0, 0.7, thump(0.55, 170, 44)),
        (0, 0.9, ring(STEEL, 0.6, 150)),
        (0, 1, burst(rng, 0.25, (1300, 250))),
    )
    return mix(
        (0, 1, driven(landing, 2)),
        (0.01, 0.3, mail(rng, 0.16, 10)),
        (0.3, 0.45, debris(rng, 0.35, 10, 600)),
    )


def skill_fissure(rng: Rng) -> Wave:
    """Rock splits in a run of cracks, each farther off and duller than the last."""
    cracks = [
        (at, 0.86**i, burst(rng, 0.09, (6000 * 0.68**i, 1500 * 0.78**i), 1.2))
        for i, at in enumerate((0, 0.09, 0.16, 0.27, 0.35, 0.48, 0.62))
    ]
    ground = held(flame(rng, 0.95, (260, 150, 70)), 0.01, 0.5)
    return mix(*cracks, (0, 0.4, ground), (0, 0.25, creak(rng, 0.3, (70, 22), 330)))


def skill_war_cry(rng: Rng) -> Wave:
    """A long open roar from the chest, which shakes the armour round it."""
    voice = mix(
        (0, 1, throat(rng, 0.7, (105, 150, 156, 150, 118), (520, 780, 760, 700, 520), 0.5)),
        (0, 0.5, throat(rng, 0.7, (53, 75, 78, 75, 59), (400, 600, 420), 0.9)),
    )
    dry = mix((0, 1, held(driven(voice, 2.5), 0.015, 0.25)), (0.1, 0.12, mail(rng, 0.5, 16)))
    return reverb(rng, dry, 0.4, 0.3)


def skill_reap(rng: Rng) -> Wave:
    """A hook bites, then is dragged home over gravel."""
    return mix(
        (0, 0.9, burst(rng, 0.1, (7500, 4000), 2)),
        (0.01, 0.6, ring(STEEL, 0.1, 690)),
        (0.1, 1, rising(scrape(rng, 0.4, (700, 430, 230)), 0.4)),
        (0.14, 0.3, debris(rng, 0.3, 12, 700)),
        (0.49, 0.6, thump(0.12, 170, 80)),
    )


def skill_charge(rng: Rng) -> Wave:
    """Four heavy strides that quicken, and a shoulder at the end of them."""
    strides = [
        (at, 0.6 + 0.1 * i, mix((0, 1, thump(0.1, 190, 70)), (0.01, 0.2, mail(rng, 0.03, 3))))
        for i, at in enumerate((0, 0.12, 0.22, 0.3))
    ]
    shoulder = mix((0, 1, ring(WOOD, 0.22, 130)), (0, 0.8, burst(rng, 0.18, (1000, 300))))
    wind = rising(lowpass(noise(rng, 0.38), (200, 800)))
    return mix(*strides, (0, 0.35, wind), (0.38, 1, driven(shoulder, 2.5)))


def skill_cyclone(rng: Rng) -> Wave:
    """A great blade that goes round faster and faster, until the wind howls."""
    blade = pulsed(bandpass(noise(rng, 1.0), (260, 480, 800, 900), 2.5), (4, 8, 14), 2)
    return mix(
        (0, 1, held(lowpass(blade, (1500,)), 0.003, 0.3)),
        (0.2, 0.4, whoosh(rng, 0.85, (600, 1100, 1700, 1500), 0.65, q=22)),
        (0, 0.3, ring(STEEL, 0.25, 420)),
    )


def skill_volley(rng: Rng) -> Wave:
    """Seven strings raked one after another, and a sheaf of shafts hissing off."""
    strings = [
        (0.022 * i, 1.0, pluck(0.1, (1.2 * pitch, pitch, pitch), 2200))
        for i, pitch in enumerate((147, 165, 196, 220, 247, 294, 330))
    ]
    sheaf = pulsed(whoosh(rng, 0.5, (9000, 6000, 4200), 0.3, q=4), (60, 30), 0.5)
    return mix((0, 1, mix(*strings)), (0.12, 0.7, sheaf))


def skill_vault(rng: Rng) -> Wave:
    """A cloak snaps up and over, frost crisps the ground, and the feet land light."""
    return mix(
        (0, 1, cloth(rng, 0.24, (28, 14), 900)),
        (0, 0.35, swelled(sine(0.16, (170, 420)), 0.2)),
        (0.16, 0.45, crackle(rng, 0.42, 36)),
        (0.3, 0.45, ring(WOOD, 0.06, 230)),
    )


def skill_deadeye(rng: Rng) -> Wave:
    """One crack from a bow at full draw, a whistle down the line, and a far echo."""
    crack = driven(burst(rng, 0.05, (7000, 1400), 0.6), 3)
    far = lowpass(crack, (1100,))
    return mix(
        (0, 1, crack),
        (0, 0.9, pluck(0.3, (130, 98, 98, 98), 1500)),
        (0.02, 0.3, held(sine(0.5, (1900, 1350, 1100, 980)), 0.01, 0.45)),
        (0.3, 0.35, far),
        (0.58, 0.14, far),
    )


def skill_snare(rng: Rng) -> Wave:
    """Iron jaws are wound open, and the spring quivers against its catch."""
    return mix(
        (0, 0.7, ratchet(0.16, 5, (520, 760))),
        (0.24, 1, ring(STEEL, 0.07, 1050)),
        (0.24, 0.7, struck(driven(warble(0.5, (290, 330), (21,), 0.16), 2))),
    )


def skill_scarecrow(rng: Rng) -> Wave:
    """A stake goes in, the straw settles, and a crow objects."""
    caw = held(throat(rng, 0.15, (470, 520, 390), (1150, 1000), 1), 0.012, 0.06)
    return mix(
        (0, 1, ring(WOOD, 0.16, 185)),
        (0.01, 0.25, struck(steam(rng, 0.3, (5500,)) * wander(rng, 0.3, 90))),
        (0.22, 0.65, caw),
        (0.44, 0.5, bent(caw, (0.92,))),
    )


def skill_rain(rng: Rng) -> Wave:
    """A shot at the sky, whistles coming down, and shafts pattering into earth."""
    falls = [
        (0.12 + 0.09 * i, 0.3, whoosh(rng, 0.3, (pitch, 0.62 * pitch), 0.7, q=30))
        for i, pitch in enumerate((7400, 6200, 8200, 6800))
    ]
    shafts = [
        (0.4 + 0.055 * i + rng.uniform(0, 0.03), 0.95**i, ring(WOOD, 0.07, rng.uniform(260, 560)))
        for i in range(10)
    ]
    return mix((0, 0.6, pluck(0.16, (260, 392), 2000)), *falls, *shafts)


SKILLS = (
    skill_whirl,
    skill_lunge,
    skill_knives,
    skill_riposte,
    skill_challenge,
    skill_flurry,
    skill_slam,
    skill_fissure,
    skill_war_cry,
    skill_reap,
    skill_charge,
    skill_cyclone,
    skill_volley,
    skill_vault,
    skill_deadeye,
    skill_snare,
    skill_scarecrow,
    skill_rain,
)
