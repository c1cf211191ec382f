"""The Ash Regent: a crowned king in ashen plate, haloed in fire, with a molten greatsword."""

import math

from figures.ash_regent_clips import CLIPS
from figures.domains import (
    ASH,
    BLAZE,
    BRONZE,
    CINDER,
    HOLLOW,
    MAGMA,
    ROYAL,
    flame,
    glare,
    rags,
    spike,
)
from figures.eras import gem
from figures.rig import Bone, Build, Figure
from toolkit.geometry import Shape, Vec3, join
from toolkit.model import Model
from toolkit.shapes import box, extrude, lathe, loft, sphere, tapered_box, torus, tube

BUILD = Build(
    hip=(0.3, 1.45, 0),
    knee=0.8,
    waist=1.7,
    neck=(0, 2.72, 0.06),
    shoulder=(0.7, 2.48, 0),
    elbow=1.88,
    hand=1.22,
    second_grip=-0.36,
)
_HALO: Vec3 = (0, 3.25, -0.68)


def crown() -> Shape:
    points = join(
        spike((0, 0.06, 0.28), (0, height, 0.42), 0.085).turn(y=45 * index)
        for index, height in enumerate((0.66, 0.41, 0.54, 0.41, 0.54, 0.41, 0.54, 0.41))
    )
    return (
        lathe([(0.32, 0), (0.35, 0.14), (0.28, 0.14), (0.26, 0), (0.32, 0)], 8, caps=False) + points
    )


def _head(model: Model) -> None:
    helm = lathe([(0.17, 2.68), (0.29, 2.85), (0.3, 3.2), (0, 3.26)], 8).at(0, 0, 0.08)
    beard = join(
        spike((x, 2.86, 0.3), (1.3 * x, 2.45 + abs(x), 0.5), 0.09) for x in (-0.13, 0, 0.13)
    )
    for shape, colour in (
        (helm + beard, ASH),
        (box(0.44, 0.2, 0.2, 0).at(0, 3.02, 0.27), HOLLOW),
        (glare(0.16).at(0.11, 3.01, 0.36).paired(), MAGMA),
        (crown().at(0, 3.14, 0.06), BRONZE),
        (flame(0.6, 6).at(0, 3.2, 0.06), BLAZE),
    ):
        model.add(shape, colour, bone="head", shade=(0.35, 1))
    rays = join(
        gem(0.07, 4.2 - 1.6 * (index % 2)).at(0, 0.98, 0).turn(z=24 * index)
        for index in range(-4, 5)
    )
    halo = torus(0.74, 0.07, 16, 3).turn(x=90) + rays
    model.add(halo.turn(x=-20).at(*_HALO), MAGMA, bone="halo")


def _torso(model: Model) -> None:
    model.add(lathe([(0.33, 1.6), (0.36, 2.0)], 8).scale(1, 1, 0.8), MAGMA, bone="chest")
    plate = lathe([(0.36, 1.84), (0.58, 2.2), (0.6, 2.5), (0.26, 2.72)], 8).turn(y=22.5)
    model.add(plate.scale(1, 1, 0.78), ASH, bone="chest")
    crack = tube([(0, 2.32, 0.46), (0.18, 2.4, 0.41), (0.24, 2.55, 0.33)], [0.05, 0.04, 0], 3)
    heart = gem(0.15, 1.7).at(0, 2.3, 0.43) + crack.paired()
    model.add(heart, MAGMA, bone="chest")
    model.add(
        rags([(0.6, 2.62), (0.3, 2.8)], 0.1, 14).scale(1, 1, 0.75).at(0, 0, -0.08),
        CINDER,
        bone="chest",
        shade=(0.5, 1),
    )
    dome = lathe([(0.42, -0.04), (0.38, 0.14), (0.22, 0.28), (0, 0.32)], 7)
    horns = join(spike((0, 0.2, z), (0.08, 0.72 - abs(z), 1.6 * z), 0.1) for z in (-0.2, 0, 0.2))
    rim = lathe([(0.46, -0.12), (0.45, -0.02)], 7)
    for shape, colour in ((dome, ASH), (rim, BRONZE), (horns, CINDER)):
        model.add(
            shape.scale(1.15).turn(z=-26).at(0.8, 2.52, 0).paired(),
            colour,
            bone="chest",
            shade=(0.4, 1),
        )
    model.add(rags([(0.58, 0.95), (0.38, 1.66)], 0.2).scale(1, 1, 0.82), CINDER, bone="hips")
    model.add(lathe([(0.44, 1.56), (0.41, 1.72)], 8).scale(1, 1, 0.84), BRONZE, bone="hips")
    tasset = extrude([(-0.17, 0), (-0.22, -0.45), (0, -0.66), (0.22, -0.45), (0.17, 0)], 0.06, 0)
    tassets = join(tasset.turn(x=-20).at(0, 1.6, 0.42).turn(y=yaw) for yaw in (50, 100))
    model.add(tassets.paired(), ASH, bone="hips")
    model.add(tasset.scale(0.9, 1.6, 1).turn(x=-12).at(0, 1.6, 0.38), ROYAL, bone="hips")


def _cape_ring(y: float, width: float, back: float, rag: float) -> list[Vec3]:
    """A thin closed slice, since the engine does not draw the backs of faces."""
    row: list[Vec3] = []
    for column in range(-5, 6):
        angle, ridge = math.radians(column * 14), 1 - 2 * (column % 2)
        depth = 0.2 + (back + 0.08 * back * ridge) * math.cos(angle)
        row.append((width * math.sin(angle), y - rag * ridge, -depth))
    return row + [(x, up, z + 0.03) for x, up, z in reversed(row)]


def _cape(model: Model) -> None:
    rows = (
        (2.66, 0.8, 0.25, 0),
        (2.1, 1.25, 0.45, 0),
        (1.4, 1.5, 0.65, 0),
        (0.6, 1.7, 0.9, 0.16),
    )
    rings = [_cape_ring(*row) for row in (*rows, (0.36, 1.76, 0.98, 0.18))]
    model.add(loft(rings[:-1]), ROYAL, bone="cape", shade=(0.3, 1))
    collar = loft([_cape_ring(2.6, 0.5, 0.1, 0), _cape_ring(3.12, 0.95, 0.3, -0.12)])
    model.add(collar, ROYAL, bone="chest")
    model.add(loft(rings[-2:]), MAGMA, bone="cape")


def _limbs(model: Model) -> None:
    for shape, colour, bone in (
        (lathe([(0.15, 1.85), (0.19, 2.5)], 6), CINDER, "arm"),
        (sphere(0.16, 6, 3).at(0, 1.88, 0), MAGMA, "arm"),
        (lathe([(0.15, 1.34), (0.19, 1.55), (0.26, 1.82), (0.14, 1.8)], 6), ASH, "forearm"),
        (box(0.3, 0.3, 0.3, 0.07).at(0, 1.22, 0), BRONZE, "forearm"),
        (lathe([(0.15, 0.74), (0.22, 1.55)], 6), CINDER, "thigh"),
        (lathe([(0.15, 0.15), (0.19, 0.5), (0.24, 0.8), (0.1, 0.9)], 6), ASH, "shin"),
        (spike((0, 0.74, 0.16), (0, 1.05, 0.32), 0.12), BRONZE, "shin"),
        (tapered_box((0.36, 0.66), (0.26, 0.36), 0.22, 0.04).on(0, 0, 0.1), ASH, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def _symmetric(half: list[tuple[float, float]], depth: float) -> Shape:
    outline = half + [(-x, y) for x, y in reversed(half) if x]
    return extrude(outline, depth, 0).turn(y=90)


def greatsword() -> Model:
    """Its grip is at the origin."""
    model = Model()
    edge = [(0.16, 0.25), (0.17, 0.55), (0.3, 0.66), (0.21, 0.8), (0.26, 2.2), (0, 2.65)]
    for shape, colour in (
        (_symmetric(edge, 0.06), MAGMA),
        (_symmetric([(0.11, 0.25), (0.14, 2.14), (0, 2.38)], 0.12), CINDER),
        (
            _symmetric([(0.1, 0.15), (0.42, 0.2), (0.58, 0.48), (0.36, 0.33), (0, 0.38)], 0.18),
            BRONZE,
        ),
        (lathe([(0.06, -0.58), (0.06, 0.2)], 5), CINDER),
        (gem(0.13).at(0, -0.64, 0), MAGMA),
    ):
        model.add(shape, colour, bone="weapon", shade=(0.3, 1))
    return model


def figure() -> Figure:
    model = Model()
    for add in (_head, _torso, _cape, _limbs):
        add(model)
    model.include(greatsword(), lambda shape: shape.at(*BUILD.grip().at))
    bones = {
        "weapon": BUILD.grip(),
        "halo": Bone("chest", _HALO, swells=True),
        "cape": Bone("chest", (0, 2.6, -0.4)),
        "cape_hem": Bone("cape", (0, 1.5, -0.8)),
    }
    drapes = {"cape": ((0.8, "cape_hem"), (2.0, "cape"), (2.2, "cape"), (2.66, "chest"))}
    return Figure("ash_regent", model, BUILD, CLIPS, 3600, bones, drapes)
