"""The bow, which stands along Y and shoots toward +Z, and the crossbow, which shoots +Y."""

from gear.parts import BRASS, EDGE, IRON, LEATHER, STEEL, TEAL, WOOD, blade, plate
from toolkit.geometry import Vec3
from toolkit.model import Model
from toolkit.shapes import box, cylinder, tube


def bow() -> Model:
    model = Model()
    path: list[Vec3] = [(0, 0, 0), (0, 0.2, 0.03), (0, 0.42, -0.05), (0, 0.6, -0.2)]
    limb = tube(path, [0.042, 0.06, 0.05, 0.034], 6)
    horn = tube([(0, 0.57, -0.18), (0, 0.68, -0.22), (0, 0.8, -0.15)], [0.048, 0.04, 0], 5)
    band = cylinder(0.07, 0.06, 6).at(0, 0.17, 0.025)
    for shape, colour in ((limb, WOOD), (horn, EDGE), (band, TEAL)):
        model.add(shape + shape.scale(1, -1, 1), colour, smooth=True, shade=(0.5, 1))
    model.add(cylinder(0.055, 0.26, 6), LEATHER, smooth=True)
    model.add(tube([(0, -0.66, -0.24), (0, 0.66, -0.24)], 0.014, 4), EDGE)
    return model


def crossbow() -> Model:
    """Its limbs lie along Z, like a blade's width, so it is level when a blade would be flat."""
    model = Model()
    stock = [(-0.11, -0.26), (0.06, -0.3), (0.04, -0.1), (0.04, 0.2), (0, 0.72), (-0.11, 0.72)]
    model.add(plate(stock, 0.11, 0.018), WOOD, shade=(0.3, 1))
    prod = tube([(0, 0.64, -0.07), (0.24, 0.6, -0.07), (0.45, 0.44, -0.07)], [0.06, 0.052, 0.03], 4)
    model.add(prod.paired(), STEEL)
    model.add(box(0.08, 0.08, 0.09).at(0.45, 0.44, -0.07).paired(), BRASS)
    model.add(box(0.16, 0.14, 0.15).at(0, 0.64, -0.05), BRASS)
    model.add(box(0.13, 0.1, 0.1).at(0, 0.15, -0.1), IRON)
    model.add(tube([(0.45, 0.43, -0.1), (0, 0.2, -0.13)], 0.014, 4).paired(), EDGE)
    model.add(tube([(0, 0.2, -0.14), (0, 0.8, -0.14)], 0.022, 4), TEAL)
    model.add(blade([(0.02, 0.76), (0.055, 0.8)], 0.94, 0.04).turn(y=90).at(0, 0, -0.14), EDGE)
    turned = Model()
    turned.include(model, lambda shape: shape.turn(y=90))
    return turned
