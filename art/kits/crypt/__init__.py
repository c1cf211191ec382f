"""The Crypt: cold stone and pools of candlelight."""

from kits.crypt import chapel, floors, lights, modules, tiles, tombs, walls
from kits.crypt.rooms import ROOMS
from kits.floorplan import made_to_measure

LAYERS = {"floor": floors.floor, "walls": walls.walls}
PIECES = (
    *tiles.PIECES,
    *modules.PIECES,
    *walls.PIECES,
    *lights.PIECES,
    *tombs.PIECES,
    *chapel.PIECES,
    *made_to_measure(ROOMS, LAYERS),
)
