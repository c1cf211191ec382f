"""Islands that can be walked on, the bridges between them, and what holds them in place."""

import math
import random

from kits.astral.colours import (
    BLOSSOM,
    BLUE_GLINT,
    CRAG,
    GOLD,
    ICE,
    INLAY,
    MARBLE,
    NIGHT,
    PAVING,
    STONE,
    TURF,
)
from kits.astral.marks import curve, segment
from kits.astral.parts import crystals, island, root, sparkle, star
from kits.forms import band, beam, disc, hoop, paver, placed, polar
from kits.piece import Box, Cylinder, Haze, Light, Piece, post
from toolkit.geometry import Vec3
from toolkit.model import Model
from toolkit.shapes import box, cylinder, extrude, lathe, loft, rock, sphere, tube

_RADIUS = 5.0
_SIDES = 22


def _islet(seed: int, paved: float) -> Piece:
    model, rng = Model(), random.Random(seed)

    def ring(radius: float, y: float, ragged: float) -> list[Vec3]:
        rim = [
            polar(radius + rng.uniform(0, ragged), side * 360 / _SIDES) for side in range(_SIDES)
        ]
        return [(x, y, z) for x, z in rim]

    def tone(x: float, y: float, z: float) -> float:
        patches = math.sin(x * 1.3 + seed) * math.sin(z * 1.1 + x * 0.5)
        return 0.2 + 0.07 * math.hypot(x, z) + 0.14 * patches + y * 0.7

    lip = ring(_RADIUS + 0.2, -0.4, 0.45)
    turf: list[list[Vec3]] = [
        lip,
        ring(_RADIUS, 0, 0.3),
        ring(3.7, 0, 0.4),
        ring(2.0, 0, 0.4),
        [(0, 0, 0)],
    ]
    model.add(loft(turf, caps=False), TURF, shade=tone)
    model.add(loft([[(0, -8, 0)], ring(2.6, -4, 0.9), ring(4.4, -1.6, 0.7), lip], caps=False), CRAG)
    for index in range(5):
        x, z = polar(4.0, index * 72 + seed * 30)
        model.add(root(1.4, rng.uniform(3.5, 6), index).at(x, -0.8, z), CRAG)
    for inner, outer, count, kept in (
        (0.9, 1.8, 8, 1),
        (1.8, 2.7, 12, paved),
        (2.7, 3.5, 17, paved / 2),
    ):
        for index in range(count):
            outline = segment(inner, outer, index * 360 / count, (index + 1) * 360 / count, 0.04)
            shade = rng.uniform(0.55, 0.9)
            if rng.random() < kept:
                model.add(paver(outline, 0, 0.025, 0.05), PAVING, shade=(shade - 0.3, shade))
    model.add(disc(0.85, 0.02, 8), NIGHT, shade=(0.7, 0.7))
    for index in range(34):
        x, z = polar(rng.uniform(3.6, 5.0), rng.uniform(0, 360))
        if index % 2:
            model.add(
                sparkle(rng.uniform(0.07, 0.13), 3, 0.6).at(x, 0.025, z), BLOSSOM, shade=(0.5, 0.5)
            )
        else:
            blade = (
                lathe([(0.07, 0), (0, rng.uniform(0.22, 0.36))], 3, caps=False)
                .turn(x=25)
                .at(0, 0, 0.04)
            )
            model.add(blade.around(3).at(x, 0, z), TURF, shade=(0.5, 1))
    return Piece(model, [Cylinder((0, -0.25, 0), _RADIUS, 0.5)])


def islet_a() -> Piece:
    """A round floor 10 m across."""
    return _islet(1, 0.9)


def islet_b() -> Piece:
    """The same, with more of its paving lost under the turf."""
    return _islet(2, 0.5)


def bridge() -> Piece:
    """6 m along Z. It lies a little low, so that its ends run under the floors that it joins."""
    model, rng = Model(), random.Random(1)
    for index in range(8):
        z, tone = index * 0.75 - 2.625, rng.uniform(0.55, 0.9)
        slab = box(rng.uniform(3.3, 3.5), 0.3, 0.68, 0.05).turn(y=rng.uniform(-1.2, 1.2))
        model.add(slab.on(0, -0.34, z), MARBLE, shade=(tone - 0.5, tone))
        model.add(sparkle(0.17).at(0, -0.035, z), INLAY)
    model.add(box(0.3, 0.3, 6, 0).on(1.2, -0.62, 0).paired(), NIGHT)
    for z in (-2.2, 2.2):
        model.add(
            lathe([(0.2, -0.6), (0.14, 0.7)], 5).at(1.85, 0, z).paired(), STONE, shade=(0.1, 0.9)
        )
        model.add(lathe([(0, 0.7), (0.15, 0.9), (0, 1.15)], 4).at(1.85, 0, z).paired(), ICE)
    rope = tube([(1.85, 0.2 + 0.09 * z * z, z) for z in (-2.2, -1.1, 0, 1.1, 2.2)], 0.05, 4)
    model.add(rope.paired(), GOLD, shade=(0.4, 0.9))
    return Piece(model, [Box((0, -0.25, 0), (3.5, 0.5, 6.2))])


def _anchor() -> Model:
    """2.4 m high, with a crescent for its arms and an empty eye."""
    model = Model()
    outer = [(x, y + 1.0) for x, y in (polar(1.0, 85 + step * 19) for step in range(11))]
    inner = [(x, y + 1.22) for x, y in (polar(0.9, 252 - step * 18) for step in range(9))]
    model.add(extrude([*outer, *inner], 0.24, 0), GOLD, shade=(0.1, 0.9))
    model.add(lathe([(0, 0.6), (0.26, 0.8), (0, 1.35)], 4).turn(z=8).at(1.03, 0, 0).paired(), GOLD)
    model.add(cylinder(0.13, 1.5, 6).on(0, 0.2, 0), STONE, shade=(0.3, 0.9))
    model.add(beam((-0.55, 1.45, 0), (0.55, 1.45, 0), 0.17, 0.17), GOLD, shade=(0.3, 0.9))
    model.add(band(0.14, 0.55, 0.14, 6), GOLD)
    model.add(hoop(0.27, 0.4, 0.16, 10).turn(x=90).at(0, 2.03, 0), GOLD, shade=(0.4, 1))
    return model


def anchor() -> Piece:
    model = Model()
    model.include(_anchor(), placed(0, -0.05, 0))
    for index in range(4):
        x, z = polar(0.4, index * 90 + 20)
        model.add(rock(0.55, 0.3, 0.45, index, 8).at(x, 0.08, z), CRAG, shade=(0.3, 1))
    return Piece(model)


def anchor_light() -> Piece:
    """The star that comes to a lit anchor's eye."""
    model = Model()
    model.add(star(0.75).at(0, 1.98, 0), ICE, shade=(0.7, 1))
    model.add(lathe([(0.06, 2.5), (0, 7)], 4, caps=False), ICE, shade=(1, 0.4))
    model.add(curve(0.95, 0.1, 0, 360, 0.034, 16), ICE, shade=(0.7, 0.7))
    return Piece(
        model,
        lights=[Light((0, 2.6, -0.6), BLUE_GLINT, 6.0, 2.5)],
        hazes=[Haze("Sparkle", (0, 2, 0), 2.4, BLUE_GLINT)],
    )


def _chain(links: int) -> Model:
    """Runs up +Y, at 0.9 m a link."""
    model, link = Model(), hoop(0.24, 0.42, 0.17, 6).turn(x=90).scale(1, 1.55, 1)
    for index in range(links):
        model.add(link.turn(y=index % 2 * 90 + 20).at(0, index * 0.9, 0), GOLD, shade=(0.2, 0.7))
    return model


def mooring() -> Piece:
    """A chain that falls from under an islet's rim, toward +Z, into the cloud."""
    model = Model()
    model.include(_chain(14), placed(0, -1.0, 4.6, lean=138))
    return Piece(model)


def great_anchor() -> Piece:
    """The one that held the observatory, still in the rock that it tore out."""
    model = Model()
    model.include(island(2.6, 4), placed(0, -5.0, 0))
    model.include(_anchor(), lambda shape: shape.scale(3.2).turn(z=-14, x=24).at(0, -5.1, -0.9))
    model.add(star(1.0).at(1.44, 0.66, 1.74), ICE, shade=(0.6, 1))
    model.include(_chain(10), lambda shape: shape.turn(z=-152, y=-20).at(2.5, -0.1, 1.6))
    model.include(crystals(ICE, 5, 1), placed(-1.2, -5.0, -1.6, size=1.6))
    return Piece(model, hazes=[Haze("Sparkle", (1.4, 0.7, 1.7), 3.0, BLUE_GLINT)])


def moon_tree() -> Piece:
    model, rng = Model(), random.Random(2)
    trunk = tube(
        [(0, -0.1, 0), (0.12, 0.7, 0), (-0.1, 1.5, 0.1), (0.1, 2.4, 0)], (0.42, 0.24, 0.2, 0.1), 6
    )
    model.add(trunk, STONE, shade=(0.2, 1))
    model.add(rock(1.7, 1.0, 1.6, 9, 16).at(0.1, 2.8, 0), BLOSSOM, shade=(0.3, 1))
    for index in range(4):
        (x, z), y = polar(1.0, index * 95), rng.uniform(1.9, 2.4)
        model.add(
            tube([(0, 1.2, 0), (x * 0.6, y - 0.5, z * 0.6), (x, y, z)], (0.14, 0.1, 0.05), 4), STONE
        )
        model.add(rock(1.25, 0.7, 1.15, index, 14).at(x, y + 0.1, z), BLOSSOM, shade=(0, 0.8))
        model.add(sphere(0.1, 5, 3).at(x * 1.3, y - 0.55, z * 1.3), ICE)
    return Piece(model, [post(0.5, 2.4)])


PIECES = (islet_a, islet_b, bridge, anchor, anchor_light, mooring, great_anchor, moon_tree)
