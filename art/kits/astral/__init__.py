"""The Astral era: pale violet stone and crystal, afloat over a gulf of stars."""

from kits.astral import gulf, instruments, platform, stones, strays

PIECES = (*platform.PIECES, *gulf.PIECES, *stones.PIECES, *instruments.PIECES, *strays.PIECES)
