"""The starweaver: a floating idol of pale stone under a crescent, inside three rings of stars."""

from figures.eras import NIGHT, STARLIGHT, STONE, gem
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.starweaver_clips import CLIPS
from toolkit.model import Model
from toolkit.shapes import extrude, lathe, sphere, torus

BUILD = Build(
    hip=(0, 1.05, 0), waist=1.12, neck=(0, 1.62, 0), shoulder=(0.32, 1.5, 0), elbow=1.2, hand=0.88
)
# Each ring's radius, height, tilt, and turns to one turn of the key.
_RINGS = ((0.66, 1.02, 14, 1), (0.48, 0.76, -16, -1), (0.3, 0.5, 12, 2))


def _head(model: Model) -> None:
    model.add(sphere(0.18, 6, 4).scale(1, 1.2, 1).at(0, 1.8, 0.02), STONE, bone="head")
    model.add(
        sphere(0.13, 6, 3).scale(1, 1.2, 0.6).turn(x=-22).at(0, 1.83, 0.14), NIGHT, bone="head"
    )
    model.add(gem(0.075).turn(x=-22).at(0, 1.85, 0.21), STARLIGHT, bone="head")
    horn = extrude(
        [
            (0, -0.12),
            (0.28, -0.04),
            (0.43, 0.18),
            (0.33, 0.46),
            (0.3, 0.22),
            (0.19, 0.1),
            (0, 0.06),
        ],
        0.08,
        0,
    )
    for shape, colour in ((horn.paired(), STONE), (gem(0.09).at(0, 0.34, 0), STARLIGHT)):
        model.add(shape.turn(x=-6).at(0, 1.75, -0.14), colour, bone="head", shade=(0.5, 1))


def _body(model: Model) -> None:
    model.add(lathe([(0, 0.28), (0.23, 0.95), (0.12, 1.1)], 6), NIGHT, bone="hips")
    petal = extrude([(0, 0), (0.11, -0.14), (0, -0.52), (-0.11, -0.14)], 0.05, 0)
    model.add(petal.turn(x=-10).at(0, 1.14, 0.18).around(4), STONE, bone="hips")
    model.add(
        lathe([(0.12, 1.04), (0.12, 1.18), (0.2, 1.33), (0.3, 1.48), (0.1, 1.62)], 8).scale(
            1, 1, 0.75
        ),
        NIGHT,
        bone="spine",
        shade=(0.4, 1),
    )
    model.add(gem(0.09).at(0, 1.4, 0.19), STARLIGHT, bone="chest")
    model.add(
        gem(0.16, 1.7).turn(z=-68).at(0.34, 1.57, 0).paired(), STONE, bone="chest", shade=(0.5, 1)
    )
    for shape, colour, bone in (
        (lathe([(0.045, 1.1), (0.05, 1.28), (0.07, 1.52)], 5), NIGHT, "whole_arm"),
        (lathe([(0.11, 0.96), (0.05, 1.13)], 5), STONE, "forearm"),
        (gem(0.085).at(0, 0.84, 0), STARLIGHT, "forearm"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def _ring_bone(height: float, tilt: float, turns: int) -> Bone:
    return Bone("hips", (0, height, 0), lambda pose: (tilt, turns * pose.key, 0), swells=True)


def _rings(model: Model) -> dict[str, Bone]:
    bones = {}
    for index, (radius, height, tilt, turns) in enumerate(_RINGS):
        name = f"ring_{index}"
        bones[name] = _ring_bone(height, tilt, turns)
        hoop = torus(radius, 0.045, 16 - 4 * index, 3)
        model.add(hoop.at(0, height, 0), STONE, bone=name, shade=(0.5, 1))
        stars = gem(0.1 - 0.015 * index).at(0, height, radius).around(4 - index)
        model.add(stars, STARLIGHT, bone=name)
    return bones


def figure() -> Figure:
    model = Model()
    _head(model)
    _body(model)
    return Figure("starweaver", model, BUILD, CLIPS, 1200, _rings(model), BUILD.joints())
