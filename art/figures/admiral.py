"""The Admiral: a skull under a bicorne, in a greatcoat, with a ship's anchor on a chain."""

from figures.admiral_clips import CLIPS
from figures.domains import add_skull, rags, spike
from figures.eras import BONE, BRASS, DEEP, LIVE_CORAL, LURE, SEAFOAM, barnacle, coral
from figures.parts import arc, disc, dress, polar, star
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, extrude, lathe, sphere, tapered_box, torus, tube

COAT = swatch("#3848a0", "#181c44", glow=0.12)
TAR = swatch("#2c2c48", "#12121e")
FACING = swatch("#4c9060", "#204838", glow=0.1)
RUST = swatch("#f0b484", "#a85838", glow=0.08)

BUILD = Build(
    hip=(0.34, 1.2, 0),
    knee=0.68,
    waist=1.5,
    neck=(0, 2.5, 0.14),
    shoulder=(0.86, 2.28, 0),
    elbow=1.72,
    hand=1.14,
)
# The chain runs from the fist to the anchor's ring, and stretches as the anchor flies.
_CHAIN = (BUILD.hand + 0.1, BUILD.hand + 0.62)
_FIST = (BUILD.shoulder[0], BUILD.hand, 0)


def _head(model: Model) -> None:
    add_skull(model, lambda shape: shape.scale(0.36).at(0, 2.8, 0.26), LURE, "jaw")
    beard = join(
        tube(
            [(x, 2.42, 0.56), (1.5 * x, 2.24, 0.7), (1.2 * x, 1.95 + abs(x), 0.72)],
            [0.08, 0.08, 0],
            4,
        )
        for x in (-0.14, 0, 0.14)
    )
    dress(model, "jaw", (beard, SEAFOAM))
    half = [(1.05, -0.1), (0.74, 0.16), (0.5, 0.5), (0.22, 0.66)]
    crown = [*half, *((-x, y) for x, y in reversed(half))]

    def pinched(x: float, y: float, z: float) -> tuple[float, float, float]:
        return x, y, z * (1 - 0.8 * abs(x)) * (1 - max(y, 0))

    dress(
        model,
        "head",
        (extrude([*crown, (-0.35, 0), (0.35, 0)], 0.66, 0).warp(pinched), TAR),
        (tube([(x, y, 0) for x, y in crown], 0.085, 4), BRASS),
        (disc(0.17, 0.05).turn(x=-18).at(0, 0.3, 0.2), FACING),
        (star(0.15, 0.05).turn(x=-18).at(0, 0.31, 0.26), LURE),
        (coral(0.55).turn(z=-32).at(0.48, 0.36, -0.04), LIVE_CORAL),
        place=lambda shape: shape.turn(x=-20).at(0, 3.02, 0.16),
    )


def _coat(model: Model) -> None:
    def open_in_front(shape: Shape) -> Shape:
        shell = shape.where(lambda centre, _: centre[2] < 0 or abs(centre[0]) > 0.3)
        return shell.scale(1, 1, 0.82)

    torso = lathe([(0.52, 1.42), (0.66, 1.8), (0.8, 2.25), (0.6, 2.48), (0.2, 2.56)], 10)
    lapel = extrude([(0.12, 1.55), (0.3, 1.55), (0.58, 2.3), (0.24, 2.36)], 0.1, 0)
    buttons = join(disc(0.06, 0.05, 5).at(0.22 + 0.06 * i, 1.7 + 0.23 * i, 0.05) for i in range(3))
    collar = lathe([(0.42, 2.42), (0.6, 2.86)], 10, caps=False).where(lambda c, _: c[2] < 0.1)
    crust = join(
        barnacle(size).turn(x=-70).at(x, y, -0.56)
        for size, x, y in ((0.17, 0.24, 2.2), (0.12, -0.04, 2.08), (0.11, 0.36, 1.96))
    )

    def on_chest(shape: Shape) -> Shape:
        return shape.warp(lambda x, y, z: (x, y, z + 0.44 + 0.22 * (y - 1.55) - 0.2 * (x - 0.2)))

    dress(
        model,
        "chest",
        (torso.scale(1, 1, 0.75), COAT),
        (
            on_chest(lapel).paired()
            + (collar + collar.flipped().scale(0.98, 1, 0.98)).at(0, 0, 0.05),
            FACING,
        ),
        (on_chest(buttons).paired(), BRASS),
        (join(box(0.3, 0.09, 0.1, 0).at(0, y, 0.06 + 0.23 * y) for y in (1.66, 1.82, 1.98)), LURE),
        (crust, BONE),
    )
    fringe = spike((0, 0, 0.33), (0, -0.34, 0.4), 0.085, 3).around(10)
    dress(
        model,
        "chest",
        (lathe([(0.4, 0), (0.34, 0.11), (0, 0.16)], 10) + fringe, BRASS),
        (barnacle(0.13).at(0.05, 0.15, 0.05), BONE),
        place=lambda shape: shape.turn(z=-14).at(0.88, 2.46, 0).paired(),
    )
    skirt = open_in_front(
        rags([(0.98, 0.5), (0.76, 1.0), (0.54, 1.5)], 0.2, 16).where(lambda _, n: abs(n[1]) < 0.8)
    )
    dress(
        model,
        "cape",
        (skirt, COAT),
        (skirt.flipped().scale(0.97, 1, 0.97), FACING),
        (open_in_front(lathe([(1.07, 0.54), (1.0, 0.68)], 16, caps=False)), BRASS),
    )
    dress(
        model,
        "hips",
        (lathe([(0.5, 1.05), (0.52, 1.4)], 8).scale(1, 1, 0.75), BONE),
        (lathe([(0.62, 1.36), (0.59, 1.56)], 10).scale(1, 1, 0.82), TAR),
        (box(0.28, 0.24, 0.1).at(0, 1.46, 0.5), BRASS),
    )


def _limbs(model: Model) -> None:
    for shape, colour, bone in (
        (lathe([(0.22, 1.66), (0.26, 2.34)], 7), COAT, "arm"),
        (lathe([(0.22, 1.4), (0.22, 1.76)], 7), COAT, "forearm"),
        (lathe([(0.25, 1.28), (0.32, 1.52)], 7), FACING, "forearm"),
        (lathe([(0.33, 1.5), (0.33, 1.57)], 7), BRASS, "forearm"),
        (sphere(0.21, 6, 4).at(0, 1.14, 0), BONE, "forearm"),
        (lathe([(0.18, 0.62), (0.24, 1.3)], 6), BONE, "thigh"),
        (lathe([(0.18, 0.15), (0.2, 0.5), (0.28, 0.74)], 7), TAR, "shin"),
        (tapered_box((0.4, 0.72), (0.32, 0.46), 0.22, 0.05).on(0, 0, 0.12), TAR, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)
    finger = tube([(0, 1.1, 0.08), (0, 0.7, 0.08)], [0.075, 0.04], 4)
    dress(model, "forearm_l", (finger.at(BUILD.shoulder[0], 0, 0), BONE))
    # A signal flare, which hides in the fist until a clip swells it.
    flare = star(0.1, 0.025) + star(0.1, 0.025).turn(y=90) + star(0.1, 0.025).turn(x=90)
    dress(model, "flare", (flare.at(*_FIST), LURE), smooth=False)


def _anchor(model: Model) -> None:
    x, (low, high) = -BUILD.shoulder[0], _CHAIN
    step = (high - low) / 6
    link = torus(0.11, 0.05, 4, 3).turn(x=90).scale(1, step / 0.17, 1)
    chain = join(link.turn(y=90 * i).at(x, low + step * (i + 0.5), 0) for i in range(6))
    dress(model, "weapon", (chain, SEAFOAM))
    fluke = extrude([(-0.22, 0), (0.22, 0), (0, -0.5)], 0.2, 0).turn(z=8).at(*polar(0.68, 84), 0)
    dress(
        model,
        "anchor",
        (torus(0.15, 0.055, 8, 4).turn(x=90).at(0, 0.13, 0), BRASS),
        (tapered_box((0.17, 0.17), (0.24, 0.22), 1.2, 0.04).at(0, 0.85, 0), RUST),
        (box(0.86, 0.15, 0.2, 0.04).at(0, 0.42, 0), DEEP),
        (box(0.12, 0.21, 0.26, 0).at(0.4, 0.42, 0).paired(), BRASS),
        (
            arc(0.56, 0.8, -86, 86, 0.22, 8).at(0, 0.8, 0) + spike((0, 1.5, 0), (0, 1.8, 0), 0.2),
            RUST,
        ),
        (fluke.at(0, 0.8, 0).paired(), LURE),
        (join(barnacle(0.09).turn(x=side).at(0.3, 1.4, side / 800) for side in (-90, 90)), BONE),
        place=lambda shape: shape.at(x, high, 0),
        smooth=False,
    )


def figure() -> Figure:
    model = Model()
    for add in (_head, _coat, _limbs, _anchor):
        add(model)
    ring = (-BUILD.shoulder[0], _CHAIN[1], 0)
    bones = {
        "weapon": BUILD.grip(),
        "anchor": Bone("weapon", ring, slide=lambda pose: (0, pose.extend, 0)),
        "flare": Bone(
            "forearm_l",
            _FIST,
            lambda pose: (0, pose.key, 0),
            swells=True,
            slide=lambda pose: (0, -0.13 * pose.swell, 0),
        ),
        "jaw": Bone("head", (0, 2.5, 0.26)),
        "cape": Bone("hips", (0, 1.5, 0)),
    }
    drapes = {
        "weapon": ((_CHAIN[0], "weapon"), (_CHAIN[1], "anchor")),
        "cape": ((0.5, "cape"), (1.5, "hips")),
    }
    return Figure("admiral", model, BUILD, CLIPS, 4200, bones, drapes)
