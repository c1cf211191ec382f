"""Marks on enemies, elements, attributes and resonance."""

from images.powers import motifs as m
from images.powers.glyph import Glyph
from images.powers.strokes import blob, dot, flow, hoop, sweep
from images.shapes import band, box, flip, mirrored, points, star, turn


def mark_venom(g: Glyph) -> None:
    g.stamp(m.drop, -4, 2)
    g.carve(m.skull, -4, 19, 0.46)
    g.add(dot(32, -22, 9), dot(22, -42, 6))


def mark_dazzled(g: Glyph) -> None:
    g.add(hoop(0, 2, 44, 8, 0.5))
    for x, y, radius in ((-29, -16, 21), (30, -19, 17), (4, 24, 25)):
        g.over(star(x, y, radius, 0.5, 5))


def mark_sundered(g: Glyph) -> None:
    g.add(mirrored("0,-29 10,-33 15,-43 32,-40 44,-30 48,-8 31,-8 26,17 33,40 0,48"))
    g.cut(band("4,-34 -9,-12 10,4 -6,24 2,50", 13, 10, 7))


def mark_held(g: Glyph) -> None:
    g.stamp(m.link, -22, 22, 0.62, 45)
    g.stamp(m.link, 22, -22, 0.62, 45)
    g.over(turn(box(0, 0, 13, 48, 4), 45))


def mark_doomed(g: Glyph) -> None:
    g.add(mirrored("56,-44 0,56"))
    g.carve(m.skull, 0, -12, 0.55)


def element_arcane(g: Glyph) -> None:
    g.add(hoop(0, 0, 43, 9), band("0,-38 33,19 -33,19 0,-38 8,-24", 8), dot(0, 0, 9))


def element_void(g: Glyph) -> None:
    g.add(hoop(0, 0, 25, 12))
    g.add(*(turn(flow("-20,-16 -6,-42 28,-44", 16, 11, 1), it) for it in range(0, 360, 60)))


def attribute_ferocity(g: Glyph) -> None:
    g.add(blob("-40,-50 -12,-30 12,-30 40,-50 40,-50 36,-16 48,4 48,4 20,26 12,50 0,50"))
    g.add(blob("-40,-50 -36,-16 -48,4 -48,4 -20,26 -12,50 0,50 0,50 0,-30"))
    glare = points("7,4 29,-11 23,5")
    g.cut(glare, flip(glare), mirrored("9,28 0,40"))


def attribute_clarity(g: Glyph) -> None:
    g.add(mirrored("27,-38 49,-12 0,46"))
    g.cut(box(0, -12, 100, 5), band("-8,-39 -20,-12 0,46", 4.5), band("8,-39 20,-12 0,46", 4.5))


def attribute_dread(g: Glyph) -> None:
    g.add(dot(0, -12, 37), "-37,-12 37,-12 42,48 24,34 13,50 0,36 -13,50 -24,34 -42,48")
    glare = points("5,-12 27,-26 26,-8 14,-4")
    g.cut(glare, flip(glare), dot(0, 14, 8, 1.5))


def resonance(g: Glyph) -> None:
    g.add(hoop(-19, 0, 28, 11))
    g.over(hoop(19, 0, 28, 11))
    g.over(sweep(-19, 0, 28, 15, 75, 11))
    g.add(sweep(-19, 0, 28, 0, 90, 11))
