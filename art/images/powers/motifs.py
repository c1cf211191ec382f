"""Things that several glyphs show. Each stands upright, about 100 units tall."""

from images.powers.glyph import Glyph
from images.powers.strokes import blob, dot, flow, hoop, rays
from images.shapes import band, box, flip, mirrored, points, star

HEART = mirrored("0,-25 11,-37 24,-40 37,-35 45,-22 45,-7 37,9 20,27 0,44")
SHIELD = mirrored("0,-48 17,-40 40,-38 39,2 25,29 0,49")


def sword(g: Glyph) -> None:
    g.add(mirrored("0,-54 9,-39 9,17 20,17 20,26 4.5,26 4.5,40"), dot(0, 44, 7.5))


def knife(g: Glyph) -> None:
    g.add(mirrored("0,-50 14,-12 7,10 13,10 13,17 5,17 5,44"))


def arrow(g: Glyph) -> None:
    g.add(mirrored("0,-50 16,-20 4,-24 4,22 13,32 13,50 0,41"))


def hammer(g: Glyph) -> None:
    g.add(box(0, -28, 62, 36, 5), box(0, 18, 12, 64, 2))


def heart(g: Glyph) -> None:
    g.add(HEART)


def shield(g: Glyph) -> None:
    g.add(SHIELD)


def drop(g: Glyph) -> None:
    g.add(dot(0, 16, 32), mirrored("0,-50 28,0.5"))


def flame(g: Glyph) -> None:
    g.add(blob("8,-52 10,-22 40,0 36,46 -36,46 -40,6 -24,-22 -24,-22 -14,-2 -14,-32 8,-52"))


def bolt(g: Glyph) -> None:
    g.add("18,-50 -30,10 -5,10 -18,50 30,-12 5,-12")


def cloud(g: Glyph) -> None:
    g.add(dot(-30, 6, 18), dot(-6, -8, 25), dot(27, 3, 21), box(0, 14, 58, 20))


def eye(g: Glyph) -> None:
    g.add(blob("-50,0 -22,-32 22,-32 50,0"), blob("-50,0 -22,32 22,32 50,0"))
    g.cut(dot(0, 0, 20))
    g.add(dot(0, 0, 11))


def sun(g: Glyph) -> None:
    g.add(dot(0, 0, 25), *rays(0, 0, 31, 52, 17, *range(0, 360, 45)))


def crescent(g: Glyph) -> None:
    g.add(blob("22,-46 -14,-52 -48,-22 -48,22 -14,52 22,46 22,46 -14,24 -14,-24 22,-46"))


def shooting_star(g: Glyph) -> None:
    """It falls straight down."""
    g.add("-15,8 -15,-34 -6,-14 0,-56 6,-14 15,-34 15,8")
    g.over(star(0, -24, 30, 0.5, 5) * (1, -1))


def boot(g: Glyph) -> None:
    g.add("-27,-42 10,-42 6,-4 12,8 34,17 44,27 44,40 -6,40 -10,35 -14,40 -29,40 -29,18 -24,2")
    g.cut(box(-8, -26, 50, 5))


def fist(g: Glyph) -> None:
    g.add(*(box(x, -26 + abs(x + 5) * 0.2, 15, 38, 5) for x in (-28.5, -9.5, 9.5, 28.5)))
    g.add("-36,0 36,0 36,14 21,30 21,50 -21,50 -21,30 -36,16")
    g.over(box(-15, 0, 48, 16, 6))
    g.add("-39,0 -24,0 -18,28 -37,16")


def palm(g: Glyph) -> None:
    g.add("-24,-2 34,-2 32,26 20,48 -14,48 -26,28")
    for finger in ("-17,2 -21,-34", "-2,2 -3,-44", "13,2 16,-39", "27,4 34,-24", "-18,32 -41,6"):
        x, y = points(finger)[-1]
        g.add(band(finger, 13), dot(x, y, 6.5))


def body(g: Glyph) -> None:
    g.add(dot(0, -37, 13), mirrored("16,-20 22,-15 29,14 20,17 14,-2 13,14 18,50 6,50 0,22"))


def flask(g: Glyph) -> None:
    g.add(dot(0, 15, 35), box(0, -24, 24, 24), box(0, -35, 36, 9, 2), box(0, -46, 18, 12, 2))


def goblet(g: Glyph) -> None:
    g.add(blob("-34,-44 -36,-4 0,16 36,-4 34,-44"), mirrored("6,0 6,30 26,40 26,48"))


def hourglass(g: Glyph) -> None:
    g.add(box(0, -43, 72, 12, 2), box(0, 43, 72, 12, 2))
    g.add(mirrored("28,-33 26,-20 6,0 26,20 28,33"))


def dial(g: Glyph) -> None:
    g.add(dot(0, 0, 48))
    g.cut(band("0,-35 0,0 24,14", 10))


def bomb(g: Glyph) -> None:
    g.add(dot(0, 8, 36), box(0, -30, 22, 14, 2), flow("0,-34 2,-50 18,-48", 7))
    g.add(star(27, -46, 15, 0.45, 6))


def fish(g: Glyph) -> None:
    """An eel, with its head at the top."""
    g.add(flow("10,-34 -26,-32 -26,-2 22,4 22,36 -20,46", 20, 19, 16, 12, 2))
    g.add(blob("4,-44 22,-48 38,-38 38,-38 22,-33 22,-33 34,-26 34,-26 18,-21 4,-24"))
    g.cut(dot(14, -37, 4))


def link(g: Glyph) -> None:
    g.add(band(blob("0,-44 22,-44 22,44 -22,44 -22,-44 2,-44"), 15))


def skull(g: Glyph) -> None:
    g.add(dot(0, -10, 40, 0.95), mirrored("38,0 39,16 24,26 22,46"))
    socket = points("6,5 11,-11 30,-11 30,7 19,14")
    g.cut(socket, flip(socket), mirrored("0,13 6,26"), box(-8, 43, 5, 18), box(8, 43, 5, 18))


def target(g: Glyph) -> None:
    g.add(hoop(0, 0, 34, 9), *(band(it, 9) for it in ("0,-50 0,-22", "0,50 0,22")))
    g.add(band("-50,0 -22,0", 9), band("50,0 22,0", 9))


def crown(g: Glyph) -> None:
    g.add(mirrored("0,-40 21,-4 48,-28 39,20"), box(0, 32, 78, 14, 2))


def wing(g: Glyph) -> None:
    """Its root is at the bottom left."""
    g.add(blob("-36,40 -44,-8 -6,-28 50,-48 50,-48 42,-14 30,14 6,36 -36,40"))
    g.cut(band("48,-18 -8,2", 7, 4), band("36,12 -12,20", 7, 4))
