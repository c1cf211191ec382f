"""Shapes that several pieces share."""

from collections.abc import Callable, Sequence

import numpy as np

from figures.forms import Surface, gown, lining, patch, spread
from figures.hero import BUILD
from toolkit.geometry import Shape, Vec2, Vec3
from toolkit.model import Model, Part
from toolkit.palette import Swatch
from toolkit.shapes import lathe


def both_sides(model: Model, bone: str, *parts: tuple[Shape, Swatch]) -> None:
    """Parts for both of a pair of limbs, modelled about the left one's own axis."""
    for shape, colour in parts:
        BUILD.add_limbs(model, shape, colour, bone)


def wrap(*rows: Sequence[float], arc: float = 180) -> Surface:
    """Unpleated cloth or plate through (y, half width, front z, back z) rows, from the top."""
    return gown(rows, 0, 0, arc=arc)


def two_faced(shape: Shape, gap: float = 0.012) -> Shape:
    return shape + lining(shape, gap)


def strip(surface: Surface, columns: int, top: float = 0, foot: float = 1, rows: int = 1) -> Shape:
    return patch(surface, columns, spread(top, foot, rows))


def hoop(radius: float, low: float, high: float, sides: int = 10) -> Shape:
    """The outside of a short pipe."""
    return lathe([(radius, low), (radius, high)], sides, caps=False)


def stud(radius: float, sides: int = 5) -> Shape:
    """A rivet's head on the origin, facing +Z."""
    return lathe([(radius, 0), (0, 0.8 * radius)], sides, caps=False).turn(x=90)


def proud(surface: Surface, across: float, down: float, lift: float) -> Vec3:
    """A point `lift` clear of a surface."""
    here = np.array(surface(across, down))
    back = max(down - 0.01, 0)
    normal = np.cross(
        np.subtract(surface(across, back + 0.01), surface(across, back)),
        np.subtract(surface(across + 0.01, down), surface(across - 0.01, down)),
    )
    x, y, z = here + lift * normal / np.linalg.norm(normal)
    return x, y, z


def applique(surface: Surface, at: Vec2, size: Vec2, outline: Sequence[Vec2], lift: float) -> Shape:
    """A raised badge on a surface. Its outline runs clockwise about the origin, with Y up."""
    rim = [proud(surface, at[0] + x * size[0], at[1] - y * size[1], lift) for x, y in outline]
    count = len(rim)
    faces = [(count, (index + 1) % count, index) for index in range(count)]
    return Shape.of([*rim, proud(surface, *at, 2 * lift)], faces)


def add_quilting(
    model: Model,
    bone: str,
    surface: Surface,
    colour: Swatch,
    cells: tuple[int, int],
    place: Callable[[Shape], Shape] = lambda shape: shape,
) -> None:
    """A surface that meets itself, as cushions or scales that are dark between. Counts are even."""
    columns, rows = cells
    points, shades, faces = [], [], []
    for row, down in enumerate(spread(0, 1, rows)):
        for column, across in enumerate(spread(-1, 1, columns)[:-1]):
            is_raised = (row + column) % 2
            points.append(proud(surface, across, down, 0.014 * is_raised))
            shades.append(1.0 if is_raised else 0.4)
            a, d = row * columns + column, row * columns + (column + 1) % columns
            b, c = a + columns, d + columns
            if row < rows:
                # Each quad is cut along its low diagonal, and these join up as the seams.
                faces += [(a, b, d), (b, c, d)] if is_raised else [(a, b, c), (a, c, d)]
    model.parts.append(Part(place(Shape.of(points, faces)), colour, np.array(shades), bone, True))
