"""Fittings that recur on the Factory's walls and machines. Each faces +Z."""

import math

from kits.factory.colours import BRASS, COPPER, DARK_IRON, DIAL, FIRE, PATINA
from kits.forms import arch, hoop, wheel
from toolkit.geometry import Shape, Vec3
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import box, cylinder, extrude, tube


def gauge(radius: float) -> Model:
    model = Model()
    model.add(hoop(radius * 0.78, radius, 0.14, 10).turn(x=90), BRASS)
    model.add(cylinder(radius * 0.8, 0.08, 10, bevel=0).turn(x=90), DIAL)
    needle = extrude([(-0.025, -0.03), (0.025, -0.03), (0, radius * 0.7)], 0.11, 0)
    model.add(needle.turn(z=-40), DARK_IRON)
    return model


def valve(radius: float) -> Model:
    model = Model()
    model.add(wheel(radius, 0.07, 4, 10).turn(x=90), PATINA, shade=(0.4, 1))
    model.add(cylinder(0.055, 0.34, 6, bevel=0).turn(x=90).at(0, 0, -0.11), BRASS)
    return model


def firebox(width: float, height: float, bars: int) -> Model:
    """A glowing, barred arch standing on y = 0."""
    model = Model()
    outline = arch(width, height)
    model.add(extrude(outline, 0.06, 0), FIRE)
    model.add(tube([(x, y, 0.04) for x, y in outline], width * 0.085, 4), BRASS)
    model.add(box(width * 1.3, 0.14, 0.36).at(0, 0, 0.08), DARK_IRON)
    for bar in range(bars):
        x = width * ((bar + 1) / (bars + 1) - 0.5)
        top = height - width / 2 + ((width / 2) ** 2 - x * x) ** 0.5
        model.add(box(0.07, top, 0.06, 0).on(x, 0, 0.05), DARK_IRON)
    return model


def _toward(start: Vec3, end: Vec3, distance: float) -> Vec3:
    part = distance / math.dist(start, end)
    x, y, z = (a + (b - a) * part for a, b in zip(start, end, strict=True))
    return x, y, z


def _flange(at: Vec3, toward: Vec3, radius: float) -> Shape:
    return tube([at, _toward(at, toward, 0.1)], radius * 1.32, 8)


def pipe(model: Model, route: list[Vec3], radius: float, metal: Swatch = COPPER) -> None:
    """A pipe with a rounded elbow at each corner of the route, and a flange at each end."""
    path = [route[0]]
    for before, corner, after in zip(route, route[1:], route[2:], strict=False):
        enter, leave = _toward(corner, before, radius * 1.6), _toward(corner, after, radius * 1.6)
        x, y, z = ((a + c) * 0.29 + b * 0.42 for a, b, c in zip(enter, corner, leave, strict=True))
        path += [enter, (x, y, z), leave]
    model.add(tube([*path, route[-1]], radius, 8), metal, smooth=True, shade=(0.25, 1))
    # Set in a little, so that flange and pipe do not end in the same plane.
    for end, neighbour in ((route[0], route[1]), (route[-1], route[-2])):
        model.add(_flange(_toward(end, neighbour, 0.005), neighbour, radius), BRASS)
