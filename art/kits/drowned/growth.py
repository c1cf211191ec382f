"""What grows on the Drowned kit's pieces, and the foam round those that stand in water."""

import math
import random

from kits.drowned.colours import AMBER, FOAM, GLEAM, HOLLOW, MAUVE, PEACH, WEED
from kits.forms import disc, placed, polar
from toolkit.geometry import Shape, Vec3, join
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import lathe, loft, sphere, tube


def staghorn(seed: int, colour: Swatch = PEACH) -> Model:
    """Branching coral, about a metre high."""
    rng, limbs = random.Random(seed), []
    for limb in range(5):
        reach, tall = rng.uniform(0.35, 0.6) if limb else 0.1, rng.uniform(0.7, 1.05)
        fork = (0, tall * 0.45, reach * 0.7)
        stem = tube([(0, -0.05, 0), fork, (0, tall, reach)], [0.11, 0.085, 0.05], 4)
        twigs = join(
            tube([fork, (side * 0.26, tall * rng.uniform(0.7, 0.9), reach * 1.1)], [0.07, 0.04], 4)
            for side in (-1, 1)
        )
        limbs.append((stem + twigs).turn(y=limb * 90 + rng.uniform(-25, 25)))
    model = Model()
    model.add(join(limbs), colour)
    return model


def sponges(seed: int) -> Model:
    """A clump of open tubes."""
    model, rng = Model(), random.Random(seed)
    for index in range(5):
        tall, lean = 0.85 - index * 0.11, index and rng.uniform(14, 28)
        x, z = polar(index and 0.17, index * 90)
        place = placed(x, -0.05, z, turn=index * 90, lean=lean)
        wall = lathe([(0.09, 0), (0.17, tall * 0.8), (0.16, tall), (0.1, tall)], 6, caps=False)
        model.add(place(wall), AMBER)
        model.add(place(disc(0.11, tall - 0.01, 6)), HOLLOW)
    return model


def shelves(seed: int) -> Model:
    """Plate coral in three tiers."""
    model, rng = Model(), random.Random(seed)
    for tier, radius in enumerate((0.55, 0.42, 0.3)):
        plate = lathe([(0.08, -0.25), (radius, 0), (radius * 0.85, 0.05), (0, -0.02)], 8)
        x, z = polar(0.25, tier * 130 + seed * 50)
        model.add(
            plate.jitter(0.025, seed).turn(x=rng.uniform(-12, 12)).at(x, 0.15 + tier * 0.2, z),
            MAUVE,
            shade=(-0.6, 0.8 + tier * 0.1),
        )
    return model


def fronds(seed: int) -> Model:
    """Kelp, with a glowing bladder on every other frond."""
    model, rng = Model(), random.Random(seed)
    for frond in range(6):
        tall, heading = rng.uniform(0.8, 1.5), frond * 60 + rng.uniform(-20, 20)
        spine = [
            (0.07 * math.sin(i * 2 + frond), tall * i / 4, 0.1 + i * i * 0.035) for i in range(5)
        ]
        rings = [
            [(x - width, y, z), (x, y, z + 0.04), (x + width, y, z)]
            for (x, y, z), width in zip(spine, (0.03, 0.11, 0.14, 0.1, 0.02), strict=True)
        ]
        model.add(loft(rings).turn(y=heading), WEED)
        if frond % 2:
            model.add(sphere(0.07, 5, 3).at(*spine[-1]).turn(y=heading), GLEAM)
    return model


def encrust(model: Model, seed: int, *spots: tuple[Vec3, float]) -> None:
    """Grow each kind in turn at some (place, size) spots."""
    kinds = (staghorn, shelves, sponges, fronds)
    for index, (at, size) in enumerate(spots, seed):
        model.include(kinds[index % len(kinds)](index), placed(*at, turn=index * 67, size=size))


def ripple(model: Model, width: float, depth: float) -> None:
    """Two broken rings of foam."""
    rng = random.Random(round(width * 10))
    for size, tone in ((0.5, 0.9), (0.62, 0.4)):
        inner = [polar(size * rng.uniform(0.96, 1.04), side * 18) for side in range(20)]
        near = [(x * width, -0.02, z * depth) for x, z in inner]
        far = [(x + 0.2 * u, y, z + 0.2 * v) for (x, y, z), (u, v) in zip(near, inner, strict=True)]
        ring = loft([far, near], caps=False)
        kept = tuple(face for face in ring.faces if rng.random() < 0.5 + tone / 2)
        model.add(Shape(ring.points, kept), FOAM, shade=(tone, tone))
