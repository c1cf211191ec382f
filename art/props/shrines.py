"""The portal between eras, and the altar that starts a hold."""

import random

from kits.camp.colours import MOSS, PAVING, STONE
from kits.factory.colours import BRASS, COPPER, DARK_IRON, EMBER, IRON, MOLTEN
from kits.forms import cap, cog, hoop, paver, plaque, polar, strokes, stud
from kits.piece import Piece, block, post
from toolkit.geometry import Shape, Vec2
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import cylinder, extrude, lathe, rock, tube

# Nearly white, so that it suits the colour of any era.
_GLYPH = swatch("#ffffff", "#d8ecff", glow=1.0)
# Pale and warm, to stand out from grey paving and from iron alike.
_LIMESTONE = swatch("#d8cbb0", "#6c6670")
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
        lathe([(1.15, 0), (1.1, 0.07), (0, 0.07)], 10, caps=False).scale(1.3, 1, 0.85),
        PAVING,
        shade=(0, 0.25),
    )
    for index in range(10):
        left, right = index * 36 - 17, index * 36 + 17
        corners = [polar(1.18, left), polar(1.18, right), polar(1.8, right), polar(1.8, left)]
        step = paver(corners, 0, 0.05, 0.05).scale(1.3, 1, 0.85)
        model.add(step, PAVING, shade=(0.1, rng.uniform(0.25, 0.5)))
    for index in range(12):
        keystone = index == 0
        outer, depth = (2.3, 0.6) if keystone else (2.05, 0.5) if index % 2 == 0 else (1.9, 0.4)
        stone = _voussoir(outer, 30, depth).turn(z=index * 30).at(0, _CENTRE, 0)
        tone = rng.uniform(0.1, 0.3)
        low, top = float(stone.points[:, 1].min()), float(stone.points[:, 1].max())
        model.add(stone, _LIMESTONE, shade=(tone + low * 0.2, tone + top * 0.2))
        if index in (1, 10):
            model.add(cap(stone, top - 0.3, (0, 0.25), 0.03), MOSS)
        if index % 2 == 0 and index != 6:
            glyph = strokes(_GLYPHS[min(index, 12 - index) // 2], 0.08).scale(
                1.4 if keystone else 1
            )
            glyph = glyph.at(0, (_OPENING + outer) / 2 + 0.1, depth / 2).turn(z=index * 30)
            model.add(glyph.at(0, _CENTRE, 0) + glyph.scale(1, 1, -1).at(0, _CENTRE, 0), _GLYPH)
    lining = hoop(_OPENING + 0.11, _OPENING + 0.21, 0.09, 12).at(0, 0.23, 0).around(2, "z")
    model.add(lining.turn(x=90).at(0, _CENTRE, 0), _GLYPH)
    foot = extrude(
        [(1.0, 0), (2.25, 0), (2.25, 0.35), (2.0, 1.3), (1.62, 1.3), (1.0, 0.45)], 0.8, 0.08
    )
    model.add(foot.paired(), _LIMESTONE, shade=(0, 0.5))
    model.add(rock(0.5, 0.35, 0.45, 2, 10).at(2.15, 0.1, 0.6).around(2), STONE, shade=(0, 0.6))
    return Piece(model, [block(1.1, 2.4, 0.8, x=x) for x in (-1.7, 1.7)])


def altar() -> Piece:
    model = Model()
    model.add(cog(0.82, 0.16, 12).turn(x=90).on(0, 0, 0), IRON, shade=(0.1, 0.7))
    model.add(cylinder(0.6, 0.12, 8).on(0, 0.16, 0), BRASS, shade=(0.2, 0.7))
    model.add(cylinder(0.48, 0.4, 8, top=0.4, bevel=0).on(0, 0.26, 0), DARK_IRON)
    model.add(
        plaque(0, 0, 0.13, 0.24, 0.02).turn(x=-10).at(0, 0.44, 0.41).around(8),
        MOLTEN,
        shade=(0.5, 0),
    )
    bowl = [(0.4, 0.6), (0.66, 0.72), (0.66, 0.8), (0.62, 0.83), (0.46, 0.83)]
    model.add(lathe(bowl, 8, caps=False), BRASS)
    model.add(lathe([(0.46, 0.83), (0.34, 0.74), (0, 0.74)], 8, caps=False), EMBER, shade=(1, 0.15))
    model.add(stud(0.045).at(0, 0.83, 0.5).around(4), DARK_IRON)
    claw = tube(
        [(0, 0.15, 0.72), (0, 0.5, 0.66), (0, 0.88, 0.7), (0, 1.14, 0.55), (0, 1.27, 0.33)],
        [0.11, 0.07, 0.1, 0.07, 0],
        4,
    )
    model.add(claw.turn(y=45).around(4), COPPER, shade=(0.2, 1.1))
    model.add(lathe([(0, 0.78), (0.24, 0.98), (0.24, 1.1), (0, 1.34)], 6), MOLTEN, shade=(0.1, 1.1))
    model.add(hoop(0.32, 0.38, 0.05).turn(x=20, y=30).at(0, 1.03, 0), BRASS, shade=(0.6, 1))
    return Piece(model, [post(0.75, 1.3)])
