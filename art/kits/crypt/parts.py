"""Small things that recur through the Crypt."""

import random

from kits.crypt.colours import BONE, BRONZE, CANDLELIGHT, HOLLOW, VERDIGRIS, WAX, WICK
from kits.forms import band, placed, polar
from kits.piece import Light
from toolkit.geometry import Shape, Vec3
from toolkit.model import Model
from toolkit.shapes import lathe, torus, tube


def candle(model: Model, at: Vec3, height: float, radius: float = 0.085) -> None:
    stick = lathe([(radius * 1.15, 0), (radius, height), (0, height - 0.02)], 5, caps=False)
    model.add(stick.at(*at), WAX)
    flame = lathe([(0, 0), (0.08, 0.1), (0, 0.32)], 3, caps=False)
    model.add(flame.at(0, height, 0).at(*at), WICK)


def candle_clump(model: Model, at: Vec3, count: int, seed: int) -> None:
    """Tallest in the middle, on a puddle of wax."""
    rng, spread = random.Random(seed), 0.15 * count**0.5
    puddle = lathe([(spread, 0), (spread * 0.85, 0.04), (0, 0.04)], 7, caps=False)
    model.add(puddle.at(*at), WAX, shade=(0, 0.25))
    for index in range(count):
        x, z = polar(0.17 * index**0.55, index * 137.5 + seed * 40)
        height = (0.55 - 0.35 * index / count) * rng.uniform(0.7, 1.15)
        candle(model, (at[0] + x, at[1], at[2] + z), height, rng.uniform(0.07, 0.1))


def candlelight(at: Vec3, count: int) -> Light:
    """The light of so many candles. One that is high up reaches farther, to light the floor."""
    return Light(at, CANDLELIGHT, 1.0 + at[1] * 0.9 + 0.3 * count**0.5, 4.4 + 1.5 * count**0.5)


def upright(left: float, right: float, bottom: float, top: float, z: float) -> Shape:
    """A flat face toward +Z."""
    corners = [(left, bottom, z), (right, bottom, z), (right, top, z), (left, top, z)]
    return Shape.of(corners, [range(4)])


def skull() -> Model:
    """0.4 m across, tipped back so that the camera sees its face."""
    face = Model()
    profile = [(0.11, 0), (0.2, 0.15), (0.2, 0.29), (0.11, 0.39), (0, 0.4)]
    face.add(lathe(profile, 6, caps=False), BONE, shade=(0.3, 1))
    face.add(upright(0.02, 0.11, 0.15, 0.26, 0.178).paired(), HOLLOW)
    model = Model()
    model.include(face, placed(0, 0.02, 0.05, lean=-25))
    return model


def long_bone(length: float) -> Shape:
    stations = [(length * share, 0.06, 0) for share in (-0.5, -0.36, 0.36, 0.5)]
    return tube(stations, [0.085, 0.04, 0.04, 0.085], 4)


def bell() -> Model:
    """2 m across and 2.2 m high, with its lip at y = 0."""
    model = Model()
    waist = [(0.97, 0.14), (0.76, 0.45), (0.62, 0.95), (0.57, 1.45), (0.42, 1.75), (0, 1.85)]
    model.add(lathe(waist, 14, caps=False), BRONZE, shade=(0.35, 1))
    model.add(lathe([(0.86, 0), (1.0, 0), (1.02, 0.08), (0.97, 0.14)], 14, caps=False), VERDIGRIS)
    model.add(lathe([(0, 1.3), (0.5, 0.9), (0.86, 0)], 14, caps=False), BRONZE, shade=(0.2, -0.4))
    model.add(band(0.72, 0.55, 0.08, 14) + band(0.58, 1.35, 0.12, 14), VERDIGRIS, shade=(0.4, 1))
    model.add(torus(0.2, 0.075, 8, 4).turn(x=90).at(0, 1.98, 0), VERDIGRIS)
    model.add(lathe([(0, -0.2), (0.2, 0), (0.07, 0.25), (0.05, 1.2)], 6, caps=False), VERDIGRIS)
    return model
