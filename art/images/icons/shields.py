"""Shields."""

from images.icons import materials as m
from images.icons.drawing import Drawing
from images.shapes import arc, box, disc, mirrored


def buckler(d: Drawing) -> None:
    d.plate(disc(0, 0, 44, sides=16), m.WOOD)
    for x in (-24, -8, 8, 24):
        d.groove(box(x, 0, 2, 100))
    for x in (-16, 16):
        d.inlay(box(x, 0, 14, 100), tone=0.1)
    d.plate(disc(0, 0, 50, sides=16), m.IRON, 3.5, hole=disc(0, 0, 37, sides=16))
    for x, y in arc(0, 0, 43, 0, 315, steps=7):
        d.stud(x, y, 3.3, m.BRASS)
    d.plate(disc(0, 0, 21), m.IRON)
    d.dome(disc(0, 0, 15, sides=8), m.STEEL)


def kite_shield(d: Drawing) -> None:
    outline = mirrored("0,-52 22,-48 40,-37 39,-8 25,25 0,54")
    d.plate(outline, m.STEEL, 4)
    d.plate(outline * 0.82, m.BLUE, 2)
    d.inlay(box(25, 0, 50, 120), tone=-0.16)
    d.ridge(mirrored("0,-39 8,-33 4,-17 20,-21 27,-13 20,-5 4,-9 7,20 0,34"), m.GOLD)


def tower_shield(d: Drawing) -> None:
    d.plate(mirrored("0,-53 28,-49 38,-41 36,43 26,50 0,53"), m.IRON, 4)
    d.plate(mirrored("0,-45 24,-42 30,-37 29,39 22,43 0,45"), m.RED, 2)
    d.inlay(box(26, 0, 26, 120), tone=-0.18)
    d.inlay(box(-26, 0, 26, 120), tone=0.1)
    d.plate(mirrored("18,-27 18,-12 12,-6 13,18 18,22 18,28"), m.STEEL, 2.5)
    d.inlay(mirrored("0,8 5,13 5,29"), m.VOID)
    d.inlay(box(0, -6, 4, 11), m.VOID)
    for x in (-7, 7):
        d.inlay(box(x, -24, 6, 12), m.RED, -0.15)
    for x in (-31, 31):
        for y in (-39, 0, 40):
            d.stud(x, y, 4.5, m.BRASS)


ICONS = (buckler, kite_shield, tower_shield)
