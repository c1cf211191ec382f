"""Flat figures that are inlaid in floors, or drawn on the sky."""

import math
import random
from collections.abc import Sequence

from kits.astral.colours import CHART
from kits.astral.parts import sparkle
from kits.baking import sheet
from kits.forms import polar
from toolkit.geometry import Shape, Vec2, join
from toolkit.model import Model


def ribbon(path: Sequence[Vec2], widths: Sequence[float], y: float) -> Shape:
    """A level strip along a path, with a width at each point."""
    points = []
    for index, ((x, z), width) in enumerate(zip(path, widths, strict=True)):
        before, after = path[max(index - 1, 0)], path[min(index + 1, len(path) - 1)]
        share = max(width, 0.01) / 2 / math.dist(before, after)
        dx, dz = (after[1] - before[1]) * share, (before[0] - after[0]) * share
        points += [(x - dx, y, z - dz), (x + dx, y, z + dz)]
    return Shape.of(points, [(at, at + 2, at + 3, at + 1) for at in range(0, len(points) - 2, 2)])


def curve(radius: float, width: float, start: float, end: float, y: float, steps: int = 4) -> Shape:
    """A level strip of a circle, from one heading to a greater one."""
    rim = [start + (end - start) * step / steps for step in range(steps + 1)]
    return join(
        sheet(segment(radius - width / 2, radius + width / 2, left, right), y)
        for left, right in zip(rim, rim[1:], strict=False)
    )


def segment(inner: float, outer: float, left: float, right: float, joint: float = 0) -> list[Vec2]:
    """The outline between two radii and two headings, less a joint all round."""
    near, far = inner + joint, outer - joint
    near_gap, far_gap = math.degrees(joint / near), math.degrees(joint / far)
    return [
        polar(near, left + near_gap),
        polar(far, left + far_gap),
        polar(far, right - far_gap),
        polar(near, right - near_gap),
    ]


def crack(start: float, length: float, width: float, rng: random.Random) -> Shape:
    """Runs out along +Z, narrowing to nothing."""
    path = [(rng.uniform(-0.1, 0.1) * length, start + length * step / 4) for step in range(5)]
    return ribbon(path, [width * (1 - step / 4) for step in range(5)], 0.03)


def constellation(stars: Sequence[Vec2], y: float, size: float = 0.18) -> Model:
    model = Model()
    for pair in zip(stars, stars[1:], strict=False):
        model.add(ribbon(pair, (0.04, 0.04), y), CHART, shade=(0.15, 0.15))
    for index, (x, z) in enumerate(stars):
        star = sparkle(size * (1.25 if index % 2 else 0.85), waist=0.4)
        model.add(star.at(x, y + 0.004, z), CHART, shade=(0.7, 0.7))
    return model
