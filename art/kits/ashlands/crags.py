"""Columns of basalt: round each hollow, across a door that leads nowhere, and between rooms."""

import math
import random

from kits.ashlands.cells import cell, honeycomb
from kits.ashlands.colours import ASH, BASALT, DEEP_BASALT, HOLLOW, OBSIDIAN, SCORCHED
from kits.ashlands.ground import CRACK_DEPTH, LAVA_LEVEL
from kits.ashlands.hollow import Hollow
from kits.baking import sheet
from kits.forms import paver, polar, rectangle
from kits.piece import MODULE, Piece, block
from kits.regions import distance_at, union, wall_boxes
from toolkit.geometry import Shape, Vec2
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import lathe


def _sides(prism: Shape) -> Shape:
    return Shape(prism.points, prism.faces[:-1])


def column(
    model: Model,
    outline: list[Vec2],
    height: float,
    stone: Swatch,
    rng: random.Random,
    *,
    hot: bool = False,
) -> None:
    """Its top is tilted, so that no two catch the light alike."""
    prism, (dx, dz) = paver(outline, LAVA_LEVEL, height, 0.07), polar(0.22, rng.uniform(0, 360))
    cx, _, cz = prism.points.mean(axis=0)
    prism = prism.warp(lambda x, y, z: (x, y + (y > 0) * ((x - cx) * dx + (z - cz) * dz), z))
    tone = rng.uniform(0.45, 0.95)
    model.add(_sides(prism), SCORCHED if hot else stone, shade=(-0.2, 1.2) if hot else (0, 0.55))
    top = Shape(prism.points, prism.faces[-1:])
    if stone == BASALT and not hot and math.sin(cx * 0.6) * math.cos(cz * 0.7) + tone > 0.95:
        stone, tone = ASH, tone * 0.25
    model.add(top, stone, shade=lambda x, _, z: tone + (x - cx) * dx + (z - cz) * dz)


def crags(room: Hollow) -> Piece:
    model, rng, seeds = Model(), random.Random(room.name), list(room.seeds)
    for seed, kind in room.seeds.items():
        to_lava, to_floor = distance_at(room.molten, seed), distance_at(room.walkable, seed)
        outline = cell(seed, seeds, room.half)
        if kind == "crag":
            swell = 0.4 * math.sin(seed[0] * 0.7) * math.cos(seed[1] * 0.6)
            height = (
                min(0.55 + min(to_floor, to_lava) * 0.75, 1.75) + swell + rng.uniform(-0.3, 0.45)
            )
            column(
                model,
                outline,
                max(0.5, height),
                BASALT if to_floor < 2 else DEEP_BASALT,
                rng,
                hot=to_lava < 1.3,
            )
        elif kind == "floor" and to_lava < 1.6:
            model.add(_sides(paver(outline, LAVA_LEVEL, CRACK_DEPTH, 0)), SCORCHED, shade=(0.2, 1))
        elif kind == "lava" and to_floor > 2.2 and rng.random() < 0.3:
            stack = cell(seed, seeds, room.half, 0.15)
            column(model, stack, rng.uniform(0.2, 0.9), BASALT, rng, hot=True)
    return Piece(model, wall_boxes(union([room.walkable, room.molten]), room.half, 1.0))


def _ridge(half: Vec2, z: float) -> Model:
    model, rng = Model(), random.Random(1)
    seeds = honeycomb(half, 1.0, rng)
    for seed in seeds:
        outline = [(u, v + z) for u, v in cell(seed, seeds, half)]
        column(model, outline, 1.3 + seed[1] + rng.uniform(-0.3, 0.4), BASALT, rng)
    return model


def seal() -> Piece:
    return Piece(_ridge((2.3, 0.75), -0.75))


def edge() -> Piece:
    """A wall that rises toward +Z."""
    return Piece(_ridge((MODULE / 2, 0.5), 0), [block(MODULE, 1.5, 1.0)])


def _fill(seed: int, rise: float, *, hot: bool = False) -> Model:
    """Its columns overhang the square, so that no straight seam shows."""
    model, rng = Model(), random.Random(seed)
    model.add(sheet(rectangle(0, 0, MODULE, MODULE), 0), HOLLOW)
    half = (4.0, 4.0)
    seeds = honeycomb(half, 1.25, rng)
    for x, z in seeds:
        if max(abs(x), abs(z)) < 2.15:
            height = 1.2 + rise * (1 - math.hypot(x, z) / 2.4) + rng.uniform(-0.35, 0.35)
            glows = hot and math.hypot(x, z) < 1.3
            outline = cell((x, z), seeds, half, 0.1 if glows else 0)
            column(model, outline, height, DEEP_BASALT, rng, hot=glows)
    return model


def fill_a() -> Piece:
    return Piece(_fill(1, 0.2))


def fill_b() -> Piece:
    model = _fill(2, 1.2)
    for index in range(4):
        shard = lathe([(0.4, 0), (0.3, 1.1), (0, 1.9 - index * 0.25)], 4, caps=False)
        model.add(
            shard.turn(x=10 + index * 9, y=index * 130).at(0.5, 1.4, 0.3), OBSIDIAN, shade=(0, 0.55)
        )
    return Piece(model)


def fill_c() -> Piece:
    """Sunken, with fire far down its joints."""
    return Piece(_fill(3, -0.2, hot=True))


def fill_d() -> Piece:
    return Piece(_fill(4, 0.7))


PIECES = (seal, edge, fill_a, fill_b, fill_c, fill_d)
