"""The observatory's round hall. Its parts have their origin at its middle, so a yaw places them."""

import math
import random

from kits.astral.colours import (
    AMETHYST,
    CRAG,
    FRESCO,
    GOLD,
    ICE,
    INLAY,
    LAPIS,
    MARBLE,
    NIGHT,
    STARLIGHT,
    STONE,
)
from kits.astral.marks import constellation, crack, curve, segment
from kits.astral.parts import root, sparkle, star
from kits.baking import sheet
from kits.forms import band, beam, paver, placed, polar
from kits.modular import BLOCKING
from kits.paving import lay
from kits.piece import Box, Piece, block, post
from toolkit.geometry import Vec3
from toolkit.model import Model
from toolkit.modifiers import hull
from toolkit.shapes import box, cylinder, extrude, rock, tube

_RADIUS = 10.0
# The dome starts low, to keep its foot in the picture.
_SPAN, _SPRING, _HEIGHT = 10.5, 1.9, 9.0


def sector() -> Piece:
    """30 degrees of a floor 20 m across."""
    model, rng = Model(), random.Random(1)
    bed = [(0.0, 0.0), *(polar(_RADIUS, heading) for heading in (-15, 0, 15))]
    model.add(hull((x, y, z) for x, z in bed for y in (-0.6, -0.05)), NIGHT, shade=(0, 0.1))
    for inner, outer, count, colour in (
        (0.1, 2.4, 1, LAPIS), (2.4, 3.2, 2, MARBLE), (3.2, 5.2, 2, LAPIS), (5.2, 7.6, 3, LAPIS),
        (7.6, 8.8, 4, MARBLE), (8.8, _RADIUS, 5, MARBLE),
    ):  # fmt: skip
        for index in range(count):
            left = index * 30 / count - 15
            lay(
                model,
                segment(inner, outer, left, left + 30 / count, 0.012),
                colour,
                rng.uniform(0.35, 0.55),
                rng,
            )
    for radius in (2.36, 3.2, 5.2, 7.6):
        model.add(curve(radius, 0.08, -15, 15, 0.006), INLAY, shade=(0.6, 0.6))
    model.add(
        sheet([(0, 0), polar(0.9, -15), (0, 2.2), polar(0.9, 15)], 0.006), INLAY, shade=(0.6, 0.6)
    )
    stars = [(-1.0, 6.0), (-0.4, 6.9), (0.3, 6.2), (1.1, 6.7)]
    model.include(constellation(stars, 0.008, 0.16), placed(0, 0, 0))
    far = _RADIUS * math.cos(math.radians(12))
    return Piece(model, [Box((0, -0.25, far / 2), (5.2, 0.5, far))])


def drum() -> Piece:
    """30 degrees of the low wall that the dome stood on."""
    model, rng = Model(), random.Random(2)
    for left in (-15, -5, 5):
        tone = rng.uniform(0.5, 0.75)
        stone = paver(
            segment(_RADIUS - 0.1, 11.0, left, left + 10, 0.015), -0.4, rng.uniform(0.25, 0.4), 0.09
        )
        model.add(stone, STONE, shade=(tone - 0.45, tone))
        model.add(paver(segment(9.6, 10.8, left, left + 10), -1.9, -0.4, 0), LAPIS, shade=(0, 0.7))
        mark = sparkle(0.35).turn(x=90).at(0, -1.1, 10.78).turn(y=left + 5)
        model.add(mark, GOLD, shade=(0.6, 0.6))
        model.add(root(1.4, rng.uniform(3.5, 6), left + 20).at(0, -1.8, 9.7).turn(y=left + 5), CRAG)
    return Piece(model, [block(5.0, BLOCKING, 0.8, z=10.4)])


def _on_dome(heading: float, rise: float, out: float = 0) -> Vec3:
    """`rise` is in degrees, from the spring of the dome to its crown."""
    x, z = polar((_SPAN + out) * math.cos(math.radians(rise)), heading)
    return x, _SPRING + (_HEIGHT + out) * math.sin(math.radians(rise)), z


def _rib(rise: int) -> Piece:
    model = Model()
    model.add(box(1.15, 0.6, 1.15, 0.07).on(0, 0.1, _SPAN), STONE, shade=(0.1, 0.6))
    model.add(cylinder(0.42, 1.1, 8).on(0, 0.7, _SPAN), STONE, shade=(0.3, 0.8))
    model.add(box(1.0, 0.22, 1.0, 0.05).on(0, 1.75, _SPAN), STONE, shade=(0.5, 0.9))
    path = [_on_dome(0, step) for step in range(0, rise + 1, 8)]
    model.add(
        tube(path, [0.34 - index * 0.025 for index in range(len(path))], 4), GOLD, shade=(0.1, 0.9)
    )
    for index in (1, 2):
        shard = rock(0.3, 0.6 / index, 0.3, index, 8).turn(x=-40, z=index * 30)
        model.add(shard.at(*_on_dome(index, rise + index * 5)), GOLD)
    return Piece(model)


def rib() -> Piece:
    """A column, and most of the brass rib that sprang from it."""
    return _rib(40)


def rib_stump() -> Piece:
    return _rib(8)


def _pane(left: float, low: float, rng: random.Random) -> Model:
    model = Model()
    corners = [(left + side, low + up) for side in (0.3, 9.7) for up in (0.3, 10.7)]
    shape = hull(_on_dome(*corner, out) for corner in corners for out in (0, 0.14))
    tone = rng.uniform(0.6, 1)
    model.add(shape, FRESCO, shade=(tone - 0.25, tone))
    for out, lean in ((-0.12, -90), (0.2, 90)):
        mark = sparkle(rng.uniform(0.18, 0.34)).turn(x=lean - low - 6, y=left + 5)
        model.add(mark.at(*_on_dome(left + rng.uniform(3, 7), low + 5.5, out)), STARLIGHT)
    return model


def vault() -> Piece:
    """What is left of the painted sky, over the half of the hall toward +Z."""
    model, rng = Model(), random.Random(3)
    # The slot in the middle is the telescope's.
    for column, rows in enumerate((1, 2, 3, 3, 3, 2, 0, 0, 0, 0, 0, 0, 2, 3, 3, 2, 2, 1)):
        left = column * 10 - 90
        for row in range(rows):
            model.include(_pane(left, row * 11, rng), placed(0, 0, 0))
    return Piece(model)


def cornice() -> Piece:
    """The beam between two ribs, 30 degrees apart."""
    model = Model()
    for left in (-15, -5, 5):
        model.add(
            beam(_on_dome(left, 0), _on_dome(left + 10, 0), 0.5, 0.3), STONE, shade=(0.3, 0.8)
        )
    return Piece(model)


def fallen_vault() -> Piece:
    """The same sky in pieces on the floor, flat enough to fight on."""
    model, rng = Model(), random.Random(4)
    for index in range(30):
        (x, z), size = polar(rng.uniform(4.5, 9.4), index * 137.5), rng.uniform(0.4, 0.95)
        outline = [polar(size * rng.uniform(0.6, 1), side * 90 + index * 50) for side in range(4)]
        lift = 0.016 + index * 0.0005
        model.add(sheet(outline, lift).scale(1.15, 1, 1.15).at(x, -0.004, z), INLAY)
        model.add(sheet(outline, lift).at(x, 0, z), NIGHT, shade=(0.2, 0.2))
        model.add(sparkle(size * 0.3).scale(1, 0.3, 1).at(x, lift + 0.003, z), ICE)
    for index in range(10):
        shard = extrude([(-0.6, 0), (0.6, 0), (0.35, 0.8), (-0.2, 1.3)], 0.12, 0)
        model.add(
            shard.turn(x=35, z=index % 3 * 15 - 15).at(0, 0, 9.7).turn(y=index * 24 - 108),
            LAPIS,
            shade=(0.4, 1),
        )
    return Piece(model)


def fallen_stars() -> Piece:
    """Stars stuck in the foot of the wall, and the cracks that run in from them."""
    model, rng = Model(), random.Random(5)
    for index in range(9):
        heading = index * 40 + rng.uniform(-10, 10)
        model.add(
            star(rng.uniform(0.6, 0.9)).turn(x=30, z=index * 25).at(0, 0.4, 9.9).turn(y=heading),
            STARLIGHT,
        )
        for spread in (-40, 0, 35):
            seam = crack(0, rng.uniform(1.5, 2.2) if spread else 4.0, 0.16, rng).turn(
                y=180 + spread
            )
            model.add(seam.at(0, 0.006, 9.8).turn(y=heading), AMETHYST, shade=(0.25, 0.25))
    return Piece(model)


def pillar() -> Piece:
    """A stump to stand behind."""
    model = Model()
    model.add(cylinder(0.9, 0.3, 8).on(0, 0, 0), STONE, shade=(0.1, 0.5))
    shaft = cylinder(0.66, 1.3, 10, bevel=0).on(0, 0.3, 0)
    model.add(
        shaft.warp(lambda x, y, z: (x, y + (x * 0.3 if y > 1 else 0), z)), STONE, shade=(0.2, 0.7)
    )
    model.add(band(0.67, 0.5, 0.16, 10), GOLD, shade=(0.2, 0.7))
    for index in range(3):
        x, z = polar(0.3, index * 120)
        size = 0.6 - index * 0.15
        model.add(
            rock(size, size * 0.7, size, index, 9).at(x, 2.05 + index * 0.3, z),
            STONE,
            shade=(0.3, 0.8),
        )
    return Piece(model, [post(0.8, 2.2)])


PIECES = (sector, drum, rib, rib_stump, vault, cornice, fallen_vault, fallen_stars, pillar)
