"""What is seen in the sky."""

from images.flourishes.toned import GREY, PALE, WHITE, Toned
from images.powers import motifs
from images.powers.strokes import blob, dot, hoop, rays
from images.shapes import arc, band, disc, mirrored, points, star, turn


def snowflake(g: Toned) -> None:
    for degrees in range(0, 360, 60):
        g.part(PALE, turn(band("-15,-40 0,-27 15,-40", 7), degrees))
        g.part(WHITE, turn(mirrored("0,-54 4.5,-47 4.5,0"), degrees))
    g.part(WHITE, turn(disc(0, 0, 17, sides=6), 30))
    g.shade(GREY, turn(disc(0, 0, 9, sides=6), 30))


def sparkle(g: Toned) -> None:
    g.add(star(0, 0, 52, 0.34))
    g.shade(PALE, *(turn(points("0,0 0,-56 20,-20"), it) for it in range(0, 360, 90)))
    g.shade(WHITE, star(0, 0, 20, 0.4))


def moon(g: Toned) -> None:
    g.add(dot(0, 0, 50))
    g.shade(PALE, dot(14, -7, 47))
    g.shade(GREY, dot(20, -10, 44), dot(-36, 12, 5), dot(-18, 36, 4))
    g.cut(dot(23, -12, 41))


def sun(g: Toned) -> None:
    g.part(PALE, *rays(0, 0, 24, 54, 22, *range(0, 360, 45)))
    g.part(GREY, dot(0, 0, 31))
    g.shade(WHITE, dot(0, 0, 26))


def planet(g: Toned) -> None:
    g.part(PALE, turn(hoop(0, 0, 49, 9, 0.3), -24))
    g.part(GREY, dot(0, 0, 32))
    g.shade(PALE, dot(-3, -4, 29))
    g.shade(WHITE, dot(-7, -11, 21))
    g.shade(GREY, turn(band(arc(0, 3, 49, 130, 230, 0.3), 10), -24))
    g.part(WHITE, turn(band(arc(0, 0, 49, 100, 260, 0.3, 32), 9), -24))


def comet(g: Toned) -> None:
    g.part(GREY, dot(0, -30, 24), mirrored("24,-30 21,26 11,6 0,56"))
    g.shade(PALE, dot(0, -31, 22), mirrored("20,-28 14,6 7,-4 0,38"))
    g.shade(WHITE, dot(0, -33, 18), mirrored("12,-22 0,12"))


def eye(g: Toned) -> None:
    motifs.eye(g)
    g.shade(PALE, blob("-54,0 -20,22 20,22 54,0 54,0 30,44 -30,44 -54,0"))
    g.part(GREY, dot(0, 0, 21))
    g.cut(dot(0, 0, 13))
    g.part(WHITE, dot(-8, -8, 6))
