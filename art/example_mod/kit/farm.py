"""What was built: the altar, the wain, and the two landmarks."""

from example_mod.colours import (
    CANDLE,
    CANDLELIGHT,
    DARK,
    LEAF,
    LINEN,
    SAP,
    SAP_GLINT,
    STONE,
    STRAW,
    TIMBER,
    WHEAT,
)
from example_mod.plants import sheaf
from kits.forms import arch, band, beam, wheel
from kits.piece import Haze, Light, Piece, block, post
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.shapes import box, cylinder, extrude, lathe, rock, tapered_box


def altar() -> Piece:
    """The last sheaf, on a millstone."""
    model = Model()
    model.add(cylinder(0.9, 0.34, 12).on(0, 0, 0), STONE, shade=(0.2, 0.8))
    model.add(box(0.05, 0.02, 0.36, 0).turn(y=25).at(0, 0.345, 0.64).around(10), SAP)
    model.add(sheaf(1.5, 14).at(0, 0.34, 0), STRAW, shade=(0.1, 1))
    model.add(band(0.27, 1.06, 0.18, 7), SAP)
    return Piece(model, hazes=[Haze("Sparkle", (0, 1.6, 0), 1.2, SAP_GLINT)])


def wain() -> Piece:
    """An Escort carries it, so it has no collider. Over 1.6 m, it would fade near the hero."""
    model = Model()
    model.add(tapered_box((1.1, 1.8), (1.4, 2.1), 0.42).on(0, 0.35, 0), LEAF)
    model.add(rock(1.3, 0.5, 1.9, 3).on(0, 0.55, 0), WHEAT, shade=(0.2, 0.8))
    for shape, colour in ((sheaf(1.4), STRAW), (band(0.25, 0.67, 0.18, 7), SAP)):
        model.add(shape.scale(1, 1, 0.7).turn(x=-84).at(0, 1.12, 0.75), colour, shade=(0.5, 1))
    model.add(wheel(0.55, 0.12, 6, 9).turn(z=90).at(0.76, 0.55, -0.1).paired(), TIMBER)
    model.add(beam((0.45, 0.6, 0.9), (0.4, 0.5, 1.9), 0.09, 0.09, 0).paired(), TIMBER)
    return Piece(model, lights=[Light((0, 2.2, 0), CANDLELIGHT, 6.0, 0.9)])


def mill() -> Piece:
    """Squat, with its sails leaning back toward -Z, so that a camera above sees all of them."""
    model = Model()
    model.add(lathe([(2.3, -1), (2.15, 0.8)], 8), STONE, shade=(0, 0.7))
    model.add(lathe([(2.0, 0.8), (1.45, 3.5)], 8, caps=False), LINEN, shade=(0, 0.8))
    model.add(lathe([(1.8, 3.4), (1.4, 4.2), (0, 4.9)], 8), WHEAT, shade=(0.2, 0.9))
    model.add(extrude(arch(1.2, 1.7), 0.5, 0).at(0, 0, -1.85), TIMBER)
    model.add(extrude(arch(0.85, 1.5), 0.5, 0).at(0, 0, -1.9), CANDLE)
    model.add(extrude(arch(0.45, 0.7), 0.3, 0).at(0, 1.7, -1.55).turn(y=45).paired(), CANDLE)
    lattice = join(box(1.0, 0.07, 0.07, 0).at(0.45, 0.9 + 0.55 * bar, -0.05) for bar in range(5))
    sails = Model()
    sails.add((box(0.15, 3.3, 0.15, 0).on(0, 0, 0) + lattice).around(4, "z"), TIMBER)
    sails.add(box(0.8, 2.2, 0.03, 0).at(0.48, 2.0, 0).around(4, "z"), LINEN, shade=(0.6, 1))
    sails.add(cylinder(0.3, 1.2, 6, bevel=0).turn(x=90).at(0, 0, 0.35), DARK)
    model.include(sails, lambda shape: shape.turn(z=38).turn(x=20).at(0, 3.6, -2.2))
    return Piece(model, [post(2.2, 4)], [Light((0, 1.3, -3.2), CANDLELIGHT, 8.0, 1.3)])


def barn() -> Piece:
    """Its door faces -Z."""
    model = Model()
    gable = [(-2.6, -1), (2.6, -1), (2.6, 2), (0, 3.7), (-2.6, 2)]
    model.add(extrude(gable, 5.6, 0), LINEN, shade=(0, 0.7))
    for course in range(3):
        thatch = box(1.5, 0.3, 6.3 - 0.1 * course, 0.1).turn(z=-27)
        slope = thatch.at(2.5 - course, 2.2 + 0.68 * course, 0).paired()
        model.add(slope, WHEAT, shade=(0.3 + 0.1 * course, 0.65 + 0.1 * course))
    model.add(box(0.5, 0.3, 6.3, 0.08).at(0, 3.95, 0), TIMBER)
    frame = box(0.22, 3, 0.22, 0).on(2.55, -1, 0) + beam((2.5, 0, 0), (1.2, 2, 0), 0.16, 0.16, 0)
    model.add((frame.paired() + box(5.3, 0.2, 0.24, 0).at(0, 2, 0)).at(0, 0, -2.8), TIMBER)
    model.add(box(2, 2.9, 0.1, 0).on(0, -1, -2.82), DARK)
    model.add(box(0.6, 0.6, 0.1, 0).at(0, 2.6, -2.82), CANDLE)
    return Piece(model, [block(5.2, 3, 5.6)])


PIECES = (altar, wain, mill, barn)
