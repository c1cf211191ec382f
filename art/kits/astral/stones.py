"""Crystal and masonry, some of which has come loose from the ground."""

import random

from kits.astral.colours import (
    AMETHYST,
    BLUE_GLINT,
    CRAG,
    GOLD,
    GOLD_GLINT,
    ICE,
    NIGHT,
    STONE,
    SUN,
    VIOLET_GLINT,
)
from kits.astral.parts import crystals, island, sparkle
from kits.forms import band, hoop, placed, polar, strokes
from kits.piece import Haze, Light, Piece, block, post
from toolkit.geometry import Vec2
from toolkit.model import Model
from toolkit.shapes import box, cylinder, extrude, lathe, rock, tapered_box


def crystal() -> Piece:
    model = Model()
    for seed in range(5):
        x, z = polar(0.55, seed * 72)
        model.add(rock(0.9, 0.55, 0.8, seed, 10).at(x, 0.1, z), CRAG, shade=(0.1, 1))
    model.include(crystals(AMETHYST, 8, 1), placed(0, 0.1, 0, size=2.4))
    return Piece(
        model,
        [post(0.95, 2.4)],
        [Light((0, 2.8, 0), (190, 120, 255), 7.0, 4.0)],
        [Haze("Sparkle", (0, 1.5, 0), 2.6, VIOLET_GLINT)],
    )


def shards() -> Piece:
    """Small enough to walk through."""
    model = Model()
    for seed, (x, z, size) in enumerate(((0, 0, 0.8), (0.55, 0.3, 0.45), (-0.4, 0.45, 0.35))):
        model.add(rock(size * 0.8, size * 0.3, size * 0.7, seed, 9).at(x, 0.02, z), CRAG)
        model.include(crystals(ICE, 4, seed), placed(x, 0, z, size=size))
    return Piece(model)


def obelisk() -> Piece:
    """Broken in three, with a crystal holding the upper parts in the air."""
    model = Model()
    model.add(box(1.3, 0.3, 1.3, 0.07).on(0, 0, 0), STONE, shade=(0.1, 0.5))
    model.add(tapered_box((0.95, 0.95), (0.8, 0.8), 1.2).on(0, 0.3, 0), STONE, shade=(0.2, 0.8))
    rune: list[list[Vec2]] = [[(0, 0.55), (0.17, 0.9), (0, 1.25), (-0.17, 0.9), (0, 0.55)]]
    model.add(strokes(rune, 0.08).turn(x=-3.5).at(0, 0, 0.49).around(4), ICE, shade=(0.5, 0.9))
    model.add(lathe([(0, 1.45), (0.26, 1.8), (0, 2.2)], 4), ICE)
    upper = tapered_box((0.74, 0.74), (0.64, 0.64), 0.5).turn(y=24, z=5)
    model.add(upper.on(0, 2.15, 0), STONE, shade=(0.5, 0.9))
    model.add(lathe([(0.42, 2.85), (0, 3.45)], 4).turn(y=50), GOLD, shade=(0.4, 1))
    return Piece(model, [post(0.68, 3.0)], hazes=[Haze("Sparkle", (0, 1.8, 0), 1.3, BLUE_GLINT)])


def beacon() -> Piece:
    """The kit's warm lamp: a small star over a bowl."""
    model = Model()
    model.add(lathe([(0.5, 0), (0.5, 0.15), (0.26, 0.3), (0.2, 0.8)], 6), STONE, shade=(0.1, 0.8))
    model.add(lathe([(0.2, 0.75), (0.48, 1.0), (0.4, 1.0), (0, 0.88)], 8), GOLD)
    model.add(rock(0.42, 0.46, 0.42, 1, 14).at(0, 1.4, 0), SUN)
    model.add(hoop(0.4, 0.46, 0.05, 14).turn(x=25, z=20).at(0, 1.4, 0), GOLD, shade=(0.6, 1))
    return Piece(
        model,
        [post(0.45, 1.6)],
        [Light((0, 2.2, 0), (255, 190, 110), 7.0, 3.5)],
        [Haze("Flame", (0, 1.25, 0), 0.6, GOLD_GLINT)],
    )


def balustrade() -> Piece:
    """A low, broken parapet that runs along X."""
    model, rng = Model(), random.Random(1)
    model.add(box(3.0, 0.25, 0.7, 0.06).on(0, 0, 0), STONE, shade=(0.1, 0.5))
    for index, height in enumerate((0.6, 0.6, 0.6, 0.4, 0.25)):
        spindle = lathe([(0.13, 0), (0.2, height * 0.35), (0.11, height)], 6)
        model.add(spindle.at(index * 0.58 - 1.16, 0.25, 0), STONE, shade=(0.2, 0.8))
    model.add(box(1.75, 0.2, 0.55, 0.05).on(-0.6, 0.84, 0), STONE, shade=(0.5, 0.9))
    for x, y, size in ((0.65, 1.1, 0.5), (1.15, 1.4, 0.34), (1.45, 1.7, 0.22)):
        piece = box(size, 0.2, size).turn(x=rng.uniform(-30, 30), z=25, y=rng.uniform(0, 50))
        model.add(piece.at(x, y, 0), STONE, shade=(0.5, 1))
    return Piece(model, [block(3.0, 1.1, 0.7)])


def moon_gate() -> Piece:
    """A ring of stones round a star, open toward +Z."""
    model = Model()
    model.add(box(3.8, 0.3, 1.6, 0.07).on(0, 0, 0), STONE, shade=(0.1, 0.55))
    keystone = extrude([(-0.4, 1.6), (0.4, 1.6), (0.56, 2.25), (-0.56, 2.25)], 0.75, 0.07)
    mark = sparkle(0.24).turn(x=90).at(0, 1.92, 0.385)
    for index in range(12):
        loose = 0.4 if index in (1, 2) else 0.12 if index in (0, 3) else 0
        for shape, colour in ((keystone, STONE), (mark, AMETHYST)):
            stone = shape.at(0, loose, 0).turn(z=index * 30).at(0, 2.1, 0)
            model.add(stone, colour, shade=lambda _, y, __: 0.35 + y * 0.15)
    model.add(hoop(1.42, 1.54, 0.2, 24).turn(x=90).at(0, 2.1, 0), GOLD, shade=(0.3, 1))
    model.add(sparkle(1.1, 4, 0.26).turn(x=90).at(0, 2.1, 0).around(2), ICE, shade=(0.6, 1))
    return Piece(
        model,
        [block(4.2, 4.0, 1.6)],
        [Light((0, 2.0, 1.6), (120, 190, 255), 7.5, 3.0)],
        [Haze("Sparkle", (0, 2.1, 0.3), 3.0, BLUE_GLINT)],
    )


def shrine() -> Piece:
    """A ruined rotunda on an island of its own, out of reach."""
    top = island(2.9, 8)
    top.add(cylinder(2.1, 0.25, 12).on(0, 0, 0), STONE, shade=(0.2, 0.6))
    top.add(cylinder(1.3, 0.05, 12).on(0, 0.24, 0), NIGHT)
    top.add(sparkle(1.1, 6, 0.42).at(0, 0.3, 0), GOLD)
    for index, height in enumerate((2.2, 2.2, 1.3, 0.6, 0.9, 2.2)):
        x, z = polar(1.7, index * 60)
        top.add(cylinder(0.26, height, 8).on(x, 0.25, z), STONE, shade=(0.3, 1))
        top.add(band(0.27, 0.45, 0.14, 8).at(x, 0, z), GOLD)
    lintel = box(2.2, 0.3, 0.6).on(0, 2.45, 1.5)
    top.add(lintel.turn(y=30) + lintel.turn(y=-30).at(0, 0.01, 0), STONE, shade=(0.5, 0.9))
    top.add(lathe([(0, 0.7), (0.35, 1.3), (0, 2.0)], 4), ICE)
    model = Model()
    model.include(top, placed(0, -5.0, 0, lean=5))
    return Piece(model)


PIECES = (crystal, shards, obelisk, beacon, balustrade, moon_gate, shrine)
