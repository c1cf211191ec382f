"""The atlas of small shapes that powers throw about, which the game tints."""

import numpy as np

from images.flourishes import arms, elements, sky, works
from images.flourishes.toned import Toned
from images.raster import encode_white
from toolkit.files import write_asset

_CELL = 96
_MARGIN = 6
# In the order of the game's `FlourishShape`.
_ROWS = (
    (arms.knife, arms.arrow, arms.slash, arms.chevron, arms.shield, arms.hook),
    (arms.crack, arms.shard, arms.sight, arms.feather, arms.skull, works.link),
    (works.cog, works.rivet, works.nut, works.gauge, works.hammer, elements.bolt),
    (elements.flame, elements.cloud, elements.drop, elements.bubble, elements.wave, elements.rings),
    (elements.fish, elements.shell, works.anchor, sky.snowflake, sky.sparkle, sky.moon),
    (sky.sun, sky.planet, sky.comet, works.clock, sky.eye, elements.leaf),
)


def build() -> None:
    cells = [[Toned(draw).cell(_CELL, _MARGIN) for draw in row] for row in _ROWS]
    alpha, tone = np.block(cells)
    write_asset("effects/shapes.png", encode_white(alpha, tone), added=True)
