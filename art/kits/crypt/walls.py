"""A chamber's walls, and the dark masonry behind them that also fills the space between rooms."""

import math
import random

import numpy as np

from kits.baking import sheet
from kits.crypt.chamber import Chamber
from kits.crypt.colours import (
    BONE,
    BRONZE,
    CANDLELIGHT,
    CLOTH,
    DARK_STONE,
    HOLLOW,
    NICHE,
    ROOF,
    STONE,
)
from kits.crypt.parts import candle, candle_clump, candlelight, long_bone, skull, upright
from kits.forms import paver, placed, polar, rectangle
from kits.piece import MODULE, Light, Piece, block
from kits.regions import distance_at, edges, polygon, wall_boxes
from toolkit.geometry import Shape, Vec2
from toolkit.model import Model
from toolkit.shapes import lathe, rock

_HEIGHT = 2.0
_ROOF = 1.75
_THICKNESS = 1.5
_BAY = 3.6


def _panel(outline: list[Vec2], z: float) -> Shape:
    return Shape.of([(x, y, z) for x, y in outline], [range(len(outline))])


def _lancet(half: float, bottom: float, top: float, z: float) -> Shape:
    side = [(half, bottom), (half, top - half * 1.2), (half * 0.65, top - half * 0.5)]
    return _panel([*side, (0, top), *((-x, y) for x, y in reversed(side))], z)


def shrine(model: Model) -> None:
    model.add(_lancet(0.72, 0.4, 1.88, 0.05), STONE, shade=(0.7, 1))
    model.add(_lancet(0.54, 0.5, 1.68, 0.06), NICHE)
    model.add(paver(rectangle(0, 0.15, 1.5, 0.5), 0, 0.5, 0.05), STONE, shade=(0.2, 0.7))
    for x, height in ((-0.4, 0.22), (-0.12, 0.45), (0.16, 0.3), (0.42, 0.16)):
        candle(model, (x, 0.5, 0.22), height)


def shelves(model: Model) -> None:
    for y, heads in ((0.42, (-0.6, 0.55)), (1.15, (-0.05,))):
        model.add(upright(-0.95, 0.95, y, y + 0.55, 0.05), HOLLOW)
        model.add(paver(rectangle(0, 0.1, 2.1, 0.36), y - 0.12, y, 0.02), STONE, shade=(0.3, 0.8))
        for x in heads:
            model.include(skull(), placed(x, y, 0.1, turn=x * 25))
    model.add(long_bone(0.6).at(0.55, 1.15, 0.17), BONE)


def banner(model: Model) -> None:
    model.add(
        _panel([(0, 0.35), (0.5, 0.65), (0.5, 2.07), (-0.5, 2.07), (-0.5, 0.65)], 0.16), CLOTH
    )
    model.add(sheet(rectangle(0, -0.22, 1.0, 0.76), 2.07), CLOTH, shade=(0.8, 0.8))
    bell = [
        (0.3, 1.0),
        (0.17, 1.2),
        (0.14, 1.5),
        (0, 1.62),
        (-0.14, 1.5),
        (-0.17, 1.2),
        (-0.3, 1.0),
    ]
    model.add(_panel(bell, 0.17), BRONZE, shade=(0.6, 1))


def _bay(length: float, rng: random.Random) -> Model:
    """A stretch of wall along X, with its face at Z = 0."""
    model, half = Model(), length / 2
    # Bays overlap at corners, and would flicker if any two ended in the same plane.
    footing = rectangle(0, -_THICKNESS / 2, length - 0.01, _THICKNESS - 0.02)
    backing = paver(footing, 0, _ROOF + rng.uniform(0.05, 0.14), 0)
    model.add(backing, ROOF, shade=(0, rng.uniform(0.5, 0.75)))
    count = max(1, round(length / 1.15))
    for row in range(4):
        joints = [
            -half,
            *(-half + length * (at + row % 2 / 2) / count for at in range(1 - row % 2, count)),
            half,
        ]
        for left, right in zip(joints, joints[1:], strict=False):
            tone = 0.18 + row * 0.1 + rng.uniform(0, 0.22)
            brick = upright(left + 0.02, right - 0.02, row * 0.45, row * 0.45 + 0.41, 0.02)
            model.add(brick, STONE, shade=(tone - 0.1, tone))
    for at in range(count):
        coping = rectangle(-half + length * (at + 0.5) / count, -0.3, length / count, 0.86)
        model.add(
            paver(coping, 1.78, _HEIGHT + rng.uniform(-0.04, 0.05), 0.07),
            STONE,
            shade=(0, rng.uniform(0.3, 0.55)),
        )
    return model


def _pier(model: Model, *, lit: bool) -> None:
    shaft = [(0.62, 0), (0.52, 0.45), (0.52, 2.1), (0.66, 2.14), (0.62, 2.3)]
    model.add(lathe(shaft, 4, caps=False), STONE, shade=(0.1, 0.75))
    model.add(
        lathe([(0.62, 2.3), (0, 2.3 if lit else 2.58)], 4, caps=False), STONE, shade=(0.55, 0.8)
    )
    if lit:
        candle_clump(model, (0, 2.3, 0), 3, 1)


def _slab(model: Model, outline: list[Vec2], rng: random.Random) -> None:
    top, tone = _ROOF - rng.uniform(0, 0.2), rng.uniform(0.3, 0.7)
    model.add(paver(outline, top - 0.2, top, 0.09), ROOF, shade=(0.1, tone))


def _roof(model: Model, room: Chamber, rng: random.Random) -> None:
    inside = polygon(room.opened())
    for x in np.arange(1 - room.half[0], room.half[0], 2):
        for z in np.arange(1 - room.half[1], room.half[1], 2):
            square = rectangle(x, z, 2, 2)
            if (
                distance_at(inside, (x, z)) > 0.9
                and min(distance_at(inside, it) for it in square) > 0.1
            ):
                model.add(paver(square, 0, _ROOF - 0.4, 0), ROOF, shade=(0, 0.1))
                _slab(model, square, rng)


def walls(room: Chamber) -> Piece:
    model, rng, outline = Model(), random.Random(room.name), room.opened()
    inside, bays, lights = polygon(outline), 0, []
    jambs = [it for it in outline if any(2.4 < math.dist(it, door) < 2.6 for door in room.doors)]
    for start, end in edges(outline):
        if room.is_doorway(start, end):
            continue
        length, along = math.dist(start, end), np.subtract(end, start)
        yaw = math.degrees(math.atan2(*along)) + 90
        if distance_at(inside, start + along / 2 + polar(0.2, yaw)) > 0:
            yaw += 180
        count = max(1, round(length / _BAY))
        for index in range(count):
            bay = _bay(length / count, rng)
            x, z = start + along * (index + 0.5) / count
            if length / count > 2.7:
                dress = (shrine, shelves, banner, shrine, shelves)[bays % 5]
                dress(bay)
                bays += 1
                if dress is shrine:
                    dx, dz = polar(0.7, yaw)
                    lights.append(candlelight((x + dx, 1.1, z + dz), 6))
            model.include(bay, placed(x, 0, z, turn=yaw))
            x, z = start + along * index / count
            crowded = any(0.01 < math.dist((x, z), jamb) < 1.6 for jamb in jambs)
            if abs(x) < room.half[0] and abs(z) < room.half[1] and not crowded:
                pier = Model()
                _pier(pier, lit=(x, z) in jambs)
                dx, dz = polar(0.1, yaw)
                model.include(pier, placed(x - dx, 0, z - dz, turn=yaw if index else 0))
    _roof(model, room, rng)
    for x, z in room.doors:
        # One light serves the candles on both jambs.
        dx, dz = room.inward((x, z))
        lights.append(Light((x + dx * 2.1, 2.0, z + dz * 2.1), CANDLELIGHT, 3.7, 5.0))
    return Piece(model, wall_boxes(inside, room.half, 0.8), lights)


def seal() -> Piece:
    bay = _bay(MODULE, random.Random(1))
    shelves(bay)
    model = Model()
    model.include(bay, placed(0, 0, -_THICKNESS, turn=180))
    return Piece(model)


def edge() -> Piece:
    """A wall with a candlelit pier in its middle, finished only toward +Z."""
    bay, pier, model = _bay(MODULE, random.Random(2)), Model(), Model()
    _pier(pier, lit=True)
    model.include(bay, lambda shape: shape.scale(1, 1, 0.6).at(0, 0, 0.42))
    model.include(pier, placed(0, 0, 0.05))
    return Piece(model, [block(MODULE, _HEIGHT, 1.0)], [candlelight((0, 2.0, 0.9), 3)])


def _fill(seed: int, slabs: list[tuple[float, float, float, float]], stones: int) -> Model:
    model, rng = Model(), random.Random(seed)
    model.add(sheet(rectangle(0, 0, MODULE, MODULE), 0), HOLLOW)
    model.add(paver(rectangle(0, 0, MODULE, MODULE), 0, _ROOF - 0.4, 0), ROOF, shade=(0, 0.1))
    for slab in slabs:
        _slab(model, rectangle(*slab), rng)
    for index in range(stones):
        x, z = polar(0.5 * index**0.7, index * 137.5)
        size = 1.0 - index * 0.15
        model.add(
            rock(size, size * 0.6, size * 0.8, seed + index, 9).at(x + 0.4, _ROOF, z),
            DARK_STONE,
            shade=(0, 0.8),
        )
    return model


def _ledger(model: Model, x: float, z: float, turn: float) -> None:
    """A coffin's lid with a cross on it."""
    place, outline = placed(x, _ROOF - 0.2, z, turn=turn), [(0.3, 1.0), (0.5, -0.5), (0.3, -1.0)]
    lid = paver([*outline, *((-u, v) for u, v in outline)], 0, 0.36, 0.08)
    model.add(place(lid), DARK_STONE, shade=(0.1, 0.7))
    cross = sheet(rectangle(0, 0, 0.12, 1.3), 0.37) + sheet(rectangle(0, -0.3, 0.56, 0.12), 0.375)
    model.add(place(cross), STONE, shade=(0.4, 0.4))


def fill_a() -> Piece:
    wheel = [
        (-0.75, -1.25, 2.5, 1.5),
        (1.25, -0.75, 1.5, 2.5),
        (0.75, 1.25, 2.5, 1.5),
        (-1.25, 0.75, 1.5, 2.5),
    ]
    return Piece(_fill(1, [*wheel, (0, 0, 1, 1)], 0))


def fill_b() -> Piece:
    model = _fill(2, [(-1, -1, 2, 2), (1, -1.25, 2, 1.5), (1, 0.75, 2, 2.5), (-1, 1, 2, 2)], 5)
    return Piece(model)


def fill_c() -> Piece:
    model = _fill(3, [(-0.5, -1, 3, 2), (1.5, -1, 1, 2), (-1.25, 1, 1.5, 2), (0.75, 1, 2.5, 2)], 0)
    _ledger(model, -0.5, -1, 84)
    candle(model, (1.0, _ROOF - 0.15, -0.6), 0.25, 0.06)
    return Piece(model)


def fill_d() -> Piece:
    slabs = [
        (-1.25, -0.75, 1.5, 2.5),
        (-1.25, 1.25, 1.5, 1.5),
        (0.75, -1.25, 2.5, 1.5),
        (0.75, 0.75, 2.5, 2.5),
    ]
    model = _fill(4, slabs, 2)
    _ledger(model, -1.25, -0.7, 8)
    return Piece(model)


PIECES = (seal, edge, fill_a, fill_b, fill_c, fill_d)
