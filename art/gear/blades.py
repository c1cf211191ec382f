"""Swords and the dagger."""

from gear.parts import BRASS, EDGE, GEM, IRON, TEAL, add_grip, blade, plate
from toolkit.geometry import Shape
from toolkit.model import Model
from toolkit.shapes import sphere


def _guard(span: float, y: float, sweep: float) -> Shape:
    """A crossguard whose ends rise by `sweep`."""
    half = [(span * 0.7, y), (span, y + sweep), (span * 0.9, y + sweep + 0.06), (0.07, y + 0.065)]
    outline = [(0, y - 0.025), *half, (0, y + 0.12), *((-z, up) for z, up in reversed(half))]
    return plate(outline, 0.09, 0.014)


def sword() -> Model:
    model = Model()
    add_grip(model, 0.12, 0.12, 0.06)
    model.add(_guard(0.2, 0.11, 0.04), BRASS)
    model.add(blade([(0.07, 0.16), (0.075, 0.4), (0.095, 0.86)], 1.06, 0.06), EDGE)
    model.add(sphere(0.04, 4, 2).scale(2, 1.4, 1.2).at(0, 0.155, 0), GEM)
    return model


def dagger() -> Model:
    model = Model()
    add_grip(model, 0.11, 0.11, 0.05)
    model.add(_guard(0.13, 0.11, -0.03), BRASS)
    straight = blade([(0.05, 0.16), (0.08, 0.32), (0.06, 0.5)], 0.68, 0.05)
    model.add(straight.warp(lambda x, y, z: (x, y, z - 0.35 * (y - 0.16) ** 2)), EDGE)
    return model


def greatsword() -> Model:
    model = Model()
    add_grip(model, 0.28, 0.12, 0.075)
    model.add(_guard(0.31, 0.11, 0.09), BRASS)
    sections = [(0.085, 0.16), (0.085, 0.34), (0.16, 0.4), (0.115, 0.47), (0.14, 1.36)]
    model.add(blade(sections, 1.6, 0.07), EDGE)
    model.add(blade([(0.05, 0.18), (0.045, 1.1)], 1.25, 0.1), IRON)
    model.add(blade([(0.015, 0.3), (0.025, 0.75)], 0.9, 0.125), TEAL)
    model.add(sphere(0.05, 4, 2).scale(1.8, 1.4, 1.2).at(0, 0.16, 0), GEM)
    return model
