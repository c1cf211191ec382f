"""Ink and wash. What is drawn later hides what was drawn before, so draw from the top down."""

import numpy as np
from PIL import Image, ImageDraw

from images.raster import Field
from images.shapes import Shape, band, points

_SUPERSAMPLE = 2


class Quill:
    """Washes are stains that multiply the paper. Shapes are placed about `origin`, times `size`."""

    def __init__(self, ground: Field, seed: int) -> None:
        height, width = ground.shape[:2]
        canvas = (width * _SUPERSAMPLE, height * _SUPERSAMPLE)
        self._wash = Image.fromarray((np.clip(ground, 0, 1) * 255).astype(np.uint8)).resize(canvas)
        self._ink = Image.new("L", canvas)
        self.rng = np.random.default_rng(seed)
        self._origin, self._size = (0.0, 0.0), 1.0

    def move(self, x: float, y: float, size: float = 1) -> None:
        self._origin, self._size = (x, y), size

    def _placed(self, shape: Shape | str) -> Shape:
        outline = points(shape) if isinstance(shape, str) else shape
        return np.asarray((outline * self._size + self._origin) * _SUPERSAMPLE)

    def wash(self, shape: Shape | str, colour: str) -> None:
        outline = np.round(self._placed(shape), 2).ravel().tolist()
        ImageDraw.Draw(self._wash).polygon(outline, fill=colour)
        ImageDraw.Draw(self._ink).polygon(outline, fill=0)

    def line(self, path: Shape | str, weight: float = 1.5, strength: float = 1) -> None:
        """A stroke that trembles a little, and swells and thins as a nib's does."""
        corners = self._placed(path)
        for start, end in zip(corners, corners[1:], strict=False):
            length = float(np.linalg.norm(end - start))
            if length < 0.5:
                continue
            steps = np.linspace(start, end, 2 + int(length / 18))
            steps[1:-1] += self.rng.normal(0, 0.6, steps[1:-1].shape)
            widths = weight * _SUPERSAMPLE * self.rng.uniform(0.45, 0.95, 3)
            outline = np.round(band(steps, *widths), 2).ravel().tolist()
            ImageDraw.Draw(self._ink).polygon(outline, fill=round(255 * strength))

    def solid(self, shape: Shape | str, colour: str, weight: float = 1.7) -> None:
        outline = points(shape) if isinstance(shape, str) else shape
        self.wash(outline, colour)
        self.line(np.vstack([outline, outline[:1]]), weight)

    def layers(self) -> tuple[Field, Field]:
        """The wash's colour and the ink's cover."""
        wash, ink = (
            np.asarray(image.reduce(_SUPERSAMPLE)) / 255 for image in (self._wash, self._ink)
        )
        return wash, ink
