"""The rattler: a chattering skeleton in the rags of a shroud, with a notched falchion."""

from figures.domains import BRONZE, GRAVE_IRON, HOLLOW, IVORY, WISP, add_skull, rags, spike
from figures.eras import STEEL
from figures.rattler_clips import CLIPS
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, extrude, lathe, sphere, tapered_box, torus, tube

SACKING = swatch("#a4ac54", "#545c30", glow=0.08)

BUILD = Build(
    hip=(0.12, 0.56, 0),
    knee=0.3,
    waist=0.66,
    neck=(0, 1.08, 0.03),
    shoulder=(0.29, 0.98, 0),
    elbow=0.74,
    hand=0.48,
)


def _long_bone(low: float, high: float) -> Shape:
    return lathe([(0.085, low), (0.052, low + 0.07), (0.052, high - 0.07), (0.085, high)], 5)


def _body(model: Model) -> None:
    add_skull(model, lambda shape: shape.scale(0.285).at(0, 1.38, 0.05), WISP, "jaw")
    crack = tube(
        [(0.03, 1.575, 0.235), (0.09, 1.63, 0.11), (0.05, 1.645, 0.02)], [0.02, 0.018, 0], 3
    )
    model.add(crack, HOLLOW, bone="head")
    model.add(lathe([(0.04, 0.6), (0.15, 0.78), (0.15, 1.0)], 5), HOLLOW, bone="chest")
    ribs = join(
        torus(reach, 0.035, 7, 3).scale(1, 1, 0.85).turn(x=12).at(0, y, 0.02)
        for y, reach in ((0.75, 0.15), (0.85, 0.19), (0.95, 0.2))
    )
    model.add(ribs + box(0.06, 0.26, 0.04, 0).at(0, 0.83, 0.19), IVORY, bone="chest")
    mantle = rags([(0.34, 0.98), (0.14, 1.12)], 0.11).turn(x=-18).at(0, 0.04, 0.27)
    model.add(mantle, SACKING, bone="chest", shade=(0.4, 1))
    pauldron = lathe([(0.17, 0), (0.14, 0.09), (0, 0.14)], 6)
    for shape, colour in ((pauldron, GRAVE_IRON), (spike((0, 0.1, 0), (0, 0.3, 0), 0.05), BRONZE)):
        model.add(shape.turn(z=-30).at(0.31, 1.0, 0), colour, bone="chest", shade=(0.5, 1))
    model.add(rags([(0.23, 0.46), (0.16, 0.62)], 0.12, 10), SACKING, bone="hips")
    model.add(lathe([(0.19, 0.58), (0.17, 0.65)], 6), BRONZE, bone="hips")
    for shape, bone in (
        (_long_bone(0.73, 1.0), "arm"),
        (_long_bone(0.52, 0.75) + sphere(0.11, 5, 3).at(0, 0.48, 0), "forearm"),
        (_long_bone(0.28, 0.6), "thigh"),
        (_long_bone(0.04, 0.31), "shin"),
        (tapered_box((0.2, 0.32), (0.13, 0.18), 0.1, 0).on(0, 0, 0.06), "shin"),
    ):
        BUILD.add_limbs(model, shape, IVORY, bone)


def _falchion(model: Model) -> None:
    edge = [(0.06, 0.12), (0.09, 0.4), (0.04, 0.45), (0.11, 0.49), (0.15, 0.74), (-0.07, 0.98)]
    for shape, colour in (
        (
            extrude([*edge, (-0.06, 0.7), (-0.04, 0.12)], 0.05, 0).scale(1.3, 1, 1).turn(y=-90),
            STEEL,
        ),
        (box(0.07, 0.06, 0.3, 0).at(0, 0.11, 0), BRONZE),
        (lathe([(0.05, -0.16), (0.03, 0.1)], 4), BRONZE),
    ):
        model.add(shape.at(*BUILD.grip().at), colour, bone="weapon")


def figure() -> Figure:
    model = Model()
    _body(model)
    _falchion(model)
    bones = {"weapon": BUILD.grip(), "jaw": Bone("head", (0, 1.14, 0.05))}
    return Figure("rattler", model, BUILD, CLIPS, 1400, bones)
