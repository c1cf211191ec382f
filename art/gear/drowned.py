"""The Drowned era's Remnants."""

import math

from figures.hero_colours import BONE, BRASS, CORAL, LINEN, TIDE, VERDIGRIS
from gear.parts import blade, plate
from gear.shields import add_strap
from toolkit.geometry import Shape, Vec2, Vec3, join
from toolkit.model import Model
from toolkit.shapes import cylinder, lathe, loft, sphere, tube


def _coral() -> Shape:
    """A sprig that grows up from the origin."""
    branches: tuple[list[Vec3], ...] = (
        [(0, 0, 0), (0.01, 0.12, 0), (0, 0.26, 0.02)],
        [(0, 0.07, 0), (0.09, 0.12, 0.02), (0.13, 0.21, 0.03)],
        [(0, 0.09, 0), (-0.08, 0.14, 0.02), (-0.1, 0.21, 0.05)],
    )
    return join(tube(branch, [0.04, 0.034, 0.024], 5) for branch in branches)


def tidecallers_harpoon() -> Model:
    model = Model()
    model.add(lathe([(0.04, -0.5), (0.046, 1.3)], 6), VERDIGRIS, smooth=True, shade=(0.6, 1))
    model.add(cylinder(0.056, 0.44, 6).at(0, -0.06, 0), LINEN, smooth=True)
    model.add(sphere(0.08, 6, 4).at(0, -0.52, 0) + cylinder(0.08, 0.12, 6).at(0, 1.16, 0), BRASS)
    model.add(blade([(0.04, 1.2), (0.06, 1.5), (0.15, 1.62)], 1.98, 0.13), TIDE)
    barbs = plate([(0.02, 1.8), (0.02, 1.58), (0.29, 1.42)], 0.06, 0)
    barbs += plate([(0.02, 1.52), (0.02, 1.34), (0.23, 1.2)], 0.06, 0)
    model.add(barbs.around(2), TIDE)
    model.add(_coral().turn(y=90).turn(x=-55).at(0, 0.98, -0.02), CORAL, smooth=True)
    line: list[Vec3] = [(0, 1.12, 0.06), (0, 0.92, 0.2), (0, 0.66, 0.24), (0, 0.44, 0.16)]
    model.add(tube([*line, (0, 0.32, 0.03)], 0.024, 4), LINEN, smooth=True)
    model.add(join(cylinder(0.058, 0.08, 6).at(0, y, 0) for y in (0.32, 0.56, 0.8)), TIDE)
    return model


def barnacle_ward() -> Model:
    model = Model()
    half: list[Vec2] = [(0.2, -0.33), (0.33, -0.08), (0.36, 0.3), (0.16, 0.33)]
    outline = [(0, -0.49), *half, (0, 0.43), *((-x, y) for x, y in reversed(half))]

    def ring(size: float, z: float) -> list[Vec3]:
        return [(x * size, y * size, z - 0.15 * abs(x * size)) for x, y in outline]

    model.add(loft([ring(0.88, 0.12), ring(1, 0.13), ring(1, 0.18)], caps=False), TIDE)
    model.add(loft([ring(1, 0.18), ring(0.94, 0.21), ring(0.84, 0.19)], caps=False), BRASS)
    board = loft([ring(0.84, 0.19), [(0, 0, 0.2)]], caps=False)
    model.add(board + loft([[(0, 0, 0.12)], ring(0.88, 0.12)], caps=False), VERDIGRIS)
    turns = [(0.02 + 0.0125 * step, 0.6 * step) for step in range(19)]
    whorl = [(r * math.sin(a), 1.1 * r * math.cos(a), 0.2 - 0.1 * r) for r, a in turns]
    model.add(tube(whorl, [0.04] * 17 + [0.03, 0], 4), TIDE, smooth=True)
    shell = lathe([(1, 0), (0.62, 1.15), (0.45, 1.1)], 6, caps=False).turn(x=90)
    mouth = lathe([(0.47, 1.0), (0, 1.25)], 6, caps=False).turn(x=90)
    for x, y, size in ((-0.25, 0.28, 0.13), (-0.08, 0.36, 0.085), (0.23, -0.25, 0.11)):
        cone = shell + lathe([(0, 0), (1, 0)], 6, caps=False).turn(x=90)
        model.add(cone.scale(size).turn(x=-40 * y, y=60 * x).at(x, y, 0.15), BONE)
        model.add(mouth.scale(size).turn(x=-40 * y, y=60 * x).at(x, y, 0.15), TIDE)
    sprigs = _coral().turn(z=-30).at(0.27, 0.27, 0.14) + _coral().turn(z=120).at(-0.2, -0.24, 0.14)
    model.add(sprigs, CORAL, smooth=True)
    add_strap(model)
    return model
