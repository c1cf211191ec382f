"""Boundaries. Each runs along X, centred on Z = 0, with its face toward +Z."""

import random

from kits.factory.colours import BRASS, BRICK, COPPER, DARK_IRON, EMBER, IRON, LAMP, PATINA
from kits.factory.parts import firebox, gauge, pipe, valve
from kits.forms import front_stud, paver, placed, plaque, rectangle, stud
from kits.piece import MODULE, Piece, block
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.shapes import box, cylinder, sphere, tapered_box, tube

_FACE = 0.3
# Ends inside the posts; flush with them, the two would flicker.
_INFILL = MODULE - 0.2


def _masonry(seed: int, clear: float = 0) -> Model:
    """Brick between iron posts; no bricks are laid within `clear` metres of the middle."""
    model, rng = Model(), random.Random(seed)
    model.add(box(_INFILL, 3.7, _FACE * 2, 0).on(0, 0, 0), BRICK, shade=(-0.1, 0.35))
    for row in range(6):
        joints = [
            -1.75,
            *(-1.05 + step * 0.7 - row % 2 * 0.35 for step in range(4 + row % 2)),
            1.75,
        ]
        for left, right in zip(joints, joints[1:], strict=False):
            if max(abs(left), abs(right)) > clear:
                brick = plaque((left + right) / 2, 1.22 + row * 0.41, right - left - 0.03, 0.38)
                tone = 0.3 + row * 0.07 + rng.uniform(0, 0.35)
                model.add(brick.at(0, 0, _FACE), BRICK, shade=(tone - 0.1, tone))
    for x, y in ((-1.0, 2.7), (-0.6, 2.3), (0.9, 1.6), (0.5, 2.9), (-0.9, 1.4)):
        model.add(plaque(x, y, 0.67, 0.36).at(0, 0, _FACE).turn(y=180), BRICK, shade=(0.4, 0.6))
    model.add(
        tapered_box((_INFILL, 0.9), (_INFILL, 0.74), 0.95, 0).on(0, 0, 0), DARK_IRON, shade=(0.2, 1)
    )
    model.add(box(_INFILL, 0.1, 0.82, 0).at(0, 0.97, 0), BRASS, shade=(0.2, 0.6))
    model.add(join(front_stud(x * 0.5, 0.7, 0.385, 0.06) for x in range(-3, 4)), BRASS)
    model.add(box(_INFILL, 0.44, 0.86, 0).on(0, 3.48, 0), DARK_IRON)
    for x in (-0.86, 0.86):
        model.add(paver(rectangle(x, 0, 1.66, 0.8), 3.92, 3.97, 0.05), IRON, shade=(0.3, 0.6))
        model.add(join(stud(0.06).at(u, 3.97, v) for u, v in rectangle(x, 0, 1.3, 0.45)), BRASS)
    # Half a post at each end, so that neighbours make a whole one.
    model.add(box(0.28, 4.0, 1.0, 0.04).on(1.86, 0, 0).paired(), IRON, shade=(0.1, 0.9))
    model.add(join(front_stud(1.86, 0.5 + step, 0.5, 0.07) for step in range(4)).paired(), BRASS)
    return model


def wall() -> Piece:
    return Piece(_masonry(1), [block(MODULE, 4.0, 1.0)])


def wall_furnace() -> Piece:
    model = _masonry(2, clear=1.1)
    model.add(box(2.5, 2.3, 0.5, 0.08).on(0, 0, 0.42), IRON, shade=(0, 0.8))
    model.include(firebox(1.6, 1.6, 4), placed(0, 0.35, 0.67))
    hood = tapered_box((2.7, 1.0), (1.2, 0.5), 0.8).on(0, 2.3, 0.3)
    model.add(hood, COPPER, shade=(0.3, 1))
    model.add(box(2.76, 0.13, 1.06, 0).at(0, 2.3, 0.3), BRASS)
    model.add(box(1.1, 0.5, 0.46, 0).on(0, 3.05, 0.28), DARK_IRON)
    for x in (-0.3, 0, 0.3):
        model.add(plaque(x, 3.29, 0.16, 0.28, 0.02).at(0, 0, 0.51), EMBER, shade=(1, 0.6))
    return Piece(model, [block(MODULE, 4.0, 1.0), block(2.5, 2.3, 0.45, z=0.68)])


def wall_pipes() -> Piece:
    model = _masonry(3)
    pipe(model, [(-1.15, 0, 0.62), (-1.15, 2.9, 0.62), (1.1, 2.9, 0.62), (1.1, 2.9, 0.33)], 0.17)
    pipe(model, [(-0.55, 0, 0.6), (-0.55, 2.1, 0.6), (1.72, 2.1, 0.6)], 0.12, PATINA)
    model.add(cylinder(0.24, 0.3, 8, bevel=0).at(-1.15, 1.5, 0.62), BRASS)
    model.include(valve(0.3), placed(-1.15, 1.5, 1.0))
    model.include(gauge(0.3), placed(0.55, 2.15, 0.78, lean=-20))
    return Piece(model, [block(MODULE, 4.0, 1.0), block(1.1, 3.0, 0.4, x=-0.9, z=0.65)])


def railing() -> Piece:
    model = Model()
    model.add(box(MODULE, 0.2, 0.42, 0.04).on(0, 0, 0), DARK_IRON, shade=(0.3, 1))
    for x in (-1.5, -0.5, 0.5, 1.5):
        model.add(tapered_box((0.2, 0.2), (0.12, 0.12), 0.8).on(x, 0.2, 0), IRON)
        model.add(sphere(0.12, 8, 4).at(x, 1.02, 0), BRASS, smooth=True, shade=(0.3, 1))
    model.add(tube([(-2, 1.0, 0), (2, 1.0, 0)], 0.065, 8), BRASS, smooth=True, shade=(0.2, 0.8))
    model.add(tube([(-2, 0.6, 0), (2, 0.6, 0)], 0.045, 6), IRON)
    model.add(join(stud(0.06).at(x, 0.2, 0) for x in (-1, 0, 1)), BRASS)
    return Piece(model, [block(MODULE, 1.1, 0.4)])


def pillar() -> Piece:
    model = Model()
    model.add(box(1.2, 0.35, 1.2, 0.06).on(0, 0, 0), DARK_IRON)
    model.add(tapered_box((1.05, 1.05), (0.8, 0.8), 0.55).on(0, 0.35, 0), IRON, shade=(0.1, 0.7))
    model.add(box(0.62, 2.7, 0.62, 0).on(0, 0.85, 0), DARK_IRON)
    model.add(box(0.17, 2.7, 0.17).on(0.3, 0.85, 0.3).around(4), IRON)
    for y in (0.95, 2.2, 3.4):
        model.add(box(0.86, 0.18, 0.86).at(0, y, 0), BRASS, shade=(0.2, 0.9))
        model.add(front_stud(0.25, y, 0.43).paired().around(4), DARK_IRON)
    model.add(plaque(0, 2.8, 0.2, 0.7, 0.03).at(0, 0, 0.31).around(4), LAMP, shade=(0.3, 0))
    brace = plaque(0, 0, 1.05, 0.09, 0.03).turn(z=66).at(0, 1.57, 0.31)
    model.add((brace + brace.mirrored().at(0, 0, 0.004)).around(4), IRON)
    model.add(tapered_box((0.8, 0.8), (1.15, 1.15), 0.3).on(0, 3.48, 0), IRON, shade=(0.2, 0.7))
    model.add(box(1.2, 0.22, 1.2).on(0, 3.76, 0), IRON, shade=(0.3, 0.7))
    model.add(cylinder(0.36, 0.14, 8, top=0.26).on(0, 3.98, 0), BRASS)
    model.add(stud(0.07).at(0.43, 3.98, 0.43).around(4), BRASS)
    return Piece(model, [block(1.1, 4.0, 1.1)])


PIECES = (wall, wall_furnace, wall_pipes, railing, pillar)
