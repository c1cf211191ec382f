"""Shields. The board stands clear of the origin, where the forearm passes through the strap."""

from gear.parts import BRASS, EDGE, LEATHER, STEEL, TEAL, WOOD
from toolkit.geometry import Shape, Vec2, Vec3
from toolkit.model import Model
from toolkit.shapes import extrude, lathe, loft, sphere, torus

_HEATER: list[Vec2] = [(0.17, -0.3), (0.28, -0.1), (0.31, 0.12), (0.3, 0.3)]


def _add_strap(model: Model) -> None:
    model.add(torus(0.1, 0.025, 6, 4).turn(z=90).at(0, 0, 0.01), LEATHER)


def shield() -> Model:
    model = Model()
    outline = [(0, -0.45), *_HEATER, (0, 0.38), *((-x, y) for x, y in reversed(_HEATER))]

    def ring(size: float, z: float) -> list[Vec3]:
        return [(x * size, y * size, z) for x, y in outline]

    def bent(shape: Shape) -> Shape:
        return shape.warp(lambda x, y, z: (x, y, z - 0.2 * abs(x)))

    front, back = ring(0.82, 0.18), ring(0.9, 0.12)
    rim = loft([back, ring(1, 0.13), ring(1, 0.18), ring(0.94, 0.2), front], caps=False)
    model.add(bent(rim), EDGE)
    model.add(bent(loft([front, [(0, 0, 0.18)]], caps=False)), TEAL)
    model.add(bent(loft([[(0, 0, 0.12)], back], caps=False)), WOOD)
    star = [(0, -0.27), (0.05, -0.02), (0.18, 0.04), (0.05, 0.1), (0, 0.25)]
    model.add(bent(extrude(star, 0.03, 0).at(0, 0, 0.19).paired()), BRASS)
    _add_strap(model)
    return model


def buckler() -> Model:
    model = Model()
    rim = lathe([(0.22, 0.1), (0.26, 0.11), (0.26, 0.15), (0.21, 0.17)], 12, caps=False)
    studs = sphere(0.025, 4, 2).at(0, 0.18, 0.165).around(6)
    for shape, colour in (
        (rim, BRASS),
        (lathe([(0.225, 0.1), (0.215, 0.16), (0.1, 0.19)], 12), STEEL),
        (lathe([(0.125, 0.18), (0.115, 0.2)], 12), TEAL),
        (lathe([(0.09, 0.2), (0.07, 0.25), (0, 0.28)], 8), BRASS),
        (studs, EDGE),
    ):
        model.add(shape.turn(x=90), colour, smooth=True)
    _add_strap(model)
    return model
