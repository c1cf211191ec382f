"""The black and gold walk round a dead sun. An `arc`'s origin is the sun, so a yaw places it."""

import math
import random

from kits.astral.colours import BASALT, BRONZE, FLARE, GOLD, GOLD_GLINT, SUN
from kits.astral.marks import curve, segment
from kits.astral.parts import root, sparkle, star
from kits.baking import sheet
from kits.forms import disc, hoop, paver, placed, polar, rectangle
from kits.paving import lay
from kits.piece import Box, Cylinder, Haze, Light, Piece, post
from toolkit.geometry import Shape
from toolkit.model import Model
from toolkit.modifiers import hull
from toolkit.shapes import box, cylinder, lathe, rock, tapered_box

_INNER, _OUTER, _BAY = 5.5, 10.0, 4.8


def _ray(start: float, length: float, half_width: float) -> Shape:
    """A blade that points along +Z, low enough for another floor to cover it."""
    foot = [
        (-half_width, -0.45, start),
        (half_width, -0.45, start),
        (0, -0.12, start),
        (0, -0.8, start),
    ]
    return hull([*foot, (0, -0.45, start + length)])


def arc() -> Piece:
    """30 degrees of a ring 4.5 m wide."""
    model, rng = Model(), random.Random(1)
    for left in (-15, 0):
        bed = segment(_INNER, _OUTER, left, left + 15)
        model.add(hull((x, y, z) for x, z in bed for y in (-0.9, -0.05)), BASALT, shade=(0, 0.15))
        kerb = paver(segment(_INNER - 0.4, _INNER, left, left + 15, 0.01), -0.7, 0.16, 0.07)
        model.add(kerb, BRONZE, shade=(0, 0.8))
        model.add(_ray(_OUTER - 0.2, 1.9 if left else 1.1, 0.75).turn(y=left + 7.5), BRONZE)
    for inner, outer, count in ((5.5, 6.6, 3), (6.6, 7.8, 2), (7.8, 8.8, 4), (8.8, 9.75, 3)):
        for index in range(count):
            start = index * 30 / count - 15
            outline = segment(inner, outer, start, start + 30 / count, 0.02)
            lay(model, outline, BASALT, rng.uniform(0.45, 0.8), rng)
    model.add(curve(9.82, 0.36, -15, 15, 0.004), BRONZE, shade=(0.7, 0.7))
    model.add(curve(7.78, 0.07, -15, 15, 0.004), BRONZE, shade=(0.6, 0.6))
    model.add(
        sheet([(0, 6.7), (0.26, 7.5), (0, 7.32), (-0.26, 7.5)], 0.005), BRONZE, shade=(0.6, 0.6)
    )
    far = _OUTER * math.cos(math.radians(12))
    return Piece(model, [Box((0, -0.25, (_INNER + far) / 2), (5.2, 0.5, far - _INNER))])


def bay() -> Piece:
    """A round floor 9.6 m across. It lies a little high, so that it laps over an `arc`."""
    model, rng = Model(), random.Random(2)
    drum = [(0, -2.6), (3.4, -1.6), (_BAY, -0.9), (_BAY, 0.008), (0, 0.008)]
    model.add(lathe(drum, 24, caps=False), BASALT, shade=(0, 0.15))
    for inner, outer, count in ((0.3, 1.9, 8), (1.9, 3.2, 12), (3.2, 4.5, 16)):
        for index in range(count):
            outline = segment(inner, outer, index * 360 / count, (index + 1) * 360 / count, 0.025)
            tone = rng.uniform(0.45, 0.8)
            model.add(paver(outline, 0.008, 0.022, 0.04), BASALT, shade=(tone - 0.3, tone))
    model.add(hoop(4.4, _BAY + 0.08, 0.3, 24).at(0, -0.122, 0), BRONZE, shade=(0.1, 0.75))
    model.add(sparkle(2.2, 8, 0.42).at(0, 0.024, 0), BRONZE, shade=(0.2, 0.45))
    model.add(_ray(_BAY - 0.1, 1.5, 0.6).around(12), BRONZE)
    return Piece(model, [Cylinder((0, -0.25, 0), _BAY, 0.5)])


def causeway() -> Piece:
    """4 m along Z, and a little low, so that its ends run under the floors that it joins."""
    model, paving, rng = Model(), Model(), random.Random(3)
    paving.add(box(3.6, 0.7, 4, 0).on(0, -0.75, 0), BASALT, shade=(0, 0.15))
    for row in range(4):
        for x, width in ((-1.1, 1.0), (0, 1.2), (1.1, 1.0)):
            lay(
                paving,
                rectangle(x, row - 1.5, width - 0.04, 0.96),
                BASALT,
                rng.uniform(0.45, 0.8),
                rng,
            )
    paving.add(box(0.3, 0.3, 4, 0).on(1.75, -0.29, 0).paired(), BRONZE, shade=(0.1, 0.75))
    for z in (-1, 1):
        paving.add(_ray(1.8, 1.0, 0.6).turn(y=90).at(0, 0, z).paired(), BRONZE)
        paving.add(
            sheet([(0, z + 0.4), (0.26, z - 0.4), (0, z - 0.22), (-0.26, z - 0.4)], 0.005), BRONZE
        )
    model.include(paving, placed(0, -0.015, 0))
    return Piece(model, [Box((0, -0.25, 0), (3.6, 0.5, 4))])


def font() -> Piece:
    """Where light is given to the sun. Low, since the fight is on top of it."""
    model = Model()
    bowl = [(1.0, 0), (0.92, 0.26), (0.74, 0.26), (0.6, 0.1)]
    model.add(lathe(bowl, 12, caps=False), GOLD, shade=(0, 0.8))
    model.add(disc(0.66, 0.14, 12), FLARE, shade=(0.75, 0.75))
    horn = lathe([(0.13, 0), (0, 0.75)], 4, caps=False).turn(x=-18).at(0, 0.15, 0.85)
    model.add(horn.around(6), BRONZE, shade=(0.3, 1))
    model.add(star(0.34).at(0, 1.0, 0), SUN)
    return Piece(
        model,
        lights=[Light((0, 2.6, 0), (255, 196, 110), 7.0, 2.6)],
        hazes=[Haze("Embers", (0, 0.3, 0), 1.4, GOLD_GLINT)],
    )


def gnomon() -> Piece:
    """Wide enough to stop a shot or a charge."""
    model = Model()
    model.add(cylinder(0.85, 0.25, 6).on(0, 0, 0), BRONZE, shade=(0, 0.6))
    model.add(tapered_box((1.1, 1.1), (0.7, 0.7), 1.9).on(0, 0.25, 0), BASALT, shade=(0.2, 1))
    slit = sparkle(0.2).scale(1, 1, 3.6).turn(x=84).at(0, 1.2, 0.455)
    model.add(slit.around(4), FLARE, shade=(0.4, 0.9))
    model.add(lathe([(0.56, 2.15), (0.56, 2.25), (0, 2.9)], 4), GOLD, shade=(0.2, 1))
    return Piece(model, [post(0.75, 2.6)])


def cinders() -> Piece:
    """What is left of a world on its way down the well, from 3 to 8 m below the floor."""
    model, rng = Model(), random.Random(4)
    model.add(root(1.5, 2.6, 3).turn(x=14).at(0, -5, 0), BASALT, shade=(0, 0.8))
    model.add(hoop(0.9, 1.05, 0.15, 12).turn(x=60, z=20).at(0, -4.6, 0), BRONZE)
    for seed in range(8):
        size, (x, z) = rng.uniform(0.3, 0.9), polar(rng.uniform(1.9, 3.8), seed * 137)
        stone = rock(size, size, size * 1.3, seed, 9).turn(x=seed * 40, y=seed * 70)
        stone = stone.scale(0.5 if seed % 3 == 0 else 1).at(x, -rng.uniform(3, 8), z)
        model.add(stone, BASALT if seed % 3 else FLARE, shade=(0.2, 0.8))
    return Piece(model)


PIECES = (arc, bay, causeway, font, gnomon, cinders)
