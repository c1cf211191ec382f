"""The Factory era: brass, dark iron and furnace orange."""

from kits.factory import (
    clutter,
    edges,
    floors,
    foundry,
    gantry,
    grounds,
    heights,
    machines,
    modules,
    railway,
    rolling,
    stokehold,
    strays,
    trials,
    walls,
)

PIECES = (
    *floors.PIECES,
    *walls.PIECES,
    *foundry.PIECES,
    *machines.PIECES,
    *clutter.PIECES,
    *strays.PIECES,
    *trials.PIECES,
    *grounds.PIECES,
    *heights.PIECES,
    *edges.PIECES,
    *stokehold.PIECES,
    *railway.PIECES,
    *rolling.PIECES,
    *gantry.PIECES,
    *modules.PIECES,
)
