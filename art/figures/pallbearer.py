"""The pallbearer: a broad mourner in a tall hat, behind a coffin lid, with a sexton's spade."""

from figures.domains import BRONZE, GRAVE_IRON, IVORY, SHROUD, WISP, add_skull, rags
from figures.eras import STEEL
from figures.hands import mitten
from figures.pallbearer_clips import CLIPS
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.skin import skirted
from toolkit.geometry import Shape, Vec3
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, extrude, lathe, tapered_box

FELT = swatch("#54486c", "#28223a")
OAK = swatch("#e09858", "#8a4a2c")

BUILD = Build(
    hip=(0.22, 0.62, 0),
    knee=0.34,
    waist=0.76,
    neck=(0, 1.48, 0.12),
    shoulder=(0.52, 1.32, 0),
    elbow=0.98,
    hand=0.62,
)
_LID_AT: Vec3 = (0.52, 0.62, 0)


def _mourner(model: Model) -> None:
    add_skull(model, lambda shape: shape.scale(0.22).at(0, 1.68, 0.17), WISP)
    hat = lathe([(0.31, 0), (0.31, 0.035), (0.19, 0.04), (0.24, 0.44)], 8)
    for shape, colour in ((hat, FELT), (lathe([(0.205, 0.05), (0.22, 0.16)], 8), IVORY)):
        model.add(shape.turn(x=-24, z=8).at(0, 1.82, 0.08), colour, bone="head", smooth=True)
    coat = lathe([(0.34, 0.72), (0.46, 1.05), (0.48, 1.35), (0.2, 1.52)], 8).scale(1, 1, 0.8)
    model.add(coat, FELT, bone="spine", smooth=True)
    cape = rags([(0.66, 1.24), (0.54, 1.46), (0.22, 1.58)], 0.17, 14).scale(1, 1, 0.72)
    model.add(cape.at(0, 0, -0.03), SHROUD, bone="chest", shade=(0.3, 1))
    lace = rags([(0.68, 1.17), (0.56, 1.38)], 0.19, 14).scale(1, 1, 0.72)
    model.add(lace.at(0, 0, -0.03), IVORY, bone="chest", shade=(0.5, 1))
    ruff = rags([(0.34, 1.55), (0.2, 1.62)], 0.05, 14).at(0, 0, 0.06)
    model.add(ruff, IVORY, bone="chest", shade=(0.5, 1))
    model.add(rags([(0.46, 0.4), (0.35, 0.8)], 0.14).scale(1, 1, 0.85), SHROUD, bone="hips")
    for shape, colour, bone in (
        (lathe([(0.11, 0.89), (0.115, 1.07), (0.14, 1.34)], 6), FELT, "whole_arm"),
        (lathe([(0.17, 0.72), (0.12, 0.9)], 6), SHROUD, "whole_arm"),
        (mitten(0.23).at(-0.02, 0.59, 0), IVORY, "forearm"),
        (lathe([(0.11, 0.27), (0.125, 0.41), (0.14, 0.68)], 5), FELT, "whole_leg"),
        (lathe([(0.11, 0.1), (0.14, 0.3)], 6), IVORY, "shin"),
        (tapered_box((0.28, 0.44), (0.22, 0.3), 0.15, 0).on(0, 0, 0.06), GRAVE_IRON, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def _coffin(size: float, depth: float) -> Shape:
    half = [(0.24, -0.82), (0.47, 0.3), (0.26, 0.72)]
    outline = half + [(-x, y) for x, y in reversed(half)]
    return extrude(outline, depth, 0.025).scale(size, (1 + size) / 2, 1)


def _burdens(model: Model) -> None:
    hourglass = extrude([(0.02, 0), (0.15, 0.26), (-0.15, 0.26), (-0.02, 0)], 0.04, 0)
    for shape, colour in (
        (_coffin(1, 0.1), IVORY),
        (_coffin(0.82, 0.17), OAK),
        (hourglass.around(2, "z").at(0, 0.14, 0.09), WISP),
        (box(0.4, 0.07, 0.06, 0).at(0, 0.3, 0).around(2, "z").at(0, 0.14, 0.1), GRAVE_IRON),
        (box(0.5, 0.08, 0.2, 0).at(0, -0.52, 0), GRAVE_IRON),
    ):
        model.add(shape.at(0, -0.1, 0.17).at(*_LID_AT), colour, bone="shield", shade=(0.2, 1))
    blade = extrude([(-0.2, 0.75), (0.2, 0.75), (0.21, 1.1), (0, 1.32), (-0.21, 1.1)], 0.06, 0.02)
    for shape, colour in (
        (lathe([(0.045, -0.3), (0.045, 0.8)], 5), OAK),
        (box(0.26, 0.07, 0.08, 0).at(0, -0.3, 0) + lathe([(0.07, 0.64), (0.05, 0.95)], 5), BRONZE),
        (blade, STEEL),
    ):
        model.add(shape.at(*BUILD.grip().at), colour, bone="weapon")


def figure() -> Figure:
    model = Model()
    _mourner(model)
    _burdens(model)
    bones = {"weapon": BUILD.grip(), "shield": Bone("forearm_l", _LID_AT)}
    blends = {"hips": skirted(BUILD, "thigh", 0.3, 0.6)}
    return Figure("pallbearer", model, BUILD, CLIPS, 1700, bones, BUILD.joints(), blends)
