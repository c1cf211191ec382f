"""The colours that an era's enemies share, and the growths and stars that mark them."""

from toolkit.geometry import Shape, join
from toolkit.palette import swatch
from toolkit.shapes import lathe, tube

BRASS = swatch("#ffe27c", "#cf8a26")
COPPER = swatch("#f08c4c", "#a2462a")
IRON = swatch("#565a6a", "#2b2c38")
STEEL = swatch("#ffffff", "#a9b7cc")
FIRE = swatch("#ff8420", "#ff440c", glow=1.0)

BONE = swatch("#fff8e4", "#d0c3a4")
CORAL = swatch("#ffbc84", "#d87c44")
# Greyer and greener than the hero's teal.
SEAFOAM = swatch("#dcf3dc", "#5f9f8c")
DEEP = swatch("#27606a", "#14303c")
LURE = swatch("#e4ffd0", "#70f088", glow=1.0)
LIVE_CORAL = swatch("#ffc078", "#ff8440", glow=1.0)

STONE = swatch("#fbf6ff", "#b4a8d0")
NIGHT = swatch("#5b3fa8", "#261a56")
STARLIGHT = swatch("#c884ff", "#8434ff", glow=1.0)


def coral(height: float) -> Shape:
    """A branching sprig that grows up from the origin."""
    branches = [
        tube([(0, 0, 0), (0.04, 0.5, 0), (-0.02, 1, 0.05)], [0.13, 0.11, 0.05], 3),
        tube([(0, 0.15, 0), (0.36, 0.42, 0.1), (0.42, 0.82, 0.12)], [0.11, 0.1, 0.04], 3),
        tube([(0, 0.25, 0), (-0.33, 0.45, -0.12), (-0.42, 0.74, -0.16)], [0.11, 0.1, 0.04], 3),
    ]
    return join(branches).scale(height)


def barnacle(radius: float) -> Shape:
    """A blunt cone that stands on the origin."""
    return lathe([(radius, -0.3 * radius), (0.55 * radius, radius)], 5)


def gem(radius: float, stretch: float = 1.4) -> Shape:
    """The cheapest solid that reads as a star or a spark."""
    return lathe([(0, -radius * stretch), (radius, 0), (0, radius * stretch)], 4)
