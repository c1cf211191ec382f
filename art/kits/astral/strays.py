"""The era where it does not belong: in a dungeon's floor, in the Descent, and in camp."""

import math
import random

from kits.astral.colours import (
    AMETHYST,
    CRAG,
    GOLD,
    ICE,
    INLAY,
    NIGHT,
    NIGHT_SKY,
    PAVING,
    STARLIGHT,
    STONE,
    VIOLET_GLINT,
)
from kits.astral.marks import constellation, crack, curve, ribbon, segment
from kits.astral.parts import crystals, sparkle, star
from kits.forms import disc, hoop, paver, placed, polar
from kits.piece import Haze, Light, Piece, post
from toolkit.model import Model
from toolkit.shapes import cylinder, lathe, loft, rock, tube


def _pool(radius: float, stars: int, rng: random.Random) -> Model:
    """A ragged hole with the night in it. It is only a picture, so it lies on any floor."""
    model = Model()
    reach = [
        radius * rng.uniform(0.72 if side % 2 else 0.92, 1.0 - side % 2 * 0.12)
        for side in range(18)
    ]
    rings = [
        [(x, 0.034, z) for x, z in (polar(r * share, side * 20) for side, r in enumerate(reach))]
        for share in (1.05, 1, 0.68)
    ]
    model.add(loft(rings[:2], caps=False), AMETHYST, shade=(0.55, 0.55))
    night = loft([*rings[1:], [(0, 0.034, 0)]], caps=False)
    model.add(night, NIGHT_SKY, shade=lambda x, _, z: 0.6 * (math.hypot(x, z) / radius) ** 3)
    for index in range(stars):
        x, z = polar(
            radius * 0.76 * math.sqrt((index + 0.5) / stars), index * 137.5 + rng.uniform(-25, 25)
        )
        point = disc(rng.uniform(0.025, 0.05), 0, 4) if index % 7 else sparkle(0.2).scale(1, 0.1, 1)
        model.add(point.at(x, 0.038, z), STARLIGHT)
    return model


def leak() -> Piece:
    """The floor has fallen upward, and the stars are under it."""
    rng = random.Random(3)
    model = _pool(2.9, 60, rng)
    for index in range(9):
        heading = index * 40 + rng.uniform(-8, 8)
        model.add(
            crack(2.4, rng.uniform(0.9, 1.4), 0.2, rng).turn(y=heading), AMETHYST, shade=(0.4, 0.4)
        )
        slab = rock(rng.uniform(0.7, 1.1), 0.2, 0.6, index, 9).turn(x=rng.uniform(10, 28))
        model.add(slab.at(0, 0.1, 2.85).turn(y=heading + 20), CRAG, shade=(0.3, 1))
        if index % 2:
            chip = rock(0.36, 0.14, 0.3, index, 8).turn(x=30, z=index * 9)
            model.add(
                chip.at(0, rng.uniform(0.6, 1.3), 2.5).turn(y=heading), STONE, shade=(0.2, 0.7)
            )
    for seed, (heading, size) in enumerate(((15, 1.0), (95, 0.6), (205, 0.5), (290, 0.8))):
        x, z = polar(2.9, heading)
        growth = placed(x, 0, z, turn=heading, lean=15, size=size)
        model.include(crystals(ICE if seed % 2 else AMETHYST, 4, seed), growth)
    return Piece(
        model,
        lights=[Light((0, 1.6, 0), (176, 128, 255), 7.0, 2.5)],
        hazes=[Haze("Sparkle", (0, 0.6, 0), 4.5, VIOLET_GLINT)],
    )


def bleed_a() -> Piece:
    """A seam of crystal, 5 m long."""
    model, rng = Model(), random.Random(1)
    path = [(step * 0.7 - 2.45, rng.uniform(-0.2, 0.2) + (step % 3 - 1) * 0.3) for step in range(8)]
    widths = (0, 0.3, 0.5, 0.7, 0.6, 0.5, 0.3, 0)
    model.add(ribbon(path, widths, 0.026), AMETHYST, shade=(0.3, 0.3))
    model.add(ribbon(path, [width * 0.7 for width in widths], 0.034), NIGHT_SKY, shade=(0.1, 0.1))
    for index, (x, z) in enumerate(path[1:-1]):
        side = 1 if index % 2 else -1
        branch = crack(0.1, rng.uniform(0.8, 1.4), 0.14, rng).turn(y=90 + side * 70)
        model.add(branch.at(x, 0, z), AMETHYST, shade=(0.3, 0.3))
        model.add(rock(0.6, 0.24, 0.4, index, 8).at(x, 0.05, z - side * 0.42), CRAG, shade=(0.2, 1))
        growth = placed(x, 0, z + side * 0.2, turn=index * 70, size=rng.uniform(0.4, 0.58))
        model.include(crystals(AMETHYST if index % 3 else ICE, 4, index), growth)
    model.include(crystals(AMETHYST, 1, 0), lambda shape: shape.scale(0.9, 1.7, 0.9).at(0.1, 0, 0))
    return Piece(model, hazes=[Haze("Sparkle", (0, 0.5, 0), 2.5, VIOLET_GLINT)])


def bleed_b() -> Piece:
    """A scrap of a star chart's paving, and the orbit that fell on it."""
    model, rng = Model(), random.Random(2)
    for row, (count, colour) in enumerate(((4, PAVING), (6, NIGHT), (5, PAVING))):
        for index in range(count):
            left = (index - count / 2) * 13 + row * 3
            stone = paver(
                segment(2.6 + row * 1.1, 3.7 + row * 1.1, left, left + 13, 0.03), 0, 0.026, 0.04
            )
            if row != 1 and index in (0, count - 1):
                stone = stone.at(rng.uniform(-0.2, 0.2), 0, (row - 1) * 0.3).turn(
                    y=math.copysign(3, left)
                )
            tone = rng.uniform(0.65, 1)
            model.add(stone.at(0, 0, -4.2), colour, shade=(tone - 0.3, tone))
    for radius in (3.76, 4.72):
        model.add(curve(radius, 0.09, -35, 41, 0.03, 6).at(0, 0, -4.2), INLAY)
    stars = [(-1.9, -0.4), (-1.1, 0.15), (-0.3, -0.2), (0.6, 0.25), (1.3, -0.25), (2.1, -0.4)]
    model.include(constellation(stars, 0.028, 0.22), placed(0, 0, 0))
    model.add(hoop(0.8, 0.9, 0.09, 16).turn(x=24).at(-1.3, 0.12, 1.0), GOLD, shade=(0.2, 1))
    model.add(tube([(1.2, 0, 1.1), (1.35, 1.5, 1.2)], (0.07, 0.03), 4), GOLD)
    model.add(lathe([(0, 0), (0.15, 0.25), (0, 0.6)], 4).at(1.37, 1.6, 1.2), AMETHYST)
    model.add(rock(0.4, 0.4, 0.4, 1, 14).at(-0.7, 0.2, 0.45), ICE)
    return Piece(model)


def bleed_c() -> Piece:
    """A fallen star in its crater, with the stones that have not yet come down."""
    rng = random.Random(5)
    model = _pool(1.25, 14, rng)
    for index in range(8):
        ray = crack(1.0, rng.uniform(0.7, 1.3), 0.16, rng)
        model.add(ray.turn(y=index * 45), AMETHYST, shade=(0.35, 0.35))
        lip = rock(0.7, 0.3, 0.4, index, 8).turn(x=-20).at(0, 0.07, 1.3)
        model.add(lip.turn(y=index * 45 + 22), CRAG, shade=(0.2, 1))
    model.add(star(0.5).turn(x=30, z=35).at(0, 0.25, 0), STARLIGHT, shade=(0.3, 1))
    for index in range(5):
        x, z = polar(0.7 - index * 0.07, index * 115)
        size = 0.3 - index * 0.04
        stone = rock(size, size, size, index, 8).at(x, 0.7 + index * 0.3, z)
        model.add(stone, AMETHYST if index % 2 else STONE, shade=(0.2, 0.8))
    return Piece(model, hazes=[Haze("Sparkle", (0, 0.6, 0), 2.0, VIOLET_GLINT)])


def gift() -> Piece:
    """One of the missing stars, at home in an armillary."""
    model, height = Model(), 1.85
    model.add(cylinder(1.4, 0.2, 12, bevel=0.06).on(0, 0, 0), STONE, shade=(0.1, 0.55))
    model.add(disc(1.18, 0.205, 12), NIGHT_SKY, shade=(0.25, 0.25))
    stars = [polar(0.75 + index % 2 * 0.25, index * 36) for index in range(9)]
    model.include(constellation(stars, 0.21, 0.12), placed(0, 0, 0))
    model.add(
        lathe([(0.5, 0.2), (0.42, 0.38), (0.2, 0.55), (0.28, 0.85)], 6), STONE, shade=(0.2, 0.8)
    )
    for radius, tilt in (
        (1.05, {"x": 90, "y": 35}),
        (0.92, {"z": 24}),
        (0.76, {"x": 50, "y": -60}),
    ):
        ring = hoop(radius - 0.1, radius, 0.1, 16).turn(**tilt)
        model.add(ring.at(0, height, 0), GOLD, shade=(0.2, 1))
    model.add(star(0.62).turn(y=20).at(0, height, 0), STARLIGHT, shade=(0.4, 1))
    model.add(lathe([(0, 2.85), (0.12, 3.0), (0, 3.35)], 4), AMETHYST)
    for seed, heading in enumerate((60, 190, 300)):
        x, z = polar(1.3, heading)
        model.include(crystals(AMETHYST, 4, seed), placed(x, 0.05, z, size=0.85 - seed * 0.15))
    return Piece(
        model,
        [post(1.35, 2.8)],
        [Light((0, 2.6, 0), (176, 128, 255), 7.0, 3.5)],
        [Haze("Sparkle", (0, height, 0), 2.6, VIOLET_GLINT)],
    )


PIECES = (leak, bleed_a, bleed_b, bleed_c, gift)
