"""The floors of the furnace yard, the ore line and the gantry, and what lies beyond them."""

import random

import numpy as np
from PIL import Image, ImageDraw

from kits.factory.colours import BLUED, COAL, DARK_IRON, DECK, FIREBRICK, INLAY, PAVING
from kits.forms import paver, polar, rectangle, stud
from kits.painting import Painted, Pixels, grid, noise, ramp, smoothstep, tile_noise
from kits.piece import FLOOR, MODULE, Piece
from toolkit.geometry import Shape, join
from toolkit.model import Model

_SIZE = 256
_BACKDROP = 24.0


def sheet(size: float, y: float) -> Shape:
    return Shape.of([(x, y, z) for x, z in rectangle(0, 0, size, size)], [range(4)])


def firebricks(seed: int, sooty: float) -> Model:
    """Four bricks wheel round a dark key, so the pattern is the same at any quarter turn."""
    model, rng = Model(), random.Random(seed)
    model.add(sheet(MODULE, -0.04), COAL, shade=(0.1, 0.1))
    unit = MODULE / 9
    for x in (-3 * unit, 0, 3 * unit):
        for z in (-3 * unit, 0, 3 * unit):
            key = paver(rectangle(x, z, unit - 0.03, unit - 0.03), -0.04, 0, 0.03)
            model.add(key, PAVING, shade=(0.1, rng.uniform(0.2, 0.5)))
            brick = paver(rectangle(unit / 2, unit, 2 * unit - 0.03, unit - 0.03), -0.04, 0, 0.03)
            for turn in range(4):
                tone = rng.uniform(0.45, 0.75) - 0.25 * (rng.random() < sooty)
                model.add(brick.turn(y=turn * 90).at(x, 0, z), FIREBRICK, shade=(tone - 0.2, tone))
    return model


def decking(seed: int) -> Model:
    """Slatted steel panels in a riveted frame."""
    model, rng = Model(), random.Random(seed)
    model.add(sheet(MODULE, -0.04), DARK_IRON, shade=(0.1, 0.1))
    frame = paver(rectangle(0.11, 1.88, 3.74, 0.21), -0.04, 0, 0.03)
    model.add(frame.around(4), BLUED, shade=(0.1, 0.45))
    model.add(join(stud(0.055).at(x, 0, 1.88) for x in (-0.94, 0, 0.94, 1.88)).around(4), INLAY)
    for quarter in range(4):
        slats = 1 if quarter == seed % 5 else 4
        for slat in range(slats):
            width, tone = 1.76 / slats, rng.uniform(0.45, 0.8)
            outline = rectangle((slat + 0.5) * width, 0.88, width - 0.04, 1.72)
            panel = paver(outline, -0.04, 0, 0.035).turn(y=quarter * 90)
            model.add(panel, DECK, shade=(tone - 0.25, tone))
    return model


def _gravel(ground: Pixels, count: int, largest: float, seed: int) -> Pixels:
    """Strews flat stones, each a lighter or darker cut of the ground and with a shadow."""
    rng, size = random.Random(seed), len(ground) * 2
    light = Image.new("L", (size, size), 128)
    draw = ImageDraw.Draw(light)
    for _ in range(count):
        radius = largest * (0.35 + 0.65 * rng.random() ** 3)
        x, y = (rng.uniform(radius, size - radius) for _ in range(2))
        start = rng.uniform(0, 72)
        rim = [polar(radius * rng.uniform(0.7, 1), start + step * 72) for step in range(5)]
        draw.polygon([(x + u * 1.25, y + v * 1.25) for u, v in rim], 108)
        draw.polygon([(x + u, y + v) for u, v in rim], rng.choice((116, 138, 146, 158)))
    shaded = ground * np.asarray(light.reduce(2), dtype=np.float64)[..., None] / 128
    # Fewer shades make a much smaller file.
    return np.asarray(np.round(shaded / 3) * 3)


def _ballast(seed: int) -> Piece:
    tones = {-2.0: "#4c4a52", -0.5: "#58555a", 0.6: "#615c5e", 2.0: "#6e6058"}
    picture = _gravel(ramp(tile_noise(_SIZE, 2, seed), tones), 420, 15, seed)
    return Piece(Painted(sheet(MODULE, 0), MODULE, picture), [FLOOR])


def tile_firebrick() -> Piece:
    return Piece(firebricks(1, 0.08), [FLOOR])


def tile_firebrick_b() -> Piece:
    return Piece(firebricks(2, 0.35), [FLOOR])


def tile_deck() -> Piece:
    return Piece(decking(4), [FLOOR])


def tile_deck_b() -> Piece:
    return Piece(decking(1), [FLOOR])


def tile_ballast() -> Piece:
    return _ballast(1)


def tile_ballast_b() -> Piece:
    return _ballast(2)


def tile_ballast_c() -> Piece:
    return _ballast(3)


def cinder_field() -> Piece:
    """24 m of waste ground that nobody can walk on, to lie below and round the tiles."""
    tones = {-2.0: "#2c2a32", 0.0: "#38353c", 1.0: "#423c3e", 2.2: "#50423c"}
    picture = _gravel(ramp(noise(_SIZE * 2, 6, 5), tones), 2600, 9, 5)
    return Piece(Painted(sheet(_BACKDROP, -0.3), _BACKDROP, picture))


def slag_sea() -> Piece:
    """24 m of crusted melt, 4 m below the floor."""
    size, rng = 384, random.Random(6)
    x, y = grid(size)
    x, y = x + 0.008 * noise(size, 6, 1), y + 0.008 * noise(size, 6, 2)
    seeds = [(rng.random(), rng.random()) for _ in range(70)]
    reach = np.sort(
        [np.hypot((x - u + 0.5) % 1 - 0.5, (y - v + 0.5) % 1 - 0.5) for u, v in seeds], axis=0
    )
    # The crust breaks into rafts, which drift apart where the melt is hottest.
    crust = (reach[1] - reach[0]) * 40 - 0.35 * noise(size, 1.6, 3) - 0.65
    heat = {
        -1.2: "#fcb840", -0.6: "#ec9024", 0.0: "#d06a18", 0.12: "#a04c14", 0.5: "#7c3814",
        1.4: "#54281a",
    }  # fmt: skip
    crust = np.round(crust * 12) / 12
    glow = np.round(8 - 3 * smoothstep(0, 0.5, crust)) / 10
    return Piece(Painted(sheet(_BACKDROP, -4), _BACKDROP, ramp(crust, heat), glow))


PIECES = (
    tile_firebrick, tile_firebrick_b, tile_deck, tile_deck_b, tile_ballast, tile_ballast_b,
    tile_ballast_c, cinder_field, slag_sea,
)  # fmt: skip
