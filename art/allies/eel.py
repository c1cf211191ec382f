"""The eel, which swims through the air."""

import math

from allies.colours import EEL, IRON, SPIRIT
from toolkit.geometry import Vec3
from toolkit.model import Model
from toolkit.shapes import extrude, sphere, tube


def _swimming(x: float, y: float, z: float) -> Vec3:
    """Bends a straight eel into an S, leaving its head pointing ahead."""
    behind = max(0.3 - z, 0)
    return x + 0.15 * math.sin(behind * 6.5) * min(behind * 3.5, 1), y + 0.9, z


def eel() -> Model:
    model = Model()
    radii = [0, 0.03, 0.045, 0.06, 0.07, 0.08, 0.085, 0.09, 0.09, 0.09, 0.095, 0.12, 0.1, 0.045]
    spine: list[Vec3] = [(0, 0, -0.65 + 0.1 * step) for step in range(len(radii))]
    model.add(tube(spine, radii, 6).warp(_swimming), EEL, smooth=True)
    crest = [(0.0, 0.9 * radius + 0.01, z) for (_, _, z), radius in zip(spine, radii, strict=True)]
    ridge = tube(crest[:12], [0, *[0.028, 0.042] * 5, 0], 4).scale(0.9, 1.25, 1)
    model.add(ridge.warp(_swimming), SPIRIT)
    fin = extrude([(0, 0.05), (0.13, -0.03), (0.17, -0.15), (0, -0.07)], 0.02, 0).turn(x=90)
    model.add(fin.at(0.07, 0, 0.42).paired().warp(_swimming), SPIRIT)
    model.add(sphere(0.034, 6, 3).at(0.065, 0.96, 0.54).paired(), SPIRIT)
    model.add(sphere(0.06, 6, 3).scale(1.15, 0.25, 1.4).at(0, 0.885, 0.575), IRON)
    return model
