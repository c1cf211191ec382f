"""A one-colour drawing surface for silhouettes and line art."""

import numpy as np
from PIL import Image, ImageDraw

from images.raster import Field
from images.shapes import Shape

SUPERSAMPLE = 4


class Stencil:
    """The origin is the image's centre, and its height spans `span` units."""

    def __init__(self, width: int, height: int, span: float = 100) -> None:
        self._image = Image.new("L", (width * SUPERSAMPLE, height * SUPERSAMPLE))
        self._draw = ImageDraw.Draw(self._image)
        self._scale = height * SUPERSAMPLE / span

    def _pixels(self, shape: Shape) -> list[float]:
        placed = shape * self._scale + np.array(self._image.size) / 2
        return [float(value) for value in np.round(placed, 3).ravel()]

    def add(self, *shapes: Shape) -> None:
        for shape in shapes:
            self._draw.polygon(self._pixels(shape), fill=255)

    def cut(self, *shapes: Shape) -> None:
        for shape in shapes:
            self._draw.polygon(self._pixels(shape), fill=0)

    def alpha(self) -> Field:
        return np.asarray(self._image.reduce(SUPERSAMPLE), dtype=np.float64) / 255
