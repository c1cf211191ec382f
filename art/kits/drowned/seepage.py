"""The Drowned era in other places. Nothing here has a collider, and bodies wade through it."""

import math
import random

from kits.drowned.colours import (
    BRONZE,
    FLAGSTONE,
    GLEAM,
    GOLD,
    HOLLOW,
    LAMPLIGHT,
    MARBLE,
    MAUVE,
    PEARL,
    POOL,
    RUST,
    SAND,
    SEA_LIGHT,
    SURF,
    TIMBER,
)
from kits.drowned.growth import encrust, fronds, staghorn
from kits.drowned.parts import bell_shape, pool, shore
from kits.drowned.reef import shells
from kits.forms import beam, disc, placed, polar
from kits.piece import Haze, Light, Piece
from toolkit.geometry import Shape, Vec3
from toolkit.model import Model
from toolkit.shapes import box, cone, lathe, loft, sphere, torus, tube


def _litter(model: Model, x: float, z: float, turn: float) -> None:
    litter = shells().model
    assert isinstance(litter, Model)
    model.include(litter, placed(x, 0.03, z, turn=turn))


def _drift(model: Model, width: float, depth: float, seed: int) -> None:
    """Wet sand, which darkens toward its rim to meet any floor."""
    rings = [shore(width * size, depth * size, y, seed) for size, y in ((1, 0.004), (0.8, 0.016))]
    model.add(loft([*rings, [(0, 0.017, 0)]], caps=False), SAND, shade=(0.1, 0.75))


def leak() -> Piece:
    """A whirlpool that has burst up through a floor."""
    model, rng = Model(), random.Random(4)
    pool(model, 6.2, 6.2, 1)
    for arm in range(5):
        rings: list[Vec3] = []
        for step in range(10):
            reach, half = 0.35 + step * 0.23, 0.01 + 0.075 * math.sin(step * math.pi / 9)
            spots = [polar(reach + side * half, arm * 72 + step * 17) for side in (-1, 1)]
            rings.extend((x, 0.036, z) for x, z in spots)
        faces = [(at, at + 1, at + 3, at + 2) for at in range(0, 18, 2)]
        model.add(
            Shape.of(rings, faces), GLEAM, shade=lambda x, _, z: 0.7 - math.hypot(x, z) * 0.35
        )
    for index in range(12):
        heading = index * 30 + rng.uniform(-8, 8)
        slab = box(rng.uniform(0.7, 1.2), 0.16, rng.uniform(0.5, 0.8), 0.04)
        slab = slab.turn(x=rng.uniform(12, 30), y=rng.uniform(-18, 18))
        model.add(slab.at(0, 0.08, 3.15).turn(y=heading), FLAGSTONE, shade=(0.1, 0.8))
    spots = [polar(3.05, heading) for heading in (10, 75, 150, 215, 300)]
    encrust(model, 0, *(((x, 0, z), 0.65) for x, z in spots))
    glints = Haze("Sparkle", (0, 0.3, 0), 3.5, SEA_LIGHT)
    return Piece(model, lights=[Light((0, 1.6, 0), (70, 255, 225), 7.0, 1.3)], hazes=[glints])


def bleed_a() -> Piece:
    """A tide pool, with kelp standing in it."""
    model = Model()
    _drift(model, 5.6, 4.2, 2)
    pool(model, 4.2, 2.9, 2)
    model.include(fronds(3), placed(1.5, 0, 0.9, size=1.1))
    encrust(model, 0, ((-1.9, 0, 0.7), 0.55), ((-1.3, 0, 1.3), 0.65), ((1.9, 0, -0.7), 0.55))
    _litter(model, -0.9, -1.5, 80)
    return Piece(model)


def bleed_b() -> Piece:
    """A bed of coral on a drift of sand, round a fallen bell."""
    model = Model()
    _drift(model, 4.6, 3.6, 5)
    model.add(bell_shape().scale(0.55).turn(x=68, y=-50).at(0.3, 0.12, 0), BRONZE)
    model.include(staghorn(5, MAUVE), placed(-0.3, 0, 1.1, size=0.95))
    encrust(model, 0, ((1.4, 0, 0.3), 0.55), ((-1.3, 0, 0.2), 0.7), ((0.7, 0, 1.1), 0.6))
    for x, z in ((-0.6, -0.4), (1.0, -0.8), (-1.6, 0.9)):
        model.add(sphere(0.1, 6, 4).at(x, 0.1, z), GLEAM)
    _litter(model, -0.6, -0.9, 200)
    return Piece(model)


def bleed_c() -> Piece:
    """A boat's bones and its chain, in the puddle that they brought."""
    model = Model()
    _drift(model, 5.8, 3.2, 7)
    pool(model, 3.8, 2.0, 8)
    keel = [(-2.0, 0.04, 0), (1.4, 0.08, 0), (2.0, 0.45, 0), (2.15, 1.3, 0)]
    model.add(tube(keel, [0.1, 0.12, 0.1, 0.06], 4), TIMBER, shade=(0.2, 1))
    model.add(sphere(0.13, 6, 4).at(1.95, 1.1, 0), GLEAM)
    for index, width in enumerate((0.7, 0.9, 0.95, 0.85, 0.6)):
        half = [(0, 0.04, 0), (0, 0.1, width * 0.7), (0, 0.45 - index % 2 * 0.12, width)]
        rib = tube(half, 0.07, 4).at(index * 0.68 - 1.5, 0, 0)
        model.add(rib + rib.scale(1, 1, -1), TIMBER, shade=(0.2, 0.9))
    model.add(beam((-1.6, 0.3, 0.8), (0.7, 0.2, 0.9), 0.2, 0.07, 0), TIMBER, shade=(0.4, 0.7))
    for link in range(7):
        ring = torus(0.12, 0.04, 6, 3).scale(1.4, 1, 1).turn(x=link % 2 * 60, y=link * 10)
        model.add(ring.at(-2.0 + link * 0.24, 0.06, -0.6 - link * link * 0.018), RUST)
    encrust(model, 0, ((-1.9, 0, 0.6), 0.5), ((1.5, 0, -0.7), 0.6))
    return Piece(model)


def gift() -> Piece:
    """A sea fountain for the camp, with a pearl held up on three waves."""
    model = Model()
    basin = [(1.55, 0), (1.45, 0.14), (1.4, 0.36), (1.52, 0.46), (1.46, 0.52), (1.22, 0.52)]
    model.add(lathe([*basin, (1.18, 0.3)], 10, caps=False), MARBLE, shade=(0.1, 0.9))
    model.add(disc(1.22, 0.38, 10), POOL, shade=lambda x, _, z: 0.3 + math.hypot(x, z) * 0.55)
    model.add(lathe([(0.85, 0.39), (0.77, 0.39)], 14, caps=False), SURF)
    model.add(lathe([(0.45, 0.3), (0.22, 0.7), (0.62, 1.05), (0.55, 1.1)], 8), MARBLE)
    model.add(disc(0.5, 1.11, 8), HOLLOW)
    wave = [(0, 1.0, 0.3), (0, 1.35, 0.58), (0, 1.8, 0.56), (0, 2.1, 0.3), (0, 2.05, 0.12)]
    model.add(tube(wave, [0.12, 0.12, 0.09, 0.06, 0], 5).around(3), GOLD, shade=(0.3, 1))
    model.add(sphere(0.32).at(0, 1.58, 0), PEARL, smooth=True)
    spout = tube([(0, 1.08, 0.5), (0, 0.98, 0.76), (0, 0.38, 0.9)], [0.07, 0.06, 0.04], 4)
    model.add(spout.turn(y=60).around(3), GLEAM)
    model.add(cone(0.11, 0.2, 4).on(0, 0.52, 1.35).around(5), GOLD, shade=(0.6, 1))
    encrust(model, 0, ((1.3, 0.1, 0.7), 0.9), ((-1.3, 0, -0.7), 0.8), ((-1.0, 0, 1.2), 0.8))
    glints = Haze("Sparkle", (0, 1.2, 0), 2.0, LAMPLIGHT)
    return Piece(model, lights=[Light((0, 2.6, 0), (90, 240, 220), 6.0, 1.5)], hazes=[glints])


PIECES = (leak, bleed_a, bleed_b, bleed_c, gift)
