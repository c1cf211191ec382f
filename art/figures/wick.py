"""The wick: a weeping candle that floats on its own dish, under a grave-green flame."""

from figures.domains import BRONZE, HOLLOW, WAX, WISP, flame, glare, rags
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.wick_clips import CLIPS
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.shapes import lathe, sphere, torus, tube

BUILD = Build(hip=(0, 0.66, 0), waist=0.7, shoulder=(0.24, 1.0, 0.03), elbow=0.82, hand=0.6)


def _candle(model: Model) -> None:
    body = lathe([(0.29, 0.68), (0.24, 0.78), (0.24, 1.24), (0.2, 1.28), (0.14, 1.24)], 10)
    model.add(body, WAX, bone="chest", smooth=True)
    drips = join(
        tube(
            [(0, 1.28, 0.2), (0, 1.22, 0.245), (0, 1.24 - run, 0.25), (0, 1.18 - run, 0.24)],
            [0.05, 0.05, 0.042, 0],
            4,
        ).turn(y=yaw)
        for yaw, run in ((0, 0.05), (62, 0.2), (115, 0.36), (170, 0.16), (225, 0.3), (292, 0.12))
    )
    model.add(drips, WAX, bone="chest", smooth=True, shade=(0.7, 1))
    for size, z, colour in ((0.17, 0.215, HOLLOW), (0.085, 0.23, WISP)):
        eye = glare(size).scale(0.9, 1.25, 1).at(0, 1.05, z).turn(y=28)
        model.add(eye.paired(), colour, bone="chest")
    model.add(sphere(0.06, 6, 4).scale(1, 1.5, 0.6).at(0, 0.87, 0.23), HOLLOW, bone="chest")
    model.add(lathe([(0.025, 1.22), (0.02, 1.36)], 4), HOLLOW, bone="chest")
    licks = flame(0.3, 4).turn(x=25).at(0, 0.06, 0.06).around(3)
    model.add((flame(0.62, 6) + licks).at(0, 1.3, 0), WISP, bone="flame", smooth=True)


def _dish(model: Model) -> None:
    dish = lathe([(0.14, 0.58), (0.4, 0.66), (0.43, 0.73), (0.37, 0.72), (0.3, 0.68)], 10)
    handle = torus(0.1, 0.03, 7, 3).turn(z=90).at(0, 0.76, -0.48)
    model.add(dish + handle, BRONZE, bone="hips", smooth=True, shade=(0.3, 1))
    model.add(rags([(0.26, 0.5), (0.3, 0.63)], 0.18, 10), WAX, bone="hips")
    tail = tube(
        [(0, 0.6, 0), (0, 0.36, -0.06), (0.05, 0.22, -0.3), (-0.04, 0.3, -0.62)],
        [0.2, 0.17, 0.1, 0],
        5,
    )
    model.add(tail, WISP, bone="tail", smooth=True, shade=(1, 0.3))
    for shape, colour, bone in (
        (lathe([(0.045, 0.8), (0.06, 1.02)], 5), WAX, "arm"),
        (lathe([(0.085, 0.66), (0.045, 0.84)], 5), WAX, "forearm"),
        (flame(0.26, 4).turn(x=180).at(0, 0.68, 0), WISP, "forearm"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def figure() -> Figure:
    model = Model()
    _candle(model)
    _dish(model)
    bones = {
        "flame": Bone("chest", (0, 1.3, 0), lambda pose: (-1.5 * pose.hips[0], 0, 0), swells=True),
        "tail": Bone("hips", (0, 0.6, 0), lambda pose: (0, 2 * pose.head[1], 0)),
    }
    return Figure("wick", model, BUILD, CLIPS, 1100, bones)
