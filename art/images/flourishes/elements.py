"""Fire, water and what lives in them."""

import numpy as np

from images.flourishes.toned import GREY, PALE, RIGHT_HALF, WHITE, Toned
from images.powers import motifs
from images.powers.strokes import blob, dot, flow, hoop, sweep
from images.shapes import band, flip, mirrored, move, points, turn


def bolt(g: Toned) -> None:
    g.part(PALE, "14,-56 -28,10 -5,8 -16,54 30,-14 7,-11")
    g.part(PALE, band("4,8 21,18 18,28 30,42", 10, 1))
    g.shade(WHITE, "14,-58 -32,12 -11,1 13,-4 -16,54 20,-9 -4,-6")


def flame(g: Toned) -> None:
    motifs.flame(g)
    g.shade(GREY, dot(0, 0, 70))
    g.shade(PALE, blob("4,-36 6,-14 33,4 30,46 -30,46 -33,10 -24,-6 -24,-6 -10,10 -9,-20 4,-36"))
    g.shade(WHITE, blob("2,-12 8,6 25,18 20,46 -20,46 -23,18 -5,8 2,-12"))


def cloud(g: Toned) -> None:
    lobes = ((4, -17, 25), (-24, -5, 20), (29, 1, 21), (-29, 15, 18), (16, 19, 19), (-8, 16, 22))
    for x, y, radius in lobes:
        g.part(GREY if y > 10 else PALE, dot(x, y, radius))
        g.shade(PALE, dot(x - 1, y - 3, radius - 1.5))
        g.shade(WHITE, dot(x - 3, y - 6, radius - 3))


def drop(g: Toned) -> None:
    """It flies round end first."""
    g.part(GREY, dot(0, -16, 30), mirrored("26.5,-2 0,52"))
    g.shade(PALE, dot(-4, -19, 29), "-30,-4 21,-4 -2,48")
    g.shade(WHITE, dot(-8, -22, 21), "-28,-16 8,-10 -6,28")


def bubble(g: Toned) -> None:
    g.add(hoop(0, 0, 44, 10))
    g.part(PALE, sweep(0, 0, 40, 40, 230, 1, 14, 1))
    g.part(GREY, sweep(0, 0, 33, 80, 190, 0.5, 7, 0.5))
    g.part(WHITE, sweep(0, 0, 27, -80, -25, 5, 12, 8), dot(1, -28, 5))


def wave(g: Toned) -> None:
    back = "-52,44 -38,20 -36,-24 -4,-48 34,-42 48,-14 34,4"
    g.part(PALE, blob(f"{back} 34,4 30,-14 10,-16 0,6 14,32 52,44 52,44 -52,44"))
    g.shade(GREY, flow("32,-8 22,-20 2,-16 -8,8 6,36 46,46", 4, 14, 14))
    g.part(WHITE, flow("-38,14 -32,-22 -4,-43 30,-38 43,-15 34,4", 1, 15, 20, 6))
    g.part(WHITE, dot(-10, -26, 8), dot(5, -29, 9), dot(20, -25, 8))


def rings(g: Toned) -> None:
    for tone, radius, width in ((WHITE, 46, 8), (PALE, 29, 9), (GREY, 12, 9)):
        g.part(tone, hoop(0, 0, radius, width))


def fish(g: Toned) -> None:
    g.part(GREY, mirrored("0,-14 18,-14 32,12 0,2"))
    g.part(PALE, mirrored("0,18 7,24 24,52 0,42"))
    g.part(WHITE, blob("0,-54 26,-34 22,4 3,32 -3,32 -22,4 -26,-34 0,-54"))
    g.shade(PALE, blob("8,-18 23,-20 20,6 2,32 2,32 10,4 8,-18"))
    g.shade(GREY, flow("-21,-23 0,-12 21,-23", 4))
    g.cut(dot(-6, -33, 5))


def shell(g: Toned) -> None:
    g.part(GREY, mirrored("0,20 24,26 20,44 0,44"))
    for rib in (-3, 3, -2, 2, -1, 1, 0):
        length = 66 - 2.2 * rib**2
        x, y = turn(np.array([0, -length]), rib * 17)
        stem = band(np.array([[0, 38], [x, y + 36]]), 4, 23)
        g.part(PALE if rib % 2 else WHITE, stem, dot(x, y + 36, 11.5))


def leaf(g: Toned) -> None:
    g.add(blob("0,-54 32,-20 34,22 0,38 0,38 -34,22 -32,-20 0,-54"))
    g.shade(PALE, RIGHT_HALF)
    for y, reach in ((-12, 0.7), (6, 1), (24, 1)):
        vein = band(move(points("0,0 22,-17") * reach, 0, y), 5, 1.5)
        g.shade(GREY, vein, flip(vein))
    g.part(GREY, flow("0,-40 0,10 0,40 5,54", 1, 6, 8))
