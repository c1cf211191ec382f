"""The wound in time round a dungeon's portal, which each domain makes of its own stone."""

import random

from kits.forms import polar
from kits.piece import Haze, Light, Piece
from toolkit.geometry import Shape
from toolkit.model import Model
from toolkit.palette import Swatch, swatch
from toolkit.shapes import box, lathe

# Silver, since any era may show through and each has its own colour.
RIFT = swatch("#e4ecff", "#7080b0", glow=0.75)


def _crack(rng: random.Random) -> Shape:
    """Runs out along +Z, narrowing to nothing."""
    length = rng.uniform(2.6, 4.6)
    points = []
    for step in range(6):
        x, z, half = rng.uniform(-0.3, 0.3), 0.8 + length * step / 5, 0.11 - step * 0.02
        points += [(x - half, 0.036, z), (x + half, 0.036, z)]
    return Shape.of(points, [(at, at + 2, at + 3, at + 1) for at in range(0, 10, 2)])


def torn_ground(stone: Swatch) -> Piece:
    """Cracks, and stones that hang where they were thrown. Its front, +Z, is left open."""
    model, rng = Model(), random.Random(1)
    for index in range(11):
        crack = _crack(rng).turn(y=index * 33 + rng.uniform(-9, 9))
        model.add(crack, RIFT, shade=lambda x, _, z: 1 - (x * x + z * z) ** 0.5 / 4)
    for index in range(20):
        x, z = polar(rng.uniform(3.2, 5.2), 62 + index * 12.4)
        size, y = rng.uniform(0.35, 1.0), rng.uniform(0.8, 3.0)
        tumble = {axis: rng.uniform(-50, 50) for axis in "xyz"}
        if index % 3 == 1:
            shard = lathe([(0, -0.45), (0.16, 0), (0, 0.55)], 4)
            model.add(shard.turn(**tumble).at(x, y, z), RIFT)
        else:
            model.add(box(size, size * 0.35, size * 0.8).turn(**tumble).at(x, y, z), stone)
    silver = (190, 205, 255)
    hazes = [
        Haze("Sparkle", (0, 1.2, 0), 5.0, silver),
        Haze("Mist", (0, 0.3, 0), 3.5, (96, 106, 140)),
    ]
    return Piece(model, lights=[Light((0, 1.8, 0), silver, 5.5, 3.0)], hazes=hazes)
