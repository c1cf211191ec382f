"""The bolter: a lanky brass marksman with one lens, whose right arm ends in a great crossbow."""

from figures.bolter_clips import CLIPS
from figures.eras import FIRE, IRON, STEEL, gem
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, lathe, sphere, tapered_box, tube

PEWTER = swatch("#e0e0e8", "#84889c")
BLUED = swatch("#8090f8", "#4048b0", glow=0.14)

BUILD = Build(
    hip=(0.12, 0.76, 0),
    knee=0.42,
    waist=0.86,
    neck=(0, 1.27, 0),
    shoulder=(0.28, 1.17, 0),
    elbow=0.9,
    hand=0.64,
)


def _head(model: Model) -> None:
    model.add(lathe([(0.05, 1.22), (0.14, 1.32), (0.15, 1.47)], 6), IRON, bone="head", smooth=True)
    hat = lathe([(0.25, 0), (0.14, 0.07), (0.1, 0.16), (0, 0.19)], 8)
    model.add(hat.turn(x=-18).at(0, 1.45, -0.03), BLUED, bone="head", shade=(0.5, 1))
    scope = lathe([(0.07, 0), (0.11, 0.2)], 6)
    lens = lathe([(0.09, 0.2), (0, 0.26)], 6)
    for shape, colour in ((scope, PEWTER), (lens, FIRE)):
        model.add(shape.turn(x=78).at(0, 1.37, 0.06), colour, bone="head")


def _torso(model: Model) -> None:
    ribs = lathe([(0.07, 0.92), (0.19, 1.06), (0.22, 1.18), (0.1, 1.26)], 6).scale(1, 1, 0.8)
    model.add(ribs, BLUED, bone="chest")
    model.add(lathe([(0.05, 0.8), (0.05, 0.96)], 4), IRON, bone="chest")
    model.add(gem(0.07).at(0, 1.1, 0.15), FIRE, bone="chest")
    cap = lathe([(0.12, 0), (0.09, 0.07), (0, 0.1)], 6).turn(z=-35).at(0.27, 1.18, 0)
    model.add(cap.paired(), PEWTER, bone="chest", shade=(0.5, 1))
    quiver = lathe([(0.07, -0.25), (0.1, 0.15)], 5)
    spares = join(gem(0.045, 3).at(x, 0.26, z) for x, z in ((-0.06, 0), (0.06, 0.02), (0, -0.06)))
    for shape, colour in ((quiver, PEWTER), (spares, STEEL)):
        model.add(shape.turn(x=-18, z=-25).at(0.1, 1.12, -0.25), colour, bone="chest")
    model.add(lathe([(0.18, 0.72), (0.1, 0.85)], 6), PEWTER, bone="hips")


def _limbs(model: Model) -> None:
    for shape, colour, bone in (
        (lathe([(0.05, 0.9), (0.06, 1.18)], 4), STEEL, "arm"),
        (lathe([(0, 0.56), (0.08, 0.66), (0.05, 0.86), (0, 0.96)], 5), BLUED, "forearm"),
        (lathe([(0.045, 0.4), (0.06, 0.84)], 4), STEEL, "thigh"),
        (sphere(0.08, 5, 3).at(0, 0.43, 0), PEWTER, "shin"),
        (lathe([(0.035, 0.05), (0.065, 0.4)], 4), BLUED, "shin"),
        (tapered_box((0.13, 0.3), (0.08, 0.12), 0.08, 0).on(0, 0, 0.05), BLUED, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def _in_hand(shape: Shape) -> Shape:
    """From a shape that points along +Z."""
    return shape.turn(x=-90).at(*BUILD.grip().at)


def _crossbow(model: Model) -> None:
    prod = tube(
        [(0, 0, 0.6), (0.26, 0, 0.56), (0.48, 0, 0.4), (0.6, 0, 0.18)], [0.08, 0.085, 0.065, 0], 4
    )
    string = tube([(0.56, 0.02, 0.24), (0, 0.08, -0.02)], 0.02, 3)
    drum = lathe([(0.12, -0.11), (0.12, 0.11)], 6).turn(z=90).at(0, 0, -0.1)
    for shape, colour in (
        (box(0.15, 0.12, 0.8, 0.025).at(0, 0, 0.28), PEWTER),
        (prod.paired(), STEEL),
        (string.paired(), BLUED),
        (drum, BLUED),
    ):
        model.add(_in_hand(shape), colour, bone="weapon", shade=(0.6, 1))
    bolt = tube([(0, 0.1, z) for z in (0, 0.6, 0.62, 0.88)], [0.035, 0.035, 0.1, 0], 4)
    model.add(_in_hand(bolt), FIRE, bone="bolt")


def figure() -> Figure:
    model = Model()
    for add in (_head, _torso, _limbs, _crossbow):
        add(model)
    bones = {"weapon": BUILD.grip(), "bolt": Bone("weapon", BUILD.grip().at, swells=True)}
    return Figure("bolter", model, BUILD, CLIPS, 1200, bones)
