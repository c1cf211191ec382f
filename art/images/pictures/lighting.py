"""Lights a scene for key art. Colours here are linear, and may be brighter than white."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from images.pictures.fields import blend, encode_opaque, softened, tint
from images.pictures.lens import Lens, View
from images.pictures.meshes import Mesh
from images.raster import Field
from toolkit.geometry import Vec3

_GAMMA = 2.2
_NUDGES = ((-0.375, -0.125), (0.125, -0.375), (0.375, 0.125), (-0.125, 0.375))
_SHADOW_BIAS = 0.07


def light(code: str, strength: float = 1) -> Field:
    return np.asarray(tint(code) ** _GAMMA * strength)


@dataclass(frozen=True, eq=False)
class Lamp:
    at: Vec3
    colour: Field
    # The distance at which it has fallen to half.
    reach: float
    # If given, it casts shadows within this many degrees about this point.
    shadows: tuple[Vec3, float] | None = None


@dataclass(frozen=True, eq=False)
class Stage:
    lens: Lens
    mesh: Mesh
    # What casts shadows.
    solid: Mesh
    lamps: Sequence[Lamp]
    above: Field
    below: Field
    # Pictures of the sky, and of the colour that distant things fade to.
    sky: Field
    haze: Field
    # How much of each point the haze hides.
    thickness: Callable[[Field], Field]


def _unshadowed(lamp: Lamp, solid: Mesh) -> Callable[[View], Field]:
    if lamp.shadows is None:
        return lambda view: np.ones(len(view.glow))
    size = 1400
    lens = Lens(lamp.at, *lamp.shadows, size, size)
    nearness = np.pad(lens.nearest(solid)[1], 3)

    def share(view: View) -> Field:
        seen = lens.project(view.position + _SHADOW_BIAS * view.normal)
        x, y = (np.clip(np.rint(seen[:, axis]), -2, size + 1).astype(int) + 3 for axis in (0, 1))
        taps = ((-1, 0), (1, 0), (0, 1), (0, -1), (0, 0))
        depth = seen[:, 2] - _SHADOW_BIAS
        return np.asarray(np.mean([nearness[y + v, x + u] * depth < 1 for u, v in taps], axis=0))

    return share


def _unit(vectors: Field) -> Field:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


def _shaded(stage: Stage, view: View, shadows: Sequence[Callable[[View], Field]]) -> Field:
    total = blend(stage.below, stage.above, 0.5 + 0.5 * view.normal[:, 1])
    to_eye = _unit(stage.lens.eye - view.position)
    grazing = (1 - np.abs((to_eye * view.normal).sum(axis=1))) ** 3
    rim = np.zeros_like(total)
    for lamp, unshadowed in zip(stage.lamps, shadows, strict=True):
        to_lamp = lamp.at - view.position
        facing = np.maximum((_unit(to_lamp) * view.normal).sum(axis=1), 0)
        fall = 1 / (1 + (np.linalg.norm(to_lamp, axis=1) / lamp.reach) ** 3)
        arriving = np.outer(facing * fall * unshadowed(view), lamp.colour)
        total += arriving
        rim += 0.12 * grazing[:, None] * arriving
    lit = view.colour**_GAMMA * (total + 1.5 * view.glow[:, None]) + rim
    return blend(
        lit, stage.haze[view.covered], stage.thickness(view.position) * (1 - 0.6 * view.glow)
    )


def exposed(stage: Stage) -> Field:
    shadows = [_unshadowed(lamp, stage.solid) for lamp in stage.lamps]
    total = np.zeros_like(stage.sky)
    for nudge in _NUDGES:
        view = replace(stage.lens, nudge=nudge).view(stage.mesh)
        picture = stage.sky.copy()
        picture[view.covered] = _shaded(stage, view, shadows)
        total += picture / len(_NUDGES)
    return total


def developed(picture: Field) -> bytes:
    """Add bloom and a vignette, roll off the highlights, and encode."""
    bright = np.maximum(picture - 0.6, 0).transpose(2, 0, 1)
    for sigma, strength in ((5, 0.25), (22, 0.25), (80, 0.3)):
        picture = picture + strength * np.dstack([softened(channel, sigma) for channel in bright])
    height, width = picture.shape[:2]
    rows, columns = np.linspace(-1, 1, height)[:, None], np.linspace(-1, 1, width)
    picture = np.maximum(picture, 0) * (1 - 0.24 * (rows**2 + columns**2))[..., None]
    return encode_opaque((1 - np.exp(-1.35 * picture)) ** (1 / _GAMMA))
