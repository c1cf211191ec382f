"""Boots. The body hides the legs from above, so what marks a pair stands out to the side."""

import math

from figures.forms import band, boot, pebble, spun
from figures.hero_colours import (
    BRASS,
    CORAL,
    GOLD,
    IRON,
    LEATHER,
    LINEN,
    NIGHT,
    STARLIGHT,
    STEEL,
    TAN,
    TIDE,
    VERDIGRIS,
)
from figures.parts import star
from gear.parts import leaf
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.shapes import box, lathe, tube
from wardrobe.forms import both_sides, stud


def _upper(width: float, height: float, length: float) -> Shape:
    """Raised, or its underside would flicker through the sole's."""
    return boot(width, height, length).at(0, 0.01, 0)


def _fan(length: float, width: float, *angles: float) -> Shape:
    """Feathers or spines that sweep back from the origin, each at its angle above the level."""
    blade = leaf(length, width, 0.6 * width).turn(y=90)
    return join(blade.turn(x=angle - 90) for angle in angles)


def trail_boots() -> Model:
    model = Model()
    laces = join(box(0.08, 0.018, 0.03, 0).at(0, y, 0.09) for y in (0.19, 0.235))
    both_sides(
        model,
        "shin",
        (
            _upper(0.21, 0.14, 0.35) + spun([(0.085, 0.12), (0.092, 0.22), (0.1, 0.32)], 10, 1),
            LEATHER,
        ),
        (boot(0.225, 0.035, 0.37), IRON),
        (lathe([(0.1, 0.27), (0.14, 0.26), (0.125, 0.38), (0.08, 0.38)], 10), TAN),
        (pebble(0.17, 0.1, 0.15, 0.2, 6).at(0, 0.065, 0.175), TAN),
        (laces, LINEN),
        (stud(0.035).turn(y=90).at(0.085, 0.15, 0), STEEL),
    )
    return model


def iron_greaves() -> Model:
    model = Model()
    toe = lathe([(0.115, 0), (0.1, 0.1), (0, 0.25)], 6).turn(x=88).scale(1, 0.62, 1)
    both_sides(
        model,
        "shin",
        (boot(0.24, 0.16, 0.33), STEEL),
        (toe.at(0, 0.07, 0.07), STEEL),
        (lathe([(0.095, 0.13), (0.125, 0.24), (0.125, 0.33)], 6).turn(y=30), STEEL),
        (band(0.125, 0.3, 0.04, 0.016, 8), GOLD),
        (pebble(0.22, 0.19, 0.19, 0, 6).at(0, 0.38, 0.06), STEEL),
        (_fan(0.22, 0.15, 25).turn(y=-40).at(0.07, 0.36, 0.07), STEEL),
        (stud(0.04).turn(y=90).at(0.1, 0.15, 0), GOLD),
    )
    return model


def eel_waders() -> Model:
    model = Model()
    turns = [(step / 9, math.radians(430 * step / 9 - 20)) for step in range(10)]
    coil = [(0.115 * math.sin(a), 0.13 + 0.2 * up, 0.115 * math.cos(a)) for up, a in turns]
    eel = tube([(0, 0.09, 0.24), *coil], [0, 0.035, *[0.04] * 7, 0.05, 0.02], 4)
    both_sides(
        model,
        "shin",
        (_upper(0.24, 0.15, 0.38) + lathe([(0.095, 0.12), (0.115, 0.36)], 8), VERDIGRIS),
        (lathe([(0.115, 0.35), (0.155, 0.44), (0.09, 0.43)], 10), VERDIGRIS),
        (band(0.118, 0.36, 0.035, 0.016, 8), BRASS),
        (eel + boot(0.27, 0.04, 0.41), TIDE),
        (_fan(0.27, 0.12, 5, 32, 60).turn(y=-55).at(0.07, 0.17, -0.02), CORAL),
    )
    return model


def comet_treads() -> Model:
    model = Model()
    cuff = lathe([(0.1, 0.29), (0.135, 0.37), (0.08, 0.35)], 8)
    both_sides(
        model,
        "shin",
        (_upper(0.21, 0.15, 0.35) + lathe([(0.085, 0.12), (0.105, 0.32)], 8), NIGHT),
        (boot(0.26, 0.055, 0.41), STARLIGHT),
        (cuff.warp(lambda x, y, z: (x, y + 0.5 * abs(x) * (y > 0.36), z)), STEEL),
        (star(0.11, 0.05, 5).turn(x=-25, y=65).at(0.115, 0.16, 0.04), STARLIGHT),
        (_fan(0.46, 0.14, 28).turn(y=-50).at(0.09, 0.16, 0.02), STARLIGHT),
        (_fan(0.33, 0.09, 8, 52).turn(y=-54).at(0.09, 0.16, 0.02), GOLD),
    )
    return model


PIECES = (trail_boots, iron_greaves, eel_waders, comet_treads)
