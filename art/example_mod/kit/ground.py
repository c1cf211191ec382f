"""What is walked on, and the wheat that lies below it to the horizon."""

import math
import random

import numpy as np
from PIL import Image, ImageDraw

from example_mod.colours import FLAG, HEDGE, LOAM, STONE
from example_mod.plants import add_wheat
from kits.forms import paver, plaque, rectangle
from kits.painting import Painted, tile_noise
from kits.painting import ramp as colour_ramp
from kits.paving import lay
from kits.piece import FLOOR, MODULE, Box, Piece
from toolkit.geometry import Shape
from toolkit.model import Model
from toolkit.palette import rgb
from toolkit.shapes import box, extrude

TERRACE = 1.5
# How far below the floor the painted wheat lies.
SEA = -0.9


def _square(half: float, y: float) -> Shape:
    corners = ((-half, -half), (-half, half), (half, half), (half, -half))
    return Shape.of(((x, y, z) for x, z in corners), [range(4)])


def _earth(seed: int, straws: int) -> Piece:
    """Loam with turf in patches. Few, flat colours keep the picture small."""
    size, rng = 192, random.Random(seed)
    growth = tile_noise(size, 1.8, seed) + 0.4 * tile_noise(size, 11, seed + 10)
    stops = {-2.5: "#665038", -0.6: "#70593c", 0.3: "#70603c", 0.9: "#68663a", 2.5: "#68723c"}
    picture = Image.fromarray(colour_ramp(np.round(growth * 2) / 2, stops).astype(np.uint8))
    pen = ImageDraw.Draw(picture)
    for index in range(straws + 70):
        x, y, angle = rng.uniform(6, size - 6), rng.uniform(6, size - 6), rng.uniform(0, math.pi)
        reach, colour = (
            (5, rng.choice(("#987e48", "#b09050"))) if index < straws else (1, "#584630")
        )
        dx, dy = reach * math.cos(angle), reach * math.sin(angle)
        pen.line((x - dx, y - dy, x + dx, y + dy), colour, 1 if index < straws else 2)
    return Piece(Painted(_square(2, 0), MODULE, np.asarray(picture, np.float64)), [FLOOR])


def tile_a() -> Piece:
    return _earth(1, 22)


def tile_b() -> Piece:
    return _earth(2, 50)


def _flags(seed: int) -> Model:
    model, rng = Model(), random.Random(seed)
    model.add(_square(2, -0.035), HEDGE, shade=(0.15, 0.15))
    for row in range(4):
        cuts = [-2, *(cut + rng.uniform(-0.4, 0.4) for cut in (-0.7, 0.7)), 2]
        for left, right in zip(cuts, cuts[1:], strict=False):
            outline = rectangle((left + right) / 2, row - 1.5, right - left - 0.06, 0.94)
            worn = [
                (x + rng.uniform(-0.03, 0.03), z + rng.uniform(-0.03, 0.03)) for x, z in outline
            ]
            lay(model, worn, FLAG, rng.uniform(0.5, 0.8), rng)
    return model


def flags() -> Piece:
    return Piece(_flags(3), [FLOOR])


def terrace() -> Piece:
    model, rng = Model(), random.Random(4)
    model.include(_flags(5), lambda shape: shape.at(0, TERRACE, 0))
    model.add(box(3.9, TERRACE - SEA - 0.05, 3.9, 0).on(0, SEA, 0), LOAM, shade=(0, 0.3))
    for side in range(4):
        for y, cuts in ((1.1, (-2, -0.8, 0.6, 2)), (0.35, (-2, -0.1, 2)), (-0.4, (-2, 2))):
            for left, right in zip(cuts, cuts[1:], strict=False):
                stone = plaque((left + right) / 2, y, right - left - 0.05, 0.7, 0.07)
                tone = rng.uniform(0.3, 0.6)
                model.add(stone.at(0, 0, 1.94).turn(y=90 * side), STONE, shade=(tone - 0.2, tone))
    return Piece(model, [Box((0, 0.5, 0), (MODULE, 2, MODULE))])


def ramp() -> Piece:
    """Eight steps, each with its own collider, since ground may rise only half a metre at once."""
    model, colliders = Model(), []
    for step in range(8):
        top, z = TERRACE * (step + 1) / 8, step * 0.5 - 1.75
        tread = paver(rectangle(0, z, 3.7, 0.56), top - 0.2, top, 0.04)
        model.add(tread, FLAG, shade=(0.2, 0.7 + 0.12 * (step % 2)))
        colliders.append(Box((0, (top - 0.5) / 2, z), (MODULE, top + 0.5, 0.5)))
    cheek = extrude([(-2, SEA), (2, SEA), (2, TERRACE + 0.15), (-2, 0.3)], 0.3, 0.04)
    model.add(cheek.turn(y=-90).at(1.87, 0, 0).paired(), STONE, shade=(0, 0.7))
    return Piece(model, colliders)


def rim() -> Piece:
    """A turf bank that falls from the floor, on its +Z side, into the wheat."""
    model, stalks = Model(), Model()
    bank = extrude([(0, -0.01), (-0.35, -0.05), (-0.9, SEA), (0, SEA)], MODULE, 0).turn(y=-90)
    model.add(bank, HEDGE, shade=(0, 0.55))
    add_wheat(stalks, 36, (2, 0.45), 1.25, 6)
    model.include(stalks, lambda shape: shape.at(0, SEA, -1.1))
    return Piece(model)


def sea() -> Piece:
    """Ears are painted upright for a camera that looks along +Z, so never turn this piece."""
    size, rng = 384, random.Random(7)
    tones = ("#8a5e26", "#a87830", "#c4943c", "#dcb050", "#f0cc70")
    picture = Image.new("RGB", (size, size), rgb("#74501f"))
    pen = ImageDraw.Draw(picture)
    for y, x in sorted((rng.uniform(0, size), rng.uniform(0, size)) for _ in range(2600)):
        gust = math.sin(math.tau * (x + 2 * y) / size + 1.3 * math.sin(math.tau * x / size))
        tone, lean = round(2.4 + 0.8 * gust + rng.uniform(-0.9, 0.9)), 3 + 2.5 * gust
        # Drawn again a picture away, so that it repeats with no seam.
        for u, v in ((x + i * size, y + j * size) for i in (-1, 0, 1) for j in (-1, 0, 1)):
            pen.line((u, v + 20, u + lean, v + 4), tones[tone - 1], 1)
            head = ((0, 6), (-2, 1), (lean / 2, -7), (2, 1))
            pen.polygon([(u + lean + dx, v + dy) for dx, dy in head], tones[tone])
    return Piece(
        Painted(_square(120, SEA), 13, np.asarray(picture, np.float64)[::-1], repeats=True)
    )


PIECES = (tile_a, tile_b, flags, terrace, ramp, rim, sea)
