"""Relics of the Factory era: brass and furnace orange."""

from images.icons import materials as m
from images.icons.armour import GLOVE_PAIR, jointed_hand
from images.icons.drawing import Drawing
from images.icons.jewellery import chain, hoop
from images.icons.weapons import grip
from images.shapes import band, box, disc, gear, mirrored, move


def foremans_wrench(d: Drawing) -> None:
    d.aura = m.FURNACE
    with d.placed(degrees=45):
        d.plate(gear(0, -9, 25), m.COPPER, 3)
        d.plate(box(0, 14, 19, 80, 2), m.BRASS, 4)
        d.inlay(box(0, 5, 12, 32, 2), m.VOID)
        d.glow(box(0, 5, 6.5, 27, 2), m.FURNACE)
        grip(d, 24, 54, 21, m.SOOT)
        d.plate(disc(0, 60, 14, sides=8), m.BRASS, 3, hole=disc(0, 60, 6, sides=6))
        jaws = mirrored("0,-38 11,-44 11,-69 23,-64 33,-46 28,-26 12,-14")
        d.plate(jaws, m.BRASS, 5)
        d.glow(band("-13,-66 -13,-43 0,-36 13,-43 13,-66", 5), m.FURNACE)
        for x, y in ((-22, -38), (22, -38), (0, -24)):
            d.stud(x, y, 4, m.IRON)


def boiler_heart(d: Drawing) -> None:
    d.aura = m.FURNACE
    chain(d, m.COPPER)
    for x in (-17, 17):
        d.plate(box(x, -22, 11, 20), m.IRON)
        d.plate(box(x, -32, 16, 7, 2), m.BRASS, 2)
    heart = mirrored("0,-13 13,-23 30,-22 42,-8 41,11 26,33 0,55")
    d.plate(heart, m.BRASS, 5)
    window = move(heart * 0.66, 0, 4)
    d.plate(window, m.EMBER)
    d.glow(move(heart * 0.6, 0, 4.5), m.FURNACE)
    for x, y, height in ((-13, 9, 38), (0, 18, 44), (13, 9, 38)):
        d.plate(box(x, y, 3.6, height), m.SOOT, 1.2)
    for x, y in ((-34, -4), (34, -4), (-24, 25), (24, 25), (0, 46)):
        d.stud(x, y, 3, m.COPPER)


def stokers_gauntlets(d: Drawing) -> None:
    d.aura = m.FURNACE
    for x, y, degrees in GLOVE_PAIR:
        with d.placed(x, y, degrees):
            jointed_hand(d, m.IRON, m.FURNACE)
            d.plate(mirrored("16,16 24,44 0,49"), m.BRASS, 4)
            for vent in (-9, 0, 9):
                d.inlay(box(vent, 35, 7, 17, 1), m.VOID)
                d.glow(box(vent, 35, 4, 14, 1), m.FURNACE)
            d.plate(mirrored("0,-19 20,-15 19,4 12,16"), m.BRASS, 4)
            d.inlay(disc(0, -1, 11.5), m.VOID)
            d.glow(disc(0, -1, 8.5), m.FURNACE)
            d.plate(box(0, 19, 36, 8, 2), m.COPPER, 2.5)


def governor_ring(d: Drawing) -> None:
    d.aura = m.FURNACE
    with d.placed(degrees=25):
        hoop(d, m.BRASS)
        for side in (1, -1):
            with d.placed(side=side):
                d.ridge(band("10,-30 38,-20", 6), m.IRON)
                d.dome(disc(40, -19, 10, sides=8), m.COPPER)
                d.glow(band("33,10 32,24 25,36", 2, 4, 2), m.FURNACE)
        d.plate(gear(0, -23, 30), m.BRASS, 3)
        d.plate(disc(0, -23, 17), m.SOOT)
        d.glow(disc(0, -23, 12.5), m.FURNACE)


def rivet_gun(d: Drawing) -> None:
    d.aura = m.FURNACE
    with d.placed(degrees=45):
        d.ridge(band("-46,-10 0,14 46,-10", 3.5), m.STEEL)
        d.plate(mirrored("8,20 8,34 14,58 10,64"), m.SOOT, 4)
        d.plate(box(0, 62, 30, 9, 3), m.COPPER)
        for side in (1, -1):
            with d.placed(side=side):
                d.ridge(band("0,-32 26,-28 46,-12", 15, 12, 8), m.COPPER)
                d.plate(gear(46, -11, 11, 6), m.BRASS, 2)
        d.plate(box(0, -14, 21, 70, 3), m.BRASS, 5)
        d.inlay(box(0, -22, 11, 32, 2), m.VOID)
        d.glow(box(0, -22, 6, 28, 2), m.FURNACE)
        d.glow(mirrored("0,-80 5,-70 5,-52"), m.FURNACE)
        d.plate(box(0, -51, 28, 12, 3), m.IRON)
        d.plate(disc(0, 16, 21), m.BRASS, 4)
        for x, y in disc(0, 16, 12, sides=6):
            d.stud(x, y, 4, m.IRON)
        d.glow(disc(0, 16, 5), m.FURNACE)


ICONS = (foremans_wrench, boiler_heart, stokers_gauntlets, governor_ring, rivet_gun)
