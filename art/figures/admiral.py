"""The Admiral: a skull under a bicorne, in a greatcoat, with a ship's anchor on a chain."""

import math
from collections.abc import Mapping

from figures.admiral_clips import CLIPS
from figures.eras import LIVE_CORAL, barnacle
from figures.forms import (
    band,
    boot,
    cloth,
    gown,
    limb,
    lining,
    patch,
    pebble,
    pinned,
    piping,
    spread,
    spun,
    strip,
    trunk,
)
from figures.hands import fist, hand
from figures.parts import disc, dress, polar, star
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.skin import eased, skirted
from figures.skull import add_round_skull
from toolkit.geometry import Points, Shape, Vec3, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import extrude, lathe, torus, tube

COAT = swatch("#34489c", "#141c48", glow=0.22)
TAR = swatch("#30324c", "#12121e", glow=0.08)
FACING = swatch("#3c8060", "#183830", glow=0.12)
BRAID = swatch("#e8c468", "#8c6424", glow=0.14)
SEA_BONE = swatch("#e4e4c8", "#7c8870", glow=0.1)
KELP = swatch("#7cb890", "#28584c", glow=0.12)
GHOSTLIGHT = swatch("#90ffa0", "#28d870", glow=1.0)
RUST = swatch("#b07850", "#54342c", glow=0.1)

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
_BODICE = (
    (2.58, 0.3, 0.3, -0.24),
    (2.34, 0.76, 0.52, -0.52),
    (1.92, 0.68, 0.56, -0.5),
    (1.46, 0.52, 0.42, -0.42),
)
_TAILS = ((1.5, 0.53, 0.43, -0.43), (1.05, 0.76, 0.58, -0.66), (0.5, 0.98, 0.7, -0.95))


def _coral(height: float) -> Shape:
    branches = (
        [(0, 0, 0, 0.13), (0.05, 0.5, 0, 0.1), (-0.02, 1, 0.05, 0.05)],
        [(0, 0.15, 0, 0.1), (0.32, 0.4, 0.1, 0.09), (0.42, 0.82, 0.12, 0.04)],
        [(0, 0.25, 0, 0.1), (-0.3, 0.42, -0.12, 0.09), (-0.42, 0.74, -0.16, 0.04)],
    )
    return join(limb(rows, 5) for rows in branches).scale(height)


def _head(model: Model) -> None:
    add_round_skull(model, lambda shape: shape.scale(0.37).at(0, 2.82, 0.26), SEA_BONE, GHOSTLIGHT)
    beard = join(
        limb(
            [
                (x, 2.46, 0.58 - abs(x) / 2, 0.07),
                (1.5 * x, 2.32, 0.7 - abs(x) / 3, 0.075),
                (1.3 * x + 0.04 * (-1) ** index, 2.16 + abs(x) / 2, 0.72, 0.05),
                (2 * x, 2.02 + abs(x), 0.84, 0),
            ],
            5,
        )
        for index, x in enumerate(spread(-0.2, 0.2, 4))
    )
    dress(model, "jaw", (beard, KELP))

    def brim(across: float, down: float) -> Vec3:
        foot, crest = -0.16 * across**2, 0.68 * math.cos(across * math.pi / 2) ** 2 + 0.06
        out = (0.13 + 0.26 * down**2) * (1 - across**2) + 0.02
        return 1.08 * across, foot + crest * (1 - down), out

    front = cloth(brim, 12, spread(0, 1, 3))
    lace = piping((brim(across, 0) for across in spread(-1, 1, 12)), 0.05)
    dress(
        model,
        "head",
        (front.around(2) + pebble(1.0, 1.0, 0.36, 0, 8).at(0, 0.14, 0), TAR),
        (lace.around(2) + pinned(torus(0.15, 0.035, 10, 4).turn(x=90), brim, 0, 0.5), BRAID),
        (pinned(star(0.15, 0.07), brim, 0, 0.5), GHOSTLIGHT),
        (_coral(0.55).turn(z=-32).at(0.5, 0.3, 0), LIVE_CORAL),
        place=lambda shape: shape.turn(x=-20).at(0, 3.04, 0.18),
    )


def _coat(model: Model) -> None:
    bodice = gown(_BODICE, 1, 0, arc=152)
    lapel = strip(bodice, 0.83, 1, 0.05)
    buttons = join(pinned(disc(0.055, 0.05, 6), lapel, 0, down) for down in (0.4, 0.55, 0.7, 0.85))
    edge = piping((lapel(-1, down) for down in spread(0.1, 1, 6)), 0.025, 4)
    ribs = join(
        limb([(0, y, z, 0.04), (0.2, y - 0.03, z - 0.03, 0.045), (0.38, y + 0.04, 0.3, 0.04)], 4, 1)
        for y, z in ((1.7, 0.43), (1.86, 0.48), (2.02, 0.5), (2.18, 0.49))
    )
    hollow = ((1.45, 0.42, 0.33, -0.3), (2.0, 0.5, 0.43, -0.4), (2.5, 0.3, 0.26, -0.2))
    crust = join(
        pinned(barnacle(size).turn(x=90), bodice, across, down)
        for size, across, down in ((0.14, -0.2, 0.36), (0.1, -0.07, 0.46), (0.08, -0.22, 0.53))
    )
    dress(
        model,
        "spine",
        (patch(bodice, 20, spread(0, 1, 7)), COAT),
        (cloth(lapel, 2, spread(0.1, 1, 6), 0.06).paired(), FACING),
        ((buttons + edge).paired(), BRAID),
        (trunk(hollow, 10, 1), TAR),
        (pebble(0.5, 0.66, 0.3, 0, 8).at(0, 1.92, 0.33), GHOSTLIGHT),
        (ribs.paired() + piping([(0, 1.68, 0.44), (0, 2.0, 0.52), (0, 2.3, 0.48)], 0.05), SEA_BONE),
        (crust, SEA_BONE),
    )
    collar = gown(((2.9, 0.62, 0.6, -0.5), (2.66, 0.46, 0.5, -0.34), _BODICE[1]), 1, 0, arc=105)
    dress(
        model,
        "chest",
        (cloth(collar, 10, spread(0, 0.7, 3)), FACING),
        (piping((collar(across, 0) for across in spread(-1, 1, 10)), 0.03, 4), BRAID),
    )
    cord = tube([(0, 0.02, 0.32), (0, -0.1, 0.39), (0, -0.32, 0.39)], [0.05, 0.055, 0.035], 4)
    fringe = join(cord.turn(y=yaw) for yaw in range(-20, 201, 22))
    dress(
        model,
        "chest",
        (spun([(0.34, 0), (0.28, 0.1), (0, 0.15)], 12), TAR),
        (torus(0.34, 0.06, 12, 4) + fringe, BRAID),
        place=lambda shape: shape.turn(z=-14).at(0.86, 2.48, 0).paired(),
    )
    dress(model, "chest", (_coral(0.45).turn(z=24).at(-0.9, 2.56, -0.08), LIVE_CORAL))


def _skirt(model: Model) -> None:
    tails = gown(_TAILS, 7, 0.11, 0.13, arc=146)
    outside = patch(tails, 28, spread(0, 0.9, 4))
    facings = cloth(strip(tails, 0.93, 1, 0.025), 1, spread(0, 0.9, 4))
    dress(
        model,
        "hips",
        (outside, COAT),
        (lining(outside, 0.04), FACING),
        (cloth(tails, 28, (0.9, 0.97), 0.04) + facings.paired(), BRAID),
        (pebble(0.92, 0.6, 0.7, 0.3).at(0, 1.28, 0), TAR),
        (band(0.54, 1.48, 0.2, 0.05, 16).scale(1, 1, 0.82), RUST),
        (torus(0.12, 0.04, 8, 4).turn(x=90).scale(1.2, 1, 1).at(0, 1.48, 0.5), BRAID),
    )


def _coat_tails(points: Points) -> Mapping[str, Points]:
    """They go with the legs in front, and fly with the `cape` behind."""
    flying = eased(points[:, 1], 1.5, 0.5) * eased(points[:, 2], 0.3, -0.5)
    walking = skirted(BUILD, "thigh", 0.6, 0.6)(points)
    return {bone: share * (1 - flying) for bone, share in walking.items()} | {"cape": flying}


def _limbs(model: Model) -> None:
    for shape, colour, bone in (
        (spun([(0.19, 1.45), (0.21, 1.72), (0.26, 2.15), (0.14, 2.46)], 10), COAT, "whole_arm"),
        (lathe([(0.22, 1.32), (0.25, 1.44), (0.31, 1.58)], 12), FACING, "forearm"),
        (band(0.3, 1.57, 0.07, 0.025, 12), BRAID, "forearm"),
        (lathe([(0.1, 1.2), (0.11, 1.34)], 6), SEA_BONE, "forearm"),
        (spun([(0.16, 0.55), (0.2, 0.75), (0.24, 1.3)], 8), TAR, "whole_leg"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)
    x = BUILD.hip[0]
    leg = spun([(0.17, 0.2), (0.2, 0.48), (0.28, 0.72)], 10) + boot(0.42, 0.24, 0.74)
    peg = lathe([(0.11, 0), (0.11, 0.1), (0.08, 0.14), (0.11, 0.4), (0.21, 0.54), (0.22, 0.66)], 10)
    for bone, shape, colour, at in (("shin_l", leg, TAR, x), ("shin_r", peg, RUST, -x)):
        dress(model, bone, (shape.at(at, 0, 0), colour))
    dress(model, "shin_l", (band(0.27, 0.7, 0.07, 0.025, 10).at(x, 0, 0), BRAID))
    dress(model, "shin_r", (band(0.22, 0.62, 0.08, 0.025, 10).at(-x, 0, 0), BRAID))
    dress(model, "weapon", (fist(0.36).at(*BUILD.grip().at), SEA_BONE))
    dress(model, "forearm_l", (hand(0.36, 0.4, 0.4).at(_FIST[0] - 0.06, 1.04, 0), SEA_BONE))
    # A signal flare, which hides in the palm until a clip swells it.
    flare = star(0.1, 0.025) + star(0.1, 0.025).turn(y=90) + star(0.1, 0.025).turn(x=90)
    dress(model, "flare", (flare.at(*_FIST), GHOSTLIGHT), smooth=False)


def _anchor(model: Model) -> None:
    x, (low, high) = -BUILD.shoulder[0], _CHAIN
    step = (high - low) / 5
    link = torus(0.09, 0.04, 6, 4).turn(x=90).scale(1, step / 0.13, 1)
    chain = join(link.turn(y=90 * i).at(x, low + step * (i + 0.5), 0) for i in range(5))
    dress(model, "chain", (chain, KELP))
    arms = limb([(*polar(0.68, a), 0, 0.15 - abs(a) / 1500) for a in spread(-88, 88, 8)], 7, 1)
    shank = lathe([(0.08, 0.24), (0.1, 0.7), (0.14, 1.45), (0.13, 1.6), (0, 1.8)], 8)
    fluke = extrude([(-0.22, 0), (0, 0.1), (0.22, 0), (0, -0.5)], 0.18, 0.05).turn(z=8)
    stock = limb([(-0.42, 0.42, 0, 0.06), (0, 0.42, 0, 0.1), (0.42, 0.42, 0, 0.06)], 7, 1)
    knobs = pebble(0.2, 0.2, 0.2, 0, 6).at(0.44, 0.42, 0).paired()
    weed = [(0.13 * math.sin(a), 0.55 + a / 14, 0.13 * math.cos(a)) for a in spread(0, 11, 12)]
    dress(
        model,
        "anchor",
        (torus(0.15, 0.05, 10, 5).turn(x=90).at(0, 0.13, 0) + knobs, BRAID),
        (shank + arms.at(0, 0.8, 0) + stock, RUST),
        (fluke.at(*polar(0.68, 84), 0).at(0, 0.8, 0).paired(), GHOSTLIGHT),
        (piping(weed, 0.04, 4), KELP),
        (join(barnacle(0.08).turn(x=s).at(0.3, 1.4, s / 750) for s in (-90, 90)), SEA_BONE),
        place=lambda shape: shape.at(x, high, 0),
    )


def figure() -> Figure:
    model = Model()
    for add in (_head, _coat, _skirt, _limbs, _anchor):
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
        "jaw": Bone("head", (0, 2.56, 0.26)),
        "cape": Bone("hips", (0, 1.5, -0.2)),
    }
    drapes = {**BUILD.joints(), "chain": ((_CHAIN[0], "weapon"), (_CHAIN[1], "anchor"))}
    return Figure("admiral", model, BUILD, CLIPS, 9000, bones, drapes, {"hips": _coat_tails})
