"""Where metal is melted and worked."""

import math
import random

from kits.factory.colours import (
    BRASS,
    BRICK,
    COPPER,
    DARK_IRON,
    EMBER,
    IRON,
    MOLTEN,
    SOOT,
    SPARKS,
    STEEL,
    TIMBER,
)
from kits.factory.parts import firebox, gauge, pipe, valve
from kits.forms import band, beam, cog, front_stud, placed, plaque
from kits.piece import Haze, Light, Piece, block, post
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.shapes import box, cylinder, extrude, lathe, rock, tapered_box, tube


def _stack_mouth(model: Model, radius: float, y: float, sides: int) -> None:
    """A flared lip round a glowing throat, since the camera looks down into it."""
    lip = [(radius, y - 0.4), (radius * 1.22, y - 0.18), (radius * 1.22, y), (radius * 0.9, y)]
    model.add(lathe(lip, sides, caps=False), BRASS, shade=(0.1, 0.8))
    model.add(
        lathe([(radius * 0.9, y), (radius * 0.75, y - 0.25)], sides, caps=False),
        EMBER,
        shade=(0.9, 0),
    )
    model.add(lathe([(radius * 0.76, y - 0.24), (0, y - 0.2)], sides, caps=False), MOLTEN)


def furnace() -> Piece:
    model, rng = Model(), random.Random(1)
    model.add(lathe([(2.0, 0), (2.0, 0.3), (1.95, 0.35)], 8), DARK_IRON, shade=(0.3, 1))
    model.add(cylinder(1.75, 1.7, 8, bevel=0).on(0, 0.3, 0), BRICK, shade=(0, 0.3))
    for side in range(1, 8):
        for row in range(3):
            bricks = [(-0.33, 0.62), (0.33, 0.62)] if row % 2 else [(0, 1.28)]
            for x, width in bricks:
                tone = 0.4 + row * 0.1 + rng.uniform(0, 0.35)
                brick = plaque(x, 0.64 + row * 0.5, width, 0.46).at(0, 0, 1.615)
                model.add(brick.turn(y=side * 45), BRICK, shade=(tone - 0.15, tone))
    model.add(band(1.84, 2.0, 0.24, 8), BRASS, shade=(0.3, 0.9))
    dome = [(1.82, 2.1), (1.66, 2.7), (1.15, 3.45), (0.78, 3.75), (0.72, 4.7)]
    model.add(lathe(dome, 8, caps=False), IRON, shade=(0.3, 1))
    rib = tube([(0, y, radius) for radius, y in dome[:4]], 0.09, 4)
    model.add(rib.turn(y=22.5).around(8), COPPER, shade=(0.3, 1))
    vent = join(plaque(x, 0, 0.15, 0.55, 0.02) for x in (-0.24, 0, 0.24))
    model.add(vent.turn(x=-32).at(0, 3.05, 1.315).turn(y=45).around(4), MOLTEN, shade=(0.6, 0))
    _stack_mouth(model, 0.74, 5.0, 8)
    model.add(box(2.0, 2.15, 0.8, 0.1).on(0, 0, 1.5), IRON, shade=(0, 0.8))
    model.include(firebox(1.35, 1.5, 3), placed(0, 0.35, 1.9))
    model.include(gauge(0.3), placed(0, 2.7, 1.6, lean=-25))
    for x in (-1, 1):
        pipe(model, [(x * 1.3, 2.9, 0), (x * 2.15, 2.9, 0), (x * 2.15, 0, 0)], 0.2)
    colliders = (post(1.95, 4.0), block(4.8, 3.0, 0.55), block(2.0, 2.1, 0.8, z=1.7))
    hazes = [
        Haze("Flame", (0, 0.5, 2.1), 1.0, SPARKS),
        Haze("Embers", (0, 0.8, 2.4), 1.8, SPARKS),
        Haze("Smoke", (0, 5.0, 0), 1.8, SOOT),
    ]
    return Piece(model, colliders, [Light((0, 1.3, 2.8), (255, 130, 50), 10.0, 8.0)], hazes)


def chimney() -> Piece:
    model, rng = Model(), random.Random(2)
    model.add(box(1.9, 0.3, 1.9, 0.06).on(0, 0, 0), DARK_IRON)
    model.add(tapered_box((1.7, 1.7), (1.6, 1.6), 1.2).on(0, 0.3, 0), IRON, shade=(0, 0.7))
    model.add(join(front_stud(x * 0.3, 1.33, 0.805, 0.055) for x in range(-2, 3)).around(4), BRASS)
    model.include(firebox(0.7, 0.72, 2), placed(0, 0.42, 0.85))
    for row in range(10):
        radius, y = 0.8 - row * 0.024, 1.5 + row * 0.42
        rings = [
            (radius - 0.04, y),
            (radius, y + 0.04),
            (radius - 0.02, y + 0.39),
            (radius - 0.06, y + 0.42),
        ]
        course = lathe(rings, 8, caps=False).turn(y=row * 22.5)
        for side in range(8):
            tone = 0.75 - row * 0.04 + rng.uniform(-0.2, 0.2)
            model.add(Shape(course.points, course.faces[side::8]), BRICK, shade=(tone - 0.1, tone))
    model.add(band(0.84, 1.58, 0.18, 8) + band(0.71, 3.6, 0.18, 8), BRASS, shade=(0.3, 0.8))
    _stack_mouth(model, 0.58, 6.0, 8)
    return Piece(model, [block(1.8, 4.0, 1.8)], hazes=[Haze("Smoke", (0, 6.0, 0), 1.6, SOOT)])


def crucible() -> Piece:
    model = Model()
    pot = [(0, 0.4), (0.45, 0.42), (0.74, 0.8), (0.82, 1.5), (0.9, 1.56), (0.9, 1.7), (0.72, 1.7)]
    model.add(lathe(pot, 12, caps=False), IRON, shade=(0, 0.9))
    model.add(lathe([(0.72, 1.7), (0.68, 1.56)], 12, caps=False), EMBER, shade=(1, 0.2))
    melt = lathe([(0.7, 1.57), (0.45, 1.58), (0, 1.58)], 12, caps=False)
    model.add(melt, MOLTEN, shade=lambda x, _, z: 1.2 - math.hypot(x, z) * 1.6)
    for seed, (x, z, size) in enumerate(((0.3, -0.25, 0.3), (-0.35, 0.1, 0.2))):
        model.add(rock(size, 0.06, size * 0.8, seed, 9).at(x, 1.59, z), EMBER, shade=(0.5, 0.1))
    model.add(band(0.8, 1.2, 0.16), BRASS)
    model.add(tapered_box((0.42, 0.2), (0.3, 0.12), 0.4).turn(x=90).at(0, 1.6, 0.95), IRON)
    pour = [(0, 1.68, 0.66), (0, 1.7, 1.1), (0, 1.45, 1.24), (0, 0.25, 1.28)]
    model.add(tube(pour, [0.1, 0.08, 0.06, 0.045], 5), MOLTEN, shade=(0.3, 1))
    model.add(tapered_box((0.8, 0.5), (0.9, 0.6), 0.26).on(0, 0, 1.25), DARK_IRON)
    model.add(box(0.68, 0.02, 0.38, 0).at(0, 0.26, 1.25), MOLTEN, shade=(0.6, 0.6))
    cheek = extrude([(-0.7, 0), (0.7, 0), (0.7, 0.2), (0.2, 1.4), (-0.2, 1.4), (-0.7, 0.2)], 0.2)
    model.add(cheek.turn(y=90).at(1.05, 0, 0).paired(), DARK_IRON, shade=(0.2, 1.2))
    model.add(tube([(0.78, 1.2, 0), (1.32, 1.2, 0)], 0.13, 8).paired(), BRASS)
    model.add(cog(0.5, 0.1, 10).turn(y=90).at(1.22, 1.2, 0), COPPER)
    model.include(valve(0.38), placed(-1.38, 1.2, 0, turn=-90))
    colliders = [block(2.4, 1.7, 1.6), block(0.9, 1.0, 0.75, z=1.18)]
    hazes = [Haze("Embers", (0, 1.6, 0), 1.3, SPARKS), Haze("Smoke", (0, 0.3, 1.25), 0.6, SOOT)]
    return Piece(model, colliders, [Light((0, 2.5, 0.4), (255, 140, 56), 7.0, 4.5)], hazes)


def anvil() -> Piece:
    model = Model()
    model.add(cylinder(0.56, 0.42, 10, top=0.52).on(0, 0, 0), TIMBER)
    model.add(band(0.54, 0.2, 0.1, 10), BRASS, shade=(0.2, 0.7))
    side = [
        (-0.4, 0),
        (0.36, 0),
        (0.36, 0.1),
        (0.16, 0.2),
        (0.18, 0.32),
        (0.36, 0.4),
        (0.36, 0.6),
        (-0.66, 0.6),
        (-0.66, 0.48),
        (-0.22, 0.34),
        (-0.2, 0.2),
        (-0.4, 0.1),
    ]
    model.add(extrude(side, 0.42, 0.03).at(0, 0.42, 0), IRON)
    model.add(box(1.0, 0.05, 0.4, 0.02).at(-0.15, 1.03, 0), STEEL, shade=(0.4, 0.9))
    model.add(
        tube([(0.33, 0.9, 0), (0.6, 0.93, 0), (0.88, 1.0, 0)], [0.15, 0.11, 0], 6),
        STEEL,
        shade=(0, 0.7),
    )
    model.add(
        tapered_box((0.44, 0.16), (0.38, 0.11), 0.08).turn(y=15).on(-0.15, 1.055, 0),
        MOLTEN,
        shade=(0, 0.6),
    )
    model.add(beam((0.35, 0.12, 0.68), (0.15, 0.9, 0.24), 0.06, 0.06), TIMBER, shade=(0.6, 1))
    model.add(box(0.36, 0.2, 0.2).turn(y=20).on(0.35, 0, 0.68), STEEL, shade=(0, 0.6))
    return Piece(model, [post(0.62, 1.1)], hazes=[Haze("Embers", (-0.15, 1.1, 0), 0.4, SPARKS)])


PIECES = (furnace, chimney, crucible, anvil)
