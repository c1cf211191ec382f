"""The sea, the sandbank and the paving on it. Sand and water share one painted level."""

import math
import random
from collections.abc import Iterator

import numpy as np

from kits.baking import Canvas, toned
from kits.drowned.colours import (
    COURT,
    FLAGSTONE,
    SEA_LIGHT,
    SEA_MIST,
    SLIMED,
    TESSERAE,
)
from kits.forms import disc, paver, polar, rectangle
from kits.painting import Painted, Pixels, grid, noise, ramp, smoothstep
from kits.paving import course, lay
from kits.piece import MODULE, Cylinder, Haze, Piece
from toolkit.geometry import Shape, Vec2, join
from toolkit.model import Model

_LEVEL = -0.04
_SEA_SPAN = 6 * MODULE
_SEA_PIXELS = 704
# The discs, as (x, z, radius), that make both the sandbank's outline and its walkable floor.
_BANKS = (
    (0, 0, 9.2), (0, -9.6, 4.2), (9.4, -4.8, 4.3), (-9.2, -5.8, 4.0),
    (5.6, 6.8, 2.9), (-8.8, 5.0, 3.6), (0, 9.0, 4.4),
)  # fmt: skip
# By metres out from the shore.
_SHORE = {
    -3.4: "#8c826e", -2.0: "#948870", -1.9: "#887e6c", -0.9: "#80786a", -0.8: "#5e6866",
    -0.06: "#506262", 0.0: "#94b8b4", 0.14: "#84b0ac", 0.22: "#3c8484", 0.9: "#2c787c",
    1.0: "#267076", 2.3: "#1e6c72", 2.45: "#1a626c", 4.2: "#165664", 4.4: "#14505e",
    7.5: "#104656",
}  # fmt: skip
_DEEP = 8.0


def _square(span: float) -> Shape:
    return Shape.of([(x, _LEVEL, z) for x, z in rectangle(0, 0, span, span)], [range(4)])


def caustics() -> Pixels:
    """A repeating web of light, from 0 to 1: the borders between bent cells."""
    x, y = grid(_SEA_PIXELS)
    x, y = x + 0.007 * noise(_SEA_PIXELS, 11, 1), y + 0.007 * noise(_SEA_PIXELS, 11, 2)
    cells = 13
    seeds = np.random.default_rng(3).uniform(0.1, 0.9, (cells, cells, 2))
    column, row = np.floor(x * cells).astype(int), np.floor(y * cells).astype(int)
    distances = []
    for across, along in np.ndindex(3, 3):
        u, v = column + across - 1, row + along - 1
        seed = seeds[u % cells, v % cells]
        distances.append(np.hypot(u + seed[..., 0] - x * cells, v + seed[..., 1] - y * cells))
    nearest = np.sort(distances, axis=0)
    web = 1 - smoothstep(0.02, 0.09, nearest[1] - nearest[0])
    return np.asarray(web * smoothstep(-1.2, 1.2, noise(_SEA_PIXELS, 4, 4)))


def _painted(offshore: Pixels, span: float) -> Painted:
    """Sand and water, from each pixel's distance out from the shore."""
    repeats = (round(span / _SEA_SPAN),) * 2
    size, wet = len(offshore), smoothstep(0, 0.1, offshore)
    swell = np.tile(smoothstep(0.2, 0.35, noise(_SEA_PIXELS, 5, 5)), repeats)
    web = np.tile(caustics(), repeats) * (1.25 - 0.6 * smoothstep(1, 6, offshore))
    surf = 1 - smoothstep(0.03, 0.08, np.abs(offshore - 0.65))
    surf *= smoothstep(-0.2, 0.3, noise(size, 22, 6))
    light = wet * (web + 0.16 * swell + 1.3 * surf)
    x, y = grid(size)
    ripples = smoothstep(0.2, 0.7, np.sin((y + 0.4 * x) * span * 11 + 2.6 * noise(size, 16, 7)))
    ripples *= (1 - wet) * smoothstep(-0.8, 0.8, noise(size, 9, 8))
    colour = ramp(offshore, _SHORE) + light[..., None] * np.array([20, 38, 34])
    return Painted(_square(span), span, colour - ripples[..., None] * 9, 0.3 * wet)


def sea() -> Piece:
    """Open water, 24 m square. It joins its neighbours only when it is not turned."""
    return Piece(_painted(np.full((_SEA_PIXELS, _SEA_PIXELS), _DEEP), _SEA_SPAN))


def sandbank() -> Piece:
    """The arena's floor and its shallows, in the place of two by two squares of sea."""
    size, span = _SEA_PIXELS * 2, _SEA_SPAN * 2
    u, v = grid(size)
    x, z = (u - 0.5) * span, (v - 0.5) * span
    nearness = sum(np.exp(2 * (radius - np.hypot(x - cx, z - cz))) for cx, cz, radius in _BANKS)
    offshore = -np.log(nearness) / 2 - 0.1
    offshore += noise(size, 11, 9) * (0.14 + 0.4 * smoothstep(0.4, 3, np.abs(offshore)))
    floors = [Cylinder((cx, -0.25, cz), radius, 0.5) for cx, cz, radius in _BANKS]
    # All outside the ring, where they hide no telegraph.
    hazes = [
        *(
            Haze("Mist", (u, 0.3, v), 4.0, SEA_MIST)
            for u, v in ((13, 3), (-13, -1), (8, -12), (-8, -12), (-7, 11))
        ),
        *(
            Haze("Shaft", (u, 0, v), 2.6, SEA_LIGHT)
            for u, v in ((7.5, 5), (-8, 4), (-9.5, -5), (10, -4))
        ),
    ]
    return Piece(_painted(np.minimum(offshore, _DEEP), span), floors, hazes=hazes)


def _court_stones(rng: random.Random) -> Iterator[tuple[list[Vec2], str]]:
    yield [polar(1.2, side * 30) for side in range(12)], COURT
    edges = (1.2, 2.3, 2.75, 3.9, 5.0, 5.45, 6.6, 7.7, 8.9)
    for inner, outer in zip(edges, edges[1:], strict=False):
        is_mosaic = outer - inner < 0.5
        count = 2 * round(math.pi * outer / (0.5 if is_mosaic else 1.55))
        for index, outline in enumerate(
            course(inner, outer, count, rng, 0.05 if is_mosaic else 0.22)
        ):
            x, z = outline[2]
            drift = math.sin(math.atan2(x, z) * 3 + 2.2) + 0.6 * math.sin(x * 0.9 + z * 0.5)
            if outer + drift * 1.1 + rng.uniform(-0.5, 0.5) < 8.7:
                yield outline, TESSERAE[index % 2] if is_mosaic else COURT


def court() -> Piece:
    """A round pavement 18 m across, half buried in sand and netted with light from the waves."""
    rng, canvas = random.Random(1), Canvas((9, 9), 28, "#2c4048")
    stones = list(_court_stones(rng))
    canvas.fill((outline, toned(colour, rng.uniform(0.84, 1.12))) for outline, colour in stones)
    reach, wear = np.hypot(canvas.x, canvas.z), canvas.noise(4, 1) + 0.4 * canvas.noise(0.8, 2)
    canvas.wash("#3c6450", 0.55 * smoothstep(0.2, 0.6, wear + (reach - 7) * 0.35))
    canvas.wash(_SHORE[-3.4], 0.85 * smoothstep(0.3, 0.9, (reach - 7.2) * 0.6 - wear * 0.6))
    web = caustics()[: canvas.size, : canvas.size]
    canvas.wash("#8cd0c8", 0.2 * web)
    canvas.glow = 0.1 * web
    paving = join(paver(outline, -0.05, 0, 0.045) for outline, _ in stones)
    return Piece(canvas.on(paving + disc(6.1, _LEVEL + 0.005, 24)))


def flagstones() -> Piece:
    """What is left of 4 m of road, which runs along Z over sand or through water."""
    model, rng = Model(), random.Random(2)
    for row in range(4):
        for column in range(3):
            if rng.random() < (0.95 if column == 1 else 0.68):
                x, z = (column - 1) * 1.2 + (row % 2 - 0.5) * 0.45, row - 1.5
                corners = rectangle(x, z, 1.1, 0.9)
                worn = [
                    (u + rng.uniform(-0.07, 0.07), v + rng.uniform(-0.05, 0.05)) for u, v in corners
                ]
                lay(model, worn, rng.choice((FLAGSTONE, SLIMED)), rng.uniform(0.45, 0.8), rng)
    return Piece(model)


def puddle() -> Piece:
    """Standing water, about 3 m long, on paving or sand."""
    size, span = 256, 4.0
    x, y = grid(size)
    depth = 1 - np.hypot(x - 0.5, (y - 0.5) * 1.5) / 0.34 + 0.2 * noise(size, 2.2, 12)
    water = {0: "#465460", 0.09: "#405460", 0.14: "#588088", 0.22: "#3c6872", 1.0: "#2c5866"}
    glints = caustics()[:size, :size, None] * smoothstep(0.15, 0.4, depth)[..., None]
    colour = ramp(depth, water) + glints * np.array([26, 34, 32])
    alpha = smoothstep(-0.03, 0.03, depth) * 255
    film = _square(span).at(0, 0.012 - _LEVEL, 0)
    return Piece(Painted(film, span, np.dstack([colour, alpha]), 0.12 * smoothstep(0, 0.2, depth)))


PIECES = (sea, sandbank, court, flagstones, puddle)
