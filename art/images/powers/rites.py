"""Rites, in the order of their eras."""

from images.powers import motifs as m
from images.powers.glyph import Glyph
from images.powers.strokes import blob, dot, flow, hoop, spiral, sweep
from images.shapes import arc, band, box, mirrored, star, turn


def rite_sentry(g: Glyph) -> None:
    g.add(mirrored("16,20 34,40 34,48") - (10, 0))
    g.add(arc(-10, 14, 34, -90, 90, 1.15, 20))
    g.over(band("-8,-2 38,-28", 15), band("33,-25 45,-32", 24), dot(-8, -2, 12))
    g.cut(dot(-8, -2, 5))


def rite_overpressure(g: Glyph) -> None:
    g.add(hoop(0, -6, 39, 9), box(0, 40, 18, 14), box(0, 48, 40, 9, 2))
    g.add(
        sweep(0, -6, 29, 20, 125, 15), *(dot(x, y, 4) for x, y in arc(0, -6, 25, -110, -10, 1, 2))
    )
    g.over(dot(0, -4, 9), band("0,-4 32,-22", 12, 2))


def rite_coals(g: Glyph) -> None:
    g.add(turn(mirrored("0,-8 26,-8 26,26 16,46 0,56"), 50), band("0,0 36,-30", 10))
    g.add(hoop(43, -36, 9, 7))
    g.cut(dot(-6, 20, 7), dot(-24, 24, 7), dot(-18, 6, 7))
    g.stamp(m.flame, -24, -28, 0.5)


def rite_overrun(g: Glyph) -> None:
    g.add(box(0, 0, 9, 84), dot(0, -42, 9), box(0, 44, 40, 10, 2), box(0, 16, 22, 10, 2))
    g.add(band("-36,-4 0,-38 36,-4", 8), band("-20,-18 0,14 20,-18", 6))
    g.add(dot(-38, -2, 14), dot(38, -2, 14))
    g.add(flow("48,17 40,29 16,32", 2, 8, 2), flow("-48,17 -40,29 -16,32", 2, 8, 2))


def rite_fusepots(g: Glyph) -> None:
    g.stamp(m.bomb, 0, -8, 0.82)
    g.add(band("-10,22 -24,42 -36,34", 10), band("10,22 18,46 34,44", 10))
    g.cut(dot(0, -4, 6, 1.3), dot(17, -4, 5, 1.4))


def rite_haul(g: Glyph) -> None:
    g.add(turn(mirrored("0,-64 22,-24 6,-32 16,-6 5,-12 5,40"), 45), hoop(-33, 33, 8, 6))
    g.add(flow("-28,40 -8,52 4,20 26,20 28,50 50,36", 7))


def rite_encrust(g: Glyph) -> None:
    g.add(m.SHIELD * 0.95)
    for x, y, size in ((-24, -24, 25), (24, -8, 22), (-6, 25, 19)):
        g.over(star(x, y, size, 0.8, 7))
        g.cut(dot(x, y, size * 0.42))


def rite_diving_bell(g: Glyph) -> None:
    g.add(blob("-40,30 -34,-34 34,-34 40,30"), box(0, 41, 92, 13, 3), hoop(0, -38, 10, 7))
    g.cut(dot(0, 2, 18))
    g.add(box(0, 2, 5, 40), box(0, 2, 40, 5), dot(40, -26, 6), dot(33, -43, 5))


def rite_whirlpool(g: Glyph) -> None:
    arm = band(spiral(3, 50, 450, 0.8), 6, 10, 12, 2)
    g.add(arm, turn(arm, 180))


def rite_eels(g: Glyph) -> None:
    g.stamp(m.fish, -24, -8, 0.82, -14)
    g.stamp(m.fish, 26, 10, 0.82, -14)


def rite_meteor(g: Glyph) -> None:
    g.add("-38,0 4,-46 0,-24 48,-50 24,-2 46,-6 2,38")
    g.over("-46,14 -34,-4 -12,-7 6,8 7,30 -10,47 -36,42")
    g.cut(dot(-26, 14, 6), dot(-11, 28, 5))


def rite_orbits(g: Glyph) -> None:
    g.add(hoop(0, 0, 38, 6), dot(0, 0, 16))
    for (x, y), radius in zip(arc(0, 0, 38, 40, 280, 1, 2), (14, 11, 12), strict=True):
        g.over(dot(x, y, radius))


def rite_eclipse(g: Glyph) -> None:
    g.stamp(m.sun, -8, -8, 0.95)
    g.over(dot(16, 16, 32))
    g.cut(dot(16, 16, 24))


def rite_comet(g: Glyph) -> None:
    g.add(flow("22,-24 -22,-14 -48,30", 17, 11, 1), flow("24,-16 -8,6 -22,50", 15, 11, 1))
    g.add(flow("30,-14 16,12 12,40", 11, 8, 1))
    g.over(star(24, -24, 28, 0.5, 8))


def rite_stillness(g: Glyph) -> None:
    g.add(dot(0, 8, 41), box(0, -44, 26, 10, 2), box(0, -36, 10, 10), band("26,-22 38,-35", 11))
    g.cut(dot(0, 8, 32))
    g.add(box(-10, 8, 12, 36, 2), box(10, 8, 12, 36, 2))
