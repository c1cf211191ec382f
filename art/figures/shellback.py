"""The shellback: a broad coral-red crab under a shell of bone, with horns for ramming."""

from figures.eras import BONE, CORAL, DEEP, LURE, barnacle, coral, gem
from figures.pose import Pose
from figures.rig import Figure
from figures.shellback_clips import CLIPS
from figures.skeleton import Bone, Build
from toolkit.geometry import Vec3, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import cone, lathe, tube

MUSSEL = swatch("#9c94e8", "#484090", glow=0.06)

BUILD = Build(
    hip=(0, 0.42, 0),
    waist=0.46,
    neck=(0, 0.62, 0.36),
    shoulder=(0.36, 0.48, 0.3),
    elbow=0.26,
    hand=-0.04,
)
# Where each of the left legs joins the body, and how far back it points.
_LEGS = ((0.12, -12), (-0.1, 20), (-0.3, 52))
_DEGREES_A_METRE = 130


def _shell(model: Model) -> None:
    model.add(lathe([(0.25, 0.26), (0.46, 0.46)], 8), DEEP, bone="hips")
    rim = lathe([(0.42, 0.44), (0.58, 0.56), (0.53, 0.66)], 8)
    dome = lathe([(0.53, 0.66), (0.46, 0.88), (0.27, 1.04), (0, 1.09)], 8)
    model.add(rim.at(0, 0, -0.08), CORAL, bone="chest")
    model.add(dome.at(0, 0, -0.08), MUSSEL, bone="chest", shade=(0.1, 1))
    ridge = join(cone(0.12, 0.32, 4).at(0, 0.6, 0).turn(x=tilt) for tilt in (-5, -35, -65))
    model.add(ridge.at(0, 0.56, -0.06), BONE, bone="chest")
    crust = join(
        barnacle(size).at(0, 0.47, 0).turn(x=48, y=yaw)
        for size, yaw in ((0.09, 75), (0.07, 105), (0.08, -125), (0.07, -60))
    )
    model.add(crust.at(0, 0.57, -0.08), BONE, bone="chest")
    model.add(coral(0.34).turn(z=30).at(-0.3, 0.95, -0.16), CORAL, bone="chest")


def _head(model: Model) -> None:
    brow = lathe([(0.3, 0), (0.26, 0.16), (0.12, 0.28)], 6).scale(1, 1, 0.7).turn(x=80)
    model.add(brow.at(0, 0.64, 0.34), CORAL, bone="head")
    horn = tube(
        [(0.18, 0.74, 0.36), (0.36, 0.86, 0.56), (0.36, 0.94, 0.82), (0.2, 1.04, 1.06)],
        [0.12, 0.11, 0.08, 0],
        5,
    )
    model.add(horn.paired(), BONE, bone="head", shade=(0.4, 1))
    model.add(gem(0.075, 1.1).at(0.115, 0.78, 0.57).paired(), LURE, bone="head")


def _claws(model: Model) -> None:
    palm = lathe([(0.14, -0.04), (0.19, 0.08), (0.06, 0.28)], 6)
    finger = tube([(0.07, 0, 0), (0.15, -0.16, 0), (0.03, -0.36, 0)], [0.1, 0.085, 0], 4)
    BUILD.add_limbs(model, lathe([(0.06, 0.24), (0.07, 0.5)], 4), DEEP, "arm")
    BUILD.add_limbs(model, palm, CORAL, "forearm")
    BUILD.add_limbs(model, finger + finger.mirrored().scale(1, 0.75, 1), BONE, "forearm")


def _leg_bone(at: Vec3, sign: int, with_left_foot: bool) -> Bone:
    """A crab walks on two tripods, so each leg follows one of the pose's two feet."""

    def turn(pose: Pose) -> Vec3:
        _, up, forward, _ = pose.left_foot if with_left_foot else pose.right_foot
        return 0, -sign * forward * _DEGREES_A_METRE, sign * up * _DEGREES_A_METRE

    return Bone("hips", at, turn)


def _legs(model: Model) -> dict[str, Bone]:
    leg = tube(
        [(0, 0, 0), (0.26, 0.08, 0), (0.35, -0.12, 0), (0.36, -0.4, 0)], [0.06, 0.085, 0.07, 0], 4
    )
    bones = {}
    for index, (z, yaw) in enumerate(_LEGS):
        for side, sign in (("l", 1), ("r", -1)):
            name, at = f"leg_{side}{index}", (sign * 0.32, 0.4, z)
            bones[name] = _leg_bone(at, sign, (index % 2 == 0) == (sign > 0))
            model.add(leg.turn(y=yaw).scale(sign, 1, 1).at(*at), CORAL, bone=name)
    return bones


def figure() -> Figure:
    model = Model()
    for add in (_shell, _head, _claws):
        add(model)
    return Figure("shellback", model, BUILD, CLIPS, 1200, _legs(model))
