"""A glyph with shading inside it."""

from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw

from images.powers.glyph import Glyph
from images.raster import Field
from images.shapes import Shape

WHITE, PALE, GREY = 255, 208, 158
RIGHT_HALF = "0,-70 70,-70 70,70 0,70"


class Toned(Glyph):
    """`add` and `cut` make the silhouette, and `shade` paints it without changing it."""

    def __init__(self, draw: Callable[["Toned"], None]) -> None:
        super().__init__()
        self._tones = Image.new("L", self._image.size, WHITE)
        draw(self)

    def shade(self, tone: int, *shapes: Shape | str) -> None:
        for shape in shapes:
            pixels = self._pixels(self._placed(shape))
            ImageDraw.Draw(self._tones).polygon(pixels, fill=tone)

    def part(self, tone: int, *shapes: Shape | str) -> None:
        """Add shapes in one tone."""
        self.add(*shapes)
        self.shade(tone, *shapes)

    def cell(self, size: int, margin: int) -> Field:
        """The alpha and the tone, centred and scaled to fill a square within its margin."""
        mask = np.asarray(self._image, np.float64) / 255
        rows, columns = np.nonzero(mask)
        layers = np.stack([mask, mask * np.asarray(self._tones) / 255]).astype(np.float32)
        layers = layers[:, rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
        spare = [max(layers.shape) - it for it in layers.shape[1:]]
        square = np.pad(layers, [(0, 0), *((it // 2, it - it // 2) for it in spare)])
        inner = (size - 2 * margin, size - 2 * margin)
        alpha, lit = (
            np.pad(np.asarray(Image.fromarray(it).resize(inner, Image.Resampling.BOX)), margin)
            for it in square
        )
        tone = np.where(alpha < 1 / 255, 1, lit / np.maximum(alpha, 1e-6))
        return np.array([alpha, tone], np.float64)
