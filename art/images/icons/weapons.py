"""Weapons, drawn upright and turned onto the diagonal, where a square has the most room."""

import numpy as np

from images.icons import materials as m
from images.icons.drawing import Drawing
from images.icons.materials import Material
from images.shapes import arc, band, box, curve, disc, mirrored, move, points


def grip(d: Drawing, top: float, bottom: float, width: float, material: Material) -> None:
    d.plate(box(0, (top + bottom) / 2, width, bottom - top, 1), material, width * 0.33)
    for y in np.arange(top + 5, bottom, 7):
        d.groove(move(band("-10,-2 10,2", 1.8), 0, y))


def shaft(d: Drawing, top: float, bottom: float, width: float, material: Material) -> None:
    d.plate(box(0, (top + bottom) / 2, width, bottom - top, 2), material, width * 0.33)


def arrow(d: Drawing, tip: float, tail: float, feathers: Material) -> None:
    d.ridge(move(mirrored("0,-22 8,-13 8,2 0,-4"), 0, tail), feathers)
    d.ridge(box(0, (tip + tail) / 2 + 4, 4.5, tail - tip - 8), m.PALE_WOOD)
    d.ridge(move(mirrored("0,0 9,21 0,17"), 0, tip), m.STEEL)


def short_sword(d: Drawing) -> None:
    with d.placed(degrees=45):
        d.ridge(mirrored("0,-62 13,-43 15,-22 10,4 12,18"), m.STEEL)
        grip(d, 22, 48, 12, m.LEATHER)
        d.plate(mirrored("0,11 20,14 22,20 14,26 0,27"), m.COPPER, 4)
        d.dome(disc(0, 52, 11, 0.8, 8), m.COPPER)


def arming_sword(d: Drawing) -> None:
    with d.placed(degrees=45):
        d.ridge(mirrored("0,-78 10,-61 12,26"), m.STEEL)
        grip(d, 30, 58, 11, m.BLUE)
        d.plate(mirrored("0,22 22,24 31,20 31,37 22,33 0,35"), m.GOLD, 3.5)
        d.stud(0, 63, 10, m.GOLD)


def sabre(d: Drawing) -> None:
    with d.placed(degrees=60):
        blade = points("-8,26 -5,-4 -8,-30 -16,-55 -33,-79 -3,-68 13,-47 18,-22 16,2 10,26")
        d.ridge(blade, m.STEEL)
        d.ridge(band(curve("14,28 29,36 25,58 3,62"), 7, 6), m.GOLD)
        grip(d, 30, 58, 11, m.RED)
        d.plate(band(curve("-21,36 -14,27 8,27 20,29"), 7, 11, 8), m.GOLD)
        d.stud(0, 61, 8, m.GOLD)


def dagger(d: Drawing) -> None:
    with d.placed(degrees=225):
        blade = points("0,-54 8,-38 6,-27 12,-15 9,-4 14,8 -12,8 -9,-5 -11,-17 -5,-28 -6,-39")
        d.ridge(blade, m.STEEL)
        grip(d, 12, 44, 13, m.GREEN)
        d.ridge(mirrored("0,4 14,5 24,-4 21,12 9,17 0,19"), m.IRON)
        d.plate(disc(0, 51, 11, sides=8), m.IRON, 2.5, hole=disc(0, 51, 5, sides=8))


def bastard_sword(d: Drawing) -> None:
    with d.placed(degrees=45):
        d.plate(mirrored("0,-88 15,-71 14,-4 21,2 10,7 10,26"), m.STEEL, 8)
        d.inlay(mirrored("0,-66 3.5,-60 3.5,22"), m.IRON, -0.2)
        grip(d, 30, 72, 11, m.RED)
        d.ridge(mirrored("0,20 22,21 38,8 35,26 22,33 0,35"), m.IRON)
        d.ridge(mirrored("0,17 9,28 0,39"), m.GARNET)
        d.ridge(mirrored("0,66 11,75 0,87"), m.IRON)


def hand_axe(d: Drawing) -> None:
    with d.placed(degrees=45):
        d.plate(band(curve("0,-50 0,-10 4,20 -2,46"), 13, 12, 15), m.WOOD, 4)
        d.inlay(box(0, 27, 30, 20), m.LINEN)
        for y in (24, 31):
            d.groove(box(0, y, 30, 1.8))
        head = points("4,-42 -14,-42 -38,-55 -48,-34 -47,-10 -35,11 -27,-10 -16,-20 4,-20")
        d.plate(head, m.IRON, 4)
        d.inlay(points("-31,-56 -37,-33 -36,-14 -27,9 -52,16 -55,-56"), m.STEEL, 0.25)
        d.plate(box(3, -32, 23, 26, 3), m.IRON, 4)


def war_mace(d: Drawing) -> None:
    with d.placed(degrees=45):
        shaft(d, -20, 56, 11, m.IRON)
        grip(d, 22, 56, 13, m.LEATHER)
        d.stud(0, 59, 9, m.BRASS)
        d.ridge(mirrored("0,-72 8,-54 0,-48"), m.STEEL)
        d.plate(mirrored("6,-56 20,-55 21,-46 32,-35 21,-24 18,-13 6,-9"), m.IRON, 5)
        d.ridge(mirrored("0,-58 11,-52 18,-35 10,-15 0,-9"), m.STEEL)
        d.ridge(mirrored("0,-57 6,-35 0,-10"), m.STEEL)
        d.plate(box(0, -7, 21, 9, 2), m.BRASS)


def greataxe(d: Drawing) -> None:
    with d.placed(degrees=45):
        shaft(d, -55, 70, 11, m.WOOD)
        grip(d, 32, 66, 13, m.RED)
        d.stud(0, 70, 8.5, m.IRON)
        d.ridge(mirrored("0,-68 7,-52 0,-44"), m.STEEL)
        for side in (1, -1):
            with d.placed(side=side):
                blade = points("4,-39 17,-43 28,-63 43,-48 49,-28 43,-8 28,7 17,-13 4,-17")
                d.plate(blade, m.IRON, 4)
                d.inlay(band("26,-67 41,-48 47,-28 41,-8 26,11", 17), m.STEEL, 0.2)
        d.plate(box(0, -28, 18, 32, 4), m.BRASS, 4)


def maul(d: Drawing) -> None:
    with d.placed(degrees=45):
        shaft(d, -62, 64, 12, m.WOOD)
        grip(d, 28, 62, 14, m.LEATHER)
        d.plate(box(0, 64, 19, 10, 3), m.IRON)
        d.plate(box(0, -34, 60, 38, 2), m.IRON, 6)
        for x in (-29, 29):
            d.plate(box(x, -34, 17, 46, 5), m.STEEL, 5)
        d.plate(box(0, -34, 15, 42, 2), m.BRASS)
        for y in (-44, -24):
            d.stud(0, y, 3.5, m.STEEL)


def halberd(d: Drawing) -> None:
    with d.placed(degrees=45):
        shaft(d, -50, 82, 9.5, m.WOOD)
        d.plate(box(0, 80, 12, 12, 3), m.IRON)
        d.ridge(points("2,-14 16,-10 23,12 14,7 10,16"), m.RED)
        d.ridge(mirrored("0,-94 10,-64 4,-48"), m.STEEL)
        d.ridge(points("3,-43 19,-42 36,-24 17,-30 3,-27"), m.STEEL)
        blade = points("-3,-43 -16,-44 -28,-61 -38,-46 -40,-28 -32,-8 -17,-25 -3,-27")
        d.plate(blade, m.STEEL, 6)
        d.plate(box(0, -33, 13, 38, 3), m.IRON, 4)
        d.plate(box(0, -12, 16, 7, 2), m.GOLD)


def short_bow(d: Drawing) -> None:
    with d.placed(degrees=-45):
        d.ridge(band("-47,6 0,26 47,6", 2.6), m.LINEN)
        for side in (1, -1):
            with d.placed(side=side):
                limb = curve("0,-22 20,-27 38,-12 44,8 58,5")
                d.ridge(band(limb, 12, 13, 9, 6), m.WOOD)
                d.inlay(box(55, 6, 16, 20), m.BONE)
        d.plate(box(0, -22, 22, 15, 3), m.TAN)
        arrow(d, -56, 44, m.RED)


def longbow(d: Drawing) -> None:
    with d.placed(degrees=-45):
        d.ridge(band("-74,13 74,13", 3), m.LINEN)
        d.ridge(band(arc(0, 68, 94, -58, 58), 6, 12, 15, 12, 6), m.PALE_WOOD)
        for x in (-46, 46):
            d.inlay(box(x, -10, 7, 40), m.GREEN)
        d.plate(box(0, -25, 28, 17, 3), m.GREEN)
        for side in (1, -1):
            with d.placed(side=side):
                d.ridge(band("70,7 78,16 85,18", 10, 8, 3), m.BONE)
        arrow(d, -62, 50, m.BONE)


def crossbow(d: Drawing) -> None:
    with d.placed(degrees=45):
        d.ridge(band("-50,-10 0,14 50,-10", 3), m.LINEN)
        d.plate(mirrored("7,-44 8,20 7,30 13,56 9,62"), m.WOOD, 4)
        d.ridge(band(arc(0, 30, 66, -54, 54, steps=8), 7, 13, 13, 7), m.IRON)
        d.plate(box(0, -35, 22, 17, 3), m.BRASS)
        d.plate(box(0, 17, 21, 12, 3), m.BRASS)
        d.ridge(box(0, -16, 5, 60), m.BONE)
        d.ridge(mirrored("0,-66 9,-44 0,-47"), m.STEEL)


ICONS = (
    short_sword,
    arming_sword,
    sabre,
    dagger,
    bastard_sword,
    hand_axe,
    war_mace,
    greataxe,
    maul,
    halberd,
    short_bow,
    longbow,
    crossbow,
)
