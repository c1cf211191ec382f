"""What is left of the forest's giants."""

import random

from kits.forest.colours import BARK, FOXFIRE, HEARTWOOD, LIME, TOADSTOOL
from kits.forest.fungi import small_toadstool
from kits.forest.parts import crown, fern, mossy, roots
from kits.forms import placed, polar
from kits.piece import Haze, Light, Piece, block, post
from toolkit.geometry import Vec3
from toolkit.model import Model
from toolkit.shapes import lathe, loft, tube


def elder_stump() -> Piece:
    """Hollow, with a sapling growing from its glowing heart."""
    model, rng = Model(), random.Random(1)
    tops = [rng.uniform(1.5, 2.0) + (0.65 if side % 2 else 0) for side in range(20)]

    def ring(radius: float, rise: float) -> list[Vec3]:
        rim = [polar(radius * (1 if side % 2 else 0.9), side * 18) for side in range(20)]
        return [(x, top * rise, z) for (x, z), top in zip(rim, tops, strict=True)]

    model.add(
        loft([ring(2.5, 0), ring(2.1, 0.35), ring(2.0, 1)], caps=False), BARK, shade=(0.2, 1.1)
    )
    model.add(loft([ring(2.0, 1), ring(1.65, 0.9), ring(1.4, 0.4)], caps=False), HEARTWOOD)
    model.add(lathe([(1.6, 0.95), (0, 1.0)], 10, caps=False), FOXFIRE, shade=(0, 0.5))
    mossy(model, roots(1.3, 8, 2).scale(1.1, 0.7, 1.1), BARK, 0.9)
    model.add(tube([(0, 0.9, 0), (0.15, 1.8, 0), (0, 2.6, 0.1)], [0.14, 0.1, 0.06], 5), BARK)
    for at, radius in (((0.0, 2.7, 0.1), 0.55), ((0.45, 2.2, -0.1), 0.4), ((-0.4, 2.3, 0.0), 0.36)):
        crown(model, at, radius, LIME, rng, leaves=10)
    for index in range(9):
        shelf = lathe([(0.1, -0.12), (0.42, 0), (0.3, 0.1), (0, 0.14)], 7, caps=False)
        shelf = shelf.scale(rng.uniform(0.7, 1.2)).at(0, 0.9 + index % 3 * 0.3, 2.05)
        model.add(shelf.turn(y=index // 3 * 120 + index % 3 * 13), TOADSTOOL)
        x, z = polar(2.6, index * 40 + 20)
        if index % 2:
            fern(model, (x, 0, z), 0.9, rng)
        else:
            model.include(small_toadstool(FOXFIRE), placed(x, 0, z, size=0.55))
    glow = (150, 255, 200)
    return Piece(
        model,
        [post(2.6, 2.4)],
        [Light((0, 2.0, 0), glow, 5.0, 2.0)],
        [Haze("Sparkle", (0, 1.8, 0), 3.5, glow)],
    )


def fallen_log() -> Piece:
    """Hollow, and lying along X."""
    log, rng = Model(), random.Random(2)
    outside = lathe([(0.78, -2.8), (0.7, -1.2), (0.72, 0.6), (0.62, 2.8)], 9, caps=False)
    mossy(log, outside.jitter(0.04, 1).turn(z=90).at(0, 0.55, 0), BARK, 1.0)
    for radius, turn in ((0.8, -90), (0.64, 90)):
        end = lathe(
            [(radius, 2.76), (radius * 0.72, 2.9), (radius * 0.6, 2.3), (0, 2.2)], 9, caps=False
        )
        log.add(
            end.turn(z=turn).at(0, 0.55, 0), HEARTWOOD, shade=lambda x, _, __: (abs(x) - 2.4) * 2
        )
    log.add(tube([(0.6, 0.9, 0.2), (0.9, 1.5, 0.6), (0.8, 2.0, 0.7)], [0.22, 0.14, 0], 5), BARK)
    for x, z, size in ((-1.4, 0.1, 0.55), (-1.05, -0.15, 0.4), (-1.75, -0.1, 0.32), (1.9, 0, 0.4)):
        log.include(small_toadstool(TOADSTOOL), placed(x, 1.1, z, size=size))
    for x, z in ((-1.8, 0.75), (0.2, -0.8), (1.7, 0.7)):
        fern(log, (x, 0, z), 0.85, rng)
    return Piece(log, [block(5.6, 1.4, 1.4)])


PIECES = (elder_stump, fallen_log)
