"""The Factory era: brass, dark iron and furnace orange."""

from kits.factory import clutter, floors, foundry, machines, walls

PIECES = (*floors.PIECES, *walls.PIECES, *foundry.PIECES, *machines.PIECES, *clutter.PIECES)
