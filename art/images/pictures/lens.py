"""A pinhole camera that finds the surface under each pixel, and leaves lighting to its caller.

It is used in place of Blender's renderer, whose noise would differ from machine to machine.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from images.pictures.meshes import Mesh, unit
from images.raster import Field
from toolkit.geometry import Vec2, Vec3

_NEAR = 0.3


@dataclass(frozen=True, eq=False)
class View:
    """`covered` is a picture; the rest have one row for each pixel that it marks."""

    covered: NDArray[np.bool_]
    position: Field
    normal: Field
    colour: Field
    glow: Field
    gloss: Field


@dataclass(frozen=True)
class Lens:
    eye: Vec3
    target: Vec3
    # Degrees from the picture's top to its bottom.
    angle: float
    width: int
    height: int
    # Slides the picture by part of a pixel, so that several views average to smooth edges.
    nudge: Vec2 = (0, 0)

    def project(self, points: Field) -> Field:
        """Pixels across, pixels down, and metres ahead."""
        ahead = np.subtract(self.target, self.eye) / math.dist(self.target, self.eye)
        right = np.cross(ahead, (0, 1, 0))
        right /= np.linalg.norm(right)
        local = (points - self.eye) @ np.array([right, np.cross(ahead, right), ahead]).T
        focus = self.height / 2 / math.tan(math.radians(self.angle / 2))
        flat = local[..., :2] * focus / np.maximum(local[..., 2:], 1e-6) + self.nudge
        return np.concatenate([flat + (self.width / 2, self.height / 2), local[..., 2:]], axis=-1)

    def nearest(self, mesh: Mesh) -> tuple[NDArray[np.int64], Field]:
        """The triangle at each pixel, or -1, and one over its depth."""
        screen = self.project(mesh.corners)
        facing = ((mesh.corners[:, 0] - self.eye) * mesh.normals()).sum(axis=1) < -1e-6
        size = (self.width, self.height)
        low = np.clip(np.ceil(screen[..., :2].min(axis=1)), 0, size).astype(int)
        high = np.clip(np.ceil(screen[..., :2].max(axis=1)), 0, size).astype(int)
        seen = facing & (screen[..., 2] > _NEAR).all(axis=1) & (high > low).all(axis=1)
        owner = np.full((self.height, self.width), -1)
        nearness = np.zeros((self.height, self.width))
        for index, planes in zip(np.flatnonzero(seen), _planes(screen[seen]), strict=True):
            (left, top), (right, bottom) = low[index], high[index]
            x, y = np.arange(left, right), np.arange(top, bottom)[:, None]
            weights = planes[:, 0, None, None] * x + planes[:, 1, None, None] * y
            weights += planes[:, 2, None, None]
            near, window = weights.sum(axis=0), np.s_[top:bottom, left:right]
            wins = (weights.min(axis=0) >= -1e-9) & (near > nearness[window])
            nearness[window][wins], owner[window][wins] = near[wins], index
        return owner, nearness

    def view(self, mesh: Mesh) -> View:
        owner, _ = self.nearest(mesh)
        y, x = np.nonzero(owner >= 0)
        used, slot = np.unique(owner[y, x], return_inverse=True)
        planes = _planes(self.project(mesh.corners[used]))
        weights = np.einsum("pca,pa->pc", planes[slot], np.column_stack([x, y, np.ones(len(x))]))
        weights /= weights.sum(axis=1, keepdims=True)
        index = used[slot]
        return View(
            owner >= 0,
            np.einsum("pc,pca->pa", weights, mesh.corners[index]),
            unit(np.einsum("pc,pca->pa", weights, mesh.rounded[index])),
            np.einsum("pc,pca->pa", weights, mesh.colours[index]),
            mesh.glow[index],
            mesh.gloss[index],
        )


def _planes(screen: Field) -> Field:
    """For each corner, its weight over its depth as a linear function of (x, y, 1)."""
    flat = np.concatenate([screen[..., :2], np.ones_like(screen[..., :1])], axis=-1)
    edges = np.cross(np.roll(flat, -1, axis=1), np.roll(flat, -2, axis=1))
    area = (edges[:, 0] * flat[:, 0]).sum(axis=1)
    return np.asarray(edges / area[:, None, None] / screen[..., 2:])
