"""The tent, the fire and a bed beside it."""

import random

from kits.camp.colours import (
    BARK,
    CANVAS,
    CLOTH,
    DARK_WOOD,
    EMBER,
    FLAME,
    FLAME_CORE,
    GOLD,
    SOOT,
    STONE,
    WOOD,
)
from kits.forms import beam
from kits.piece import Haze, Light, Piece, block, post
from toolkit.geometry import Shape, Vec2
from toolkit.model import Model
from toolkit.shapes import box, cylinder, extrude, lathe, loft, rock, tube

# One side of the tent's roof as (x, y), from the ridge to the eave.
_ROOF: tuple[Vec2, ...] = ((0, 2.3), (0.45, 1.68), (1.0, 1.1), (1.55, 0.68), (1.62, 0.42))


def _roof_strip(back: float, front: float) -> Shape:
    """Canvas that sags between the two poles."""
    section = [*_ROOF, *((x - 0.03 * (x > 0), y - 0.06) for x, y in reversed(_ROOF))]
    rings = [
        [(x, y - 0.075 * y * (1 - (z / 1.6) ** 2), z) for x, y in section] for z in (back, front)
    ]
    return loft(rings).paired()


def tent() -> Piece:
    model = Model()
    seams = (-1.6, -1.25, -0.75, -0.25, 0.25, 0.75, 1.25, 1.6)
    for index, (back, front) in enumerate(zip(seams, seams[1:], strict=False)):
        cloth = CLOTH if index in (0, 3, 6) else CANVAS
        model.add(_roof_strip(back, front), cloth, shade=(0.25, 1))
    gable = [(0, 0), (1.45, 0), (1.45, 0.66), (0.95, 1.06), (0.42, 1.64), (0, 2.2)]
    model.add(extrude(gable, 0.05, 0).at(0, 0, -1.42).paired(), CANVAS, shade=(0, 0.7))
    model.add(box(0.05, 0.62, 2.85, 0).on(1.43, 0, 0).paired(), CANVAS, shade=(0, 0.4))
    model.add(extrude(gable, 0.05, 0).scale(0.95).at(0, 0, 1.15).paired(), SOOT)
    flap = [(0.8, 0), *gable[1:], (0.3, 1.25), (0.88, 0.55)]
    model.add(extrude(flap, 0.07, 0).at(0, 0, 1.42).paired(), CANVAS, shade=(0.1, 0.85))
    fold = tube(
        [(0.02, 2.1, 1.47), (0.32, 1.25, 1.5), (0.9, 0.55, 1.48), (0.82, 0, 1.48)],
        [0.03, 0.09, 0.06, 0.11],
        5,
    )
    model.add(fold.paired(), CLOTH)
    model.add(box(1.2, 0.03, 1.0, 0).on(0, 0.02, 1.6), CLOTH, shade=(0.3, 0.3))
    model.add(box(1.2, 0.035, 0.1, 0).on(0, 0.025, 1.92), GOLD, shade=(0.3, 0.3))
    model.add(
        tube([(0, 2.36, -1.9), (0, 2.2, -0.5), (0, 2.2, 0.5), (0, 2.36, 1.9)], 0.06), DARK_WOOD
    )
    frame = beam((1.68, 0, 1.66), (-0.3, 2.68, 1.66), 0.1, 0.1)
    model.add(frame.paired().around(2), WOOD)
    for z in (-0.9, 0.9):
        model.add(tube([(1.56, 0.6, z), (2.0, 0.12, z)], 0.02, 4).paired(), CANVAS)
        model.add(beam((1.96, 0, z), (2.06, 0.28, z), 0.07, 0.07, 0).paired(), DARK_WOOD)
    return Piece(model, [block(3.2, 2.2, 3.3)])


def _flame(radius: float, height: float, sway: float) -> Shape:
    path = [
        (0, 0, 0),
        (0, height * 0.22, 0),
        (sway, height * 0.5, 0),
        (0, height * 0.75, 0),
        (sway, height, 0),
    ]
    return tube(path, [radius * 0.6, radius, radius * 0.7, radius * 0.32, 0], 5)


def campfire() -> Piece:
    model, rng = Model(), random.Random(1)
    model.add(lathe([(0.78, 0.02), (0.55, 0.07), (0, 0.08)], 10, caps=False), SOOT)
    model.add(lathe([(0.52, 0.06), (0.3, 0.14), (0, 0.17)], 8, caps=False).jitter(0.02), EMBER)
    for index in range(10):
        stone = rock(rng.uniform(0.46, 0.56), rng.uniform(0.28, 0.38), 0.36, index, 13)
        model.add(
            stone.on(0, -0.04, 0.76).turn(y=index * 36), STONE, shade=(0, rng.uniform(0.5, 0.9))
        )
    for index in range(5):
        log = cylinder(0.09, 0.66, 6).turn(x=-58).at(0, 0.28, 0.36).turn(y=index * 72)
        model.add(log, BARK, shade=(1, -0.3))
        model.add(
            _flame(0.15, rng.uniform(0.55, 0.85), 0.07)
            .turn(x=12)
            .at(0, 0.15, 0.2)
            .turn(y=index * 72 + 36),
            FLAME,
        )
    model.add(_flame(0.24, 1.15, 0.09).at(0, 0.2, 0), FLAME_CORE)
    hazes = [
        Haze("Flame", (0, 0.25, 0), 1.1, (255, 150, 50)),
        Haze("Embers", (0, 0.8, 0), 1.0, (255, 160, 60)),
        Haze("Smoke", (0, 1.5, 0), 0.9, (130, 130, 150)),
    ]
    return Piece(model, [post(0.85, 1.0)], [Light((0, 2.0, 0), (255, 150, 70), 10.5, 8.0)], hazes)


def bedroll() -> Piece:
    """Its pillow is toward +Z."""
    model = Model()
    model.add(box(1.0, 0.06, 2.0).on(0, 0, 0), DARK_WOOD, shade=(0.5, 1))
    model.add(box(0.9, 0.12, 1.25).on(0, 0.03, -0.32), CLOTH, shade=(0.3, 0.7))
    model.add(box(0.92, 0.15, 0.22).turn(y=5).on(0, 0.03, 0.28), CANVAS, shade=(0.2, 0.7))
    model.add(cylinder(0.14, 0.7, 7).turn(z=90).on(0, 0.04, 0.72), CANVAS)
    return Piece(model)


PIECES = (tent, campfire, bedroll)
