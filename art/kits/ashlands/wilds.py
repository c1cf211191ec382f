"""What the fire left of the land and its beasts."""

import math
import random

from kits.ashlands.colours import (
    ASH,
    BASALT,
    BONE,
    CHAR,
    DUST,
    EMBER,
    EMBER_GLOW,
    FIRE,
    HOLLOW,
    OBSIDIAN,
    SMOKE,
    SPARKS,
)
from kits.forms import placed, polar
from kits.piece import Haze, Light, Piece, block, post
from kits.rift import torn_ground
from toolkit.geometry import Vec3
from toolkit.model import Model
from toolkit.shapes import box, cone, lathe, rock, tapered_box, tube


def firelight(at: Vec3, radius: float, intensity: float) -> list[Light]:
    return [Light(at, EMBER_GLOW, radius, intensity)]


def ash_heap(model: Model, radius: float, height: float) -> None:
    heap = lathe([(radius, -0.05), (radius * 0.6, height * 0.4), (0, height)], 11, caps=False)
    model.add(heap.jitter(0.03, 1), DUST, smooth=True)


def _bough(
    model: Model, root: Vec3, bearing: float, length: float, forks: int, rng: random.Random
) -> None:
    x, y, z = root
    (dx, dz), (ex, ez) = (
        polar(length * 0.55, bearing),
        polar(length * 0.85, bearing + rng.uniform(-30, 30)),
    )
    elbow, tip = (x + dx, y + length * 0.25, z + dz), (x + ex, y + length * 0.7, z + ez)
    girth = length * 0.11
    model.add(
        tube([root, elbow, tip], [girth * 1.2, girth * 0.8, girth * 0.3], 4), ASH, shade=(0.15, 0.9)
    )
    if forks:
        _bough(model, elbow, bearing + rng.choice((-55, 55)), length * 0.65, forks - 1, rng)
    model.add(lathe([(0, -0.08), (0.09, 0.06), (0, 0.26)], 3, caps=False).at(*tip), EMBER)


def _tree(seed: int, boughs: int) -> Model:
    """Burnt white, with an ember for each bud."""
    model, rng = Model(), random.Random(seed)
    trunk = tube(
        [(0, 0, 0), (0.12, 0.6, 0.05), (-0.08, 1.3, 0), (0.05, 2.0, 0.1)],
        [0.42, 0.28, 0.24, 0.1],
        6,
    )
    model.add(trunk, ASH, shade=(-0.1, 0.5))
    model.add(
        tube([(0, 0.4, 0.15), (0.1, 0.12, 0.6), (-0.1, 0, 1.05)], [0.2, 0.14, 0], 4).around(5),
        CHAR,
        shade=(0.4, 1),
    )
    for index in range(boughs):
        _bough(
            model, (0, 1.05 + index * 0.8 / boughs, 0), index * 137.5, rng.uniform(1.1, 1.5), 2, rng
        )
    return model


def burnt_tree() -> Piece:
    return Piece(_tree(1, 4), [post(0.45, 2.0)], firelight((0, 1.5, 0), 3.2, 6.5))


def cinder_tree() -> Piece:
    model = Model()
    model.include(_tree(2, 8), lambda shape: shape.scale(2.3, 1.45, 2.3))
    model.add(
        lathe([(0.3, 0.1), (0.2, 0.7), (0, 1.3)], 4).turn(x=-8).at(0, 0, 0.68).around(3), FIRE
    )
    return Piece(
        model,
        [post(1.2, 2.5)],
        firelight((0, 1.4, 1.2), 5.2, 11.0),
        [Haze("Embers", (0, 2.5, 0), 5.0, SPARKS)],
    )


def spires() -> Piece:
    model, rng = Model(), random.Random(1)
    for index in range(7):
        height, (x, z) = 2.6 - index * 0.3, polar(0.34 * index**0.55, index * 137.5)
        shard = lathe(
            [(0.3, -0.1), (0.24 + height * 0.08, height * 0.6), (0, height)], 5, caps=False
        )
        model.add(
            shard.turn(x=5 + index * 6 + rng.uniform(0, 6), y=index * 137.5).at(x, 0, z), OBSIDIAN
        )
    model.add(
        lathe([(0.1, 0), (0.12, 0.3), (0, 0.55)], 4, caps=False)
        .turn(x=35)
        .at(0, 0, 0.95)
        .around(3),
        EMBER,
    )
    return Piece(model, [post(1.0, 2.0)])


def vent() -> Piece:
    model = Model()
    model.add(lathe([(0.55, 0), (0.52, 0.8), (0, 0.72)], 7, caps=False), FIRE)
    for index in range(7):
        crust = tapered_box((0.95, 0.7), (0.42, 0.2), 1.05 + index % 3 * 0.14, 0).on(0, -0.1, 0)
        model.add(crust.turn(x=-15).at(0, 0, 0.82).turn(y=index * 360 / 7), BASALT, shade=(0.1, 1))
    hazes = [Haze("Smoke", (0, 1.1, 0), 1.5, SMOKE), Haze("Embers", (0, 0.9, 0), 1.0, SPARKS)]
    return Piece(model, [post(1.1, 1.1)], firelight((0, 1.6, 0), 4.2, 12.0), hazes)


def boulders() -> Piece:
    model = Model()
    for seed, (x, z, size) in enumerate(((0, 0, 1.6), (0.9, 0.5, 0.9), (-0.6, 0.8, 0.6))):
        model.add(
            rock(size, size * 0.75, size * 0.85, seed).on(x, -0.08, z), BASALT, shade=(0.2, 1)
        )
    return Piece(model, [post(1.0, 1.1, 0.2, 0.15)])


def ember_blooms() -> Piece:
    model, rng = Model(), random.Random(2)
    for index in range(8):
        (x, z), height = polar(0.3 * index**0.62, index * 137.5), rng.uniform(0.25, 0.6)
        model.add(tube([(x * 0.8, 0, z * 0.8), (x, height, z)], [0.045, 0.02], 3), CHAR)
        model.add(
            lathe([(0, -0.04), (0.12, 0.1), (0, 0.06)], 5, caps=False).at(x, height, z), EMBER
        )
        model.add(
            cone(0.06, 0.5, 3).on(0, 0, 0).turn(x=48, y=index * 97).at(x * 0.8, 0, z * 0.8), ASH
        )
    return Piece(model, lights=firelight((0, 1.0, 0), 2.4, 6.0))


def rib() -> Piece:
    """A pair from one great beast, arching over a way 5 m wide that runs along Z."""
    model = Model()
    arc = [(3.2, -0.1, 0), (3.45, 0.9, 0.05), (3.15, 1.9, 0.2), (2.4, 2.6, 0.45), (1.5, 2.9, 0.8)]
    model.add(tube(arc, [0.34, 0.3, 0.25, 0.18, 0], 5).paired(), BONE, shade=(0.1, 1))
    heap = Model()
    ash_heap(heap, 0.9, 0.3)
    for x in (-3.2, 3.2):
        model.include(heap, placed(x, 0, 0))
    return Piece(model, [post(0.45, 2.0, x) for x in (-3.25, 3.25)])


def wyrm_skull() -> Piece:
    head = Model()
    head.add(rock(2.3, 1.7, 2.4, 3, 24).at(0, 0.85, -0.6), BONE, shade=(0.1, 1))
    head.add(
        tapered_box((1.6, 1.0), (0.9, 0.55), 2.3, 0.14).turn(x=96).at(0, 0.8, 1.2),
        BONE,
        shade=(0.4, 1),
    )
    head.add(rock(0.7, 0.55, 0.8, 1, 10).at(0.66, 1.32, 0.05).paired(), HOLLOW)
    head.add(rock(0.26, 0.26, 0.3, 1, 8).at(0.72, 1.52, 0.2).paired(), FIRE)
    head.add(
        tube(
            [(0.25, 1.55, 0.45), (0.6, 1.72, -0.25), (1.15, 1.5, -0.6)], [0.08, 0.2, 0.1], 4
        ).paired(),
        BONE,
        shade=(0.7, 1),
    )
    head.add(box(0.16, 0.1, 0.36, 0).at(0.2, 1.0, 2.0).paired(), HOLLOW)
    horn = [(0.7, 1.3, -1.1), (1.5, 1.7, -1.8), (2.2, 2.0, -1.6), (2.5, 2.4, -0.7)]
    head.add(tube(horn, [0.42, 0.34, 0.22, 0], 6).paired(), BONE, shade=(0.2, 1))
    for index in range(5):
        fang = cone(0.13, 0.6 + 0.1 * math.cos(index * 3), 4).turn(z=200)
        head.add(fang.at(0.85 - index * 0.08, 0.3, 0.5 + index * 0.42).paired(), BONE)
    ash_heap(head, 2.1, 0.45)
    return Piece(
        head,
        [block(2.2, 1.6, 4.0, z=0.3)],
        firelight((0, 2.2, 0.8), 5.0, 7.0),
        [Haze("Smoke", (0, 1.1, 2.0), 0.8, SMOKE)],
    )


def rift() -> Piece:
    return torn_ground(BASALT)


PIECES = (burnt_tree, cinder_tree, spires, vent, boulders, ember_blooms, rib, wyrm_skull, rift)
