"""The fusepot: a round brass bomb on two short legs, with fire in its seams and a lit fuse."""

from figures.eras import COPPER, FIRE, IRON, STEEL, gem
from figures.fusepot_clips import CLIPS
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, extrude, lathe, sphere, tapered_box, tube

CROCK = swatch("#fff0dc", "#c8a488")

BUILD = Build(hip=(0.15, 0.27, 0), knee=0.13, waist=0.3)
_MIDDLE = 0.53
_SPARK = (0.15, 1.02, -0.14)


def _pot(model: Model) -> None:
    bowl = lathe([(0, -0.32), (0.2, -0.27), (0.33, -0.15), (0.37, -0.04)], 12)
    lid = lathe([(0.37, 0.04), (0.33, 0.17), (0.22, 0.28), (0.1, 0.32)], 12)
    seam = lathe([(0.36, -0.04), (0.36, 0.04)], 12, caps=False)
    clamps = box(0.07, 0.15, 0.06, 0).at(0, 0, 0.36).around(8).turn(y=22.5)
    strap = tube([(0, 0.04, 0.36), (0, 0.17, 0.32), (0, 0.28, 0.21), (0, 0.32, 0.1)], 0.04, 4)
    straps = strap.turn(y=75) + strap.turn(y=145)
    socket = extrude([(-0.1, -0.07), (0.09, -0.07), (0.11, 0.1), (-0.1, 0.02)], 0.08, 0)
    eye = socket.scale(0.66, 0.62, 1).at(0, 0, 0.015)
    for shape, colour in (
        (bowl, IRON),
        (lid, CROCK),
        (seam, FIRE),
        (clamps + straps.paired(), IRON),
        (socket.at(0, 0, 0.33).turn(x=-29, y=23).paired(), IRON),
        (eye.at(0, 0, 0.33).turn(x=-29, y=23).paired(), FIRE),
        (lathe([(0.12, 0.29), (0.13, 0.38)], 8), COPPER),
    ):
        model.add(shape.at(0, _MIDDLE, 0), colour, bone="pot", smooth=True, shade=(0.3, 1))
    fuse = tube([(0, 0.88, 0), (0.01, 0.99, 0), (0.07, 1.03, -0.07), _SPARK], 0.035, 4)
    model.add(fuse, STEEL, bone="pot")
    ray = gem(0.055, 3)
    model.add(
        (ray + ray.turn(x=90) + ray.turn(z=90)).turn(x=35, z=45).at(*_SPARK), FIRE, bone="spark"
    )


def _legs(model: Model) -> None:
    model.add(sphere(0.17, 6, 3).scale(1, 0.5, 1).at(0, 0.27, 0), IRON, bone="hips")
    BUILD.add_limbs(model, lathe([(0.045, 0.1), (0.05, 0.31)], 4), IRON, "thigh")
    boot = tapered_box((0.2, 0.3), (0.14, 0.17), 0.13, 0.025).on(0, 0, 0.06)
    BUILD.add_limbs(model, boot, COPPER, "shin")


def figure() -> Figure:
    model = Model()
    _pot(model)
    _legs(model)
    bones = {
        "pot": Bone("chest", (0, 0.26, 0), swells=True),
        "spark": Bone("pot", _SPARK, lambda pose: (0, pose.key, pose.key), swells=True),
    }
    return Figure("fusepot", model, BUILD, CLIPS, 1200, bones)
