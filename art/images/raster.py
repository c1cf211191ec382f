"""Masks, filters and PNG encoding shared by every image."""

import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from images.shapes import Shape

Field = NDArray[np.float64]


def fill(shape: Shape, width: int, height: int) -> Field:
    """A hard mask of a polygon given in pixels; callers supersample."""
    image = Image.new("L", (width, height))
    ImageDraw.Draw(image).polygon(np.round(shape - 0.5, 3).ravel().tolist(), fill=1)
    return np.asarray(image, dtype=np.float64)


def smoothstep(low: float | Field, high: float | Field, value: Field) -> Field:
    t = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def blur(field: Field, sigma: float) -> Field:
    """A Gaussian blur that treats everything outside the image as empty."""
    reach = int(sigma * 3) + 1
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    kernel /= kernel.sum()
    for _ in range(2):
        field = np.array([np.convolve(row, kernel)[reach:-reach] for row in field]).T
    return field


def grow(mask: Field, radius: int) -> Field:
    """Dilate a mask, alternating plus and square steps so that corners come out chamfered."""
    for step in range(radius):
        p = np.pad(mask, 1)
        near = [mask, p[:-2, 1:-1], p[2:, 1:-1], p[1:-1, :-2], p[1:-1, 2:]]
        if step % 2:
            near += [p[:-2, :-2], p[:-2, 2:], p[2:, :-2], p[2:, 2:]]
        mask = np.maximum.reduce(near)
    return mask


def shrink(field: Field, factor: int) -> Field:
    height, width = field.shape[0] // factor, field.shape[1] // factor
    return np.asarray(field.reshape(height, factor, width, factor, *field.shape[2:]).mean((1, 3)))


def encode_colour(colour: Field, alpha: Field, bleed: Field) -> bytes:
    """Straight-alpha PNG. Clear pixels take `bleed`, so that filtering adds no fringe."""
    clear = (alpha < 0.5 / 255)[..., None]
    pixels = np.dstack([np.where(clear, bleed, colour), alpha])
    image = Image.fromarray(np.round(np.clip(pixels, 0, 1) * 255).astype(np.uint8))
    buffer = io.BytesIO()
    image.save(buffer, format="PNG", optimize=True)
    return buffer.getvalue()


def encode_white(alpha: Field, value: Field | None = None) -> bytes:
    """A PNG for the game to tint: white, or the grey `value`, with its shape in alpha."""
    grey = np.ones_like(alpha) if value is None else value
    colour = np.dstack([grey] * 3)
    return encode_colour(colour, alpha, colour)
