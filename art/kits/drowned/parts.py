"""Shapes that several Drowned pieces share."""

import math
import random

from kits.drowned.colours import GOLD, HOLLOW, MARBLE, POOL, SURF, VERDIGRIS
from kits.forms import plaque, polar
from toolkit.geometry import Shape, Vec2, Vec3
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import box, lathe, loft

_BELL = ((0, 0.5), (0.62, 0), (0.8, 0), (0.78, 0.12), (0.58, 0.4), (0.5, 0.95), (0.34, 1.2))


def bell_shape() -> Shape:
    """1.3 m high and 1.6 m wide, with its lip on the ground."""
    return lathe([*_BELL, (0, 1.3)], 10)


def shore(width: float, depth: float, y: float, seed: int) -> list[Vec3]:
    """A wandering outline. Those of one seed nest inside each other."""
    ring = []
    for side in range(28):
        angle = side * math.tau / 28
        wander = 0.07 * math.sin(3 * angle + seed) + 0.04 * math.sin(5 * angle + seed * 2)
        x, z = polar(0.5 * (0.97 + wander), math.degrees(angle))
        ring.append((x * width, y, z * depth))
    return ring


def pool(model: Model, width: float, depth: float, seed: int) -> None:
    """Water that lies on a floor: a rim of foam, and then bands that deepen."""
    rings = [shore(width * it, depth * it, 0.028, seed) for it in (1, 0.96, 0.8, 0.55)]
    model.add(loft(rings[:2], caps=False), SURF, shade=(0.45, 0.45))
    middle: list[Vec3] = [(0, 0.028, 0)]
    for pair, tone in ((rings[1:3], 0.7), (rings[2:], 0.45), ([rings[3], middle], 0.25)):
        model.add(loft(pair, caps=False), POOL, shade=(tone, tone))


def masonry(width: float, heights: Vec2, courses: int, seed: int) -> Model:
    """Blocks that stand out of the plane Z = 0 toward +Z, stained darker toward the foot."""
    model, rng, rise = Model(), random.Random(seed), (heights[1] - heights[0]) / courses
    count = max(2, round(width / 1.3))
    for row in range(courses):
        inner = [(at + 0.5 + row % 2 * 0.5) / count for at in range(count - row % 2)]
        joints = [(share - 0.5) * width for share in (0, *inner, 1)]
        for left, right in zip(joints, joints[1:], strict=False):
            y = heights[0] + rise * (row + 0.5)
            stone = plaque((left + right) / 2, y, right - left - 0.03, rise - 0.03, 0.07)
            tone = 0.08 + 0.5 * row / courses + rng.uniform(0, 0.14)
            model.add(stone, MARBLE, shade=(tone, tone + 0.12))
    return model


def lantern(glass: Swatch = HOLLOW) -> Model:
    """A metre high, standing on the origin."""
    model = Model()
    model.add(lathe([(0.1, 0), (0.24, 0.1), (0.2, 0.14)], 6), GOLD, shade=(0.3, 0.8))
    model.add(lathe([(0.19, 0.13), (0.3, 0.66)], 6), glass)
    bar = box(0.04, 0.56, 0.04, 0).turn(x=11).at(0, 0.4, 0.25)
    model.add(bar.turn(y=30).around(6), GOLD, shade=(0.2, 0.6))
    model.add(lathe([(0.33, 0.65), (0.1, 0.82), (0, 1.0)], 6), VERDIGRIS, shade=(0.5, 1))
    return model
