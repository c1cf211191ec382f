"""Shapes that several Astral pieces share."""

import random

from kits.astral.colours import CRAG, STONE
from kits.forms import placed, polar
from toolkit.geometry import Shape
from toolkit.model import Model
from toolkit.modifiers import hull
from toolkit.palette import Swatch
from toolkit.shapes import lathe, loft


def sparkle(radius: float, points: int = 4, waist: float = 0.24) -> Shape:
    """A level star that faces up."""
    step = 180 / points
    rim = [polar(radius * (waist if side % 2 else 1), side * step) for side in range(points * 2)]
    return loft([[(x, 0, z) for x, z in rim], [(0, 0.01, 0)]], caps=False)


def star(radius: float) -> Shape:
    """A solid star of six points, centred on the origin."""
    spike = lathe([(radius * 0.3, 0), (0, radius)], 4, caps=False)
    return spike.around(4, "z") + spike.turn(x=90).around(2)


def crystals(colour: Swatch, count: int, seed: int) -> Model:
    """One upright crystal a metre high, and smaller ones that lean away from it."""
    model, rng = Model(), random.Random(seed)
    for index in range(count):
        size, heading = rng.uniform(0.4, 0.7) if index else 1, index * 137.5
        x, z = polar(0.17 if index else 0, heading)
        place = placed(
            x, -0.05, z, turn=heading, lean=rng.uniform(22, 48) if index else 6, size=size
        )
        prism = place(lathe([(0.11, 0), (0.18, 0.72), (0, 1.05)], 5, caps=False))
        # Glow flattens the light, so each side has a tone of its own.
        for side, tone in enumerate((1.0, 0.55, 0.8, 0.4, 0.7)):
            model.add(Shape(prism.points, prism.faces[side::5]), colour, shade=(tone - 0.7, tone))
    return model


def root(radius: float, depth: float, seed: int) -> Shape:
    """Rock with a level top at the origin, which hangs down to a point."""
    rng = random.Random(seed)
    points = [(rng.uniform(-0.2, 0.2) * radius, -depth, rng.uniform(-0.2, 0.2) * radius)]
    for size, drop in ((0.94, 0), (1, 0.14), (0.66, 0.6)):
        for side in range(7):
            x, z = polar(radius * size * rng.uniform(0.88, 1.08), side * 51 + rng.uniform(-14, 14))
            points.append((x, -depth * drop * rng.uniform(0.7, 1.3), z))
    return hull(points)


def island(radius: float, seed: int) -> Model:
    """A floating rock whose pale top is at the origin."""
    model, stone = Model(), root(radius, radius * 2.1, seed)
    model.add(stone.where(lambda _, normal: normal[1] < 0.6), CRAG)
    top = stone.where(lambda _, normal: normal[1] >= 0.6)
    model.add(top, STONE, shade=lambda x, y, z: 0.3 + (0.18 * (x - z) + 0.4 * y) / radius)
    for index in range(2):
        x, z = polar(radius * 0.7, seed * 50 + index * 160)
        model.add(root(radius * 0.5, radius * 1.3, seed + index).at(x, -radius * 0.3, z), CRAG)
    return model
