"""The items that bosses leave, each in its owner's colours."""

from images.icons import materials as m
from images.icons.drawing import Drawing
from images.icons.jewellery import chain, hoop
from images.shapes import arc, band, box, curve, disc, mirrored, points


def antler_crown(d: Drawing) -> None:
    d.aura = m.BLIGHT
    d.dome(band(arc(0, 28, 33, -90, 90, 0.36), 10), m.WOOD, -0.3)
    for side in (1, -1):
        with d.placed(side=side):
            for tine in ("33,6 18,-4 13,-22", "42,-18 28,-30 25,-48", "39,-2 54,-10 58,-28"):
                d.ridge(band(curve(tine), 10, 8, 1), m.BONE)
            d.ridge(band(curve("25,28 34,6 46,-18 42,-54"), 14, 12, 9, 1), m.BONE)
    d.plate(band(arc(0, 26, 35, 85, 275, 0.42), 16), m.WOOD, 4)
    for side in (1, -1):
        with d.placed(side=side):
            d.ridge(points("8,38 16,24 33,22 26,37"), m.GREEN)
    d.plate(mirrored("0,12 14,35 0,55"), m.GOLD)
    d.glow(mirrored("0,22 7.5,35 0,46"), m.BLIGHT)


def last_stroke(d: Drawing) -> None:
    d.aura = m.MOONSTONE
    with d.placed(y=-4):
        chain(d, m.IRON)
    for radius in (31, 43):
        for middle in (90, 270):
            d.glow(band(arc(0, 29, radius, middle - 28, middle + 28), 1, 6, 1), m.MOONSTONE)
    d.ridge(mirrored("5,-12 6,4 11,16"), m.BRASS)
    d.ridge(mirrored("6,44 8,56 0,61"), m.BRASS)
    d.dome(disc(0, 30, 21), m.BRASS)
    d.inlay(band(arc(0, 27, 22, 90, 270, 0.3), 7), m.VERDIGRIS)
    d.ridge(disc(0, -17, 11, sides=8), m.BRASS, hole=disc(0, -17, 4.5, sides=8))
    d.twinkle(-8, 21, 7, m.BONE)


def regents_signet(d: Drawing) -> None:
    d.aura = m.EMBER
    with d.placed(degrees=20):
        hoop(d, m.GOLD)
        d.plate(box(0, -22, 66, 54, 15), m.GOLD, 4)
        d.plate(box(0, -22, 54, 42, 11), m.SOOT, 2)
        d.inlay(box(0, -22, 54, 42), tone=-0.3)
        d.glow(mirrored("0,-39 8,-24 19,-33 15,-9"), m.FURNACE)


def stopped_watch(d: Drawing) -> None:
    d.aura = m.AMBER
    with d.placed(y=-2):
        chain(d, m.GOLD)
    d.plate(box(0, -20, 16, 14, 3), m.GOLD)
    d.plate(disc(0, 20, 38, sides=16), m.GOLD, 5)
    d.plate(disc(0, 20, 29, sides=16), m.BONE, 1.5)
    for hour in range(12):
        (x0, y0), (x1, y1) = (
            arc(0, 20, r, hour * 30, 0)[0] for r in (20 if hour % 3 == 0 else 23, 27)
        )
        d.inlay(band(f"{x0},{y0} {x1},{y1}", 3), m.SOOT, -0.2)
    d.inlay(band("0,22 0,4", 6, 3), m.VOID)
    d.inlay(band("0,20 -12,0", 5, 2), m.VOID)
    d.stud(0, 20, 4.5, m.GOLD)
    d.glow(band("36,14 20,24 22,33 8,38 4,52", 2, 5, 1), m.FURNACE)


ICONS = (antler_crown, last_stroke, regents_signet, stopped_watch)
