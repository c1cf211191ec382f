"""The city's lamps: those that go out, the last one, and the beacon that it is carried to."""

from kits.drowned.colours import (
    GOLD,
    HOLLOW,
    LAMPLIGHT,
    MARBLE,
    PEARL,
    REEF,
    TIMBER,
    VERDIGRIS,
)
from kits.drowned.growth import encrust, ripple
from kits.drowned.parts import lantern
from kits.forms import arch, band, hoop, placed, wheel
from kits.piece import Haze, Light, Piece
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import box, cone, cylinder, extrude, lathe, loft, rock, sphere, tube

_HEARTH = 4.7


def _street_lamp(glass: Swatch) -> Model:
    model = Model()
    model.add(cylinder(0.36, 0.8, 6, top=0.28).on(0, -0.4, 0), MARBLE, shade=(0, 0.6))
    stem = [(0.16, 0.4), (0.07, 0.7), (0.06, 1.6), (0.13, 1.7), (0.06, 1.8)]
    model.add(lathe(stem, 6), VERDIGRIS, shade=(0.2, 1))
    model.include(lantern(glass), placed(0, 1.75, 0, size=0.95))
    return model


def street_lamp() -> Piece:
    return Piece(_street_lamp(PEARL), lights=[Light((0, 2.6, 0), LAMPLIGHT, 6.0, 1.5)])


def street_lamp_out() -> Piece:
    model = Model()
    model.include(_street_lamp(HOLLOW), placed(0, -0.05, 0, lean=13))
    return Piece(model)


def last_lamp() -> Piece:
    """A gilded skiff on wheels, with its prow toward +Z."""
    model = Model()
    sections = ((-1.15, 0.2, 0.95), (-0.6, 0.55, 0.8), (0.4, 0.55, 0.8), (1.2, 0.08, 1.0))
    rings = [
        [(-half, top, z), (-half * 0.6, 0.35, z), (half * 0.6, 0.35, z), (half, top, z)]
        for z, half, top in sections
    ]
    model.add(loft(rings), VERDIGRIS, shade=(0.2, 1))
    model.add(tube([(half, top, z) for z, half, top in sections], 0.07, 4).paired(), GOLD)
    prow = [(0, 0.6, 1.1), (0, 1.15, 1.35), (0, 1.55, 1.3), (0, 1.6, 1.05)]
    model.add(tube(prow, [0.12, 0.11, 0.08, 0], 5), GOLD, shade=(0.4, 1))
    for z in (-0.55, 0.5):
        model.add(wheel(0.36, 0.1).turn(z=90).at(0.62, 0.36, z).paired(), TIMBER, shade=(0.3, 1))
    model.add(cylinder(0.4, 0.25, 8, top=0.25).on(0, 0.8, -0.1), GOLD, shade=(0.3, 0.9))
    model.add(sphere(0.42).at(0, 1.5, -0.1), PEARL, smooth=True)
    rib = tube([(0, 1.0, 0.2), (0, 1.3, 0.52), (0, 1.75, 0.5), (0, 2.1, 0.06)], 0.04, 4)
    model.add(rib.turn(y=45).around(4).at(0, 0, -0.1), GOLD, shade=(0.3, 0.8))
    model.add(cone(0.14, 0.35, 6).on(0, 2.05, -0.1), VERDIGRIS, shade=(0.6, 1))
    glints = Haze("Embers", (0, 1.6, -0.1), 0.9, LAMPLIGHT)
    return Piece(model, lights=[Light((0, 3.0, 0), LAMPLIGHT, 8.0, 2.6)], hazes=[glints])


def beacon() -> Piece:
    """A squat lighthouse on a reef, with its door toward +Z. It is open above, to show its fire."""
    model = Model()
    model.add(rock(7.0, 2.4, 6.6, 3, 22).at(0, 0, 0), REEF, shade=(-0.3, 0.9))
    for tier in range(5):
        radius = 2.55 - tier * 0.14
        drum = cylinder(radius, 0.8, 12, top=radius - 0.12, bevel=0.05).on(0, 0.2 + tier * 0.78, 0)
        model.add(drum, VERDIGRIS if tier % 2 else MARBLE, shade=(0.3 + tier * 0.1, 0.9))
    model.add(cylinder(1.95, 0.45, 12, top=2.5).on(0, 3.9, 0), MARBLE, shade=(0.3, 0.75))
    model.add(box(0.7, 0.4, 0.3).on(0, 4.33, 2.2).around(12), MARBLE, shade=(0.5, 0.9))
    model.add(extrude(arch(1.5, 2.0), 0.7).at(0, 1.6, 2.0), GOLD, shade=(0.2, 0.9))
    model.add(extrude(arch(1.1, 1.75), 0.7, 0).at(0, 1.6, 2.04), HOLLOW)
    for turn in (60, 120, 180, 240, 300):
        model.add(extrude(arch(0.4, 0.8), 0.3, 0).at(0, 2.7, 1.95).turn(y=turn), HOLLOW)
    bowl = [(0.6, 4.3), (0.45, 4.5), (1.1, _HEARTH + 0.2), (0.95, _HEARTH + 0.2), (0, _HEARTH)]
    model.add(lathe(bowl, 10, caps=False), GOLD, shade=(0.1, 0.8))
    rib = tube([(0, 4.3, 1.5), (0, 5.4, 1.55), (0, 6.2, 1.0), (0, 6.6, 0.1)], 0.09, 4)
    model.add(rib.turn(y=30).around(6), GOLD, shade=(0.3, 1))
    model.add(hoop(1.45, 1.62, 0.14, 12).at(0, 5.4, 0) + band(2.5, 0.5, 0.2), GOLD)
    model.add(lathe([(0.45, 6.5), (0.15, 6.8), (0, 7.4)], 6), VERDIGRIS, shade=(0.5, 1))
    encrust(model, 0, ((2.5, 0.6, 1.0), 1.4), ((-2.6, 0.6, 0.9), 1.4), ((-2.4, 0.6, -1.4), 1.3))
    ripple(model, 7.4, 7.0)
    return Piece(model)


def beacon_fire() -> Piece:
    """Shares the beacon's origin."""
    model = Model()
    model.add(sphere(0.85).at(0, _HEARTH + 0.7, 0), PEARL, smooth=True)
    flame = Haze("Flame", (0, _HEARTH + 0.9, 0), 2.0, LAMPLIGHT)
    return Piece(model, lights=[Light((0, 7.5, 0), LAMPLIGHT, 20.0, 2.6)], hazes=[flame])


PIECES = (street_lamp, street_lamp_out, last_lamp, beacon, beacon_fire)
