"""High ground. It is paler than the causeway, which tells at a glance what is dry."""

import random

from kits.drowned.colours import DRY_STONE, GOLD, MARBLE, MOSSY_STONE, REEF, VERDIGRIS
from kits.drowned.parts import masonry
from kits.forms import paver, placed, plaque, polar
from kits.paving import course, lay, slabs
from kits.piece import MODULE, Box, Piece, block
from toolkit.model import Model
from toolkit.shapes import box, extrude, lathe

RISE = 1.5
PLATFORM = Box((0, RISE / 2 - 0.25, 0), (MODULE, RISE + 0.5, MODULE))
STEPS = [
    Box((0, RISE * step / 16 - 0.25, step / 2 - 2.25), (MODULE, RISE * step / 8 + 0.5, 0.5))
    for step in range(1, 9)
]


def _terrace(seed: int, slime: float) -> Piece:
    model, top, rng = Model(), Model(), random.Random(seed)
    model.add(box(MODULE, RISE + 0.36, MODULE, 0).on(0, -0.4, 0), REEF, shade=(0, 0.4))
    for outline in slabs(rng):
        stone = MOSSY_STONE if rng.random() < slime else DRY_STONE
        lay(top, outline, stone, rng.uniform(0.38, 0.66), rng)
    model.include(top, placed(0, RISE, 0))
    for side in range(4):
        face = masonry(MODULE, (-0.4, 1.05), 3, side)
        face.add(plaque(0, 1.16, MODULE, 0.22, 0.04), VERDIGRIS, shade=(0.5, 0.9))
        for x in (-1.5, -0.5, 0.5, 1.5):
            face.add(plaque(0, 0, 0.14, 0.14, 0.07).turn(z=45).at(x, 1.16, 0), GOLD)
        face.add(plaque(0, 1.36, MODULE + 0.1, 0.18, 0.14), MARBLE, shade=(0.55, 0.85))
        x, z = polar(2, side * 90)
        model.include(face, placed(x, 0, z, turn=side * 90))
    return Piece(model, [PLATFORM])


def terrace() -> Piece:
    return _terrace(6, 0)


def terrace_mossy() -> Piece:
    return _terrace(9, 0.4)


def rosette() -> Piece:
    """An inlay 5 m across, for any floor."""
    model, rng = Model(), random.Random(1)
    for index, outline in enumerate(course(2.1, 2.5, 32, rng)):
        tone = rng.uniform(0.2, 0.6)
        model.add(paver(outline, 0, 0.012, 0.02), (VERDIGRIS, MARBLE)[index % 2], shade=(0, tone))
    for heading in range(0, 360, 30):
        reach = 1.5 if heading % 60 else 2.0
        ray = [polar(0.9, heading - 13), polar(reach, heading), polar(0.9, heading + 13)]
        model.add(paver(ray, 0, 0.012, 0.02), VERDIGRIS if heading % 60 else GOLD, shade=(0, 0.2))
    return Piece(model)


def ramp() -> Piece:
    """Stairs that rise toward +Z."""
    model, rng = Model(), random.Random(3)
    for step in range(8):
        top, joint = RISE * (step + 0.8) / 8, rng.uniform(0.2, 0.9) * (-1) ** step
        for left, right in ((-2, joint), (joint, 2)):
            tread = box(right - left - 0.03, 0.3, 0.52, 0.04)
            tone = 0.25 + step * 0.04 + rng.uniform(0, 0.1)
            tread = tread.at((left + right) / 2, top - 0.15, step / 2 - 1.75)
            model.add(tread, DRY_STONE, shade=(tone - 0.45, tone))
    cheek = extrude([(-2, -0.4), (2, -0.4), (2, RISE - 0.14), (-2, -0.1)], 0.2, 0)
    model.add(cheek.turn(y=-90).at(1.96, 0, 0).paired(), MARBLE, shade=(0, 0.6))
    return Piece(model, STEPS)


def balustrade() -> Piece:
    """Runs along X, a quarter of a metre inside a terrace's side."""
    model = Model()
    model.add(box(MODULE, 0.14, 0.42, 0.03).on(0, 0, 0), MARBLE, shade=(0.2, 0.5))
    model.add(box(0.46, 0.9, 0.46).on(-1.77, 0, 0), MARBLE, shade=(0.3, 0.85))
    baluster = lathe([(0.08, 0.14), (0.15, 0.3), (0.07, 0.62)], 6, caps=False)
    for index in range(6):
        model.add(baluster.at(index * 0.56 - 1.16, 0, 0), MARBLE, shade=(0.3, 0.7))
    model.add(box(3.56, 0.14, 0.34, 0.04).on(0.22, 0.6, 0), MARBLE, shade=(0.5, 0.8))
    return Piece(model, [block(MODULE, 0.9, 0.46)])


PIECES = (terrace, terrace_mossy, rosette, ramp, balustrade)
