"""Weapon skills."""

from images.powers import motifs as m
from images.powers.glyph import Glyph
from images.powers.strokes import blob, dot, flow, head, hoop, rays, sweep
from images.shapes import arc, band, box, mirrored, move, points, turn


def skill_lunge(g: Glyph) -> None:
    g.stamp(m.sword, 8, 0, 1, 90)
    for side in (1, -1):
        g.add(band(points("2,44 40,20") * (1, side), 12, 2))
        g.add(band(points("-32,46 2,23") * (1, side), 11, 2))


def skill_challenge(g: Glyph) -> None:
    g.add(dot(0, 0, 24))
    g.cut(dot(0, 9, 10, 1.05), band("-16,-13 -4,-7", 6), band("16,-13 4,-7", 6))
    for degrees in (45, 135, 225, 315):
        g.add(turn(mirrored("6,-62 6,-48 18,-48 0,-28"), degrees))


def skill_knives(g: Glyph) -> None:
    for x, y, degrees in ((-27, -5, -33), (27, -5, 33), (0, -16, 0)):
        g.stamp(m.knife, x, y, 0.72, degrees)
    g.stamp(m.drop, 0, 38, 0.3)


def skill_riposte(g: Glyph) -> None:
    g.add(sweep(4, 4, 42, 150, 345, 3, 14, 13), head(-6, -37, 17, 80))
    g.stamp(m.sword, 10, 2, 0.95, 42)


def skill_flurry(g: Glyph) -> None:
    for degrees in (15, 135, 255):
        g.over(turn(flow("-52,-6 0,-26 56,-10", 1, 19, 1), degrees))


def skill_charge(g: Glyph) -> None:
    g.add(dot(14, -34, 12), "-8,-24 18,-18 28,-4 22,8 4,6 -6,18 -22,6")
    g.add(band("-12,6 10,22 2,46", 16, 13, 10), band("-14,8 -26,30 -48,38", 15, 12, 9))
    g.add(sweep(4, -8, 42, 38, 138, 2, 13, 2))
    g.add(band("-50,-26 -16,-26", 2, 8), band("-54,-8 -26,-8", 2, 8))


def skill_reap(g: Glyph) -> None:
    g.add(band("32,-46 14,50", 11), blob("34,-42 -6,-52 -40,-30 -50,6 -50,6 -22,-22 30,-20"))
    g.add(flow("-44,22 -32,34 -12,32", 2, 11), head(-13, 32, 14, 85))


def skill_fissure(g: Glyph) -> None:
    g.add("-50,46 -34,2 -2,2 -16,16 -4,26 -18,46", "50,46 34,2 16,2 4,15 18,26 8,46")
    g.add(
        "6,-4 -6,-26 6,-52 16,-24", "-12,-6 -34,-16 -42,-38 -20,-26", "22,-6 28,-26 46,-34 40,-14"
    )


def skill_war_cry(g: Glyph) -> None:
    g.add(dot(-16, -8, 34), "-42,10 -46,46 -12,46 -10,34 10,36 14,26 16,-4")
    g.cut("-12,10 22,-4 22,30", "-10,-22 8,-14 -4,-10")
    g.add(*rays(0, 10, 26, 56, 3, 60), band("25,-6 46,-26", 6, 13))
    g.add(band("28,10 54,8", 6, 13), band("25,26 46,42", 6, 13))


def skill_cyclone(g: Glyph) -> None:
    for x, y, half in ((0, -38, 48), (-6, -18, 37), (2, 1, 28), (10, 19, 19), (4, 35, 11)):
        g.add(band(arc(x, y - 4, half, 80, 280, 0.22, 20), 3, 14, 14, 3))
    g.add("-2,42 8,42 -6,54")


def skill_vault(g: Glyph) -> None:
    g.add(band(arc(4, 26, 36, 90, -75, 1.75, 30), 3, 11, 16, 14), head(-31, 8, 20, 188))
    g.add(box(0, 44, 100, 9, 2), *rays(40, 38, 6, 24, 9, -55))


def skill_snare(g: Glyph) -> None:
    for size in (1, -1):
        g.add(sweep(0, -6, 40, 30 * size, 165 * size, 11))
        for degrees in (42, 76, 110):
            g.add(move(turn(points("-11,-37 0,-13 11,-37"), degrees * size), 0, -6))
    g.add(box(0, 44, 84, 9, 2))
    g.over(dot(0, 32, 10))


def skill_deadeye(g: Glyph) -> None:
    g.add(dot(-8, 8, 42))
    g.cut(hoop(-8, 8, 25, 11))
    g.stamp(m.arrow, 21, -21, 0.82, 225)
    g.add(dot(-8, 8, 17))


def skill_scarecrow(g: Glyph) -> None:
    g.add(box(0, 30, 9, 44), mirrored("38,-4 50,-8 44,2 50,12 38,9 17,10 21,34 10,28 0,34"))
    g.over(dot(0, -19, 16), mirrored("4,-56 14,-36 30,-33 30,-27"))
    g.cut(dot(-6.5, -18, 4), dot(6.5, -18, 4))


def skill_rain(g: Glyph) -> None:
    for x, y in ((-31, -6), (2, 8), (35, -10)):
        g.stamp(m.arrow, x, y, 0.8, 190)
