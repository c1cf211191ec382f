"""The old stones that mark a clearing as someone's."""

import random

from kits.forest.colours import BONE, FLOOR, FOXFIRE, MOSS, RIFT, STONE, WITHERED
from kits.forest.parts import blades, boulder, fern, mossy
from kits.forest.ruins import ivy
from kits.forms import cap, placed, polar, strokes
from kits.piece import Haze, Piece, block, post
from toolkit.geometry import Shape, Vec2
from toolkit.model import Model
from toolkit.modifiers import bevelled
from toolkit.shapes import box, cylinder, extrude, lathe, rock, tapered_box, tube

_SPIRAL: list[Vec2] = [polar(0.03 + step * 0.024, step * 52) for step in range(13)]


def _slab(height: float, seed: int) -> Shape:
    outline = [(-0.5, 0), (0.52, 0), (0.62, 0.42), (0.46, 0.88), (0, 1), (-0.42, 0.92), (-0.6, 0.5)]
    slab = extrude([(x, y * height) for x, y in outline], 0.7, 0)
    return bevelled(slab, 0.11, angle=60).jitter(0.02, seed)


def menhir() -> Piece:
    model, rng = Model(), random.Random(1)
    stone = _slab(2.5, 1)
    model.add(stone, STONE, shade=(0.1, 1))
    model.add(cap(stone, 2.15, (-0.6, 0.2), 0.04), MOSS)
    carving = strokes([_SPIRAL, [(0, -0.45), (0, -0.95)]], 0.085)
    model.add(carving.at(0, 1.5, 0.35).around(2), FOXFIRE)
    ivy(model, (0, 1.9, 0.6), 1.5, 90, rng)
    boulder(model, -0.55, 0.3, 0.6, rng)
    fern(model, (0.5, 0, -0.35), 0.65, rng)
    blades(model, (0.3, 0, 0.45), 0.45, rng)
    return Piece(model, [post(0.6, 2.4)])


def dolmen() -> Piece:
    model, rng = Model(), random.Random(2)
    for x, z, turn in ((-1.35, 0.1, 80), (1.35, 0.1, 100), (0, -0.6, 0)):
        model.add(_slab(1.9, turn).scale(1.3, 1, 1).turn(y=turn).at(x, 0, z), STONE, shade=(0, 0.7))
    lid = bevelled(rock(4.1, 0.8, 2.3, 5, 22), 0.05, angle=35).turn(z=4).at(0, 2.05, 0)
    model.add(lid, STONE, shade=(0.4, 1))
    model.add(cap(lid, 2.42, (0.16, -0.2), 0.04), MOSS)
    model.add(strokes([_SPIRAL], 0.07).scale(1.4).turn(x=-90).at(-0.6, 2.42, 0.1), FOXFIRE)
    for x in (-1.4, 1.3):
        ivy(model, (x, 2.0, 0.9), 1.3, 0, rng)
        fern(model, (x * 1.35, 0, 0.6), 0.9, rng)
    return Piece(model, [block(3.5, 2.4, 1.8)])


def _antlers() -> Shape:
    beam = [(0.12, 0, 0), (0.45, 0.22, -0.1), (0.75, 0.6, -0.15), (0.7, 1.1, -0.05)]
    antler = tube(beam, [0.08, 0.07, 0.06, 0], 4)
    for (x, y, z), lean in zip(beam[:3], (0.05, -0.08, 0.36), strict=True):
        antler += tube([(x + 0.03, y, z), (x + lean, y + 0.42, z + 0.22)], [0.06, 0], 4)
    return antler.paired()


def _hood() -> Model:
    """A hooded, antlered head with its chin at the origin."""
    head = Model()
    head.add(lathe([(0.3, 0), (0.4, 0.25), (0.3, 0.58), (0, 0.76)], 7), STONE, shade=(0.5, 1))
    head.add(tapered_box((0.36, 0.1), (0.2, 0.1), 0.4, 0).turn(x=-12).at(0, 0.33, 0.31), FLOOR)
    head.add(box(0.08, 0.05, 0.04, 0).at(0.08, 0.36, 0.36).paired(), FOXFIRE)
    head.add(_antlers().scale(0.8).at(0, 0.55, 0), BONE, shade=(0.3, 1))
    return head


def warden() -> Piece:
    """A statue that holds a bowl of foxfire."""
    model, rng = Model(), random.Random(3)
    plinth = cylinder(0.8, 0.3, 8).on(0, 0, 0)
    model.add(plinth, STONE, shade=(0.1, 0.6))
    robe = lathe([(0.6, 0.3), (0.42, 1.0), (0.52, 1.5), (0.25, 1.75)], 8).scale(1, 1, 0.8)
    model.add(robe, STONE, shade=(0.2, 0.9))
    model.add(cap(robe, 1.55, (0.4, -0.2), 0.03) + cap(plinth, 0.36, (-0.3, 0.2), 0.03), MOSS)
    arm = tube([(0.45, 1.45, 0), (0.48, 1.1, 0.25), (0.15, 1.08, 0.55)], [0.15, 0.17, 0.1], 5)
    model.add(
        arm.paired() + lathe([(0.1, 1.05), (0.3, 1.24)], 7).at(0, 0, 0.6), STONE, shade=(0.4, 0.9)
    )
    model.add(lathe([(0.22, 1.24), (0.14, 1.38), (0, 1.55)], 5).at(0, 0, 0.6), FOXFIRE)
    model.include(_hood(), placed(0, 1.62, 0.03))
    ivy(model, (0, 1.4, 0.48), 1.1, 150, rng)
    return Piece(model, [post(0.75, 2.4)])


def sunken_head() -> Piece:
    """Stands in water, and looks at the sky so that it shows from every side."""
    model, rng = Model(), random.Random(4)
    model.include(_hood(), placed(0, 0, 0.7, lean=-42, size=2.9))
    for x, z, size in ((-1.0, 0.5, 1.1), (1.1, 0.1, 0.9), (0.3, 1.3, 0.7), (0.2, -1.0, 1.2)):
        boulder(model, x, z, size, rng)
    fern(model, (-0.9, 0.4, -0.2), 0.9, rng)
    return Piece(model)


def stag_idol() -> Piece:
    """A great skull on a cairn, which takes a thicket's place."""
    model, rng = Model(), random.Random(5)
    mossy(model, rock(2.8, 2.0, 2.0, 7, 20).on(0, -0.3, 0))
    skull = Model()
    skull.add(rock(1.0, 0.8, 1.0, 2, 22), BONE, shade=(0.3, 1))
    skull.add(
        tapered_box((0.66, 0.5), (0.32, 0.26), 1.0).turn(x=90).at(0, -0.05, 0.75),
        BONE,
        shade=(0.4, 1),
    )
    skull.add(rock(0.26, 0.24, 0.34, 1, 9).at(0.28, 0.2, 0.32).paired(), FOXFIRE)
    skull.add(_antlers().scale(2.4).turn(x=-35).at(0, 0.25, -0.1), BONE, shade=(0.4, 1))
    model.include(skull, placed(0, 2.0, 0.35, lean=32))
    for x in (-1.4, 1.4):
        fern(model, (x, 0.1, 0.5), 1.0, rng)
    return Piece(model)


def time_shards() -> Piece:
    """Stones that stopped as they were flung up."""
    model, rng = Model(), random.Random(6)
    model.add(lathe([(0.3, 0), (0.36, 0.9), (0, 1.6)], 5).turn(x=10), RIFT, shade=(0, 0.8))
    for index in range(9):
        size, (x, z) = 0.85 - index * 0.07, polar(0.6 + index * 0.05, index * 137.5)
        stone = rock(size, size * 1.2, size, index, 10).turn(x=rng.uniform(0, 90))
        model.add(
            stone.at(x, 0.15 + max(0, index - 2) * 0.42, z), RIFT if index in (5, 8) else WITHERED
        )
    return Piece(
        model, [post(0.7, 2.0)], hazes=[Haze("Sparkle", (0, 1.2, 0), 2.2, (200, 165, 255))]
    )


PIECES = (menhir, dolmen, warden, sunken_head, stag_idol, time_shards)
