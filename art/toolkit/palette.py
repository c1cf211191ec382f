"""Colour swatches and the texture they are packed into, as the engine drops vertex colours."""

import io
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Rgb = tuple[int, int, int]

_COLUMN_WIDTH = 8
_COLUMN_HEIGHT = 64
# Keeps filtered lookups away from the neighbouring swatch and the texture's edge.
_MARGIN = 0.06


@dataclass(frozen=True)
class Swatch:
    """A vertical sRGB gradient. `glow`, from 0 to 1, is how much of it shows without light."""

    top: Rgb
    bottom: Rgb
    glow: float = 0.0


def rgb(code: str) -> Rgb:
    """Parse `#rrggbb`."""
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


def swatch(top: str, bottom: str | None = None, *, glow: float = 0.0) -> Swatch:
    """A swatch from hex colours. By default it falls to a darker, cooler shade of `top`."""
    red, green, blue = rgb(top)
    shadow = (round(red * 0.6), round(green * 0.6), round(blue * 0.7))
    return Swatch((red, green, blue), rgb(bottom) if bottom else shadow, glow)


def png_bytes(pixels: NDArray[np.float64]) -> bytes:
    """Encode rows of RGB or RGBA values from 0 to 255."""
    buffer = io.BytesIO()
    Image.fromarray(np.clip(np.rint(pixels), 0, 255).astype(np.uint8)).save(buffer, "PNG")
    return buffer.getvalue()


class Palette:
    """One column for each distinct swatch of a model."""

    def __init__(self, swatches: Iterable[Swatch]) -> None:
        self._swatches = list(dict.fromkeys(swatches))
        self._columns = 1 << (len(self._swatches) - 1).bit_length()

    @property
    def glows(self) -> bool:
        return any(entry.glow > 0 for entry in self._swatches)

    def uv(self, entry: Swatch, across: float, shade: float) -> tuple[float, float]:
        """Blender UV: `across` runs from -1 to 1, `shade` from 0 (bottom) to 1 (top)."""
        u = (self._swatches.index(entry) + 0.5 + across * 0.2) / self._columns
        return u, _MARGIN + shade * (1 - 2 * _MARGIN)

    def colour_png(self) -> bytes:
        pixels = self._blank()
        fall = np.linspace(0, 1, _COLUMN_HEIGHT)
        fall = np.clip((fall - _MARGIN) / (1 - 2 * _MARGIN), 0, 1)[:, None, None]
        for index, entry in enumerate(self._swatches):
            gradient = np.array(entry.top) * (1 - fall) + np.array(entry.bottom) * fall
            pixels[:, index * _COLUMN_WIDTH : (index + 1) * _COLUMN_WIDTH] = gradient
        return png_bytes(pixels)

    def glow_png(self) -> bytes:
        """A grey mask, because the engine multiplies emission by the base colour."""
        pixels = self._blank()
        for index, entry in enumerate(self._swatches):
            pixels[:, index * _COLUMN_WIDTH : (index + 1) * _COLUMN_WIDTH] = 255 * entry.glow
        return png_bytes(pixels)

    def _blank(self) -> NDArray[np.float64]:
        return np.zeros((_COLUMN_HEIGHT, self._columns * _COLUMN_WIDTH, 3))
