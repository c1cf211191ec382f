"""The shapes that the kit, the creatures and the powers' models all grow from."""

import math
import random

from example_mod.colours import GOURD, LEAF, WHEAT
from figures.domains import leaf
from toolkit.geometry import Shape, Vec2, Vec3, join
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import extrude, lathe, loft, tube


def gourd(radius: float, lobes: int = 7) -> Shape:
    """A ribbed pumpkin that stands on the origin, one and a half radii tall."""
    rings: list[list[Vec3]] = []
    for reach, y in ((0.55, 0), (1, 0.45), (1, 1.0), (0.62, 1.48)):
        angles = [math.pi * side / lobes for side in range(2 * lobes)]
        widths = [reach * (0.87 if side % 2 else 1) for side in range(2 * lobes)]
        pairs = zip(angles, widths, strict=True)
        rings.append([(r * math.sin(a), y, r * math.cos(a)) for a, r in pairs])
    return loft([*rings, [(0, 1.32, 0)]], caps=False).scale(radius)


def stem(radius: float) -> Shape:
    """The stalk on a `gourd` of this radius."""
    return tube([(0, 1.3, 0), (0.03, 1.7, 0), (0.25, 1.9, 0)], [0.17, 0.11, 0.09], 4).scale(radius)


def grin(radius: float) -> Shape:
    """A face for a `gourd`, set high so that the camera sees it."""
    eye = extrude([(-0.2, -0.14), (0.22, -0.1), (0.2, 0.24)], 0.22, 0)
    teeth: list[Vec2] = [(-0.55, 0.16), (-0.3, -0.2), (0.3, -0.2), (0.55, 0.16)]
    teeth += [(0.28, 0.02), (0.14, 0.14), (0, 0), (-0.14, 0.14), (-0.28, 0.02)]
    eyes = eye.turn(x=-38, y=22).at(0.34, 1.18, 0.7).paired()
    return (eyes + extrude(teeth, 0.3, 0).at(0, 0.72, 0.88)).scale(radius)


def add_gourd(model: Model, radius: float, x: float, z: float, skin: Swatch = GOURD) -> None:
    model.add(gourd(radius, 6).turn(y=97 * x).at(x, 0, z), skin, smooth=True)
    model.add(stem(radius).turn(y=140 * z).at(x, 0, z), LEAF)


def rosette(length: float, count: int, lift: float = 25) -> Shape:
    """Leaves that spread from the origin."""
    return leaf(length).turn(x=-lift).around(count)


def ear(height: float, girth: float = 0.07) -> Shape:
    """One stalk of wheat, in six triangles."""
    return lathe([(0, 0), (girth, height - 5 * girth), (0, height)], 3, caps=False)


def add_wheat(model: Model, count: int, half: Vec2, height: float, seed: int) -> None:
    """Stalks all over a rectangle, leaning with one wind."""
    rng = random.Random(seed)
    for index in range(count):
        x = half[0] * (2 * (index + rng.random()) / count - 1)
        z = half[1] * (2 * (index * 0.618 % 1) - 1)
        stalk = ear(height * rng.uniform(0.8, 1), rng.uniform(0.07, 0.1))
        stalk = stalk.turn(y=rng.uniform(0, 120)).turn(x=rng.uniform(-9, 9), z=rng.uniform(-4, 14))
        model.add(stalk.at(x, 0, z), WHEAT, shade=(0, rng.uniform(0.8, 1)))


def sheaf(height: float, ears: int = 9) -> Shape:
    """A bundle that is tied at half its height."""
    bundle = lathe([(0.3, 0), (0.15, 0.48), (0.26, 0.74), (0, 0.86)], 7, caps=False)
    heads = join(
        ear(0.6, 0.055).turn(x=12 + 20 * (index % 2), y=360 * index / ears).at(0, 0.46, 0)
        for index in range(ears)
    )
    return (bundle + heads).scale(height)


def scythe_blade(length: float) -> Shape:
    """It runs along +Z from the origin, and hooks downward."""
    outline = [(-0.08, 0.1), (0.35, 0.12), (0.72, -0.02), (1, -0.36), (0.62, -0.18), (0, -0.14)]
    return extrude(outline, 0.05, 0).turn(y=-90).scale(length)
