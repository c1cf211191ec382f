"""The shape of a room among the crags, and the plates of rock that it is made of."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from kits.ashlands.cells import honeycomb
from kits.floorplan import Room
from kits.forms import polar, rectangle
from kits.regions import Region, distance_at, polygon, trail, union, without
from toolkit.geometry import Vec2

Kind = Literal["floor", "lava", "crag"]

_RIM = 1.5
# The floor that is seen reaches this far past the floor that is walked on.
_VERGE = 0.3


@dataclass(frozen=True, kw_only=True, eq=False)
class Hollow(Room):
    """Whatever is neither `ground` nor `lava` is crag. Lava wins where the two overlap."""

    ground: Sequence[Region]
    lava: Sequence[Region] = ()
    # Where the cracks glow, and where ash buries them, besides what chance gives.
    veins: Sequence[Region] = ()
    drifts: Sequence[Region] = ()
    # The x, z and radius of a round where the plates were laid by hand.
    court: tuple[float, float, float] | None = None

    def _within_rim(self, regions: Sequence[Region]) -> Region:
        rim = polygon(rectangle(0, 0, (self.half[0] - _RIM) * 2, (self.half[1] - _RIM) * 2))
        return lambda x, z: np.maximum(union(regions)(x, z), rim(x, z))

    @cached_property
    def molten(self) -> Region:
        lake = self._within_rim(self.lava)
        # Bays and points, so that the room's straight edge does not show in the shore.
        rim = polygon(rectangle(0, 0, self.half[0] * 2 - 4.4, self.half[1] * 2 - 4.4))
        return lambda x, z: np.maximum(lake(x, z), rim(x, z) + 0.7 * np.sin(x * 0.9 + z * 1.1))

    @cached_property
    def walkable(self) -> Region:
        ways = [
            trail(4.1, door, np.add(door, np.multiply(self.inward(door), 3)).tolist())
            for door in self.doors
        ]
        return without(union([self._within_rim(self.ground), *ways]), union(self.lava))

    @cached_property
    def seeds(self) -> dict[Vec2, Kind]:
        """Even along the shores and cliffs, and thinned in the open, where plates are broad."""
        rng, kinds = random.Random(self.name), dict[Vec2, Kind]()
        for seed in honeycomb(self.half, 1.15, rng):
            outside = distance_at(self.walkable, seed)
            if outside >= _VERGE:
                kinds[seed] = "lava" if distance_at(self.molten, seed) < _VERGE else "crag"
            elif outside > -0.8:
                kinds[seed] = "floor"
        if self.court:
            x, z, radius = self.court
            kinds[x, z] = "floor"
            for reach in np.arange(1.6, radius, 1.6):
                count = 4 * round(reach * 0.8 + 0.7)
                for u, v in (polar(reach, 360 * step / count) for step in range(count)):
                    kinds[x + u, z + v] = "floor"
        for _ in range(self.size[0] * self.size[1] * 14):
            seed = rng.uniform(-1, 1) * self.half[0], rng.uniform(-1, 1) * self.half[1]
            spacing = 1.45 + 0.45 * math.sin(seed[0] * 0.6) * math.cos(seed[1] * 0.5)
            if distance_at(self.walkable, seed) < -0.8 and all(
                math.dist(seed, it) > spacing for it in kinds
            ):
                kinds[seed] = "floor"
        return kinds
