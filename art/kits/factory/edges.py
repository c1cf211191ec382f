"""What finishes a tiled outline. Each stands on the outline, along X, with +Z to the outside."""

import random

from kits.factory.colours import (
    BRASS,
    BRICK,
    COAL,
    DARK_IRON,
    EMBER,
    IRON,
    LAMP,
    RUST,
    SHALE,
    SLEEPER,
)
from kits.forms import beam, paver, plaque, polar, stud
from kits.modular import BLOCKING, OUTSIDE
from kits.piece import MODULE, Piece, post
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import box, cylinder, lathe, rock, tapered_box, tube

# Reaches the slag sea from a terrace too.
_LEG = 5.7


def edge() -> Piece:
    """A girder and handrail, on a trestle."""
    model = Model()
    model.add(box(MODULE, 0.6, 0.36, 0.04).at(0, -0.24, 0.18), DARK_IRON, shade=(0.2, 1))
    for step in range(5):
        stripe = paver([(-0.3, 0.05), (0.1, 0.05), (0.3, 0.31), (-0.1, 0.31)], 0.06, 0.07, 0.01)
        model.add(stripe.at(step * 0.8 - 1.6, 0, 0), BRASS, shade=(0.6, 0.6))
    model.add(tapered_box((0.14, 0.14), (0.1, 0.1), 0.8, 0).on(1, 0.05, 0.3).paired(), IRON)
    model.add(tube([(-2, 0.85, 0.3), (2, 0.85, 0.3)], 0.055, 6), BRASS, shade=(0.2, 0.8))
    model.add(box(0.42, _LEG, 0.42, 0).at(0, -0.5 - _LEG / 2, 0), DARK_IRON, shade=(0, 1))
    model.add(beam((0, -2.8, 0), (1.9, -0.5, 0), 0.2, 0.2, 0).paired(), IRON, shade=(0, 0.6))
    return Piece(model, OUTSIDE)


def corner() -> Piece:
    """Covers a corner of either hand."""
    model = Model()
    model.add(cylinder(0.5, 0.9, 8).at(0, -0.3, 0), IRON, shade=(0.1, 0.8))
    model.add(cylinder(0.3, _LEG, 6, bevel=0).at(0, -0.6 - _LEG / 2, 0), DARK_IRON)
    model.add(cylinder(0.2, 0.75, 6, top=0.14, bevel=0).on(0, 0.15, 0), DARK_IRON, shade=(0.4, 1))
    model.add(lathe([(0.14, 0.9), (0.22, 1.05), (0.16, 1.22)], 6), LAMP)
    model.add(lathe([(0.17, 1.22), (0, 1.36)], 6), BRASS)
    return Piece(model, [post(0.4, BLOCKING)])


def parapet() -> Piece:
    model, rng = Model(), random.Random(1)
    model.add(box(MODULE, 0.8, 0.5, 0).on(0, -0.35, 0.25), BRICK, shade=(0, 0.3))
    for step in range(5):
        tone = rng.uniform(0.4, 0.85)
        brick = plaque(step * 0.8 - 1.6, 0.22, 0.76, 0.36).at(0, 0, 0.25)
        model.add(brick.around(2).at(0, 0, 0.25), BRICK, shade=(tone - 0.2, tone))
    for x in (-1, 1):
        # Sloped, so that two which cross in a corner do not flicker.
        model.add(
            box(1.97, 0.14, 0.66, 0.04).turn(x=4).on(x, 0.43, 0.25), DARK_IRON, shade=(0.4, 1)
        )
    model.add(join(stud(0.06).at(x, 0.59, 0.25) for x in (-1.7, -0.3, 0.3, 1.7)), BRASS)
    return Piece(model, OUTSIDE)


def parapet_corner() -> Piece:
    model = Model()
    model.add(box(1.1, 1.15, 1.1, 0.06).on(0, -0.35, 0), BRICK, shade=(0, 0.7))
    model.add(box(1.24, 0.16, 1.24, 0.05).on(0, 0.78, 0), DARK_IRON, shade=(0.4, 1))
    model.add(lathe([(0.25, 0.94), (0.44, 1.16), (0.36, 1.16), (0.3, 1.08)], 8, caps=False), IRON)
    for index in range(4):
        x, z = polar(0.17, index * 90)
        model.add(rock(0.28, 0.2, 0.28, index, 8).at(x, 1.13, z), EMBER, shade=(0.5, 1))
    return Piece(model)


def fence() -> Piece:
    """Old sleepers and a worn-out rail, on a shoulder of stones."""
    model, rng = Model(), random.Random(2)
    for step in range(6):
        stone = rock(1.05, 0.6, 0.95, step, 9).turn(y=rng.uniform(0, 360))
        model.add(stone.at(step * 0.68 - 1.7, -0.17, 0.3), SHALE, shade=(0, rng.uniform(0.35, 0.6)))
    for x in (-1.33, 0, 1.33):
        stake = box(0.26, rng.uniform(1.1, 1.35), 0.2, 0.03).turn(z=rng.uniform(-6, 6))
        model.add(stake.on(x, -0.25, 0.25), SLEEPER, shade=(0.2, 1))
    model.add(box(MODULE, 0.13, 0.1, 0).at(0, 0.62, 0.1), RUST, shade=(0.3, 0.9))
    return Piece(model, OUTSIDE)


def _heap(lump: Swatch, glint: Swatch, seed: int) -> Model:
    model, rng = Model(), random.Random(seed)
    mound = lathe([(3.1, -0.35), (2.0, 0.6), (0.8, 1.5), (0, 1.75)], 9, caps=False)
    model.add(mound.jitter(0.12, seed), lump, shade=(0, 0.35))
    for index in range(54):
        reach = 3.1 * ((index + 0.5) / 54) ** 0.55
        x, z = polar(reach, index * 137.5)
        size = rng.uniform(0.55, 1.05)
        stone = rock(size, size * 0.75, size, index, 8).turn(x=rng.uniform(-30, 30), y=index * 40)
        colour = glint if index % 11 == 4 else lump
        model.add(stone.at(x, 1.95 - reach * 0.68, z), colour, shade=(0.1, rng.uniform(0.5, 1)))
    return model


def coal_heap() -> Piece:
    """6 m across, for beyond the edge."""
    return Piece(_heap(COAL, EMBER, 3), [post(2.4, BLOCKING)])


def ore_heap() -> Piece:
    return Piece(_heap(RUST, BRASS, 4), [post(2.4, BLOCKING)])


def cutting() -> Piece:
    """Quarried rock with a seam of ore, 6 m across."""
    model, rng = Model(), random.Random(5)
    for index, (x, z, size, height) in enumerate(
        ((0, 0.4, 3.8, 3.4), (2.0, -0.3, 2.8, 2.2), (-1.9, 0, 2.9, 2.6), (0.2, -1.5, 2.2, 1.3))
    ):
        for bed in range(3):
            width = size * (1 - bed * 0.16)
            slab = rock(width, height * 0.5, width * 0.9, index * 3 + bed, 14).turn(
                y=rng.uniform(0, 360)
            )
            colour = RUST if bed == 1 and index % 2 == 0 else SHALE
            model.add(
                slab.on(x, bed * height * 0.3 - 0.45, z),
                colour,
                shade=(0.05 + bed * 0.1, 0.4 + bed * 0.15),
            )
    return Piece(model, [post(2.4, BLOCKING)])


PIECES = (edge, corner, parapet, parapet_corner, fence, coal_heap, ore_heap, cutting)
