"""Second and third takes of the sounds heard most. Each is the same deed, done another way."""

from sounds.synth import Rng, Wave, count, driven, faded, mix, note, reverb, swelled
from sounds.textures import cloth, crackle, creak, held, mail, pluck, pulsed, scrape
from sounds.voices import (
    GLASS,
    STEEL,
    WOOD,
    burst,
    chimes,
    debris,
    ring,
    scatter,
    throat,
    thump,
    whoosh,
)


def hit_2(rng: Rng) -> Wave:
    """A slice: more edge than weight, and drawn out."""
    dry = mix(
        (0, 0.9, burst(rng, 0.13, (7000, 4200), 1.6)),
        (0, 0.35, thump(0.09, 300, 130)),
        (0.012, 1, burst(rng, 0.11, (700, 1400), 1.5)),
    )
    return driven(dry, 2)


def hit_3(rng: Rng) -> Wave:
    """A chop that meets bone, with a crunch just after."""
    dry = mix(
        (0, 0.9, ring(WOOD, 0.09, 270)),
        (0, 0.9, burst(rng, 0.06, (1300, 450))),
        (0, 0.45, thump(0.15, 190, 70)),
        (0.055, 0.7, debris(rng, 0.06, 7, 900)),
    )
    return driven(dry, 2.2)


def hit_critical_2(rng: Rng) -> Wave:
    """The blade goes right through, and sings on the far side."""
    dry = mix(
        (0, 0.9, hit_2(rng)),
        (0, 0.5, thump(0.2, 220, 65)),
        (0.02, 0.5, held(scrape(rng, 0.09, (1050, 1480)), 0.005, 0.02)),
        (0.09, 1, ring(STEEL, 0.5, note("F#6"))),
    )
    return reverb(rng, driven(dry, 1.8), 0.3, 0.2)


def hit_critical_3(rng: Rng) -> Wave:
    """Armour gives way: a short, hard ring, and links flying."""
    dry = mix(
        (0, 0.9, hit_3(rng)),
        (0, 0.3, thump(0.3, 150, 46)),
        (0.005, 1, ring(STEEL, 0.4, note("B5"))),
        (0.1, 0.6, mail(rng, 0.3, 16)),
    )
    return reverb(rng, driven(dry, 2), 0.3, 0.2)


def swing_2(rng: Rng) -> Wave:
    """A backhand, which gathers speed late and whips off."""
    return mix(
        (0, 1, whoosh(rng, 0.19, (380, 750, 1800), 0.68, q=2.2)),
        (0, 0.4, cloth(rng, 0.09, (35,), 600)),
        (0.09, 0.2, whoosh(rng, 0.1, (4500, 7000), 0.5, q=8)),
    )


def swing_3(rng: Rng) -> Wave:
    """A downward cut, fastest at its start, and the mail follows it."""
    return mix(
        (0, 1, whoosh(rng, 0.24, (1900, 800, 420, 280), 0.16, q=2.6)),
        (0, 0.25, whoosh(rng, 0.08, (6500, 4500), 0.25, q=4)),
        (0.13, 0.1, mail(rng, 0.07, 4)),
    )


def swing_heavy_2(rng: Rng) -> Wave:
    """The flat of the blade, which buffets the air as it slows."""
    air = whoosh(rng, 0.46, (1500, 800, 320, 170), 0.25, q=2.4)
    return mix(
        (0, 1, 0.3 * air + pulsed(air, (22, 11), 2)),
        (0, 0.25, whoosh(rng, 0.16, (6000, 4000), 0.3, q=3)),
        (0.2, 0.4, whoosh(rng, 0.26, (150, 75), 0.4, q=3)),
    )


def swing_heavy_3(rng: Rng) -> Wave:
    """The grip creaks, and the weight is heaved up from the ground."""
    return mix(
        (0, 0.3, creak(rng, 0.09, (70, 120), 480)),
        (0, 1, whoosh(rng, 0.38, (130, 260, 600, 1300), 0.62, q=2.4)),
        (0.08, 0.25, swelled(scrape(rng, 0.3, (420, 640)), 0.6)),
    )


def shoot_2(rng: Rng) -> Wave:
    """A dry slap of the string, and feathers that flutter."""
    return mix(
        (0, 0.8, burst(rng, 0.04, (1300, 700))),
        (0.003, 1, pluck(0.12, (270, 205, 196), 3000)),
        (0.02, 0.45, pulsed(whoosh(rng, 0.22, (7000, 4200), 0.2, q=3), (55, 35))),
    )


def shoot_3(rng: Rng) -> Wave:
    """The stock knocks, and a slack string goes on buzzing."""
    string = pluck(0.36, (170, 128, 124, 123, 123), 2400)
    return mix(
        (0, 0.9, ring(WOOD, 0.07, 390)),
        (0.012, 1, string + pulsed(string, (24,))),
        (0.01, 0.35, whoosh(rng, 0.13, (1800, 1000), 0.2, q=7)),
    )


def enemy_death_2(rng: Rng) -> Wave:
    """A yelp that is cut short, and a body that falls in two parts."""
    yelp = held(throat(rng, 0.17, (150, 215, 130), (600, 800, 520), 0.9), 0.008, 0.05)
    dry = mix(
        (0, 0.7, burst(rng, 0.07, (1700, 800))),
        (0.005, 0.9, yelp),
        (0.23, 0.7, thump(0.18, 150, 58)),
        (0.23, 0.5, burst(rng, 0.1, (700, 300))),
        (0.36, 0.4, ring(WOOD, 0.1, 240)),
    )
    return driven(dry, 1.5)


def enemy_death_3(rng: Rng) -> Wave:
    """A rattling last breath, and the rest crumbles to dust."""
    rattle = pulsed(throat(rng, 0.45, (105, 62), (560, 340), 1), (30, 13), 1.5)
    dry = mix(
        (0, 0.8, ring(WOOD, 0.08, 520)),
        (0, 0.4, thump(0.14, 200, 80)),
        (0.01, 1, held(rattle, 0.01, 0.3)),
        (0.05, 0.25, whoosh(rng, 0.55, (7000, 4200), 0.3, q=1)),
        (0.12, 0.3, debris(rng, 0.4, 20, 1000)),
    )
    return driven(dry, 1.5)


def enemy_strike_2(rng: Rng) -> Wave:
    """A hiss, and jaws that snap shut."""
    return mix(
        (0, 0.7, held(throat(rng, 0.08, (180, 120), (800, 600), 1), 0.005, 0.04)),
        (0, 0.4, whoosh(rng, 0.14, (6000, 4200), 0.4)),
        (0.13, 1, ring(WOOD, 0.12, 330)),
    )


def enemy_strike_3(rng: Rng) -> Wave:
    """Claws rake down, over a low huff."""
    claws = [(0.035 * i, 1.0, burst(rng, 0.11, (1900 - 350 * i, 500), 3)) for i in range(3)]
    huff = swelled(throat(rng, 0.27, (95, 62), (420, 280), 1), 0.4)
    return mix(*claws, (0, 0.3, burst(rng, 0.07, (5500, 4000), 2)), (0, 0.7, huff))


def block_2(rng: Rng) -> Wave:
    """Taken on the boards: a thud, and the fittings rattle."""
    dry = mix(
        (0, 1, ring(WOOD, 0.2, 175)),
        (0, 0.5, ring(STEEL, 0.13, 440)),
        (0, 0.8, burst(rng, 0.06, (1600, 700))),
        (0.05, 0.45, mail(rng, 0.2, 10)),
    )
    return reverb(rng, driven(dry, 2.2), 0.2, 0.2)


def block_3(rng: Rng) -> Wave:
    """A glancing blow, which skids off the rim."""
    dry = mix(
        (0, 1, ring(STEEL, 0.3, 680)),
        (0, 0.7, burst(rng, 0.04, (6000, 4000))),
        (0, 0.35, thump(0.1, 230, 120)),
        (0.02, 0.5, held(scrape(rng, 0.22, (680, 980)), 0.01, 0.14)),
    )
    return reverb(rng, driven(dry, 1.8), 0.25, 0.2)


def hurt_2(rng: Rng) -> Wave:
    """Winded: a short "oof", and the breath goes out after it."""
    grunt = held(throat(rng, 0.13, (150, 112), (430, 330), 0.4), 0.008, 0.06)
    dry = mix(
        (0, 0.7, thump(0.2, 140, 50)),
        (0, 0.6, burst(rng, 0.07, (700, 250))),
        (0.015, 1, driven(grunt, 2.5)),
        (0.1, 0.25, whoosh(rng, 0.22, (1400, 900), 0.25, q=1.5)),
    )
    return driven(dry, 1.4)


def hurt_3(rng: Rng) -> Wave:
    """Stung: a cry that catches and climbs before it drops."""
    cry = throat(rng, 0.27, (165, 220, 195, 130), (620, 800, 700, 560), 0.6)
    dry = mix(
        (0, 0.45, thump(0.12, 210, 75)),
        (0, 0.8, burst(rng, 0.08, (1400, 450))),
        (0.045, 1, held(driven(cry, 2), 0.02, 0.15)),
    )
    return driven(dry, 1.4)


def dodge_2(rng: Rng) -> Wave:
    """A cloak flaps, and both feet land."""
    return mix(
        (0, 1, cloth(rng, 0.26, (22, 13), 650)),
        (0, 0.4, whoosh(rng, 0.24, (250, 600), 0.4, q=1)),
        (0.22, 0.4, thump(0.07, 170, 90)),
        (0.29, 0.3, thump(0.07, 150, 80)),
    )


def dodge_3(rng: Rng) -> Wave:
    """A shoulder goes down, and the boots slide over grit."""
    return mix(
        (0, 0.55, thump(0.1, 150, 75)),
        (0, 0.8, whoosh(rng, 0.16, (800, 350), 0.25, q=1)),
        (0.08, 0.8, whoosh(rng, 0.28, (1000, 1700), 0.45, q=1.2)),
        (0.12, 0.3, crackle(rng, 0.22, 14)),
    )


def coins_2(rng: Rng) -> Wave:
    """Two coins clink, and one spins down."""
    spin = pulsed(ring(STEEL, 0.55, 4650), (16, 55), 2)[: count(0.32)]
    return mix(
        (0, 1, ring(STEEL, 0.14, 4100)),
        (0.075, 0.9, ring(STEEL, 0.12, 5200)),
        (0.16, 0.7, faded(spin, 0.05)),
    )


def coins_3(rng: Rng) -> Wave:
    """A handful drops into a purse, which stops their ringing."""
    handful = scatter(rng, 0.11, 12, lambda: ring(STEEL, 0.09, rng.uniform(3800, 6000)))
    return mix(
        (0, 0.6, ring(STEEL, 0.1, 1750)),
        (0, 1, handful),
        (0.08, 0.45, burst(rng, 0.1, (500, 250), 2)),
    )


def loot_drop_2(rng: Rng) -> Wave:
    """It lands at once and bounces twice, and then glints."""
    bounces = [(at, 0.7**i, ring(WOOD, 0.09, 350 + 60 * i)) for i, at in enumerate((0, 0.13, 0.21))]
    return mix(*bounces, (0, 0.6, thump(0.1, 190, 100)), (0.22, 0.6, ring(GLASS, 0.45, note("A6"))))


def loot_drop_3(rng: Rng) -> Wave:
    """Something wrapped flops down, with a buckle and two glints."""
    return mix(
        (0, 0.6, cloth(rng, 0.1, (30,), 800)),
        (0.07, 0.8, thump(0.18, 160, 70)),
        (0.08, 0.3, mail(rng, 0.08, 4)),
        (0.09, 0.7, chimes("D6 A6", 0.09, 0.32)),
    )


def spawn_2(rng: Rng) -> Wave:
    """The crust breaks, and something claws its way up."""
    claws = [(0.14 + 0.15 * i, 0.6, burst(rng, 0.12, (500, 1100 + 250 * i), 3)) for i in range(3)]
    dry = mix(
        (0, 0.8, thump(0.2, 130, 55)),
        (0, 0.6, debris(rng, 0.12, 8, 800)),
        (0.1, 0.5, swelled(throat(rng, 0.5, (55, 84), (300, 450), 1), 0.7)),
        *claws,
    )
    return reverb(rng, dry, 0.35, 0.3)


def spawn_3(rng: Rng) -> Wave:
    """Roots strain and part, and a hiss comes out between them."""
    dry = mix(
        (0, 0.8, creak(rng, 0.34, (20, 60), 260)),
        (0, 0.5, whoosh(rng, 0.5, (90, 190), 0.5, q=2)),
        (0.3, 0.6, ring(WOOD, 0.1, 210)),
        (0.3, 0.6, whoosh(rng, 0.42, (1300, 600), 0.2, q=3)),
        (0.3, 0.12, whoosh(rng, 0.4, (5500, 4200), 0.3)),
    )
    return reverb(rng, dry, 0.35, 0.3)


TAKES = (
    hit_2,
    hit_3,
    hit_critical_2,
    hit_critical_3,
    swing_2,
    swing_3,
    swing_heavy_2,
    swing_heavy_3,
    shoot_2,
    shoot_3,
    enemy_death_2,
    enemy_death_3,
    enemy_strike_2,
    enemy_strike_3,
    block_2,
    block_3,
    hurt_2,
    hurt_3,
    dodge_2,
    dodge_3,
    coins_2,
    coins_3,
    loot_drop_2,
    loot_drop_3,
    spawn_2,
    spawn_3,
)
