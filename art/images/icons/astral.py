"""Relics of the Astral era: violet and stars."""

from images.icons import materials as m
from images.icons.armour import BOOT, BOOT_PAIR, SOLE
from images.icons.drawing import Drawing
from images.icons.jewellery import chain
from images.icons.weapons import grip
from images.shapes import arc, band, box, curve, disc, mirrored, points, star


def starfall_bow(d: Drawing) -> None:
    d.aura = m.STARLIGHT
    with d.placed(degrees=-45):
        d.glow(band("-58,10 0,28 58,10", 2.8), m.STARLIGHT)
        for side in (1, -1):
            with d.placed(side=side):
                d.ridge(points("16,-26 42,-38 34,-18 58,-20 46,-4"), m.NIGHT)
                limb = curve("0,-22 24,-25 46,-9 56,12 73,13")
                d.ridge(band(limb, 12, 15, 11, 2), m.STAR_SILVER)
                d.ridge(star(30, -19, 9, 0.6), m.STARLIGHT)
        d.plate(box(0, -22, 22, 17, 4), m.NIGHT)
        d.glow(mirrored("3.5,-46 2,30 9,40 8,52 0,44"), m.STARLIGHT)
        d.glow(star(0, -50, 20, 0.42, 5), m.STARLIGHT)
    d.twinkle(44, 8, 8, m.STARLIGHT)
    d.twinkle(8, 46, 6, m.STARLIGHT)


def orrery_pendant(d: Drawing) -> None:
    d.aura = m.STARLIGHT
    chain(d, m.STAR_SILVER)
    d.dome(disc(0, 17, 33, sides=16), m.NIGHT, -0.15)
    d.ridge(disc(0, 17, 37, sides=16), m.GOLD, hole=disc(0, 17, 30, sides=16))
    with d.placed(0, 17, -22):
        d.ridge(band(arc(0, 0, 48, -90, 90, 0.36), 5), m.STAR_SILVER)
        d.glow(star(0, -2, 23, 0.58, 8), m.STARLIGHT)
        d.ridge(band(arc(0, 0, 48, 90, 270, 0.36), 5, 7, 5), m.STAR_SILVER)
        d.dome(disc(46, 1, 9, sides=8), m.STARLIGHT)
        d.dome(disc(-43, 7, 7.5, sides=8), m.AMBER)
    d.plate(box(0, -20, 13, 13, 3), m.GOLD)


def mantle_of_night(d: Drawing) -> None:
    d.aura = m.STARLIGHT
    d.plate(mirrored("20,-30 36,44 0,48"), m.NIGHT)
    d.inlay(box(0, 0, 90, 120), tone=-0.5)
    for x, y, radius in ((0, 8, 11), (-9, 30, 6.5), (10, 36, 5), (8, 22, 3)):
        d.twinkle(x, y, radius, m.STARLIGHT)
    d.plate(mirrored("0,-44 14,-46 28,-54 22,-28 0,-20"), m.NIGHT)
    d.inlay(mirrored("0,-39 18,-44 14,-29 0,-24"), m.VOID)
    for side in (1, -1):
        with d.placed(side=side):
            d.plate(points("3,-26 33,-28 42,4 52,42 38,43 24,53 15,14"), m.NIGHT, 6)
            d.inlay(band("3,-26 15,14 24,53", 8), m.STAR_SILVER, 0.1)
            d.groove(band("28,-10 38,44", 1, 5))
            d.dome(points("4,-27 20,-33 35,-28 44,-14 45,0 34,-5 27,2 19,-9 10,-8"), m.NIGHT, 0.12)
            d.inlay(band("46,0 34,-5 27,2 19,-9 9,-8", 6), m.GOLD)
    d.twinkle(-33, 14, 6, m.STARLIGHT)
    d.twinkle(37, 26, 6, m.STARLIGHT)
    d.plate(disc(0, -22, 10, sides=8), m.GOLD)
    d.glow(disc(0, -22, 6, sides=8), m.STARLIGHT)


def comet_treads(d: Drawing) -> None:
    d.aura = m.STARLIGHT
    for x, y in BOOT_PAIR:
        with d.placed(x, y, 8):
            d.plate(BOOT, m.NIGHT, 7)
            d.inlay(disc(41, 34, 18), m.STAR_SILVER)
            d.plate(SOLE, m.STAR_SILVER, 2)
            d.glow(box(10, 43, 60, 4, 1.5), m.STARLIGHT)
            d.ridge(points("-23,-44 -4,-39 16,-48 14,-29 -3,-22 -21,-29"), m.STAR_SILVER)
    with d.placed(*BOOT_PAIR[-1], 8):
        d.ridge(points("0,7 -16,-3 -46,-10 -28,5 -54,8 -28,16 -42,25 -16,25 -2,23"), m.GOLD)
        d.glow(star(-3, 15, 16, 0.48, 5), m.STARLIGHT)
    d.twinkle(43, -18, 9, m.STARLIGHT)
    d.twinkle(52, 3, 5, m.STARLIGHT)


def hour_hand(d: Drawing) -> None:
    d.aura = m.STARLIGHT
    with d.placed(degrees=45):
        d.ridge(mirrored("0,-94 8,-66 21,-48 18,-38 8,-32 12,22"), m.STAR_SILVER)
        d.glow(star(0, -48, 13, 0.42), m.STARLIGHT)
        d.glow(mirrored("0,-30 2.5,12"), m.STARLIGHT)
        grip(d, 40, 66, 11, m.NIGHT)
        d.ridge(band(arc(0, 76, 10, -130, 130), 2, 8, 2), m.GOLD)
        d.ridge(mirrored("0,19 22,21 38,28 22,35 0,37"), m.GOLD)
        d.plate(disc(0, 28, 20), m.GOLD, 3)
        d.inlay(disc(0, 28, 15.5), m.NIGHT, -0.2)
        d.glow(band("0,15 0,28 9,33", 4), m.STARLIGHT)
    d.twinkle(-8, -38, 8, m.STARLIGHT)
    d.twinkle(38, 14, 6, m.STARLIGHT)


ICONS = (starfall_bow, orrery_pendant, mantle_of_night, comet_treads, hour_hand)
