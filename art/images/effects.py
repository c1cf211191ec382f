"""White sprites for particles and decals, which the game tints."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from images.raster import Field, blur, encode_white, smoothstep
from images.runes import rune_ring, sigil
from images.shapes import Shape, band, disc, turn
from images.stencil import Stencil


def _grid(size: int) -> tuple[Field, Field]:
    """X and Y at pixel centres, from -1 to 1."""
    axis = (np.arange(size, dtype=np.float64) + 0.5) / size * 2 - 1
    x, y = np.meshgrid(axis, axis)
    return x, y


def _polar(size: int) -> tuple[Field, Field]:
    """Radius, and the angle clockwise from the top in radians."""
    x, y = _grid(size)
    return np.hypot(x, y), np.arctan2(x, -y)


def _noise(size: int, cells: int, seed: int) -> Field:
    coarse = np.random.default_rng(seed).random((cells, cells), dtype=np.float32)
    smooth = Image.fromarray(coarse).resize((size, size), Image.Resampling.BICUBIC)
    return np.asarray(smooth, dtype=np.float64)


def glow() -> bytes:
    radius, _ = _polar(64)
    return encode_white(np.exp(-2.6 * radius**2) * smoothstep(0.98, 0.35, radius))


def spark() -> bytes:
    x, y = _grid(64)
    radius = np.hypot(x, y)
    rays = smoothstep(1.06, 0.82, np.abs(x) ** 0.55 + np.abs(y) ** 0.55)
    halo = 0.55 * np.exp(-7 * radius**2)
    return encode_white((rays + halo * (1 - rays)) * smoothstep(0.98, 0.8, radius))


def smoke() -> bytes:
    x, y = _grid(128)
    rng = np.random.default_rng(4)
    density = smoothstep(0.7, 0.1, np.hypot(x, y))
    for lobe in range(7):
        angle = (lobe + rng.uniform(-0.25, 0.25)) * 2 * np.pi / 7
        reach, size = rng.uniform(0.38, 0.52), rng.uniform(0.34, 0.46)
        distance = np.hypot(x - reach * np.cos(angle), y - reach * np.sin(angle))
        density = 1 - (1 - density) * (1 - 0.8 * smoothstep(size, size * 0.35, distance))
    billows = 0.62 + 0.28 * _noise(128, 8, 1) + 0.12 * _noise(128, 17, 2)
    return encode_white(density * billows)


def swirl() -> bytes:
    radius, angle = _polar(512)
    phase = angle + 5.2 * radius**0.7
    arms = 0.5 + 0.5 * np.sin(3 * phase + 0.6 * np.sin(3 * phase))
    threads = 0.5 + 0.5 * np.sin(11 * phase + 5 * radius + 1.5 * np.sin(3 * phase))
    value = 0.32 + 0.46 * smoothstep(0.15, 0.95, arms) + 0.22 * threads**2
    value += (1 - value) * np.exp(-((radius / 0.26) ** 2))
    alpha = smoothstep(0.97 + 0.02 * arms, 0.74 + 0.08 * arms, radius) * 0.97
    return encode_white(alpha, np.where(radius < 1.03, value, 0.6))


def beam() -> bytes:
    x, height = np.meshgrid(np.linspace(-1, 1, 64), np.linspace(1, 0, 256))
    across = 0.55 * np.exp(-((x / 0.2) ** 2)) + 0.5 * smoothstep(1, 0, np.abs(x))
    # The foot is clear too, or a repeating sampler would wrap it into a line across the top.
    along = smoothstep(1, 0.05, height) * smoothstep(0.004, 0.035, height)
    return encode_white(np.minimum(across, 1) * along)


def _fork(
    s: Stencil, rng: np.random.Generator, start: Shape, heading: float, steps: int, width: float
) -> None:
    path = [start]
    swerve = rng.choice([-1, 1])
    for step in range(steps):
        swerve = -swerve
        stride = np.array([0, -rng.uniform(9, 20)])
        point = path[-1] + turn(stride, heading + swerve * rng.uniform(10, 48))
        if np.hypot(*point) > 94:
            break
        path.append(point)
        if width > 3 and step in (1, 3):
            _fork(s, rng, point, heading + swerve * 38, 4 - step // 2, width * 0.5)
    if len(path) > 1:
        s.add(band(np.array(path), width, width * 0.7, 0.5))


def bolt() -> bytes:
    s = Stencil(256, 256, span=200)
    rng = np.random.default_rng(11)
    for arm in range(7):
        _fork(s, rng, np.zeros(2), arm * 360 / 7 + rng.uniform(-9, 9), 9, 5.5)
    s.add(disc(0, 0, 8))
    lines = s.alpha()
    radius, _ = _polar(256)
    halo = blur(lines, 4) * 0.9 + 0.7 * np.exp(-((radius / 0.2) ** 2))
    return encode_white(lines + (1 - lines) * halo * smoothstep(0.99, 0.9, radius))


def images() -> Iterator[tuple[str, bytes]]:
    for draw in (glow, spark, smoke, rune_ring, sigil, swirl, beam, bolt):
        yield draw.__name__, draw()
