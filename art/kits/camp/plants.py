"""Small dressing that figures walk through."""

import random

from kits.camp.colours import CANVAS, GOLD, GRASS, PETAL, SPORE
from kits.forms import placed, polar
from kits.piece import Piece
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.shapes import cone, lathe, loft, tube


def tuft(height: float, seed: int, blades: int = 7) -> Shape:
    """Blades that lean outward, so they show from above."""
    rng = random.Random(seed)
    leaves = []
    for blade in range(blades):
        tall, lean = height * rng.uniform(0.6, 1), height * rng.uniform(0.3, 0.8)
        rings = [
            [(0.0, 0.0, 0.03)],
            [
                (-0.07, tall * 0.55, lean * 0.45),
                (0.07, tall * 0.55, lean * 0.45),
                (0, tall * 0.5, lean * 0.45 + 0.04),
            ],
            [(0.0, tall, lean)],
        ]
        leaves.append(loft(rings).turn(y=360 * blade / blades + rng.uniform(-20, 20)))
    return join(leaves)


def grass_tufts() -> Piece:
    model = Model()
    for index in range(8):
        x, z = polar(0.27 * index**0.5, index * 137.5)
        model.add(tuft(0.52 - index * 0.035, index, 8).at(x, 0, z), GRASS)
    return Piece(model)


def flowers() -> Piece:
    model, rng = Model(), random.Random(2)
    petal = loft(
        [
            [(0.0, 0.0, 0.0)],
            [(-0.05, 0.03, 0.085), (0.05, 0.03, 0.085), (0, 0, 0.085)],
            [(0.0, 0.03, 0.135)],
        ]
    )
    for index in range(9):
        x, z = polar(0.2 * (index + 0.3) ** 0.5, index * 137.5)
        height, lean = rng.uniform(0.22, 0.42), rng.uniform(5, 25)
        flower = Model()
        flower.add(tube([(0, 0, 0), (0, height, 0)], 0.015, 3), GRASS)
        flower.add(petal.around(5).at(0, height, 0), PETAL if index % 3 else CANVAS, shade=(0.4, 1))
        flower.add(cone(0.045, 0.04, 5).on(0, height + 0.015, 0), GOLD)
        model.include(flower, placed(x, 0, z, turn=index * 137.5, lean=lean))
        model.add(tuft(0.2, index, 3).at(x, 0, z), GRASS, shade=(0, 0.7))
    return Piece(model)


def mushrooms() -> Piece:
    mushroom = Model()
    mushroom.add(lathe([(0.14, 0), (0.09, 0.25), (0.1, 0.62)], 6, caps=False), CANVAS)
    mushroom.add(lathe([(0, 0.6), (0.36, 0.55), (0.41, 0.63), (0.28, 0.81), (0, 0.89)], 9), SPORE)
    spot = cone(0.065, 0.03, 5).turn(x=28).at(0, 0.85, 0.2)
    mushroom.add(spot.around(3), CANVAS, shade=(1, 1))
    model = Model()
    ring = (
        (0, 0, 0.75),
        (0.4, 0.18, 0.5),
        (-0.3, 0.3, 0.4),
        (-0.3, -0.32, 0.55),
        (0.25, -0.4, 0.3),
        (0.1, 0.5, 0.25),
    )
    for index, (x, z, size) in enumerate(ring):
        model.include(mushroom, placed(x, 0, z, turn=60 - index * 75, lean=10, size=size))
    return Piece(model)


PIECES = (grass_tufts, flowers, mushrooms)
