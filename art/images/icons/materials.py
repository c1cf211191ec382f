"""Colour ramps from shadow to highlight. Shadows lean cool and highlights warm."""

from dataclasses import dataclass

import numpy as np

from images.raster import Field


def rgb(code: str) -> Field:
    return np.array(list(bytes.fromhex(code)), dtype=np.float64) / 255


@dataclass(frozen=True)
class Material:
    stops: str

    def at(self, tone: Field | float) -> Field:
        """The colour at a tone from 0 (deep shadow) to 1 (highlight)."""
        colours = np.array([rgb(code) for code in self.stops.split()])
        tones = np.linspace(0, 1, len(colours))
        return np.stack([np.interp(tone, tones, channel) for channel in colours.T], axis=-1)


STEEL = Material("39435f 7083a3 b9c9da ffffff")
IRON = Material("2a2f44 535d76 8994a8 dde3e8")
SOOT = Material("1b1822 38323e 5f5560 a3918a")
VOID = Material("08070e 100f1a 1a1828 2a2740")
GOLD = Material("6b3a18 bd7c22 f0bd48 fff6c0")
BRASS = Material("512a18 9c6224 dca444 ffeeaa")
COPPER = Material("481c1a 8f4226 d27a44 ffcfa0")
WOOD = Material("38201c 70432a a9713e e2b273")
PALE_WOOD = Material("553626 9c7040 d5ab68 fbe7b0")
LEATHER = Material("341a1c 683625 9e5c34 d99a5e")
TAN = Material("4a2a20 8a5832 c48f52 f3d094")
LINEN = Material("5a4a44 a08c6c d9c79c fff6d8")
BONE = Material("5c5050 aa9c84 e4dabc fffff0")
RED = Material("3c1022 7f1e2e c43c3c f78a6c")
BLUE = Material("171f48 274488 4478c4 9cccf4")
GREEN = Material("152e2c 2b5a38 589048 b0d478")
DUSK = Material("1c2440 354c78 5c84ac b4dcea")
AMBER = Material("86300a dc7410 ffb62e fff8b8")
GARNET = Material("3e061e 920e30 ea2c48 ffc0b8")
MOONSTONE = Material("4e60ac 92b0e8 d4e8fc ffffff")
EMBER = Material("6a1014 d23a12 ff8c22 ffeea0")
BLIGHT = Material("1c6c20 58c030 b4f860 f8ffd8")

FURNACE = Material("a82408 ff6410 ffb030 fffad0")
VERDIGRIS = Material("0e2c3a 1a6468 38a498 b0f0d4")
TIDE = Material("087884 14c4bc 74f8e0 f4fffc")
CORAL = Material("701e44 cc4858 ff8470 ffd8b8")
PEARL = Material("5a8ca8 a8d4dc f4ecf0 ffffff")
NIGHT = Material("16103a 30206e 5a3cac a888ec")
STAR_SILVER = Material("443a7c 8880c4 d0c8f2 ffffff")
STARLIGHT = Material("5820c0 9a54ff d4a8ff ffffff")
