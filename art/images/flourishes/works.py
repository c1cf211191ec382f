"""Ironwork and instruments."""

import numpy as np

from images.flourishes.toned import GREY, PALE, RIGHT_HALF, WHITE, Toned
from images.powers.strokes import dot, head, hoop, rays, sweep
from images.shapes import Shape, arc, band, box, disc, gear, mirrored, turn


def _stadium(radius: float) -> Shape:
    return np.vstack(
        [arc(0, y, radius, at, at + 180, steps=20) for y, at in ((-20, -90), (20, 90))]
    )


def link(g: Toned) -> None:
    g.part(PALE, _stadium(30))
    g.shade(WHITE, _stadium(27) - 2)
    g.shade(GREY, _stadium(17))
    g.cut(_stadium(12))


def cog(g: Toned) -> None:
    g.add(gear(0, 0, 50))
    g.shade(GREY, dot(0, 0, 30))
    g.shade(PALE, dot(2, 2, 27))
    g.shade(WHITE, dot(0, 0, 19))
    g.cut(dot(0, 0, 12))


def rivet(g: Toned) -> None:
    g.add(mirrored("14,-16 14,40 8,48"))
    g.shade(PALE, "3,-16 20,-16 20,50 3,50")
    g.shade(GREY, box(0, -10, 32, 12))
    g.part(PALE, arc(0, -14, 35, -90, 90, 0.9, 24))
    g.shade(WHITE, dot(-7, -32, 23, 0.6))


def nut(g: Toned) -> None:
    g.part(PALE, disc(0, 0, 50, sides=6))
    g.shade(GREY, "0,0 60,0 30,52 -30,52")
    g.shade(WHITE, dot(0, 0, 38))
    g.shade(GREY, dot(-1, -1, 25))
    g.cut(dot(0, 0, 19))


def gauge(g: Toned) -> None:
    g.part(PALE, box(0, 44, 18, 16), box(0, 52, 32, 9, 2))
    g.part(WHITE, dot(0, 0, 43))
    g.cut(dot(0, 0, 33))
    g.part(GREY, *(sweep(0, 0, 29, at, at + 34, 10) for at in (-110, -63, -17, 29, 76)))
    g.part(PALE, arc(0, 0, 34, 124, 236, steps=16))
    g.part(WHITE, dot(0, 2, 9), band("0,2 21,-21", 12, 2))


def hammer(g: Toned) -> None:
    g.part(PALE, box(0, 2, 13, 100, 2))
    g.shade(GREY, box(0, -6, 16, 10), box(0, 38, 16, 20))
    g.part(WHITE, box(-10, -27, 58, 34, 4), "16,-44 44,-33 44,-21 16,-10")
    g.shade(PALE, "-42,-20 16,-20 46,-27 46,-9 -42,-9")
    g.shade(GREY, box(-25, -27, 4, 36))


def anchor(g: Toned) -> None:
    g.add(hoop(0, -40, 10, 8), box(0, 6, 13, 74), box(0, -17, 46, 11, 3))
    g.add(sweep(0, 6, 37, 100, 260, 9, 14, 9), mirrored("12,46 0,57"))
    g.add(head(36, 15, 14, 15), head(-36, 15, 14, -15))
    g.shade(PALE, RIGHT_HALF)
    g.shade(GREY, box(0, -9, 14, 5))


def clock(g: Toned) -> None:
    g.add(dot(0, 0, 50))
    g.shade(GREY, dot(0, 0, 42))
    g.shade(PALE, dot(2, 2, 39))
    g.shade(WHITE, *rays(0, 0, 44, 29, 13, *range(0, 360, 90)))
    g.cut(dot(0, 0, 7), band("0,0 0,-33", 10, 6), turn(band("0,0 0,-26", 10, 7), 120))
