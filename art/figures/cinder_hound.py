"""The cinder hound: plates of pale ash over a molten body, with a mane of fire."""

from collections.abc import Mapping

from figures.cinder_hound_clips import CLIPS
from figures.domains import ASH, BLAZE, CINDER, MAGMA, barrel, flame, glare, spike
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.skin import eased
from toolkit.geometry import Points, join
from toolkit.model import Model
from toolkit.shapes import lathe, tapered_box, tube

BUILD = Build(
    hip=(0.18, 0.58, -0.42),
    knee=0.3,
    waist=0.62,
    neck=(0, 0.76, 0.42),
    shoulder=(0.24, 0.62, 0.26),
    elbow=0.32,
    on_all_fours=True,
)


def _head(model: Model) -> None:
    skull = [(0.14, 0.92, 0.68, 0.4), (0.22, 1.0, 0.68, 0.56), (0.18, 0.96, 0.7, 0.72)]
    muzzle = [(0.11, 0.85, 0.7, 0.8), (0.085, 0.82, 0.71, 1.0)]
    fangs = join(spike((0.075, 0.73, z), (0.08, 0.6, z), 0.028, 3) for z in (0.84, 0.96))
    for shape, colour in (
        (barrel(skull + muzzle) + fangs.paired(), ASH),
        (barrel([(0.06, 0.84, 0.76, 0.96), (0.045, 0.83, 0.77, 1.04)]), CINDER),
        (spike((0.13, 0.93, 0.55), (0.27, 1.2, 0.36), 0.09).paired(), CINDER),
        (glare(0.16).turn(x=-45, y=35).at(0.105, 0.9, 0.735).paired(), CINDER),
        (glare(0.11).turn(x=-45, y=35).at(0.11, 0.91, 0.745).paired(), MAGMA),
    ):
        model.add(shape, colour, bone="head", shade=(0.4, 1))
    model.add(barrel([(0.15, 0.68, 0.57, 0.5), (0.07, 0.66, 0.6, 0.95)]), CINDER, bone="jaw")
    model.add(barrel([(0.13, 0.72, 0.62, 0.5), (0.05, 0.68, 0.63, 0.92)]), MAGMA, bone="jaw")


def _body(model: Model) -> None:
    core = [(0.14, 0.72, 0.52, -0.5), (0.15, 0.75, 0.52, -0.2), (0.24, 0.86, 0.42, 0.3)]
    model.add(barrel(core), MAGMA, bone="chest")
    for plate, bone in (
        ([(0.29, 0.93, 0.38, 0.13), (0.3, 0.92, 0.38, 0.34), (0.17, 0.86, 0.54, 0.5)], "chest"),
        ([(0.23, 0.86, 0.44, -0.05), (0.25, 0.87, 0.42, 0.07)], "chest"),
        ([(0.19, 0.81, 0.49, -0.23), (0.2, 0.82, 0.47, -0.11)], "chest"),
        ([(0.12, 0.72, 0.52, -0.6), (0.22, 0.8, 0.47, -0.46), (0.19, 0.79, 0.5, -0.29)], "hips"),
    ):
        model.add(barrel(plate), ASH, bone=bone)
    for x, z, height in ((0, 0.34, 0.5), (0.17, 0.28, 0.38), (-0.17, 0.28, 0.38), (0, 0.08, 0.4)):
        lick = flame(height, 4).turn(x=-38, z=-160 * x).at(x, 0.86, z)
        model.add(lick, BLAZE, bone="mane")
    tail = tube([(0, 0.68, -0.55), (0, 0.72, -0.78)], [0.06, 0.04], 4)
    model.add(tail, CINDER, bone="tail")
    model.add(flame(0.42, 4).turn(x=-50).at(0, 0.7, -0.74), BLAZE, bone="tail")
    paw = tapered_box((0.17, 0.24), (0.12, 0.14), 0.1, 0).on(0, 0, 0.04)
    haunch = lathe([(0.06, 0.23), (0.075, 0.38), (0.13, 0.56), (0, 0.74)], 6)
    for whole, lower in (("whole_arm", "forearm"), ("whole_leg", "shin")):
        BUILD.add_limbs(model, haunch, ASH, whole)
        BUILD.add_limbs(model, lathe([(0.045, 0.06), (0.055, 0.24)], 6), CINDER, whole)
        BUILD.add_limbs(model, paw, ASH, lower)


def _backbone(points: Points) -> Mapping[str, Points]:
    chest = eased(points[:, 2], -0.4, 0.15)
    return {"hips": 1 - chest, "chest": chest}


def figure() -> Figure:
    model = Model()
    _head(model)
    _body(model)
    bones = {
        "jaw": Bone("head", (0, 0.68, 0.52)),
        "mane": Bone("chest", (0, 0.86, 0.24), swells=True),
        "tail": Bone("hips", (0, 0.68, -0.55), lambda pose: (pose.hips[0], -2 * pose.head[1], 0)),
    }
    blends = dict.fromkeys(("hips", "chest"), _backbone)
    return Figure("cinder_hound", model, BUILD, CLIPS, 1200, bones, BUILD.joints(), blends)
