"""Draws a figure's clips as strips of frames, far faster than Cycles would.

The floor's grid shows a foot that slides, and whatever is under the floor is magenta.
"""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

from figures.playback import Playback
from toolkit.geometry import Points, Shape
from toolkit.glb import Glb

_SUN = np.array([-0.4, 0.8, 0.45])
_FLOOR = (96, 100, 110)


def _texels(playback: Playback, texture: dict[str, int] | None) -> Points:
    """Each vertex's colour in a texture."""
    uvs, document = playback.attribute("TEXCOORD_0"), playback.glb.document
    if texture is None:
        return np.zeros((len(uvs), 3))
    image = document["images"][document["textures"][texture["index"]]["source"]]
    view = document["bufferViews"][image["bufferView"]]
    png = playback.glb.binary[view["byteOffset"] :][: view["byteLength"]]
    pixels = np.asarray(Image.open(io.BytesIO(png)).convert("RGB")) / 255
    size = np.array(pixels.shape[1::-1])
    x, y = np.clip(uvs * size, 0, size - 1).astype(int).T
    return np.asarray(pixels[y, x])


def raster(corners: Points, colours: Points, size: int) -> tuple[Any, Any, Points]:
    """The rows, columns and colours of the pixels that triangles cover."""
    edges = corners[:, 1:, :2] - corners[:, :1, :2]
    front = np.linalg.det(edges) < -1e-9
    corners, colours, inverse = corners[front], colours[front], np.linalg.inv(edges[front])
    low = np.clip(np.ceil(corners[..., :2].min(axis=1)), 0, size).astype(int)
    span = np.clip(np.ceil(corners[..., :2].max(axis=1)), 0, size).astype(int) - low
    counts = span.prod(axis=1)
    owner = np.repeat(np.arange(len(corners)), counts)
    down, across = np.divmod(
        np.arange(len(owner)) - (counts.cumsum() - counts)[owner], span[owner, 0]
    )
    pixels = low[owner] + np.column_stack([across, down])
    shares = np.einsum("pa,pab->pb", pixels - corners[owner, 0, :2], inverse[owner])
    shares = np.column_stack([1 - shares.sum(axis=1), shares])
    inside = np.flatnonzero(shares.min(axis=1) >= 0)
    # Of the writes to one pixel, the last stays.
    order = inside[(shares[inside] * corners[owner[inside], :, 2]).sum(axis=1).argsort()]
    shaded = np.einsum("pc,pca->pa", shares[order], colours[owner[order]])
    return pixels[order, 1], pixels[order, 0], shaded


def _frames(
    playback: Playback, clip: str, count: int, cell: int, pitch: float, yaw: float
) -> list[Image.Image]:
    material = playback.glb.document["materials"][0]
    paint = _texels(playback, material["pbrMetallicRoughness"]["baseColorTexture"])
    glow = _texels(playback, material.get("emissiveTexture"))
    standing = playback.skinned(next(iter(playback.clips)), 0)[0]
    height = max(standing[:, 1].max(), 0.6 * np.ptp(standing, axis=0).max())
    size = 2 * cell
    zoom = size / height / (1.75 if count > 1 else 1.2)

    def projected(points: Points) -> Points:
        seen = Shape(points, ()).at(0, -height / 2, 0).turn(y=-yaw).turn(x=pitch).points
        return np.asarray(seen * (zoom, -zoom, 1) + (size / 2, size / 2, 0))

    floor = Image.new("RGB", (size, size), _FLOOR)
    for step in np.arange(-6, 6.1, 0.5):
        for ends in ([(step, 0, -6), (step, 0, 6)], [(-6, 0, step), (6, 0, step)]):
            line = projected(np.array(ends))[:, :2].ravel().tolist()
            ImageDraw.Draw(floor).line(line, (118, 122, 132))
    frames = []
    for phase in np.linspace(0, 1, count):
        points, normals = playback.skinned(clip, float(phase))
        normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-9
        sun = np.clip(Shape(normals, ()).turn(y=-yaw).points @ _SUN, 0, 1)[:, None]
        colours = paint * (0.22 + 0.08 * normals[:, 1:2] + 0.9 * sun + glow) ** 0.45
        colours[points[:, 1] < -0.03] = (1, 0, 1)
        shadow = (points - points[:, 1:2] * (0.15, 1, 0.15), 0 * colours + np.divide(_FLOOR, 400))
        pixels = np.array(floor)
        for places, paints in (shadow, (points, colours)):
            triangles = playback.triangles
            rows, columns, shaded = raster(projected(places)[triangles], paints[triangles], size)
            pixels[rows, columns] = np.clip(255 * shaded, 0, 255)
        frames.append(Image.fromarray(pixels).reduce(2))
    return frames


def strips(
    paths: Sequence[Path], clips: Sequence[str], count: int, cell: int, pitch: float, yaw: float
) -> Image.Image:
    """A row for each clip that each figure has. Single frames share their rows."""
    cells = []
    for path in paths:
        playback = Playback(Glb.parse(path.read_bytes()))
        for clip in (name for name in clips if name in playback.clips):
            frames = _frames(playback, clip, count, cell, pitch, yaw)
            ImageDraw.Draw(frames[0]).text((4, 2), f"{path.stem} {clip}")
            cells += frames
    if not cells:
        raise SystemExit(f"none of these figures has a clip named {' or '.join(clips)}")
    columns = count if count > 1 else min(len(cells), 8)
    sheet = Image.new("RGB", (columns * cell, -(-len(cells) // columns) * cell))
    for index, frame in enumerate(cells):
        sheet.paste(frame, (index % columns * cell, index // columns * cell))
    return sheet
