"""Boulders, the cliff that bounds a place, and the ruins."""

import random

from kits.camp.colours import GRASS, MOSS, RUNE, STONE
from kits.camp.plants import tuft
from kits.forms import cap, polar, strokes
from kits.piece import MODULE, Piece, block, post
from toolkit.geometry import Shape, Vec2
from toolkit.model import Model
from toolkit.modifiers import bevelled, hull
from toolkit.shapes import box, extrude, loft, rock, tapered_box


def _boulder(width: float, height: float, depth: float, seed: int) -> Shape:
    """Sunk a little, so that it sits in the ground instead of on it."""
    stone = bevelled(rock(width, height * 1.25, depth, seed, 18), width * 0.025, angle=28)
    return stone.on(0, -height * 0.25, 0)


def rock_large() -> Piece:
    model = Model()
    main = _boulder(2.3, 1.65, 1.9, 3).at(-0.1, 0, 0)
    model.add(main, STONE)
    model.add(cap(main, 1.42, (-0.4, 0.1)), MOSS)
    model.add(_boulder(1.1, 0.8, 1.0, 5).at(0.85, 0, 0.45), STONE, shade=(0, 0.8))
    model.add(_boulder(0.7, 0.45, 0.65, 8).at(-0.7, 0, -0.8), STONE, shade=(0, 0.7))
    model.add(tuft(0.45, 1).at(0.1, 0, 0.95) + tuft(0.4, 2).at(0.7, 0, -0.65), GRASS)
    return Piece(model, [post(1.1, 1.7)])


def rock_small() -> Piece:
    model = Model()
    main = _boulder(0.95, 0.6, 0.8, 12)
    model.add(main, STONE)
    model.add(cap(main, 0.56, (0.45, 0.2), 0.025), MOSS)
    model.add(rock(0.4, 0.28, 0.34, 2, 12).at(0.48, 0.08, 0.28), STONE, shade=(0, 0.8))
    model.add(rock(0.25, 0.18, 0.22, 4, 10).at(-0.45, 0.05, -0.35), STONE, shade=(0, 0.8))
    return Piece(model, [post(0.42, 1.0)])


def _crag(width: float, height: float, depth: float, seed: int) -> Shape:
    """A steep block with a sloping top."""
    rng = random.Random(seed)
    slope = rng.uniform(-0.16, 0.16)
    points = []
    for size, up in ((1.0, -0.05), (1.0, 0.55), (0.78, 0.96)):
        for side in range(7):
            x, z = polar(size * rng.uniform(0.9, 1.1), side * 51 + rng.uniform(-16, 16))
            rise = up * (height + x * slope * width + rng.uniform(-0.1, 0.1))
            points.append((x * width / 2, rise, z * depth / 2))
    return hull(points)


def cliff() -> Piece:
    """Runs along X, and overhangs both ends so that a row shows no gaps."""
    model = Model()
    main, second = (
        _crag(3.0, 2.5, 2.2, 4).at(-0.85, 0, -0.1),
        _crag(2.5, 1.95, 2.0, 9).at(1.2, 0, 0),
    )
    for crag, turf, tilt in ((main, 2.15, (0.12, 0.1)), (second, 1.72, (-0.15, 0.2))):
        model.add(bevelled(crag, 0.06, angle=30), STONE, shade=(0, 0.85))
        model.add(cap(crag, turf, tilt, 0.05), MOSS, shade=(-0.1, 0.5))
    ledges = ((0.25, 0.62, 1.5, 1.25), (-1.75, 0.68, 1.1, 0.8), (0.3, -0.68, 1.4, 1.1))
    for seed, (x, z, width, height) in enumerate(ledges):
        ledge = bevelled(_crag(width, height, width * 0.72, seed), 0.04, angle=40)
        model.add(ledge.at(x, 0, z), STONE, shade=(0, 0.7))
    model.add(rock(0.55, 0.45, 0.45, 3).at(1.25, 0.12, 0.98), STONE, shade=(0, 0.6))
    model.add(tuft(0.4, 1).at(-0.8, 0, 1.0) + tuft(0.4, 2).at(1.4, 0, -1.0), GRASS)
    return Piece(model, [block(MODULE, 2.5, 2.2)])


def standing_stone() -> Piece:
    model = Model()
    outline = [
        (-0.5, 0),
        (0.52, 0),
        (0.6, 1.1),
        (0.44, 2.3),
        (-0.02, 2.75),
        (-0.4, 2.5),
        (-0.58, 1.4),
    ]
    stone = bevelled(extrude(outline, 0.62, 0), 0.11, angle=60)
    model.add(stone, STONE)
    model.add(cap(stone, 2.46, (-0.5, 0.2), 0.03), MOSS)
    rune: list[list[Vec2]] = [
        [(0, 0.65), (0, 1.35)],
        [(0, 1.35), (0.22, 1.65), (0, 1.95), (-0.22, 1.65), (0, 1.35)],
        [(-0.22, 1.15), (0, 0.92), (0.22, 1.15)],
        [(0, 1.95), (0, 2.2)],
    ]
    model.add(strokes(rune, 0.11).at(0, 0, 0.3).around(2), RUNE)
    for seed, (x, z, size) in enumerate(
        ((0.55, 0.25, 0.55), (-0.5, -0.25, 0.6), (-0.4, 0.38, 0.35))
    ):
        model.add(rock(size, size * 0.7, size, seed).at(x, size * 0.2, z), STONE, shade=(0, 0.6))
    model.add(tuft(0.4, 3).at(0.1, 0, 0.42) + tuft(0.4, 4).at(0.3, 0, -0.42), GRASS)
    return Piece(model, [block(1.2, 2.7, 0.75)])


def ruin_wall() -> Piece:
    """Runs along X."""
    model, rng = Model(), random.Random(6)
    courses = (
        (-2, -0.9, 0.1, 1.0, 2),
        (-2, -1.4, -0.4, 0.5, 1.3, 2),
        (-2, -1.0, -0.1),
        (-1.95, -1.35, -0.6),
    )
    mossy = {(1, 3), (2, 1), (3, 0)}
    for row, joints in enumerate(courses):
        for index, (left, right) in enumerate(zip(joints, joints[1:], strict=False)):
            stone = box(right - left - 0.01, 0.52, rng.uniform(0.66, 0.78), 0.07)
            stone = stone.turn(y=rng.uniform(-3, 3)).on((left + right) / 2, row * 0.51, 0)
            tone = 0.15 + row * 0.14 + rng.uniform(0, 0.2)
            model.add(stone.jitter(0.012, index), STONE, shade=(tone - 0.1, tone + 0.25))
            if (row, index) in mossy:
                model.add(
                    cap(stone, row * 0.51 + 0.48, (rng.choice((-0.3, 0.3)), 0.25), 0.035), MOSS
                )
    model.add(box(0.66, 0.42, 0.55, 0.07).turn(z=8, y=25).on(1.6, 0.99, 0), STONE, shade=(0.5, 0.9))
    model.add(
        box(0.6, 0.36, 0.42, 0.06).turn(x=18, y=-30).on(0.6, -0.1, 0.58), STONE, shade=(0.1, 0.7)
    )
    model.add(tuft(0.42, 1).at(-1.0, 0, 0.45) + tuft(0.4, 2).at(1.0, 0, -0.45), GRASS)
    model.add(tuft(0.3, 3).at(0.15, 1.02, 0), GRASS)
    return Piece(model, [block(MODULE, 2.0, 0.8)])


def _drum(height: float, broken: float = 0) -> Shape:
    """A fluted length of column; `broken` is how steeply its top is sheared."""
    plan = [polar(0.44 if side % 2 else 0.37, side * 22.5) for side in range(16)]
    levels = ((0.9, 0, 0), (1, 0.05, 0), (1, height - 0.05, broken), (0.86, height, broken))
    return loft([[(x * size, y + x * tilt, z * size) for x, z in plan] for size, y, tilt in levels])


def ruin_pillar() -> Piece:
    model = Model()
    plinth = box(1.2, 0.3, 1.2, 0.06).on(0, 0, 0)
    model.add(plinth, STONE, shade=(0.1, 0.6))
    model.add(cap(plinth, 0.42, (0.25, 0.3), 0.03), MOSS)
    model.add(tapered_box((1.02, 1.02), (0.88, 0.88), 0.25).on(0, 0.3, 0), STONE, shade=(0.3, 0.7))
    model.add(_drum(0.8).at(0, 0.54, 0), STONE, shade=(0.2, 0.65))
    model.add(_drum(0.7).turn(y=9).at(0.02, 1.33, 0), STONE, shade=(0.45, 0.8))
    top = _drum(0.6, 0.5).turn(y=-20).at(-0.03, 2.02, 0.02)
    model.add(top, STONE, shade=(0.6, 1))
    model.add(rock(0.5, 0.22, 0.55, 2).turn(z=24).at(-0.14, 2.58, 0), MOSS)
    model.add(rock(0.42, 0.32, 0.36, 5, 10).at(-0.7, 0.1, 0.45), STONE, shade=(0.2, 0.8))
    model.add(tuft(0.4, 6).at(0.62, 0, -0.4), GRASS)
    return Piece(model, [post(0.6, 2.7)])


PIECES = (rock_large, rock_small, cliff, standing_stone, ruin_wall, ruin_pillar)
