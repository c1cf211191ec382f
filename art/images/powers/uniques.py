"""The powers of the items that bosses leave."""

from images.powers.glyph import Glyph
from images.powers.strokes import dot, flow, hoop, sweep
from images.shapes import band, box, flip, mirrored


def unique_antler_crown(g: Glyph) -> None:
    beam = flow("20,26 44,4 44,-48", 13, 10, 3)
    for part in (
        beam,
        flow("32,10 16,-6 14,-24", 10, 3),
        flow("42,-16 28,-30 26,-48", 9, 3),
        flow("38,2 56,-8 60,-24", 9, 3),
    ):
        g.add(part, flip(part))
    g.over(mirrored("0,8 11,25 32,20 28,46"))


def unique_last_stroke(g: Glyph) -> None:
    g.add(hoop(0, -40, 9, 8), band("0,-30 0,10", 9, 16), dot(0, 22, 20), box(0, 45, 11, 14, 3))
    for radius, half in ((33, 32), (48, 36)):
        g.add(*(sweep(0, 18, radius, it - half, it + half, 4, 9, 4) for it in (85, -85)))


def unique_regents_signet(g: Glyph) -> None:
    g.add(hoop(0, 20, 27, 12))
    g.over(box(0, -24, 66, 50, 13))
    g.cut(mirrored("0,-41 9,-26 21,-36 17,-11"))


def unique_stopped_watch(g: Glyph) -> None:
    g.add(dot(0, 12, 41), box(0, -32, 16, 12), hoop(0, -46, 9, 7))
    g.cut(band("0,-18 0,12 -17,-2", 8), band("42,6 24,16 28,28 10,36 8,54", 7, 5))
