"""The Drowned era: a sunken city and its fleet in a teal sea, with coral on everything."""

from kits.drowned import (
    belfries,
    causeway,
    decks,
    fittings,
    ground,
    lamps,
    modules,
    reef,
    rigging,
    ruins,
    seepage,
    terraces,
    wrecks,
)

_MODULES = (
    ground, ruins, reef, wrecks, seepage, causeway, terraces, fittings, lamps, belfries, decks,
    rigging, modules,
)  # fmt: skip
PIECES = tuple(piece for module in _MODULES for piece in module.PIECES)
