"""The Descent's boons and curses."""

from images.powers import motifs as m
from images.powers.glyph import Glyph
from images.powers.strokes import blob, dot, flow, head, hoop, rays, sweep
from images.shapes import arc, band, box, flip, mirrored, star, turn


def boon_afterimage(g: Glyph) -> None:
    g.add(star(0, 0, 58, 0.72, 10))
    g.carve(m.body, 0, -1, 0.74)


def boon_thunderclap(g: Glyph) -> None:
    g.stamp(m.hammer, -16, 6, 0.95, -25)
    g.stamp(m.bolt, 30, 2, 0.95)


def boon_wellspring(g: Glyph) -> None:
    g.add(hoop(0, 30, 44, 9, 0.36))
    jet = flow("2,4 12,-34 38,-34 42,-4", 6, 11, 5)
    g.add(jet, flip(jet))
    g.over(mirrored("0,-54 9,-38 6,30"))


def boon_reaper(g: Glyph) -> None:
    g.add(band("36,-50 30,52", 10), blob("42,-44 -10,-58 -54,-12 -54,-12 -10,-32 42,-24"))
    g.stamp(m.skull, -12, 18, 0.62)


def boon_second_wind(g: Glyph) -> None:
    g.stamp(m.wing, 34, -16, 0.6, -12)
    g.stamp(m.wing, -34, -16, -0.6, 12)
    g.stamp(m.heart, 0, 20, 0.62)


def boon_wildfire(g: Glyph) -> None:
    for side in (1, -1):
        g.stamp(m.flame, side * 38, 12, side * 0.46, side * 28)
    g.stamp(m.flame, 0, -12, 0.78)
    g.add(box(0, 44, 64, 9), head(32, 44, 13, 90), head(-32, 44, 13, -90))


def _spirit(g: Glyph) -> None:
    g.add(dot(0, -18, 30), mirrored("30,-18 34,46 17,32 0,48"))
    g.cut(dot(-12, -18, 8), dot(12, -18, 8))


def boon_retinue(g: Glyph) -> None:
    g.stamp(_spirit, -34, 16, 0.58)
    g.stamp(_spirit, 34, 16, 0.58)
    g.add(band("0,46 0,-46", 8), "0,-50 44,-42 30,-33 44,-22 0,-20")


def boon_echoing(g: Glyph) -> None:
    g.add(star(0, 0, 25, 0.42))
    for degrees in (0, 120, 240):
        g.add(sweep(0, 0, 40, degrees - 78, degrees, 5, 12), turn(head(-2, -40, 15, 98), degrees))


def boon_thorns(g: Glyph) -> None:
    g.stamp(m.shield, -24, 0, 0.72)
    g.add(*rays(-24, 0, 40, 82, 18, 50, 90), *rays(-24, 0, 36, 78, 18, 130))


def boon_comet_tail(g: Glyph) -> None:
    g.stamp(m.flame, -38, 26, -0.4, -14)
    g.stamp(m.flame, -14, 6, -0.76, -14)
    g.stamp(m.boot, 30, -6, 0.7, 18)
    g.add(band("-54,52 44,52", 4, 10))


def boon_stillness(g: Glyph) -> None:
    g.add(sweep(0, 0, 46, -125, 125, 9), box(0, 42, 96, 9, 2))
    g.stamp(m.body, 0, 2, 0.66)


def boon_avalanche(g: Glyph) -> None:
    g.add("-50,-46 -30,-20 -24,4 6,24 18,48 -50,48")
    for x, y, radius in ((-8, -36, 12), (38, -26, 9), (18, -4, 20), (42, 34, 13)):
        g.over(star(x, y, radius * 1.1, 0.86, 3))


def boon_gravity(g: Glyph) -> None:
    g.add(sweep(0, 6, 29, 90, 270, 24), box(-29, -3, 24, 20), box(29, -3, 24, 20))
    g.add(box(-29, -25, 24, 14), box(29, -25, 24, 14), star(0, -42, 19, 0.42))


def boon_volley(g: Glyph) -> None:
    for degrees in (-34, 0, 34):
        g.add(turn(mirrored("0,-96 16,-64 5,-68 4,-20"), degrees) + (0, 40))
    g.add(sweep(0, 56, 26, -70, 70, 3, 12, 3))


def curse_teeth(g: Glyph) -> None:
    g.add(mirrored("0,-46 30,-42 48,-26 38,14 26,-20 14,-2 0,-22"))
    g.add(mirrored("0,8 12,28 24,12 32,30 44,22 34,44 0,50"))


def curse_hide(g: Glyph) -> None:
    g.add(dot(47, 14, 13, 0.85), box(-24, 28, 16, 26, 4), box(20, 28, 16, 26, 4))
    g.over(arc(-4, 18, 44, -90, 90, 1.05, 24))
    g.add(*rays(-4, 16, 38, 62, 20, -56, -19, 19, 56))
    g.cut(band("-30,20 -18,-4 10,-4 22,20", 5), band("-18,-4 -32,-16", 5))
    g.cut(band("10,-4 24,-16", 5), dot(50, 12, 3.5))


def _tick(g: Glyph) -> None:
    g.add(dot(0, 12, 25, 1.2), dot(0, -26, 15))
    for leg in ("10,-10 34,-22 36,-46", "16,6 50,2", "14,22 38,30 40,50"):
        g.add(band(leg, 12, 9), flip(band(leg, 12, 9)))


def curse_swarm(g: Glyph) -> None:
    for x, y, degrees in ((0, -28, 0), (-31, 26, -20), (31, 26, 20)):
        g.stamp(_tick, x, y, 0.52, degrees)


def curse_quick(g: Glyph) -> None:
    g.stamp(m.wing, -22, -12, -0.8)
    g.stamp(m.skull, 20, 18, 0.72)


def curse_crowns(g: Glyph) -> None:
    g.stamp(m.skull, 0, 18, 0.78)
    g.over(mirrored("0,-56 15,-32 38,-50 31,-10"))


def curse_drought(g: Glyph) -> None:
    g.stamp(m.drop)
    g.cut(band("16,-24 -6,0 8,18 -4,50", 9, 6), band("-4,0 -34,14", 6), band("8,18 34,24", 6))


def curse_lead(g: Glyph) -> None:
    g.add(mirrored("30,-24 48,46"), hoop(0, -36, 12, 8))
    g.carve(m.hourglass, 0, 12, 0.52)


def curse_breath(g: Glyph) -> None:
    lung = blob("12,-26 30,-32 50,14 48,48 12,36 12,-26")
    g.add(lung, flip(lung), band("0,-50 0,-10", 10), band("-18,4 0,-12 18,4", 9))
    g.cut(band("52,6 32,14 40,24 24,44", 7, 4))


def curse_embers(g: Glyph) -> None:
    g.add(*rays(0, 0, 20, 62, 24, *range(18, 378, 36)))
    g.stamp(m.skull, 0, -1, 0.66)
