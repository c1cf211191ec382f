"""Lights a scene for key art. Colours here are linear, and may be brighter than white."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from images.pictures.fields import blend, encode_opaque, softened, tint
from images.pictures.lens import Lens, View
from images.pictures.meshes import Mesh, unit
from images.raster import Field, smoothstep
from toolkit.geometry import Vec3

_GAMMA = 2.2
_NUDGES = ((-0.375, -0.125), (0.125, -0.375), (0.375, 0.125), (-0.125, 0.375))
_SHADOW_BIAS = 0.07
_TAPS = ((0, 4), (4, 0), (6, 6), (6, -6), (4, 13), (13, -4), (18, 9), (-9, 18))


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


def _openness(view: View, eye: Vec3) -> Field:
    """Less in a crease, where a surface lies a little behind what is round it."""
    depth = np.full(view.covered.shape, 1e4)
    depth[view.covered] = np.linalg.norm(view.position - eye, axis=1)
    shut = np.zeros_like(depth)
    for down, across in _TAPS:
        before, after = (depth - np.roll(depth, (s * down, s * across), (0, 1)) for s in (1, -1))
        is_near = np.maximum(np.abs(before), np.abs(after)) < 0.9
        shut += is_near * np.clip(
            (before + after) / (0.0012 * depth * np.hypot(down, across)), 0, 1
        )
    return np.asarray(1 - 0.75 * softened(shut / len(_TAPS), 1.5)[view.covered])


def _weathering(points: Field) -> Field:
    """Blotches, as of a broad brush, that break up a plain face of stone or turf."""
    waves = np.random.default_rng(7).normal(size=(3, 3, 3))
    total = np.zeros(len(points))
    for scale, wave in zip((1.3, 3.4, 8), waves, strict=True):
        phases = (scale * points @ wave).astype(np.float32)
        total += np.sin(phases + 1.4 * np.sin(np.roll(phases, 1, axis=1))).sum(axis=1) / scale**0.5
    return np.asarray(0.11 * (smoothstep(-0.9, -0.6, total) + smoothstep(0.5, 0.8, total) - 1))


def _shaded(stage: Stage, view: View, shadows: Sequence[Callable[[View], Field]]) -> Field:
    total = blend(stage.below, stage.above, 0.5 + 0.5 * view.normal[:, 1])
    to_eye = unit(stage.lens.eye - view.position)
    grazing = (1 - np.abs((to_eye * view.normal).sum(axis=1))) ** 3
    shine = np.zeros_like(total)
    for lamp, unshadowed in zip(stage.lamps, shadows, strict=True):
        to_lamp = lamp.at - view.position
        facing = np.maximum((unit(to_lamp) * view.normal).sum(axis=1), 0)
        fall = 1 / (1 + (np.linalg.norm(to_lamp, axis=1) / lamp.reach) ** 3)
        arriving = np.outer(facing * fall * unshadowed(view), lamp.colour)
        total += arriving
        glint = np.maximum((unit(unit(to_lamp) + to_eye) * view.normal).sum(axis=1), 0) ** 28
        shine += (0.05 * grazing + view.gloss * (0.6 * grazing + 0.07 * glint))[:, None] * arriving
    # A little glow is for the game's dark rooms, and would only flatten a figure here.
    glow = view.glow**2
    total *= _openness(view, stage.lens.eye)[:, None]
    total *= 1 + (1 - view.gloss[:, None]) * _weathering(view.position)[:, None]
    lit = view.colour**_GAMMA * (total + 1.6 * glow[:, None]) + shine
    return blend(lit, stage.haze[view.covered], stage.thickness(view.position) * (1 - 0.6 * glow))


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
