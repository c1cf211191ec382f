"""Amulets, rings and trinkets."""

from images.icons import materials as m
from images.icons.drawing import Drawing
from images.icons.materials import Material
from images.shapes import arc, band, box, curve, disc, mirrored, points, star


def chain(d: Drawing, material: Material) -> None:
    """A loop of beads that hangs to (0, -14)."""
    loop = curve("0,-13 24,-22 40,-40 24,-51 0,-52")
    for side in (1, -1):
        with d.placed(side=side):
            d.ridge(band(loop, 4), material)
            for x, y in points("11,-17 21,-22 30,-29 35,-39 29,-47 18,-51 6,-52"):
                d.stud(x, y, 4.6, material)


def hoop(d: Drawing, material: Material) -> None:
    """A ring's band; the darker crescent is its inner wall."""
    d.dome(band(arc(0, 13, 27, 70, 290, 0.85), 3, 15, 3), material, -0.28)
    d.ridge(disc(0, 14, 40, 0.96, 14), material, hole=disc(0, 17, 27, 0.95, 14))


def amber_amulet(d: Drawing) -> None:
    chain(d, m.GOLD)
    d.plate(mirrored("0,-17 17,-4 30,20 26,39 11,51 0,53"), m.GOLD, 4)
    d.dome(mirrored("0,-7 12,2 22,21 19,35 8,44 0,45"), m.AMBER)
    d.inlay(points("0,12 6,23 0,35 -6,23"), tone=-0.4)
    d.plate(box(0, -15, 13, 14, 3), m.GOLD)
    d.twinkle(-11, 10, 8, m.BONE)


def bone_talisman(d: Drawing) -> None:
    d.ridge(band(curve("-3,-10 -28,-18 -44,-40 -22,-52 22,-52 44,-40 28,-18 3,-10"), 6), m.TAN)
    for side in (1, -1):
        with d.placed(side=side):
            d.ridge(band(curve("29,-20 42,-2 40,22"), 12, 12, 1), m.BONE)
            d.stud(29, -21, 7, m.RED)
    d.dome(mirrored("0,-17 17,-13 26,0 26,17 17,27 15,44 0,47"), m.BONE, 0.06)
    for side in (1, -1):
        with d.placed(side=side):
            d.inlay(points("4,10 18,4 20,15 13,21 6,19"), m.VOID)
            d.inlay(box(5, 42, 2.4, 14), m.VOID)
    d.inlay(mirrored("0,21 4.5,30"), m.VOID)
    d.inlay(mirrored("0,-12 5,-4 0,4"), m.RED)


def iron_ring(d: Drawing) -> None:
    with d.placed(degrees=25):
        hoop(d, m.IRON)
        d.plate(box(0, -20, 46, 29, 8), m.IRON, 5)
        d.ridge(mirrored("0,-31 16,-20 0,-9"), m.STEEL)
        for x in (-30, 30):
            d.stud(x, -3, 4, m.STEEL)


def garnet_ring(d: Drawing) -> None:
    with d.placed(degrees=25):
        hoop(d, m.GOLD)
        d.plate(box(0, -23, 50, 44, 12), m.GOLD, 4)
        d.plate(box(0, -23, 39, 33, 9), m.GARNET, 8)
        for x in (-18, 18):
            for y in (-38, -8):
                d.stud(x, y, 4, m.GOLD)
    d.twinkle(3, -32, 8, m.BONE)


def moonstone_ring(d: Drawing) -> None:
    with d.placed(degrees=25):
        hoop(d, m.STEEL)
        d.ridge(mirrored("12,-30 37,-30 30,-12 12,-4"), m.STEEL)
        d.plate(disc(0, -24, 25), m.STEEL)
        d.dome(disc(0, -24, 19.5), m.MOONSTONE, -0.2)
        d.inlay(band(arc(0, -24, 10, 140, 380), 0, 8, 0), tone=0.6)


def ember_shard(d: Drawing) -> None:
    with d.placed(degrees=16):
        d.ridge(points("-8,36 -31,12 -36,-16 -14,-2 0,22"), m.EMBER)
        d.ridge(points("6,38 12,6 35,-12 32,16"), m.EMBER)
        d.plate(points("2,-56 19,-26 16,20 0,42 -16,18 -18,-22"), m.EMBER, 10)
        d.glow(points("1,-30 6,-12 3,-2 6,8 0,26 -5,8 -2,-2 -6,-14"), m.FURNACE)
        d.ridge(points("-26,26 -12,24 -3,33 10,25 26,27 18,44 0,51 -17,44"), m.SOOT)
    for x, y, radius in ((-22, -42, 6), (42, -26, 5), (-42, 16, 4)):
        d.glow(star(x, y, radius, 0.5), m.FURNACE)


ICONS = (amber_amulet, bone_talisman, iron_ring, garnet_ring, moonstone_ring, ember_shard)
