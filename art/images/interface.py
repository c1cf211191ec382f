"""White marks for the interface, which tints them, and its frames."""

from collections.abc import Callable, Iterator

import numpy as np

from images import frames, signs
from images.raster import encode_white, smoothstep
from images.shapes import arc, band, box, curve, disc, mirrored, move, points, star, turn
from images.stencil import Stencil


def slot_weapon(s: Stencil) -> None:
    blade = mirrored("0,-61 10,-46 10,17")
    hilt = mirrored("25,20 25,29 5,30 5,45 9,50 6,57 0,59")
    s.add(turn(blade, 45), turn(hilt, 45))
    s.cut(turn(box(0, -14, 3, 50), 45))


def slot_off_hand(s: Stencil) -> None:
    shield = mirrored("0,-45 16,-38 37,-36 36,2 23,28 0,46")
    s.add(shield)
    s.cut(shield * 0.82)
    s.add(shield * 0.72)


def slot_helm(s: Stencil) -> None:
    s.add(mirrored("0,-46 5,-40 19,-35 31,-21 34,-2 33,22 38,35 12,45"))
    s.cut(mirrored("0,15 4,12 5,-3 25,-7 24,6 11,13 9,47"))


def slot_body(s: Stencil) -> None:
    s.add(mirrored("0,-31 9,-34 14,-43 32,-40 43,-30 46,-12 29,-12 22,17 30,38 0,46"))
    s.cut(band("-30,17 0,24 30,17", 3.5), band("21,-44 30,-10", 3), band("-21,-44 -30,-10", 3))


def slot_gloves(s: Stencil) -> None:
    s.add(move(mirrored("21,-12 20,8 15,20"), 4, 0), move(mirrored("16,23 23,43 0,46"), 4, 0))
    fingers = ("-12,-8 -15,-35", "-1,-8 -2,-41", "9,-8 11,-38", "20,-8 23,-29")
    for path in ("-8,14 -22,3 -30,-10", *fingers):
        x, y = points(path)[-1]
        s.add(band(path, 9.5), disc(x, y, 4.8))


def slot_boots(s: Stencil) -> None:
    s.add(points("-27,-26 5,-26 3,-4 8,9 28,18 38,26 38,33 -29,33 -30,20 -25,3"))
    s.add(box(-11, -37, 42, 15, 2), points("-29,36 38,36 36,44 -4,44 -8,41 -12,44 -29,44"))


def slot_amulet(s: Stencil) -> None:
    s.add(band(curve("-2,-6 -24,-15 -39,-35 -20,-43 20,-43 39,-35 24,-15 2,-6", 2), 5.5))
    drop = mirrored("0,-28 14,-14 23,3 16,19 0,28")
    s.add(move(drop, 0, 18))
    s.cut(move(drop * 0.68, 0, 18.5))
    s.add(move(drop * 0.5, 0, 18.5))


def slot_ring(s: Stencil) -> None:
    s.add(disc(0, 13, 33, sides=48))
    s.cut(disc(0, 13, 23, sides=48))
    gem = mirrored("11,-45 20,-34 0,-13")
    s.cut(mirrored("14,-47 25,-34 0,-8"))
    s.add(gem)
    s.cut(box(0, -34, 44, 2.4))


def seal(s: Stencil) -> None:
    s.add(band(np.vstack([[[-21, 0]], arc(0, -20, 21, -90, 90), [[21, 0]]]), 11))
    s.add(mirrored("31,-9 38,-2 38,28 0,48"))
    s.cut(mirrored("0,-2 13,11 4,20 6,33 0,36"))
    s.add(star(0, 11, 5, 0.7))
    s.cut(band("-22,2 -29,12 -22,22", 4.5), band("22,2 29,12 22,22", 4.5))


def echo(s: Stencil) -> None:
    s.add(star(0, 0, 48, 0.3))
    for degrees in (45, 135, 225, 315):
        s.add(band(arc(0, 0, 31, degrees - 25, degrees + 25), 7))
        s.add(turn(mirrored("0,-54 6,-39"), degrees))


def burden(s: Stencil) -> None:
    s.add(disc(0, -28, 18, sides=24))
    s.cut(disc(0, -28, 9, sides=24))
    s.add(mirrored("24,-14 29,-9 43,38 38,44"))
    s.cut(band("-15,0 0,11 15,0", 7), band("-15,17 0,28 15,17", 7))


def heart(s: Stencil) -> None:
    s.add(mirrored("0,-25 11,-37 24,-40 37,-35 45,-22 45,-7 37,9 20,27 0,44"))


def stamina(s: Stencil) -> None:
    s.add(points("-5,-46 27,-46 11,-13 35,-13 -18,48 -5,8 -30,8"))


def rule() -> bytes:
    s = Stencil(512, 16, span=16)
    for side in (1, -1):
        s.add(points("30,-1 256,-0.75 256,0.75 30,1") * (side, 1))
        s.add(points("12,0 18,-3.5 36,0 18,3.5") * (side, 1), star(46 * side, 0, 3.5, 0.7))
    s.add(mirrored("0,-7.5 10,0 0,7.5"))
    s.cut(mirrored("0,-3.2 4.3,0 0,3.2"))
    return encode_white(s.alpha() * smoothstep(1, 0.3, np.abs(np.linspace(-1, 1, 512))))


MARKS: dict[int, tuple[Callable[[Stencil], None], ...]] = {
    128: (
        slot_weapon,
        slot_off_hand,
        slot_helm,
        slot_body,
        slot_gloves,
        slot_boots,
        slot_amulet,
        slot_ring,
    ),
    64: (seal, echo, burden, heart, stamina),
    96: signs.SIGNS,
}


def images() -> Iterator[tuple[str, bytes]]:
    for size, marks in MARKS.items():
        for draw in marks:
            stencil = Stencil(size, size)
            draw(stencil)
            yield draw.__name__, encode_white(stencil.alpha())
    yield "rule", rule()
    yield from frames.images()
