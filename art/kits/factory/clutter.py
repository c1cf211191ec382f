"""Stock and waste."""

import random

from kits.containers import cask, crate_stack
from kits.factory.colours import BRASS, COAL, COPPER, DARK_IRON, EMBER, IRON, PATINA, STEEL, TIMBER
from kits.factory.parts import pipe
from kits.forms import beam, cog, hoop, polar
from kits.piece import Piece, block, post
from toolkit.model import Model
from toolkit.shapes import box, cylinder, extrude, lathe, rock, tube


def crates() -> Piece:
    return Piece(crate_stack(TIMBER, IRON, BRASS), [block(2.1, 1.6, 1.15)])


def barrel() -> Piece:
    model = cask(PATINA, BRASS, 0.02)
    model.add(cylinder(0.09, 0.08, 6).at(0.18, 1.06, 0.08), BRASS)
    model.add(hoop(0.38, 0.47, 0.07).at(0, 1.09, 0), IRON)
    return Piece(model, [post(0.48, 1.1)])


def coal_pile() -> Piece:
    model, rng = Model(), random.Random(1)
    heap = lathe([(1.15, 0), (0.7, 0.42), (0.25, 0.78), (0, 0.85)], 9, caps=False)
    model.add(heap, COAL, shade=(0, 0.3))
    for index in range(52):
        reach = 1.25 * ((index + 0.5) / 52) ** 0.6
        x, z = polar(reach, index * 137.5)
        size = rng.uniform(0.28, 0.46) * (1 - 0.2 * reach)
        lump = rock(size, size * 0.8, size, index, 9).turn(x=rng.uniform(-30, 30), y=index * 40)
        lump = lump.at(x, max(0.06, 0.94 - reach * 0.78), z)
        model.add(
            lump, EMBER if index in (3, 15, 22, 32) else COAL, shade=(0.1, rng.uniform(0.6, 1.0))
        )
    blade = extrude([(-0.17, 0.4), (-0.17, 0.1), (0, 0), (0.17, 0.1), (0.17, 0.4)], 0.04, 0)
    shovel = Model()
    shovel.add(blade, STEEL)
    shovel.add(
        tube([(0, 0.3, 0), (0, 1.1, 0)], 0.035, 5) + box(0.24, 0.06, 0.06, 0).at(0, 1.1, 0),
        TIMBER,
        shade=(0.6, 1),
    )
    model.include(shovel, lambda s: s.turn(x=-8, z=-24).at(0.4, 0.5, 0.35))
    return Piece(model, [post(1.0, 1.0)])


def scrap() -> Piece:
    """Low enough to walk through."""
    model = Model()
    model.add(box(0.95, 0.05, 0.65, 0.015).turn(z=7, y=25).on(-0.2, 0, -0.1), IRON, shade=(0.5, 1))
    model.add(
        box(0.55, 0.04, 0.4, 0.012).turn(x=12, y=-30).on(0.5, 0, -0.45), PATINA, shade=(0.3, 0.8)
    )
    model.add(cog(0.42, 0.09, 10).turn(x=-72, y=30).on(-0.05, 0.04, 0.1), BRASS, shade=(0.4, 1))
    model.add(cylinder(0.11, 0.15, 6).turn(x=18, y=30).at(-0.05, 0.21, 0.1), DARK_IRON)
    model.add(cog(0.24, 0.07, 7).turn(x=90).on(0.62, 0, 0.5), COPPER, shade=(0.4, 0.9))
    model.add(cylinder(0.06, 0.1, 6, bevel=0).on(0.62, 0, 0.5), DARK_IRON)
    pipe(model, [(-0.85, 0.11, -0.2), (-0.75, 0.11, 0.6), (-0.3, 0.11, 0.68)], 0.085)
    model.add(beam((0.2, 0.16, -0.25), (0.9, 0.04, 0.1), 0.09, 0.07), STEEL, shade=(0, 0.6))
    for x, z in ((0.2, 0.72), (-0.35, -0.72), (0.95, -0.2)):
        model.add(hoop(0.04, 0.09, 0.06, 6).on(x, 0, z), STEEL, shade=(0, 0.7))
    return Piece(model)


PIECES = (crates, barrel, coal_pile, scrap)
