"""What an item looks like on the ground: one model for each slot, and each class of weapon.

Each is modelled upright and then laid back, so that its outline faces the high camera.
"""

import numpy as np

from figures.forms import boot, pebble, trunk
from figures.parts import arc, disc, polar
from gear.parts import blade, leaf
from toolkit.geometry import Shape, Vec2, Vec3, join
from toolkit.model import Model
from toolkit.palette import Swatch, swatch
from toolkit.shapes import box, cylinder, extrude, lathe, sphere, torus, tube

# They glow a little, to be seen on an unlit floor.
_STEEL = swatch("#eef3fa", "#9aa8c2", glow=0.2)
_GOLD = swatch("#ffd977", "#e0a038", glow=0.25)
_LEATHER = swatch("#d09458", "#98623a", glow=0.2)
_TAN = swatch("#f4dcae", "#d0ac74", glow=0.2)
_BLUE = swatch("#5c8ce0", "#3c60b4", glow=0.25)
_DARK = swatch("#282c3c", "#1c1e2c")
_GEM = swatch("#c0f8ff", "#48c8f0", glow=0.7)


def _laid(across: float, prop: float, slant: float, *parts: tuple[Shape, Swatch]) -> Model:
    """Lying `prop` degrees short of flat on its back, and fitted to be `across` metres long."""
    upright = join(shape for shape, _ in parts)
    size = across / float(np.ptp(upright.points, axis=0).max())

    def turned(shape: Shape) -> Shape:
        return shape.scale(size).turn(x=prop - 90, y=slant)

    points = turned(upright).points
    x, _, z = (points.min(axis=0) + points.max(axis=0)) / 2
    model = Model()
    for shape, colour in parts:
        model.add(turned(shape).at(-x, -points[:, 1].min(), -z), colour, shade=(0.2, 1))
    return model


def _symmetric(half: list[Vec2]) -> list[Vec2]:
    return half + [(-x, y) for x, y in reversed(half) if x]


def one_hand() -> Model:
    guard = _symmetric([(0, -0.04), (0.2, -0.03), (0.26, 0.09), (0, 0.07)])
    return _laid(
        1.0,
        8,
        -40,
        (blade([(0.09, 0.05), (0.115, 0.58)], 0.8, 0.09).turn(y=90), _STEEL),
        (extrude(guard, 0.12) + sphere(0.08, 6, 4).at(0, -0.28, 0), _GOLD),
        (cylinder(0.05, 0.24, 6).at(0, -0.13, 0), _LEATHER),
    )


def two_hand() -> Model:
    """A double axe, since a longer sword would pass for the other."""
    cheek = [(0.04, 0.22), (0.26, 0.08), (0.32, 0.3), (0.26, 0.52), (0.04, 0.38)]
    edge = [(0.22, 0.1), (0.3, 0), (0.39, 0.15), (0.41, 0.3), (0.39, 0.45), (0.3, 0.6), (0.22, 0.5)]
    return _laid(
        1.1,
        8,
        -40,
        (extrude(cheek, 0.09).paired(), _BLUE),
        (extrude(edge, 0.05).paired(), _STEEL),
        (cylinder(0.048, 1.1, 6).at(0, -0.05, 0), _LEATHER),
        (cylinder(0.08, 0.22, 6).at(0, 0.3, 0) + sphere(0.075, 6, 4).at(0, -0.6, 0), _GOLD),
    )


def ranged() -> Model:
    stave: list[Vec3] = [(*polar(0.56, angle), 0) for angle in range(-66, 67, 22)]
    fletching = leaf(0.22, 0.17, 0.05).at(0, -0.04, 0)
    return _laid(
        1.05,
        8,
        -40,
        (tube(stave, [0.035, 0.05, 0.062, 0.07, 0.062, 0.05, 0.035], 6), _LEATHER),
        (tube([stave[0], (0, 0.12, 0), stave[-1]], 0.018, 4), _TAN),
        (sphere(0.055, 6, 4).at(*stave[0]).paired(), _GOLD),
        (tube([(0, 0.1, 0.07), (0, 0.72, 0.07)], 0.026, 4), _TAN),
        (leaf(0.24, 0.18, 0.07).at(0, 0.66, 0.07), _STEEL),
        (fletching.at(0, 0, 0.07), _BLUE),
    )


def off_hand() -> Model:
    heater = _symmetric([(0, -0.48), (0.22, -0.3), (0.35, -0.02), (0.36, 0.33), (0, 0.42)])
    cross = box(0.1, 0.66, 0.04, 0).at(0, -0.02, 0) + box(0.54, 0.1, 0.038, 0).at(0, 0.1, 0)
    return _laid(
        0.85,
        16,
        0,
        (extrude(heater, 0.1, 0.025), _STEEL),
        (extrude(heater, 0.13, 0).scale(0.8, 0.82, 1), _BLUE),
        (cross.at(0, 0, 0.07) + disc(0.11, 0.07).at(0, 0.1, 0.07), _GOLD),
    )


def helm() -> Model:
    bowl = [(0.31, -0.3), (0.28, -0.1), (0.29, 0.1), (0.24, 0.24), (0.13, 0.33), (0, 0.36)]
    slit = arc(0.2, 0.3, -52, 52, 0.09, 4).turn(x=90)
    horn = tube([(0.24, 0.14, 0), (0.4, 0.22, 0), (0.44, 0.46, 0)], [0.08, 0.06, 0], 6)
    return _laid(
        0.82,
        35,
        0,
        (lathe(bowl, 10), _STEEL),
        (slit + box(0.09, 0.28, 0.08, 0).at(0, -0.16, 0.262), _DARK),
        (cylinder(0.31, 0.08, 10).at(0, 0.1, 0), _GOLD),
        (horn.paired(), _TAN),
    )


def body() -> Model:
    chest = ((-0.2, 0.21, 0.1, -0.1), (0.05, 0.27, 0.17, -0.1), (0.24, 0.29, 0.13, -0.1))
    skirt = ((-0.42, 0.31, 0.13, -0.1), (-0.2, 0.21, 0.1, -0.1))
    pauldron = pebble(0.3, 0.22, 0.26, 0.3, 6).turn(z=-35).at(0.35, 0.2, 0.02)
    return _laid(
        0.95,
        16,
        0,
        (trunk((*chest, (0.34, 0.14, 0.08, -0.08)), 8, 1) + pauldron.paired(), _STEEL),
        (trunk(skirt, 8, 1) + box(0.17, 0.24, 0.17).turn(z=25).at(0.41, 0.04, 0).paired(), _BLUE),
        (box(0.47, 0.09, 0.25).at(0, -0.2, 0.01), _LEATHER),
        (leaf(0.24, 0.15, 0.08).at(0, -0.05, 0.165), _GOLD),
        (torus(0.12, 0.035, 8, 4).turn(x=50).at(0, 0.3, 0.08), _GOLD),
        (disc(0.12, 0.02).turn(x=-40).at(0, 0.3, 0.09), _DARK),
    )


def gloves() -> Model:
    def pair(shape: Shape) -> Shape:
        return shape.turn(z=-14).at(0.27, 0, 0).paired()

    def finger(x: float, y: float, lean: float, length: float) -> Shape:
        digit = lathe([(0.045, 0), (0.045, length - 0.03), (0.02, length)], 5)
        return digit.turn(z=-lean).at(x, y, 0)

    spread = ((-0.09, -9, 0.22), (-0.03, -2, 0.26), (0.035, 6, 0.24), (0.095, 16, 0.19))
    fingers = join(finger(x, 0.1, lean, length) for x, lean, length in spread)
    cuff = lathe([(0.17, -0.34), (0.11, -0.13)], 8).scale(1, 1, 0.6)
    return _laid(
        0.9,
        14,
        0,
        (pair(box(0.27, 0.27, 0.12) + fingers + finger(-0.09, -0.07, -48, 0.2)), _TAN),
        (pair(cuff), _LEATHER),
        (pair(box(0.25, 0.06, 0.16, 0).at(0, -0.14, 0)), _GOLD),
    )


def boots() -> Model:
    """On their sides, where they have a boot's outline."""

    def pair(shape: Shape) -> Shape:
        side = shape.turn(y=90)
        return side.at(0.12, -0.06, 0.03) + side.turn(z=12).at(-0.3, 0.04, 0)

    return _laid(
        0.9,
        22,
        0,
        (pair(boot(0.24, 0.2, 0.48) + lathe([(0.105, 0.15), (0.125, 0.5)], 8)), _LEATHER),
        (pair(lathe([(0.155, 0.45), (0.15, 0.6)], 8)), _TAN),
        (pair(box(0.24, 0.06, 0.5, 0).at(0, 0, 0.09)), _STEEL),
        (pair(lathe([(0.122, 0.23), (0.125, 0.29)], 8)), _GOLD),
    )


def amulet() -> Model:
    places = [polar(0.27, angle) for angle in range(-150, 151, 30)]
    cord: list[Vec3] = [(x, y * (1.25 if y < 0 else 0.8), 0) for x, y in places]
    beads = join(sphere(0.06, 6, 4).at(*place) for place in cord)
    return _laid(
        0.95,
        10,
        0,
        (beads, _GOLD),
        (tube(cord, 0.025, 4), _LEATHER),
        (leaf(0.5, 0.44, 0.14).turn(z=180).at(0, -0.24, 0), _GOLD),
        (leaf(0.34, 0.3, 0.16).turn(z=180).at(0, -0.31, 0.04), _GEM),
    )


def ring() -> Model:
    stone = lathe([(0.09, 0.32), (0.19, 0.44), (0.12, 0.53)], 6)
    return _laid(
        0.75,
        25,
        0,
        (torus(0.24, 0.07, 12, 6).turn(x=90) + cylinder(0.13, 0.1, 6).at(0, 0.31, 0), _GOLD),
        (stone, _GEM),
    )


DROPS = (one_hand, two_hand, ranged, off_hand, helm, body, gloves, boots, amulet, ring)
