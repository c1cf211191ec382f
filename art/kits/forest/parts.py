"""Leaves, fronds and mossy stones, cheap enough to be used by the hundred."""

import random

from kits.forest.colours import FERN, GRASS, MOSS, STONE
from kits.forms import polar
from toolkit.geometry import Shape, Vec3, join
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import loft, rock, tube


def leaf(length: float, width: float = 0.6) -> Shape:
    """Lies level, from the origin toward +Z."""
    half, waist = length * width / 2, length * 0.45
    return Shape.of([(0, 0, 0), (-half, 0, waist), (0, 0, length), (half, 0, waist)], [range(4)])


def crown(
    model: Model,
    at: Vec3,
    radius: float,
    colour: Swatch,
    rng: random.Random,
    *,
    tone: float = 1.0,
    leaves: int = 14,
) -> None:
    """A dome of foliage, shingled with big leaves that break its outline."""
    start, (x, y, z) = rng.uniform(0, 360), at
    rings: list[list[Vec3]] = []
    for row, (reach, rise) in enumerate(((0.7, -0.4), (1.0, -0.02), (0.66, 0.46))):
        rim = [
            polar(radius * reach * rng.uniform(0.9, 1.1), start + (side + row / 2) * 360 / 7)
            for side in range(7)
        ]
        rings.append([(u, radius * rise, v) for u, v in rim])
    dome = loft([*rings, [(0, radius * 0.66, 0)]], caps=False)
    model.add(dome.at(x, y, z), colour, shade=(-0.05, tone * 0.95), smooth=True)
    for index in range(leaves):
        out = ((index + 0.6) / leaves) ** 0.6
        blade = leaf(min(0.7, radius * 0.7) * rng.uniform(0.8, 1.15), 0.56)
        blade = blade.turn(x=out * 36 - 2, y=rng.uniform(-22, 22))
        blade = blade.at(0, radius * (0.73 - 0.46 * out**2.2), radius * out * 0.72)
        light = tone * (1.02 - 0.42 * out + rng.uniform(-0.08, 0.1))
        model.add(
            blade.turn(y=start + index * 137.5).at(x, y, z),
            colour,
            shade=(light + 0.06, light - 0.14),
        )


def fern(model: Model, at: Vec3, size: float, rng: random.Random, colour: Swatch = FERN) -> None:
    """Each frond is a row of arrowheads along an arch."""
    spine = ((0.1, 0.2), (0.36, 0.46), (0.62, 0.56), (0.85, 0.52), (1.1, 0.4))
    heads = [
        Shape.of([(width, y, z - 0.06), (-width, y, z - 0.06), (0, up, far + 0.12)], [range(3)])
        for width, (z, y), (far, up) in zip((0.13, 0.2, 0.17, 0.1), spine, spine[1:], strict=False)
    ]
    frond, start = join(heads), rng.uniform(0, 360)
    for index in range(6):
        turned = frond.scale(size * rng.uniform(0.75, 1.05)).turn(
            x=rng.uniform(-14, 8), y=start + index * 60 + rng.uniform(-14, 14)
        )
        model.add(turned.at(*at), colour, shade=(0.1, rng.uniform(0.7, 1)))


def blades(
    model: Model, at: Vec3, height: float, rng: random.Random, colour: Swatch = GRASS
) -> None:
    """A tuft whose blades have both sides."""
    start = rng.uniform(0, 360)
    for index in range(4):
        tip = (0, height * rng.uniform(0.6, 1), min(0.3, height * 0.6))
        blade = Shape.of([(0.055, 0, 0.02), (-0.055, 0, 0.02), tip], [range(3)])
        blade = blade.turn(y=start + index * 90 + rng.uniform(-25, 25)).at(*at)
        model.add(blade + blade.flipped(), colour, shade=(0.15, 1))


def bloom(model: Model, at: Vec3, size: float, colour: Swatch, rng: random.Random) -> None:
    """A flower as it is seen from above: three petals, and no stalk."""
    petals = leaf(size, 0.95).turn(x=-18).around(3).turn(y=rng.uniform(0, 120))
    model.add(petals.at(*at), colour, shade=(0.4, 1))


def mossy(model: Model, shape: Shape, colour: Swatch = STONE, tone: float = 0.85) -> None:
    """Add a shape with moss on the faces that look up and to one side."""

    def is_damp(x: float, y: float, z: float) -> bool:
        return y + 0.35 * x - 0.2 * z > 0.86

    low, high = float(shape.points[:, 1].min()), float(shape.points[:, 1].max())
    bare = shape.where(lambda _, normal: not is_damp(*normal) and normal[1] > -0.7)
    model.add(bare, colour, shade=lambda _, y, __: tone * (y - low) / (high - low))
    model.add(shape.where(lambda _, normal: is_damp(*normal)), MOSS, shade=(0.3, tone))


def boulder(model: Model, x: float, z: float, size: float, rng: random.Random) -> None:
    stone = rock(size, size * rng.uniform(0.65, 0.9), size * 0.85, rng.randrange(99), 13)
    mossy(model, stone.turn(y=rng.uniform(0, 360)).on(x, -size * 0.16, z))


def roots(radius: float, count: int, seed: int) -> Shape:
    rng, limbs = random.Random(seed), []
    for index in range(count):
        reach, bend = rng.uniform(2.0, 2.7), rng.uniform(-0.5, 0.5)
        path = [(0, 1.4, 0.45), (0, 0.45, 1.1), (bend * 0.5, 0.12, reach * 0.75), (bend, 0, reach)]
        root = tube(path, [0.42, 0.4, 0.24, 0], 4).scale(radius)
        limbs.append(root.turn(y=360 * index / count + rng.uniform(-14, 14)))
    return join(limbs)
