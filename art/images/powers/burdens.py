"""Burdens that change a rule."""

from images.powers import motifs as m
from images.powers.glyph import Glyph
from images.powers.strokes import blob, dot, flow, head, hoop, ripple, sweep
from images.shapes import arc, band, box, mirrored, move, points, star, turn


def burden_piece_rate(g: Glyph) -> None:
    g.add(*(box(x, 0, 11, 84, 2) for x in (-31.5, -10.5, 10.5, 31.5)))
    g.over(band("-50,24 50,-24", 11))


def burden_time_clock(g: Glyph) -> None:
    g.add(box(0, -14, 76, 72, 9))
    g.carve(m.dial, 0, -17, 0.56)
    g.over(box(0, 36, 36, 32, 2))
    g.cut(dot(-7, 31, 4.5), dot(7, 42, 4.5))


def burden_scalding(g: Glyph) -> None:
    g.add(box(0, 5, 96, 10, 3), blob("-38,14 -42,50 42,50 38,14"))
    for x in (-25, 0, 25):
        g.add(move(flow("0,-5 -10,-20 10,-34 0,-52", 5, 12, 2), x, 0))


def burden_ratchet(g: Glyph) -> None:
    g.add(dot(-4, 12, 28))
    g.add(*(move(turn(points("-14,-23 9,-42 9,-20"), it), -4, 12) for it in range(0, 360, 45)))
    g.cut(box(-4, 12, 18, 18, 3))
    g.over(dot(40, -38, 12), band("40,-38 12,-26", 19, 5))
    g.cut(dot(40, -38, 4))


def burden_slow_draught(g: Glyph) -> None:
    g.stamp(m.flask, -12, -16, 0.8, 112)
    g.stamp(m.drop, 32, 22, 0.25)
    g.stamp(m.drop, 32, 47, 0.18)


def burden_sinking(g: Glyph) -> None:
    g.stamp(m.palm, 0, -14, 0.78)
    g.over(ripple(24, 11))
    g.add(ripple(43, 10))


def burden_salt_wounds(g: Glyph) -> None:
    g.add(turn(mirrored("0,-46 16,-44 24,-34 16,10 0,10"), 55) + (-2, -8))
    g.over(turn(box(0, 10, 36, 14, 5), 55) + (-8, -4))
    g.add(box(-36, 12, 8, 8), box(-24, 22, 8, 8), box(-42, 27, 8, 8))
    g.stamp(m.drop, 18, 30, 0.48)


def burden_dead_weight(g: Glyph) -> None:
    g.add(dot(16, 18, 32), hoop(-34, -32, 13, 8))
    g.cut(sweep(16, 18, 22, 95, 165, 2, 6, 2))
    g.add(hoop(6, -22, 8, 6), band("0,-27 -8,-35", 7), hoop(-12, -38, 7, 6))


def burden_open_sky(g: Glyph) -> None:
    g.add("-36,-12 -20,-2 -12,-14 2,6 14,-8 24,0 36,-12 35,12 22,36 0,52 -22,36 -35,12")
    g.cut(band("2,2 -6,20 4,30 0,52", 7, 3))
    g.add(star(0, -35, 20, 0.35), star(-33, -32, 14, 0.35), star(33, -32, 14, 0.35))


def burden_eclipsed(g: Glyph) -> None:
    g.add(m.HEART * 1.1)
    g.cut(blob("2,-16 14,-34 38,-32 40,-6 20,20 0,36 0,36 -14,10 2,-16"))


def burden_retrograde(g: Glyph) -> None:
    g.add(sweep(0, 0, 38, 270, -10, 3, 11, 13), head(-4, -38, 18, -100), dot(0, 0, 15))
    g.over(dot(27, 27, 13))


def burden_falling_sky(g: Glyph) -> None:
    g.add(arc(0, -4, 50, -90, 90, 0.85, 24))
    g.cut("-34,-3 -22,-18 -12,-12 2,-30 12,-14 22,-20 34,-3", band("2,-28 -4,-48", 5))
    g.add("-34,14 -18,8 -26,40", "-11,4 2,-12 12,6 0,50", "18,10 36,8 28,34")
