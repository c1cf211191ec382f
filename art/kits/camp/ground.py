"""Grass tiles, and the flat overlays that lie on them, none higher than 4 cm."""

import math
import random

import numpy as np
from PIL import Image, ImageDraw

from kits.camp.colours import NIGHT_TURF, PAVING
from kits.forms import paver, polar, rectangle
from kits.painting import Painted, Pixels, grid, noise, ramp, scatter, smoothstep, tile_noise
from kits.piece import FLOOR, MODULE, Piece
from toolkit.geometry import Shape, Vec2
from toolkit.model import Model
from toolkit.shapes import lathe

_TILE_PIXELS = 256
_OVERSAMPLE = 3
_TURF = {
    -2.2: "#355a3e",
    -0.75: "#395f3f",
    -0.55: "#3e6541",
    0.6: "#416943",
    0.8: "#476f44",
    2.4: "#4e7646",
}
_EARTH = {
    -2.2: "#5a4838",
    -0.7: "#604d3a",
    -0.5: "#66523d",
    0.7: "#6a563f",
    0.9: "#705b43",
    2.4: "#766147",
}
_PAVING_TOP = 0.04
_HEARTH = (0.0, 0.6)
# Where each track from the hearth ends, its half width, and the radius of the patch there.
_TRACKS = (
    (0.0, 10.5, 1.25, 1.4),
    (6.4, 3.6, 0.75, 1.7),
    (7.0, -2.6, 0.65, 1.3),
    (-6.6, 3.4, 0.75, 2.2),
    (-6.8, -2.8, 0.6, 2.0),
    (3.6, 6.6, 0.5, 0.9),
    (-3.2, 6.2, 0.55, 1.3),
)


class _Marks:
    """Small light and dark marks, drawn in units of the picture's width."""

    def __init__(self, size: int) -> None:
        self._scale = size * _OVERSAMPLE
        self._image = Image.new("L", (self._scale, self._scale), 128)
        self._pen = ImageDraw.Draw(self._image)

    def blades(self, at: Vec2, length: float, tone: int, rng: random.Random) -> None:
        heading = rng.uniform(0, 360)
        for spread in (-42, 0, 42):
            angle, reach = heading + spread + rng.uniform(-12, 12), length * rng.uniform(0.7, 1)
            leaf = [(0.1, 0), (0.5, -17), (1, 0), (0.5, 17)]
            self._fill(at, [polar(reach * part, angle + side) for part, side in leaf], tone)

    def pebble(self, at: Vec2, radius: float, tone: int, rng: random.Random) -> None:
        rim = [polar(radius * rng.uniform(0.7, 1), side * 60) for side in range(6)]
        self._fill(at, [(x * 1.35, y * 1.35) for x, y in rim], -tone // 2)
        self._fill(at, rim, tone)

    def tones(self) -> Pixels:
        return np.asarray(self._image.reduce(_OVERSAMPLE), dtype=np.float64) - 128

    def _fill(self, at: Vec2, outline: list[Vec2], tone: int) -> None:
        points = [((at[0] + x) * self._scale, (at[1] + y) * self._scale) for x, y in outline]
        self._pen.polygon(points, 128 + tone)


def _grass(seed: int) -> Piece:
    rng = random.Random(seed)
    patches = 0.85 * tile_noise(_TILE_PIXELS, 2.6, seed) + 0.35 * tile_noise(_TILE_PIXELS, 13, seed)
    marks = _Marks(_TILE_PIXELS)
    for x, y in scatter(110, 0.012, 0.06, rng):
        # Marks shrink to fit near an edge: a bare margin would draw the grid.
        length = min(rng.uniform(0.028, 0.048), x, y, 1 - x, 1 - y)
        marks.blades((x, y), length, rng.choice((-12, -9, 11, 15, 21)), rng)
    colour = ramp(patches, _TURF) + marks.tones()[..., None] * np.array([0.9, 1.0, 0.4])
    square = Shape.of([(x, 0, z) for x, z in rectangle(0, 0, MODULE, MODULE)], [range(4)])
    return Piece(Painted(square, MODULE, colour), [FLOOR])


def grass_a() -> Piece:
    return _grass(1)


def grass_b() -> Piece:
    return _grass(2)


def grass_c() -> Piece:
    return _grass(3)


def dirt_patch() -> Piece:
    size, span, rng = 448, 7.6, random.Random(4)
    x, y = grid(size)
    reach = np.hypot(x - 0.5, y - 0.5) * span + 0.17 * noise(size, 3, 8) + 0.07 * noise(size, 16, 6)
    fringe, marks = _Marks(size), _Marks(size)
    for at in scatter(900, 0.02, 0.022, rng):
        if reach[int(at[1] * size), int(at[0] * size)] > rng.uniform(2.55, 3.1):
            fringe.blades(at, rng.uniform(0.02, 0.032), 100, rng)
    for at in scatter(130, 0.08, 0.03, rng):
        marks.pebble(at, rng.uniform(0.003, 0.011), rng.choice((10, 14, 22)), rng)
    colour = ramp(0.9 * noise(size, 4.5, 5) + 0.3 * noise(size, 20, 7), _EARTH)
    colour += marks.tones()[..., None]
    worn = smoothstep(2.3, 3.35, reach)[..., None] * 0.8
    colour = colour * (1 - worn) + np.array([74, 86, 56]) * worn
    alpha = (1 - smoothstep(3.25, 3.35, reach)) * (1 - fringe.tones() / 100)
    # Slightly domed, so that two patches can overlap without flickering.
    dome = lathe([(span / 2, 0.006), (0, 0.024)], 16, caps=False)
    return Piece(Painted(dome, span, np.dstack([colour, alpha * 255])))


def _trodden(x: Pixels, z: Pixels) -> Pixels:
    """Metres outside the yard's bare earth."""
    reach = np.hypot(x, z - _HEARTH[1]) - 3.1
    for end_x, end_z, width, landing in _TRACKS:
        for share in np.linspace(0, 1, 24):
            sway = 0.35 * math.sin(share * math.tau)
            u, v = end_x * share + sway, _HEARTH[1] + (end_z - _HEARTH[1]) * share + sway
            reach = np.minimum(reach, np.hypot(x - u, z - v) - (landing if share == 1 else width))
    return np.asarray(reach)


def yard() -> Piece:
    """The earth worn bare between the fire and each station."""
    size, span, rng = 512, 22.0, random.Random(5)
    x, z = ((axis - 0.5) * span for axis in grid(size))
    reach = _trodden(x, z) + 0.12 * noise(size, 10, 8) + 0.06 * noise(size, 50, 6)
    marks = _Marks(size)
    for at in scatter(700, 0.02, 0.012, rng):
        marks.pebble(at, rng.uniform(0.0015, 0.0045), rng.choice((10, 14, 22)), rng)
    colour = ramp(0.9 * noise(size, 13, 5) + 0.3 * noise(size, 60, 7), _EARTH)
    colour += marks.tones()[..., None]
    worn = smoothstep(-0.55, 0.25, reach)[..., None] * 0.9
    colour = colour * (1 - worn) + np.array([68, 96, 62]) * worn
    alpha = smoothstep(0.3, 0.2, reach)
    colour[reach > 0.6] = (68, 96, 62)
    square = Shape.of([(u, 0.004, v) for u, v in rectangle(0, 0, span, span)], [range(4)])
    return Piece(Painted(square, span, np.dstack([colour, alpha * 255])))


def outskirts() -> Piece:
    """Plain ground under the woods, farther than the camera sees. Nobody walks on it."""
    model = Model()
    model.add(
        Shape.of([(x, -0.03, z) for x, z in rectangle(0, 0, 110, 110)], [range(4)]), NIGHT_TURF
    )
    return Piece(model)


def _lay(model: Model, outline: list[Vec2], rng: random.Random) -> None:
    tone = rng.uniform(0.45, 0.95)
    stone = paver(outline, 0, _PAVING_TOP - rng.uniform(0, 0.006), 0.05)
    cx, _, cz = stone.points.mean(axis=0)
    dx, dz = polar(0.3, rng.uniform(0, 360))
    model.add(
        stone,
        PAVING,
        shade=lambda x, y, z: tone + (x - cx) * dx + (z - cz) * dz - (0.4 if y < 0.01 else 0),
    )


def path_stones() -> Piece:
    """Runs along Z."""
    model, rng = Model(), random.Random(11)
    stones = (
        (-0.3, -1.62, 0.46), (0.5, -1.35, 0.34), (0.12, -0.66, 0.48), (-0.62, -0.82, 0.24),
        (-0.42, 0.1, 0.42), (0.46, 0.2, 0.4), (0.02, 0.94, 0.47), (0.76, 0.92, 0.2),
        (-0.5, 1.6, 0.36), (0.38, 1.68, 0.35), (-0.72, 0.82, 0.17), (0.8, -0.5, 0.16),
    )  # fmt: skip
    for x, z, radius in stones:
        start = rng.uniform(0, 60)
        rim = [
            polar(radius * rng.uniform(0.9, 1.08), start + side * 51 + rng.uniform(-12, 12))
            for side in range(7)
        ]
        _lay(model, [(x + u, z + v) for u, v in rim], rng)
    return Piece(model)


def flagstone_circle() -> Piece:
    model, rng = Model(), random.Random(7)
    _lay(model, [polar(0.72, side * 45) for side in range(8)], rng)
    for inner, outer, count, lost in ((0.8, 1.66, 8, 0), (1.74, 2.56, 13, 0), (2.64, 3.45, 19, 3)):
        start, step = rng.uniform(0, 360), 360 / count
        cuts = [start + step * (index + rng.uniform(-0.18, 0.18)) for index in range(count)]
        gaps = rng.sample(range(count), lost)
        for index, (left, right) in enumerate(zip(cuts, [*cuts[1:], cuts[0] + 360], strict=True)):
            far = inner + 0.36 if index in gaps else outer - rng.uniform(0, 0.25 if lost else 0.03)
            near_joint, far_joint = math.degrees(0.035 / inner), math.degrees(0.04 / far)
            outline = [
                polar(inner, left + near_joint),
                polar(far, left + far_joint),
                polar(far, (left + right) / 2),
                polar(far - rng.uniform(0, 0.06), right - far_joint),
                polar(inner, right - near_joint),
            ]
            _lay(model, outline, rng)
    return Piece(model)


PIECES = (grass_a, grass_b, grass_c, dirt_patch, yard, outskirts, path_stones, flagstone_circle)
