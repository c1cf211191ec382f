"""A plain floor and wall, for rooms that are laid out on the grid in the editor."""

import random

from kits.forest.colours import LEAF, SHRUB
from kits.forest.parts import boulder, crown, fern
from kits.forest.turf import MOSS_TONES
from kits.forms import rectangle
from kits.painting import Painted, ramp, tile_noise
from kits.piece import FLOOR, MODULE, Piece, block
from toolkit.geometry import Shape
from toolkit.model import Model


def tile() -> Piece:
    patches = 0.55 * tile_noise(128, 2.6, 1) + 0.3 * tile_noise(128, 11, 1)
    square = Shape.of([(x, 0, z) for x, z in rectangle(0, 0, MODULE, MODULE)], [range(4)])
    return Piece(Painted(square, MODULE, ramp(patches, MOSS_TONES)), [FLOOR])


def edge() -> Piece:
    """A hedge along X."""
    model, rng = Model(), random.Random(1)
    for x in (-1.6, -0.55, 0.55, 1.6):
        crown(model, (x, 0.35, 0), 0.7, SHRUB, rng, tone=0.7, leaves=9)
    for x, colour in ((-1.4, SHRUB), (0, LEAF), (1.4, SHRUB)):
        crown(model, (x, rng.uniform(0.9, 1.2), 0), 0.75, colour, rng)
    for side in (-1, 1):
        boulder(model, side * 1.1, side * 0.35, 0.8, rng)
        fern(model, (side * -0.9, 0, side * 0.4), 0.7, rng)
    return Piece(model, [block(MODULE, 2.0, 1.0)])


PIECES = (tile, edge)
