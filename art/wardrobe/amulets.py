"""Amulets, grown large enough to see. They stand over the shoulders, clear of any cape.

Most are behind the left one, since a weapon is carried and swung over the right.
"""

from figures.forms import band, limb
from figures.hero_colours import (
    BONE,
    BRASS,
    COPPER,
    FURNACE,
    GOLD,
    IRON,
    KNELL,
    SHADOW,
    STARLIGHT,
    STEEL,
    TEAL,
)
from figures.parts import arc, disc, dress, polar, star
from toolkit.geometry import Shape, Vec3, join
from toolkit.model import Model
from toolkit.shapes import box, extrude, lathe, loft, sphere, torus, tube
from wardrobe.forms import hoop

_PERCH = (0.55, 1.44, -0.3)


def _perched(shape: Shape) -> Shape:
    return shape.turn(z=-14).at(*_PERCH)


def _bracket(end: Vec3) -> Shape:
    return tube([(0.16, 1.08, -0.13), (0.34, 1.18, -0.22), end], 0.036, 5)


def _two_sided(shape: Shape) -> Shape:
    return shape.around(2)


def _hand(length: float) -> Shape:
    return extrude([(-0.028, -0.025), (0.028, -0.025), (0.008, length), (-0.008, length)], 0.11, 0)


def boiler_heart() -> Model:
    model = Model()
    half = [(0.13, -0.13), (0.21, 0.02), (0.2, 0.13), (0.11, 0.19)]
    heart = [(0, -0.25), *half, (0, 0.12), *((-x, y) for x, y in reversed(half))]

    def layer(size: float, z: float) -> list[Vec3]:
        return [(x * size, y * size, z) for x, y in heart]

    shell = loft([layer(0.85, -0.12), layer(1, -0.08), layer(1, 0.08), layer(0.85, 0.12)])
    fire = loft([layer(0.7, -0.135), layer(0.7, 0.135)])
    bars = join(box(0.024, 0.22, 0.3, 0).at(x, 0.01, 0) for x in (-0.05, 0.05))
    dress(model, "chest", (shell, BRASS), (fire, FURNACE), (bars, IRON), place=_perched)
    for x, top in ((0.11, 0.4), (-0.09, 0.3)):
        flue = lathe([(0.055, 0.15), (0.055, top - 0.09), (0.095, top)], 8, caps=False)
        flame = lathe([(0.085, top - 0.005), (0.05, top + 0.04), (0, top + 0.1)], 8)
        dress(
            model,
            "chest",
            (flue.at(x, 0, 0), IRON),
            (band(0.09, top - 0.01, 0.04, 0.015, 8).at(x, 0, 0), COPPER),
            (flame.at(x, 0, 0), FURNACE),
            place=_perched,
        )
    dress(model, "chest", (_bracket((0.52, 1.27, -0.3)), COPPER))
    return model


def orrery_pendant() -> Model:
    """The head is its sun."""
    model = Model()

    def orbit(shape: Shape) -> Shape:
        return shape.turn(x=-75).at(0, 1.47, -0.06)

    def wire(radius: float, reach: float, girth: float) -> Shape:
        path: list[Vec3] = [(*polar(radius, reach * step / 7), 0) for step in range(-7, 8)]
        return tube(path, girth, 4)

    def world(radius: float, degrees: float, size: float) -> Shape:
        return sphere(size, 8, 4).at(*polar(radius, degrees), 0)

    dress(
        model,
        "chest",
        (wire(0.53, 108, 0.022), GOLD),
        (wire(0.67, 88, 0.024), STARLIGHT),
        (star(0.19, 0.08, 6).at(0, 0.62, 0), STARLIGHT),
        (world(0.67, 88, 0.1) + world(0.67, -48, 0.085), STARLIGHT),
        (world(0.53, 46, 0.07) + world(0.67, -88, 0.07), GOLD),
        (world(0.53, -72, 0.055), STEEL),
        (tube([(0.66, 0.02, 0), (0.5, -0.16, 0), (0.28, -0.04, -0.33)], 0.025, 4).paired(), GOLD),
        place=orbit,
    )
    return model


def last_stroke() -> Model:
    """A bell's clapper, still ringing."""
    model = Model()
    stem = lathe([(0.04, -0.3), (0.035, -0.1), (0.06, 0.02)], 6)
    ripples = join(
        arc(radius, radius + 0.045, 90 - reach, 90 + reach, 0.05, 5)
        for radius, reach in ((0.2, 52), (0.29, 42))
    )
    dress(
        model,
        "chest",
        (stem + sphere(0.145, 10, 6).at(0, 0.12, 0), BRASS),
        (sphere(0.05, 6, 4).at(0, 0.29, 0), BRASS),
        (band(0.142, 0.12, 0.08, 0.012, 10), TEAL),
        (ripples.paired().turn(x=90, y=75).at(0, 0.12, 0), KNELL),
        (torus(0.06, 0.025, 8, 4).turn(x=90).at(0, -0.3, 0), BRASS),
        place=_perched,
    )
    dress(model, "chest", (_bracket((0.49, 1.17, -0.3)), IRON))
    return model


def stopped_watch() -> Model:
    """It has a dial on each side, and leans to show one to the sky."""
    model = Model()
    marks = box(0.025, 0.045, 0.105, 0).at(0, 0.165, 0).around(4, "z")
    hands = _hand(0.16).turn(z=35) + _hand(0.115)
    bolt = [(0.02, -0.02), (0.12, -0.04), (0.11, -0.09), (0.2, -0.1), (0.07, -0.14), (0.08, -0.08)]
    dress(
        model,
        "chest",
        (torus(0.22, 0.045, 14, 5).turn(x=90), GOLD),
        (_two_sided(disc(0.24, 0.045, 14)), BONE),
        (marks + hands, SHADOW),
        (extrude(bolt, 0.11, 0), FURNACE),
        (hoop(0.04, 0.25, 0.31, 6) + torus(0.06, 0.022, 8, 4).turn(x=90).at(0, 0.35, 0), GOLD),
        place=lambda shape: shape.turn(x=-72, y=180).at(0.6, 1.48, -0.28),
    )
    chain = ((0.16, 1.08, -0.13, 0.03), (0.4, 1.22, -0.27, 0.03), (0.58, 1.41, -0.4, 0.03))
    dress(model, "chest", (limb(chain, 5), BRASS))
    return model


PIECES = (boiler_heart, orrery_pendant, last_stroke, stopped_watch)
