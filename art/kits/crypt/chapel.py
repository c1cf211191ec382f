"""Pillars, statues, furniture and bells."""

from kits.crypt.colours import (
    BRONZE,
    CLOTH,
    DARK_STONE,
    GOLD,
    HOLLOW,
    IRON,
    MARBLE,
    OAK,
    STONE,
    WRAITH,
    WRAITHLIGHT,
)
from kits.crypt.parts import bell, candle, candle_clump, candlelight, skull
from kits.forms import beam, placed
from kits.piece import Haze, Light, Piece, block, post
from kits.rift import torn_ground
from toolkit.model import Model
from toolkit.shapes import box, cylinder, extrude, lathe, rock, sphere, tapered_box, torus, tube


def _column(height: float) -> Model:
    model = Model()
    model.add(box(1.3, 0.3, 1.3).on(0, 0, 0), STONE, shade=(0, 0.5))
    model.add(
        lathe(
            [(0.62, 0.3), (0.6, 0.42), (0.46, 0.55), (0.42, height), (0, height - 0.08)],
            8,
            caps=False,
        ),
        STONE,
        shade=(0.3, 0.9),
    )
    model.add(
        cylinder(0.13, height - 0.5, 5, bevel=0).on(0.33, 0.3, 0.33).around(4),
        MARBLE,
        shade=(0, 0.5),
    )
    return model


def pillar() -> Piece:
    model = _column(2.2)
    model.add(tapered_box((0.85, 0.85), (1.15, 1.15), 0.35).on(0, 1.95, 0), STONE, shade=(0.3, 0.8))
    candle_clump(model, (0, 2.3, 0), 4, 1)
    return Piece(model, [post(0.7, 2.4)], [candlelight((0, 1.8, 0), 4)])


def broken_pillar() -> Piece:
    model = _column(1.15)
    model.add(rock(0.7, 0.5, 0.6, 1, 10).at(0.08, 1.18, 0), STONE, shade=(0.6, 1))
    model.add(cylinder(0.42, 1.1, 8).turn(z=90, y=30).on(1.3, 0, 0.3), STONE, shade=(0.1, 0.9))
    for seed, (x, z) in enumerate(((-0.8, 0.6), (0.5, 1.0), (0.9, -0.7))):
        model.add(rock(0.4, 0.25, 0.34, seed, 9).on(x, 0, z), STONE)
    return Piece(model, [post(0.7, 1.3), post(0.55, 1.0, 1.3, 0.3)])


def _hooded() -> Model:
    """A robed figure 1.9 m high, with its hands held out at (0, 1.05, 0.5)."""
    model = Model()
    robe = lathe([(0.52, 0), (0.38, 0.6), (0.33, 1.0), (0.43, 1.3), (0.16, 1.5)], 9, caps=False)
    model.add(robe.scale(1, 1, 0.8), MARBLE, shade=(0.05, 0.9))
    hood = lathe([(0.2, -0.22), (0.28, 0), (0.2, 0.22), (0, 0.4)], 7, caps=False)
    model.add(hood.turn(x=-12).at(0, 1.6, 0.06), MARBLE, shade=(0.6, 1))
    model.add(sphere(0.17, 6, 4).scale(1, 1.15, 0.7).at(0, 1.61, 0.23), HOLLOW)
    sleeve = tube([(0.36, 1.28, 0), (0.4, 0.98, 0.2), (0.12, 1.02, 0.45)], [0.13, 0.15, 0.11], 5)
    model.add(sleeve.paired(), MARBLE, shade=(0.4, 0.9))
    model.add(lathe([(0.08, 1.02), (0.26, 1.14), (0, 1.1)], 7, caps=False).at(0, 0, 0.52), BRONZE)
    return model


def mourner() -> Piece:
    model = Model()
    model.add(tapered_box((1.3, 1.3), (1.15, 1.15), 0.45).on(0, 0, 0), STONE, shade=(0, 0.6))
    model.include(_hooded(), placed(0, 0.45, 0))
    for x, z, height in ((0, 0.58, 0.26), (0.13, 0.46, 0.16), (-0.12, 0.48, 0.12)):
        candle(model, (x, 1.55, z), height)
    return Piece(model, [post(0.7, 2.2)], [candlelight((0, 1.4, 1.1), 2)])


def angel() -> Piece:
    """Its wings span 4.6 m, and spread back so that they read from above."""
    figure = _hooded()
    for index in range(7):
        length = 1.55 - index * 0.12
        outline = [(0, -0.07), (length * 0.7, -0.15), (length, 0), (length * 0.6, 0.13), (0, 0.07)]
        feather = extrude(outline, 0.06, 0).turn(z=48 - index * 16).at(0, 0, index * 0.012)
        wing = feather.turn(x=-35, y=12).at(0.2, 1.25, -0.25)
        figure.add(wing.paired(), MARBLE, shade=(0.7 - index * 0.09, 1 - index * 0.07))
    figure.add(torus(0.3, 0.035, 10, 3).turn(x=50).at(0, 1.98, -0.1), GOLD)
    figure.add(lathe([(0.2, 1.12), (0.12, 1.3), (0, 1.5)], 5, caps=False).at(0, 0, 0.52), WRAITH)
    model = Model()
    model.add(cylinder(1.5, 0.8, 8).on(0, -0.5, 0), STONE, shade=(0, 0.5))
    model.add(cylinder(1.05, 0.4, 8).on(0, 0.3, 0), STONE, shade=(0.2, 0.7))
    model.include(figure, placed(0, 0.7, 0, size=1.4))
    return Piece(
        model,
        [post(1.45, 3.0)],
        [Light((0, 2.4, 1.2), WRAITHLIGHT, 4.5, 2.5)],
        [Haze("Flame", (0, 2.35, 0.73), 0.5, (100, 240, 170))],
    )


def pew() -> Piece:
    model = Model()
    model.add(box(3.0, 0.1, 0.55).at(0, 0.48, 0.05), OAK, shade=(0.6, 0.9))
    model.add(box(3.0, 0.5, 0.1).turn(x=-10).at(0, 0.8, -0.28), OAK)
    end = extrude(
        [(-0.35, 0), (0.38, 0), (0.38, 1.0), (0.25, 1.2), (0.1, 0.75), (-0.35, 0.68)], 0.12, 0
    )
    model.add(end.turn(y=90).at(1.5, 0, 0).paired(), OAK, shade=(0, 0.7))
    return Piece(model, [block(3.1, 1.0, 0.75)])


def altar() -> Piece:
    model = Model()
    model.add(box(4.2, 0.22, 2.2).on(0, 0, 0), STONE, shade=(0.1, 0.5))
    model.add(box(2.8, 0.8, 1.1, 0).on(0, 0.2, 0), STONE, shade=(0, 0.5))
    model.add(box(3.3, 0.2, 1.45).on(0, 0.95, 0), MARBLE, shade=(0.3, 0.7))
    model.add(box(1.1, 0.75, 1.5, 0).on(0, 0.42, 0), CLOTH, shade=(0.3, 1))
    model.add(box(0.08, 0.75, 1.52, 0).on(0.55, 0.43, 0).paired(), BRONZE)
    model.include(skull(), placed(0, 1.17, 0, size=1.5))
    for seed, x in enumerate((-1.1, 1.1)):
        candle_clump(model, (x, 1.15, 0), 6, seed)
        candle_clump(model, (x * 1.6, 0.22, 0.75), 3, seed + 2)
    return Piece(
        model, [block(4.2, 1.3, 2.2)], [candlelight((x, 1.1, 1.3), 5) for x in (-1.5, 1.5)]
    )


def fallen_bell() -> Piece:
    model = Model()
    model.include(bell(), lambda s: s.scale(1.7).turn(x=-62).at(0, 1.15, 1.0))
    for seed, (x, z) in enumerate(
        ((1.6, 0.9), (-1.5, 0.3), (1.2, -0.8), (-1.1, -1.3), (-1.7, 1.4))
    ):
        model.add(
            box(1.0, 0.2, 0.8).turn(x=22, y=seed * 77).at(x, 0.12, z), STONE, shade=(0.1, 0.7)
        )
    link = torus(0.17, 0.05, 6, 3).scale(1, 1, 1.4)
    for index in range(7):
        model.add(
            link.turn(z=index % 2 * 60, y=index * 12).at(index**2 * 0.035, 0.1, -1.9 - index * 0.3),
            IRON,
        )
    return Piece(model, [post(1.9, 2.4)])


def hanging_bell() -> Piece:
    model = Model()
    model.add(box(0.6, 0.35, 1.7).on(1.25, 0, 0).paired(), STONE, shade=(0, 0.6))
    model.add(beam((1.25, 0.3, 0.6), (1.2, 2.6, 0), 0.24, 0.24, 0).paired().around(2), OAK)
    model.add(box(3.1, 0.28, 0.3).at(0, 2.6, 0), OAK, shade=(0.4, 1))
    model.add(box(0.14, 0.34, 0.36, 0).at(0.3, 2.6, 0).paired(), IRON)
    model.include(bell(), placed(0, 0.55, 0, size=0.95))
    for x in (-1.25, 1.25):
        candle_clump(model, (x, 2.74, 0), 2, 1)
    return Piece(model, [block(3.1, 2.6, 1.8)], [candlelight((0, 2.0, 0), 2)])


def stair() -> Piece:
    """The way in, rising toward -Z, with candles left on its steps."""
    model = Model()
    for step in range(8):
        y, z = 0.28 * (step + 1), 1.85 - step * 0.52
        model.add(box(3.8, y - 0.1, 0.5, 0).on(0, 0, z), DARK_STONE, shade=(0, 0.3))
        model.add(box(3.8, 0.1, 0.6).at(0, y - 0.05, z), STONE, shade=(0.5, 0.9 - step * 0.07))
        candle_clump(model, (1.4 if step % 2 else -1.4, y, z), 2 + step % 3, step)
    cheek = extrude([(-2.1, 0), (2.1, 0), (2.1, 2.6), (1.6, 2.6), (-2.1, 0.7)], 0.5)
    model.add(cheek.turn(y=90).at(2.15, 0, 0).paired(), STONE, shade=(0.1, 0.8))
    return Piece(
        model,
        [block(4.8, 2.4, 4.2)],
        [candlelight((0, 1.6, 1.9), 6)],
        [Haze("Shaft", (0, 0.6, 1), 3.2, (150, 185, 255))],
    )


def rift() -> Piece:
    return torn_ground(STONE)


PIECES = (pillar, broken_pillar, mourner, angel, pew, altar, fallen_bell, hanging_bell, stair, rift)
