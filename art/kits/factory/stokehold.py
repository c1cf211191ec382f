"""The furnace yard: its hungry furnaces, the hoppers that feed them and the great whistle."""

import math

from kits.factory.colours import (
    BRASS,
    BRICK,
    COAL,
    COPPER,
    DARK_IRON,
    DIAL,
    EMBER,
    FIRE,
    INLAY,
    IRON,
    LAMP,
    MOLTEN,
    PATINA,
    SOOT,
    SPARKS,
    STEAM,
    STEEL,
    UNDERGLOW,
)
from kits.factory.parts import pipe, valve
from kits.forms import arch, band, cog, disc, front_stud, hoop, paver, placed, plaque, rectangle
from kits.piece import MODULE, Haze, Light, Piece, block, post
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.shapes import box, cone, cylinder, extrude, lathe, rock, tapered_box, tube


def maw() -> Piece:
    """A furnace with a face, which leans back to show it to the camera."""
    model, face = Model(), Model()
    model.add(cylinder(2.75, 0.6, 10).on(0, -0.3, 0), DARK_IRON, shade=(0.3, 1))
    hive = [(2.55, 0.3), (2.5, 1.0), (2.35, 1.7), (2.1, 2.4), (1.7, 3.1), (1.1, 3.7)]
    for row, ((low, y), (high, top)) in enumerate(zip(hive, hive[1:], strict=False)):
        course = lathe(
            [(low - 0.06, y), (low, y + 0.06), (high + 0.04, top - 0.05), (high - 0.06, top)],
            10,
            caps=False,
        )
        model.add(course.turn(y=row * 18), BRICK, shade=(0.2 + row * 0.08, 0.55 + row * 0.1))
    model.add(tube([(0, y, r + 0.03) for r, y in hive], 0.12, 4).turn(y=36).around(5), IRON)
    crown = [(1.15, 3.6), (1.3, 4.1), (1.05, 4.1), (0.95, 3.85)]
    model.add(lathe(crown, 10, caps=False), BRASS, shade=(0.2, 0.9))
    model.add(cone(0.2, 0.55, 4).on(0, 4.08, 1.12).around(10), BRASS)
    model.add(disc(1.0, 3.9, 10), MOLTEN, shade=(0.4, 0.4))
    face.add(
        extrude(
            [(-1.9, 0), (1.9, 0), (1.9, 2.2), (1.35, 3.3), (-1.35, 3.3), (-1.9, 2.2)], 1.2, 0.1
        ).at(0, 0, -0.6),
        IRON,
        shade=(0, 0.8),
    )
    mouth = [(x, y * 0.78) for x, y in arch(2.8, 2.1, 8)]
    face.add(extrude(mouth, 0.06, 0).at(0, 0.25, 0), FIRE)
    face.add(tube([(x, y + 0.25, 0.06) for x, y in mouth], 0.15, 4), BRASS)
    for x in (-0.9, -0.3, 0.3, 0.9):
        fang = extrude([(-0.22, 0), (0, -0.55), (0.22, 0)], 0.14, 0)
        face.add(fang.at(x, 1.85 - x * x * 0.3, 0.08), DARK_IRON, shade=(0.4, 1))
    for x in (-1.1, -0.55, 0, 0.55, 1.1):
        face.add(extrude([(-0.2, 0), (0.2, 0), (0, 0.45)], 0.14, 0).at(x, 0.25, 0.08), DARK_IRON)
    eye = extrude([(0.3, 2.3), (1.05, 2.35), (1.2, 2.8), (0.3, 2.5)], 0.08, 0)
    face.add(eye.paired(), LAMP)
    face.add(box(1.25, 0.2, 0.3, 0.04).turn(z=19).at(0.75, 2.78, 0.08).paired(), COPPER)
    face.add(join(front_stud(1.72, 0.5 + step * 0.5, 0, 0.08) for step in range(4)).paired(), BRASS)
    model.include(face, placed(0, 0.1, 2.95, lean=-20))
    model.add(box(3.4, 0.34, 0.6, 0.06).on(0, 0, 2.9), DARK_IRON, shade=(0.3, 1))
    hazes = [
        Haze("Flame", (0, 0.5, 3.0), 1.4, SPARKS),
        Haze("Flame", (0, 3.9, 0), 1.5, SPARKS),
        Haze("Smoke", (0, 4.8, 0), 2.0, SOOT),
    ]
    colliders = (post(2.6, 4.0), block(3.8, 3.0, 1.6, z=2.3))
    return Piece(model, colliders, [Light((0, 1.8, 4.6), (255, 140, 56), 11.0, 7.0)], hazes)


def hopper() -> Piece:
    """A toothed grating let into the floor, with arrows that lead to it."""
    model = Model()
    pit = lathe([(1.35, 0.012), (0.7, 0.012), (0, 0.012)], 8, caps=False)
    model.add(pit, UNDERGLOW, shade=lambda x, _, z: 1.5 - math.hypot(x, z) * 0.7)
    model.add(
        lathe([(1.7, 0), (1.64, 0.04), (1.34, 0.04), (1.3, 0)], 8, caps=False), IRON, shade=(0, 0.5)
    )
    model.add(paver([(-0.4, 1.25), (0.4, 1.25), (0, 0.42)], 0.012, 0.04, 0.03).around(8), DARK_IRON)
    for z in (1.95, 2.5):
        barb = paver([(0, z), (0.5, z + 0.32), (0.5, z + 0.56), (0, z + 0.24)], 0, 0.025, 0.01)
        model.add(barb.paired().turn(y=45).around(4), INLAY, shade=(0.5, 1))
    return Piece(model, hazes=[Haze("Embers", (0, 0.1, 0), 1.6, SPARKS)])


def bunker() -> Piece:
    """A bin of coal, as cover. It runs along X."""
    model = Model()
    model.add(
        tapered_box((MODULE - 0.5, 1.1), (MODULE - 0.2, 1.4), 1.1).on(0, 0, 0),
        PATINA,
        shade=(0, 0.7),
    )
    for x in (-1.7, 0, 1.7):
        model.add(
            tapered_box((0.2, 1.22), (0.2, 1.52), 1.14, 0).on(x, 0, 0), DARK_IRON, shade=(0.3, 1)
        )
    model.add(box(MODULE - 0.1, 0.12, 0.14, 0).at(0, 1.12, 0.7).around(2), IRON)
    for index in range(18):
        x, z = (index // 2 - 4) * 0.39, (index % 2 - 0.5) * 0.55
        lump = (
            rock(0.62, 0.5, 0.7, index, 8).turn(y=index * 50).at(x, 1.2 + index * 7 % 5 * 0.04, z)
        )
        model.add(lump, COAL, shade=(0, 0.6 + index % 3 * 0.2))
    return Piece(model, [block(MODULE - 0.2, 1.4, 1.4)])


def chute() -> Piece:
    """Where the works sends out its hands. It stands on an outline, and faces the floor."""
    model = Model()
    model.add(extrude(arch(2.8, 2.6), 2.4, 0.06).at(0, -0.3, -1.2), IRON, shade=(0, 0.7))
    model.add(extrude(arch(2.0, 1.9), 0.06, 0), EMBER, shade=(0.6, 0))
    for z in (0, -1.1, -2.2):
        model.add(
            tube([(x, y - 0.3, z) for x, y in arch(2.8, 2.6)], 0.13, 4), BRASS if z == 0 else COPPER
        )
    model.add(
        join(plaque(x, 1.45, 0.36, 0.8) for x in (-0.6, -0.2, 0.2, 0.6)).at(0, 0, 0.03), DARK_IRON
    )
    model.add(cylinder(0.16, 0.24, 6).at(0, 2.5, -0.1), LAMP)
    return Piece(model)


def great_whistle() -> Piece:
    """Five whistles over the shift clock, whose hand is nearly at the hour."""
    model, clock = Model(), Model()
    model.add(box(5.0, 0.8, 3.2, 0.08).on(0, -0.4, 0), DARK_IRON, shade=(0.2, 1))
    model.add(tapered_box((4.5, 2.7), (4.2, 1.9), 1.5).on(0, 0.4, -0.1), BRICK, shade=(0.1, 0.8))
    model.add(cylinder(0.55, 4.6, 10).turn(z=90).at(0, 2.1, -0.5), COPPER, smooth=True)
    for step in range(-2, 3):
        radius, top = 0.5 - abs(step) * 0.07, 5.8 - abs(step) * 0.75
        x = math.copysign((0, 1.0, 1.85)[abs(step)], step)
        cup = [(0.14, 2.4), (0.14, 2.8), (radius, 3.0), (radius, 3.15)]
        bell = [
            (radius, 3.4),
            (radius, top - 0.15),
            (radius * 1.15, top - 0.1),
            (radius * 1.15, top),
            (0.08, top + 0.08),
            (0.14, top + 0.3),
            (0, top + 0.42),
        ]
        model.add(
            (lathe(cup, 10) + lathe(bell, 10)).at(x, 0, -0.5), BRASS, smooth=True, shade=(0.3, 1)
        )
        model.add(cylinder(radius * 0.7, 0.3, 6, bevel=0).at(x, 3.27, -0.5), LAMP)
        model.add(band(radius, top - 0.55, 0.12, 10).at(x, 0, -0.5), PATINA)
    clock.add(cog(1.55, 0.4, 16), COPPER, shade=(0.3, 1))
    clock.add(hoop(1.08, 1.24, 0.56, 16).turn(x=90), BRASS, shade=(0.5, 1))
    clock.add(disc(1.1, 0.22, 16).turn(x=90), DIAL)
    clock.add(paver(rectangle(0, 0.9, 0.08, 0.24), 0.22, 0.24, 0).around(12).turn(x=90), DARK_IRON)
    for length, turn in ((0.95, 24), (0.6, -178)):
        clock.add(
            extrude([(-0.09, -0.15), (0.09, -0.15), (0, length)], 0.04, 0)
            .turn(z=turn)
            .at(0, 0, 0.27),
            DARK_IRON,
        )
    clock.add(cylinder(0.13, 0.1, 6, bevel=0).turn(x=90).at(0, 0, 0.3), STEEL)
    model.include(clock, placed(0, 1.75, 1.25, lean=-32))
    for x in (-1, 1):
        pipe(
            model,
            [(x * 2.25, 2.1, -0.5), (x * 2.8, 2.1, -0.5), (x * 2.8, -0.3, -0.5)],
            0.22,
            PATINA,
        )
        model.include(valve(0.3), placed(x * 1.85, 1.1, 1.3, lean=-15))
    hazes = [Haze("Smoke", (x, 3.4, -0.2), 0.8, STEAM) for x in (-1.4, 1.4)]
    return Piece(model, [block(5.0, 4.0, 3.2)], hazes=hazes)


PIECES = (maw, hopper, bunker, chute, great_whistle)
