"""What lies below the floor. The camera looks down, so this is the realm's sky."""

import random

import numpy as np

from kits.astral.colours import AMETHYST, CRAG, ICE, PLANET, STARLIGHT, SUN
from kits.astral.parts import crystals, island, sparkle
from kits.forms import disc, hoop, placed, polar, rectangle
from kits.painting import Painted, noise, ramp, smoothstep
from kits.piece import Haze, Piece
from toolkit.geometry import Shape
from toolkit.model import Model
from toolkit.shapes import rock, sphere

# Any deeper, and the camera's far plane cuts the nebula at the widest zoom.
_DEPTH = 18.0
_STAR_FIELD = 32.0


def nebula() -> Piece:
    """128 m square, which fills the view from anywhere within 15 m of a point 16 m behind it."""
    size, span = 768, 128.0
    detail = 0.4 * noise(size, 14, 2) + 0.16 * noise(size, 34, 3)
    cloud = noise(size, 5, 1) + detail
    violet = {-2: "#141030", -0.4: "#201848", 0.5: "#34206c", 1.3: "#582c88", 2.6: "#a054a8"}
    blue = {-2: "#101434", -0.4: "#161e4c", 0.5: "#1c3070", 1.3: "#245090", 2.6: "#3c74ac"}
    share = smoothstep(-0.4, 1.0, noise(size, 4, 4))[..., None]
    colour = ramp(cloud, violet) * (1 - share) + ramp(cloud, blue) * share
    square = Shape.of([(x, -_DEPTH, z) for x, z in rectangle(0, 0, span, span)], [range(4)])
    return Piece(Painted(square, span, colour, np.ones((size, size))))


def stars() -> Piece:
    """A field 32 m square, at many depths, so that it shifts as the camera moves."""
    model, rng, half = Model(), random.Random(1), _STAR_FIELD / 2
    for index in range(520):
        at = rng.uniform(-half, half), -rng.uniform(8, _DEPTH - 0.5), rng.uniform(-half, half)
        is_bright = index % 16 == 0
        star = sparkle(rng.uniform(0.25, 0.5)) if is_bright else disc(rng.uniform(0.04, 0.09), 0, 4)
        tone = 1 if is_bright else rng.uniform(0.1, 1)
        colour = rng.choice((STARLIGHT, STARLIGHT, STARLIGHT, ICE, SUN))
        model.add(star.at(*at), colour, shade=(tone, tone))
    return Piece(model)


def planet() -> Piece:
    model = Model()
    model.add(
        sphere(1.7, 20, 14),
        PLANET,
        smooth=True,
        shade=lambda _, y, __: 0.5 + 0.25 * y + 0.14 * np.sin(y * 7),
    )
    model.add(hoop(2.3, 2.9, 0.02, 32), PLANET, shade=(0.3, 0.3))
    model.add(hoop(3.05, 3.3, 0.02, 32), PLANET, shade=(0.7, 0.7))
    tilted = Model()
    tilted.include(model, lambda shape: shape.turn(x=16, z=20).at(0, -13, 0))
    return Piece(tilted)


def isle() -> Piece:
    """Out of reach, below the floor, with crystals on it."""
    model = Model()
    model.include(island(2.0, 3), placed(0, -4.2, 0))
    model.include(crystals(AMETHYST, 6, 1), placed(0.4, -4.2, 0.2, size=2.0))
    model.include(crystals(ICE, 3, 2), placed(-1.0, -4.2, -0.6, size=0.9))
    return Piece(model, hazes=[Haze("Mist", (0, -4.4, 0), 3.5, (110, 76, 170))])


def drift() -> Piece:
    """A trail of loose rocks, from 2 to 8 m down."""
    model, rng = Model(), random.Random(4)
    model.include(island(1.1, 6), placed(0, -4.5, 0, lean=12))
    model.include(crystals(ICE, 3, 5), placed(0, -4.5, 0, lean=12, size=0.9))
    for seed in range(7):
        size, (x, z) = rng.uniform(0.35, 1.0), polar(rng.uniform(1.8, 3.6), seed * 137)
        stone = rock(size, size * 1.2, size * 0.8, seed, 10).turn(x=seed * 40, y=seed * 70)
        model.add(stone.at(x, -rng.uniform(2, 8), z), CRAG, shade=(0.1, 1))
    return Piece(model)


PIECES = (nebula, stars, planet, isle, drift)
