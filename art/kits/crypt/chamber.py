"""The shape of a room that is cut out of solid masonry."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kits.floorplan import Room
from kits.forms import rectangle
from kits.regions import Region, distance_at, edges, polygon, trail, union, without
from toolkit.geometry import Vec2

# A middle's x and z, then a width and a depth. Its sides keep to the half metre.
Area = tuple[float, float, float, float]


def symmetric(*right: Vec2) -> list[Vec2]:
    """An outline from its corners on the +X side, listed from -Z to +Z."""
    return [*right, *((-x, z) for x, z in reversed(right))]


def chamfered(x: float, z: float, cut: float) -> list[Vec2]:
    return symmetric((x - cut, -z), (x, cut - z), (x, z - cut), (x - cut, z))


@dataclass(frozen=True, kw_only=True, eq=False)
class Chamber(Room):
    """`outline` is the foot of the walls, 1.5 m inside the room's edge wherever there is a door."""

    outline: Sequence[Vec2]
    pools: Sequence[Area] = ()
    carpets: Sequence[Area] = ()
    # Each is an x, a z and a radius.
    rosettes: Sequence[tuple[float, float, float]] = ()
    emblem: Literal["star", "dial"] = "star"

    def opened(self) -> list[Vec2]:
        """The outline, let out to the room's edge at each door."""
        corners: list[Vec2] = []
        for start, end in edges(self.outline):
            corners.append(start)
            for x, z in self.doors:
                dx, dz = self.inward((x, z))
                u, v = x + dx * 1.5, z + dz * 1.5
                if distance_at(trail(0, start, end), (u, v)) < 0.01:
                    way = 2 if (end[0] - start[0]) * dz + (end[1] - start[1]) * dx > 0 else -2
                    a, b = way * dz, way * dx
                    corners += [(u - a, v - b), (x - a, z - b), (x + a, z + b), (u + a, v + b)]
        return list(dict.fromkeys(corners))

    def is_doorway(self, start: Vec2, end: Vec2) -> bool:
        return ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2) in self.doors

    def water(self) -> Region:
        return union([polygon(rectangle(*pool)) for pool in self.pools])

    def walkable(self) -> Region:
        return without(polygon(self.opened()), self.water())
