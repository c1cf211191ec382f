"""Shields. The board stands clear of the origin, where the forearm passes through the strap."""

from gear.parts import BRASS, EDGE, IRON, LEATHER, STEEL, TEAL, WOOD
from toolkit.geometry import Shape, Vec2, Vec3, join
from toolkit.model import Model
from toolkit.shapes import box, extrude, lathe, loft, sphere, torus

_HEATER: list[Vec2] = [(0.17, -0.3), (0.28, -0.1), (0.31, 0.12), (0.3, 0.3)]


def add_strap(model: Model) -> None:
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
    add_strap(model)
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
    add_strap(model)
    return model


def tower_shield() -> Model:
    model = Model()

    def bent(shape: Shape) -> Shape:
        return shape.paired().warp(lambda x, y, z: (x, y, z - 0.22 * abs(x)))

    rim = [(0, -0.53), (0.27, -0.5), (0.33, -0.43), (0.33, 0.47), (0.27, 0.54), (0, 0.57)]
    model.add(bent(extrude(rim, 0.07, 0).at(0, 0, 0.17)), STEEL)
    model.add(bent(extrude(rim, 0.09, 0).scale(0.8, 0.88, 1).at(0, 0, 0.17)), IRON, shade=(0, 0.6))
    tower = [(0, -0.14), (0.05, -0.19), (0.05, -0.32), (0.17, -0.32), (0.12, 0.12), (0.18, 0.18)]
    tower += [(0.18, 0.35), (0.1, 0.35), (0.1, 0.26), (0.04, 0.26), (0.04, 0.35), (0, 0.35)]
    model.add(bent(extrude(tower, 0.03, 0).at(0, 0, 0.225)), EDGE)
    model.add(bent(box(0.03, 0.14, 0.02, 0).at(0.015, 0.05, 0.24)), TEAL)
    studs = join(sphere(0.045, 5, 3).at(0.29, y, 0.21) for y in (-0.42, 0.02, 0.46))
    model.add(bent(studs), BRASS)
    add_strap(model)
    return model
