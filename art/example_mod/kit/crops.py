"""What grows. Triggers swap many of these for one another, so most have no collider."""

import random

from example_mod.colours import (
    GOURD,
    HEDGE,
    LEAF,
    LINEN,
    LOAM,
    SAP,
    SAP_GLINT,
    STRAW,
    TIMBER,
    WHEAT,
)
from example_mod.plants import add_gourd, add_wheat, gourd, rosette, sheaf, stem
from figures.domains import leaf
from figures.eras import gem
from kits.forms import disc, placed, polar
from kits.piece import Haze, Light, Piece, post
from toolkit.model import Model
from toolkit.shapes import cone, lathe, rock, tapered_box, tube


def corn() -> Piece:
    """A gate's leaf, for corn that can be cut. Over 1.6 m, it would fade near the hero."""
    model = Model()
    model.add(tapered_box((4, 0.6), (4, 0.3), 0.9, 0).on(0, 0, 0), WHEAT, shade=(0, 0.45))
    add_wheat(model, 110, (2, 0.5), 1.58, 1)
    return Piece(model)


def stubble() -> Piece:
    """What cut corn leaves."""
    model, rng = Model(), random.Random(2)
    for index in range(26):
        straw = leaf(rng.uniform(0.5, 0.9), 0.07).scale(1, 0.3, 1).turn(y=rng.uniform(0, 360))
        model.add(
            straw.at(index * 0.14 - 1.8, 0.005, rng.uniform(-0.4, 0.4)), WHEAT, shade=(0.4, 0.8)
        )
    return Piece(model)


def tuft() -> Piece:
    model = Model()
    add_wheat(model, 30, (0.8, 0.8), 1.3, 3)
    return Piece(model)


def stook() -> Piece:
    model = Model()
    for turn in (0, 120, 240):
        model.add(sheaf(1.45, 6).turn(x=-13).at(0, 0, 0.42).turn(y=turn), WHEAT, shade=(0.3, 1))
    return Piece(model, [post(0.7, 1.5)])


def gourds() -> Piece:
    """Pale, since whatever is orange and on the ground bites."""
    model = Model()
    model.add(rosette(0.95, 6, 8).at(0, 0.02, 0), LEAF)
    add_gourd(model, 0.3, 0.25, 0.1, LINEN)
    add_gourd(model, 0.24, -0.38, -0.2, STRAW)
    return Piece(model)


def bed() -> Piece:
    """Furrows, low enough for a ring and warnings to draw over them."""
    model = Model()
    model.add(disc(3.3, 0.01, 18), LOAM, shade=(0.25, 0.25))
    for radius in (0.8, 1.5, 2.2, 2.9):
        ridge = [(radius + 0.3, 0.012), (radius, 0.04), (radius - 0.3, 0.012)]
        model.add(lathe(ridge, 18, caps=False), LOAM, shade=(0.15, 0.95))
    return Piece(model)


def sprouts() -> Piece:
    model = Model()
    for radius, count in ((1.5, 6), (2.9, 12)):
        for index in range(count):
            x, z = polar(radius, 360 * index / count)
            model.add(rosette(0.45, 3, 40).turn(y=70 * index).at(x, 0, z), LEAF, shade=(0.5, 1))
    return Piece(model, hazes=[Haze("Sparkle", (0, 0.4, 0), 4.0, SAP_GLINT)])


def crop() -> Piece:
    """A ripe bed. It is kept low and to the edge, since fights are held in it."""
    model = Model()
    for index in range(7):
        x, z = polar(3.0, 360 * index / 7 + 10)
        model.add(rosette(0.8, 4, 14).turn(y=50 * index).at(x, 0.02, z), LEAF, shade=(0.3, 1))
        model.add(lathe([(0.05, 0), (0.17, 0.3), (0, 0.6)], 5, caps=False).at(x, 0, z), SAP)
    return Piece(model, lights=[Light((0, 1.6, 0), SAP_GLINT, 6.0, 0.6)])


def puffball() -> Piece:
    """A gourd that is ready to burst. It glows, as nothing that is only scenery does."""
    model = Model()
    model.add(rosette(1.25, 6, 8).at(0, 0.02, 0), LEAF)
    model.add(gourd(0.68), SAP, smooth=True, shade=(0, 0.6))
    model.add(gourd(0.68).turn(y=180 / 7).scale(1.03), LEAF, smooth=True)
    model.add(stem(0.68), TIMBER)
    return Piece(model, hazes=[Haze("Sparkle", (0, 1.0, 0), 1.4, SAP_GLINT)])


def tree() -> Piece:
    model, rng = Model(), random.Random(5)
    model.add(tube([(0, -1, 0), (0.1, 1, 0), (-0.1, 2.2, 0.1)], [0.42, 0.26, 0.2], 5), TIMBER)
    for index, (x, y, z, size) in enumerate(
        ((0, 3.1, 0, 2.6), (1.1, 2.4, 0.3, 2), (-1, 2.5, 0.5, 2.1), (-0.1, 2.3, -1, 2))
    ):
        model.add(rock(size, size * 0.75, size, index, 22).at(x, y, z), HEDGE, shade=(0.1, 1))
        for _ in range(4):
            dx, dz = polar(size * 0.36, rng.uniform(0, 360))
            model.add(gem(0.15, 1).at(x + dx, y + size * 0.29, z + dz), GOURD)
    return Piece(model, [post(0.4, 2.5)])


def rick() -> Piece:
    model = Model()
    model.add(lathe([(1.2, -1), (1.45, 1.1)], 10, caps=False), WHEAT, shade=(0, 0.6))
    for radius, y in ((1.7, 0.95), (1.25, 1.55), (0.72, 2.15)):
        model.add(cone(radius, 1.15, 10).jitter(0.06, 1).on(0, y, 0), WHEAT, shade=(0.5, 1))
    model.add(cone(0.08, 0.9, 4).on(0, 3.0, 0), TIMBER)
    return Piece(model, [post(1.4, 2.5)])


def leak() -> Piece:
    """Wheat that has come up through a dungeon's floor."""
    model, stalks = Model(), Model()
    add_wheat(stalks, 7, (0.35, 0.35), 1.0, 8)
    for index in range(7):
        x, z = polar(2.2 + 0.9 * (index % 2), 360 * index / 7)
        model.include(stalks, placed(x, 0, z))
    model.add(rosette(1.3, 7, 6).at(0, 0.02, 0), LEAF)
    model.add(sheaf(1.3), SAP, shade=(0, 0.7))
    glint = Haze("Sparkle", (0, 0.6, 0), 5.0, SAP_GLINT)
    return Piece(model, lights=[Light((0, 1.8, 0), SAP_GLINT, 7.0, 1.0)], hazes=[glint])


PIECES = (corn, stubble, tuft, stook, gourds, bed, sprouts, crop, puffball, tree, rick, leak)
