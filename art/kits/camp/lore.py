"""Where the hero reads and plans, and the gate to the road. Each faces +Z."""

import random

from kits.camp.colours import (
    BARK,
    BERRY,
    CANVAS,
    CLOTH,
    DARK_WOOD,
    FLAME_CORE,
    GOLD,
    IRON,
    MOSS,
    PAGE,
    PLUM,
    RUNE,
    STONE,
    WOOD,
)
from kits.camp.fittings import lantern
from kits.camp.trades import table
from kits.forms import band, beam, disc, hoop, placed, polar, strokes
from kits.piece import Haze, Light, Piece, block, post
from toolkit.model import Model
from toolkit.shapes import box, cone, cylinder, extrude, lathe, tube


def _candle(model: Model, x: float, y: float, z: float, height: float) -> None:
    model.add(cylinder(0.06, height, 6, bevel=0).on(x, y, z), PAGE)
    model.add(lathe([(0, 0), (0.05, 0.07), (0, 0.2)], 4).at(x, y + height, z), FLAME_CORE)


def _open_book() -> Model:
    book = Model()
    book.add(box(1.4, 0.06, 0.95, 0.02), PLUM)
    leaves = extrude([(0, 0.03), (0.64, 0.03), (0.62, 0.1), (0.2, 0.17), (0, 0.09)], 0.82, 0)
    book.add(leaves.paired(), PAGE)
    for line in range(4):
        writing = box(0.34, 0.012, 0.05, 0).turn(z=-9.5).at(0.4, 0.142, line * 0.15 - 0.24)
        book.add(writing, DARK_WOOD)
    book.add(hoop(0.11, 0.17, 0.02, 6).turn(z=9.5).at(-0.39, 0.145, 0), RUNE, shade=(0, 0))
    book.add(box(0.08, 0.02, 0.5, 0).at(0, 0.11, 0.4), BERRY)
    return book


def lectern() -> Piece:
    model, rng = Model(), random.Random(1)
    model.add(cylinder(1.25, 0.04, 8, bevel=0.015).on(0, 0, 0), STONE, shade=(0, 0.35))
    model.add(hoop(1.0, 1.06, 0.01, 8).at(0, 0.04, 0), RUNE, shade=(0, 0))
    model.add(lathe([(0.48, 0), (0.44, 0.18), (0.2, 0.32), (0.17, 0.85), (0.36, 1.1)], 6), STONE)
    model.include(_open_book(), placed(0, 1.2, 0.05, lean=24))
    for x, z, count in ((0.78, -0.15, 5), (-0.72, 0.1, 3)):
        for level in range(count):
            book = Model()
            book.add(box(0.46, 0.08, 0.33, 0), CANVAS)
            covers = box(0.5, 0.025, 0.38, 0).at(0, 0.05, 0).around(2, "z")
            book.add(
                covers + box(0.5, 0.1, 0.03, 0).at(0, 0, 0.18), (CLOTH, BERRY, PLUM)[level % 3]
            )
            model.include(book, placed(x, 0.1 + level * 0.125, z, turn=rng.uniform(-35, 35)))
        _candle(model, x, 0.04 + count * 0.125, z, 0.2)
    for index, (x, y) in enumerate(((-0.45, 1.85), (0.05, 2.15), (0.5, 1.9))):
        glyph = strokes(
            [[polar(0.13, corner * 360 / (3 + index % 2)) for corner in range(4 + index % 2)]], 0.05
        )
        model.add(glyph.turn(x=-35).at(x, y, -0.1), RUNE)
    glow = (120, 235, 225)
    return Piece(
        model,
        [block(1.9, 1.3, 0.9)],
        [Light((0, 2.2, 0.8), glow, 4.5, 1.8)],
        [Haze("Sparkle", (0, 1.5, 0), 1.4, glow)],
    )


def map_table() -> Piece:
    model, rng = table(2.6, 1.7), random.Random(2)
    model.add(box(2.1, 0.012, 1.4, 0).on(0, 0.9, 0), PAGE, shade=(0.35, 0.35))
    model.add(tube([(1.07, 0.97, -0.76), (1.07, 0.97, 0.76)], 0.075).paired(), PAGE)
    lands = ((0.55, 0.25, MOSS), (-0.05, -0.28, STONE), (-0.6, 0.2, BERRY))
    for index, (x, z, colour) in enumerate(lands):
        model.add(
            disc(0.36, 0, 9).jitter(0.06, index).scale(1, 0, 1).at(x, 0.916 + index * 0.002, z),
            colour,
            shade=(0.6, 0.6),
        )
        for peak in range(3):
            u, v = polar(0.17, peak * 120 + rng.uniform(0, 50))
            model.add(cone(0.09, rng.uniform(0.14, 0.24), 4).on(x + u, 0.91, z + v), colour)
    river = [(0.25, 0.66), (0.05, 0.35), (0.22, 0.0), (0.55, -0.3), (0.6, -0.66)]
    model.add(tube([(x, 0.91, z) for x, z in river], 0.035, 4), CLOTH, shade=(1, 1))
    model.add(tube([(0.55, 0.9, 0.25), (0.55, 1.45, 0.25)], 0.02, 4), GOLD)
    model.add(
        extrude([(0, 0), (0.3, 0.1), (0, 0.2)], 0.02, 0).at(0.55, 1.25, 0.25), CLOTH, shade=(1, 1)
    )
    model.add(hoop(0.1, 0.14, 0.04, 8).at(-0.72, 0.93, -0.45), GOLD)
    model.include(lantern(), placed(-1.12, 1.2, -0.65, size=0.75))
    model.add(lathe([(0.22, 0), (0.28, 0.6), (0, 0.55)], 7).at(1.6, 0, -0.3), DARK_WOOD)
    for index in range(3):
        scroll = (
            cylinder(0.07, 0.9 + index * 0.1, 6, bevel=0).on(0, 0.1, 0).turn(x=11, y=index * 120)
        )
        model.add(scroll.at(1.6, 0, -0.3), PAGE)
    return Piece(model, [block(2.6, 1.0, 1.7), post(0.3, 1.0, 1.6, -0.3)])


def gate() -> Piece:
    """Shut, and 4 m wide: the road is taken from the map."""
    model = Model()
    model.add(
        lathe([(0.24, 0), (0.2, 3.3), (0, 3.6)], 7).at(1.9, 0, 0).paired(), BARK, shade=(0.2, 1)
    )
    lintel = [(-2.6, 3.2, 0.0), (-1.3, 2.98, 0.0), (1.3, 2.98, 0.0), (2.6, 3.2, 0.0)]
    model.add(tube(lintel, 0.17, 6), WOOD)
    model.add(band(0.2, 2.75, 0.14, 7).at(1.9, 0, 0).paired(), CANVAS)
    model.add(beam((1.9, 2.2, 0), (1.2, 2.95, 0), 0.12, 0.12).paired(), DARK_WOOD)
    model.add(hoop(0.22, 0.32, 0.08, 10).turn(x=70).at(0, 3.1, 0.2), GOLD)
    model.add(lathe([(0, -0.5), (0.11, 0), (0, 0.5)], 4).turn(x=-20).at(0, 3.1, 0.2), GOLD)
    for index in range(5):
        model.add(
            box(0.2, 0.85 + index * 0.07, 0.06).on(0.16 + index * 0.34, 0.1, 0).paired(),
            WOOD,
            shade=(0.2, 0.9),
        )
    for y in (0.35, 0.75):
        model.add(box(1.7, 0.08, 0.05, 0).at(0.88, y, 0.05).paired(), IRON)
    for x in (-2.4, 2.4):
        model.include(lantern(), placed(x, 2.55, 0.05, size=0.9))
    return Piece(model, [block(4.4, 2.0, 0.5)], [Light((0, 2.4, 1.4), (255, 186, 110), 7.0, 4.0)])


def signpost() -> Piece:
    model = Model()
    model.add(box(0.15, 2.1, 0.15).on(0, 0, 0), DARK_WOOD)
    arrow = extrude([(-0.3, -0.13), (0.6, -0.13), (0.82, 0), (0.6, 0.13), (-0.3, 0.13)], 0.07)
    for y, turn in ((1.85, 25), (1.52, 170), (1.2, -20)):
        model.add(arrow.at(0, y, 0.1).turn(y=turn), WOOD, shade=(0.5, 1))
    return Piece(model, [post(0.2, 2.0)])


PIECES = (lectern, map_table, gate, signpost)
