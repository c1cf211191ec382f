"""Where the hero trades, stores and crafts. Each faces +Z."""

import random

from kits.camp.colours import (
    BARK,
    BERRY,
    CANVAS,
    CLOTH,
    DARK_WOOD,
    EMBER,
    FLAME_CORE,
    GOLD,
    IRON,
    PETAL,
    PLUM,
    SAFFRON,
    SOOT,
    SPORE,
    STEEL,
    STONE,
    WOOD,
)
from kits.camp.fittings import lantern
from kits.camp.stores import sack
from kits.containers import crate
from kits.forms import band, beam, hoop, paver, placed, rectangle
from kits.piece import Haze, Light, Piece, block, post
from toolkit.geometry import Vec2
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import box, cylinder, extrude, lathe, rock, tapered_box, tube

# The awning from back to front as (z, y). It is shallow, so that a high camera sees under it.
_AWNING: tuple[Vec2, ...] = ((-1.25, 3.0), (-0.6, 2.78), (0.1, 2.66))


def table(width: float, depth: float) -> Model:
    """Its top is at 0.9 m."""
    model = Model()
    for index, tone in enumerate((0.7, 0.95, 0.8)):
        plank = box(width, 0.12, depth / 3 - 0.01, 0.02).on(0, 0.78, (index - 1) * depth / 3)
        model.add(plank, WOOD, shade=(tone - 0.3, tone))
    leg = box(0.16, 0.78, 0.16, 0).on(width / 2 - 0.18, 0, depth / 2 - 0.14)
    rail = box(width - 0.3, 0.1, 0.08, 0).on(0, 0.25, depth / 2 - 0.14)
    model.add((leg.paired() + rail).around(2), DARK_WOOD)
    return model


def rug(width: float, depth: float, colour: Swatch) -> Model:
    model = Model()
    for step, (inset, cloth) in enumerate(((0, colour), (0.24, SAFFRON), (0.42, colour))):
        layer = paver(rectangle(0, 0, width - inset, depth - inset), 0, 0.028 + step * 0.004, 0.005)
        model.add(layer, cloth, shade=(0.35, 0.35))
    return model


def _flask(model: Model, x: float, y: float, z: float, colour: Swatch) -> None:
    model.add(lathe([(0.08, 0), (0.14, 0.12), (0.05, 0.26), (0.05, 0.34)], 6).at(x, y, z), colour)
    model.add(cylinder(0.06, 0.06, 5, bevel=0).on(x, y + 0.33, z), CANVAS)


def stall() -> Piece:
    model = Model()
    model.include(rug(3.8, 3.0, PLUM), placed(0, 0, 0.9))
    model.add(box(0.14, 3.15, 0.14).on(1.6, 0, -1.2).paired(), DARK_WOOD)
    model.add(box(0.12, 2.7, 0.12).on(1.6, 0, 0).paired(), DARK_WOOD)
    section = [*_AWNING, *((z, y - 0.04) for z, y in reversed(_AWNING))]
    scallop = extrude([(-0.25, 0), (-0.25, -0.2), (0, -0.34), (0.25, -0.2), (0.25, 0)], 0.03, 0)
    for index in range(7):
        x, cloth = (index - 3) * 0.5, SAFFRON if index % 2 else PLUM
        model.add(extrude(section, 0.5, 0).turn(y=-90).at(x, 0, 0), cloth, shade=(1, 0.6))
        model.add(scallop.turn(x=-25).at(x, 2.66, 0.1), cloth, shade=(0.5, 0.9))
    model.add(box(3.1, 2.9, 0.04, 0).on(0, 0, -1.22), PLUM, shade=(0, 0.5))
    model.include(table(2.6, 0.9), placed(0, 0, 0.55))
    model.add(box(1.2, 0.5, 0.94, 0).on(0, 0.41, 0.55), CLOTH, shade=(0.3, 0.9))
    for x, z, colour in ((-1.05, 0.45, SPORE), (-0.8, 0.75, BERRY), (-0.68, 0.4, PETAL)):
        _flask(model, x, 0.9, z, colour)
    for x, z, height in ((-0.2, 0.7, 0.16), (0.0, 0.55, 0.26), (0.15, 0.78, 0.1)):
        model.add(cylinder(0.09, height, 7, bevel=0).on(x, 0.91, z), GOLD, shade=(0.3, 1))
    model.add(lathe([(0.2, 0.9), (0.34, 1.08), (0, 1.04)], 8).at(0.85, 0, 0.55), DARK_WOOD)
    model.add(rock(0.2, 0.2, 0.2, 1, 9).at(0.15, 1.13, 0).around(5).at(0.85, 0, 0.55), BERRY)
    model.include(lantern(), placed(-1.6, 2.0, 0.45, size=0.8))
    model.add(box(0.07, 0.07, 0.6, 0).at(-1.6, 2.45, 0.25), DARK_WOOD)
    model.include(crate(0.75, WOOD, DARK_WOOD, IRON), placed(-2.1, 0, -0.3, turn=15))
    model.include(sack(), placed(-1.95, 0, 0.55))
    pedlar = post(0.55, 2.0, 2.1, 1.0)
    light = Light((-0.4, 2.0, 1.7), (255, 186, 110), 5.5, 2.6)
    return Piece(model, [block(4.1, 2.0, 2.3, x=-0.4, z=-0.15), pedlar], [light])


def stash_nook() -> Piece:
    """A rug and baggage, to stand the stash on."""
    model = Model()
    model.include(rug(2.9, 2.6, CLOTH), placed(0, 0, 0.45))
    model.include(sack(), placed(1.25, 0, -0.2, size=1.15))
    model.include(sack(), placed(1.3, 0, 0.45, turn=70, lean=12, size=0.8))
    model.include(crate(0.7, WOOD, DARK_WOOD, IRON), placed(-1.35, 0, -0.15, turn=-12))
    model.include(lantern(), placed(-1.35, 0.92, -0.15, size=0.85))
    light = Light((-0.6, 1.8, 1.0), (255, 186, 110), 4.5, 1.6)
    return Piece(model, [block(3.2, 1.0, 1.0)], [light])


def _hammer() -> Model:
    model = Model()
    model.add(box(0.06, 0.06, 0.55, 0).on(0, 0.03, 0), DARK_WOOD)
    model.add(box(0.28, 0.13, 0.13).on(0, 0, 0.25), STEEL, shade=(0, 0.7))
    return model


def workbench() -> Piece:
    model = table(2.3, 1.0)
    model.add(box(0.12, 2.25, 0.1, 0).on(1.05, 0, -0.5).paired(), DARK_WOOD)
    for y in (1.1, 1.39, 1.68, 1.97):
        model.add(box(2.3, 0.28, 0.06, 0.015).at(0, y, -0.46), DARK_WOOD, shade=(0, 0.4))
    for x in (-0.75, -0.25):
        model.include(_hammer(), placed(x, 1.5, -0.25, lean=-90, size=1.4))
    saw = extrude([(0, 0), (0.8, 0.08), (0.8, 0.22), (0, 0.28)], 0.03, 0)
    model.add(saw.at(0.1, 1.6, -0.4), STEEL)
    model.add(box(0.9, 0.04, 0.15, 0.015).turn(y=14).on(0.1, 0.9, 0.15), STEEL, shade=(0.6, 1))
    model.add(box(0.07, 0.07, 0.36).turn(y=14).on(-0.35, 0.9, 0.26), GOLD)
    for x, y in ((0.72, 0.9), (0.94, 0.9), (0.83, 1.0)):
        model.add(tapered_box((0.2, 0.42), (0.14, 0.34), 0.1, 0).on(x, y, -0.1), GOLD)
    model.add(lathe([(0, 0.9), (0.12, 1.04), (0, 1.24)], 5).at(-0.8, 0, 0.05), SPORE)
    return Piece(model, [block(2.3, 1.2, 1.1)])


def anvil() -> Piece:
    model = Model()
    model.add(cylinder(0.5, 0.45, 9, top=0.44).on(0, 0, 0), BARK)
    model.add(band(0.46, 0.25, 0.08, 9), IRON)
    outline = [
        (-0.36, 0),
        (0.36, 0),
        (0.16, 0.16),
        (0.18, 0.28),
        (0.4, 0.36),
        (0.4, 0.52),
        (-0.58, 0.52),
        (-0.56, 0.4),
        (-0.2, 0.28),
        (-0.16, 0.16),
    ]
    model.add(extrude(outline, 0.38, 0.025).at(0, 0.45, 0), STEEL, shade=(-0.5, 0.5))
    model.add(
        tube([(0.38, 0.86, 0), (0.62, 0.88, 0), (0.9, 0.95, 0)], [0.13, 0.1, 0]),
        STEEL,
        shade=(0, 0.5),
    )
    model.add(box(0.5, 0.05, 0.11, 0).turn(y=20).on(-0.1, 0.97, 0), EMBER, shade=(1, 1))
    model.include(_hammer(), placed(-0.35, 0.25, 0.6, lean=70, turn=180))
    return Piece(model, [post(0.55, 1.0)])


def forge() -> Piece:
    model, rng = Model(), random.Random(1)
    for row in range(3):
        for index in range(8):
            stone = box(0.56, 0.28, 0.3, 0.04).on(0, row * 0.27, 0.6).turn(y=(index + row / 2) * 45)
            model.add(stone, STONE, shade=(0.1, rng.uniform(0.4, 0.8)))
    model.add(lathe([(0.55, 0.68), (0.3, 0.82), (0, 0.86)], 8, caps=False).jitter(0.02), EMBER)
    model.add(rock(0.2, 0.14, 0.2, 1, 8).at(0.3, 0.82, 0).around(5), SOOT)
    model.add(rock(0.24, 0.16, 0.24, 2, 8).at(0, 0.88, 0.05), FLAME_CORE)
    model.add(tapered_box((1.1, 0.5), (0.55, 0.45), 2.3).on(0, 0, -0.7), STONE, shade=(0.1, 0.8))
    model.add(hoop(0.24, 0.48, 0.16, 4).at(0, 2.32, -0.7), IRON)
    model.add(box(0.36, 0.02, 0.36, 0).on(0, 2.3, -0.7), SOOT)
    model.add(beam((0.2, 0.85, 0.2), (0.75, 1.05, 0.75), 0.05, 0.05, 0), IRON)
    hazes = [
        Haze("Embers", (0, 0.9, 0), 0.8, (255, 140, 50)),
        Haze("Smoke", (0, 2.4, -0.7), 0.7, (130, 130, 150)),
    ]
    return Piece(
        model, [post(0.85, 1.5, z=-0.1)], [Light((0, 1.7, 0.7), (255, 130, 60), 5.5, 4.0)], hazes
    )


PIECES = (stall, stash_nook, workbench, anvil, forge)
