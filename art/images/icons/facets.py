"""Cuts a polygon into lit facets: each pixel slopes toward its nearest edge."""

import numpy as np

from images.raster import Field
from images.shapes import Shape, turn

TOWARD_LIGHT = np.array([-0.6, -0.8])
FACE_TONE = 0.57


def nearest_edge(contours: list[Shape], width: int, height: int) -> tuple[Field, Field]:
    """Each pixel's distance to the outline, and how squarely that edge faces the light."""
    x, y = np.arange(width)[None, :] + 0.5, np.arange(height)[:, None] + 0.5
    distance = np.full((height, width), np.inf)
    facing = np.zeros((height, width))
    for index, contour in enumerate(contours):
        edges = np.roll(contour, -1, axis=0) - contour
        winding = np.sign(np.sum(contour[:, 0] * edges[:, 1] - contour[:, 1] * edges[:, 0]))
        is_hole = index > 0
        for start, edge in zip(contour, edges, strict=True):
            length = float(np.hypot(*edge))
            if length < 1e-6:
                continue
            unit = edge / length
            outward = turn(unit, 90 if is_hole else -90) * winding
            along = (x - start[0]) * unit[0] + (y - start[1]) * unit[1]
            across = (x - start[0]) * outward[0] + (y - start[1]) * outward[1]
            overshoot = along - np.clip(along, 0, length)
            # The small bias breaks the tie at an inner corner along its mitre.
            to_edge = np.hypot(overshoot, across) + 0.01 * np.abs(overshoot)
            facing[to_edge < distance] = outward @ TOWARD_LIGHT
            distance = np.minimum(distance, to_edge)
    return distance, facing


def _falloff(like: Field) -> Field:
    """A gentle gradient away from the light, so that no face is one flat colour."""
    height, width = like.shape
    return np.add.outer(np.linspace(0.1, -0.1, height), np.linspace(0.07, -0.07, width))


def plate_tones(depth: Field, facing: Field, bevel: float) -> Field:
    # A ridge has no flat face between its sides, so it is darkened to keep them apart.
    face = FACE_TONE - 0.06 if np.isinf(bevel) else FACE_TONE
    return np.asarray(face + np.where(depth < bevel, facing * 0.38, 0) + _falloff(depth))


def dome_tones(depth: Field, facing: Field) -> Field:
    inward = depth / depth.max()
    rings = [inward < 0.26, inward < 0.64]
    tones = np.select(rings, [facing * 0.36 - 0.06, facing * 0.2 + 0.02], facing * 0.06 + 0.05)
    return np.asarray(FACE_TONE + tones + _falloff(depth))
