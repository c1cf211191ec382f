"""The Astral era: pale violet stone and crystal, afloat over a gulf of stars."""

from kits.astral import (
    dome,
    gulf,
    instruments,
    isles,
    masonry,
    modules,
    optics,
    platform,
    skies,
    stones,
    strays,
    suns,
    trials,
    well,
)

_MODULES = (
    platform,
    gulf,
    stones,
    instruments,
    strays,
    masonry,
    trials,
    skies,
    isles,
    well,
    suns,
    dome,
    optics,
    modules,
)
PIECES = tuple(piece for module in _MODULES for piece in module.PIECES)
