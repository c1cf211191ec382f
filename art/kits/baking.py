"""Ground as a picture: its stones, its wear and its own glow, but nothing of what stands on it."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from kits.painting import Painted, Pixels, grid, noise, smoothstep
from toolkit.geometry import Face, Shape, Vec2
from toolkit.palette import Rgb, rgb


def _seen_from_above(shape: Shape, face: Face) -> bool:
    """An upright sliver would take no area of the picture, which the exporter refuses."""
    sides = np.diff(shape.points[[*face, *face[:2]]][:, ::2], axis=0)
    return bool(np.abs(np.cross(sides[:-1], sides[1:])).min() > 1e-6)


class Canvas:
    def __init__(self, half: Vec2, pixels_a_metre: int, base: str) -> None:
        self.span = 2 * max(half)
        self.size = min(512, round(self.span * pixels_a_metre))
        self.x, self.z = ((axis - 0.5) * self.span for axis in grid(self.size))
        self.colour: Pixels = np.zeros((self.size, self.size, 3)) + rgb(base)
        self.glow: Pixels = np.zeros((self.size, self.size))

    def noise(self, metres: float, seed: int) -> Pixels:
        """With bumps about this far apart."""
        return noise(self.size, self.span / metres, seed)

    def pixel(self, place: Vec2) -> tuple[int, int]:
        """Its row and column."""
        column, row = self._corners([place], self.size)[0]
        return int(row), int(column)

    def _corners(self, outline: Iterable[Sequence[float]], size: int) -> list[Vec2]:
        return [((x / self.span + 0.5) * size, (z / self.span + 0.5) * size) for x, z in outline]

    def fill(self, patches: Iterable[tuple[Sequence[Vec2], Rgb]]) -> None:
        double = (self.size * 2, self.size * 2)
        picture = Image.fromarray(self.colour.astype(np.uint8)).resize(double)
        pen = ImageDraw.Draw(picture)
        for outline, colour in patches:
            pen.polygon(self._corners(outline, self.size * 2), fill=colour)
        self.colour = np.asarray(picture.reduce(2), dtype=np.float64)

    def wash(self, colour: str, amount: Pixels) -> None:
        self.colour += (rgb(colour) - self.colour) * amount[..., None]

    def shade(self, factor: NDArray[Any]) -> None:
        self.colour *= factor[..., None]

    def illuminate(self, tint: str, amount: Pixels, glow: float) -> None:
        """Tints by brightness, so that joints and wear still show in the light."""
        lit = self.colour.mean(axis=2, keepdims=True) * rgb(tint) / 150
        self.colour += (lit - self.colour) * smoothstep(0.03, 0.6, amount)[..., None]
        self.glow = np.maximum(self.glow, amount * glow)

    def on(self, shape: Shape, *, indexed: bool = False) -> Painted:
        # Coarser steps halve the file, and do not show under the game's lighting.
        colour, glow = np.rint(self.colour / 3) * 3, np.rint(self.glow * 85) / 85
        # Blender makes no tangents for a face of five or more corners.
        fans = [
            (face[0], *face[at : at + 3])
            for face in shape.faces
            for at in range(1, len(face) - 1, 2)
        ]
        return Painted(
            Shape(shape.points, tuple(it for it in fans if _seen_from_above(shape, it))),
            self.span,
            colour,
            glow,
            indexed,
        )


def toned(colour: str, tone: float) -> Rgb:
    red, green, blue = (min(255, round(channel * tone)) for channel in rgb(colour))
    return red, green, blue


def sheet(outline: Sequence[Vec2], y: float) -> Shape:
    """A level face that looks up."""
    shape = Shape.of([(x, y, z) for x, z in outline], [range(len(outline))])
    return shape if shape.normal(shape.faces[0])[1] > 0 else shape.flipped()
