"""Skies other than the nebula. Like it, each is painted on a square far below the floor."""

import random

import numpy as np

from kits.astral.colours import CLOUD
from kits.forms import rectangle
from kits.painting import Painted, Pixels, grid, noise, ramp, smoothstep
from kits.piece import Piece
from toolkit.geometry import Shape
from toolkit.model import Model
from toolkit.shapes import sphere

_SIZE, _SPAN = 448, 160.0
# Shallower than the nebula, so that the far plane spares it from a raised floor.
_DEPTH = 15.0


def _sky(colour: Pixels) -> Piece:
    square = Shape.of([(x, -_DEPTH, z) for x, z in rectangle(0, 0, _SPAN, _SPAN)], [range(4)])
    return Piece(Painted(square, _SPAN, colour, np.ones((_SIZE, _SIZE))))


def cloud_sea() -> Piece:
    """Dawn, seen from above."""
    billows = (
        noise(_SIZE, 8, 1) * 0.8
        + np.abs(noise(_SIZE, 18, 2)) * 0.6
        + np.abs(noise(_SIZE, 40, 3)) * 0.22
    )
    lit = billows - np.roll(billows, (2, 2), (0, 1))
    tones = {-1.6: "#645c94", -0.3: "#7c6ca0", 0.7: "#947ca4", 1.7: "#ac8ca4", 3.0: "#c8a4a0"}
    return _sky(ramp(billows + lit * 0.9, tones))


def cloud() -> Piece:
    """A bank 9 m long, about 8 m down."""
    model, rng = Model(), random.Random(1)
    for index in range(9):
        x = index - 4.0
        size = rng.uniform(1.3, 2.0) - abs(x) * 0.2
        puff = (
            sphere(size, 10, 6).scale(1.15, 0.7, 1).at(x, size * 0.3 - 8.5, rng.uniform(-1.2, 1.2))
        )
        model.add(puff, CLOUD, smooth=True, shade=lambda _, y, __: (y + 8.6) * 0.55)
    return Piece(model)


def maelstrom() -> Piece:
    """Gold dust that winds toward the middle."""
    x, y = ((axis - 0.5) * _SPAN for axis in grid(_SIZE))
    radius = np.hypot(x, y) + 1
    turn = np.arctan2(x, -y) + 1.83 * np.log(radius) + noise(_SIZE, 12, 1) * 0.05
    arms = np.sin(turn * 3) * 0.5 + np.sin(turn * 8 + 1) * 0.3 + np.sin(turn * 19) * 0.16
    glow = arms + noise(_SIZE, 50, 2) * 0.07 + 0.5 - radius / 45
    return _sky(ramp(glow, {-0.6: "#060408", 0.1: "#140c14", 0.6: "#38200e", 1.2: "#7c4c18"}))


def aurora() -> Piece:
    """Curtains of green and violet on midnight blue."""
    x, y = grid(_SIZE)
    folds = (y * 6 + x * 2 + noise(_SIZE, 4, 1) * 0.22 + noise(_SIZE, 13, 2) * 0.035) % 1
    rays = noise(_SIZE, 80, 3)[:1] * 0.14 + noise(_SIZE, 7, 4) * 0.2 + 0.8
    curtain = smoothstep(1, 0.95, folds) * folds**2.5 * rays
    return _sky(
        ramp(
            curtain, {0: "#060c24", 0.12: "#181848", 0.3: "#243c68", 0.55: "#1c5868", 1: "#3c9880"}
        )
    )


PIECES = (cloud_sea, cloud, maelstrom, aurora)
