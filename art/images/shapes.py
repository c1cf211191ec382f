"""Polygon and path builders. X runs right, Y runs down, and angles are clockwise degrees."""

import numpy as np
from numpy.typing import NDArray

Shape = NDArray[np.float64]


def points(text: str) -> Shape:
    """Parse "x,y x,y ...", which keeps an outline on one readable line."""
    return np.array([[float(value) for value in pair.split(",")] for pair in text.split()])


def flip(shape: Shape) -> Shape:
    return np.asarray(shape * (-1, 1))


def mirrored(text: str) -> Shape:
    """A symmetric polygon, from its right half listed top to bottom."""
    half = points(text)
    return np.vstack([half, flip(half[half[:, 0] != 0])[::-1]])


def move(shape: Shape, x: float, y: float) -> Shape:
    return np.asarray(shape + (x, y))


def turn(shape: Shape, degrees: float) -> Shape:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.asarray(shape @ np.array([[cos, sin], [-sin, cos]]))


def _around(x: float, y: float, radii: Shape | float, degrees: Shape, squash: float) -> Shape:
    angles = np.radians(degrees)
    return np.column_stack([x + radii * np.sin(angles), y - radii * squash * np.cos(angles)])


def arc(
    x: float, y: float, radius: float, start: float, end: float, squash: float = 1, steps: int = 10
) -> Shape:
    """An open path, with zero degrees at the top."""
    return _around(x, y, radius, np.linspace(start, end, steps + 1), squash)


def disc(x: float, y: float, radius: float, squash: float = 1, sides: int = 12) -> Shape:
    return _around(x, y, radius, (np.arange(sides) + 0.5) * 360 / sides, squash)


def star(x: float, y: float, radius: float, waist: float = 0.3, tips: int = 4) -> Shape:
    radii = np.tile([radius, radius * waist], tips)
    return _around(x, y, radii, np.linspace(0, 360, tips * 2, endpoint=False), 1)


def gear(x: float, y: float, radius: float, teeth: int = 8) -> Shape:
    radii = np.tile([0.76, 1.0, 1.0, 0.76], teeth) * radius
    phases = np.add.outer(np.arange(teeth), [-0.31, -0.19, 0.19, 0.31]).ravel()
    return _around(x, y, radii, phases * 360 / teeth, 1)


def box(x: float, y: float, width: float, height: float, chamfer: float = 0.5) -> Shape:
    """A rectangle centred on (x, y), with its corners cut."""
    w, h, c = width / 2, height / 2, chamfer
    half = np.array([[w - c, -h], [w, c - h], [w, h - c], [w - c, h]])
    return move(np.vstack([half, -half]), x, y)


def curve(text: str, rounds: int = 1) -> Shape:
    """An open path with its corners cut; one round leaves it visibly faceted."""
    path = points(text)
    for _ in range(rounds):
        near, far = path[:-1] * 0.75 + path[1:] * 0.25, path[:-1] * 0.25 + path[1:] * 0.75
        cut = np.stack([near, far], axis=1).reshape(-1, 2)
        path = np.vstack([path[:1], cut[1:-1], path[-1:]])
    return path


def band(path: Shape | str, *widths: float) -> Shape:
    """The outline of a stroke, with the widths spread evenly along its length."""
    line = points(path) if isinstance(path, str) else path
    steps = np.diff(line, axis=0)
    lengths = np.linalg.norm(steps, axis=1)
    along = np.concatenate([[0], np.cumsum(lengths)]) / lengths.sum()
    half = np.interp(along, np.linspace(0, 1, len(widths)), widths) / 2
    normals = turn(steps / lengths[:, None], 90)
    before, after = np.vstack([normals[:1], normals]), np.vstack([normals, normals[-1:]])
    mitre = (before + after) / np.maximum(1 + (before * after).sum(axis=1), 0.4)[:, None]
    offset = mitre * half[:, None]
    return np.vstack([line + offset, (line - offset)[::-1]])
