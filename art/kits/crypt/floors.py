"""A chamber's floor: modelled stones for crisp joints, under a picture of wear and damp."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kits.baking import Canvas, sheet, toned
from kits.crypt.chamber import Area, Chamber
from kits.crypt.colours import (
    BRAID,
    CARPET,
    DARK_FLAG,
    FLAGSTONE,
    JOINT,
    MOULD,
    PALE_FLAG,
)
from kits.crypt.lights import WATER_LEVEL
from kits.forms import paver, polar, rectangle
from kits.painting import smoothstep
from kits.paving import course
from kits.piece import Haze, Piece
from kits.regions import distance_at, edges, floor_boxes, polygon
from toolkit.geometry import Shape, Vec2, join
from toolkit.palette import Rgb
from toolkit.shapes import loft

STEP = 0.5
BED = -0.05
# In steps.
_SIZES = ((4, 3), (3, 4), (3, 3), (3, 2), (2, 3), (4, 2), (2, 2))
_OFFCUTS = ((2, 2), (3, 1), (1, 3), (2, 1), (1, 2), (1, 1))


@dataclass(frozen=True)
class Stone:
    outline: list[Vec2]
    top: float
    colour: Rgb


def _split(corners: list[Vec2], rng: random.Random) -> list[list[Vec2]]:
    """A flag broken in two."""
    a, b, c, d = np.array(corners)
    near, far, gap = (
        a + (b - a) * rng.uniform(0.2, 0.45),
        d + (c - d) * rng.uniform(0.55, 0.8),
        (b - a) * 0.012,
    )
    return [
        [(x, z) for x, z in half]
        for half in ((a, near - gap, far - gap, d), (near + gap, b, c, far + gap))
    ]


def _room_flags(room: Chamber, rng: random.Random) -> Iterator[Stone]:
    xs, zs = (np.arange(-half, half, STEP) for half in room.half)
    x, z = np.meshgrid(xs + STEP / 2, zs + STEP / 2)
    free = (polygon(room.opened())(x, z) < 0.6) & (room.water()(x, z) > STEP)
    for u, v, radius in room.rosettes:
        free &= np.hypot(x - u, z - v) > radius - 0.5
    return flags(free, room.half, rng)


def flags(free: NDArray[np.bool_], half: Vec2, rng: random.Random) -> Iterator[Stone]:
    """Paves the free cells of a grid, and marks them as taken."""
    xs, zs = (np.arange(-extent, extent, STEP) for extent in half)
    for row, column in np.ndindex(free.shape):
        for wide, deep in (*rng.sample(_SIZES, len(_SIZES)), *_OFFCUTS):
            patch = free[row : row + deep, column : column + wide]
            if patch.sum() == wide * deep:
                patch[:] = False
                width, depth = wide * STEP, deep * STEP
                square = rectangle(
                    xs[column] + width / 2, zs[row] + depth / 2, width - 0.04, depth - 0.04
                )
                corners = [
                    (u + rng.uniform(-0.025, 0.025), v + rng.uniform(-0.025, 0.025))
                    for u, v in square
                ]
                colour = toned(FLAGSTONE, rng.uniform(0.84, 1.12))
                for part in (
                    _split(corners, rng) if wide * deep > 5 and rng.random() < 0.16 else [corners]
                ):
                    yield Stone(part, rng.uniform(-0.012, 0), colour)
                break


def _star(radius: float) -> Iterator[tuple[list[Vec2], str]]:
    for point in range(8):
        tip = (radius - 0.7) * (0.65 if point % 2 else 1)
        for side, colour in ((-15, PALE_FLAG), (15, BRAID)):
            yield (
                [
                    polar(0.75, point * 45),
                    polar(tip, point * 45),
                    polar(tip * 0.3 + 0.4, point * 45 + side),
                ],
                colour,
            )


def _dial(radius: float) -> Iterator[tuple[list[Vec2], str]]:
    """A bell within the twelve hours, of which the last is still to be struck."""
    flank = [(2.7, -2.0), (2.0, -1.3), (1.55, 0), (1.4, 1.5), (0.95, 2.3), (0.25, 2.6)]
    for side, colour in ((1, PALE_FLAG), (-1, BRAID)):
        for (wide, low), (narrow, high) in zip(flank, flank[1:], strict=False):
            yield (
                [(0, low + 0.04), (side * wide, low + 0.04), (side * narrow, high), (0, high)],
                colour,
            )
    yield rectangle(0, -2.25, 5.7, 0.4), BRAID
    for middle in (-3.0, 3.05):
        yield [(u, v + middle) for u, v in (polar(0.45, step * 60) for step in range(6))], BRAID
    for hour in range(12):
        mark = [(radius - 3.2, 0), (radius - 1.7, -2.6), (radius - 0.9, 0), (radius - 1.7, 2.6)]
        yield [polar(reach, hour * 30 + off) for reach, off in mark], BRAID if hour else JOINT


def _rosette(x: float, z: float, radius: float, emblem: str, rng: random.Random) -> Iterator[Stone]:
    def stone(outline: list[Vec2], top: float, colour: str) -> Stone:
        return Stone(
            [(x + u, z + v) for u, v in outline], top, toned(colour, rng.uniform(0.9, 1.08))
        )

    rings = np.linspace(0.7, radius - 0.5, max(2, round(radius / 1.4) + 1))
    yield stone([polar(0.7, 45 * step) for step in range(8)], 0.02, PALE_FLAG)
    for index, (inner, outer) in enumerate(zip(rings, rings[1:], strict=False)):
        for outline in course(inner, outer, 4 * round(outer * 0.6 + 1), rng):
            yield stone(outline, 0.02, DARK_FLAG if index % 3 == 1 else FLAGSTONE)
    for outline in course(radius - 0.5, radius, 4 * round(radius * 0.6 + 2), rng):
        yield stone(outline, 0.025, PALE_FLAG)
    for outline, colour in {"star": _star, "dial": _dial}[emblem](radius):
        yield stone(outline, 0.032, colour)


def _kerb(pool: Area, rng: random.Random) -> Iterator[Stone]:
    x, z, width, depth = pool
    for start, end in edges(rectangle(x, z, width + STEP, depth + STEP)):
        length = math.dist(start, end)
        count, way = round(length / 1.2), np.subtract(end, start) / length
        for index in range(count):
            u, v = start + way * (length * (index + 0.5) / count - STEP / 2)
            across, along = np.abs(way) * (length / count - STEP) + STEP - 0.02
            yield Stone(
                rectangle(u, v, across, along), 0.035, toned(PALE_FLAG, rng.uniform(0.95, 1.2))
            )


def _carpet(x: float, z: float, width: float, depth: float) -> Iterator[Stone]:
    for layer, (inset, colour) in enumerate(((0, CARPET), (0.3, BRAID), (0.55, CARPET))):
        yield Stone(
            rectangle(x, z, width - inset, depth - inset), 0.006 + layer * 0.004, toned(colour, 1)
        )
    count = int(max(width, depth) / 2)
    for index in range(count):
        offset = (index - (count - 1) / 2) * 1.8
        u, v = (x + offset, z) if width > depth else (x, z + offset)
        yield Stone(
            [(u - 0.3, v), (u, v + 0.3), (u + 0.3, v), (u, v - 0.3)], 0.017, toned(BRAID, 0.85)
        )


def _bed(room: Chamber) -> Shape:
    """The mortar under the stones, with a basin sunk in it for each pool."""
    rims = [corner for pool in room.pools for corner in rectangle(*pool)]
    xs, zs = (
        sorted({-half, half, *(corner[axis] for corner in rims)})
        for axis, half in enumerate(room.half)
    )
    shapes = []
    for left, right in zip(xs, xs[1:], strict=False):
        for near, far in zip(zs, zs[1:], strict=False):
            middle = (left + right) / 2, (near + far) / 2
            if distance_at(room.water(), middle) > 0:
                shapes.append(sheet(rectangle(*middle, right - left, far - near), BED))
    for x, z, width, depth in room.pools:
        rim, foot = rectangle(x, z, width, depth), rectangle(x, z, width - 0.2, depth - 0.2)
        rings = [[(u, BED, v) for u, v in rim], [(u, WATER_LEVEL, v) for u, v in foot]]
        shapes += [loft(rings, caps=False), sheet(foot, WATER_LEVEL)]
    return join(shapes)


def _paint_water(canvas: Canvas, room: Chamber) -> None:
    depth = -room.water()(canvas.x, canvas.z)
    wet = smoothstep(0.08, 0.14, depth)
    canvas.wash("#16404a", wet)
    canvas.wash("#0c202e", wet * smoothstep(0.2, 1.8, depth))
    ripples = smoothstep(0.8, 1, np.sin(depth * 5 + canvas.noise(2.5, 7) * 1.5))
    canvas.wash("#3c7880", wet * ripples * 0.4)
    canvas.glow = np.maximum(canvas.glow, wet * 0.35)


def floor(room: Chamber) -> Piece:
    rng, canvas = random.Random(room.name), Canvas(room.half, 20, JOINT)
    stones = [
        *_room_flags(room, rng),
        *(stone for carpet in room.carpets for stone in _carpet(*carpet)),
        *(stone for rosette in room.rosettes for stone in _rosette(*rosette, room.emblem, rng)),
        *(stone for pool in room.pools for stone in _kerb(pool, rng)),
    ]
    canvas.fill((stone.outline, stone.colour) for stone in stones)
    from_wall = -polygon(room.opened())(canvas.x, canvas.z)
    for door in room.doors:
        from_wall += 3 * smoothstep(2.2, 0.5, np.hypot(canvas.x - door[0], canvas.z - door[1]))
    damp = (
        canvas.noise(5, len(room.name))
        + 0.45 * canvas.noise(0.9, 2)
        - np.clip(from_wall, 0, 8) * 0.5
    )
    canvas.wash(MOULD, smoothstep(0, 0.5, damp) * 0.5)
    canvas.shade(1 + 0.05 * canvas.noise(6, 3) + 0.025 * canvas.noise(0.8, 4))
    _paint_water(canvas, room)
    canvas.shade(0.6 + 0.4 * smoothstep(-0.2, 1.6, from_wall))
    shape = join(paver(stone.outline, BED, stone.top, 0.05) for stone in stones) + _bed(room)
    mists = [
        Haze("Mist", (x * room.half[0], 0.3, z * room.half[1]), 3.5, (70, 88, 124))
        for x, z in ((0.45, 0.4), (-0.45, -0.4))
    ]
    return Piece(
        canvas.on(shape, indexed=True), floor_boxes(room.walkable(), room.half), hazes=mists
    )
