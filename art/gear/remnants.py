"""Remnant weapons with a shape of their own, each glowing in its era's colour."""

from gear.parts import BRASS, EDGE, IRON, STEEL, add_grip, blade, plate
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, cone, cylinder, sphere, tube

_COPPER = swatch("#e08a50", "#9a4a28")
_FURNACE = swatch("#ffc050", "#ff6a18", glow=1.0)
_NIGHT = swatch("#5a3cac", "#30206e")
_STARLIGHT = swatch("#e0c0ff", "#9a54ff", glow=1.0)


def rivet_gun() -> Model:
    """Laid out as the crossbow is."""
    model = Model()
    stock = [(-0.11, -0.26), (0.06, -0.3), (0.04, -0.1), (0.04, 0.2), (-0.11, 0.2)]
    model.add(plate(stock, 0.11, 0.018), IRON, shade=(0.3, 1))
    model.add(cylinder(0.085, 0.62, 8).at(0, 0.48, -0.06), BRASS, shade=(0.4, 1))
    model.add(box(0.05, 0.26, 0.18).at(0, 0.5, -0.06), _FURNACE)
    model.add(cylinder(0.11, 0.1, 8).at(0, 0.79, -0.06), IRON)
    model.add(cone(0.055, 0.14, 6).at(0, 0.9, -0.06), _FURNACE)
    model.add(cylinder(0.15, 0.12).turn(x=90).at(0, 0.2, -0.15), BRASS)
    rivets = sphere(0.03, 5, 3).at(0, 0.09, 0).around(6, "z")
    model.add(rivets.at(0, 0.2, -0.21), IRON)
    prod = tube([(0, 0.68, -0.06), (0.22, 0.64, -0.06), (0.4, 0.5, -0.06)], [0.06, 0.055, 0.04], 4)
    model.add(prod.paired(), _COPPER)
    model.add(cylinder(0.075, 0.09, 8).turn(x=90).at(0.4, 0.49, -0.06).paired(), BRASS)
    model.add(tube([(0.4, 0.47, -0.08), (0, 0.24, -0.1)], 0.016, 4).paired(), STEEL)
    turned = Model()
    turned.include(model, lambda shape: shape.turn(y=90))
    return turned


def hour_hand() -> Model:
    """A clock's spade hand, with a dial for its guard."""
    model = Model()
    add_grip(model, 0.12, 0.12, 0.06)
    sections = [(0.075, 0.3), (0.045, 0.7), (0.14, 0.75), (0.165, 0.83), (0.06, 0.98)]
    model.add(blade(sections, 1.16, 0.06), EDGE)
    model.add(sphere(0.07, 4, 2).turn(y=45).scale(0.9, 1.5, 1.1).at(0, 0.83, 0), _STARLIGHT)
    model.add(blade([(0.022, 0.34), (0.016, 0.62)], 0.7, 0.08), _STARLIGHT)
    model.add(plate([(-0.27, 0.23), (0, 0.16), (0.27, 0.23), (0, 0.3)], 0.06, 0.012), BRASS)
    model.add(cylinder(0.15, 0.09, 12).turn(z=90).at(0, 0.23, 0), BRASS)
    model.add(cylinder(0.115, 0.105, 12, bevel=0).turn(z=90).at(0, 0.23, 0), _NIGHT)
    pointer = box(0.12, 0.1, 0.025, 0).at(0, 0.04, 0)
    model.add((pointer + pointer.scale(1, 0.8, 1).turn(x=120)).at(0, 0.23, 0), _STARLIGHT)
    return model
