"""The trees that stand round a clearing."""

import random

from kits.forest.colours import AMBER, BARK, BIRCH, BLOSSOM, BONE, FLOOR, LEAF, LIME, WITHERED
from kits.forest.parts import crown, fern, mossy, roots
from kits.forms import band, polar
from kits.piece import Piece, post
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import tube


def _broad(colour: Swatch, seed: int) -> Piece:
    model, rng = Model(), random.Random(seed)
    spine = [(0, 0, 0), (0.08, 0.9, 0), (0.25, 1.8, 0.1), (0.05, 2.7, 0), (0, 4.2, 0)]
    model.add(tube(spine, [0.66, 0.5, 0.42, 0.46, 0.2], 7), BARK, shade=(0.3, 1.2))
    mossy(model, roots(0.62, 6, seed), BARK, 0.6)
    crown(model, (0, 4.7, 0), 1.3, colour, rng, leaves=26)
    for limb in range(5):
        angle = limb * 72 + rng.uniform(-14, 14)
        (x, z), y = polar(1.45, angle), rng.uniform(3.6, 4.2)
        model.add(
            tube([(0.1, 2.1, 0), (x * 0.6, 2.8, z * 0.6), (x, y, z)], [0.28, 0.2, 0.1], 4), BARK
        )
        crown(model, (x, y, z), rng.uniform(0.95, 1.15), colour, rng, tone=0.9, leaves=20)
        x, z = polar(2.0, angle + 36)
        crown(model, (x, y - 0.7, z), rng.uniform(0.6, 0.8), colour, rng, tone=0.75, leaves=11)
    fern(model, (0.9, 0.1, 0.8), 1.0, rng)
    fern(model, (-1.0, 0.1, -0.6), 1.1, rng)
    return Piece(model, [post(0.6, 2.4)])


def oak() -> Piece:
    return _broad(LEAF, 1)


def maple() -> Piece:
    return _broad(AMBER, 2)


def cherry() -> Piece:
    return _broad(BLOSSOM, 3)


def birches() -> Piece:
    model, rng = Model(), random.Random(4)
    for index, height in enumerate((4.9, 4.1, 3.3)):
        (x, z), (u, v) = polar(0.45, index * 125), polar(1.05, index * 125)
        model.add(tube([(x, 0, z), (u, height, v)], [0.18, 0.08], 6), BIRCH, shade=(0.4, 1.2))
        for mark in range(5):
            up = 0.1 + mark * 0.13 + rng.uniform(0, 0.06)
            scar = band(0.155 - up * 0.1, 0, 0.07, 6).where(lambda at, _: bool(at[0] > -0.05))
            scar = scar.turn(y=rng.uniform(0, 360))
            model.add(scar.at(x + (u - x) * up, height * up, z + (v - z) * up), FLOOR)
        crown(model, (u, height, v), 0.75, LIME, rng, leaves=16)
        for side in (-60, 70):
            dx, dz = polar(0.6, index * 125 + side)
            crown(
                model,
                (u + dx, height - rng.uniform(0.5, 1), v + dz),
                0.58,
                LIME,
                rng,
                tone=0.8,
                leaves=10,
            )
    fern(model, (0.1, 0, -0.6), 1.0, rng)
    return Piece(model, [post(0.6, 2.4)])


def _bare(colour: Swatch, seed: int) -> Piece:
    """Forks like a pair of antlers."""
    model, rng = Model(), random.Random(seed)
    model.add(
        tube([(0, 0, 0), (0.1, 1.0, 0), (0, 2.0, 0)], [0.5, 0.33, 0.36], 6),
        colour,
        shade=(0.1, 0.7),
    )
    model.add(roots(0.45, 5, seed), colour, shade=(0, 0.4))
    beam = [(0.0, 1.7, 0.0), (0.0, 2.4, 0.7), (0.1, 3.1, 1.35), (0.0, 3.9, 1.6), (0.1, 4.8, 1.3)]
    for limb in range(3):
        antler = tube(beam, [0.28, 0.22, 0.17, 0.12, 0], 5)
        for tine, (x, y, z) in enumerate(beam[1:4]):
            side = 1 if (tine + limb) % 2 else -1
            path = [(x, y, z), (x + side * 0.55, y + 0.3, z + 0.1), (x + side * 0.75, y + 1.0, z)]
            antler += tube(path, [0.13, 0.09, 0], 4)
        antler = antler.scale(1, rng.uniform(0.85, 1), 1).turn(y=limb * 120 + rng.uniform(-20, 20))
        model.add(antler, colour, shade=(0.55, 1))
    return Piece(model, [post(0.6, 2.4)])


def antler_tree() -> Piece:
    return _bare(BONE, 5)


def withered_tree() -> Piece:
    return _bare(WITHERED, 6)


PIECES = (oak, maple, cherry, birches, antler_tree, withered_tree)
