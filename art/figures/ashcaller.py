"""The ashcaller: a ram-horned shaman in the Regent's crimson, with a beaked mask and a brazier."""

from figures.ashcaller_clips import CLIPS
from figures.domains import ASH, BLAZE, BRONZE, CINDER, MAGMA, flame, glare, rags, spike
from figures.hands import mitten
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import extrude, lathe, sphere, tube

VESTMENT = swatch("#a88ce0", "#54408c", glow=0.12)

BUILD = Build(
    hip=(0, 0.8, 0), waist=0.86, neck=(0, 1.3, 0.04), shoulder=(0.3, 1.2, 0), elbow=0.94, hand=0.66
)
_BRAZIER = 1.0


def _priest(model: Model) -> None:
    curl = [(0.1, 1.64, 0.08), (0.27, 1.78, -0.02), (0.45, 1.66, -0.06), (0.47, 1.46, 0.08)]
    horn = tube([*curl, (0.4, 1.48, 0.28)], [0.09, 0.11, 0.095, 0.065, 0], 5)
    rays = join(spike((0, 0.15, 0), (0, 0.6, 0), 0.07).turn(z=z) for z in (-26, 0, 26))
    for shape, colour in (
        (horn.paired(), BRONZE),
        (sphere(0.22, 7, 4).at(0, 1.5, 0.06), CINDER),
        (tube([(0, 1.45, 0.22), (0, 1.42, 0.42), (0, 1.3, 0.58)], [0.085, 0.06, 0], 4), BRONZE),
        (glare(0.11).turn(x=-25, y=28).at(0.09, 1.56, 0.245).paired(), MAGMA),
        (rays.turn(x=-25).at(0, 1.5, -0.08), MAGMA),
    ):
        model.add(shape, colour, bone="head", smooth=True, shade=(0.4, 1))
    model.add(
        lathe([(0.2, 0.8), (0.23, 1.04), (0.26, 1.2), (0.12, 1.32)], 8),
        CINDER,
        bone="spine",
        smooth=True,
    )
    mantle = rags([(0.48, 1.14), (0.34, 1.29), (0.14, 1.35)], 0.13).scale(1, 1, 0.8)
    model.add(mantle, ASH, bone="chest", shade=(0.3, 1))
    model.add(rags([(0.4, 0.24), (0.29, 0.55)], 0.13, 14), VESTMENT, bone="hips")
    model.add(rags([(0.38, 0.52), (0.2, 0.9)], 0.16, 14), VESTMENT, bone="hips")
    model.add(rags([(0.42, 0.1), (0.33, 0.36)], 0.07, 14), MAGMA, bone="hips", shade=(0, 0.5))
    model.add(lathe([(0.24, 0.8), (0.23, 0.9)], 8), CINDER, bone="hips")
    apron = extrude([(-0.08, 0), (-0.12, -0.5), (0, -0.62), (0.12, -0.5), (0.08, 0)], 0.03, 0)
    model.add(apron.turn(x=-19).at(0, 0.83, 0.24), BRONZE, bone="hips")
    for shape, colour, bone in (
        (
            rags([(0.14, 0.77), (0.09, 0.88), (0.08, 1), (0.09, 1.22)], 0.06, 8),
            VESTMENT,
            "whole_arm",
        ),
        (mitten(0.14).at(0, 0.65, 0), MAGMA, "forearm"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def figure() -> Figure:
    model = Model()
    _priest(model)
    x, y, z = BUILD.grip().at
    prong = tube([(0, -0.1, 0), (0, 0, 0.17), (0, 0.24, 0.17)], [0.04, 0.04, 0], 4).around(4)
    model.add(lathe([(0.025, -0.75), (0.04, _BRAZIER)], 5).at(x, y, z), BRONZE, bone="weapon")
    model.add(prong.at(x, y + _BRAZIER, z), BRONZE, bone="weapon")
    model.add(flame(0.52, 6).at(x, y + _BRAZIER - 0.04, z), BLAZE, bone="fire", smooth=True)
    bones = {"weapon": BUILD.grip(), "fire": Bone("weapon", (x, y + _BRAZIER, z), swells=True)}
    return Figure("ashcaller", model, BUILD, CLIPS, 1200, bones, BUILD.joints())
