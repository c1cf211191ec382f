"""A room's outline, and the maps of distance from which it is painted, dressed and walled."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from kits.painting import Pixels, grid, noise, smoothstep
from kits.piece import MODULE
from toolkit.geometry import Vec2, Vec3

PIXELS = 512
_FAR = 99.0
_THINNEST_THICKET = 1.5
_WAY = 2.0

Season = Literal["Summer", "Spring", "Autumn", "Withered"]


@dataclass(frozen=True)
class Patch:
    """Everything within `radius` of a point, or of a line through several."""

    radius: float
    points: Sequence[Vec2]


def patch(radius: float, *points: Vec2) -> Patch:
    return Patch(radius, points)


@dataclass(frozen=True)
class Clearing:
    """A trail that starts on the room's edge makes a door. A sunbeam is (x, z, radius)."""

    name: str
    cells: tuple[int, int]
    glades: Sequence[Patch]
    trails: Sequence[Sequence[Vec2]]
    sunbeams: Sequence[Vec3]
    pools: Sequence[Patch] = ()
    bridges: Sequence[Patch] = ()
    paving: Sequence[Patch] = ()
    mists: Sequence[Vec2] = ()
    season: Season = "Summer"
    # Where the season is strongest.
    heart: Patch | None = None

    @property
    def seed(self) -> int:
        return zlib.crc32(self.name.encode())

    @property
    def half(self) -> Vec2:
        return self.cells[0] * MODULE / 2, self.cells[1] * MODULE / 2

    @property
    def span(self) -> float:
        return max(self.cells) * MODULE

    @cached_property
    def places(self) -> tuple[Pixels, Pixels]:
        x, z = grid(PIXELS)
        return (x - 0.5) * self.span, (z - 0.5) * self.span

    def noise(self, metres: float, salt: int) -> Pixels:
        return noise(PIXELS, self.span / metres, self.seed + salt)

    def read(self, values: Pixels, x: float, z: float) -> float:
        column, row = (min(PIXELS - 1, int((it / self.span + 0.5) * PIXELS)) for it in (x, z))
        return float(values[row, column])

    def outside(self, patches: Sequence[Patch]) -> Pixels:
        """Metres to the nearest patch, negative inside it."""
        x, z = self.places
        nearest = np.full_like(x, _FAR)
        for it in patches:
            for (ax, az), (bx, bz) in zip(it.points, it.points[1:] or it.points, strict=False):
                dx, dz = bx - ax, bz - az
                along = np.clip(((x - ax) * dx + (z - az) * dz) / (dx * dx + dz * dz + 1e-9), 0, 1)
                reach = np.hypot(x - ax - along * dx, z - az - along * dz)
                nearest = np.minimum(nearest, reach - it.radius)
        return nearest

    @cached_property
    def doors(self) -> list[Vec2]:
        ends = [end for trail in self.trails for end in (trail[0], trail[-1])]
        return [(x, z) for x, z in ends if abs(x) == self.half[0] or abs(z) == self.half[1]]

    @cached_property
    def margin(self) -> Pixels:
        """Metres in from the room's edge."""
        x, z = self.places
        return np.asarray(np.minimum(self.half[0] - abs(x), self.half[1] - abs(z)))

    @cached_property
    def inland(self) -> Pixels:
        """Falls to 0 at the edge, where every room must look like every other."""
        return smoothstep(0, 2.5, self.margin)

    @cached_property
    def to_trail(self) -> Pixels:
        return self.outside([Patch(0, _rounded(trail)) for trail in self.trails])

    @cached_property
    def to_water(self) -> Pixels:
        return self.outside(self.pools) + 0.14 * self.noise(3.5, 1)

    @cached_property
    def to_bridge(self) -> Pixels:
        return self.outside(self.bridges)

    @cached_property
    def to_paving(self) -> Pixels:
        return self.outside(self.paving)

    @cached_property
    def in_season(self) -> Pixels:
        reach = self.outside([self.heart] if self.heart else []) + 0.5 * self.noise(2.5, 2)
        return smoothstep(1.5, -1.5, reach) * self.inland

    @cached_property
    def in_thicket(self) -> Pixels:
        """Metres into the thicket, negative in the open."""
        glades = self.outside(self.glades) + 0.2 * self.noise(5, 3)
        glades = np.minimum(np.minimum(glades, self.to_trail - _WAY), self.to_water - 0.2)
        x, z = self.places
        depth = np.maximum(glades, _THINNEST_THICKET - self.margin)
        for door_x, door_z in self.doors:
            across, inward = abs(x - door_x), abs(z - door_z)
            if abs(door_x) == self.half[0]:
                across, inward = inward, across
            depth = np.minimum(depth, np.maximum(across - _WAY, inward - 3.2))
        return depth


def _rounded(line: Sequence[Vec2]) -> Sequence[Vec2]:
    """The line with its corners cut, twice over."""
    for _ in range(2):
        cuts = [
            (ax + (bx - ax) * share, az + (bz - az) * share)
            for (ax, az), (bx, bz) in zip(line, line[1:], strict=False)
            for share in (0.25, 0.75)
        ]
        line = [line[0], *cuts, line[-1]]
    return line
