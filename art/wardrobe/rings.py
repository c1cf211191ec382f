"""Rings, worn as great bracelets on the left forearm. The game mirrors one for the right."""

from figures.forms import band, pebble
from figures.hero import BUILD
from figures.hero_colours import BRASS, COPPER, CORAL, FURNACE, GOLD, IRON, PEARL, TIDE
from figures.parts import cog, disc, dress
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import extrude, lathe, sphere, tube


def _bracelet(metal: Swatch, *jewel: tuple[Shape, Swatch]) -> Model:
    """The jewel is modelled on the origin, facing +Z. That is uppermost, and clear of a shield."""
    model, x = Model(), BUILD.shoulder[0]
    hoop = lathe([(0.06, 0.66), (0.15, 0.67), (0.155, 0.74), (0.06, 0.75)], 8, caps=False)
    dress(model, "forearm_l", (hoop.at(x, 0, 0), metal))
    dress(model, "forearm_l", *jewel, place=lambda shape: shape.turn(x=15).at(x, 0.68, 0.15))
    return model


def governor_ring() -> Model:
    """Flyballs on a cog."""
    arm = tube([(0, 0, 0.22), (0, 0.17, 0.13)], 0.018, 4)
    spindle = lathe([(0.03, 0), (0.02, 0.2), (0.04, 0.23), (0, 0.28)], 5, caps=False).turn(x=90)
    return _bracelet(
        BRASS,
        (cog(0.14, 0.04, 6).at(0, 0, 0.01), BRASS),
        (disc(0.08, 0.06, 6).at(0, 0, 0.02), FURNACE),
        (spindle + arm.around(2, "z").turn(z=-35), COPPER),
        (sphere(0.085, 7, 4).at(0, 0.18, 0.12).around(2, "z").turn(z=-35), FURNACE),
    )


def pearl_of_the_deep() -> Model:
    rib = pebble(0.12, 0.24, 0.05, 0, 5).at(0, 0.14, 0).turn(x=24)
    return _bracelet(
        BRASS,
        (join(rib.turn(z=angle) for angle in range(-80, 81, 32)), CORAL),
        (band(0.125, 0.03, 0.06, 0.03, 10).turn(x=90), TIDE),
        (sphere(0.125, 10, 6).at(0, 0, 0.11), PEARL),
    )


def regents_signet() -> Model:
    half = [(0.08, -0.07), (0.115, 0.07), (0.045, 0.01)]
    crown = [*half, (0, 0.11), *((-x, y) for x, y in reversed(half))]
    return _bracelet(
        GOLD,
        (lathe([(0.11, -0.03), (0.195, 0.05), (0.185, 0.09)], 8).turn(x=90), GOLD),
        (disc(0.185, 0.025).at(0, 0, 0.08), IRON),
        (extrude(crown, 0.04, 0).at(0, 0, 0.115), FURNACE),
    )


PIECES = (governor_ring, pearl_of_the_deep, regents_signet)
