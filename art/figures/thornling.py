"""The thornling: a bramble burr on quick legs, all grin and thorns."""

import math

from figures.domains import HEARTWOOD, HOLLOW, IVORY, MOSS, SAP, glare, leaf, spike
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.thornling_clips import CLIPS
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import extrude, lathe, sphere, tube

BERRY = swatch("#e05cd8", "#80288c")
THORN = swatch("#ffe8d0", "#581848")

BUILD = Build(
    hip=(0.13, 0.32, 0), knee=0.16, waist=0.34, shoulder=(0.3, 0.52, 0.02), elbow=0.36, hand=0.16
)


def _burr(model: Model) -> None:
    model.add(sphere(0.31, 8, 5).at(0, 0.56, 0), BERRY, bone="chest", smooth=True)
    thorns = join(
        spike((0, 0, 0.25), (0, 0.04, length), 0.075).turn(x=-rise, y=yaw)
        for rise, length, yaws in ((8, 0.5, (112, 158)), (42, 0.54, (80, 145)))
        for yaw in yaws
    )
    model.add(
        thorns.at(0, 0.56, 0).paired(),
        THORN,
        bone="chest",
        shade=lambda x, y, z: 4 * math.hypot(x, y - 0.56, z) - 1.1,
    )
    for size, reach, colour in ((0.19, 0.265, HOLLOW), (0.13, 0.28, SAP)):
        eye = glare(size).at(0, 0, reach).turn(x=-26, y=26).at(0, 0.56, 0)
        model.add(eye.paired(), colour, bone="chest", shade=(0.6, 1))
    grin = [(0, -0.07), (0.1, -0.05), (0.18, 0.05), (0.11, 0.02), (0.08, -0.02), (0.04, 0.02)]
    half = extrude([*grin, (0, -0.02)], 0.06, 0).turn(y=22).at(-0.008, 0.54, 0.29)
    model.add(half.paired(), HOLLOW, bone="chest")
    sprout = leaf(0.3).turn(x=-38, y=60).around(3).at(0, 0.85, 0)
    model.add(sprout, MOSS, bone="sprout", shade=(0.5, 1))


def _limbs(model: Model) -> None:
    sickle = tube([(0, 0.36, 0), (0.03, 0.18, -0.02), (-0.05, -0.06, 0.08)], [0.05, 0.08, 0], 4)
    for shape, colour, bone in (
        (lathe([(0.04, 0.3), (0.04, 0.4), (0.055, 0.55)], 5), HEARTWOOD, "whole_arm"),
        (sickle, IVORY, "forearm"),
        (lathe([(0.04, 0.11), (0.04, 0.2), (0.055, 0.38)], 5), HEARTWOOD, "whole_leg"),
        (lathe([(0.09, 0), (0.05, 0.14)], 5), BERRY, "shin"),
        (spike((0, 0.05, 0), (0, 0, 0.2), 0.06, 3), IVORY, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def figure() -> Figure:
    model = Model()
    _burr(model)
    _limbs(model)
    sprout = Bone("chest", (0, 0.85, 0), lambda pose: (-pose.chest[0], 0, 2 * pose.chest[2]))
    return Figure("thornling", model, BUILD, CLIPS, 800, {"sprout": sprout}, BUILD.joints())
