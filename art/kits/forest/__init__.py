"""The Forest domain: sunlit clearings among thickets and old stones."""

from kits.forest import deadwood, fungi, modules, rooms, ruins, shrines, thickets, tiles, trees

PIECES = (
    *rooms.PIECES,
    *tiles.PIECES,
    *modules.PIECES,
    *thickets.PIECES,
    *trees.PIECES,
    *deadwood.PIECES,
    *fungi.PIECES,
    *ruins.PIECES,
    *shrines.PIECES,
)
