"""The Drowned era: a sandbank in a teal sea, and coral on the ruins of a temple."""

from kits.drowned import ground, reef, ruins, wrecks

PIECES = (*ground.PIECES, *ruins.PIECES, *reef.PIECES, *wrecks.PIECES)
