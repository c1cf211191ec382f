"""`Model`: coloured shapes gathered to become one mesh with one material."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from toolkit.geometry import Points, Shape, Vec2
from toolkit.palette import Swatch


@dataclass(frozen=True, eq=False)
class Part:
    """A shape in one swatch. `shades` places each point on the swatch, from 0 to 1."""

    shape: Shape
    swatch: Swatch
    shades: Points
    bone: str | None
    smooth: bool


@dataclass
class Model:
    parts: list[Part] = field(default_factory=list)

    def add(
        self,
        shape: Shape,
        swatch: Swatch,
        *,
        bone: str | None = None,
        smooth: bool = False,
        shade: Vec2 | Callable[[float, float, float], float] = (0.0, 1.0),
    ) -> None:
        """Add a shape, skinned rigidly to `bone` if one is named.

        `shade` is the stretch of the swatch that runs from the shape's foot to its top,
        or a function of position. `smooth` rounds the shading of all but sharp edges.
        """
        if not shape.faces:
            return
        if callable(shade):
            shades = np.array([shade(*point) for point in shape.points])
        else:
            heights = shape.points[:, 1]
            span = float(np.ptp(heights))
            rise = (heights - heights.min()) / span if span > 1e-6 else np.ones_like(heights)
            shades = shade[0] + rise * (shade[1] - shade[0])
        self.parts.append(Part(shape, swatch, np.clip(shades, 0, 1), bone, smooth))

    def include(self, other: "Model", place: Callable[[Shape], Shape]) -> None:
        """Add the parts of another model, each moved by `place`, which must add no points."""
        self.parts.extend(replace(part, shape=place(part.shape)) for part in other.parts)
