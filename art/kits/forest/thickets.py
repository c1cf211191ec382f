"""The undergrowth that walls a clearing, and the deep wood between rooms."""

import random

from kits.forest.colours import (
    AMBER,
    BARK,
    CREAM,
    DEEP_LEAF,
    DEEP_PINE,
    FLOOR,
    LEAF,
    SHRUB,
    VIOLET,
    WITHERED,
)
from kits.forest.parts import bloom, boulder, crown, fern, mossy
from kits.forms import polar, rectangle
from kits.piece import MODULE, Piece, post
from toolkit.geometry import Shape, Vec3
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import loft, rock, tube


def _thicket(seed: int, tall: Swatch, low: Swatch, flowers: Swatch | None = None) -> Piece:
    """About 4 m across and 2 m high. It has no collider: a clearing's verge blocks for it."""
    model, rng = Model(), random.Random(seed)
    crown(model, (0.1, 1.25, 0), 1.1, tall, rng, leaves=20)
    for index in range(5):
        x, z = polar(rng.uniform(1.05, 1.3), index * 72 + rng.uniform(-14, 14))
        radius = rng.uniform(0.62, 0.9)
        y = radius * rng.uniform(0.45, 0.9)
        crown(model, (x, y, z), radius, low, rng, tone=rng.uniform(0.75, 1))
        for petal in range(4 if flowers and index % 2 == 0 else 0):
            u, v = polar(radius * 0.5, petal * 90 + rng.uniform(0, 60))
            bloom(model, (x + u, y + radius * 0.74, z + v), 0.16, flowers or low, rng)
    return Piece(model)


def thicket_a() -> Piece:
    return _thicket(1, SHRUB, SHRUB)


def thicket_b() -> Piece:
    return _thicket(2, LEAF, SHRUB, CREAM)


def thicket_c() -> Piece:
    return _thicket(3, SHRUB, DEEP_LEAF, VIOLET)


def thicket_amber() -> Piece:
    return _thicket(4, AMBER, SHRUB)


def thicket_withered() -> Piece:
    return _thicket(5, WITHERED, DEEP_PINE)


def crag() -> Piece:
    """Takes a thicket's place."""
    model, rng = Model(), random.Random(6)
    mossy(model, rock(2.5, 2.4, 2.1, 3, 24).on(-0.2, -0.45, 0))
    mossy(model, rock(1.7, 1.5, 1.5, 8, 18).on(0.9, -0.3, 0.6))
    crown(model, (-0.8, 1.45, -0.3), 0.6, SHRUB, rng, leaves=10)
    fern(model, (0.5, 1.4, 0.5), 0.8, rng)
    boulder(model, -0.7, 1.1, 1.1, rng)
    crown(model, (0.7, 0.5, -1.0), 0.85, SHRUB, rng)
    fern(model, (-1.2, 0.1, -0.7), 1.1, rng)
    fern(model, (0.2, 0.3, 1.3), 0.9, rng)
    return Piece(model, [post(1.1, 2.4)])


def seal() -> Piece:
    model, rng = Model(), random.Random(7)
    for x, y, radius in ((-1.6, 0.7, 0.95), (0.1, 1.1, 1.05), (1.6, 0.8, 0.95)):
        crown(model, (x, y, -0.45), radius, SHRUB, rng, leaves=18)
    for x in (-0.8, 0.85):
        crown(model, (x, 0.35, -0.6), 0.8, DEEP_LEAF, rng)
    for x, size in ((-1.5, 0.9), (-0.1, 1.3), (1.5, 0.8)):
        boulder(model, x, -1.1, size, rng)
    for x in (-0.9, 0.85):
        fern(model, (x, 0.1, -1.2), 0.85, rng)
    return Piece(model)


def _fir(model: Model, x: float, z: float, height: float, rng: random.Random) -> None:
    for tier in range(4):
        radius, y = height * (0.36 - tier * 0.075), height * (0.16 + tier * 0.19)
        start, hem = rng.uniform(0, 360), list[Vec3]()
        for index in range(14):
            u, v = polar(radius * (0.72 if index % 2 else 1), start + index * 360 / 14)
            hem.append((x + u, y + index % 2 * 0.18, z + v))
        boughs = loft([hem, [(x, y + height * 0.3, z)]], caps=False)
        model.add(boughs, DEEP_PINE, shade=(0.55 + tier * 0.15, tier * 0.25))


def _broadleaf(model: Model, x: float, z: float, height: float, rng: random.Random) -> None:
    model.add(tube([(x, 0, z), (x + 0.1, height - 1, z)], [0.36, 0.22], 5), BARK, shade=(0, 0.3))
    crown(model, (x, height - 0.9, z), 1.35, DEEP_LEAF, rng, leaves=20)
    start = rng.uniform(0, 90)
    for index in range(4):
        u, v = polar(1.25, start + index * 90 + rng.uniform(-15, 15))
        at = (x + u, height - rng.uniform(1.5, 2.1), z + v)
        crown(model, at, rng.uniform(0.9, 1.15), DEEP_LEAF, rng, tone=0.75, leaves=12)


def _depths(seed: int, bushes: list[Vec3]) -> tuple[Model, random.Random]:
    """Dark ground with a bush at each (x, z, radius)."""
    model, rng = Model(), random.Random(seed)
    model.add(Shape.of([(x, 0, z) for x, z in rectangle(0, 0, MODULE, MODULE)], [range(4)]), FLOOR)
    for x, z, radius in bushes:
        tone = rng.uniform(0.5, 0.75)
        crown(model, (x, radius * 0.5, z), radius, DEEP_LEAF, rng, tone=tone, leaves=11)
    return model, rng


def fill_a() -> Piece:
    model, rng = _depths(1, [(-1.4, -1.3, 1.1), (1.3, -1.5, 0.9), (-1.4, 1.2, 0.9)])
    _broadleaf(model, 0.5, 0.4, 4.2, rng)
    return Piece(model)


def fill_b() -> Piece:
    model, rng = _depths(2, [(1.2, 1.2, 1.2), (-1.3, -1.4, 1.0), (-0.2, -0.3, 0.8)])
    _fir(model, -0.8, 0.8, 4.9, rng)
    _fir(model, 1.1, -1.0, 3.5, rng)
    return Piece(model)


def fill_c() -> Piece:
    model, rng = _depths(3, [(1.2, 1.3, 1.25), (1.5, -1.0, 0.9), (-1.1, 1.5, 0.9)])
    _broadleaf(model, -0.6, -0.6, 3.3, rng)
    return Piece(model)


def fill_d() -> Piece:
    bushes = [(-1.0, -0.9, 1.45), (1.2, -1.2, 1.1), (-1.2, 1.2, 1.1), (0.2, 0.0, 0.9)]
    model, rng = _depths(4, bushes)
    _fir(model, 0.9, 0.9, 4.2, rng)
    return Piece(model)


PIECES = (
    *(thicket_a, thicket_b, thicket_c, thicket_amber, thicket_withered, crag, seal),
    *(fill_a, fill_b, fill_c, fill_d),
)
