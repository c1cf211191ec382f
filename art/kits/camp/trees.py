"""Trees, and what is left of felled ones."""

import math
import random

from kits.camp.colours import BARK, BERRY, CANVAS, HEARTWOOD, IRON, LEAF, MOSS, PINE, STEEL, WOOD
from kits.forms import beam, disc, hoop, placed, polar
from kits.piece import Piece, block, post
from toolkit.geometry import Shape, Vec3
from toolkit.model import Model
from toolkit.shapes import cone, cylinder, extrude, lathe, loft, rock, tube


def _roots(radius: float, count: int, seed: int) -> Shape:
    path = [(0, radius * 1.3, radius * 0.4), (0, radius * 0.4, radius * 1.05), (0, 0, radius * 1.9)]
    root = tube(path, [radius * 0.45, radius * 0.4, radius * 0.14], 5)
    return root.around(count).jitter(radius * 0.07, seed)


def _boughs(model: Model, radius: float, y: float, height: float, tone: float, seed: int) -> None:
    """One tier of a pine: dark at the trunk and light at the tips, so tiers read from above."""
    rng = random.Random(seed)
    count = 18 if radius > 1 else 12
    hem: list[Vec3] = []
    shoulder: list[Vec3] = []
    for index in range(count):
        tip, angle = index % 2 == 0, 360 * index / count + seed * 23
        x, z = polar(radius * (rng.uniform(0.94, 1.08) if tip else 0.8), angle)
        hem.append((x, y + (rng.uniform(-0.16, -0.06) if tip else 0.08), z))
        x, z = polar(radius * (0.52 if tip else 0.43), angle)
        shoulder.append((x, y + height * 0.38, z))
    tier = loft([[(0, y + 0.15, 0)], hem, shoulder, [(0, y + height, 0)]], caps=False)
    core = 0.55 if radius < 0.8 else 0.0
    model.add(tier, PINE, shade=lambda x, _, z: tone * max(core, math.hypot(x, z) / radius) ** 1.8)


def _pine(height: float, radius: float, tiers: int, seed: int) -> Piece:
    model, trunk = Model(), radius * 0.18
    model.add(cylinder(trunk, height * 0.5, 7, top=trunk * 0.6, bevel=0).on(0, 0, 0), BARK)
    model.add(_roots(trunk, 5, seed), BARK, shade=(0, 0.4))
    lowest, rise = height * 0.22, height * 0.27
    for tier in range(tiers):
        up = tier / (tiers - 1)
        y = lowest + (height - rise - lowest) * up
        _boughs(
            model, radius * (1 - 0.64 * up), y, rise * (1.3 - 0.3 * up), 0.7 + 0.3 * up, seed + tier
        )
    leaning = Model()
    leaning.include(model, lambda s: s.warp(lambda x, y, z: (x + 0.005 * y * y, y, z)))
    return Piece(leaning, [post(trunk + 0.1, 2.5)])


def pine_tall() -> Piece:
    return _pine(6.6, 1.8, 5, 1)


def pine_short() -> Piece:
    return _pine(4.2, 1.4, 4, 9)


def _foliage(model: Model, clumps: list[tuple[float, float, float, float]], facets: int) -> None:
    """Leaf clumps at (x, y, z, width), each lighter the higher it sits."""
    top = max(y for _, y, _, _ in clumps)
    for seed, (x, y, z, width) in enumerate(clumps):
        clump = rock(width, width * 0.7, width, seed, facets).turn(y=seed * 50).at(x, y, z)
        model.add(clump, LEAF, shade=(-0.1, (y / top) ** 0.8))


def oak() -> Piece:
    model, rng = Model(), random.Random(3)
    spine = [(0, 0, 0), (0.04, 0.7, 0), (0.16, 1.6, 0.05), (0.05, 2.4, 0), (0, 3.8, 0)]
    model.add(tube(spine, [0.58, 0.44, 0.38, 0.42, 0.2], 8), BARK, shade=(0.2, 1.3))
    model.add(_roots(0.52, 6, 2), BARK, shade=(0.1, 0.4))
    clumps = [(0.0, 4.6, 0.0, 2.7)]
    for limb in range(5):
        x, z = polar(1.5, limb * 72 + rng.uniform(-12, 12))
        y = rng.uniform(3.3, 3.95)
        path = [(0.1, 1.9, 0), (x * 0.6, 2.6, z * 0.6), (x, y, z)]
        model.add(tube(path, [0.26, 0.19, 0.12], 5), BARK, shade=(0.8, 0.4))
        clumps.append((x, y, z, rng.uniform(1.9, 2.3)))
        x, z = polar(2.05, limb * 72 + 36)
        clumps.append((x, rng.uniform(2.9, 3.3), z, rng.uniform(1.1, 1.4)))
        x, z = polar(1.05, limb * 72 + 40)
        clumps.append((x, rng.uniform(4.3, 4.9), z, rng.uniform(1.0, 1.3)))
    _foliage(model, clumps, 30)
    return Piece(model, [post(0.6, 2.5)])


def bush() -> Piece:
    model, rng = Model(), random.Random(5)
    clumps = [
        (0, 0.58, 0, 1.2),
        (0.52, 0.28, 0.2, 0.85),
        (-0.5, 0.3, 0.22, 0.9),
        (-0.1, 0.28, -0.48, 0.9),
        (0.45, 0.2, -0.4, 0.6),
    ]
    _foliage(model, clumps, 26)
    for x, y, z, width in clumps[:4]:
        for berry in range(3):
            dx, dz = polar(width * 0.33, berry * 120 + rng.uniform(0, 70))
            model.add(rock(0.12, 0.12, 0.12, berry, 7).at(x + dx, y + width * 0.27, z + dz), BERRY)
    return Piece(model)


def _cut_end(model: Model, radius: float, y: float) -> None:
    model.add(disc(radius, y, 9), HEARTWOOD)
    for ring in (0.3, 0.66):
        grain = lathe(
            [(radius * (ring + 0.09), y + 0.004), (radius * ring, y + 0.004)], 9, caps=False
        )
        model.add(grain, HEARTWOOD, shade=(0.1, 0.1))


def stump() -> Piece:
    model = Model()
    model.add(lathe([(0.5, 0), (0.43, 0.25), (0.42, 0.55), (0.38, 0.6)], 9), BARK)
    model.add(_roots(0.4, 5, 6), BARK, shade=(0, 0.7))
    _cut_end(model, 0.35, 0.606)
    for y, angle, size in ((0.36, 100, 0.17), (0.24, 125, 0.12)):
        model.add(cone(size, 0.08, 6).at(0, y, 0.45).turn(y=angle), CANVAS)
    model.add(beam((-0.08, 0.76, 0), (0.62, 1.12, 0), 0.06, 0.07), WOOD, shade=(0.5, 1))
    blade = extrude(
        [(-0.06, 0.1), (-0.05, -0.05), (-0.14, -0.24), (0.13, -0.24), (0.05, -0.05), (0.06, 0.1)],
        0.08,
    )
    model.add(blade.turn(z=27).at(-0.02, 0.78, 0), STEEL, shade=(1, 0))
    return Piece(model, [post(0.48, 1.0)])


def log_seat() -> Piece:
    """Lies along X."""
    log = Model()
    profile = [(0.26, -1.1), (0.3, -1.05), (0.28, -0.3), (0.3, 0.4), (0.28, 1.05), (0.25, 1.1)]
    log.add(lathe(profile, 9), BARK, shade=lambda x, _, __: 0.55 + x * 1.6)
    end = Model()
    _cut_end(end, 0.23, 1.106)
    for lean in (0, 180):
        log.include(end, placed(0, 0, 0, lean=lean))
    log.add(hoop(0.27, 0.315, 0.08, 9).at(0, 0.8, 0).around(2, "z"), IRON)
    model = Model()
    model.include(log, lambda s: s.turn(z=90).at(0, 0.27, 0))
    model.add(tube([(0.35, 0.35, -0.15), (0.48, 0.55, -0.42)], [0.1, 0.07]), BARK)
    model.add(rock(0.62, 0.2, 0.46, 4).at(-0.35, 0.48, -0.04), MOSS)
    return Piece(model, [block(2.2, 1.0, 0.6)])


def pine_stand() -> Piece:
    """Four pines, 6 m across, for beyond the fence."""
    model = Model()
    for seed, (x, z, height) in enumerate(
        ((-1.3, -1.0, 6.2), (1.6, -1.3, 4.4), (1.1, 1.5, 5.4), (-1.6, 1.8, 3.6))
    ):
        for tier in range(4):
            pine, radius = Model(), height * (0.34 - tier * 0.07)
            _boughs(
                pine,
                radius,
                height * (0.12 + tier * 0.2),
                height * 0.3,
                0.6 + tier * 0.1,
                seed + tier,
            )
            model.include(pine, placed(x, 0, z))
    return Piece(model)


PIECES = (pine_tall, pine_short, pine_stand, oak, bush, stump, log_seat)
