"""The Ashlands: black rock, pale ash and cracks of golden fire."""

from kits.ashlands import crags, ground, modules, ruins, tiles, wilds
from kits.ashlands.rooms import ROOMS
from kits.floorplan import made_to_measure

LAYERS = {"floor": ground.floor, "fire": ground.fire, "crags": crags.crags}
PIECES = (
    *tiles.PIECES,
    *modules.PIECES,
    *crags.PIECES,
    *wilds.PIECES,
    *ruins.PIECES,
    *made_to_measure(ROOMS, LAYERS),
)
