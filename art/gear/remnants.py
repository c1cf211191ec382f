"""Remnant weapons with a shape of their own, each glowing in its era's colour."""

from figures.hero_colours import FURNACE, NIGHT, STARLIGHT
from figures.parts import cog, star
from gear.parts import BRASS, EDGE, IRON, STEEL, add_grip, blade, leaf, plate
from toolkit.geometry import Vec3, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, cone, cylinder, sphere, tapered_box, torus, tube

_COPPER = swatch("#e08a50", "#9a4a28")


def wrench() -> Model:
    model = Model()
    model.add(tapered_box((0.08, 0.1), (0.1, 0.18), 1.06).at(0, 0.27, 0), BRASS)
    model.add(box(0.105, 0.4, 0.135), IRON)
    model.add(box(0.125, 0.42, 0.09, 0.015).at(0, 0.48, 0), FURNACE)
    model.add(torus(0.08, 0.04, 8, 4).turn(z=90).at(0, -0.3, 0), BRASS)
    model.add(cog(0.21, 0.06).turn(y=90).at(0, 0.66, 0), _COPPER)
    jaw = [(0, 0.72), (0.15, 0.75), (0.29, 0.9), (0.29, 1.1), (0.17, 1.29), (0.17, 0.97), (0, 0.87)]
    model.add(plate(jaw, 0.14, 0).around(2), BRASS, shade=(0.3, 1))
    hot = [(0, 0.85), (0.19, 0.94), (0.2, 1.22), (0.15, 1.3), (0.09, 1.24), (0.09, 1.02), (0, 0.97)]
    model.add(plate(hot, 0.165, 0).around(2), FURNACE)
    model.add(cylinder(0.04, 0.17, 6).turn(z=90).at(0, 0.85, 0.16).around(2), IRON)
    return model


def rivet_gun() -> Model:
    """Laid out as the crossbow is."""
    model = Model()
    stock = [(-0.11, -0.26), (0.06, -0.3), (0.04, -0.1), (0.04, 0.2), (-0.11, 0.2)]
    model.add(plate(stock, 0.11, 0.018), IRON, shade=(0.3, 1))
    model.add(cylinder(0.085, 0.62, 8).at(0, 0.48, -0.06), BRASS, shade=(0.4, 1))
    model.add(cylinder(0.1, 0.3, 8).at(0, 0.52, -0.06), FURNACE)
    model.add(cylinder(0.11, 0.1, 8).at(0, 0.79, -0.06), IRON)
    model.add(cone(0.08, 0.22, 6).at(0, 0.94, -0.06), FURNACE)
    model.add(cylinder(0.15, 0.12).turn(x=90).at(0, 0.2, -0.15), BRASS)
    model.add(cylinder(0.065, 0.15, 8).turn(x=90).at(0, 0.2, -0.15), FURNACE)
    rivets = sphere(0.03, 5, 3).at(0, 0.105, 0).around(6, "z")
    model.add(rivets.at(0, 0.2, -0.21), IRON)
    prod = tube([(0, 0.68, -0.06), (0.22, 0.64, -0.06), (0.4, 0.5, -0.06)], [0.06, 0.055, 0.04], 4)
    model.add(prod.paired(), _COPPER)
    model.add(cog(0.11, 0.1, 6).at(0.4, 0.49, -0.06).paired(), FURNACE)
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
    model.add(sphere(0.07, 4, 2).turn(y=45).scale(1, 3, 2.4).at(0, 0.86, 0), STARLIGHT)
    model.add(blade([(0.055, 0.34), (0.036, 0.68)], 0.78, 0.11), STARLIGHT)
    model.add(plate([(-0.27, 0.23), (0, 0.16), (0.27, 0.23), (0, 0.3)], 0.06, 0.012), BRASS)
    model.add(cylinder(0.15, 0.09, 12).turn(z=90).at(0, 0.23, 0), BRASS)
    model.add(cylinder(0.115, 0.105, 12, bevel=0).turn(z=90).at(0, 0.23, 0), NIGHT)
    pointer = box(0.12, 0.1, 0.025, 0).at(0, 0.04, 0)
    model.add((pointer + pointer.scale(1, 0.8, 1).turn(x=120)).at(0, 0.23, 0), STARLIGHT)
    return model


def starfall_bow() -> Model:
    """Laid out as the bow is: a crescent moon, with a star on each horn."""
    model = Model()
    path: list[Vec3] = [(0, 0, 0.02), (0, 0.22, 0.02), (0, 0.46, -0.07), (0, 0.66, -0.24)]
    rays = join(
        leaf(length, 0.13, 0.08).turn(y=90).turn(x=lean).at(0, y, z)
        for length, lean, y, z in ((0.27, 78, 0.22, 0.02), (0.22, 55, 0.45, -0.06))
    )
    for shape, colour in (
        (tube(path, [0.05, 0.075, 0.062, 0.03], 6), STEEL),
        (rays + star(0.17, 0.07, 5).turn(y=90).at(0, 0.7, -0.25), STARLIGHT),
        (cylinder(0.088, 0.07, 6).at(0, 0.17, 0.02), NIGHT),
    ):
        model.add(shape + shape.scale(1, -1, 1), colour, shade=(0.5, 1))
    model.add(cylinder(0.062, 0.28, 6).at(0, 0, 0.01), NIGHT, smooth=True)
    model.add(tube([(0, -0.66, -0.26), (0, 0.66, -0.26)], 0.022, 4), STARLIGHT)
    return model
