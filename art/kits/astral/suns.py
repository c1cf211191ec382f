"""The sun at the bottom of the well, dead and alive, and the light that falls into it."""

import math
import random

from kits.astral.colours import FLARE, GOLD_GLINT, SUN, UMBRA
from kits.astral.marks import curve, ribbon
from kits.forms import polar
from kits.piece import Haze, Light, Piece
from toolkit.model import Model
from toolkit.shapes import loft, sphere

_RADIUS, _CENTRE = 2.5, -0.2
# The camera never turns, so a flat corona at this lean always faces it.
_TO_CAMERA = -38


def _corona(reach: float, seed: int) -> Model:
    flat, model, rng, points = Model(), Model(), random.Random(seed), 56
    tips = [reach * (rng.uniform(0.5, 1) ** 2 if side % 2 else 0.2) for side in range(points)]
    rings = [
        [
            (x, 0, z)
            for x, z in (
                polar(_RADIUS + out(tip), side * 360 / points) for side, tip in enumerate(tips)
            )
        ]
        for out in (lambda tip: tip, lambda _: 0.16, lambda _: -0.2)
    ]
    flat.add(
        loft(rings, caps=False),
        FLARE,
        shade=lambda x, _, z: 1.1 - (math.hypot(x, z) - _RADIUS) / reach,
    )
    model.include(flat, lambda shape: shape.turn(x=_TO_CAMERA).at(0, _CENTRE, 0))
    return model


def black_sun() -> Piece:
    model = _corona(1.6, 1)
    model.add(sphere(_RADIUS, 24, 12).at(0, _CENTRE, 0), UMBRA, smooth=True, shade=(0, 0.3))
    for radius, width, tone in ((3.0, 0.16, 0.95), (3.35, 0.08, 0.6)):
        ring = curve(radius, width, 0, 360, 0, 36).turn(x=14, z=12)
        model.add(ring.at(0, _CENTRE, 0), FLARE, shade=(tone, tone))
    return Piece(model, lights=[Light((0, 3.5, 0), (255, 180, 90), 12.0, 2.6)])


def kindled_sun() -> Piece:
    model = _corona(2.4, 2)
    model.add(sphere(_RADIUS, 20, 10).at(0, _CENTRE, 0), SUN, smooth=True, shade=(0, 0.8))
    return Piece(
        model,
        lights=[Light((0, 5.0, 0), (255, 214, 150), 22.0, 4.0)],
        hazes=[Haze("Sparkle", (0, 1.5, 0), 8.0, GOLD_GLINT)],
    )


def inflow() -> Piece:
    """Streaks that wind in from 28 m out, under the floor, and brighten as they near the sun."""
    model, rng, steps = Model(), random.Random(3), 9
    for index in range(52):
        far = 6.5 if index < 14 else rng.uniform(13, 28)
        near = 2.2 if index < 14 else far * rng.uniform(0.55, 0.75)
        radii = [far * (near / far) ** (step / steps) for step in range(steps + 1)]
        path = [polar(radius, index * 137.5 - 105 * math.log(radius)) for radius in radii]
        width, dim = rng.uniform(0.1, 0.34), rng.uniform(0, 0.25)
        streak = ribbon(
            path,
            [width * math.sin(math.pi * (step / steps) ** 1.5) for step in range(steps + 1)],
            0,
        )
        sunk = streak.warp(lambda x, _, z: (x, -1.3 - 0.2 * math.hypot(x, z), z))
        model.add(sunk, FLARE, shade=(0.1, 0.95 - dim - near * 0.018))
    return Piece(model)


PIECES = (black_sun, kindled_sun, inflow)
