"""Hedges, high ground and undergrowth, for rooms that are laid out on the 4 m grid."""

import random

from kits import banks
from kits.forest.colours import (
    AMBER,
    CREAM,
    GRASS,
    LAMP_GLOW,
    LEAF,
    MOSS,
    PAVING,
    SHRUB,
    STONE,
    TURF,
    VIOLET,
)
from kits.forest.parts import blades, bloom, boulder, crown, fern, leaf, mossy
from kits.forest.ruins import ivy, stone_lantern
from kits.forms import cap, placed, polar
from kits.modular import as_post, as_wall
from kits.piece import MODULE, Light, Piece, block
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import box, rock


def edge() -> Piece:
    """A hedge along X."""
    model, rng = Model(), random.Random(1)
    for x in (-1.6, -0.55, 0.55, 1.6):
        crown(model, (x, 0.35, 0), 0.7, SHRUB, rng, tone=0.7, leaves=9)
    for x, colour in ((-1.4, SHRUB), (0, LEAF), (1.4, SHRUB)):
        crown(model, (x, rng.uniform(0.9, 1.2), 0), 0.75, colour, rng)
    for side in (-1, 1):
        boulder(model, side * 1.1, side * 0.35, 0.8, rng)
        fern(model, (side * -0.9, 0, side * 0.4), 0.7, rng)
    return Piece(model, [block(MODULE, 2.0, 1.0)])


def _hedge(seed: int, tops: dict[float, Swatch], flowers: Swatch | None = None) -> Model:
    """Low shrubs from end to end, under a taller one at each X of `tops`."""
    shrubs, rng = Model(), random.Random(seed)
    for x in (-1.6, -0.55, 0.55, 1.6):
        y = rng.uniform(0.35, 0.6)
        crown(shrubs, (x, y, 0), 0.74, SHRUB, rng, tone=rng.uniform(0.75, 1), leaves=11)
    for x, colour in tops.items():
        y = rng.uniform(1.1, 1.45)
        crown(shrubs, (x, y - 0.45, 0), 0.6, SHRUB, rng, tone=0.6, leaves=0)
        crown(shrubs, (x, y, -0.05), 0.8, colour, rng)
        for petal in range(3 if flowers else 0):
            u, v = polar(0.42, petal * 120 + rng.uniform(0, 60))
            bloom(shrubs, (x + u, y + 0.6, v), 0.16, flowers or colour, rng)
    model = Model()
    model.include(shrubs, lambda shape: shape.scale(1, 1, 0.72))
    boulder(model, rng.uniform(-1.3, -0.5), 0.25, 0.7, rng)
    fern(model, (rng.uniform(0.6, 1.3), 0, 0.2), 0.55, rng)
    return model


def hedge() -> Piece:
    return as_wall(_hedge(1, {-1.35: SHRUB, 0: LEAF, 1.35: SHRUB}))


def hedge_flowering() -> Piece:
    return as_wall(_hedge(2, {-1.3: SHRUB, 0.1: SHRUB, 1.4: SHRUB}, VIOLET))


def _old_wall(model: Model, courses: list[tuple[float, ...]], rng: random.Random) -> None:
    for row, joints in enumerate(courses):
        for left, right in zip(joints, joints[1:], strict=False):
            stone = box(right - left - 0.02, 0.45, rng.uniform(0.8, 0.95), 0.06)
            stone = stone.turn(y=rng.uniform(-3, 3)).on((left + right) / 2, row * 0.44, 0)
            tone = 0.15 + row * 0.13 + rng.uniform(0, 0.2)
            model.add(stone, STONE, shade=(tone - 0.1, tone + 0.2))
            if row == len(courses) - 1:
                model.add(cap(stone, row * 0.44 + 0.42, (rng.choice((-0.3, 0.3)), 0.2)), MOSS)


def _overgrown(seed: int, courses: list[tuple[float, ...]]) -> Model:
    """Masonry between two shrubs, so that it joins any hedge."""
    model, shrubs, rng = Model(), Model(), random.Random(seed)
    _old_wall(model, courses, rng)
    ivy(model, (-0.6, len(courses) * 0.44, 0.46), len(courses) * 0.35, 0, rng)
    for x in (-1.6, 1.6):
        for y in (0.4, 1.1)[: len(courses) - 1]:
            crown(shrubs, (x, y, 0), 0.75, SHRUB, rng, leaves=11)
    model.include(shrubs, lambda shape: shape.scale(1, 1, 0.72))
    return model


def hedge_ruin() -> Piece:
    courses = [(-1.4, -0.4, 0.5, 1.4), (-1.3, -0.1, 1.2), (-1.2, -0.5, 0.4, 1.1), (-1, -0.1, 0.6)]
    return as_wall(_overgrown(3, [*courses]))


def hedge_lantern() -> Piece:
    model = _overgrown(4, [(-1.4, -0.5, 0.5, 1.4), (-1.3, 0, 1.3), (-1.2, -0.45)])
    model.include(stone_lantern(), placed(0.25, 0.88, 0, size=0.8))
    return as_wall(model, Light((0.25, 1.5, 0.9), LAMP_GLOW, 4.5, 4.0))


def hedge_low() -> Piece:
    return as_wall(_hedge(5, {}))


def hedge_low_ruin() -> Piece:
    return as_wall(_overgrown(6, [(-1.4, -0.4, 0.5, 1.4), (-1.1, -0.1, 0.8)]))


def post() -> Piece:
    model, rng = Model(), random.Random(2)
    mossy(model, rock(1.4, 2.2, 1.4, 3, 22).on(0, -0.35, 0))
    for turn in (45, 165, 285):
        x, z = polar(0.42, turn)
        crown(model, (x, 0.25, z), 0.4, SHRUB, rng, leaves=7)
    fern(model, (0.1, 1.7, 0), 0.5, rng)
    return as_post(model)


def terrace() -> Piece:
    return banks.terrace(STONE, TURF, GRASS)


def ramp() -> Piece:
    return banks.ramp(STONE, TURF, GRASS, PAVING)


def ferns() -> Piece:
    model, rng = Model(), random.Random(1)
    fern(model, (0, 0, 0), 0.9, rng)
    fern(model, (0.7, 0, 0.4), 0.55, rng)
    return Piece(model)


def wildflowers() -> Piece:
    model, rng = Model(), random.Random(2)
    for index in range(16):
        x, z = polar(0.2 * index**0.6, index * 137.5)
        if index % 4:
            colour = VIOLET if x > 0 else CREAM
            bloom(model, (x, rng.uniform(0.1, 0.25), z), rng.uniform(0.1, 0.15), colour, rng)
        else:
            blades(model, (x, 0, z), rng.uniform(0.3, 0.42), rng)
    return Piece(model)


def stones() -> Piece:
    model, rng = Model(), random.Random(3)
    for x, z, size in ((0, 0, 0.7), (0.55, 0.25, 0.4), (-0.3, 0.5, 0.3)):
        boulder(model, x, z, size, rng)
    blades(model, (-0.45, 0, -0.1), 0.42, rng)
    return Piece(model)


def fallen_leaves() -> Piece:
    model, rng = Model(), random.Random(4)
    for index in range(22):
        x, z = polar(0.22 * index**0.6, index * 137.5 + rng.uniform(-20, 20))
        fallen = leaf(rng.uniform(0.16, 0.28)).turn(y=rng.uniform(0, 360))
        colour = GRASS if index % 3 else AMBER
        model.add(fallen.at(x, 0.015 + index * 0.001, z), colour, shade=(0, rng.uniform(0.3, 0.8)))
    return Piece(model)


PIECES = (
    *(edge, hedge, hedge_flowering, hedge_ruin, hedge_lantern, hedge_low, hedge_low_ruin, post),
    *(terrace, ramp, ferns, wildflowers, stones, fallen_leaves),
)
