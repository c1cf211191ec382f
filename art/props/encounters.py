"""What marks something that happens in a room: a robbery, a lever and a duel."""

import random

from kits.camp.colours import (
    CANVAS,
    CLOTH,
    DARK_WOOD,
    GOLD,
    IRON,
    PLUM,
    RUNE,
    SOOT,
    STEEL,
    STONE,
    WOOD,
)
from kits.forms import beam, cog, disc, hoop, placed, polar, strokes, wheel
from kits.piece import Piece
from toolkit.geometry import Shape, Vec2, join
from toolkit.model import Model
from toolkit.palette import Swatch, swatch
from toolkit.shapes import box, cylinder, extrude, lathe, rock, sphere, tapered_box, tube

_COIN = swatch("#ffe27a", "#d08a20", glow=0.45)
_GRIP = swatch("#fff0b0", "#ffa830", glow=1.0)
_FLAG = swatch("#b848a0", "#54205c", glow=0.25)
_RUST = swatch("#a88058", "#54402e")


def _crate(size: float) -> Model:
    """Open, and empty."""
    crate, half = Model(), size / 2
    crate.add(
        box(size, size * 0.7, 0.05, 0).on(0, 0, half - 0.03).around(4), WOOD, shade=(0.2, 0.9)
    )
    crate.add(box(0.09, size * 0.74, 0.09, 0).on(half - 0.02, 0, half - 0.02).around(4), DARK_WOOD)
    crate.add(box(size - 0.1, 0.04, size - 0.1, 0).on(0, 0.02, 0), SOOT)
    return crate


def _wagon() -> Model:
    """Along X, with its axle through the origin."""
    cart = Model()
    for index, tone in enumerate((0.5, 0.75, 0.6, 0.8)):
        cart.add(
            box(1.5, 0.06, 0.23, 0).at(0, 0.1, index * 0.245 - 0.37), WOOD, shade=(tone - 0.3, tone)
        )
    for y, z, length in (
        (0.24, 0.5, 1.55),
        (0.43, 0.5, 1.55),
        (0.24, -0.5, 1.55),
        (0.43, -0.5, 0.8),
    ):
        cart.add(box(length, 0.15, 0.05, 0).at((1.55 - length) / 2, y, z), WOOD, shade=(0.3, 0.95))
    cart.add(box(0.05, 0.36, 1.0, 0).at(0.75, 0.32, 0), WOOD, shade=(0.2, 0.8))
    cart.add(box(0.09, 0.56, 0.09, 0).on(0.7, 0.02, 0.53).paired().around(2), DARK_WOOD)
    shafts = join(beam((0.3, 0.04, z), (1.5, 0.08, z * 0.8), 0.08, 0.08, 0) for z in (-0.4, 0.4))
    cart.add(shafts + cylinder(0.05, 1.4, 5, bevel=0).turn(x=90), DARK_WOOD)
    cart.add(wheel(0.48, 0.1, 8).turn(x=90).at(0, 0, 0.64), DARK_WOOD, shade=(0.3, 1))
    bow = [(0.6, 0.45 + y, z) for z, y in (polar(0.52, a) for a in range(-90, 91, 30))]
    cart.add(tube(bow, 0.035, 4) + tube(bow, 0.035, 4).at(-0.6, 0, 0), DARK_WOOD, shade=(0.5, 1))
    for index, length in enumerate((0.4, 0.72, 0.66, 0.3, 0.7)):
        (_, y0, z0), (_, y1, z1) = bow[index + 1], bow[index + 2]
        rag = [(0.66, y0, z0), (0.66, y1, z1), (0.66 - length, y1, z1), (0.8 - length, y0, z0)]
        sheet = Shape.of(rag, [(0, 1, 2, 3)]).scale(1, 1.04, 1.08)
        cart.add(
            sheet + sheet.flipped().at(0, -0.01, 0), CLOTH if index % 2 else CANVAS, shade=(0.6, 1)
        )
    cart.include(_crate(0.46), placed(-0.35, 0.13, 0.12, turn=20))
    return cart


def plundered_cart() -> Piece:
    model, rng = Model(), random.Random(6)
    model.include(_wagon(), lambda s: s.turn(x=-20, z=9).at(-0.22, 0.28, 0))
    model.add(wheel(0.48, 0.1, 8).turn(z=6).on(0.55, 0, -0.95), DARK_WOOD, shade=(0.4, 1))
    model.include(_crate(0.44), placed(-0.75, 0.22, -0.75, turn=200, lean=85))
    sack = lathe([(0, 0), (0.2, 0.08), (0.23, 0.3), (0.1, 0.48), (0.17, 0.58), (0, 0.52)], 7)
    model.add(sack.jitter(0.02, 2).turn(x=90, y=-40).scale(1, 0.6, 1).on(-0.65, 0, 0.68), CANVAS)
    for index in range(12):
        x, z = (-0.3, -0.75) if index % 3 else (-1.05, 1.1)
        coin = cylinder(0.07, 0.03, 6, bevel=0)
        model.add(
            coin.on(x + rng.uniform(-0.2, 0.3), index * 0.002, z - rng.uniform(0, 0.6)), _COIN
        )
    return Piece(model)


def _lever(lean: float, grip: Swatch, lamp: Swatch) -> Piece:
    """It swings across X, so that the throw shows from the camera."""
    model = Model()
    model.add(tapered_box((1.0, 0.7), (0.86, 0.56), 0.24).on(0, 0, 0), STONE, shade=(0.1, 0.7))
    model.add(box(0.7, 0.02, 0.14, 0).on(0, 0.235, 0), SOOT)
    cheek = extrude([polar(0.32, a) for a in range(-90, 91, 30)], 0.07, 0.015)
    model.add(cheek.at(0, 0.24, 0.12).around(2), IRON, shade=(0.3, 1))
    model.add(cog(0.17, 0.38, 8).turn(z=lean).at(0, 0.36, 0), GOLD, shade=(0.1, 0.8))
    arm = Model()
    arm.add(box(0.09, 0.75, 0.09, 0.015).on(0, 0, 0), STEEL, shade=(0, 0.7))
    arm.add(cylinder(0.075, 0.24, 6).on(0, 0.55, 0), DARK_WOOD)
    arm.add(sphere(0.13, 7, 5).at(0, 0.86, 0), grip)
    model.include(arm, lambda s: s.turn(z=lean).at(0, 0.34, 0))
    model.add(box(0.6, 0.03, 0.06, 0).on(0, 0.23, 0.22).around(2), lamp, shade=(0.5, 0.5))
    return Piece(model)


def lever() -> Piece:
    return _lever(-30, _GRIP, SOOT)


def lever_thrown() -> Piece:
    return _lever(58, IRON, RUNE)


def _shields() -> Model:
    model = Model()
    model.add(rock(0.8, 0.34, 0.75, 5, 12).on(0, -0.04, 0), STONE, shade=(0, 0.5))
    for index, paint in enumerate((CLOTH, _RUST, CANVAS, PLUM, _RUST)):
        shield = Model()
        if index % 2:
            outline: list[Vec2] = [
                (-0.24, 0.28),
                (0.24, 0.28),
                (0.22, -0.06),
                (0, -0.34),
                (-0.22, -0.06),
            ]
            shield.add(extrude(outline, 0.05, 0).turn(x=-90), IRON)
            shield.add(extrude(outline, 0.09, 0).scale(0.8).turn(x=-90), paint, shade=(0.6, 0.6))
            shield.add(box(0.07, 0.09, 0.46, 0), STEEL, shade=(0, 0.3))
        else:
            shield.add(hoop(0.25, 0.31, 0.06, 9), IRON)
            shield.add(disc(0.27, 0.015, 9), paint, shade=(0.6, 0.6))
            shield.add(lathe([(0.09, 0), (0.06, 0.07), (0, 0.09)], 6, caps=False), STEEL)
        x, z = polar(0.5 + index % 2 * 0.06, index * 72 + 20)
        model.include(shield, placed(x, 0.2, z, turn=index * 72 + 20, lean=38 - index * 3))
    return model


def _standard(*, flying: bool) -> Model:
    model = Model()
    model.add(cylinder(0.04, 2.25, 6, bevel=0).on(0, 0, 0), DARK_WOOD, shade=(0.3, 1))
    model.add(lathe([(0.03, 2.2), (0.12, 2.32), (0, 2.6)], 4).scale(1, 1, 0.5), STEEL)
    model.add(box(1.06, 0.06, 0.1, 0).at(0, 2.12, 0), GOLD)
    cloth = _FLAG if flying else PLUM
    hem = ((-0.46, 0.75), (-0.23, 0.92), (0, 1.1), (0.23, 0.92), (0.46, 0.75))
    for index, ((left, low), (right, high)) in enumerate(zip(hem, hem[1:], strict=False)):
        fold = extrude([(left, low), (right, high), (right, 2.1), (left, 2.1)], 0.1, 0)
        model.add(fold, cloth, shade=(0.1, 1) if index % 2 else (0, 0.8))
    model.add(strokes([[(x, y) for x, y in hem]], 0.13).scale(1, 1, 1.3), GOLD, shade=(0.4, 0.8))
    blade = [
        (0, 0.42),
        (0.05, 0.32),
        (0.04, -0.16),
        (0.13, -0.16),
        (0.13, -0.22),
        (0.03, -0.22),
        (0.03, -0.36),
    ]
    sword = extrude(blade + [(-x, y) for x, y in blade[:0:-1]], 0.13, 0).turn(z=38)
    model.add(
        (sword + sword.mirrored().scale(1, 1, 1.1)).at(0, 1.64, 0), _COIN if flying else _RUST
    )
    return model


def banner_of_duel() -> Piece:
    model = _shields()
    model.include(_standard(flying=True), placed(0, 0, 0))
    return Piece(model)


def banner_fallen() -> Piece:
    model = _shields()
    model.add(tube([(0, 0.2, 0), (0.03, 0.55, 0), (0.06, 0.68, 0)], [0.04, 0.04, 0], 5), DARK_WOOD)
    fallen = _standard(flying=False)
    model.include(fallen, lambda s: s.at(0, -1.3, 0).turn(x=-90, y=-70).at(0.3, 0.07, 0.95))
    return Piece(model)


PIECES = (plundered_cart, lever, lever_thrown, banner_of_duel, banner_fallen)
