"""The Last Hour: a hooded colossus with a cracked clock for a chest, overgrown by every era."""

from figures.domains import glare
from figures.eras import FIRE, barnacle, coral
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
from figures.hands import fist
from figures.last_hour_clips import CLIPS, SIZE
from figures.parts import arc, cog, crystal, disc, dress, polar
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.skin import skirted
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, extrude, lathe, tapered_box, torus, tube

PALL = swatch("#3c3c50", "#101018", glow=0.14)
VOID = swatch("#141020", "#08060c")
BASALT = swatch("#5c5c68", "#1c1c26", glow=0.06)
DIAL = swatch("#fff8e0", "#e4cc98", glow=0.45)
RIFT = swatch("#7c34e8", "#4818a0", glow=0.8)
GILT = swatch("#ffe8a0", "#d09030", glow=0.6)
OLD_BRASS = swatch("#94783c", "#3c2c18", glow=0.1)
REEF = swatch("#88a098", "#2c4444", glow=0.1)

BUILD = Build(
    hip=(0.46, 1.6, 0),
    knee=0.9,
    waist=2.0,
    neck=(0, 3.66, 0.05),
    shoulder=(1.36, 3.3, 0),
    elbow=2.5,
    hand=1.66,
)
_CLOCK = (0, 2.82, 0.8)
# The dial leans back, to face the camera.
_LEAN = -24
_WHEEL = (0, 3.2, -0.92)
_LEFT_FIST = (BUILD.shoulder[0], BUILD.hand, 0)


def _hand(length: float, width: float, depth: float) -> Shape:
    """A clock's hand, with a spade near its tip, that points along +Y."""
    half = [(0.3, 0), (0.62, 0.14), (0.3, 0.52), (1, 0.62), (0.4, 0.78)]
    outline = [*half, (0, 1), *((-x, y) for x, y in reversed(half))]
    return extrude([(x * width, y * length) for x, y in outline], depth, 0)


def _hood(model: Model) -> None:
    cowl = [(0, 3.5, 0, 0.5), (0, 3.95, 0.02, 0.66), (0, 4.4, -0.06, 0.5), (0, 4.76, -0.34, 0.18)]
    dress(model, "head", (limb([*cowl, (0, 4.8, -0.75, 0)], 16), PALL))
    half = [(x, y) for x, y in curve(((0, -0.4), (0.28, -0.28), (0.36, 0.06), (0, 0.5)), 3)]
    opening = half + [(-x, y) for x, y in half[-2:0:-1]]
    dress(
        model,
        "head",
        (extrude(opening, 0.3, 0).at(0, 0, -0.13), VOID),
        (piping(((x, y, 0.02) for x, y in half), 0.045, 6).paired(), GILT),
        (glare(0.2).at(0.15, -0.02, 0.03).paired(), DIAL),
        place=lambda shape: shape.scale(1.15).turn(x=-22).at(0, 4.16, 0.6),
    )


def _clock(model: Model) -> None:
    marks = join(
        box(0.07 if hour % 3 else 0.13, 0.18, 0.04, 0).at(0, 0.6, 0.05).turn(z=30 * hour)
        for hour in range(12)
    )
    cracks = join(
        tube(
            [(*polar(radius, angle), 0.05) for radius, angle in path], [0.02, 0.05, 0.045, 0.07], 4
        )
        for path in (
            ((0.05, 0), (0.3, 62), (0.5, 36), (0.78, 50)),
            ((0.05, 0), (0.28, 190), (0.5, 222), (0.78, 202)),
            ((0.3, 62), (0.4, 96), (0.58, 102), (0.78, 128)),
        )
    )
    dress(
        model,
        "clock",
        (lathe([(0.8, -0.6), (0.88, 0)], 28).turn(x=90), BASALT),
        (torus(0.83, 0.1, 28, 6).turn(x=90).at(0, 0, 0.03), OLD_BRASS),
        (lathe([(0.78, 0), (0.78, 0.04)], 28).turn(x=90), DIAL),
        (marks + _hand(0.42, 0.13, 0.04).turn(z=32).at(0, 0, 0.09), VOID),
        (cracks, RIFT),
        (disc(0.11, 0.18), OLD_BRASS),
        place=lambda shape: shape.turn(x=_LEAN).at(*_CLOCK),
    )
    dress(model, "minute", (_hand(0.68, 0.11, 0.04).at(0, 0, 0.13).at(*_CLOCK), VOID))


def _body(model: Model) -> None:
    torso = (
        (1.85, 0.62, 0.46, -0.46),
        (2.6, 0.9, 0.56, -0.56),
        (3.3, 1.12, 0.64, -0.66),
        (3.75, 0.4, 0.34, -0.34),
    )
    mantle = gown(
        ((3.86, 0.4, 0.3, -0.4), (3.56, 1.1, 0.5, -0.72), (2.7, 1.3, 0.5, -0.8)),
        7,
        0.05,
        0.26,
        arc=115,
    )
    dress(model, "spine", (trunk(torso), PALL))
    dress(model, "chest", (patch(mantle, 28, spread(0, 1, 4)), PALL))
    dress(
        model,
        "chest",
        (spun([(0.58, -0.12), (0.55, 0.12), (0.34, 0.33), (0, 0.4)], 16), BASALT),
        (band(0.585, -0.08, 0.08, 0.03, 16), GILT),
        place=lambda shape: shape.turn(z=-22).at(1.38, 3.38, 0).paired(),
    )
    robe = gown(
        ((2.05, 0.64, 0.5, -0.5), (1.35, 0.95, 0.78, -0.8), (0.5, 1.25, 1.0, -1.1)), 12, 0.08, 0.2
    )
    dress(
        model,
        "hips",
        (patch(robe, 48, spread(0, 0.96, 5)) + lining(patch(robe, 24, (0.4, 1)), 0.05), PALL),
        (patch(robe, 48, (0.96, 1)), GILT),
        (tube([(0, 1.95, 0.62), (0, 1.2, 0.98)], 0.05, 6), OLD_BRASS),
        (pebble(0.5, 0.5, 0.16, 0, 12).turn(x=-24).at(0, 1.1, 1.03), OLD_BRASS),
        (band(0.68, 1.98, 0.22, 0.07, 18).scale(1, 1, 0.8), OLD_BRASS),
    )
    for shape, colour, bone in (
        (spun([(0.2, 2.15), (0.26, 2.5), (0.33, 3.0), (0.22, 3.45)], 10), PALL, "whole_arm"),
        (spun([(0.2, 1.84), (0.28, 2.08), (0.37, 2.38)], 12), BASALT, "forearm"),
        (band(0.365, 2.36, 0.08, 0.03, 12), OLD_BRASS, "forearm"),
        (spun([(0.19, 0.25), (0.23, 0.9), (0.26, 1.7)], 8), VOID, "whole_leg"),
        (boot(0.56, 0.3, 0.98), BASALT, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def _growths(model: Model) -> None:
    """The Drowned has its right shoulder, the Astral its left, and the Factory its back."""
    reef = join(
        coral(size).turn(x=x, z=z, y=y).at(-1.36 - z / 200, 3.62, x / 120)
        for size, x, y, z in ((1.1, 0, 0, 22), (0.75, 35, 20, 35), (0.8, -35, -20, 20))
    )
    shells = join(barnacle(0.17).turn(x=50).at(x, 3.6, 0.38) for x in (-1.08, -1.4))
    shards = join(
        crystal(size).turn(x=x, z=z).at(1.3 - z / 220, 3.55, x / 130)
        for size, x, z in (
            (1.25, 0, -20),
            (0.85, 32, -32),
            (0.9, -32, -28),
            (0.75, 0, -62),
            (0.55, 35, 8),
        )
    )
    dress(
        model,
        "chest",
        (reef, REEF),
        (shells, REEF),
        (shards, RIFT),
        (cog(0.5, 0.2, 7).at(-0.5, 2.25, -0.66), BASALT),
        smooth=False,
    )
    dress(
        model,
        "hips",
        (cog(0.42, 0.14).turn(x=-22, y=48).at(0.68, 1.42, 0.52), OLD_BRASS),
        smooth=False,
    )


def _wheel(model: Model) -> None:
    """It is the same after a quarter turn, which is as far as the minute hand drives it."""
    teeth = tapered_box((0.3, 0.2), (0.18, 0.2), 0.26, 0).at(0, 1.1, 0).around(12, "z")
    spokes = box(0.16, 0.8, 0.12, 0).at(0, 0.5, 0).around(4, "z")
    dress(
        model,
        "wheel",
        (arc(0.78, 1.02, 0, 90, 0.2, 7).around(4, "z") + teeth, OLD_BRASS),
        (spokes, BASALT),
        (disc(0.3, 0.18).turn(y=180), FIRE),
        place=lambda shape: shape.at(*_WHEEL),
        smooth=False,
    )


def _blades(model: Model) -> None:
    for bone, at, grip, length, width in (
        ("weapon", BUILD.grip().at, fist(0.52), 2.6, 0.38),
        ("left_weapon", _LEFT_FIST, fist(0.52).mirrored(), 2.15, 0.48),
    ):
        blade = _hand(length, width, 0.12).at(0, 0.4, 0)
        eye = torus(0.2, 0.07, 12, 5).turn(x=90).at(0, -0.56, 0)
        inlay = _hand(0.92 * length, 0.66 * width, 0.16).at(0, 0.4 + 0.02 * length, 0)
        for shape, colour in (
            (blade, GILT),
            (eye + box(0.14, 0.8, 0.12, 0), OLD_BRASS),
            (inlay, VOID),
            (grip, BASALT),
        ):
            dress(model, bone, (shape.at(*at), colour))


def figure() -> Figure:
    model = Model()
    for add in (_hood, _clock, _body, _growths, _wheel, _blades):
        add(model)
    bones = {
        "weapon": BUILD.grip(),
        "left_weapon": Bone("forearm_l", _LEFT_FIST),
        "clock": Bone("chest", _CLOCK, swells=True),
        "minute": Bone("clock", _CLOCK, lambda pose: (_LEAN, 0, -pose.key)),
        "wheel": Bone("chest", _WHEEL, lambda pose: (16, 0, pose.key / 4)),
    }
    blends = {"hips": skirted(BUILD, "shin", 0.3, 0.55)}
    return Figure("last_hour", model, BUILD, CLIPS, 9000, bones, BUILD.joints(), blends, SIZE)
