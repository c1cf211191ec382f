"""Weapons, and what a fight leaves."""

import numpy as np

from images.flourishes.toned import GREY, PALE, RIGHT_HALF, WHITE, Toned
from images.powers import motifs
from images.powers.strokes import blob, dot, flow, hoop, rays, sweep
from images.shapes import band, box, flip, mirrored, move, points


def knife(g: Toned) -> None:
    g.add(mirrored("0,-54 11,-32 15,-12 9,14"))
    g.shade(PALE, RIGHT_HALF)
    g.part(GREY, box(0, 30, 11, 26))
    g.part(WHITE, mirrored("0,11 21,9 19,20 0,21"), dot(0, 45, 8))


def arrow(g: Toned) -> None:
    g.add(mirrored("0,-54 19,-16 0,-24"), mirrored("0,12 16,27 16,52 0,41"))
    g.shade(PALE, RIGHT_HALF)
    g.shade(GREY, band("-18,41 0,27 18,41", 3.5))
    g.part(PALE, box(0, 10, 9, 68))


def slash(g: Toned) -> None:
    g.part(GREY, sweep(0, 20, 50, -88, 88, 0.5, 17, 25, 17, 0.5))
    g.shade(PALE, sweep(0, 20, 54, -90, 90, 8, 17, 22, 17, 8))
    g.shade(WHITE, sweep(0, 20, 58, -90, 90, 16, 16, 17, 16, 16))
    g.part(PALE, sweep(0, 22, 30, -62, 62, 0.5, 8, 0.5))


def chevron(g: Toned) -> None:
    bar = mirrored("0,-48 44,-12 44,14 0,-21")
    g.add(bar, move(bar, 0, 38))
    g.shade(PALE, RIGHT_HALF, move(bar, 0, 38))
    g.shade(GREY, "0,-12 46,25 46,54 0,19")


def shield(g: Toned) -> None:
    g.add(motifs.SHIELD)
    g.shade(PALE, motifs.SHIELD * 0.76)
    g.shade(GREY, motifs.SHIELD[motifs.SHIELD[:, 0] >= 0] * 0.76)
    g.shade(WHITE, mirrored("0,-20 13,-2 0,18"))


def hook(g: Toned) -> None:
    g.add(band("20,34 20,-24", 14), sweep(-4, -23, 24, -90, 90, 14))
    g.add("-35,-24 -21,-24 -20,-15 -6,-20 -21,17 -34,-8")
    g.shade(PALE, sweep(-4, -23, 20, -90, 90, 8), band("16,34 16,-24", 8), "-24,-24 0,-24 -21,17")
    g.add(hoop(20, 42, 11, 9))
    g.shade(GREY, box(20, 27, 16, 7))


def crack(g: Toned) -> None:
    splits = (
        ("0,0 -7,-18 3,-31 -4,-52", 1),
        ("0,0 19,-6 27,-22 47,-29", 1),
        ("0,0 13,16 30,17 44,38", 1),
        ("0,0 -3,20 -15,30 -13,51", 1),
        ("0,0 -19,5 -32,-6 -52,-2", 1),
        ("3,-31 15,-37 19,-48", 0.5),
        ("19,-6 36,0 50,-4", 0.5),
        ("-3,20 9,33 10,46", 0.5),
        ("-19,5 -30,20 -43,24", 0.5),
        ("-32,-6 -30,-22 -38,-34", 0.5),
    )
    for tone, width in ((GREY, 17), (WHITE, 10)):
        g.part(tone, *(band(path, width * it, width * it * 0.65, 0.5) for path, it in splits))


def shard(g: Toned) -> None:
    g.part(PALE, "2,-54 17,-8 21,24 -2,52 -20,18 -13,-14")
    g.shade(WHITE, "2,-56 2,16 -24,18 -18,-18")
    g.shade(GREY, "2,16 24,25 -2,56")


def sight(g: Toned) -> None:
    g.part(PALE, hoop(0, 0, 35, 11))
    g.shade(GREY, hoop(0, 0, 30, 5))
    g.part(WHITE, dot(0, 0, 7), *rays(0, 0, 52, 13, 16, 0, 90, 180, 270))


def feather(g: Toned) -> None:
    g.add(blob("6,-54 26,-22 22,16 0,34 0,34 -22,14 -20,-26 6,-54"))
    g.shade(PALE, "6,-56 40,-56 40,40 -1,40 0,-10")
    g.cut("28,-22 7,-3 28,-12", "-26,-10 -7,9 -26,0", "28,1 7,18 28,10")
    g.part(GREY, flow("4,-40 -2,0 0,34 4,54", 1, 5, 7, 4))


def skull(g: Toned) -> None:
    g.part(PALE, dot(0, -10, 40, 0.95), mirrored("38,0 39,16 25,26 22,46"))
    g.shade(WHITE, dot(-5, -14, 36, 0.95), box(0, 38, 44, 16))
    g.shade(GREY, flow("-26,24 -12,31 12,31 26,24", 4))
    socket = points("6,4 10,-8 30,-13 30,6 19,13")
    g.cut(socket, flip(socket), mirrored("0,11 6,23"))
    g.cut(*(box(x, 42, 4, 18) for x in np.linspace(-12, 12, 3)))
