"""The bells, their sunken tower, and the roofs of the streets round it."""

import random

from kits.drowned.colours import (
    BRONZE,
    GLEAM,
    GOLD,
    HOLLOW,
    MARBLE,
    PEARL,
    SAIL,
    SEA_LIGHT,
    SLATE,
    TIMBER,
    VERDIGRIS,
)
from kits.drowned.growth import encrust, ripple
from kits.drowned.parts import bell_shape, masonry, pool
from kits.forms import arch, band, placed, polar, strokes, wheel
from kits.piece import Haze, Piece, post
from toolkit.model import Model
from toolkit.shapes import box, cone, cylinder, extrude, lathe, sphere, tube


def bell() -> Piece:
    """Hung in a slim frame along X, which hides little of the fight round it."""
    model = Model()
    model.add(cylinder(0.3, 0.3, 6, top=0.22).on(1.05, 0, 0).paired(), MARBLE, shade=(0.3, 0.8))
    leg = tube([(1.05, 0.2, 0), (1.1, 1.7, 0), (0.8, 2.45, 0), (0, 2.75, 0)], 0.11, 5)
    model.add(leg.paired(), VERDIGRIS, shade=(0.3, 1))
    model.add(box(2.0, 0.2, 0.24).at(0, 2.15, 0), TIMBER, shade=(0.5, 1))
    model.add(bell_shape().scale(0.9).at(0, 0.95, 0), BRONZE, shade=(0.45, 1))
    model.add(band(0.56, 1.26, 0.08, 10), GLEAM)
    model.add(wheel(0.42, 0.08).turn(z=90).at(1.28, 2.15, 0), TIMBER, shade=(0.4, 1))
    model.add(tube([(1.28, 2.15, -0.42), (1.3, 0.6, -0.44)], 0.035, 4), SAIL)
    model.add(cone(0.14, 0.4, 4).on(0, 2.78, 0), GOLD, shade=(0.6, 1))
    return Piece(model)


def fallen_bell() -> Piece:
    """Big enough to hide behind. Its mouth is toward +Z."""
    model = Model()
    model.add(bell_shape().scale(1.25).turn(x=-75).at(0, 0.55, 0.7), BRONZE, shade=(0, 0.75))
    model.add(sphere(0.22, 6, 4).at(0, 0.25, 0.75), HOLLOW)
    encrust(model, 0, ((0.8, 0, -0.3), 0.8), ((-0.8, 0, -0.2), 0.8))
    return Piece(model, [post(1.0, 1.5)])


def _belfry_side(seed: int) -> Model:
    side = masonry(3.6, (-0.8, 0.9), 3, seed)
    side.add(box(0.7, 2.0, 0.7, 0.06).on(1.45, 0.9, -0.35), MARBLE, shade=(0.4, 0.9))
    opening = [(x, y + 0.9) for x, y in arch(2.2, 1.9)[1:-1]]
    head = [(1.75, 2.0), (1.75, 3.1), (-1.75, 3.1), (-1.75, 2.0), *opening[::-1]]
    side.add(extrude(head, 0.4, 0).at(0, 0, -0.24), MARBLE, shade=(0.55, 0.9))
    side.add(strokes([opening], 0.16), GOLD, shade=(0.5, 1))
    side.add(cone(0.28, 0.9, 4).on(1.6, 3.25, -0.2), MARBLE, shade=(0.6, 1))
    return side


def belfry() -> Piece:
    """A tower that has sunk into its square as far as the bell chamber, and leans away from +Z."""
    tower = Model()
    for index in range(4):
        x, z = polar(1.8, index * 90)
        tower.include(_belfry_side(index), placed(x, 0, z, turn=index * 90))
    tower.add(box(3.58, 1.7, 3.58, 0).on(0, -0.8, 0), HOLLOW)
    tower.add(box(4.0, 0.25, 4.0, 0.06).on(0, 3.05, 0), MARBLE, shade=(0.5, 0.8))
    tower.add(bell_shape().scale(1.35).at(0, 1.05, 0.2), BRONZE, shade=(0.6, 1))
    tower.add(band(0.86, 1.5, 0.12, 10).at(0, 0, 0.2), GLEAM)
    spire = [(1.85, 3.3), (1.5, 3.8), (0.7, 4.3), (0.2, 5.1)]
    tower.add(lathe(spire, 8), VERDIGRIS, shade=(0.3, 1))
    tower.add(tube([(0, y, r) for r, y in spire], 0.07, 4).turn(y=22.5).around(8), GOLD)
    tower.add(sphere(0.26, 8, 5).at(0, 5.3, 0), PEARL)
    model = Model()
    model.include(tower, lambda shape: shape.turn(x=-11, z=9).at(0.2, -0.1, 0.2))
    pool(model, 6.8, 6.6, 3)
    encrust(model, 0, ((1.9, 0, 1.8), 1.2), ((-2.0, 0, 1.7), 1.2), ((-2.1, 0, -0.8), 1.2))
    glints = Haze("Sparkle", (0, 1.6, 0), 4.0, SEA_LIGHT)
    return Piece(model, [post(2.4, 3.0)], hazes=[glints])


def roof() -> Piece:
    """A house that is under water to its eaves. Its ridge runs along Z."""
    house, rng = Model(), random.Random(5)
    gable = [(-1.9, -0.8), (1.9, -0.8), (1.9, 0.3), (0, 1.75), (-1.9, 0.3)]
    house.add(extrude(gable, 5.0, 0), MARBLE, shade=(-0.1, 0.8))
    house.add(extrude(arch(0.7, 0.9), 5.06, 0).at(0, 0.2, 0), HOLLOW)
    for row in range(4):
        for column in range(5):
            slate = box(0.72, 0.08, 1.04, 0).turn(z=-31 + rng.uniform(-3, 3))
            tone = 0.85 - row * 0.16 + rng.uniform(-0.12, 0.12)
            slate = slate.at(0.28 + row * 0.54, 1.66 - row * 0.41, column * 1.07 - 2.14)
            house.add(slate.paired(), SLATE, shade=(tone - 0.1, tone))
    house.add(box(0.26, 0.2, 5.5).at(0, 1.86, 0), VERDIGRIS, shade=(0.5, 1))
    house.add(box(0.65, 1.3, 0.65).on(0.9, 0.9, -1.3), MARBLE, shade=(0.3, 0.8))
    house.add(box(0.4, 0.04, 0.4, 0).on(0.9, 2.19, -1.3), HOLLOW)
    encrust(house, 0, ((-1.0, 1.0, 1.4), 0.9), ((1.8, 0.3, 0.9), 1.0))
    model = Model()
    model.include(house, lambda shape: shape.turn(x=6, z=5).at(0, -0.1, 0))
    ripple(model, 5.2, 6.6)
    return Piece(model)


PIECES = (bell, fallen_bell, belfry, roof)
