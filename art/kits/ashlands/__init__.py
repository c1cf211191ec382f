"""The Ashlands: black rock, pale ash and cracks of golden fire."""

from kits.ashlands import crags, ground, ruins, wilds
from kits.ashlands.rooms import ROOMS
from kits.floorplan import made_to_measure

LAYERS = {"floor": ground.floor, "fire": ground.fire, "crags": crags.crags}
PIECES = (ground.tile, *crags.PIECES, *wilds.PIECES, *ruins.PIECES, *made_to_measure(ROOMS, LAYERS))
