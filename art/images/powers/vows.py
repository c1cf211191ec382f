"""Vows, which make a trial harder."""

from images.powers import motifs as m
from images.powers.glyph import Glyph
from images.powers.strokes import blob, dot, flow, head, hoop, sweep
from images.shapes import band, box, flip, mirrored, points


def vow_thirst(g: Glyph) -> None:
    g.stamp(m.flask)
    g.over(band("-44,44 44,-36", 11))


def vow_haste(g: Glyph) -> None:
    g.add(band("-58,-24 -10,-24", 4, 12), band("-66,0 -10,0", 4, 12), band("-52,24 -4,24", 4, 12))
    g.stamp(m.skull, 16, 0, 0.85, 12)


def _helm(g: Glyph) -> None:
    g.add(mirrored("0,-48 24,-36 34,-12 34,36 10,48"))
    g.cut(mirrored("24,-8 24,7 7,10 7,50"))


def vow_legion(g: Glyph) -> None:
    for x in (-34, 34):
        g.stamp(_helm, x, -8, 0.58)
        g.add(mirrored("0,-22 9,-4 3.5,0 3.5,6") + (x, -44))
    g.stamp(_helm, 0, 16, 0.78)


def vow_narrow(g: Glyph) -> None:
    g.add(hoop(0, 0, 19, 10), box(-54, 0, 14, 11), box(54, 0, 14, 11))
    g.add(head(-48, 0, 16, 90), head(48, 0, 16, -90))
    g.add(sweep(0, 0, 50, -52, 52, 4, 10, 4), sweep(0, 0, 50, 128, 232, 4, 10, 4))


def vow_storm(g: Glyph) -> None:
    g.stamp(m.cloud, 0, -28, 1)
    for x, y in ((-32, 23), (0, 30), (32, 23)):
        g.add(points("2,-23 16,-23 6,-5 15,-5 -10,26 -4,5 -13,5") + (x, y))


def vow_crowns(g: Glyph) -> None:
    g.stamp(m.crown)
    g.add(dot(0, -42, 8), dot(-48, -30, 8), dot(48, -30, 8))
    g.cut(mirrored("0,-8 8,3 0,14"))


def vow_glass(g: Glyph) -> None:
    g.stamp(m.goblet)
    g.cut("4,-46 26,-46 10,-28", band("12,-32 -8,-20 6,-10 -4,4", 8, 4))
    g.add("34,-58 48,-52 38,-42", "42,-32 54,-30 44,-18")


def vow_roots(g: Glyph) -> None:
    g.stamp(m.boot, -2, -20, 0.78)
    for root in (
        "-20,16 -24,32 -48,34",
        "-6,16 -4,34 -20,52",
        "10,16 10,36 24,52",
        "24,16 30,32 50,32",
    ):
        g.add(flow(root, 14, 9, 2))


def vow_silence(g: Glyph) -> None:
    g.add(blob("-46,32 -30,18 -32,-40 32,-40 30,18 46,32"), dot(0, -42, 8), dot(0, 40, 12))
    g.cut(box(0, 34, 40, 5))
    g.cut(band("-15,-15 15,17", 10), band("15,-15 -15,17", 10))


def vow_hunger(g: Glyph) -> None:
    g.add(blob("-48,-14 -40,-44 40,-44 48,-14"), box(0, -16, 30, 14, 2))
    fang = points("16,-16 42,-16 30,34")
    g.add(fang, flip(fang))
    g.cut(band("0,-24 0,-6", 4), band("17,-24 17,-6", 4), band("-17,-24 -17,-6", 4))
    g.stamp(m.drop, 0, 28, 0.46)


def vow_open_hand(g: Glyph) -> None:
    g.stamp(m.palm)
    g.carve(m.shield, 5, 21, 0.34)


def vow_iron(g: Glyph) -> None:
    g.add(mirrored("0,-48 30,-44 38,-34 40,34 0,50"))
    g.cut(box(-19, -10, 26, 10), box(19, -10, 26, 10))
    g.cut(*(box(x, 22, 6, 20) for x in (-24, -11, 11, 24)), dot(-20, -30, 4.5), dot(20, -30, 4.5))
