"""The small things on a clearing's ground, which give the soft painting crisp edges."""

import random

import numpy as np
from numpy.typing import NDArray

from kits.forest import colours
from kits.forest.clearing import Clearing
from kits.forest.parts import blades, bloom, boulder, fern, leaf
from kits.forms import paver, polar, rectangle
from toolkit.geometry import Shape, Vec2
from toolkit.model import Model

_FALLEN = {
    "Summer": colours.LIME,
    "Spring": colours.BLOSSOM,
    "Autumn": colours.AMBER,
    "Withered": colours.WITHERED,
}
_FLAG = 1.0


def spots(
    clearing: Clearing, where: NDArray[np.bool_], spacing: float, most: int, rng: random.Random
) -> list[Vec2]:
    """Places on a map's true pixels, apart from each other."""
    xs, zs = (axis[where & (clearing.margin > 0.3)].tolist() for axis in clearing.places)
    found: list[Vec2] = []
    for index in rng.sample(range(len(xs)), min(len(xs), most * 12)):
        x, z = xs[index], zs[index]
        if len(found) < most and all((x - u) ** 2 + (z - v) ** 2 > spacing**2 for u, v in found):
            found.append((x, z))
    return found


def _edge(model: Model, clearing: Clearing, rng: random.Random) -> None:
    """Stones and ferns show where the walking ends."""
    rim = (abs(clearing.in_thicket - 0.4) < 0.15) & (clearing.to_water > 0.3)
    for x, z in spots(clearing, rim, 1.15, 80, rng):
        is_withered = (
            clearing.season == "Withered" and clearing.read(clearing.in_season, x, z) > 0.4
        )
        if rng.random() < 0.55:
            boulder(model, x, z, rng.uniform(0.7, 1.5), rng)
        else:
            colour = colours.WITHERED if is_withered else colours.FERN
            fern(model, (x, 0, z), rng.uniform(0.8, 1.2), rng, colour)


def _waterside(model: Model, clearing: Clearing, rng: random.Random) -> None:
    clear = (clearing.to_bridge > 0.7) & (clearing.in_thicket < 0.2)
    for x, z in spots(clearing, (abs(clearing.to_water + 0.05) < 0.1) & clear, 0.75, 44, rng):
        if rng.random() < 0.6:
            boulder(model, x, z, rng.uniform(0.4, 0.95), rng)
        else:
            blades(model, (x, 0, z), 1.1, rng)
            blades(model, (x + 0.15, 0, z + 0.1), 0.8, rng)
    afloat = (clearing.to_water < -0.55) & (clearing.noise(3, 40) > 0.1) & clear
    for index, (x, z) in enumerate(spots(clearing, afloat, 0.62, 30, rng)):
        radius, start = rng.uniform(0.18, 0.34), rng.uniform(0, 360)
        rim = [(0.0, 0.0), *(polar(radius, start + side * 46) for side in range(8))]
        pad = Shape.of([(x + u, 0.02, z + v) for u, v in rim], [range(9)])
        model.add(pad, colours.FERN, shade=(0, rng.uniform(0.45, 0.9)))
        if index % 4 == 0:
            bloom(model, (x, 0.06, z), 0.2, colours.BLOSSOM, rng)


def _flagstones(model: Model, clearing: Clearing, rng: random.Random) -> None:
    """Laid in courses, and more often lost toward the rim."""
    for z in np.arange(-clearing.half[1] + 1, clearing.half[1] - 1, _FLAG).tolist():
        left = rng.uniform(0.5, 1.5) - clearing.half[0]
        while left < clearing.half[0] - 2:
            width = _FLAG * rng.uniform(0.8, 1.5)
            x, left = left + width / 2, left + width
            is_laid = clearing.read(clearing.to_paving, x, z) < rng.uniform(-1.1, 0.2)
            if is_laid and clearing.read(clearing.in_thicket, x, z) < 0 and rng.random() < 0.92:
                corners = rectangle(x, z, width - 0.07, _FLAG - 0.07)
                (ax, az), (bx, bz), (cx, cz) = corners[3], corners[0], corners[1]
                chip = rng.uniform(0.12, 0.4)
                cut = [
                    (bx + (u - bx) * chip, bz + (v - bz) * chip) for u, v in ((ax, az), (cx, cz))
                ]
                flip = rng.choice((-1, 1)), rng.choice((-1, 1))
                outline = [
                    (
                        x + (u - x) * flip[0] + rng.uniform(-0.05, 0.05),
                        z + (v - z) * flip[1] + rng.uniform(-0.05, 0.05),
                    )
                    for u, v in (*cut, *corners[1:])
                ]
                lay(model, outline, rng)


def lay(model: Model, outline: list[Vec2], rng: random.Random, top: float = 0.035) -> None:
    """One flagstone, greener on one side."""
    stone, tone = paver(outline, 0, top, 0.05), rng.uniform(0.4, 0.85)
    (cx, _, cz), (dx, dz) = stone.points.mean(axis=0), polar(0.3, rng.uniform(0, 360))
    model.add(
        stone,
        colours.PAVING,
        shade=lambda x, y, z: tone + (x - cx) * dx + (z - cz) * dz + (y - top) * 9,
    )


def _litter(model: Model, clearing: Clearing, rng: random.Random) -> None:
    dry = (clearing.in_thicket < -0.1) & (clearing.to_water > 0.3)
    turf = dry & (clearing.to_trail > 0.9) & (clearing.to_paving > -0.3)
    if clearing.season == "Withered":
        turf &= clearing.in_season < 0.4
    lush = clearing.noise(3.5, 41) + clearing.in_thicket * 0.3
    for x, z in spots(clearing, turf & (lush > -0.4), 0.5, 70, rng):
        blades(model, (x, 0, z), rng.uniform(0.22, 0.42), rng)
    for colour, salt in ((colours.CREAM, 42), (colours.VIOLET, 43)):
        bed = clearing.noise(3.5, salt) + clearing.in_thicket * 0.45
        for x, z in spots(clearing, turf & (bed > 0.6), 0.27, 36, rng):
            bloom(model, (x, rng.uniform(0.1, 0.25), z), rng.uniform(0.1, 0.15), colour, rng)
    drifts = clearing.noise(2.5, 44)
    for where, colour, most in (
        (
            dry & (drifts > 0.3),
            colours.GRASS if clearing.season != "Withered" else colours.WITHERED,
            110,
        ),
        (
            (clearing.in_thicket < 0) & (clearing.in_season + drifts * 0.3 > 0.8),
            _FALLEN[clearing.season],
            170,
        ),
    ):
        for x, z in spots(clearing, where, 0.26, most, rng):
            fallen = leaf(rng.uniform(0.16, 0.28)).turn(y=rng.uniform(0, 360))
            model.add(fallen.at(x, 0.04, z), colour, shade=(0, rng.uniform(0.3, 0.8)))
    for x, z in spots(
        clearing, dry & (clearing.to_trail < 1.0) & (clearing.to_paving > 0.5), 1.0, 16, rng
    ):
        size, start = rng.uniform(0.12, 0.34), rng.uniform(0, 72)
        rim = [polar(size * rng.uniform(0.75, 1.1), start + side * 72) for side in range(5)]
        lay(model, [(x + u, z + v) for u, v in rim], rng, 0.02)


def dressed(clearing: Clearing) -> Model:
    model = Model()
    for dress in (_edge, _waterside, _flagstones, _litter):
        dress(model, clearing, random.Random(clearing.seed))
    return model
