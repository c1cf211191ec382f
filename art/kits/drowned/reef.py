"""Coral, kelp and shellfish."""

import math

from kits.drowned.colours import AMBER, MAUVE, PEACH, PEARL, REEF, SHELL, WEED
from kits.drowned.growth import encrust, fronds, ripple, staghorn
from kits.forms import cap, placed, polar
from kits.piece import Haze, Light, Piece, post
from toolkit.geometry import Shape
from toolkit.model import Model
from toolkit.modifiers import bevelled
from toolkit.shapes import cone, loft, rock, sphere


def coral() -> Piece:
    """A head of coral, big enough to hide behind."""
    model = Model()
    model.add(bevelled(rock(1.9, 1.0, 1.6, 2), 0.05, angle=28).at(0, 0.15, 0), REEF)
    model.include(staghorn(3), placed(0.1, 0.5, 0.1, size=1.45))
    encrust(model, 1, ((0.7, 0.2, -0.5), 1.0), ((-0.65, 0.25, -0.4), 1.05), ((-0.4, 0, 0.7), 0.9))
    return Piece(model, [post(0.9, 1.6)])


def reef() -> Piece:
    """Low rocks that stand in water."""
    model = Model()
    for seed, (x, z, size) in enumerate(((0, 0, 2.2), (1.2, 0.4, 1.3), (-1.15, -0.4, 1.1))):
        stone = rock(size, size * 0.6, size * 0.8, seed + 4).at(x, size * 0.06, z)
        model.add(bevelled(stone, 0.04, angle=28), REEF, shade=(-0.3, 1))
        model.add(cap(stone, size * 0.32, (0.3, 0.1)), WEED, shade=(0.1, 0.6))
    model.include(staghorn(8, MAUVE), placed(-0.3, 0.6, 0.1, size=1.1))
    encrust(model, 2, ((1.2, 0.35, 0.3), 0.8), ((0.6, 0, -0.9), 0.8), ((-1.15, 0.3, -0.4), 0.7))
    ripple(model, 3.9, 2.5)
    return Piece(model, [post(1.2, 1.0)])


def kelp() -> Piece:
    model = Model()
    for index in range(3):
        x, z = polar(0.55, index * 125)
        model.include(fronds(index), placed(x, -0.05, z, size=1 - index * 0.2))
    return Piece(model)


def _valve(size: float) -> Shape:
    """A fluted dish that opens upward, hinged at the origin and reaching toward +Z."""
    rings = []
    for reach, y in ((0.2, -0.3), (0.75, -0.2), (1, 0), (0.88, 0), (0.2, -0.16)):
        rim = [polar(reach * (0.56 if side % 2 else 0.5), side * 18) for side in range(20)]
        rings.append(
            [
                (x * 1.15, y + 0.05 * reach * math.cos(side * math.pi), z + 0.48)
                for side, (x, z) in enumerate(rim)
            ]
        )
    return loft(rings).scale(size)


def clam() -> Piece:
    """The kit's lamp. It opens toward +Z."""
    model = Model()
    model.add(rock(1.6, 0.5, 1.4, 1).at(0, 0.05, 0), REEF)
    model.add(_valve(1.4).at(0, 0.6, -0.6), SHELL, shade=(-0.2, 0.8))
    model.add(_valve(1.4).turn(z=180).turn(x=-88).at(0, 0.6, -0.6), SHELL, shade=(0, 0.8))
    model.add(sphere(0.45, 10, 4).scale(1.2, 0.25, 1).at(0, 0.52, 0.05), MAUVE, shade=(0, 0.5))
    model.add(sphere(0.27).at(0, 0.82, 0.1), PEARL, smooth=True)
    encrust(model, 2, ((0.8, 0, -0.4), 0.7), ((-0.8, 0, -0.5), 0.7))
    glints = Haze("Sparkle", (0, 0.9, 0.1), 1.2, (255, 220, 170))
    return Piece(
        model, [post(0.75, 1.5)], [Light((0, 2.0, 1.0), (255, 180, 110), 6.0, 2.2)], [glints]
    )


def shells() -> Piece:
    """Litter that figures walk over."""
    model = Model()
    star = [polar(0.11 if side % 2 else 0.32, side * 36) for side in range(10)]
    starfish = loft([[(x, -0.03, z) for x, z in star], [(0, 0.08, 0)]], caps=False)
    model.add(starfish.at(0.5, 0, 0.3), AMBER, shade=(0.1, 0.7))
    model.add(starfish.scale(0.6).at(-0.7, 0, -0.5), PEACH, shade=(0.3, 0.8))
    model.add(_valve(0.36).turn(z=180, y=40).at(-0.5, -0.02, 0.3), SHELL, shade=(0.2, 0.7))
    model.add(cone(0.1, 0.36, 6).turn(x=95, y=70).at(0.3, 0.04, -0.6), SHELL, shade=(0, 0.7))
    for seed in range(4):
        x, z = polar(0.35 + seed * 0.2, seed * 140)
        model.add(rock(0.24, 0.14, 0.2, seed, 9).at(x, 0, z), REEF)
    return Piece(model)


PIECES = (coral, reef, kelp, clam, shells)
