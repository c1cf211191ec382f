"""The colours and shapes that the creatures of the Forest, the Crypt and the Ashlands share."""

import math
from collections.abc import Callable, Sequence

from toolkit.geometry import Shape, Vec2, Vec3
from toolkit.model import Model
from toolkit.palette import Swatch, swatch
from toolkit.shapes import box, extrude, lathe, loft, sphere, tube

# A little glow keeps pale bodies apart from pale scenery in the dark domains.
IVORY = swatch("#fff4d8", "#c8ac7c", glow=0.05)
HOLLOW = swatch("#1c1420", "#120c18")

HEARTWOOD = swatch("#63413a", "#2c1e24")
MOSS = swatch("#b4d846", "#4f8a34")
SAP = swatch("#f4ff7a", "#a4e628", glow=1.0)

WAX = swatch("#fff4d0", "#e0b070", glow=0.25)
BRONZE = swatch("#ffd070", "#b0702a")
SHROUD = swatch("#d470cc", "#743080", glow=0.1)
GRAVE_IRON = swatch("#7c8498", "#383a4e")
WISP = swatch("#34e070", "#c4ffa0", glow=1.0)

ASH = swatch("#fff6e8", "#9c8c90", glow=0.04)
CINDER = swatch("#5a4c58", "#2a222e")
MAGMA = swatch("#ffb82c", "#ff4a10", glow=1.0)
BLAZE = swatch("#ff4a10", "#ffc83c", glow=1.0)


def spike(root: Vec3, tip: Vec3, radius: float, sides: int = 4) -> Shape:
    return tube([root, tip], [radius, 0], sides)


def flame(height: float, sides: int = 5) -> Shape:
    """A tongue of fire that stands on the origin and curls back."""
    path: list[Vec3] = [(0, 0, 0), (0, 0.26, 0.02), (0.04, 0.6, -0.03), (-0.03, 1, -0.16)]
    return tube(path, [0.1, 0.27, 0.16, 0], sides).scale(height)


def leaf(length: float, width: float = 0.33) -> Shape:
    """A ridged blade that lies along +Z from the origin."""
    middle: list[Vec3] = [(width, 0, 0.45), (0, 0.14, 0.42), (-width, 0, 0.45)]
    return loft([[(0, 0, 0)], middle, [(0, 0, 1)]]).scale(length)


def rags(profile: Sequence[Vec2], tatter: float, sides: int = 12) -> Shape:
    """A pleated `lathe` whose first ring, the hem, hangs in points."""
    rings = []
    for index, (radius, y) in enumerate(profile):
        ring: list[Vec3] = []
        for side in range(sides):
            angle, point = math.tau * side / sides, 1 - side % 2
            reach = radius * (1 + 0.12 * point / (1 + index))
            drop = tatter * point * (index == 0) * (1 + 0.35 * math.sin(2.3 * side))
            ring.append((reach * math.sin(angle), y - drop, reach * math.cos(angle)))
        rings.append(ring)
    return loft(rings)


def barrel(slices: Sequence[tuple[float, float, float, float]]) -> Shape:
    """A beast's body or head along Z, from (half width, top, bottom, z) slices."""
    rings = []
    for width, top, bottom, z in slices:
        levels = ((0.45, 0), (0.92, 0.35), (1, 0.7), (0.5, 1))
        half: list[Vec3] = [(width * x, bottom + y * (top - bottom), z) for x, y in levels]
        rings.append(half + [(-x, y, z) for x, y, _ in reversed(half)])
    return loft(rings)


def glare(width: float, depth: float = 0.06) -> Shape:
    """A frowning left eye, centred on the origin and facing +Z."""
    outline = [(-0.5, 0.05), (-0.3, -0.3), (0.25, -0.34), (0.5, 0), (0.5, 0.45)]
    return extrude([(x * width, y * width) for x, y in outline], depth, 0)


def add_skull(
    model: Model, place: Callable[[Shape], Shape], eyes: Swatch, jaw: str = "head"
) -> None:
    """A skull of radius 1 before `place`, with its face tipped up to the camera."""
    socket = glare(0.66, 0.3).turn(y=24).at(0.42, 0.02, 0.76)
    teeth = box(0.17, 0.24, 0.14, 0)
    for shape, colour, bone in (
        (sphere(1, 10, 6).scale(1, 0.92, 1), IVORY, "head"),
        (box(1.0, 0.5, 0.8, 0.12).at(0, -0.52, 0.55), IVORY, "head"),
        (socket.paired(), HOLLOW, "head"),
        (sphere(0.17, 5, 3).at(0.44, 0, 0.92).paired(), eyes, "head"),
        (lathe([(0.15, -0.46), (0, -0.18)], 3).at(0, 0, 0.97), HOLLOW, "head"),
        ((teeth.at(0.11, -0.84, 0.87) + teeth.at(0.33, -0.84, 0.8)).paired(), IVORY, "head"),
        (box(0.8, 0.4, 0.7, 0).at(0, -0.85, 0.4), HOLLOW, "head"),
        (box(0.98, 0.26, 0.95, 0.09).at(0, -1.14, 0.5), IVORY, jaw),
    ):
        model.add(place(shape.turn(x=-14)), colour, bone=bone, smooth=True, shade=(0.35, 1))
