"""The Bellkeeper: a stooped giant of a monk, yoked with candles, who wields the belfry's bell."""

import math

from figures.bellkeeper_clips import CLIPS, SIZE
from figures.domains import WISP, flame
from figures.eras import gem
from figures.forms import (
    band,
    boot,
    curve,
    gown,
    limb,
    lining,
    patch,
    pebble,
    piping,
    spread,
    spun,
    trunk,
)
from figures.hands import fist, hand
from figures.parts import dress
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.skin import skirted
from figures.skull import add_round_skull
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, lathe, torus

HABIT = swatch("#54402e", "#1c1410", glow=0.1)
COWL = swatch("#3c3428", "#161210", glow=0.1)
OLD_BONE = swatch("#d8ccac", "#6c6050", glow=0.08)
TIMBER = swatch("#6c482c", "#2c1c14", glow=0.05)
ROPE = swatch("#a88c58", "#5c4428", glow=0.08)
BELL_METAL = swatch("#a87430", "#402814", glow=0.12)

BUILD = Build(
    hip=(0.45, 1.05, 0),
    knee=0.55,
    waist=1.3,
    neck=(0, 2.6, 0.5),
    shoulder=(1.08, 2.4, 0.05),
    elbow=1.7,
    hand=0.95,
)
_BELL_CROWN = 0.55


def _bell(size: float) -> Shape:
    """Hangs from the origin, with a hollow mouth."""
    is_great = size > 1
    outside = [(0.62, -1), (0.48, -0.76), (0.39, -0.3), (0.28, -0.07), (0, 0)]
    profile = [(radius, y) for radius, y in curve(outside, 1 + is_great)]
    return lathe([(0, -0.5), (0.54, -1), *profile], 20 if is_great else 8).scale(size)


def _head(model: Model) -> None:
    add_round_skull(model, lambda shape: shape.scale(0.43).at(0, 2.84, 0.88), OLD_BONE, WISP)
    hood = [
        (0, 2.76, 0.86, 0.53),
        (0, 2.86, 0.52, 0.58),
        (0, 3.12, 0.2, 0.36),
        (0, 3.42, 0.1, 0.14),
    ]
    brim = torus(0.52, 0.075, 18, 5).turn(x=78).at(0, 2.78, 0.87)
    dress(model, "head", (limb([*hood, (0, 3.62, 0.26, 0)], 14), COWL), (brim, HABIT))


def _torso(model: Model) -> None:
    body = (
        (1.15, 0.76, 0.66, -0.64),
        (1.7, 0.93, 0.8, -0.78),
        (2.3, 0.96, 0.72, -0.9),
        (2.8, 0.4, 0.4, -0.5),
    )
    cowl = gown(
        ((2.98, 0.2, 0.35, -0.2), (2.76, 1.06, 0.68, -0.84), (2.14, 1.5, 0.96, -1.14)),
        12,
        0.07,
        0.22,
    )
    beads = join(
        pebble(0.22, 0.22, 0.22, 0, 8).at(0, 0, 0.78).turn(y=yaw).turn(x=42).at(0, 2.7, 0.42)
        for yaw in range(-100, 101, 20)
    )
    ridge = join(
        limb([(0, y, z, 0.14), (0, y + 0.12, z - 0.24, 0.1), (0, y + 0.36, z - 0.38, 0)], 6, 1)
        for y, z in ((2.68, -0.78), (2.36, -0.98))
    )
    dress(model, "spine", (trunk(body), HABIT))
    dress(
        model,
        "chest",
        (patch(cowl, 48, spread(0, 0.94, 5)) + lining(patch(cowl, 24, (0.6, 1)), 0.04), COWL),
        (patch(cowl, 48, (0.94, 1)), ROPE),
        (beads + ridge, OLD_BONE),
    )
    robe = gown(
        ((1.36, 0.78, 0.68, -0.66), (0.9, 0.92, 0.8, -0.8), (0.42, 1.02, 0.9, -0.9)), 10, 0.07, 0.14
    )
    cord = limb([(0.3, 1.32, 0.72, 0.06), (0.36, 1.05, 0.86, 0.055), (0.34, 0.85, 0.94, 0.05)], 5)
    dress(
        model,
        "hips",
        (patch(robe, 40, spread(0, 1, 4)) + lining(patch(robe, 20, (0.3, 1)), 0.04), HABIT),
        (band(0.83, 1.32, 0.15, 0.07, 18).scale(1, 1, 0.87) + cord, ROPE),
        (_bell(0.3).at(0.34, 0.88, 0.98), BELL_METAL),
    )


def _yoke(model: Model) -> None:
    beam = [
        (x, 3.02 + 0.1 * math.cos(3.4 * x), -0.35, 0.19 - 0.03 * abs(x))
        for x in spread(-1.72, 1.72, 8)
    ]
    straps = band(0.16, 0, 0.12, 0.03, 8).turn(z=90).at(1.3, 2.99, -0.35)
    dress(
        model,
        "chest",
        (limb(beam, 8, 1), TIMBER),
        (straps.paired(), ROPE),
        (_bell(0.42).at(1.58, 2.94, -0.35).paired(), BELL_METAL),
    )
    for x, height in (
        (0.74, 0.56),
        (1.05, 0.36),
        (1.54, 0.5),
        (-0.76, 0.4),
        (-1.08, 0.6),
        (-1.54, 0.4),
    ):
        candle = lathe([(0.15, 0), (0.1, 0.12), (0.1, height), (0, height - 0.03)], 8)
        dress(
            model,
            "chest",
            (candle.at(x, 3.04, -0.35), OLD_BONE),
            (flame(0.46, 6).at(x, 3.02 + height, -0.35), WISP),
        )


def _limbs(model: Model) -> None:
    sleeve = [(0.38, 1.3), (0.3, 1.55), (0.29, 1.8), (0.3, 2.2), (0.12, 2.45)]
    for shape, colour, bone in (
        (spun(sleeve, 12), HABIT, "whole_arm"),
        (band(0.375, 1.33, 0.09, 0.02, 12), ROPE, "forearm"),
        (spun([(0.16, 1.05), (0.15, 1.2), (0.2, 1.4)], 8, 1), OLD_BONE, "forearm"),
        (spun([(0.17, 0.2), (0.21, 0.55), (0.26, 1.1)], 8), COWL, "whole_leg"),
        (boot(0.52, 0.26, 0.88), COWL, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)
    dress(model, "weapon", (fist(0.46).at(*BUILD.grip().at), OLD_BONE))
    dress(model, "forearm_l", (hand(0.5, 0.5, 0.4).at(BUILD.shoulder[0] - 0.08, 0.84, 0), OLD_BONE))


def _great_bell(model: Model) -> None:
    x, y, z = BUILD.grip().at
    link = torus(0.12, 0.045, 8, 4).scale(1, 1, 1.4).turn(x=90)
    chain = link.at(0, 0.3, 0) + link.turn(y=90).at(0, 0.5, 0) + box(0.08, 0.5, 0.08, 0)
    dress(model, "weapon", (chain.at(x, y, z), BELL_METAL))
    rims = band(0.55, -0.42, 0.08, 0.03, 20) + band(0.85, -1.36, 0.1, 0.04, 20)
    runes = gem(0.08, 2.2).turn(x=-10).at(0, -0.78, 0.58).around(7)
    crack = piping([(0.3, -1.36, 0.8), (0.2, -1.16, 0.71), (0.3, -1.0, 0.58)], 0.035, 4)
    dress(
        model,
        "bell",
        (_bell(1.4) + rims, BELL_METAL),
        (runes + crack + pebble(0.56, 0.56, 0.56, 0, 8).at(0, -1.2, 0), WISP),
        place=lambda shape: shape.turn(x=180).at(x, y + _BELL_CROWN, z),
    )


def figure() -> Figure:
    model = Model()
    for add in (_head, _torso, _yoke, _limbs, _great_bell):
        add(model)
    x, y, z = BUILD.grip().at
    bones = {
        "jaw": Bone("head", (0, 2.5, 0.8)),
        "weapon": BUILD.grip(),
        "bell": Bone("weapon", (x, y + _BELL_CROWN, z), swells=True),
    }
    blends = {"hips": skirted(BUILD, "shin", 0.3, 0.55)}
    return Figure("bellkeeper", model, BUILD, CLIPS, 9000, bones, BUILD.joints(), blends, SIZE)
