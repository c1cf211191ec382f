"""The Factory's brass machines."""

from allies.colours import BRASS, CLOTH, IRON, SPIRIT, STEEL
from toolkit.model import Model
from toolkit.shapes import box, cylinder, lathe, sphere, tapered_box, torus, tube


def sentry() -> Model:
    model = Model()
    leg = tube([(0, 0.5, -0.08), (0, 0.4, -0.36), (0, 0.05, -0.5)], [0.07, 0.075, 0.05], 5)
    model.add(leg.around(3), STEEL)
    model.add(cylinder(0.12, 0.08, 6).on(0, 0, -0.5).around(3), BRASS)
    model.add(lathe([(0.08, 0.28), (0.19, 0.42), (0.13, 0.62)], 8), IRON)
    model.add(cylinder(0.27, 0.06).at(0, 0.62, 0), SPIRIT)
    dome = lathe([(0.26, 0.65), (0.34, 0.74), (0.34, 0.92), (0.26, 1.05), (0.12, 1.1)])
    model.add(dome, BRASS, shade=(0.2, 1))
    model.add(cylinder(0.17, 0.12, 8).turn(z=90).at(0.36, 0.84, 0).paired(), CLOTH)
    model.add(cylinder(0.08, 0.06, 8).turn(z=90).at(0.43, 0.84, 0).paired(), SPIRIT)
    model.add(sphere(0.13, 8, 4).at(0, 1.07, 0), SPIRIT)
    model.add(box(0.3, 0.26, 0.2).at(0, 0.84, -0.37), IRON)
    for shape, colour in (
        (cylinder(0.15, 0.16, 8).at(0, 0.34, 0), IRON),
        (cylinder(0.09, 0.4, 8).at(0, 0.56, 0), STEEL),
        (cylinder(0.13, 0.13, 8).at(0, 0.76, 0), BRASS),
        (cylinder(0.075, 0.04, 8).at(0, 0.82, 0), SPIRIT),
    ):
        model.add(shape.turn(x=90).at(0, 0.85, 0), colour, shade=(0.3, 1))
    return model


def drone() -> Model:
    """Its rotors stand out to the sides, so that they do not hide it from above."""
    model = Model()
    model.add(sphere(0.2, 10, 6).scale(1, 0.9, 1.15), BRASS)
    model.add(sphere(0.08, 6, 4).at(0, 0.17, 0), SPIRIT)
    model.add(cylinder(0.12, 0.08, 8).turn(x=90).at(0, 0.01, 0.2), IRON)
    model.add(sphere(0.085, 8, 4).at(0, 0.01, 0.24), SPIRIT)
    model.add(tube([(0, -0.17, -0.02), (0, -0.17, 0.32)], 0.04, 6), STEEL)
    model.add(tapered_box((0.04, 0.2), (0.03, 0.08), 0.2).turn(x=-50).at(0, 0.1, -0.26), CLOTH)
    model.add(tube([(0.14, 0, 0), (0.38, 0.03, 0), (0.38, 0.16, 0)], 0.035, 5).paired(), IRON)
    model.add(torus(0.18, 0.028, 12, 4).at(0.38, 0.13, 0).paired(), BRASS)
    vane = box(0.06, 0.014, 0.15, 0).turn(z=18).at(0, 0, 0.085)
    model.add(vane.around(3).at(0.38, 0.14, 0).paired(), SPIRIT)
    raised = Model()
    raised.include(model, lambda shape: shape.at(0, 1.5, 0))
    return raised


def fusepot() -> Model:
    """Half the size of the enemy of that name, with round eyes, a blue lid and a key."""
    model = Model()
    model.add(sphere(0.19, 10, 6).at(0, 0.29, 0), BRASS, shade=(0.2, 1))
    model.add(cylinder(0.198, 0.04).at(0, 0.26, 0), SPIRIT)
    model.add(lathe([(0.13, 0.42), (0.11, 0.48), (0.04, 0.5)]), CLOTH)
    model.add(tube([(0, 0.48, 0), (0, 0.53, -0.01), (0, 0.55, -0.05)], 0.018, 4), STEEL)
    model.add(sphere(0.05, 6, 3).at(0, 0.55, -0.07), SPIRIT)
    for shape, colour in ((cylinder(0.055, 0.04, 8), IRON), (cylinder(0.038, 0.06, 8), SPIRIT)):
        model.add(shape.at(0, 0.18, 0).turn(x=68, y=24).at(0, 0.29, 0).paired(), colour)
    model.add(tube([(0, 0.32, -0.15), (0, 0.32, -0.27)], 0.02, 4), STEEL)
    model.add(torus(0.04, 0.016, 6, 4).at(0.05, 0.32, -0.28).paired(), STEEL)
    for x, z in ((0.09, 0.06), (-0.09, -0.04)):
        model.add(tube([(x * 0.8, 0.16, 0), (x, 0.04, z)], 0.028, 4), IRON)
        model.add(tapered_box((0.11, 0.17), (0.08, 0.1), 0.07).on(x, 0, z + 0.02), STEEL)
    return model
