"""The camp's supplies, and the cart that brought them."""

from kits.camp.colours import BERRY, CANVAS, CLOTH, DARK_WOOD, IRON, WOOD
from kits.containers import cask, crate_stack
from kits.forms import band, beam, hoop, placed, wheel
from kits.piece import Piece, block, post
from toolkit.model import Model
from toolkit.shapes import box, cylinder, lathe, rock, tube


def crates() -> Piece:
    return Piece(crate_stack(WOOD, DARK_WOOD, IRON), [block(2.1, 1.6, 1.15)])


def barrel() -> Piece:
    model = cask(WOOD, IRON, 0.09)
    for z in (-0.1, 0.1):
        model.add(box(0.58, 0.01, 0.02, 0).at(0, 1.033, z), DARK_WOOD, shade=(0, 0))
    model.add(cylinder(0.05, 0.06, 6, bevel=0).at(0.15, 1.05, 0), DARK_WOOD)
    return Piece(model, [post(0.46, 1.1)])


def sack() -> Model:
    model = Model()
    profile = [(0.22, 0), (0.32, 0.15), (0.28, 0.45), (0.09, 0.62), (0.16, 0.74), (0, 0.7)]
    model.add(lathe(profile, 7).jitter(0.015), CANVAS)
    return model


def cart() -> Piece:
    """Its shafts point toward +Z."""
    model = Model()
    model.add(box(1.3, 0.1, 2.0).at(0, 0.62, -0.4), DARK_WOOD)
    for y, tone in ((0.8, 0.6), (1.03, 1.0)):
        sides = box(0.08, 0.2, 2.05).at(0.66, y, -0.4).paired()
        ends = box(1.3, 0.2, 0.08, 0).at(0, y, 0.97).around(2).at(0, 0, -0.4)
        model.add(sides + ends, WOOD, shade=(tone - 0.3, tone))
    for z in (-1.36, 0.56):
        model.add(box(0.13, 0.7, 0.13, 0).at(0.68, 0.88, z).paired(), DARK_WOOD)

    model.add(beam((0.5, 0.56, 0.2), (0.42, 0.62, 1.75), 0.1, 0.1).paired(), WOOD)
    model.add(tube([(-0.52, 0.62, 1.6), (0.52, 0.62, 1.6)], 0.045), DARK_WOOD)
    model.add(box(0.1, 0.58, 0.1, 0).on(0.5, 0, 0.5).paired(), DARK_WOOD)
    model.add(wheel(0.54, 0.12, 8).turn(z=90).at(0.84, 0.57, -0.5).paired(), WOOD, shade=(0, 0.8))
    tyre = hoop(0.53, 0.58, 0.14) + cylinder(0.12, 0.24, 6, bevel=0)
    model.add(tyre.turn(z=90).at(0.84, 0.57, -0.5).paired(), IRON)
    model.include(sack(), placed(-0.28, 0.66, -1.0, lean=-8))
    model.include(sack(), placed(0.3, 0.66, -0.95, turn=80, lean=10, size=0.9))
    roll = Model()
    roll.add(cylinder(0.24, 1.15, 8), CLOTH, shade=lambda x, _, __: 0.55 + x * 2)
    roll.add(band(0.23, 0.3, 0.07, 8) + band(0.23, -0.3, 0.07, 8), DARK_WOOD)
    model.include(roll, lambda s: s.turn(z=90, y=8).at(0, 0.98, -0.35))
    for index in range(7):
        apple = rock(0.24, 0.22, 0.24, index, 10)
        model.add(apple.at(-0.45 + index * 0.15, 0.85, 0.14 + index % 2 * 0.22), BERRY)
    return Piece(model, [block(1.8, 1.2, 2.1, z=-0.4), block(1.05, 1.0, 1.1, z=1.2)])


PIECES = (crates, barrel, cart)
