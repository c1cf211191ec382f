"""Ground that is painted instead of modelled, and patterns that tile at any quarter turn.

A pattern that repeats every tile and is unchanged by a quarter turn has the same four edges
however it lies. Tiles share such a pattern at their edges and differ only inside.
"""

import io
import random
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from toolkit.export import export_scene
from toolkit.geometry import Shape, Vec2, join
from toolkit.palette import png_bytes, rgb
from toolkit.scene import link_mesh, reset_scene, textured_material

Pixels = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Painted:
    """A shape with a square picture, `span` metres across, projected on it from above."""

    shape: Shape
    span: float
    colour: Pixels
    glow: Pixels | None = None
    # Saved in 256 colours, which suits a large picture of few hues.
    indexed: bool = False
    # Past `span`, the picture comes again in place of its edge.
    repeats: bool = False


def repeated(square: Painted, count: int) -> Painted:
    """A square of a picture that tiles, laid an odd `count` of times each way."""
    steps = [(step - count // 2) * square.span for step in range(count)]
    return replace(square, shape=join(square.shape.at(x, 0, z) for x in steps for z in steps))


def _indexed_png(colour: Pixels) -> bytes:
    picture, buffer = Image.fromarray(np.clip(colour, 0, 255).astype(np.uint8)), io.BytesIO()
    picture.quantize(256, Image.Quantize.MAXCOVERAGE).save(buffer, "PNG", optimize=True)
    return buffer.getvalue()


def save_painted(painted: Painted, path: str) -> None:
    shape, name = painted.shape, Path(path).stem
    faces = [shape.points[list(face)] / painted.span for face in shape.faces]
    # The engine does not repeat a picture, so a face that lies wholly past it is brought back.
    corners = [it for face in faces for it in face - np.rint(face.mean(axis=0))]
    reset_scene()
    item = link_mesh(
        name, shape.points.tolist(), shape.faces, [(0.5 + x, 0.5 - z) for x, _, z in corners]
    )
    glow = None if painted.glow is None else png_bytes(np.dstack([painted.glow * 255] * 3))
    colour = (_indexed_png if painted.indexed else png_bytes)(painted.colour)
    cutout = painted.colour.shape[2] == 4
    item.data.materials.append(textured_material(name, colour, glow, cutout=cutout))
    if painted.repeats:
        for node in item.data.materials[0].node_tree.nodes:
            if node.type == "TEX_IMAGE":
                node.extension = "REPEAT"
    export_scene(path, mipmaps=True, export_animations=False)


def grid(size: int) -> tuple[Pixels, Pixels]:
    """The x and y of each pixel's centre, from 0 to 1."""
    steps = (np.arange(size) + 0.5) / size
    x, y = np.meshgrid(steps, steps)
    return x, y


def smoothstep(low: float, high: float, values: Pixels) -> Pixels:
    rise = np.clip((values - low) / (high - low), 0, 1)
    return np.asarray(rise * rise * (3 - 2 * rise))


def ramp(values: Pixels, stops: dict[float, str]) -> Pixels:
    """Colour each value by interpolating between hex colours."""
    channels = np.array([rgb(code) for code in stops.values()]).T
    return np.dstack([np.interp(values, list(stops), channel) for channel in channels])


def noise(size: int, cycles: float, seed: int) -> Pixels:
    """Repeating noise of unit deviation, with about `cycles` bumps across."""
    frequencies = np.fft.fftfreq(size, 1 / size)
    radius = np.hypot(*np.meshgrid(frequencies, frequencies))
    band = (radius / cycles) ** 2 * np.exp(-((radius / cycles) ** 2))
    white = np.random.default_rng(seed).standard_normal((size, size))
    values = np.fft.ifft2(np.fft.fft2(white) * band).real
    return np.asarray(values / values.std())


def tile_noise(size: int, cycles: float, seed: int) -> Pixels:
    """Like `noise`, but with edges that match those of every other seed at any quarter turn."""
    base = noise(size, cycles, 0)
    shared = np.sum([np.rot90(base, turns) for turns in range(4)], axis=0)
    x, y = grid(size)
    inside = smoothstep(0, 0.16, np.minimum(x, 1 - x)) * smoothstep(0, 0.16, np.minimum(y, 1 - y))
    # Weak at the edges, where a bold shape would repeat and give the grid away.
    edge = 0.6 * shared / shared.std() * np.sqrt(1 - inside**2)
    return np.asarray(edge + noise(size, cycles, seed) * inside)


def scatter(count: int, margin: float, spacing: float, rng: random.Random) -> list[Vec2]:
    """Up to `count` points of the unit square, apart from each other and from its edges."""
    points: list[Vec2] = []
    for _ in range(count * 20):
        x, y = rng.uniform(margin, 1 - margin), rng.uniform(margin, 1 - margin)
        if len(points) < count and all((x - u) ** 2 + (y - v) ** 2 > spacing**2 for u, v in points):
            points.append((x, y))
    return points
