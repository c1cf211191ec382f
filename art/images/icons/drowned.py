"""Relics of the Drowned era: teal and coral."""

import math

from images.icons import materials as m
from images.icons.armour import BOOT, BOOT_PAIR, SOLE
from images.icons.drawing import Drawing
from images.icons.jewellery import hoop
from images.icons.weapons import grip, shaft
from images.shapes import arc, band, box, curve, disc, mirrored, points


def _coral(d: Drawing, x: float, y: float, degrees: float, scale: float = 1) -> None:
    sprig = points(
        "-4,2 -4,-8 -13,-13 -16,-24 -10,-26 -8,-18 -3,-16 -3,-31 1,-34 4,-30 4,-14 9,-16 "
        "11,-24 17,-22 14,-11 4,-6 4,2"
    )
    with d.placed(x, y, degrees):
        d.plate(sprig * scale, m.CORAL, 2.2 * scale)


def _barnacle(d: Drawing, x: float, y: float, radius: float) -> None:
    """A cone seen from the side, leaning outward; from above it reads as an eye."""
    size = radius / 10
    with d.placed(x, y, math.degrees(math.atan2(x, -y))):
        d.plate(mirrored("5.5,-11 11,5 5,9 0,10") * size, m.LINEN, 3.5 * size)
        for side in (1, -1):
            d.groove(band(points("2,-6 4.5,10") * (side * size, size), 1.4 * size))
        d.inlay(disc(0, -8 * size, 4.6 * size, 0.55, 8), m.CORAL, -0.55)


def tidecallers_harpoon(d: Drawing) -> None:
    d.aura = m.TIDE
    with d.placed(degrees=45):
        d.ridge(band(curve("0,66 22,58 30,34 14,14 0,8"), 4.5), m.LINEN)
        _coral(d, -2, 10, -58, 1)
        shaft(d, -30, 70, 11, m.VERDIGRIS)
        grip(d, 28, 52, 13, m.LINEN)
        d.stud(0, 70, 8.5, m.BRASS)
        head = mirrored("0,-84 17,-58 24,-36 11,-44 20,-16 6,-25 6,-8")
        d.ridge(head, m.VERDIGRIS)
        d.glow(mirrored("0,-73 8,-54 3,-44 5,-32 0,-18"), m.TIDE)
        d.plate(box(0, -6, 19, 10, 3), m.BRASS)


def barnacle_ward(d: Drawing) -> None:
    d.aura = m.TIDE
    _coral(d, 28, -24, 42, 1.05)
    _coral(d, -24, 24, -125, 0.85)
    outline = mirrored("0,-50 16,-42 39,-42 42,-8 30,28 0,53")
    d.plate(outline, m.BRASS, 4)
    d.dome(outline * 0.84, m.VERDIGRIS, -0.12)
    wave = curve("-16,20 8,24 24,4 14,-21 -10,-21 -17,-1 -2,10 8,0 1,-8", 2)
    d.glow(band(wave, 1, 7, 6.5, 3), m.TIDE)
    for x, y, radius in ((-17, -43, 9), (-39, -18, 9), (-32, -36, 13), (35, 16, 9), (24, 31, 12)):
        _barnacle(d, x, y, radius)


def divers_helm(d: Drawing) -> None:
    d.aura = m.TIDE
    _coral(d, 23, -30, 36, 0.95)
    d.plate(mirrored("24,22 43,33 45,45 20,52 0,54"), m.VERDIGRIS, 5)
    for x, y in ((-34, 40), (-13, 46), (13, 46), (34, 40)):
        d.stud(x, y, 3.6, m.BRASS)
    d.plate(box(0, 29, 56, 11, 3), m.BRASS)
    d.plate(box(0, -46, 18, 11, 2), m.BRASS)
    for x in (-39, 39):
        d.plate(box(x, -6, 13, 28, 4), m.BRASS)
    d.dome(disc(0, -7, 39, sides=14), m.VERDIGRIS)
    d.plate(disc(0, -5, 27), m.BRASS)
    d.inlay(disc(0, -5, 21), m.VOID)
    d.glow(disc(0, -5, 19), m.TIDE)
    d.plate(box(0, -5, 3.4, 41), m.BRASS, 1)
    d.plate(box(0, -5, 41, 3.4), m.BRASS, 1)
    _barnacle(d, -26, -37, 9)


def pearl_of_the_deep(d: Drawing) -> None:
    d.aura = m.TIDE
    with d.placed(degrees=25):
        hoop(d, m.VERDIGRIS)
        for degrees in (-78, 78, -52, 52, -26, 26, 0):
            with d.placed(0, -12, degrees):
                d.ridge(mirrored("0,-42 7,-39 9,-32 2,0"), m.CORAL)
        d.glow(disc(0, -20, 21, sides=16), m.TIDE)
        d.dome(disc(0, -20, 17), m.PEARL, 0.1)
        d.ridge(band(arc(0, -20, 20, 115, 245, steps=5), 3, 8, 3), m.GOLD)
        for side in (1, -1):
            d.glow(band(arc(0, 15, 33, 95 * side, 160 * side, steps=4), 1, 4.5, 1), m.TIDE)
    d.twinkle(2, -25, 9, m.PEARL)


def eel_waders(d: Drawing) -> None:
    d.aura = m.TIDE
    for x, y in BOOT_PAIR:
        with d.placed(x, y):
            d.ridge(points("-16,-30 -36,-34 -28,-20 -38,-14 -27,-6 -32,4 -14,6"), m.CORAL)
            d.plate(BOOT, m.VERDIGRIS, 7)
            d.inlay(disc(41, 34, 17), m.PEARL, -0.15)
            d.plate(SOLE, m.SOOT, 2)
            d.plate(points("-25,-54 19,-50 15,-34 -21,-34"), m.VERDIGRIS, 4)
            d.plate(box(-3, -34, 38, 7, 2), m.BRASS, 2)
    with d.placed(*BOOT_PAIR[-1]):
        eel = curve("4,-22 -14,-20 -10,-4 8,4 -12,18 -4,28 18,26", 2)
        d.glow(band(eel, 9, 8, 6, 1.5), m.TIDE)
        d.glow(points("-2,-28 8,-28 15,-22 7,-17 -2,-17"), m.TIDE)
        d.stud(6, -23, 2, m.VOID)


ICONS = (tidecallers_harpoon, barnacle_ward, divers_helm, pearl_of_the_deep, eel_waders)
