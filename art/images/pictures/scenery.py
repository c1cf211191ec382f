"""The headland, the country beyond it and the sky, which both key pictures share."""

import math
import random
from collections.abc import Callable, Sequence

import numpy as np

from figures.domains import leaf, rags, spike
from images.pictures.fields import blend, clouds
from images.pictures.lighting import light
from images.pictures.meshes import Mesh, merged, mesh_of
from images.raster import Field, smoothstep
from toolkit.geometry import Shape, Vec3, join
from toolkit.model import Model
from toolkit.palette import Swatch, swatch
from toolkit.shapes import box, lathe, rock, tapered_box

WIDTH, HEIGHT = 1600, 900

STONE = swatch("#9c9cac", "#54546c")
TURF = swatch("#6c9c48", "#386448")
_GRASS = swatch("#a4cc68", "#548048", glow=0.3)
_NEEDLES = swatch("#4c8c6c", "#1c4044")
CRAG = swatch("#585c8c", "#2c3054")


def painted(*parts: tuple[Shape, Swatch]) -> Mesh:
    model = Model()
    for shape, colour in parts:
        model.add(shape, colour)
    return mesh_of(model)


def pine(seed: int) -> Mesh:
    """One metre high."""
    tiers = [
        (
            rags(
                [(0.24 - 0.042 * tier, 0.16 + 0.165 * tier), (0.002, 0.44 + 0.145 * tier)], 0.04, 10
            ).turn(y=47 * tier + seed),
            _NEEDLES,
        )
        for tier in range(5)
    ]
    return painted((lathe([(0.035, 0), (0.02, 0.3)], 5), swatch("#5c4038")), *tiers)


def mountain(width: float, height: float, seed: int) -> Shape:
    """Ridges run down from its peak, and wander as they go."""
    rng = random.Random(seed)
    first, second, lean = rng.uniform(0, 6), rng.uniform(0, 6), rng.uniform(-0.2, 0.2)

    def ridged(x: float, y: float, z: float) -> Vec3:
        angle = math.atan2(x, z) + 0.3 * math.sin(6 * y + second)
        reach = 1.3 - 0.4 * abs(math.sin(2.5 * angle + first)) - 0.2 * abs(math.sin(4 * angle))
        shoulder = 0.3 * y * (1 - y) * math.sin(3 * angle + second)
        return x * reach + lean * y * y, y + shoulder, z * reach

    profile = [((1 - step / 9) ** 1.25, step / 9) for step in range(10)]
    return lathe(profile, 24).warp(ridged).jitter(0.022, seed).scale(width, height, 0.6 * width)


def belfry() -> Mesh:
    """Ten metres high."""
    posts = box(0.3, 1.5, 0.3, 0).at(0.68, 6.2, 0.68).around(4)
    spire = lathe([(1.5, 6.9), (0.6, 7.9), (0, 10)], 4) + spike(
        (0.8, 7, 0.8), (0.8, 8.2, 0.8), 0.2
    ).around(4)
    nave = box(3.4, 7.2, 2, 0).on(-2, -5, 0) + tapered_box((3.6, 2.3), (3.4, 0.1), 1.3, 0).on(
        -2, 2.2, 0
    )
    tower = tapered_box((2, 2), (1.6, 1.6), 8.5, 0).on(0, -3, 0) + box(2, 0.25, 2, 0).on(0, 5.3, 0)
    bell = lathe([(0.45, 5.8), (0.3, 6.1), (0.2, 6.7)], 6) + box(0.25, 0.8, 2, 0).on(0, 3.4, 0)
    return painted((tower + posts + spire + nave, CRAG), (bell, swatch("#b0ffb0", glow=1.0)))


def country() -> Mesh:
    """Wooded hills and three ranges of mountains, toward -Z and below the headland."""
    rng = random.Random(4)
    meshes = []
    for distance, top, count in ((520, 62, 9), (340, 26, 9), (210, 5, 8)):
        for index in range(count):
            x = distance * 1.6 * ((index + rng.uniform(0.1, 0.9)) / count - 0.5)
            shape = mountain(
                distance * rng.uniform(0.2, 0.3), 40 + top * rng.uniform(0.3, 1), rng.randrange(99)
            )
            meshes.append(painted((shape.at(x, -40, -distance), CRAG)))
    pines = [pine(seed) for seed in range(3)]
    for distance, level, count in ((130, -17, 110), (80, -15, 70), (44, -12.5, 42)):
        for index in range(count):
            across = 1.7 * (index / count - 0.5)
            ground = level + 0.035 * distance * math.sin(7 * across + distance)
            at = (distance * across, ground, rng.uniform(-7, 7) - distance)
            meshes.append(rng.choice(pines).placed(at, rng.uniform(0, 360), rng.uniform(5.5, 9)))
            meshes.append(painted((lathe([(9, -25), (1.5, 1)], 4).at(*at), _NEEDLES)))
    return merged(meshes)


def headland(
    centre: Vec3,
    across: float,
    along: float,
    flowers: Sequence[Swatch],
    is_bare: Callable[[float, float], bool],
) -> Mesh:
    """An oval of turf on a rim of crags, with tufts, pebbles and flowers where it is not bare."""
    rng = random.Random(2)

    def spot(reach: float, angle: float) -> Vec3:
        return (
            centre[0] + across * reach * math.sin(angle),
            centre[1],
            centre[2] + along * reach * math.cos(angle),
        )

    tufts = [
        join(
            leaf(rng.uniform(0.11, 0.22), 0.09)
            .turn(x=-rng.uniform(55, 85))
            .at(0, 0, 0.04)
            .turn(y=yaw)
            for yaw in range(0, 360, 72)
        )
        for _ in range(6)
    ]
    turf = lathe([(1.02, -0.6), *((1 - ring / 12, 0) for ring in range(12)), (0, 0)], 40)
    parts = [
        (turf.scale(across, 1, along).jitter(0.05, 1).at(*centre), swatch("#548048", "#386448"))
    ]
    for index in range(46):
        crag = rock(rng.uniform(1.6, 2.8), 5, rng.uniform(1.6, 2.8), index)
        parts.append(
            (crag.at(0, rng.uniform(-2.9, -2.56), 0).at(*spot(1, math.tau * index / 46)), CRAG)
        )
    for index in range(3600):
        at, size = spot(0.97 * rng.random() ** 0.5, rng.uniform(0, math.tau)), rng.uniform(0.6, 1.3)
        if is_bare(at[0], at[2]):
            continue
        if index % 90 == 0:
            parts.append((rock(0.5, 0.3, 0.4, index, 10).scale(size).at(*at), STONE))
        elif index % 11 == 0:
            bloom = leaf(0.065, 0.45).turn(x=-25).around(5).turn(x=35, y=index % 90 - 45)
            parts.append((spike((0, 0, 0), (0, 0.24, 0), 0.012, 3).scale(size).at(*at), TURF))
            parts.append((bloom.at(0, 0.22, 0).scale(size).at(*at), rng.choice(flowers)))
        else:
            parts.append((rng.choice(tufts).scale(size).turn(y=index).at(*at), _GRASS))
    return painted(*parts)


def gradient(stops: Sequence[tuple[float, str]]) -> Field:
    """A picture that runs through (share of its height, colour) stops."""
    rows = np.linspace(0, 1, HEIGHT)
    colours = np.array([light(code) for _, code in stops]) ** 0.5
    column = np.column_stack(
        [np.interp(rows, [at for at, _ in stops], channel) for channel in colours.T]
    )
    return np.asarray(np.repeat(column[:, None] ** 2, WIDTH, axis=1))


def halo(x: float, y: float, radius: float) -> Field:
    """1 at a pixel, and falling away round it."""
    rows, columns = np.mgrid[:HEIGHT, :WIDTH]
    return np.asarray(np.exp(-np.hypot(columns - x, rows - y) / radius))


def clouded(sky: Field, cover: Field, body: Field, lining: Field, seed: int) -> Field:
    """Flat banks of cloud with a lit underside, where `cover` is high."""
    density = clouds(seed, WIDTH, HEIGHT, 75, 5, stretch=5.5) + cover
    for level, strength in ((0.1, 0.4), (0.36, 0.6)):
        bank = smoothstep(level, level + 0.03, density)
        underside = 1 - smoothstep(level - 0.05, level + 0.16, np.roll(density, -8, axis=0))
        sky = blend(sky, blend(body, lining, underside), strength * bank)
    return sky


def specks(
    seed: int, count: int, centre: tuple[float, float], spread: tuple[float, float], size: float
) -> Field:
    """Stars or sparks, most of them faint."""
    rng = np.random.default_rng(seed)
    field = np.zeros((HEIGHT, WIDTH))
    rows, columns = np.mgrid[-8:9, -8:9]
    for x, y in rng.normal(centre, spread, (count, 2)).astype(int):
        strength = 0.15 + rng.random() ** 4
        if 8 <= x < WIDTH - 9 and 8 <= y < HEIGHT - 9:
            spot = np.exp(-(rows**2 + columns**2) / (size * (0.6 + strength)) ** 2)
            field[y - 8 : y + 9, x - 8 : x + 9] += strength * spot
    return field


def mist(eye: Vec3, points: Field) -> Field:
    """Haze that thickens with distance, and pools in the valleys."""
    distance = np.maximum(np.linalg.norm(points - eye, axis=1) - 14, 0)
    pooling = np.exp(np.clip(-(points[:, 1] + 9 - 0.03 * distance) / (4 + 0.03 * distance), -9, 3))
    return np.asarray(1 - np.exp(-(distance**0.7) * (0.009 + 0.012 * pooling)))
