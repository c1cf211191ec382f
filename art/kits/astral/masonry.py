"""Floors on the 4 m grid, at two heights, and the trim that finishes their outline."""

import random

from kits.astral.colours import AMETHYST, CRAG, GOLD, ICE, INLAY, LAPIS, MARBLE, NIGHT, STONE
from kits.astral.marks import constellation, curve
from kits.astral.parts import crystals, root, sparkle
from kits.forms import beam, placed, plaque
from kits.modular import OUTSIDE
from kits.paving import lay
from kits.piece import FLOOR, MODULE, Box, Piece
from toolkit.model import Model
from toolkit.shapes import box, extrude, lathe, sphere

RISE = 1.5
_STEPS = 8


def _paving(seed: int) -> Model:
    """A lapis diamond in marble, so that a floor of them is one lattice."""
    model, rng = Model(), random.Random(seed)
    model.add(box(MODULE, 0.55, MODULE, 0).on(0, -0.6, 0), NIGHT, shade=(0, 0.1))
    for turn in range(4):
        quarter = Model()
        lay(
            quarter,
            [(0.015, 0.015), (1.96, 0.015), (0.015, 1.96)],
            LAPIS,
            rng.uniform(0.4, 0.65),
            rng,
        )
        for outline in (
            [(1.985, 0.04), (1.985, 1.96), (1.025, 1.0)],
            [(0.04, 1.985), (1.96, 1.985), (1.0, 1.025)],
        ):
            lay(quarter, outline, MARBLE, rng.uniform(0.3, 0.55), rng)
        model.include(quarter, placed(0, 0, 0, turn=turn * 90))
    return model


def tile_a() -> Piece:
    model = _paving(1)
    model.add(sparkle(0.4).at(0, 0.006, 0), INLAY, shade=(0.5, 0.9))
    return Piece(model, [FLOOR])


def tile_b() -> Piece:
    model = _paving(2)
    stars = [(-1.1, 0.25), (-0.4, 0.5), (0.15, -0.2), (0.9, -0.35), (0.3, -1.0)]
    model.include(constellation(stars, 0.008, 0.16), placed(0, 0, 0))
    return Piece(model, [FLOOR])


def tile_c() -> Piece:
    model = _paving(3)
    model.add(curve(0.85, 0.05, 0, 360, 0.008, 16), INLAY, shade=(0.5, 0.5))
    model.add(curve(0.1, 0.18, 0, 360, 0.012, 8).at(0.6, 0, 0.6), INLAY, shade=(0.9, 0.9))
    return Piece(model, [FLOOR])


def footing(model: Model, seed: int) -> None:
    """The rock under 4 m of outline."""
    rng = random.Random(seed)
    for index in range(3):
        crag = root(rng.uniform(0.95, 1.2), rng.uniform(2.8, 5.0), seed + index)
        model.add(crag.at(index * 1.33 - 1.33, -rng.uniform(0.9, 1.2), -0.45), CRAG)


def _kerb() -> Model:
    model, rng = Model(), random.Random(1)
    for index in range(3):
        tone = rng.uniform(0.5, 0.75)
        stone = box(1.31, 0.55, 0.5, 0.07).on(index * 1.333 - 1.333, rng.uniform(-0.36, -0.3), 0.25)
        model.add(stone, STONE, shade=(tone - 0.4, tone))
    model.add(box(MODULE, 0.8, 0.6, 0).on(0, -1.1, 0.05), LAPIS, shade=(0.1, 0.7))
    model.add(box(MODULE, 0.09, 0.1, 0).on(0, -0.85, 0.36), GOLD, shade=(0.2, 0.5))
    footing(model, 3)
    return model


def edge() -> Piece:
    """A kerb along X, on the side of a tile. The drop is toward +Z."""
    return Piece(_kerb())


def parapet() -> Piece:
    """An `edge` with a rail, for the sides that face away from the camera."""
    model = _kerb()
    spindle = lathe([(0.1, 0), (0.17, 0.2), (0.08, 0.6)], 5, caps=False)
    for index in range(6):
        model.add(spindle.at(index * 0.667 - 1.667, 0.2, 0.25), STONE, shade=(0.2, 0.7))
    model.add(box(MODULE, 0.16, 0.36, 0.04).on(0, 0.78, 0.25), STONE, shade=(0.5, 0.8))
    return Piece(model, OUTSIDE)


def corner() -> Piece:
    """A newel where two edges meet. It is the same from every side."""
    model = Model()
    model.add(box(1.05, 1.7, 1.05, 0.08).on(0, -1.25, 0), STONE, shade=(0, 0.6))
    model.add(lathe([(0.5, 0.45), (0.24, 0.62), (0.2, 0.75)], 4), GOLD, shade=(0.1, 0.6))
    model.add(sphere(0.24, 8, 5).at(0, 0.95, 0), ICE, smooth=True, shade=(0.2, 0.9))
    model.add(root(0.9, 4.2, 7).at(0, -1.2, 0), CRAG)
    return Piece(model)


def plinth() -> Model:
    model = Model()
    model.include(_paving(4), placed(0, RISE, 0))
    model.add(box(3.9, RISE, 3.9, 0).on(0, -0.6, 0), LAPIS, shade=(0, 0.6))
    model.add(
        plaque(0, RISE - 0.2, MODULE, 0.36, 0.08).at(0, 0, 2).around(4), STONE, shade=(0.3, 0.7)
    )
    for x in (-1.8, 0, 1.8):
        model.add(plaque(x, 0.27, 0.4, 1.74, 0.1).at(0, 0, 1.95).around(4), STONE, shade=(0, 0.5))
    model.add(
        sparkle(0.34).turn(x=90).at(0.9, 0.5, 1.96).paired().around(4), GOLD, shade=(0.6, 0.6)
    )
    return model


def terrace() -> Piece:
    model = plinth()
    model.add(root(2.2, 5, 2).at(0, -0.6, 0), CRAG)
    return Piece(model, [Box((0, RISE / 2 - 0.25, 0), (MODULE, RISE + 0.5, MODULE))])


def ramp() -> Piece:
    """Eight steps that climb toward +Z."""
    model, rng, colliders = Model(), random.Random(2), []
    for index in range(_STEPS):
        top, z = RISE * (index + 1) / _STEPS, index * 0.5 - 1.75
        colliders.append(Box((0, top / 2 - 0.25, z), (MODULE, top + 0.5, 0.5)))
        # A little low, so that a round floor may lap over the last step.
        for x, width, colour in ((-1.5, 1, MARBLE), (0, 2, LAPIS), (1.5, 1, MARBLE)):
            tone = rng.uniform(0.6, 0.8)
            tread = box(width - 0.02, 0.7, 0.5, 0).on(x, top - 0.73, z)
            model.add(tread, colour, shade=(tone - 1.2, tone))
        nosing = box(MODULE, 0.04, 0.07, 0).on(0, top - 0.06, z - 0.23)
        model.add(nosing, INLAY, shade=(0.6, 0.9))
    bed = extrude([(-2, -0.6), (2, -0.6), (2, RISE - 0.6)], 3.9, 0).turn(y=-90)
    model.add(bed, NIGHT, shade=(0, 0.4))
    return Piece(model, colliders)


def ramp_side() -> Piece:
    """The wall that climbs beside a ramp, on either hand."""
    model = Model()
    wall = extrude([(-2, -1.0), (2, -1.0), (2, RISE + 0.1), (-2, 0.1)], 0.44, 0).turn(y=-90)
    model.add(wall, LAPIS, shade=(0, 0.7))
    model.add(beam((0, 0.2, -2), (0, RISE + 0.2, 2), 0.56, 0.26, 0.06), STONE, shade=(0.4, 0.8))
    for index in range(3):
        model.add(root(0.85, 3 + index % 2, index).at(0, -0.8, index * 1.3 - 1.3), CRAG)
    model.include(crystals(AMETHYST, 3, 1), placed(0, -1.6, -1.9, turn=180, lean=70))
    return Piece(model)


PIECES = (tile_a, tile_b, tile_c, edge, parapet, corner, terrace, ramp, ramp_side)
