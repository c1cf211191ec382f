"""What a boss does to its arena. The middle of each is flat, so that telegraphs draw over it."""

import math
import random

from kits.forms import disc, hoop, paver, polar
from kits.piece import Haze, Piece
from toolkit.geometry import Shape, Vec2, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import lathe, loft, rock, tube

_ROOT = swatch("#463c48", "#0e0c12")
_BLIGHT = swatch("#3c8c28", "#101810", glow=0.7)
_SAP = swatch("#d0ff70", "#38b028", glow=1.0)
_SLAB = swatch("#68748c", "#242a40")
_COLD = swatch("#d8f4ff", "#2058c8", glow=1.0)
_CRUST = swatch("#4c4650", "#121016")
# Gold rather than red, which is kept for telegraphs.
_LAVA = swatch("#ffe070", "#d05c0c", glow=1.0)
_DIAL = swatch("#403e4c", "#1a1922")
_BRASS = swatch("#a88848", "#5c4828", glow=0.18)
_FAULT = swatch("#70400e", "#0a090c", glow=0.6)
_NUMERALS = ("XII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI")


def _ragged(radius: float, corners: int, spread: float, rng: random.Random) -> list[Vec2]:
    return [polar(radius * rng.uniform(1 - spread, 1), i * 360 / corners) for i in range(corners)]


def _pool(rim: list[Vec2], y: float) -> Shape:
    return loft([[(x, y, z) for x, z in rim], [(0, y, 0)]], caps=False)


def _line(path: list[Vec2], start: float, end: float, y: float) -> Shape:
    """A flat stroke through (x, z) points, from one width to another."""
    quads = []
    for index, ((x0, z0), (x1, z1)) in enumerate(zip(path, path[1:], strict=False)):
        length = math.hypot(x1 - x0, z1 - z0)
        u, v = (z1 - z0) / length / 2, (x0 - x1) / length / 2
        a, b = (start + (end - start) * i / (len(path) - 1) for i in (index, index + 1))
        corners = [
            (x0 - u * a, z0 - v * a),
            (x1 - u * b, z1 - v * b),
            (x1 + u * b, z1 + v * b),
            (x0 + u * a, z0 + v * a),
        ]
        quads.append(Shape.of([(x, y, z) for x, z in corners], [(0, 1, 2, 3)]))
    return join(quads)


def _crack(
    inner: float, outer: float, degrees: float, steps: int, rng: random.Random
) -> list[Vec2]:
    reaches = [inner + (outer - inner) * step / steps for step in range(steps + 1)]
    stray = (outer - inner) / steps * 18
    return [
        polar(r, degrees + (-1) ** i * rng.uniform(0.2, 1) * stray / r)
        for i, r in enumerate(reaches)
    ]


def _cells(rim: list[Vec2], seeds: list[Vec2], gap: float) -> list[list[Vec2]]:
    """A convex outline broken into the plate nearest each seed, with `gap` between plates."""
    cells = []
    for sx, sz in seeds:
        cell = rim
        for ox, oz in seeds:
            if not (apart := math.hypot(ox - sx, oz - sz)):
                continue
            past = [
                ((x - sx) * (ox - sx) + (z - sz) * (oz - sz)) / apart - (apart - gap) / 2
                for x, z in cell
            ]
            kept = []
            for i, (x, z) in enumerate(cell):
                j = (i + 1) % len(cell)
                if past[i] <= 0:
                    kept.append((x, z))
                if past[i] * past[j] < 0:
                    share = past[i] / (past[i] - past[j])
                    kept.append((x + (cell[j][0] - x) * share, z + (cell[j][1] - z) * share))
            cell = kept
        cells.append(cell)
    return cells


def _seeds(count: int, radius: float, rng: random.Random) -> list[Vec2]:
    return [
        polar(radius * ((i + 0.4) / count) ** 0.65, i * 137.5 + rng.uniform(-14, 14))
        for i in range(count)
    ]


def root_patch() -> Piece:
    model, rng = Model(), random.Random(7)
    model.add(
        _pool(_ragged(1.95, 22, 0.22, rng), 0.025),
        _BLIGHT,
        shade=lambda x, _y, z: 1 - math.hypot(x, z) / 1.7,
    )
    for index in range(9):
        heading, curl = index * 40 + rng.uniform(-9, 9), rng.uniform(7, 15)
        heights = (
            (0.0, 0.2, 0.05, 0.22, 0.1, 0.03) if index % 2 else (0.1, 0.06, 0.26, 0.08, 0.16, 0.04)
        )
        places = [polar(0.25 + i * 0.35, heading + i * curl + (-1) ** i * 6) for i in range(6)]
        path = [(x, y, z) for (x, z), y in zip(places, heights, strict=True)]
        model.add(tube(path, [0.12, 0.14, 0.12, 0.1, 0.07, 0], 4), _ROOT)
        for x, y, z in path[1:5]:
            thorn = lathe([(0.055, 0), (0, 0.26)], 3, caps=False)
            model.add(
                thorn.turn(x=rng.uniform(20, 60), y=rng.uniform(0, 360)).at(x, y + 0.03, z),
                _ROOT,
                shade=(0.4, 1),
            )
        model.add(
            _line(_crack(0.3, 1.8, heading + 45, 4, rng), 0.11, 0.01, 0.035), _SAP, shade=(0.4, 0.4)
        )
        x, y, z = path[2 + index % 2]
        model.add(lathe([(0, -0.04), (0.08, 0.06), (0, 0.2)], 4).at(x, y + 0.04, z), _SAP)
    for heading, height in ((20, 1.5), (150, 1.1), (265, 1.3)):
        spine = [
            (0, 0, 1.2),
            (0.1, height * 0.4, 1.35),
            (-0.06, height * 0.75, 1.25),
            (0.05, height, 1.0),
        ]
        model.add(tube(spine, [0.11, 0.075, 0.05, 0], 4).turn(y=heading), _ROOT)
        for side, point in zip((1, -1), spine[1:3], strict=True):
            barb = lathe([(0.04, 0), (0, 0.26)], 3, caps=False).turn(z=side * 60)
            model.add(barb.at(*point).turn(y=heading), _SAP)
    return Piece(model, hazes=[Haze("Embers", (0, 0.1, 0), 2.4, (130, 240, 80))])


def cracked_floor() -> Piece:
    model, rng = Model(), random.Random(8)
    rim = _ragged(1.6, 11, 0.1, rng)
    glow = _pool([(x * 0.95, z * 0.95) for x, z in rim], 0.018)
    model.add(glow, _COLD, shade=lambda x, _y, z: 1.1 - math.hypot(x, z) / 1.6)
    for cell in _cells(rim, _seeds(17, 1.5, rng), 0.085):
        model.add(paver(cell, 0.01, 0.04, 0.02), _SLAB, shade=(0, rng.uniform(0.3, 0.75)))
    for index in range(10):
        crack = _crack(1.4, rng.uniform(1.9, 2.15), index * 36 + rng.uniform(-10, 10), 3, rng)
        model.add(_line(crack, 0.11, 0.01, 0.022), _COLD, shade=(0.25, 0.25))
    for index, height in enumerate((1.2, 0.45, 0.85, 0.4, 1.0, 0.35)):
        x, z = polar(1.25 + index % 2 * 0.15, index // 2 * 125 + index % 2 * 11)
        shard = lathe([(0.07, 0), (0.1, height * 0.35), (0, height)], 4, caps=False)
        model.add(shard.turn(x=12 + index % 2 * 20, y=index // 2 * 125).at(x, 0, z), _COLD)
    for index in range(6):
        x, z = polar(1.55, index * 61 + 35)
        model.add(
            rock(0.42, 0.14, 0.3, index, 8).turn(x=-22, y=index * 61 + 35).on(x, -0.03, z), _SLAB
        )
    return Piece(model, hazes=[Haze("Sparkle", (0, 0.1, 0), 2.4, (140, 200, 255))])


def lava_pool() -> Piece:
    model, rng = Model(), random.Random(9)
    rim = _ragged(2.0, 18, 0.13, rng)
    bank = [
        [(x * r, y + rng.uniform(0, y), z * r) for x, z in rim]
        for r, y in ((1.04, 0), (0.93, 0.07), (0.84, 0.012))
    ]
    model.add(loft(bank, caps=False), _CRUST, shade=(0.1, 0.9))
    melt = [(x * 0.88, z * 0.88) for x, z in rim]
    model.add(_pool(melt, 0.026), _LAVA, shade=lambda x, _y, z: 1 - math.hypot(x, z) / 1.7)
    for index, cell in enumerate(_cells(_ragged(1.45, 12, 0.04, rng), _seeds(26, 1.5, rng), 0.17)):
        if index > 6 and index % 4 and len(cell) > 2:
            model.add(paver(cell, 0.02, 0.04, 0.02), _CRUST, shade=(0, rng.uniform(0.2, 0.6)))
    for x, z, size in ((0.2, 0.1, 0.17), (-0.35, -0.25, 0.11), (-0.1, 0.5, 0.08)):
        bubble = lathe([(1, 0), (0.75, 0.5), (0, 0.75)], 7, caps=False).scale(size)
        model.add(bubble.at(x, 0.02, z), _LAVA, shade=(0.2, 1))
    for index, height in enumerate((1.15, 0.45, 0.8, 0.35, 0.95, 0.4)):
        heading = index // 2 * 115 + index % 2 * 10 + 30
        spire = lathe([(0.17, 0), (0.11, height * 0.55), (0, height)], 5, caps=False).jitter(
            0.025, index
        )
        model.add(spire.turn(x=-8).at(0, 0, 1.75).turn(y=heading), _CRUST)
    return Piece(model, hazes=[Haze("Embers", (0, 0.1, 0), 2.6, (255, 190, 70))])


def _numeral(text: str, y: float) -> Shape:
    """Upright to a camera that looks along +Z, which has +X on its left."""
    widths = {"I": 0.34, "V": 0.74, "X": 0.74}
    bars = {"I": ((0, 0),), "V": ((0.26, 0), (-0.26, 0)), "X": ((0.26, -0.26), (-0.26, 0.26))}
    total = sum(widths[letter] for letter in text)
    lines = [_line([(-total / 2, z), (total / 2, z)], 0.08, 0.08, y) for z in (-0.6, 0.6)]
    x = total / 2
    for letter in text:
        middle, x = x - widths[letter] / 2, x - widths[letter]
        for width, (top, foot) in zip((0.17, 0.1), bars[letter], strict=False):
            lines.append(_line([(middle + top, 0.6), (middle + foot, -0.6)], width, width, y))
    return join(lines)


def _circle(radius: float, width: float, y: float) -> Shape:
    return lathe([(radius + width / 2, y), (radius - width / 2, y)], 48, caps=False)


def clock_floor() -> Piece:
    """Stopped five minutes short of twelve."""
    model, rng, top = Model(), random.Random(10), 0.04
    # Just over 3 cm, to cover the sun that is let into the Regent's floor.
    model.add(disc(7.95, 0.032, 48), _FAULT, shade=lambda x, _y, z: 0.9 - math.hypot(x, z) / 8)
    rim = [polar(7.9, step * 10) for step in range(36)]
    for cell in _cells(rim, _seeds(24, 7.6, rng), 0.08):
        tone = rng.uniform(0.35, 0.85)
        model.add(
            Shape.of([(x, 0.036, z) for x, z in cell], [range(len(cell))]),
            _DIAL,
            shade=(tone, tone),
        )
    model.add(hoop(7.78, 8.0, top, 48).on(0, 0, 0), _BRASS, shade=(0, 0.4))
    model.add(
        _circle(7.2, 0.06, top) + _circle(5.3, 0.08, top) + _circle(0.62, 0.2, top),
        _BRASS,
        shade=(0.35, 0.35),
    )
    for minute in range(60):
        width = 0.08 if minute % 5 else 0.24
        tick = _line([(0, 7.23), (0, 7.78 if minute % 5 == 0 else 7.58)], width, width, top)
        model.add(tick.turn(y=minute * 6), _BRASS, shade=(0.4, 0.4))
    for hour, text in enumerate(_NUMERALS):
        tone = 0.7 if hour else 1
        model.add(_numeral(text, top).at(0, 0, 6.25).turn(y=-30 * hour), _BRASS, shade=(tone, tone))
    for length, width, heading in ((5.1, 0.16, 30), (3.3, 0.26, 2.5)):
        stem = _line([(0, 0.7), (0, length - 1)], width, width * 0.6, top)
        tip = _line([(0, length - 1), (0, length - 0.7)], width * 0.6, width * 2.2, top)
        tip += _line([(0, length - 0.7), (0, length)], width * 2.2, 0.01, top)
        tail = _line([(0, -0.7), (0, -0.7 - length * 0.2)], width, width * 1.8, top)
        model.add((stem + tip + tail).turn(y=heading), _BRASS, shade=(0.5, 0.5))
    return Piece(model)


PIECES = (root_patch, cracked_floor, lava_pool, clock_floor)
