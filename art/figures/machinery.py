"""Hinges, hoses and jointed claws, for a machine that is seen from close by."""

import math

from figures.forms import along, pebble, spread
from toolkit.geometry import Shape, Vec3, join
from toolkit.shapes import cylinder, lathe, tube

# Each joint's length, and its whole bend in a fist.
_JOINTS = ((0.46, 42), (0.42, 118), (0.44, 190))


def rivet(radius: float) -> Shape:
    """A dome that stands on the origin."""
    return lathe([(radius, 0), (0.7 * radius, 0.6 * radius), (0, 0.8 * radius)], 5, caps=False)


def hinge(radius: float, width: float) -> tuple[Shape, Shape]:
    """A drum about the X axis, and the two caps of its axle."""
    cap = lathe([(0.62 * radius, 0), (0.56 * radius, 0.05), (0, 0.08)], 10, caps=False)
    return cylinder(radius, width, 12).turn(z=90), cap.at(0, width / 2, 0).turn(z=90).paired()


def hose(path: list[Vec3], radius: float, ribs: int) -> Shape:
    points = [along(path, share) for share in spread(0, 1, 2 * ribs)]
    radii = [radius * (1 - 0.25 * (index % 2)) for index in range(len(points))]
    return tube([(x, y, z) for x, y, z in points], radii, 6)


def talon(curl: float) -> tuple[Shape, Shape]:
    """A finger's links and its pins. It hangs from the origin, and curls toward -X."""
    links, pins, x, y = [], [], 0.0, 0.0
    for index, (length, bend) in enumerate(_JOINTS):
        girth = 0.2 - 0.02 * index
        rings = [(0.8 * girth, -length), (girth, -0.6 * length), (0.8 * girth, 0)]
        if index == len(_JOINTS) - 1:
            rings[0] = (0, -1.25 * length)
        links.append(lathe(rings, 4).turn(z=-bend * curl).at(x, y, 0))
        pins.append(lathe([(0.72 * girth, -0.15), (0.72 * girth, 0.15)], 7).turn(x=90).at(x, y, 0))
        x -= length * math.sin(math.radians(bend * curl))
        y -= length * math.cos(math.radians(bend * curl))
    return join(links), join(pins)


def iron_fist(size: float) -> tuple[Shape, Shape]:
    """The links and pins of a right hand round the Y axis, held as `hands.fist` is."""
    links, pins = (
        join(shape.at(0.36, 0.02, z) for z in (-0.37, 0, 0.37))
        + shape.scale(0.8).mirrored().at(-0.26, 0.46, 0.5)
        for shape in talon(0.95)
    )
    links += pebble(0.8, 0.8, 1.15, 0.7, 8).at(0.12, 0.42, 0)
    return links.scale(size).mirrored().turn(x=-90), pins.scale(size).mirrored().turn(x=-90)
