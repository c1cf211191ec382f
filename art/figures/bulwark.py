"""The bulwark: a barnacled knight behind a tower shield, with an anchor for a mace."""

from figures.bulwark_clips import CLIPS
from figures.eras import BONE, DEEP, LURE, barnacle, coral
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, extrude, lathe, tapered_box, tube

SALT = swatch("#ffd8a8", "#b88458", glow=0.08)
WRECK_OAK = swatch("#a07448", "#54382c")

BUILD = Build(
    hip=(0.21, 0.68, 0),
    knee=0.38,
    waist=0.8,
    neck=(0, 1.46, 0.04),
    shoulder=(0.5, 1.32, 0),
    elbow=0.98,
    hand=0.62,
)
_STRAP = (BUILD.shoulder[0], BUILD.hand, 0)


def _head(model: Model) -> None:
    helm = lathe([(0.23, 1.44), (0.23, 1.72), (0.15, 1.83), (0, 1.86)], 6)
    model.add(helm.turn(y=30).at(0, 0, 0.05), BONE, bone="head", shade=(0.3, 1))
    for size, depth, colour in ((0.13, 0.04, DEEP), (0.06, 0.07, LURE)):
        slit = box(0.12 + size * 0.7, size, depth, 0).turn(z=10).at(0, 1.66, 0.2).turn(y=30)
        model.add(slit.at(0, 0, 0.05).paired(), colour, bone="head")
    model.add(coral(0.3).at(0, 1.77, -0.02), WRECK_OAK, bone="head")


def _body(model: Model) -> None:
    cuirass = lathe([(0.3, 0.78), (0.45, 1.1), (0.44, 1.34), (0.2, 1.5)], 8).scale(1, 1, 0.82)
    model.add(cuirass, SALT, bone="chest", shade=(0, 0.8))
    pauldron = lathe([(0.29, -0.05), (0.25, 0.12), (0, 0.24)], 6)
    crust = join(barnacle(0.085).at(0, 0.19, 0).turn(x=42, y=yaw) for yaw in (30, 140))
    for shape, colour in ((pauldron, SALT), (crust, BONE)):
        model.add(
            shape.turn(z=-22).at(0.52, 1.36, 0).paired(), colour, bone="chest", shade=(0.5, 1)
        )
    model.add(coral(0.45).turn(x=-35, z=20).at(-0.15, 1.25, -0.3), WRECK_OAK, bone="chest")
    model.add(lathe([(0.42, 0.5), (0.3, 0.84)], 8).scale(1, 1, 0.82), DEEP, bone="hips")
    for shape, colour, bone in (
        (lathe([(0.1, 0.96), (0.12, 1.34)], 4), DEEP, "arm"),
        (lathe([(0.11, 0.54), (0.16, 0.7), (0.12, 1.02)], 5), SALT, "forearm"),
        (lathe([(0.11, 0.34), (0.13, 0.76)], 4), DEEP, "thigh"),
        (lathe([(0.13, 0.1), (0.17, 0.42)], 5), SALT, "shin"),
        (tapered_box((0.3, 0.46), (0.24, 0.3), 0.15, 0).on(0, 0, 0.06), BONE, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def _shield(model: Model) -> None:
    def strapped(shape: Shape) -> Shape:
        """Bent down the middle, so that its halves catch different light."""
        return shape.warp(lambda x, y, z: (x, y, z + 0.24 - 0.3 * abs(x))).at(*_STRAP)

    half = [(0, -0.86), (0.42, -0.72), (0.54, 0.5), (0.4, 0.66), (0, 0.58)]
    board = extrude(half, 0.16, 0)
    field = board.scale(0.8, 0.85, 0.3).at(0, -0.01, 0.075)
    trident = extrude(
        [
            (0, -0.58),
            (0.05, -0.5),
            (0.05, -0.08),
            (0.28, 0.02),
            (0.3, 0.38),
            (0.18, 0.12),
            (0.06, 0.08),
            (0, 0.44),
        ],
        0.05,
        0,
    ).at(0, 0, 0.11)
    for shape, colour in ((board, BONE), (field, WRECK_OAK), (trident, BONE)):
        model.add(strapped(shape.paired()), colour, bone="shield", shade=(0.3, 1))
    spots = ((0.11, 0.36, -0.5), (0.08, 0.22, -0.62), (0.08, -0.42, 0.42), (0.07, -0.34, -0.35))
    crust = join(barnacle(size).turn(x=90).at(x, y, 0.1) for size, x, y in spots)
    model.add(strapped(crust), SALT, bone="shield")


def _anchor(model: Model) -> None:
    shank = lathe([(0.05, -0.2), (0.065, 0.85)], 4)
    fluke = tube(
        [(0, 0.9, 0), (0.24, 0.8, 0), (0.34, 0.62, 0), (0.36, 0.42, 0)], [0.09, 0.08, 0.11, 0], 4
    )
    stock = box(0.36, 0.08, 0.08, 0).at(0, 0.2, 0)
    model.add((shank + stock + fluke.paired()).at(*BUILD.grip().at), BONE, bone="weapon")


def figure() -> Figure:
    model = Model()
    for add in (_head, _body, _shield, _anchor):
        add(model)
    bones = {"weapon": BUILD.grip(), "shield": Bone("forearm_l", _STRAP)}
    return Figure("bulwark", model, BUILD, CLIPS, 1200, bones)
