"""Headgear, body armour, gloves and boots."""

import numpy as np

from images.icons import materials as m
from images.icons.drawing import Drawing
from images.icons.materials import Material
from images.shapes import arc, band, box, curve, disc, mirrored, move, points

# A pair overlaps, so that each of the two stays large enough to read.
GLOVE_PAIR = ((-17, -4, -17), (17, 5, 13))
BOOT_PAIR = ((-17, -6), (10, 6))
BOOT = points("-19,-38 12,-38 9,-6 13,11 32,20 41,28 41,38 -20,38 -21,22 -16,4")
SOLE = points("-21,35 42,35 40,43 4,43 -2,40 -5,44 -21,44")


def leather_cap(d: Drawing) -> None:
    d.plate(mirrored("30,0 28,26 0,22"), m.SOOT)
    for side in (1, -1):
        with d.placed(side=side):
            d.ridge(band(curve("32,32 33,44 25,51"), 5), m.TAN)
            d.plate(points("21,0 43,0 43,24 36,38 26,36 21,22"), m.LEATHER, 5)
            d.stud(32, 26, 3.5, m.BRASS)
    d.stud(0, -44, 6, m.BRASS)
    d.dome(mirrored("0,-43 18,-39 33,-27 41,-8 41,10"), m.LEATHER, 0.08)
    for path in ("0,-44 0,6", "7,-42 20,-26 25,6", "-7,-42 -20,-26 -25,6"):
        d.inlay(band(curve(path), 5), m.TAN, 0.14)
    d.plate(band(arc(0, 9, 47, -72, 72, 0.25, 6), 14), m.TAN)
    for x, y in arc(0, 9, 47, -50, 50, 0.25, 4):
        d.stud(x, y, 3, m.STEEL)


def iron_helm(d: Drawing) -> None:
    d.ridge(mirrored("0,-56 7,-42 0,-36"), m.BRASS)
    d.dome(mirrored("0,-45 20,-39 34,-24 38,-4 37,24 42,38 14,50 0,44"), m.STEEL, -0.06)
    d.inlay(mirrored("29,-3 27,9 11,14 9,52"), m.VOID)
    d.plate(box(0, -27, 10, 37, 2), m.IRON)
    d.plate(mirrored("0,-15 39,-16 40,-4 7,-2 5,20 0,25"), m.BRASS)
    for x in (-30, -16, 16, 30):
        d.stud(x, -9, 2.6, m.STEEL)


def seers_hood(d: Drawing) -> None:
    d.plate(mirrored("24,14 42,27 49,42 24,45 0,54"), m.DUSK, 6)
    d.inlay(band("-50,39 -24,42 0,51 24,42 50,39", 6), m.GOLD)
    hood = points("10,-54 17,-42 30,-26 38,0 35,20 18,34 0,39 -18,34 -35,20 -38,0 -30,-28 -13,-46")
    d.dome(hood, m.DUSK)
    opening = mirrored("0,-19 16,-10 25,6 19,23 0,34")
    d.plate(opening, m.GOLD, 2)
    d.plate(move(opening * 0.82, 0, 1.5), m.VOID)
    for x in (-8, 8):
        d.glow(disc(x, 7, 4.6, 0.5, 6), m.MOONSTONE)
    d.plate(mirrored("0,-38 7,-35 13,-30 7,-25 0,-23"), m.BONE, 1.5)
    d.inlay(disc(0, -30.5, 4.6), m.BLUE, -0.2)
    d.stud(0, 39, 6, m.GOLD)


def _belt(d: Drawing, y: float, width: float, buckle: Material) -> None:
    d.plate(box(0, y, width, 10, 1), m.LEATHER, 2)
    d.plate(box(0, y, 15, 14, 2), buckle, 2, hole=box(0, y, 6, 6))


def padded_coat(d: Drawing) -> None:
    for side in (1, -1):
        with d.placed(side=side):
            d.plate(points("20,-42 36,-35 46,-12 51,14 36,18 29,-6 20,-14"), m.LINEN, 5)
            for y in (-22, -10, 2):
                d.groove(move(band("20,4 55,-6", 1.6), 0, y))
            d.plate(band("35,19 52,15", 8), m.GREEN, 2)
    d.dome(mirrored("12,-45 28,-38 26,-12 23,14 35,46 18,50 0,51"), m.LINEN)
    for x in range(-75, 76, 15):
        for lean in ("-50,-50 50,50", "50,-50 -50,50"):
            d.inlay(move(band(lean, 1.6), x, 0), tone=-0.24)
    d.inlay(box(0, 0, 7, 100), m.GREEN)
    d.plate(mirrored("14,-51 19,-41 0,-27"), m.GREEN)
    d.inlay(mirrored("9,-48 0,-35"), m.VOID)
    _belt(d, 15, 50, m.BRASS)


def chain_hauberk(d: Drawing) -> None:
    shirt = mirrored("12,-47 33,-41 52,-13 36,-3 27,-16 24,14 34,48 0,51")
    d.plate(shirt, m.IRON, 6)
    for row in range(15):
        for column in range(-6, 7):
            link = arc(column * 9 + row % 2 * 4.5, row * 6.6 - 46, 3.4, 80, 280, steps=4)
            d.inlay(move(band(link, 2.4), 0.4, 1.8), tone=-0.38)
            d.inlay(band(link, 2), m.STEEL, 0.14)
    for edge in ("53,-14 35,-2", "-53,-14 -35,-2", "-35,47 0,50 35,47"):
        d.inlay(band(edge, 9), m.BRASS, 0.1)
    d.plate(mirrored("15,-50 21,-42 12,-30 0,-26"), m.LEATHER)
    d.inlay(mirrored("10,-47 11,-41 0,-34"), m.VOID)
    _belt(d, 15, 53, m.BRASS)


def plate_cuirass(d: Drawing) -> None:
    d.plate(mirrored("27,30 34,44 0,53"), m.IRON, 4)
    d.plate(mirrored("23,17 30,33 0,41"), m.STEEL, 4)
    d.dome(mirrored("13,-44 30,-38 33,-12 24,19 0,27"), m.STEEL)
    d.inlay(band("-26,17 0,25 26,17", 6), m.GOLD)
    d.ridge(mirrored("0,-22 8,-10 0,6"), m.GOLD)
    d.plate(mirrored("14,-49 19,-40 11,-31 0,-28"), m.GOLD)
    d.inlay(mirrored("10,-46 11,-41 0,-35"), m.VOID)
    for side in (1, -1):
        with d.placed(side=side):
            d.plate(points("33,-26 51,-24 53,-7 37,-9"), m.IRON)
            d.dome(points("22,-43 36,-46 49,-37 54,-20 38,-19 25,-29"), m.STEEL)
            d.inlay(band("23,-30 38,-19 56,-20", 7), m.GOLD)


def jointed_hand(d: Drawing, material: Material, joints: Material) -> None:
    """An open armoured hand above the wrist at y = 20."""
    fingers = ("-10,12 -22,2 -28,-12", "14,-6 19,-34", "5,-6 8,-43", "-3,-6 -3,-47")
    for path in (*fingers, "-11,-6 -14,-41"):
        line = points(path)
        tip = line[-1] + (line[-1] - line[-2]) * 0.12
        d.plate(band(np.vstack([line, tip]), *[11] * 8, 4), material, 3)
        d.inlay(move(band("-9,0 9,0", 3), *(tip * 0.62 + line[0] * 0.38)), joints)
    d.plate(mirrored("0,-17 16,-14 19,-8 18,8 13,22"), material, 6)


def leather_gloves(d: Drawing) -> None:
    for x, y, degrees in GLOVE_PAIR:
        with d.placed(x, y, degrees):
            glove = points(
                "-14,22 -19,12 -31,-2 -33,-11 -26,-13 -17,-3 -19,-38 -15,-42 -10,-39 -8,-44 "
                "-3,-47 2,-43 8,-44 12,-40 12,-33 17,-34 21,-30 18,6 14,22"
            )
            d.plate(glove, m.TAN, 4)
            for gap in ("-10,-42 -8,-14", "2,-45 1,-15", "12,-36 9,-13"):
                d.inlay(band(gap, 2.6, 1.6), tone=-0.55)
            d.plate(mirrored("15,18 22,42 0,46"), m.LEATHER, 4)
            d.plate(box(0, 19, 34, 9, 1), m.LEATHER, 2)
            d.stud(0, 19, 5, m.BRASS)


def iron_gauntlets(d: Drawing) -> None:
    for x, y, degrees in GLOVE_PAIR:
        with d.placed(x, y, degrees):
            jointed_hand(d, m.STEEL, m.SOOT)
            d.ridge(mirrored("14,16 24,42 0,51"), m.STEEL)
            d.plate(mirrored("18,-4 16,10 0,15"), m.STEEL)
            d.plate(mirrored("0,-19 20,-15 19,-4 0,1"), m.STEEL)
            d.plate(box(0, 20, 33, 8, 2), m.BRASS, 2.5)


def trail_boots(d: Drawing) -> None:
    for x, y in BOOT_PAIR:
        with d.placed(x, y):
            d.plate(BOOT, m.LEATHER, 7)
            d.inlay(disc(40, 34, 17), m.TAN)
            for lace in (-14, -5, 4):
                d.inlay(move(band("0,1 14,-1", 3.5), 0, lace), m.LINEN, 0.2)
            d.plate(SOLE, m.SOOT, 2)
            d.plate(points("-23,-43 16,-43 16,-25 -3,-21 -23,-25"), m.TAN, 4)
            d.plate(band("-20,12 12,17", 7), m.TAN, 2)
            d.stud(-7, 14, 4.8, m.STEEL)


def iron_greaves(d: Drawing) -> None:
    for x, y in BOOT_PAIR:
        with d.placed(x, y):
            d.ridge(points("16,20 32,24 48,41 14,42"), m.STEEL)
            d.plate(points("2,11 16,13 27,21 22,42 2,42"), m.STEEL, 4)
            d.plate(points("-17,8 11,8 8,42 -20,42 -21,26"), m.IRON, 4)
            d.ridge(points("-20,-34 13,-34 13,-14 10,12 -3,17 -16,12 -22,-14"), m.STEEL)
            d.plate(box(-4, -21, 37, 6, 1), m.BRASS, 2)
            d.dome(points("-1,-52 14,-45 18,-34 10,-24 -8,-23 -21,-32 -18,-44"), m.STEEL)
            d.stud(-8, 23, 5, m.BRASS)


ICONS = (
    leather_cap,
    iron_helm,
    seers_hood,
    padded_coat,
    chain_hauberk,
    plate_cuirass,
    leather_gloves,
    iron_gauntlets,
    trail_boots,
    iron_greaves,
)
