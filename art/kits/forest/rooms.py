"""Each room's outline, which makes two pieces: `NAME_ground`, with its colliders, and `NAME_verge`.

A room's plan puts both at its origin, and its doors where the trails meet the edge.
"""

from collections.abc import Callable

from kits.forest import bounds, turf, verge
from kits.forest.clearing import Clearing, patch
from kits.forest.colours import MIST, SUNLIGHT
from kits.piece import Haze, Piece

CLEARINGS = (
    Clearing(
        "start",
        (5, 5),
        glades=[patch(6.0, (0, 0)), patch(3.0, (-4, -4))],
        trails=[
            [(0, 10), (0, 6), (-1, 3), (0, 0)],
            [(10, 0), (6, 0), (3, -1), (0, 0)],
            [(-10, 0), (-6, 0), (-3, 1), (0, 0)],
        ],
        pools=[patch(1.9, (4.4, 4.6), (5.6, 4.4))],
        sunbeams=[(0.5, 0, 2.6), (-4, -3.5, 1.2)],
        mists=[(5, 4.5)],
        season="Spring",
        heart=patch(4.2, (-4, 4)),
    ),
    Clearing(
        "stone_ring",
        (5, 5),
        glades=[patch(8.2, (0, 0))],
        trails=[[(0, 10), (0, 3)], [(0, -10), (0, -3)], [(10, 0), (3, 0)], [(-10, 0), (-3, 0)]],
        sunbeams=[(0, 0, 2.6), (5.5, -3, 1.0)],
        mists=[(-5, 5), (5, -5)],
    ),
    Clearing(
        "mere",
        (7, 5),
        glades=[patch(8.0, (-4.5, 0), (4.5, 0))],
        trails=[
            [(14, 0), (9, 0), (6, -5), (0, -6), (-6, -5), (-9, 0), (-14, 0)],
            [(0, -10), (0, -5.8)],
        ],
        pools=[patch(3.1, (-1.8, 1.2), (1.6, 0.6))],
        sunbeams=[(0, 1, 2.0), (8, 3, 1.8), (-7, -3, 1.5)],
        mists=[(-2, 1), (2.5, 1)],
    ),
    Clearing(
        "elder",
        (7, 5),
        glades=[patch(8.0, (0, 0)), patch(5.5, (7, -2.5)), patch(5.5, (-7, 2.5))],
        trails=[
            [(14, -4), (9, -4), (5, -4), (0, -6), (-5, -3), (-8, 4), (-14, 4)],
            [(4, 10), (4, 6), (6, 1), (6, -4)],
            [(-4, -10), (-4, -6.5), (-3, -4.2)],
        ],
        sunbeams=[(0, 0, 1.5), (8, -2, 2.0), (-7, 3, 2.0)],
        mists=[(-1, 6)],
        season="Autumn",
        heart=patch(4.2, (0, 0)),
    ),
    Clearing(
        "chapel",
        (7, 5),
        glades=[patch(7.0, (-5.5, 0), (5.5, 0))],
        trails=[[(14, 0), (8, 0)], [(-14, 0), (-8, 0)], [(0, 10), (0, 3)], [(0, -10), (0, -3)]],
        paving=[patch(4.2, (-6, 0), (6, 0)), patch(2.0, (0, -5), (0, 5))],
        sunbeams=[(-5, 1, 1.8), (0, -0.5, 1.6), (5.5, 0.5, 1.8)],
        mists=[(7, 5), (-7, -5)],
    ),
    Clearing(
        "toadstools",
        (5, 7),
        glades=[patch(6.0, (-2, 6)), patch(6.0, (2, -6)), patch(4.2, (0, 0))],
        trails=[
            [(-4, 14), (-4, 9), (-1, 4), (1, -3), (4, -9), (4, -14)],
            [(10, 4), (6, 4), (2, 3), (-0.4, 2)],
            [(-10, -4), (-6, -4), (-2, -3), (0.6, -2)],
        ],
        sunbeams=[(-2, 6, 1.6), (2.5, -6, 1.6)],
        mists=[(4, 8), (-4, -8)],
    ),
    Clearing(
        "ford",
        (5, 5),
        glades=[patch(3.6, (-2, 5), (2, 5)), patch(3.6, (-2, -5), (2, -5))],
        trails=[[(0, 10), (0, -10)]],
        pools=[patch(1.55, (-7, 2.2), (-3.5, 0.2), (3, -0.2), (6.8, -1.8))],
        bridges=[patch(1.75, (0, -3), (0, 3))],
        sunbeams=[(0, 0, 1.5), (-2, 5, 1.4)],
        mists=[(-4.5, 0.5), (4.5, -0.5)],
    ),
    Clearing(
        "deadfall",
        (3, 5),
        glades=[patch(4.3, (0, -3), (0, 3))],
        trails=[
            [(0, 10), (0, 6.5), (-2.2, 2), (-1.6, -2), (0, -6.5), (0, -10)],
            [(6, -4), (2.5, -4), (-0.9, -4)],
        ],
        sunbeams=[(-0.5, 0, 1.8)],
        mists=[(2, 4)],
    ),
    Clearing(
        "birches",
        (3, 3),
        glades=[patch(4.0, (0, 0))],
        trails=[[(0, -6), (0, -2), (2, 0), (6, 0)]],
        sunbeams=[(-0.5, 0.5, 1.8)],
        season="Autumn",
        heart=patch(3.0, (-2, 2)),
    ),
    Clearing(
        "treasure",
        (5, 5),
        glades=[patch(6.4, (0, 1))],
        trails=[[(0, -10), (0, -6), (-1, -3), (0, 1)]],
        paving=[patch(3.0, (0, 3.2))],
        sunbeams=[(0, 3, 2.0)],
        mists=[(-4, 4)],
        season="Autumn",
        heart=patch(6.0, (0, 2)),
    ),
    Clearing(
        "remnant",
        (5, 5),
        glades=[patch(7.4, (0, 0.6))],
        trails=[[(0, -10), (0, -2)]],
        sunbeams=[],
        mists=[(-5, 3), (5, 3)],
        season="Withered",
        heart=patch(7.0, (0, 2.5)),
    ),
    Clearing(
        "exit",
        (5, 7),
        glades=[patch(6.6, (0, -4), (0, 0)), patch(4.6, (0, 7.5))],
        trails=[[(0, -14), (0, -6)]],
        paving=[patch(2.3, (0, -7), (0, 3))],
        sunbeams=[(0, 7.5, 2.4), (-2, -3, 1.6)],
        mists=[(5, 1), (-5, -5)],
        season="Spring",
        heart=patch(4.5, (0, 8)),
    ),
    Clearing(
        "lair",
        (7, 7),
        glades=[patch(11.4, (0, -0.6)), patch(3.0, (0, 9.5))],
        trails=[[(0, -14), (0, -6)]],
        paving=[patch(2.0, (0, 9.5))],
        sunbeams=[(0, 8.5, 1.8), (-7, -3, 1.2), (7, 1, 1.2)],
        mists=[(-8, 6), (8, 6), (-8, -7), (8, -7)],
        season="Autumn",
        heart=patch(2.4, (-9, 3), (-6.5, 8), (0, 10), (6.5, 8), (9, 3)),
    ),
)


def _pieces(clearing: Clearing) -> list[Callable[[], Piece]]:
    def ground() -> Piece:
        return Piece(turf.painted(clearing), bounds.floors(clearing))

    def dressing() -> Piece:
        shafts = [
            Haze("Shaft", (x, 0, z), size * 1.3, SUNLIGHT) for x, z, size in clearing.sunbeams
        ]
        mists = [Haze("Mist", (x, 0.4, z), 3.5, MIST) for x, z in clearing.mists]
        return Piece(verge.dressed(clearing), bounds.walls(clearing), hazes=[*shafts, *mists])

    ground.__name__, dressing.__name__ = f"{clearing.name}_ground", f"{clearing.name}_verge"
    return [ground, dressing]


PIECES = tuple(make for clearing in CLEARINGS for make in _pieces(clearing))
