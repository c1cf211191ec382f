"""The altar, and the sluice gate with its posts."""

from kits.drowned.colours import GLEAM, GOLD, IRON, MARBLE, POOL, RUST, SHELL, TIMBER, VERDIGRIS
from kits.drowned.growth import encrust
from kits.forms import disc, front_stud, wheel
from kits.piece import MODULE, Piece, block
from toolkit.model import Model
from toolkit.shapes import box, cone, cylinder, lathe, sphere, tapered_box, tube


def altar() -> Piece:
    """A font, in which four waves curl round a pearl."""
    model = Model()
    model.add(cylinder(0.88, 0.16, 8).on(0, 0, 0), MARBLE, shade=(0.1, 0.5))
    model.add(cylinder(0.55, 0.45, 8, top=0.32).on(0, 0.15, 0), VERDIGRIS, shade=(0.2, 1))
    scallop = tube([(0, 0.5, 0.2), (0, 0.66, 0.52), (0, 0.88, 0.7)], [0.08, 0.15, 0.12], 4)
    model.add(scallop.around(12), SHELL, shade=(0.1, 0.9))
    model.add(disc(0.62, 0.84, 12), POOL, shade=(0.8, 0.8))
    wave = [(0, 0.12, 0.72), (0, 0.6, 0.84), (0, 1.1, 0.76), (0, 1.42, 0.5), (0, 1.36, 0.3)]
    model.add(tube(wave, [0.13, 0.08, 0.1, 0.08, 0], 4).turn(y=45).around(4), GOLD, shade=(0.2, 1))
    model.add(sphere(0.26).at(0, 1.12, 0), GLEAM, smooth=True)
    encrust(model, 1, ((0.7, 0, 0.1), 0.45), ((-0.7, 0.05, -0.1), 0.5))
    return Piece(model)


def gate() -> Piece:
    """A sluice's leaf, along X."""
    model = Model()
    for index in range(8):
        x, tall = index / 2 - 1.75, 1.9 + 0.06 * (index * 3 % 4)
        board = box(0.47, tall, 0.2, 0.03).on(x, 0, 0)
        model.add(board, TIMBER, shade=(0, 0.55 + 0.1 * (index * 2 % 3)))
        model.add(cone(0.12, 0.26, 4).on(x, tall, 0), GOLD, shade=(0.4, 1))
        for y in (0.45, 1.55):
            model.add(front_stud(x, y, 0.16, 0.07).around(2), GOLD)
    for y in (0.45, 1.55):
        model.add(box(MODULE, 0.24, 0.32, 0.03).at(0, y, 0), VERDIGRIS, shade=(0.4, 1))
    model.add(cylinder(0.48, 0.38, 8).turn(x=90).at(0, 1.0, 0), GOLD, shade=(0.3, 0.9))
    model.add(cylinder(0.28, 0.44, 8).turn(x=90).at(0, 1.0, 0), GLEAM)
    return Piece(model)


def gate_post() -> Piece:
    """With the sluice's wheel toward +Z."""
    model = Model()
    model.add(box(1.3, 0.8, 1.3, 0.08).on(0, -0.4, 0), MARBLE, shade=(0, 0.35))
    model.add(tapered_box((1.05, 1.05), (0.85, 0.85), 2.0).on(0, 0.4, 0), MARBLE, shade=(0.2, 0.8))
    model.add(box(1.15, 0.22, 1.15).on(0, 2.35, 0), MARBLE, shade=(0.6, 0.9))
    model.add(lathe([(0.55, 2.56), (0.4, 2.85), (0.1, 3.0)], 8), VERDIGRIS, shade=(0.4, 1))
    model.add(sphere(0.17, 6, 4).at(0, 3.1, 0), GLEAM)
    model.add(wheel(0.55, 0.12).turn(x=90).at(0, 1.5, 0.66), RUST, shade=(0.4, 1))
    model.add(cylinder(0.12, 0.4, 6).turn(x=90).at(0, 1.5, 0.6), IRON)
    encrust(model, 1, ((0.5, 0.2, 0.5), 0.7), ((-0.55, 0.2, 0.4), 0.7))
    return Piece(model, [block(1.1, 2.6, 1.1)])


PIECES = (altar, gate, gate_post)
