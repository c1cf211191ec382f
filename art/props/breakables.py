"""What a blow breaks: pots and a powder keg, whole and in pieces."""

import random

from kits.camp.colours import DARK_WOOD, EMBER, FLAME, FLAME_CORE, IRON, SOOT, WOOD
from kits.forms import band, disc, hoop, paver, placed, polar, strokes
from kits.piece import Haze, Piece
from toolkit.geometry import Shape, Vec2
from toolkit.model import Model
from toolkit.palette import Swatch, swatch
from toolkit.shapes import box, circle, extrude, lathe, loft, rock, sphere, tube

# Warm and light, which none of the three domains' floors is.
_TERRACOTTA = swatch("#e8a468", "#8a4c34", glow=0.1)
_BUFF = swatch("#ecd0a0", "#94704c", glow=0.1)
_GLAZE = swatch("#48a0a0", "#245860")
_STAVE = swatch("#dc6428", "#6c2414", glow=0.15)
_WARNING = swatch("#fff4d0", "#f0d090", glow=0.6)
_SCORCH = swatch("#3c322e", "#0e0c0e")
# Each pot's place, height, girth and clay.
_POTS = (
    (0.0, 0.16, 1.0, 0.31, _TERRACOTTA),
    (0.42, -0.16, 0.66, 0.25, _BUFF),
    (-0.38, -0.22, 0.46, 0.24, _TERRACOTTA),
)


def _pot(height: float, girth: float, clay: Swatch) -> Model:
    pot = Model()
    wall = [(0.55, 0), (0.9, 0.25), (1, 0.52), (0.86, 0.72), (0.45, 0.86), (0.62, 0.96), (0.6, 1)]
    lip = [(0.42, 1), (0.34, 0.88)]
    pot.add(lathe([(r * girth, y * height) for r, y in wall + lip], 9, caps=False), clay)
    pot.add(disc(0.38 * girth, 0.9 * height, 9), SOOT, shade=(0, 0))
    stripe = [(1.03 * girth, 0.53 * height), (0.92 * girth, 0.69 * height)]
    pot.add(lathe(stripe, 9, caps=False), _GLAZE, shade=(0.4, 1))
    if height > 0.6:
        ear = [(0.5, 0.92), (1.02, 0.93), (1.12, 0.8), (0.88, 0.68)]
        handle = tube([(r * girth, y * height, 0) for r, y in ear], 0.032, 4)
        pot.add(handle.paired().turn(y=height * 160), clay, shade=(0.5, 0.9))
    return pot


def urn() -> Piece:
    model = Model()
    for x, z, height, girth, clay in _POTS:
        model.include(_pot(height, girth, clay), placed(x, 0, z))
    return Piece(model)


def urn_broken() -> Piece:
    model, rng = Model(), random.Random(4)
    for x, z, height, girth, clay in _POTS:
        peaks = [height * rng.uniform(*((0.17, 0.24), (0.07, 0.12))[i % 2]) for i in range(9)]
        outer, inner = (
            [(u, y, v) for (u, _, v), y in zip(circle(girth * r, 0, 9), peaks, strict=True)]
            for r in (0.86, 0.7)
        )
        foot, floor = circle(girth * 0.55, 0, 9), circle(girth * 0.4, 0.04, 9)
        model.add(loft([foot, outer, inner], caps=False).at(x, 0, z), clay, shade=(0.1, 0.8))
        bowl = loft([inner, floor, [(0, 0.04, 0)]], caps=False)
        model.add(bowl.at(x, 0, z), clay, shade=(0, 0.2))
    for index in range(14):
        size = rng.uniform(0.08, 0.15)
        shard = extrude([(-size, 0), (size, -size * 0.4), (size * 0.3, size * 1.2)], 0.03, 0)
        x, z = polar(rng.uniform(0.5, 0.8), index * 137.5)
        shard = shard.turn(x=rng.uniform(65, 90), y=rng.uniform(0, 360)).on(x, 0, z)
        model.add(shard, (_TERRACOTTA, _BUFF, _TERRACOTTA, _GLAZE)[index % 4], shade=(0.4, 0.9))
    return Piece(model)


def _skull() -> Model:
    """Painted on a board that faces +Z, with crossed bones behind it."""
    mark = Model()
    half: list[Vec2] = [(0.06, 0.17), (0.13, 0.11), (0.13, 0), (0.07, -0.04), (0.07, -0.11)]
    mark.add(extrude(half + [(-x, y) for x, y in half[::-1]], 0.08, 0), _WARNING)
    mark.add(box(0.065, 0.07, 0.02, 0).at(0.055, 0.05, 0.04).paired(), SOOT, shade=(0, 0))
    mark.add(strokes([[(-0.2, -0.16), (0.2, 0.1)]], 0.06).paired().at(0, 0, -0.015), _WARNING)
    return mark


def keg() -> Piece:
    model = Model()
    staves = lathe(
        [(0.36, 0), (0.45, 0.28), (0.45, 0.62), (0.36, 0.9), (0.31, 0.9)], 12, caps=False
    )
    for index in range(12):
        stave = Shape(staves.points, staves.faces[index::12]).where(lambda _c, _n: True)
        model.add(stave, _STAVE, shade=(0.1, 1) if index % 2 else (0, 0.72))
    model.add(hoop(0.29, 0.385, 0.07, 12).at(0, 0.89, 0), IRON, shade=(0, 0.6))
    model.add(band(0.4, 0.14, 0.09) + band(0.405, 0.76, 0.07), IRON, shade=(0, 0.5))
    model.add(disc(0.33, 0.87), _STAVE, shade=(0.5, 0.5))
    model.add(lathe([(0.2, 0.87), (0.07, 0.97), (0, 0.98)], 7, caps=False), SOOT)
    for turn in (0, 120, 240):
        x, z = polar(0.435, turn + 60)
        model.include(_skull(), placed(x, 0.45, z, turn=turn + 60))
    fuse = [(0, 0.95, 0), (0.02, 1.1, 0), (0.1, 1.19, 0.02), (0.21, 1.2, 0.04)]
    model.add(tube(fuse, 0.032, 5), FLAME, shade=(0, 1))
    model.add(sphere(0.075, 6, 4).at(*fuse[-1]), FLAME_CORE)
    for index in range(8):
        spark = lathe([(0.035, 0), (0, 0.21)], 3).turn(x=35 + index % 3 * 40, y=index * 137.5)
        model.add(spark.at(*fuse[-1]), FLAME, shade=(0.6, 1))
    return Piece(model, hazes=[Haze("Embers", fuse[-1], 0.5, (255, 190, 70))])


def keg_broken() -> Piece:
    model, rng = Model(), random.Random(5)
    rim = [polar(rng.uniform(*((0.9, 1.25), (0.72, 0.85))[i % 2]), i * 15) for i in range(24)]
    scorch = loft([[(x, 0.025, z) for x, z in rim], [(0, 0.035, 0)]], caps=False)
    model.add(scorch, _SCORCH, shade=(1, 0))
    for index in range(8):
        length = rng.uniform(0.35, 0.6)
        board = [
            (-0.07, 0),
            (0.07, 0),
            (0.08, length),
            (0.01, length - 0.1),
            (-0.07, length - 0.04),
        ]
        stave = extrude(board, 0.04, 0).turn(x=rng.uniform(76, 88), y=rng.uniform(-45, 45))
        stave = stave.on(0, 0.02, rng.uniform(0.3, 0.6)).turn(y=index * 45)
        model.add(stave, (_STAVE, DARK_WOOD, WOOD)[index % 3], shade=(0, 0.6))
    model.add(hoop(0.33, 0.39, 0.06, 10).jitter(0.015, 1).turn(x=12).on(0.1, 0.02, 0), IRON)
    model.add(
        paver([polar(0.2, a) for a in range(0, 200, 40)], 0, 0.07, 0.02), _STAVE, shade=(0, 0)
    )
    for index in range(6):
        x, z = polar(0.15 + index * 0.08, index * 137.5)
        model.add(rock(0.08, 0.05, 0.08, index, 6).on(x, 0.03, z), EMBER, shade=(0, 0.8))
    return Piece(model)


PIECES = (urn, urn_broken, keg, keg_broken)
