"""Turns a drawing into a finished icon: fitted, shaded, outlined and, for a relic, aglow."""

from dataclasses import dataclass

import numpy as np

from images.icons.drawing import Drawing, Finish, Part
from images.icons.facets import dome_tones, nearest_edge, plate_tones
from images.icons.materials import Material, rgb
from images.raster import Field, blur, encode_colour, fill, grow, shrink, smoothstep
from images.shapes import Shape

SIZE = 128
SUPERSAMPLE = 4
CANVAS = SIZE * SUPERSAMPLE
INK = rgb("0b0a14")

# In canvas pixels.
MARGIN = 18
AURA_MARGIN = 28
OUTLINE = 11
SEAM = 4.5
SHADOW_OFFSET = (11, 7)

Window = tuple[slice, slice]


@dataclass(frozen=True)
class Surface:
    """The last solid part, kept so that inlays can reuse its shading."""

    window: Window
    mask: Field
    tones: Field
    material: Material


def _mix(under: Field, over: Field, amount: Field) -> None:
    under += (over - under) * amount[..., None]


class Painter:
    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.colour = np.tile(INK, (CANVAS, CANVAS, 1))
        self.cover = np.zeros((CANVAS, CANVAS))
        self.emission = np.zeros((CANVAS, CANVAS, 3))
        self.surface: Surface | None = None

    def inlay(self, part: Part, shape: Shape) -> None:
        if self.surface is None:
            raise ValueError("an inlay needs a solid part before it")
        surface = self.surface
        mask = fill(shape, CANVAS, CANVAS)[surface.window] * surface.mask > 0
        material = part.material or surface.material
        self.colour[surface.window][mask] = material.at(surface.tones[mask] + part.tone)

    def solid(self, part: Part, material: Material, contours: list[Shape]) -> None:
        low = np.maximum(contours[0].min(axis=0).astype(int) - MARGIN, 0)
        high = np.minimum(contours[0].max(axis=0).astype(int) + MARGIN, CANVAS)
        window = (slice(low[1], high[1]), slice(low[0], high[0]))
        width, height = (int(extent) for extent in high - low)
        local = [contour - low for contour in contours]
        mask = fill(local[0], width, height)
        for hole in local[1:]:
            mask *= 1 - fill(hole, width, height)
        distance, facing = nearest_edge(local, width, height)
        depth = distance * mask
        colour, emission = self.colour[window], self.emission[window]
        emission *= (1 - mask)[..., None]

        if part.finish is Finish.GLOW:
            tones = 0.5 + 0.55 * depth / depth.max()
            emission += material.at(0.35) * mask[..., None]
        else:
            if part.finish is Finish.DOME:
                tones = dome_tones(depth, facing) + part.tone
            else:
                tones = plate_tones(depth, facing, part.bevel * self.scale)
            _mix(colour, INK, np.roll(mask, SHADOW_OFFSET, axis=(0, 1)) * 0.3)
            _mix(colour, INK, (distance < SEAM) * 0.85)
            self.surface = Surface(window, mask, tones, material)
        _mix(colour, material.at(tones), mask)
        self.cover[window] = np.maximum(self.cover[window], mask)

    def finish(self, aura: Material | None) -> bytes:
        alpha = shrink(grow(self.cover, OUTLINE), SUPERSAMPLE)
        colour = shrink(self.colour, SUPERSAMPLE)
        emission = shrink(self.emission, SUPERSAMPLE)
        bloom = np.dstack([blur(emission[..., channel], 3.5) for channel in range(3)])
        colour = 1 - (1 - colour) * (1 - bloom * 0.85)
        if aura is None:
            return encode_colour(colour, alpha, INK)

        # The halo must die out before the border, or the icon shows as a square.
        to_border = np.minimum(np.arange(SIZE), np.arange(SIZE)[::-1]).astype(np.float64)
        fade = smoothstep(0, 7, to_border)
        halo = np.minimum(blur(alpha, 2) * 0.7 + blur(alpha, 7) * 0.8, 0.9) * np.outer(fade, fade)
        total = alpha + halo * (1 - alpha)
        tint = aura.at(0.33)
        _mix(colour, tint, 1 - alpha / np.maximum(total, 1e-6))
        return encode_colour(colour, total, tint)


def paint(drawing: Drawing) -> bytes:
    corners = np.vstack([p.contours[0] for p in drawing.parts if p.finish is not Finish.INLAY])
    low, high = corners.min(axis=0), corners.max(axis=0)
    margin = MARGIN if drawing.aura is None else AURA_MARGIN
    painter = Painter((CANVAS - 2 * margin) / float((high - low).max()))
    for part in drawing.parts:
        contours = [(c - (low + high) / 2) * painter.scale + CANVAS / 2 for c in part.contours]
        if part.finish is Finish.INLAY or part.material is None:
            painter.inlay(part, contours[0])
        else:
            painter.solid(part, part.material, contours)
    return painter.finish(drawing.aura)
