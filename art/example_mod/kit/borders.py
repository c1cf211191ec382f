"""Walls, gates and lamps. Each wall is 4 m along X, with a footing that reaches the wheat below."""

import random

from example_mod.colours import CANDLE, CANDLELIGHT, GOURD, HEDGE, LEAF, PETAL, STONE, TIMBER
from example_mod.kit.ground import SEA
from example_mod.plants import gourd, grin, stem
from figures.eras import gem
from kits.forms import beam
from kits.piece import MODULE, Light, Piece, block, post
from toolkit.model import Model
from toolkit.shapes import box, cone, cylinder, rock, tapered_box


def wall() -> Piece:
    """Dry stone, with its coping set on edge."""
    model, rng = Model(), random.Random(1)
    model.add(box(MODULE, 0.75 - SEA, 0.56, 0).on(0, SEA, 0), STONE, shade=(0, 0.15))
    for y, count, depth in ((-0.1, 4, 0.92), (0.35, 5, 0.8), (0.7, 7, 0.66)):
        for index in range(count):
            width, tone = MODULE / count, rng.uniform(0.5, 0.95)
            stone = tapered_box((width - 0.04, depth), (width - 0.16, depth - 0.14), 0.46, 0)
            stone = stone.jitter(0.05, rng.randrange(99)).on((index + 0.5) * width - 2, y, 0)
            model.add(stone, STONE, shade=(tone - 0.45, tone))
    return Piece(model, [block(MODULE, 1.2, 0.8)])


def hedge() -> Piece:
    model, rng = Model(), random.Random(2)
    model.add(box(MODULE, 0.7 - SEA, 0.7, 0).on(0, SEA, 0), HEDGE, shade=(0, 0.3))
    for index in range(5):
        x, height = index * 0.8 - 1.6, rng.uniform(1.3, 1.6)
        bush = rock(1.3, height, 1.0, index, 18).on(x, -0.1, 0)
        model.add(bush, HEDGE, shade=(0, rng.uniform(0.75, 1)))
        for z in (-0.25, 0.2):
            model.add(gem(0.07, 1).at(x + rng.uniform(-0.3, 0.3), height - 0.14, z), PETAL)
    return Piece(model, [block(MODULE, 1.4, 0.9)])


def fence() -> Piece:
    model = Model()
    for x in (-1.9, 0, 1.9):
        model.add(box(0.18, 0.85, 0.18, 0.03).on(x, 0, 0), TIMBER)
    for y, sag in ((0.3, 0.04), (0.64, -0.04)):
        rail = beam((-2, y + sag, -0.08), (2, y - sag, -0.08), 0.08, 0.14, 0)
        model.add(rail, TIMBER, shade=(0.5, 1))
    return Piece(model, [block(MODULE, 0.9, 0.4)])


def corner() -> Piece:
    model = Model()
    model.add(tapered_box((1.1, 1.1), (0.9, 0.9), 1.25 - SEA).on(0, SEA, 0), STONE, shade=(0, 0.6))
    model.add(box(1.1, 0.2, 1.1).on(0, 1.25, 0), STONE, shade=(0.5, 0.9))
    model.add(cone(0.6, 0.3, 4).on(0, 1.45, 0), STONE, shade=(0.6, 1))
    return Piece(model, [block(1, 1.5, 1)])


def gate() -> Piece:
    """The leaf of a Gate script, which is what stops anyone: so it has no collider."""
    model = Model()
    for bar in range(5):
        model.add(box(MODULE, 0.13, 0.1, 0).at(0, 0.2 + 0.29 * bar, 0), TIMBER, shade=(0.6, 1))
    model.add(box(0.2, 1.55, 0.2).on(1.85, 0, 0).paired(), TIMBER)
    model.add(beam((1.8, 0.2, -0.08), (0, 1.4, -0.08), 0.08, 0.14, 0).paired(), TIMBER)
    return Piece(model)


def lantern() -> Piece:
    model = Model()
    model.add(cylinder(0.1, 2.5, 5, top=0.07, bevel=0).on(0, 0, 0), TIMBER)
    model.add(beam((0, 2.3, 0.1), (0, 2.45, -0.7), 0.09, 0.09, 0), TIMBER)
    model.add(cone(0.3, 0.22, 4).on(0, 2.15, -0.6), TIMBER, shade=(0, 0.4))
    model.add(tapered_box((0.26, 0.26), (0.36, 0.36), 0.42, 0).on(0, 1.73, -0.6), CANDLE)
    return Piece(model, [post(0.2, 2.5)], [Light((0, 1.9, -0.9), CANDLELIGHT, 7.5, 1.3)])


def jack() -> Piece:
    """A carved lantern on a stump. The stump tells it from a gourdling."""
    model = Model()
    model.add(cylinder(0.42, 0.7, 7, top=0.34, bevel=0).on(0, 0, 0), TIMBER)
    for shape, colour in ((gourd(0.38, 6), GOURD), (stem(0.38), LEAF), (grin(0.38), CANDLE)):
        model.add(shape.turn(y=180).at(0, 0.7, 0), colour, smooth=True)
    return Piece(model, [post(0.4, 1.3)], [Light((0, 1.4, -0.7), CANDLELIGHT, 5.5, 1.1)])


PIECES = (wall, hedge, fence, corner, gate, lantern, jack)
