"""Screens of lapis on the 4 m grid, and what lies round and under a floor of any shape."""

import random

from kits.astral import masonry
from kits.astral.colours import AMETHYST, CRAG, GOLD, ICE, INLAY, LAPIS, STARLIGHT, STONE, SUN
from kits.astral.marks import constellation
from kits.astral.parts import crystals, sparkle
from kits.forms import disc, hoop, paver, placed, plaque, polar, rectangle
from kits.modular import BLOCK, as_post, as_wall, half_turned
from kits.piece import MODULE, Light, Piece
from toolkit.model import Model
from toolkit.shapes import box, lathe, rock, sphere

_FACE = 0.2


def _coped(top: float, rng: random.Random) -> Model:
    model = Model()
    model.add(box(MODULE, 0.6, 0.76, 0.05).on(0, -0.3, 0), STONE, shade=(0, 0.45))
    for index in range(3):
        coping = box(1.32, 0.2, 0.62, 0.05).on((index - 1) * MODULE / 3, top, 0)
        model.add(coping, STONE, shade=(0.2, rng.uniform(0.45, 0.65)))
    return model


def _screen(seed: int) -> Model:
    model = _coped(1.9, random.Random(seed))
    model.add(box(MODULE - 0.02, 1.6, _FACE * 2, 0).on(0, 0.3, 0), LAPIS, shade=(0.2, 0.9))
    pilaster = plaque(1.8, 1.1, 0.4, 1.6, 0.1).at(0, 0, _FACE)
    model.add(pilaster.paired().around(2), STONE, shade=(0.1, 0.6))
    model.add(plaque(0, 1.74, 3.2, 0.08, 0.03).at(0, 0, _FACE).around(2), GOLD, shade=(0.3, 0.6))
    stars = sparkle(0.24).turn(x=90).at(1.1, 1.05, _FACE + 0.01)
    model.add(stars.paired().around(2), GOLD, shade=(0.6, 0.6))
    return model


def screen() -> Piece:
    model = _screen(1)
    model.add(sparkle(0.5, 8, 0.35).turn(x=90).at(0, 1.0, 0.21).around(2), GOLD, shade=(0.4, 0.9))
    return as_wall(model)


def screen_crystal() -> Piece:
    model, growth = _screen(2), Model()
    growth.include(crystals(AMETHYST, 6, 1), placed(-0.2, 0.25, 0, size=1.35))
    growth.include(crystals(ICE, 3, 2), placed(0.6, 0.25, 0, size=0.7))
    model.include(growth, lambda shape: shape.scale(1, 1, 0.55).at(0, 0, 0.3))
    return as_wall(model)


def screen_lamp() -> Piece:
    model = _screen(3)
    model.add(hoop(0.46, 0.58, 0.56, 14).turn(x=90).at(0, 1.05, 0), GOLD, shade=(0.2, 1))
    model.add(sphere(0.4, 8, 6).at(0, 1.05, 0), SUN, smooth=True)
    return as_wall(model, Light((0, 1.4, 1.2), (255, 190, 110), 5.5, 3.5))


def screen_low() -> Piece:
    model = _coped(0.92, random.Random(4))
    spindle = lathe([(0.11, 0), (0.19, 0.2), (0.09, 0.63)], 5, caps=False)
    for index in range(6):
        model.add(spindle.at(index * 0.667 - 1.667, 0.3, 0), STONE, shade=(0.2, 0.7))
    return as_wall(model)


def post() -> Piece:
    model = Model()
    model.add(box(1.3, 1.6, 1.3, 0.08).on(0, -1.2, 0), STONE, shade=(0, 0.5))
    model.add(box(0.98, 1.7, 0.98).on(0, 0.38, 0), STONE, shade=(0.15, 0.65))
    model.add(plaque(0, 1.25, 0.5, 1.2, 0.03).at(0, 0, 0.49).around(4), LAPIS)
    model.add(paver(rectangle(0, 0, 1.2, 1.2), 2.05, 2.25, 0.08), STONE, shade=(0.3, 0.6))
    model.add(lathe([(0.5, 2.25), (0.24, 2.4), (0.2, 2.5)], 4), GOLD, shade=(0.1, 0.6))
    model.add(sphere(0.22, 8, 5).at(0, 2.66, 0), ICE, smooth=True, shade=(0.2, 0.9))
    return as_post(model)


def rim() -> Piece:
    model = Model()
    for index in range(3):
        stone = box(1.32, 0.34, 0.56, 0.05).on((index - 1) * MODULE / 3, -0.36, 0.26)
        model.add(stone, STONE, shade=(0.15, 0.5 + index % 2 * 0.12))
    model.add(box(MODULE, 0.8, 0.7, 0).on(0, -1.1, 0.05), LAPIS, shade=(0.1, 0.7))
    model.add(box(MODULE, 0.09, 0.1, 0).on(0, -0.85, 0.41), GOLD, shade=(0.2, 0.5))
    masonry.footing(model, 3)
    return Piece(half_turned(model))


def terrace_block() -> Piece:
    """With no rock under it, so that it can stand on another."""
    return Piece(masonry.plinth(), BLOCK)


def firmament() -> Piece:
    """Stars under the whole of a realm."""
    model, rng = Model(), random.Random(1)
    for index in range(700):
        at = rng.uniform(-48, 48), -rng.uniform(8, 14.5), rng.uniform(-32, 60)
        is_bright = index % 12 == 0
        star = sparkle(rng.uniform(0.25, 0.5)) if is_bright else disc(rng.uniform(0.06, 0.11), 0, 3)
        tone = 1 if is_bright else rng.uniform(0.1, 1)
        model.add(star.at(*at), rng.choice((STARLIGHT, STARLIGHT, ICE, SUN)), shade=(tone, tone))
    return Piece(model)


def amethysts() -> Piece:
    model = Model()
    model.add(rock(0.6, 0.22, 0.5, 1, 9).at(0, 0.02, 0), CRAG)
    model.include(crystals(AMETHYST, 5, 3), placed(0, 0, 0, size=0.7))
    return Piece(model)


def rubble() -> Piece:
    model = Model()
    for index in range(5):
        (x, z), size = polar(0.34 * index**0.7, index * 137.5), 0.55 - index * 0.07
        chip = rock(size, size * 0.55, size * 0.8, index, 9)
        # The smallest have not yet come down.
        model.add(chip.on(x, max(-0.04, index * 0.3 - 0.7), z), STONE, shade=(0, 0.6))
    return Piece(model)


def star_marks() -> Piece:
    model = constellation([(-0.9, 0.3), (-0.3, -0.2), (0.3, 0.25), (0.9, -0.3)], 0.02, 0.16)
    model.add(sparkle(0.25).at(0.1, 0.02, -0.7), INLAY)
    return Piece(model)


PIECES = (
    *(screen, screen_crystal, screen_lamp, screen_low, post, rim, terrace_block, firmament),
    *(amethysts, rubble, star_marks),
)
