"""White marks for the world map and the minimap, which tint them."""

from collections.abc import Callable, Iterator

from images.raster import encode_white
from images.shapes import arc, band, box, disc, flip, mirrored, points, star
from images.stencil import Stencil

_SIZE = 64


def node(s: Stencil) -> None:
    diamond = star(0, 0, 47, 0.68)
    s.add(diamond)
    s.cut(diamond * 0.68)
    s.add(diamond * 0.44)


def boss(s: Stencil) -> None:
    horn = points("16,-22 30,-30 33,-47 46,-28 43,-12 28,0")
    eye = points("6,6 23,-4 23,10 11,14")
    s.add(mirrored("0,-28 18,-24 29,-10 31,12 25,24 18,27 16,45 0,47"), horn, flip(horn))
    s.cut(eye, flip(eye), mirrored("0,15 5,26"), box(-6, 42, 4, 16), box(6, 42, 4, 16))


def lock(s: Stencil) -> None:
    s.add(box(0, 18, 68, 52, 7), band(arc(0, -18, 21, -90, 90), 11))
    s.add(box(-21, -12, 11, 16), box(21, -12, 11, 16))
    s.cut(disc(0, 11, 9), mirrored("3,14 7,34"))


def cleared(s: Stencil) -> None:
    s.add(band("-38,0 -12,27 40,-34", 17, 21, 13))


def descent(s: Stencil) -> None:
    for y, reach in ((-36, 42), (-9, 33), (18, 23)):
        s.add(band(f"{-reach},{y} 0,{y + 0.5 * reach} {reach},{y}", 13))


def camp(s: Stencil) -> None:
    s.add(mirrored("0,-30 44,36"), band("-11,-45 4,-22", 7), band("11,-45 -4,-22", 7))
    s.cut(mirrored("0,0 6,20 16,37"))
    s.add(box(0, 40, 94, 8, 2))


def portal(s: Stencil) -> None:
    s.add(disc(0, 0, 37, 1.27, 24))
    s.cut(disc(0, 0, 26, 1.38, 24))
    s.add(star(0, 0, 20, 0.36) * (1, 1.4))


def way_out(s: Stencil) -> None:
    doorway = mirrored("0,-47 22,-39 36,-20 38,45")
    s.add(doorway)
    s.cut(mirrored("0,-26 24,4 10,4 10,46"))


def chest(s: Stencil) -> None:
    s.add(mirrored("30,-34 41,-25 45,-7"), box(0, 18, 90, 38, 3))
    s.cut(box(0, -1, 26, 34, 5))
    s.add(box(0, -1, 15, 23, 3))


def hero(s: Stencil) -> None:
    s.add(disc(0, 0, 46, sides=48))


def ring(s: Stencil) -> None:
    s.add(disc(0, 0, 48, sides=48))
    s.cut(disc(0, 0, 39, sides=48))


def images() -> Iterator[tuple[str, bytes]]:
    named = (node, boss, lock, cleared, descent, camp, portal, chest, hero, ring)
    marks: dict[str, Callable[[Stencil], None]] = {draw.__name__: draw for draw in named}
    for name, draw in (marks | {"exit": way_out}).items():
        stencil = Stencil(_SIZE, _SIZE)
        draw(stencil)
        yield name, encode_white(stencil.alpha())
