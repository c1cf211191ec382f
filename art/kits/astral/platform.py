"""The floor: a round dais, and the wing that fits it in six places to make a star."""

import math
import random

from kits.astral.colours import AMETHYST, CHART, CRAG, ICE, INLAY, NIGHT, PAVING, STONE
from kits.astral.parts import crystals, root, sparkle
from kits.baking import sheet
from kits.forms import beam, disc, hoop, placed, polar
from kits.paving import course, lay
from kits.piece import Box, Cylinder, Piece
from toolkit.geometry import Shape, Vec2
from toolkit.model import Model
from toolkit.shapes import lathe, loft

_RADIUS = 9.0
# From the middle of the dais to the root of a wing, and to its tip.
_ROOT, _TIP = 8.2, 14.8
_ROOT_HALF_WIDTH, _TIP_HALF_WIDTH = 3.5, 1.8
_BED = -0.05


def _line(start: Vec2, end: Vec2) -> Shape:
    return beam((start[0], 0, start[1]), (end[0], 0, end[1]), 0.04, 0.012, 0)


def _constellation(model: Model, heading: float, rng: random.Random) -> None:
    stars = [polar(rng.uniform(4.55, 5.65), heading + step * 7) for step in range(4)]
    for start, end in zip(stars, stars[1:], strict=False):
        model.add(_line(start, end), CHART, shade=(0.1, 0.1))
    for x, z in stars:
        model.add(
            sparkle(rng.uniform(0.13, 0.22), waist=0.4).at(x, 0.01, z), CHART, shade=(0.7, 0.7)
        )
    for _ in range(14):
        x, z = polar(rng.uniform(4.35, 5.85), heading + rng.uniform(0, 40))
        model.add(disc(rng.uniform(0.025, 0.05), 0.008, 4).at(x, 0, z), CHART, shade=(0.2, 0.2))


def _moon(phase: float) -> Shape:
    """The lit part of a moon 0.8 m across, from 0 (new) to 1 (full)."""
    limb = [polar(0.4, step * 22.5) for step in range(9)]
    shadow = [(x * (1 - 2 * phase), z) for x, z in limb[-2:0:-1]]
    return sheet([*limb, *shadow], 0.012)


def dais() -> Piece:
    """A chart of the sky, 18 m across."""
    model, rng = Model(), random.Random(1)
    model.add(lathe([(_RADIUS, -0.6), (_RADIUS, _BED), (0, _BED)], 36), NIGHT, shade=(0, 0.1))
    model.add(disc(2.9, 0, 48), NIGHT, shade=(0.75, 0.75))
    for side, tone in ((-30, 0.15), (30, 0.6)):
        facet = sheet([(0, 0), polar(2.75, 0), polar(1.15, side)], 0.006)
        model.add(facet.around(6), INLAY, shade=(tone, tone))
    for night in range(12):
        face = Model()
        face.add(disc(0.47, 0.006, 16), NIGHT, shade=(0.4, 0.4))
        face.add(
            _moon(1 - abs(night - 6) / 7).scale(1 if night < 6 else -1, 1, 1),
            STONE,
            shade=(0.1, 0.1),
        )
        x, z = polar(3.55, night * 30)
        model.include(face, placed(x, 0, z, turn=night * 30))
    for inner, outer, count, colour in (
        (2.9, 4.2, 18, PAVING),
        (4.2, 6.0, 24, NIGHT),
        (6.0, 7.4, 30, PAVING),
        (7.4, _RADIUS, 36, PAVING),
    ):
        for outline in course(inner, outer, count, rng):
            lay(model, outline, colour, rng.uniform(0.5, 0.8), rng)
    for radius in (2.9, 4.2, 6.0, _RADIUS - 0.04):
        model.add(hoop(radius - 0.05, radius + 0.04, 0.016, 72), INLAY, shade=(0.3, 0.5))
    for sign in range(9):
        _constellation(model, sign * 40, rng)
    for heading in range(30, 390, 60):
        _kerb(model, polar(_RADIUS, heading - 7.5), polar(_RADIUS, heading + 7.5), 2, rng)
    return Piece(model, [Cylinder((0, -0.25, 0), _RADIUS, 0.5)])


def _half_width(z: float) -> float:
    return _ROOT_HALF_WIDTH + (_TIP_HALF_WIDTH - _ROOT_HALF_WIDTH) * (z - _ROOT) / (_TIP - _ROOT)


def _kerb(model: Model, start: Vec2, end: Vec2, count: int, rng: random.Random) -> None:
    """Pale stones that mark the drop, over the rock that they rest on."""
    (x, z), dx, dz = start, (end[0] - start[0]) / count, (end[1] - start[1]) / count
    for step in range(count):
        u, v, y = x + dx * step, z + dz * step, rng.uniform(-0.24, -0.14)
        tone = rng.uniform(0.55, 0.85)
        stone = beam((u, y, v), (u + dx * 0.98, y, v + dz * 0.98), 0.55, 0.7, 0.07)
        model.add(stone, STONE, shade=(tone - 0.45, tone))
        crag = root(rng.uniform(0.75, 1.05), rng.uniform(2.6, 5), rng.randrange(99))
        model.add(crag.at((u + dx / 2) * 0.92, -rng.uniform(0.5, 0.9), v + dz / 2 - 0.2), CRAG)


def wing() -> Piece:
    """Points along +Z. Its origin is the middle of the dais, so a yaw alone places it."""
    model, paving, rng = Model(), Model(), random.Random(2)
    plan = [(-_ROOT_HALF_WIDTH, _ROOT), (-_TIP_HALF_WIDTH, _TIP)]
    plan += [(-x, z) for x, z in reversed(plan)]
    bed = loft([[(x, y, z) for x, z in plan] for y in (-0.6, _BED - 0.008)])
    model.add(bed, NIGHT, shade=(0, 0.1))
    for row, count in enumerate((5, 4, 5, 4, 3, 2)):
        near, far = _ROOT + row * 1.1 + 0.015, _ROOT + row * 1.1 + 1.085
        for column in range(count):
            left, right = 2 * column / count - 0.997, 2 * (column + 1) / count - 1.003
            outline = [(_half_width(z) * x, z) for x in (left, right) for z in (near, far)]
            lay(paving, outline, PAVING, rng.uniform(0.5, 0.85), rng)
    # A little low, so that the dais covers the stones that run under it.
    model.include(paving, placed(0, -0.008, 0))
    for start, end, count in zip(plan, plan[1:], (5, 3, 5), strict=False):
        _kerb(model, start, end, count, rng)
    model.add(root(2.7, 7, 5).at(0, -0.6, 10.5), CRAG)
    for x, z, colour in ((3.0, 11.2, ICE), (-2.4, 13.4, AMETHYST)):
        growth = placed(x, -1.3, z, turn=math.copysign(65, x), lean=65, size=1.5)
        model.include(crystals(colour, 4, 3), growth)
    floors = [
        Box((0, -0.25, z - 1), (2 * _half_width(z) - 0.3, 0.5, 2))
        for z in (_ROOT + 0.3 + step * 0.6 for step in range(11))
    ]
    return Piece(model, floors)


PIECES = (dais, wing)
