"""The forest camp at dusk, and the old stones beside it."""

from kits.camp import (
    fittings,
    ground,
    lore,
    modules,
    plants,
    shelter,
    stones,
    stores,
    trades,
    trees,
)

PIECES = (
    *ground.PIECES,
    *trees.PIECES,
    *plants.PIECES,
    *stones.PIECES,
    *shelter.PIECES,
    *fittings.PIECES,
    *stores.PIECES,
    *trades.PIECES,
    *lore.PIECES,
    *modules.PIECES,
)
