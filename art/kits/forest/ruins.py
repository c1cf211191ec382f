"""Masonry that the forest has taken back."""

import math
import random

from kits.forest.colours import FERN, LAMP, LAMP_GLOW, MOSS, STONE
from kits.forest.parts import blades, boulder, fern, leaf
from kits.forest.verge import lay
from kits.forms import cap, paver, polar, rectangle
from kits.paving import course
from kits.piece import Haze, Light, Piece, block, post
from toolkit.geometry import Vec3
from toolkit.model import Model
from toolkit.shapes import box, cylinder, extrude, lathe, tapered_box


def ivy(model: Model, top: Vec3, drop: float, turn: float, rng: random.Random) -> None:
    """A strand hanging on a face that looks toward +Z, before it is turned about Y."""
    x, y, z = top
    for index in range(int(drop * 8)):
        blade = leaf(0.27, 0.85).turn(y=rng.uniform(-60, 60)).turn(x=62)
        spread = 0.26 * (1 - index / (drop * 10))
        blade = blade.at(x + rng.uniform(-spread, spread), y - index / 8, z + rng.uniform(0, 0.04))
        model.add(blade.turn(y=turn), FERN, shade=(0.2, rng.uniform(0.4, 0.9)))


def _pillar(drums: int, seed: int) -> Piece:
    model, rng = Model(), random.Random(seed)
    plinth = box(1.2, 0.32, 1.2, 0.06).on(0, 0, 0)
    model.add(plinth, STONE, shade=(0.1, 0.6))
    model.add(cap(plinth, 0.4, (0.3, 0.25), 0.03), MOSS)
    for index in range(drums):
        drum = (
            cylinder(0.44, 0.7, 8)
            .turn(y=rng.uniform(0, 45))
            .on(rng.uniform(-0.03, 0.03), 0.32 + index * 0.69, 0)
        )
        model.add(drum, STONE, shade=(0.3 + index * 0.15, 0.7 + index * 0.15))
    top = 0.32 + drums * 0.69
    model.add(cap(drum, top - 0.02, (0.5, 0.2), 0.04), MOSS)
    for turn in (40, 200):
        ivy(model, (0, top, 0.44), top - 0.5, turn, rng)
    boulder(model, 0.6, -0.55, 0.5, rng)
    blades(model, (-0.65, 0, 0.4), 0.5, rng)
    return Piece(model, [post(0.6, 2.2)])


def pillar() -> Piece:
    return _pillar(3, 1)


def broken_pillar() -> Piece:
    return _pillar(1, 2)


def wall() -> Piece:
    """Runs 6 m along X, and keeps one pointed window."""
    model, rng = Model(), random.Random(3)
    courses = (
        (-3, -2, -0.9, 0.2, 1.1, 2.1, 3),
        (-2.9, -1.5, -0.4, 0.7, 1.6, 2.6),
        (-2.4, -1.6, -0.6),
        (0.6, 1.5, 2.1),
        (-1.7, -0.6),
        (0.6, 1.4),
    )
    for row, joints in zip((0, 1, 2, 2, 3, 3), courses, strict=True):
        for left, right in zip(joints, joints[1:], strict=False):
            stone = box(right - left - 0.02, 0.45, rng.uniform(0.66, 0.8), 0.06)
            stone = stone.turn(y=rng.uniform(-3, 3)).on((left + right) / 2, row * 0.44, 0)
            tone = 0.2 + row * 0.13 + rng.uniform(0, 0.2)
            model.add(stone, STONE, shade=(tone - 0.1, tone + 0.25))
            if row and rng.random() < 0.55:
                model.add(
                    cap(stone, row * 0.44 + 0.42, (rng.choice((-0.3, 0.3)), 0.2), 0.035), MOSS
                )
    haunch = extrude(
        [(0.58, 1.76), (1.05, 1.76), (0.7, 2.3), (0, 2.65), (0, 2.28), (0.4, 2.06)], 0.6
    )
    model.add(haunch.paired(), STONE, shade=(0.6, 1))
    for turn in (0, 180):
        ivy(model, (-1.1, 1.8, 0.42), 1.5, turn, rng)
    fern(model, (2.2, 0, 0.5), 0.8, rng)
    fern(model, (0.2, 0, -0.55), 0.8, rng)
    return Piece(model, [block(6.0, 2.0, 0.8)])


def _rings(radii: tuple[float, ...], lost: float, seed: int) -> Model:
    model, rng = Model(), random.Random(seed)
    for inner, outer in zip(radii, radii[1:], strict=False):
        for outline in course(inner + 0.03, outer - 0.03, round(outer * math.tau / 1.25), rng, 0.2):
            if rng.random() > lost * outer / radii[-1]:
                lay(model, outline, rng)
    return model


def round_court() -> Piece:
    model = _rings((0.8, 1.6, 2.4, 3.2), 0.25, 4)
    lay(model, [polar(0.75, side * 45) for side in range(8)], random.Random(1))
    return Piece(model)


def arena_ring() -> Piece:
    return Piece(_rings((7.2, 8.0, 8.8), 0.3, 5))


def bridge() -> Piece:
    """Runs along Z. The room's ground gives it its floor."""
    model, rng = Model(), random.Random(6)
    model.add(paver(rectangle(0, 0, 3.6, 4.9), 0, 0.012, 0.01), MOSS, shade=(0, 0))
    for row in range(6):
        joints = (-1.7, rng.uniform(-0.9, -0.3), rng.uniform(0.3, 0.9), 1.7)
        for left, right in zip(joints, joints[1:], strict=False):
            lay(
                model,
                rectangle((left + right) / 2, (row - 2.5) * 0.84, right - left - 0.06, 0.78),
                rng,
            )
    for x in (-1.95, 1.95):
        for index, height in enumerate((0.45, 0.62, 0.62, 0.45)):
            stone = box(0.45, height, 0.98, 0.06).on(x, 0, index - 1.5)
            model.add(stone, STONE, shade=(0.1, rng.uniform(0.6, 0.9)))
            if rng.random() < 0.5:
                model.add(cap(stone, height - 0.03, (0.2, 0.3), 0.03), MOSS)
    newel = box(0.6, 0.9, 0.6).on(0, 0, 0) + tapered_box((0.72, 0.72), (0.2, 0.2), 0.25).on(
        0, 0.9, 0
    )
    model.add(newel.at(1.95, 0, 2.25).paired().around(2), STONE)
    return Piece(model, [block(0.5, 1.0, 5.0, x=x) for x in (-2.0, 2.0)])


def stone_lantern() -> Model:
    model, rng = Model(), random.Random(7)
    model.add(
        lathe([(0.42, 0), (0.38, 0.18), (0.2, 0.28), (0.17, 0.75), (0.4, 0.9), (0.4, 0.98)], 6),
        STONE,
        shade=(0.1, 0.8),
    )
    model.add(cylinder(0.27, 0.42, 6, bevel=0).on(0, 0.98, 0), LAMP, shade=(0.8, 0.2))
    model.add(box(0.07, 0.42, 0.07, 0).on(0, 0.98, 0.29).turn(y=30).around(6), STONE)
    roof = lathe([(0.36, 1.4), (0.36, 1.46), (0.12, 1.7), (0, 1.9)], 6)
    model.add(roof, STONE, shade=(0.6, 1))
    model.add(cap(roof, 1.62, (0.6, 0.2), 0.02), MOSS)
    blades(model, (0.4, 0, 0.2), 0.45, rng)
    return model


def lantern() -> Piece:
    glints = Haze("Sparkle", (0, 1.2, 0), 1.6, (255, 220, 130))
    return Piece(
        stone_lantern(), [post(0.4, 1.8)], [Light((0, 1.5, 0), LAMP_GLOW, 4.5, 4.0)], [glints]
    )


PIECES = (pillar, broken_pillar, wall, round_court, arena_ring, bridge, lantern)
