"""What the Factory leaves in other places. None has a collider."""

import math
import random

from kits.factory.colours import (
    BLUED,
    BRASS,
    COAL,
    COPPER,
    DARK_IRON,
    EMBER,
    INLAY,
    IRON,
    LAMP,
    MOLTEN,
    PATINA,
    PLATE,
    RUSTED,
    SLEEPER,
    SPARKS,
    STEAM,
    STEEL,
    UNDERGLOW,
)
from kits.factory.parts import firebox, gauge, pipe, valve
from kits.forms import band, cog, disc, hoop, paver, placed, polar, rectangle, stud
from kits.piece import Haze, Light, Piece
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.shapes import box, cylinder, lathe, rock, tapered_box, tube


def _puddle(radius: float, y: float, seed: int, sides: int = 11) -> Shape:
    rng = random.Random(seed)
    rim = [polar(radius * rng.uniform(0.75, 1.1), 360 * step / sides) for step in range(sides)]
    fan = [(sides, step, (step + 1) % sides) for step in range(sides)]
    return Shape.of([*((x, y, z) for x, z in rim), (0, y, 0)], fan)


def _plate(width: float, depth: float, rng: random.Random) -> Model:
    model = Model()
    slab = paver(rectangle(0, 0, width, depth), 0, 0.025, 0.03)
    model.add(slab, rng.choice((PLATE, BLUED, RUSTED)), shade=(0.3, rng.uniform(0.6, 0.95)))
    corners = rectangle(0, 0, width - 0.25, depth - 0.25)
    model.add(join(stud(0.05).at(x, 0.025, z) for x, z in corners), BRASS)
    return model


def _wheel(radius: float, teeth: int, index: int) -> Model:
    """An upright cog on its boss."""
    model = Model()
    model.add(cog(radius, radius * 0.2, teeth), (BRASS, COPPER, PATINA)[index % 3], shade=(0.2, 1))
    model.add(cylinder(radius * 0.3, radius * 0.34, 6, bevel=0).turn(x=90), DARK_IRON)
    return model


def leak() -> Piece:
    """A wheel and its iron floor, forcing their way up on a bed of hot metal."""
    model, rng = Model(), random.Random(1)
    model.add(disc(2.75, 0.012, 11), UNDERGLOW, shade=(1, 1))
    for index in range(11):
        left, right = index * 360 / 11 - 15, index * 360 / 11 + 15
        reach = rng.uniform(2.85, 3.3)
        corners = [polar(1.6, left), polar(1.6, right), polar(reach, right), polar(2.9, left)]
        metal = (PLATE, BLUED, RUSTED)[index % 3]
        model.add(paver(corners, 0, 0.036, 0.04), metal, shade=(0.1, rng.uniform(0.45, 0.8)))
        for x, z in (polar(2.6, left + 5), polar(2.6, right - 5), polar(1.85, left + 15)):
            model.add(stud(0.06).at(x, 0.03, z), BRASS)
        bend = rng.uniform(-0.25, 0.25)
        seam = [(-0.09, 2.6), (0.09, 2.6), (bend + 0.06, 3.3), (-bend, 3.9), (bend - 0.06, 3.3)]
        crack = Shape.of([(x, 0.02, z) for x, z in seam], [(0, 4, 2, 1), (4, 3, 2)])
        model.add(crack.turn(y=right + 1.4), MOLTEN, shade=(0.3, 0.3))
        x, z = polar(3.15, left + 15)
        if index % 3 == 0:
            lean = placed(x, 0.02, z, turn=left + 60, lean=-20)
            model.include(_wheel(rng.uniform(0.42, 0.6), 9, index // 3), lean)
        elif index % 3 == 1:
            model.include(_plate(0.95, 0.7, rng), placed(x, 0.16, z, turn=left + 22, lean=28))
    model.add(cog(1.5, 0.02, 14).turn(x=90).at(0, 0.022, 0), INLAY, shade=(0.3, 1))
    model.add(disc(0.95, 0.034, 14), DARK_IRON, shade=(0.3, 0.3))
    model.add(
        paver(rectangle(0, 0.55, 0.26, 0.6), 0.03, 0.04, 0.04).around(6), MOLTEN, shade=(0, 0.5)
    )
    pipe(model, [(2.5, 0, 1.9), (2.5, 0.5, 1.9), (1.7, 0.5, 2.7), (1.7, 0, 2.7)], 0.13)
    hazes = [Haze("Embers", (0, 0.2, 0), 4.0, SPARKS), Haze("Smoke", (2.1, 0.5, 2.3), 0.6, STEAM)]
    return Piece(model, (), [Light((0, 1.4, 0), (255, 140, 56), 7.0, 3.0)], hazes)


def bleed_a() -> Piece:
    """Cogs that have come up like flowers."""
    model, rng = Model(), random.Random(2)
    model.include(_wheel(1.0, 12, 0), placed(-0.3, 0.03, 0, lean=-76, turn=30))
    for index in range(8):
        x, z = polar(1.15 + index * 0.14, index * 137.5)
        lean = -82 if index % 2 else -25
        at = placed(x, 0.06, z, turn=rng.uniform(0, 360), lean=lean)
        model.include(_wheel(rng.uniform(0.26, 0.46), 7, index + 1), at)
    for index, (x, z, height) in enumerate(((0.9, 0.7, 2.0), (1.4, 0.2, 1.3), (-1.4, 1.0, 1.5))):
        stalk = [(x, 0, z), (x + 0.1, height * 0.6, z + 0.05), (x, height, z - 0.12)]
        model.add(tube(stalk, [0.07, 0.045, 0.035], 5), PATINA, shade=(0.2, 0.9))
        bloom = Model()
        bloom.add(cog(0.34, 0.06, 8), BRASS if index != 1 else COPPER, shade=(0.5, 1))
        bloom.add(cylinder(0.15, 0.14, 6, bevel=0).turn(x=90), LAMP)
        model.include(bloom, placed(x, height, z - 0.12, lean=-60, turn=150 + index * 30))
    return Piece(model, hazes=[Haze("Embers", (0, 0.3, 0), 2.0, SPARKS)])


def bleed_b() -> Piece:
    """A length of railway that comes from nowhere, with its signal still lit."""
    model, rng = Model(), random.Random(3)
    for step in range(7):
        sleeper = box(1.9, 0.1, 0.3, 0.02).turn(y=rng.uniform(-9, 9) + step * 2)
        model.add(
            sleeper.at(0.02 * step**2 - 0.3, 0.01, step * 0.72 - 2.3),
            SLEEPER,
            shade=(0.2, rng.uniform(0.6, 1)),
        )
    for side, curl in ((-0.85, 0.45), (0.25, 1.5)):
        rail = [
            (side + 0.02 * step**2, 0.1 if step else -0.05, step * 0.72 - 2.5) for step in range(7)
        ]
        rail += [(side + 1.0, curl * 0.45, 2.45), (side + 1.15, curl, 2.7)]
        model.add(tube(rail, 0.075, 4), STEEL, shade=(0.3, 1))
    for index in range(11):
        x, z = polar(0.2 + index * 0.09, index * 137.5)
        lump = rock(0.36, 0.28, 0.32, index, 8).at(x + 1.3, 0.2 - index * 0.016, z - 1.0)
        model.add(lump, EMBER if index % 4 == 0 else COAL)
    signal = Model()
    signal.add(tapered_box((0.16, 0.16), (0.09, 0.09), 2.2, 0).on(0, 0, 0), IRON)
    signal.add(box(0.8, 0.18, 0.05, 0).at(0.4, 0, 0).turn(z=25).at(0, 1.7, 0), BRASS)
    signal.add(cylinder(0.16, 0.28, 6, bevel=0).at(0, 2.25, 0), LAMP)
    signal.add(lathe([(0.17, 2.39), (0, 2.55)], 6), DARK_IRON)
    model.include(signal, placed(-1.5, -0.02, 0.9, lean=9, turn=20))
    return Piece(model)


def bleed_c() -> Piece:
    """Pipes that surface like roots, round what one of them has spilled."""
    model, rng = Model(), random.Random(4)
    model.add(_puddle(1.25, 0.02, 1), COAL, shade=(0.2, 0.2))
    model.add(_puddle(0.95, 0.035, 1), EMBER, shade=lambda x, _, z: 1.5 - math.hypot(x, z))
    model.add(_puddle(0.45, 0.04, 2, 8).at(0.15, 0, 0.15), MOLTEN, shade=(0.5, 0.5))
    pipe(model, [(1.5, 0, 1.1), (1.5, 0.34, 1.1), (0.6, 0.34, 0.45)], 0.16)
    model.add(tube([(0.64, 0.34, 0.48), (0.42, 0.26, 0.33), (0.34, 0, 0.26)], 0.08, 5), MOLTEN)
    pipe(
        model,
        [(-2.1, 0, -0.5), (-2.1, 0.32, -0.5), (-1.2, 0.32, 1.1), (-1.2, 0, 1.1)],
        0.14,
        PATINA,
    )
    model.include(valve(0.24), placed(-1.65, 0.56, 0.3, lean=-90))
    pipe(model, [(0.5, 0, -1.8), (0.5, 0.26, -1.8), (1.9, 0.26, -0.9), (1.9, 0, -0.9)], 0.11)
    pipe(model, [(-0.3, 0, 1.6), (-0.3, 1.7, 1.6)], 0.07, IRON)
    model.include(gauge(0.26), placed(-0.3, 1.85, 1.6, turn=170, lean=-45))
    for x, z, turn in ((-0.9, -1.4, 20), (2.0, 0.1, 55), (0.7, 1.8, -15)):
        model.include(_plate(0.9, 0.7, rng), placed(x, 0.01, z, turn=turn))
    return Piece(model, hazes=[Haze("Embers", (0, 0.1, 0), 1.2, SPARKS)])


def gift() -> Piece:
    """A little steam forge for the camp, lit from the furnace that cannot be put out."""
    model = Model()
    model.add(cog(1.55, 0.12, 14).turn(x=90).on(0, 0, 0), INLAY, shade=(0, 0.8))
    model.add(cylinder(1.15, 0.12, 10).on(0, 0.1, 0), DARK_IRON, shade=(0.3, 1))
    belly = [(0.62, 0.2), (0.84, 0.55), (0.84, 1.2), (0.55, 1.6)]
    model.add(lathe(belly, 10, caps=False), COPPER, shade=(0.2, 1))
    model.add(band(0.84, 0.55, 0.12, 10) + band(0.84, 1.22, 0.12, 10), BRASS)
    model.add(lathe([(0.5, 1.55), (0.72, 1.9), (0.6, 1.9), (0.5, 1.78)], 10, caps=False), IRON)
    model.add(disc(0.54, 1.8, 10), MOLTEN)
    for turn in (0, 180):
        model.include(firebox(0.62, 0.72, 2), placed(0, 0.36, 0.82 - turn * 1.64 / 180, turn=turn))
    model.add(hoop(0.55, 0.72, 0.14).turn(z=90).at(1.05, 0.95, 0), BRASS, shade=(0.3, 1))
    spoke = box(0.08, 1.62, 0.14, 0)
    model.add(join(spoke.turn(x=step * 36) for step in range(5)).at(1.05, 0.95, 0), PATINA)
    model.add(cylinder(0.15, 0.45, 8).turn(z=90).at(1.0, 0.95, 0), STEEL)
    pipe(model, [(-0.75, 0.9, 0), (-1.15, 0.9, 0), (-1.15, 2.0, 0)], 0.09, PATINA)
    bell = [
        (0.1, 2.0),
        (0.19, 2.08),
        (0.19, 2.14),
        (0.08, 2.16),
        (0.08, 2.24),
        (0.19, 2.24),
        (0.19, 2.7),
        (0, 2.85),
    ]
    model.add(lathe(bell, 8).at(-1.15, 0, 0), BRASS, shade=(0.4, 1))
    hazes = [
        Haze("Flame", (0, 1.85, 0), 0.9, SPARKS),
        Haze("Embers", (0, 2.0, 0), 1.2, SPARKS),
        Haze("Smoke", (-1.15, 2.8, 0), 0.4, STEAM),
    ]
    return Piece(model, (), [Light((0, 2.7, 0), (255, 150, 70), 7.0, 3.5)], hazes)


PIECES = (leak, bleed_a, bleed_b, bleed_c, gift)
