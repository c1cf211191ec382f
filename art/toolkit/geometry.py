"""`Shape`: an immutable polygon mesh in engine coordinates, with chainable transforms."""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Vec2 = tuple[float, float]
Vec3 = tuple[float, float, float]
Face = tuple[int, ...]
Points = NDArray[np.float64]


def _rotation(axis: int, degrees: float) -> Points:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    first, second = (axis + 1) % 3, (axis + 2) % 3
    matrix = np.identity(3)
    matrix[first, first] = matrix[second, second] = cos
    matrix[second, first], matrix[first, second] = sin, -sin
    return matrix


@dataclass(frozen=True, eq=False)
class Shape:
    """Faces wind anticlockwise seen from outside; the engine does not draw their backs."""

    points: Points
    faces: tuple[Face, ...]

    @staticmethod
    def of(points: Iterable[Sequence[float]], faces: Iterable[Iterable[int]]) -> "Shape":
        array = np.array(list(points), dtype=np.float64).reshape(-1, 3)
        return Shape(array, tuple(tuple(face) for face in faces))

    def __add__(self, other: "Shape") -> "Shape":
        offset = len(self.points)
        faces = tuple(tuple(index + offset for index in face) for face in other.faces)
        return Shape(np.vstack([self.points, other.points]), self.faces + faces)

    def at(self, x: float, y: float, z: float) -> "Shape":
        """Move by an offset."""
        return Shape(self.points + np.array([x, y, z]), self.faces)

    def on(self, x: float, y: float, z: float) -> "Shape":
        """Move by `x` and `z`, and rest the lowest point at height `y`."""
        return self.at(x, y - float(self.points[:, 1].min()), z)

    def turn(self, *, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        """Rotate about the origin by right-handed degrees: about X, then Z, then Y."""
        matrix = _rotation(1, y) @ _rotation(2, z) @ _rotation(0, x)
        return Shape(self.points @ matrix.T, self.faces)

    def scale(self, x: float, y: float | None = None, z: float | None = None) -> "Shape":
        """Scale about the origin; `y` and `z` default to `x`. A negative factor mirrors."""
        factors = np.array([x, x if y is None else y, x if z is None else z])
        scaled = Shape(self.points * factors, self.faces)
        return scaled.flipped() if factors.prod() < 0 else scaled

    def flipped(self) -> "Shape":
        """Turn inside out."""
        return Shape(self.points, tuple(face[::-1] for face in self.faces))

    def mirrored(self) -> "Shape":
        """The reflection across X = 0."""
        return self.scale(-1, 1, 1)

    def paired(self) -> "Shape":
        """This shape and its reflection across X = 0."""
        return self + self.mirrored()

    def around(self, count: int, axis: str = "y") -> "Shape":
        """Copies spaced evenly about an axis."""
        return join(self.turn(**{axis: 360 * step / count}) for step in range(count))

    def warp(self, move: Callable[[float, float, float], Vec3]) -> "Shape":
        """Send every point through a function."""
        return Shape.of((move(*point) for point in self.points), self.faces)

    def jitter(self, amount: float, seed: int = 0) -> "Shape":
        """Nudge every point by up to `amount` on each axis."""
        rng = random.Random(seed)
        noise = [[rng.uniform(-amount, amount) for _ in range(3)] for _ in self.points]
        return Shape(self.points + np.array(noise), self.faces)

    def normal(self, face: Face) -> Points:
        """The unit normal of a face, which need not be flat."""
        corners = self.points[list(face)]
        area = np.cross(corners, np.roll(corners, -1, axis=0)).sum(axis=0)
        return np.asarray(area / max(float(np.linalg.norm(area)), 1e-12))

    def where(self, keep: Callable[[Points, Points], bool]) -> "Shape":
        """Only the faces for which `keep(centre, normal)` holds."""
        faces = [f for f in self.faces if keep(self.points[list(f)].mean(axis=0), self.normal(f))]
        used = sorted({index for face in faces for index in face})
        renumbered = {old: new for new, old in enumerate(used)}
        return Shape.of(self.points[used], ((renumbered[i] for i in face) for face in faces))


def join(shapes: Iterable[Shape]) -> Shape:
    """Several shapes as one."""
    return sum(shapes, Shape.of([], []))
