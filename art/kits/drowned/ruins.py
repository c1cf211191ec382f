"""The temple's remains. Each is dark at the foot, where the water has stained it."""

import random

from kits.drowned.colours import GLEAM, GOLD, HOLLOW, MARBLE, SEA_LIGHT, VERDIGRIS, WEED
from kits.drowned.growth import encrust, ripple
from kits.forms import arch, cap, placed, polar, strokes
from kits.piece import MODULE, Haze, Light, Piece, block, post
from toolkit.geometry import Shape, Vec2
from toolkit.model import Model
from toolkit.shapes import box, cone, cylinder, extrude, lathe, loft, sphere, tapered_box, tube

_TRIDENT: list[list[Vec2]] = [
    [(0, -0.9), (0, 0.9)],
    [(-0.5, 0.7), (-0.45, 0.15), (0, -0.1), (0.45, 0.15), (0.5, 0.7)],
]


def _shaft(height: float, shear: float = 0) -> Shape:
    plan = [polar(0.48 if side % 2 else 0.4, side * 22.5) for side in range(16)]
    levels = ((0.9, 0, 0), (1, 0.06, 0), (0.94, height - 0.06, shear), (0.8, height, shear))
    return loft([[(x * size, y + x * tilt, z * size) for x, z in plan] for size, y, tilt in levels])


def _column(drums: int, *, whole: bool) -> Model:
    model = Model()
    model.add(box(1.25, 0.5, 1.25, 0.07).on(0, -0.2, 0), MARBLE, shade=(0, 0.4))
    for drum in range(drums):
        shear = 0.5 if drum == drums - 1 and not whole else 0
        shaft = _shaft(0.9, shear).turn(y=drum * 9).at(0, 0.3 + drum * 0.89, 0)
        model.add(shaft, MARBLE, shade=(0.2 + drum * 0.25, 0.5 + drum * 0.25))
    if whole:
        top = 0.3 + drums * 0.89
        model.add(cylinder(0.46, 0.2, 12, top=0.6).on(0, top - 0.04, 0), GOLD)
        model.add(box(1.25, 0.26, 1.25, 0.06).on(0, top + 0.14, 0), MARBLE, shade=(0.6, 0.9))
    return model


def column() -> Piece:
    model = _column(2, whole=False)
    encrust(model, 0, ((-0.15, 1.9, 0), 0.7), ((0.35, 0.8, 0.3), 0.8), ((-0.6, 0.1, 0.45), 0.75))
    return Piece(model, [post(0.65, 2.2)])


def sunken_column() -> Piece:
    """Leans toward +Z."""
    model = Model()
    model.include(_column(3, whole=True), placed(0, -0.55, 0, lean=14))
    encrust(model, 0, ((0.1, 2.7, 0.8), 0.85), ((0.35, 0.5, 0.2), 0.9), ((-0.5, 0, -0.2), 0.8))
    ripple(model, 1.8, 1.8)
    return Piece(model, [post(0.6, 2.8)])


def fallen_column() -> Piece:
    """Lies along X."""
    model = Model()
    for x, length, yaw in ((-1.7, 1.5, 4), (-0.05, 0.9, -12), (1.0, 0.7, 20)):
        drum = _shaft(length, 0.2).turn(z=-90, y=yaw).at(x, 0.36, 0)
        model.add(drum, MARBLE, shade=(0, 0.85))
    encrust(model, 3, ((-1.4, 0, 0.5), 0.7), ((-0.9, 0.7, 0), 0.7), ((0.5, 0.3, -0.4), 0.8))
    return Piece(model, [block(3.4, 1.0, 1.0)])


def wall() -> Piece:
    """Runs along X."""
    model, rng = Model(), random.Random(1)
    courses = ((-2, -0.8, 0.2, 1.1, 2), (-1.9, -1.3, -0.2, 0.7, 1.5), (-1.7, -0.7, 0.1))
    for row, joints in enumerate(courses):
        for left, right in zip(joints, joints[1:], strict=False):
            stone = box(right - left - 0.02, 0.56, rng.uniform(0.75, 0.9), 0.07)
            stone = stone.turn(y=rng.uniform(-4, 4)).on((left + right) / 2, row * 0.55 - 0.1, 0)
            tone = 0.1 + row * 0.22 + rng.uniform(0, 0.15)
            model.add(stone, MARBLE, shade=(tone - 0.1, tone + 0.25))
            if right == joints[-1]:
                model.add(cap(stone, row * 0.55 + 0.4, (-0.3, 0.2)), WEED, shade=(0.2, 0.7))
    encrust(model, 2, ((0.7, 0.95, 0), 0.8), ((-1.9, 0, 0.5), 0.9), ((-1.1, 1.5, 0), 0.8))
    encrust(model, 1, ((-0.2, 0.1, 0.5), 0.9))
    return Piece(model, [block(MODULE, 1.6, 0.9)])


def temple() -> Piece:
    """A portico 9 m wide, with its door toward +Z."""
    model = Model()
    for step in range(3):
        slab = box(9.4 - step * 0.6, 0.3, 4.6 - step * 0.8, 0.06).on(0, step * 0.22 - 0.1, 0)
        model.add(slab, MARBLE, shade=(0, 0.3 + step * 0.12))
    model.add(box(7.4, 3.4, 1.2, 0.08).on(0, 0.6, -0.8), MARBLE, shade=(0, 0.55))
    model.add(extrude(arch(3.0, 3.1), 0.3).at(0, 0.6, -0.15), GOLD, shade=(0.2, 0.9))
    model.add(extrude(arch(2.4, 2.8), 0.3, 0).at(0, 0.6, -0.1), HOLLOW)
    model.add(strokes(_TRIDENT, 0.17).at(0, 1.85, 0.08), GLEAM)
    for x in (-3.4, -2.1, 2.1):
        model.include(_column(3, whole=True), placed(x, 0.6, 0.6, size=0.92))
    model.include(_column(2, whole=False), placed(3.4, 0.6, 0.6, size=0.92))
    gable = [(-4.2, 0), (2.7, 0), (2.3, 0.45), (2.5, 0.8), (0, 1.6), (-4.2, 0.35)]
    model.add(extrude(gable, 1.7, 0.09).at(0, 3.72, -0.5), MARBLE, shade=(0.45, 0.9))
    model.add(
        extrude([(-3, 0.3), (1.9, 0.3), (1.9, 0.7), (0, 1.3)], 0.1, 0).at(0, 3.72, 0.35), VERDIGRIS
    )
    encrust(
        model,
        0,
        ((3.0, 3.9, -0.7), 1.4), ((-2.8, 4.4, -0.3), 1.4), ((-4.1, 0.3, 1.4), 1.3),
        ((4.3, 0.1, 1.2), 1.2), ((-2.9, 0.4, 1.5), 1.1), ((2.9, 0.4, 1.5), 1.1),
    )  # fmt: skip
    glints = Haze("Sparkle", (0, 1.6, 0.8), 2.6, SEA_LIGHT)
    return Piece(
        model, [block(9.4, 4.0, 4.6)], [Light((0, 2.2, 2.2), (70, 255, 225), 7.0, 2.0)], [glints]
    )


def colossus() -> Piece:
    """A crowned head, sunk to the chin and tipped back, so that its face shows from above."""
    head = Model()
    skull = [(0.9, -0.6), (1.3, 0.3), (1.5, 1.4), (1.5, 2.4), (1.1, 3.0), (0, 3.2)]
    head.add(lathe(skull, 8), MARBLE, shade=(0, 0.9))
    head.add(tapered_box((0.62, 0.7), (0.28, 0.2), 0.95).at(0, 1.42, 1.42), MARBLE, shade=(0.6, 1))
    brow = box(0.95, 0.22, 0.45).turn(z=10, y=14).at(0.6, 1.98, 1.3)
    head.add(brow.paired(), MARBLE, shade=(0.6, 1))
    eye = sphere(0.3, 6, 4).scale(1, 0.5, 0.5).turn(y=16).at(0.62, 1.66, 1.34)
    head.add(eye.paired(), GLEAM)
    head.add(box(0.8, 0.12, 0.3, 0).at(0, 0.66, 1.2), HOLLOW)
    whisker = tube([(0.05, 0.88, 1.4), (0.55, 0.72, 1.4), (0.8, 0.1, 1.25)], [0.14, 0.18, 0.06], 5)
    head.add(whisker.paired(), MARBLE, shade=(0.4, 0.9))
    for x in (-0.4, 0, 0.4):
        lock = tube([(x, 0.45, 1.2), (x * 1.2, 0, 1.4), (x, -0.7, 1.4)], [0.2, 0.28, 0.1], 5)
        head.add(lock, MARBLE, shade=(0.1, 0.7))
    head.add(lathe([(1.5, 2.25), (1.62, 2.3), (1.68, 2.7), (1.3, 2.7)], 8, caps=False), GOLD)
    head.add(cone(0.3, 1.0, 4).turn(x=12).on(0, 2.6, 1.45).around(8), GOLD, shade=(0.5, 1))
    encrust(head, 0, ((0.3, 3.0, 0.2), 1.2), ((-1.3, 1.1, 0.6), 1.1), ((1.3, 0.7, 0.5), 1.0))
    model = Model()
    model.include(head, lambda shape: shape.turn(x=-28, z=9).at(0, -0.2, 0.3))
    ripple(model, 3.8, 4.0)
    return Piece(model, [post(1.7, 3.0)], [Light((0, 2.8, 2.6), (255, 200, 140), 6.0, 1.8)])


def dome() -> Piece:
    """The roof of a tower that is under water."""
    roof = Model()
    profile = [(2.0, 0.3), (1.85, 1.0), (1.3, 1.7), (0.4, 2.1)]
    roof.add(cylinder(2.2, 1.2, 8, bevel=0.1).at(0, -0.25, 0), MARBLE, shade=(-0.4, 0.7))
    roof.add(lathe(profile, 8), VERDIGRIS, shade=(0.2, 1))
    rib = tube([(0, y, radius) for radius, y in profile], 0.1, 4)
    roof.add(rib.turn(y=22.5).around(8), GOLD, shade=(0.2, 0.9))
    roof.add(lathe([(0.5, 2.05), (0.2, 2.35), (0.32, 2.55), (0, 3.1)], 6), GOLD, shade=(0.5, 1))
    encrust(roof, 0, ((1.5, 0.7, 1.1), 1.2), ((-1.8, 0.4, 0.7), 1.2), ((0.2, 0.3, -2.0), 1.1))
    model = Model()
    model.include(roof, placed(0, -0.1, 0, lean=11))
    ripple(model, 4.8, 4.8)
    return Piece(model, [post(2.1, 2.0)])


PIECES = (column, sunken_column, fallen_column, wall, temple, colossus, dome)
