"""The portal between eras, the altar that starts a hold, and the waystone out of a dungeon."""

import random

from kits.camp.colours import MOSS, PAVING, STONE
from kits.forms import cap, hoop, paver, plaque, polar, strokes
from kits.piece import Haze, Piece, block, post
from toolkit.geometry import Shape, Vec2
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import cylinder, extrude, lathe, rock, tapered_box, tube

# Nearly white, so that it suits the colour of any era.
_GLYPH = swatch("#ffffff", "#d8ecff", glow=1.0)
# Pale and warm, to stand out from grey paving and from iron alike.
_LIMESTONE = swatch("#d8cbb0", "#6c6670")
_PALE = swatch("#ffffff", "#a8c4e0", glow=0.85)
_DAWN = swatch("#fff6d0", "#f0b040", glow=1.0)
_CENTRE = 1.9
_OPENING = 1.3
_GLYPHS: tuple[list[list[Vec2]], ...] = (
    [[(-0.11, -0.11), (0, 0.12), (0.11, -0.11)]],
    [[(0, -0.14), (0, 0.14)], [(-0.11, 0.03), (0.11, 0.03)]],
    [[(-0.1, 0.12), (0.09, 0.04), (-0.09, -0.04), (0.1, -0.12)]],
)


def _voussoir(outer: float, degrees: float, depth: float) -> Shape:
    """One stone of the ring, at the top of a ring centred on the origin."""
    half = degrees / 2 - 0.4
    corners = ((_OPENING + 0.04, -half), (_OPENING + 0.04, half), (outer, half), (outer, -half))
    return extrude([polar(radius, angle) for radius, angle in corners], depth, 0.06)


def portal() -> Piece:
    model, rng = Model(), random.Random(1)
    model.add(
        lathe([(1.15, 0), (1.1, 0.07), (0, 0.07)], 10, caps=False).scale(1.2, 1, 1.2),
        PAVING,
        shade=(0, 0.25),
    )
    for index in range(10):
        left, right = index * 36 - 17, index * 36 + 17
        corners = [polar(1.18, left), polar(1.18, right), polar(1.8, right), polar(1.8, left)]
        step = paver(corners, 0, 0.05, 0.05).scale(1.2, 1, 1.2)
        model.add(step, PAVING, shade=(0.1, rng.uniform(0.25, 0.5)))
    for index in range(12):
        keystone = index == 0
        outer, depth = (2.3, 0.64) if keystone else (2.05, 0.52) if index % 2 == 0 else (1.9, 0.42)
        stone = _voussoir(outer, 30, depth).turn(z=index * 30).at(0, _CENTRE, 0)
        tone = rng.uniform(0.1, 0.3)
        low, top = float(stone.points[:, 1].min()), float(stone.points[:, 1].max())
        model.add(stone, STONE, shade=(tone + low * 0.12, tone + top * 0.12))
        if index in (3, 9):
            model.add(cap(stone, top - 0.3, (0, 0.25), 0.03), MOSS)
        if index not in (5, 6, 7):
            # On the rim, which is all that shows when the arch is seen from its side.
            mark = strokes(_GLYPHS[index % 3], 0.08).scale(1.1).turn(x=-90)
            model.add(mark.at(0, outer * 0.97, 0).turn(z=index * 30).at(0, _CENTRE, 0), _GLYPH)
        if index % 2 == 0 and index != 6:
            glyph = strokes(_GLYPHS[min(index, 12 - index) // 2], 0.08).scale(
                1.4 if keystone else 1
            )
            glyph = glyph.at(0, (_OPENING + outer) / 2 + 0.1, depth / 2).turn(z=index * 30)
            model.add(glyph.at(0, _CENTRE, 0) + glyph.scale(1, 1, -1).at(0, _CENTRE, 0), _GLYPH)
    lining = hoop(_OPENING + 0.11, _OPENING + 0.21, 0.09, 12).at(0, 0.24, 0).around(2, "z")
    model.add(lining.turn(x=90).at(0, _CENTRE, 0), _GLYPH)
    foot = extrude(
        [(1.0, 0), (2.25, 0), (2.25, 0.35), (2.0, 1.3), (1.62, 1.3), (1.0, 0.45)], 0.8, 0.08
    )
    model.add(foot.paired(), STONE, shade=(0, 0.5))
    model.add(rock(0.5, 0.35, 0.45, 2, 10).at(2.15, 0.1, 0.7).around(2), STONE, shade=(0, 0.6))
    model.add(hoop(1.33, 1.43, 0.02, 10).at(0, 0.06, 0), _PALE, shade=(0.3, 0.3))
    for index in range(6):
        # Adrift before and behind, so that the arch has width from every side.
        size = 0.5 - index % 3 * 0.11
        x, y = polar(2.1, (-75, 100, 70)[index % 3])
        at = (x, _CENTRE + y, 0.95 + index % 3 * 0.3)
        shard = rock(size, size * 1.3, size, index, 9).at(*at).turn(y=180 * (index // 3))
        model.add(shard, _PALE if index % 3 == 2 else _LIMESTONE, shade=(0.3, 1))
    return Piece(model, [block(1.1, 2.4, 0.8, x=x) for x in (-1.7, 1.7)])


def altar() -> Piece:
    model = Model()
    model.add(cylinder(0.86, 0.16, 8).on(0, 0, 0), STONE, shade=(0.1, 0.6))
    model.add(cylinder(0.62, 0.12, 8).on(0, 0.16, 0), _LIMESTONE, shade=(0.2, 0.6))
    model.add(cylinder(0.48, 0.4, 8, top=0.4, bevel=0).on(0, 0.26, 0), STONE, shade=(0, 0.5))
    model.add(plaque(0, 0, 0.11, 0.24, 0.02).turn(x=-10).at(0, 0.44, 0.41).around(8), _PALE)
    bowl = [(0.4, 0.6), (0.66, 0.72), (0.66, 0.8), (0.62, 0.83), (0.46, 0.83)]
    model.add(lathe(bowl, 8, caps=False), _LIMESTONE, shade=(0.2, 0.9))
    model.add(lathe([(0.46, 0.83), (0.34, 0.74), (0, 0.74)], 8, caps=False), _PALE, shade=(0.6, 0))
    horn = tube(
        [(0, 0.12, 0.72), (0, 0.5, 0.7), (0, 0.88, 0.72), (0, 1.16, 0.6), (0, 1.36, 0.4)],
        [0.17, 0.12, 0.14, 0.1, 0],
        4,
    )
    model.add(horn.turn(y=45).around(4), _LIMESTONE, shade=(0.1, 1))
    model.add(lathe([(0, 0.82), (0.22, 1.04), (0.22, 1.18), (0, 1.5)], 6), _PALE)
    return Piece(model, [post(0.75, 1.3)])


def waystone() -> Piece:
    """The same from all four sides."""
    model, rng = Model(), random.Random(2)
    model.add(lathe([(0.97, 0), (0.95, 0.03), (0, 0.03)], 16, caps=False), _DAWN, shade=(0, 0.2))
    for index in range(8):
        left, right = index * 45 + 2.5, index * 45 + 42.5
        corners = [polar(0.58, left), polar(0.58, right), polar(1.04, right), polar(1.04, left)]
        model.add(paver(corners, 0, 0.09, 0.05), _LIMESTONE, shade=(0.1, rng.uniform(0.45, 0.75)))
    model.add(cylinder(0.5, 0.26, 8, top=0.44).on(0, 0, 0), _LIMESTONE, shade=(0.1, 0.6))
    shaft = tapered_box((0.6, 0.6), (0.42, 0.42), 1.3).on(0, 0.24, 0)
    model.add(shaft, _LIMESTONE, shade=(0.3, 1))
    chevrons = strokes([[(-0.14, y), (0, y + 0.15), (0.14, y)] for y in (0, 0.3, 0.6)], 0.08)
    model.add(chevrons.turn(x=-4).at(0, 0.5, 0.28).around(4), _DAWN, shade=(0.3, 1))
    model.add(lathe([(0, 1.62), (0.34, 2.05), (0, 2.7)], 4), _DAWN)
    model.add(hoop(0.52, 0.6, 0.05, 12).at(0, 1.85, 0), _DAWN, shade=(0.2, 0.6))
    model.add(lathe([(0, 0.8), (0.08, 0.98), (0, 1.2)], 4).at(0.58, 0, 0.58).around(4), _DAWN)
    return Piece(
        model, [post(0.42, 2.0)], hazes=[Haze("Sparkle", (0, 0.8, 0), 2.0, (255, 224, 150))]
    )
