"""Noise, blurs and encoding that stay quick at the size of a whole screen."""

import io

import numpy as np
from PIL import Image

from images.raster import Field
from toolkit.palette import rgb


def tint(code: str) -> Field:
    return np.asarray(np.array(rgb(code)) / 255)


def blend(under: Field, over: Field, share: Field) -> Field:
    return np.asarray(under + (over - under) * share[..., None])


def resized(field: Field, width: int, height: int) -> Field:
    image = Image.fromarray(field.astype(np.float32))
    return np.asarray(image.resize((width, height), Image.Resampling.BICUBIC), dtype=np.float64)


def clouds(
    seed: int, width: int, height: int, cell: float, octaves: int = 4, stretch: float = 1
) -> Field:
    """Noise from about -1 to 1, whose largest features are `cell` pixels high."""
    rng = np.random.default_rng(seed)
    total = np.zeros((height, width))
    for octave in range(octaves):
        size = cell / 2**octave
        lattice = rng.uniform(-1, 1, (int(height / size) + 2, int(width / size / stretch) + 2))
        total += resized(lattice, width, height) * 0.75 * 0.55**octave
    return total


def softened(field: Field, sigma: float) -> Field:
    """A Gaussian blur of one channel. Wide ones are made on a smaller copy."""
    height, width = field.shape
    step = max(1, int(sigma / 2))
    small = Image.fromarray(field.astype(np.float32)).reduce(step)
    reach = int(3 * sigma / step) + 1
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) * step / sigma) ** 2)
    result = np.asarray(small, dtype=np.float64)
    for _ in range(2):
        rows = np.pad(result, ((0, 0), (reach, reach)), mode="edge")
        result = np.array([np.convolve(row, kernel / kernel.sum(), "valid") for row in rows]).T
    return resized(result, width, height)


def encode_opaque(picture: Field, levels: int = 255) -> bytes:
    """Fewer `levels` in each channel make a smaller file, where grain hides the steps."""
    pixels = np.round(np.round(np.clip(picture, 0, 1) * levels) * 255 / levels)
    buffer = io.BytesIO()
    Image.fromarray(pixels.astype(np.uint8)).save(buffer, format="PNG", optimize=True)
    return buffer.getvalue()
