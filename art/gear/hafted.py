"""Weapons with a head on a shaft."""

from collections.abc import Sequence

from gear.parts import BRASS, EDGE, IRON, RED, STEEL, TEAL, add_haft, blade, plate
from toolkit.geometry import Shape, Vec2, Vec3
from toolkit.model import Model
from toolkit.shapes import box, cone, cylinder, loft, sphere, tapered_box

# A bearded edge as (reach, height) pairs, for a bit of unit size.
_CRESCENT: Sequence[Vec2] = ((0.72, -0.62), (0.94, -0.3), (1, 0), (0.96, 0.26), (0.82, 0.52))


def _bit(size: float) -> tuple[Shape, Shape]:
    """The cheek and the honed edge of an axe head that points along +Z."""

    def ring(reach: float, height: float, half: float) -> list[Vec3]:
        side = [(half, y * height * size, z * reach * size) for z, y in _CRESCENT]
        return side + [(-x, y, z) for x, y, z in reversed(side)]

    bevel = ring(0.78, 0.82, 0.03)
    cheek = loft([ring(0.05, 0.3, 0.045), ring(0.42, 0.38, 0.04), bevel])
    return cheek, loft([bevel, ring(1, 1, 0.004)])


def _add_axe_head(model: Model, size: float, y: float, bits: int) -> None:
    for shape, colour in zip(_bit(size), (STEEL, EDGE), strict=True):
        model.add(shape.around(bits).at(0, y, 0), colour)
    model.add(cylinder(0.075, size * 0.5, 6).at(0, y, 0), BRASS)


def axe() -> Model:
    model = Model()
    add_haft(model, 0.2, 0.84)
    _add_axe_head(model, 0.4, 0.68, 1)
    model.add(cone(0.06, 0.18, 4).turn(x=-90).at(0, 0.68, -0.14), STEEL)
    return model


def greataxe() -> Model:
    model = Model()
    add_haft(model, 0.36, 1.25)
    _add_axe_head(model, 0.52, 1.06, 2)
    model.add(blade([(0.04, 1.22), (0.065, 1.3)], 1.48, 0.08), EDGE)
    model.add(cylinder(0.058, 0.14, 6).at(0, 0.76, 0), RED)
    return model


def mace() -> Model:
    model = Model()
    add_haft(model, 0.2, 0.6)
    flange = plate([(0.03, 0.52), (0.15, 0.58), (0.22, 0.74), (0.13, 0.86), (0.03, 0.88)], 0.05, 0)
    model.add(flange.around(6), EDGE)
    model.add(sphere(0.125, 6, 4).scale(1, 1.35, 1).at(0, 0.71, 0), IRON)
    model.add(cylinder(0.07, 0.08, 6).at(0, 0.5, 0), BRASS)
    model.add(cone(0.06, 0.14, 6).at(0, 0.92, 0), BRASS)
    return model


def maul() -> Model:
    model = Model()
    add_haft(model, 0.36, 1.0)
    face = tapered_box((0.28, 0.28), (0.38, 0.38), 0.22, 0.04).turn(x=90).at(0, 1.1, 0.24)
    model.add(face.around(2), EDGE)
    model.add(box(0.27, 0.27, 0.3, 0).at(0, 1.1, 0), IRON)
    model.add(box(0.33, 0.35, 0.14, 0.025).at(0, 1.1, 0), BRASS)
    model.add(cone(0.07, 0.14, 4).at(0, 1.34, 0), STEEL)
    model.add(cylinder(0.06, 0.2, 6).at(0, 0.85, 0), IRON)
    return model


def polearm() -> Model:
    model = Model()
    add_haft(model, 0.5, 1.4)
    _add_axe_head(model, 0.32, 1.28, 1)
    model.add(blade([(0.035, 1.36), (0.09, 1.54)], 1.92, 0.06), EDGE)
    model.add(plate([(-0.04, 1.34), (-0.17, 1.31), (-0.27, 1.17), (-0.04, 1.23)], 0.04, 0), STEEL)
    pennant = [(-0.03, 1.13), (-0.34, 0.98), (-0.2, 0.96), (-0.3, 0.84), (-0.03, 0.93)]
    model.add(plate(pennant, 0.02, 0), TEAL)
    return model
