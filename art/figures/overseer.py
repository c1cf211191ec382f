"""The Overseer: a locomotive's boiler on legs, with a whistle for a head, a hammer and a claw."""

from figures.domains import glare
from figures.eras import FIRE
from figures.forms import band, boot, limb, pebble, spun
from figures.machinery import hinge, hose, iron_fist, rivet, talon
from figures.overseer_clips import CLIPS
from figures.parts import cog, disc, dress
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, cylinder, lathe, sphere, torus, tube

BOILER = swatch("#3c6470", "#14222c", glow=0.14)
SOOT = swatch("#30303c", "#14141c", glow=0.05)
GUNMETAL = swatch("#a4b2c4", "#48526a", glow=0.1)
OLD_BRASS = swatch("#e0b058", "#845420", glow=0.12)
STEAM = swatch("#ffffff", "#c8d4e4", glow=0.5)

BUILD = Build(
    hip=(0.52, 1.15, 0),
    knee=0.68,
    waist=1.3,
    neck=(0, 2.7, 0.42),
    shoulder=(1.2, 2.3, 0),
    elbow=1.66,
    hand=0.95,
    second_grip=-0.45,
)
_SPOUT = (0, 3.62, 0.42)
_WHEEL = (0, 2.0, -1.24)


def _whistle(model: Model) -> None:
    bell = [(0.43, 0.36), (0.42, 0.6), (0.37, 0.8), (0.16, 0.93)]
    brow = limb([(0, 0.58, 0.45, 0.05), (0.2, 0.7, 0.4, 0.065), (0.4, 0.8, 0.2, 0.04)], 5)
    jaw = spun([(0.2, -0.1), (0.38, 0.04), (0.44, 0.2)], 14)
    bars = box(0.075, 0.22, 0.07, 0).at(0, 0.27, 0.38).around(12)
    spout = lathe([(0.13, 0.9), (0.11, 1.0), (0.2, 1.1), (0.13, 1.1)], 10, caps=False)
    dress(
        model,
        "head",
        (spun(bell, 16) + jaw, GUNMETAL),
        (band(0.43, 0.39, 0.09, 0.03, 16) + spout, OLD_BRASS),
        (lathe([(0.35, 0.18), (0.35, 0.38)], 12) + lathe([(0.135, 1.09), (0, 1.09)], 10), FIRE),
        (bars + (brow + glare(0.34, 0.12).turn(y=27).at(0.17, 0.57, 0.345)).paired(), SOOT),
        (glare(0.23, 0.12).turn(y=27).at(0.18, 0.57, 0.365).paired(), FIRE),
        place=lambda shape: shape.at(*BUILD.neck),
    )
    puffs = ((0.2, 0, 0.22), (0.32, 0.14, 0.56), (0.3, -0.3, 0.78), (0.42, 0.12, 1.08))
    cloud = join(sphere(size, 8, 5).at(x, y, -0.3 * y) for size, x, y in puffs)
    # Modelled small and swollen by the clips, so that it adds nothing to the figure's bounds.
    dress(model, "steam", (cloud.scale(0.1).at(*_SPOUT), STEAM))


def _boiler(model: Model) -> None:
    shell = [(0.5, -1.1), (0.76, -1.0), (0.86, -0.75), (0.88, 0), (0.86, 0.74), (0.78, 0.92)]
    grate = join(
        box(0.085, 0.08, 2 * (0.52**2 - x**2) ** 0.5, 0).at(x, 1.04, 0)
        for x in (-0.36, -0.18, 0, 0.18, 0.36)
    )
    dress(
        model,
        "chest",
        (lathe([*shell, (0.56, 1.0)], 20), BOILER),
        (join(band(0.87, y, 0.13, 0.035, 20) for y in (-0.7, 0.68)), OLD_BRASS),
        (torus(0.54, 0.075, 20, 5).at(0, 1.0, 0), OLD_BRASS),
        (lathe([(0.5, 1.005), (0, 1.02)], 14), FIRE),
        (grate + band(0.88, 0, 0.1, 0.025, 20), SOOT),
        (rivet(0.055).turn(x=22).at(0, 0.95, 0.7).around(12), GUNMETAL),
        place=lambda shape: shape.turn(x=78).at(0, 2.0, -0.08),
    )
    flue = [(0.24, 0), (0.16, 0.2), (0.17, 0.6), (0.3, 0.92), (0.3, 1.02), (0.22, 1.02)]
    dress(
        model,
        "chest",
        (lathe(flue, 12, caps=False), SOOT),
        (band(0.295, 0.97, 0.12, 0.03, 12), OLD_BRASS),
        (lathe([(0.23, 1.0), (0, 1.0)], 12, caps=False), FIRE),
        place=lambda shape: shape.turn(x=-14, z=-16).at(0.46, 2.66, -0.48).paired(),
    )
    axle = cylinder(0.26, 2.2, 10, bevel=0).turn(z=90).at(0, 2.3, 0)
    collar = band(0.34, 2.7, 0.2, 0.08).at(0, 0, 0.42)
    dress(model, "chest", (axle + collar, SOOT))
    spokes = box(0.12, 0.9, 0.08, 0).around(2, "z") + box(0.9, 0.12, 0.08, 0)
    dress(
        model,
        "key",
        (cog(0.68, 0.14, 10), OLD_BRASS),
        (disc(0.42, 0.02, 12).at(0, 0, 0.07).turn(y=180), FIRE),
        (spokes.at(0, 0, -0.1) + disc(0.17, 0.2, 8).turn(y=180), SOOT),
        place=lambda shape: shape.at(*_WHEEL),
    )


def _undercarriage(model: Model) -> None:
    bellows = [(0.42 + 0.07 * (step % 2), 1.1 + 0.1 * step) for step in range(6)]
    bars = join(
        tube([(0.7 * x, 1.2, 0.58 - abs(x) / 3), (x, 0.74, 0.98 - 0.8 * abs(x))], 0.05, 5)
        for x in (-0.4, -0.2, 0, 0.2, 0.4)
    )
    rail = tube([(-0.48, 0.74, 0.6), (0, 0.72, 1.0), (0.48, 0.74, 0.6)], 0.06, 5)
    dress(model, "spine", (lathe(bellows, 10, caps=False), SOOT))
    dress(
        model,
        "hips",
        (pebble(1.0, 0.5, 1.1, 0.6).at(0, 1.1, 0.05), BOILER),
        (bars, GUNMETAL),
        (rail, OLD_BRASS),
    )


def _limbs(model: Model) -> None:
    elbow, knee = hinge(0.24, 0.46), hinge(0.22, 0.5)
    pauldron = spun([(0.5, 2.14), (0.5, 2.38), (0.34, 2.66), (0, 2.76)], 14)
    cable = hose([(0.16, 2.2, -0.24), (0.2, 1.85, -0.42), (0.12, 1.42, -0.24)], 0.075, 5)
    for shape, colour, bone in (
        (pauldron, BOILER, "arm"),
        (band(0.5, 2.17, 0.12, 0.035), OLD_BRASS, "arm"),
        (rivet(0.06).turn(x=62).at(0, 2.5, 0.44).around(6), GUNMETAL, "arm"),
        (lathe([(0.15, 1.7), (0.15, 1.98)], 8, caps=False), GUNMETAL, "arm"),
        (lathe([(0.23, 1.96), (0.25, 2.2)], 10), SOOT, "arm"),
        (cable, SOOT, "whole_arm"),
        (elbow[0].at(0, 1.66, 0), SOOT, "forearm"),
        (elbow[1].at(0, 1.66, 0), OLD_BRASS, "forearm"),
        (spun([(0.33, 1.12), (0.36, 1.34), (0.2, 1.58)], 12), BOILER, "forearm"),
        (band(0.335, 1.15, 0.11, 0.035, 12), OLD_BRASS, "forearm"),
        (lathe([(0.14, 0.7), (0.14, 1.0)], 8, caps=False), GUNMETAL, "thigh"),
        (spun([(0.23, 0.92), (0.28, 1.15), (0.12, 1.38)], 10, 1), BOILER, "thigh"),
        (knee[0].at(0, 0.68, 0), SOOT, "shin"),
        (knee[1].at(0, 0.68, 0), OLD_BRASS, "shin"),
        (spun([(0.36, 0.2), (0.33, 0.42), (0.2, 0.6)], 12), BOILER, "shin"),
        (boot(0.74, 0.22, 0.92), SOOT, "shin"),
        (join(_toe().turn(y=yaw) for yaw in (-28, 0, 28)), GUNMETAL, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def _toe() -> Shape:
    return tube([(0, 0.2, 0.3), (0, 0.15, 0.58), (0, 0.03, 0.76)], [0.11, 0.12, 0.03], 5)


def _ram(model: Model) -> None:
    links, pins = (
        shape.turn(z=48).scale(0.66).at(0.22, 0.86, 0).turn(y=30).around(3) for shape in talon(0.44)
    )
    dress(
        model,
        "ram",
        (lathe([(0.14, 0.9), (0.14, 1.6)], 8) + links, GUNMETAL),
        (cylinder(0.29, 0.24, 12).at(0, 0.92, 0), SOOT),
        (pins, SOOT),
        (lathe([(0, 0.68), (0.14, 0.73), (0.19, 0.81)], 10), FIRE),
        place=lambda shape: shape.at(BUILD.shoulder[0], 0, 0),
    )


def _hammer(model: Model) -> None:
    def head(shape: Shape) -> Shape:
        return shape.turn(x=90).at(0, 1.65, 0)

    barrel = [(0, -0.86), (0.3, -0.62), (0.44, -0.46), (0.46, 0), (0.44, 0.4)]
    bands = join(band(0.45, y, 0.12, 0.035) for y in (-0.4, 0.32))
    links, pins = iron_fist(0.5)
    dress(
        model,
        "hammer",
        (head(lathe(barrel, 14)), BOILER),
        (head(bands) + pebble(0.26, 0.24, 0.26, 0, 8).at(0, -0.6, 0), OLD_BRASS),
        (head(band(0.46, -0.04, 0.1, 0.01) + lathe([(0.34, 0.4), (0.34, 0.56)], 12)), FIRE),
        (head(cylinder(0.52, 0.28, 14).at(0, 0.68, 0)) + links, GUNMETAL),
        (lathe([(0.09, -0.55), (0.09, 0.95), (0.18, 1.25)], 8) + pins, SOOT),
        place=lambda shape: shape.at(*BUILD.grip().at),
    )


def figure() -> Figure:
    model = Model()
    for add in (_whistle, _boiler, _undercarriage, _limbs, _ram, _hammer):
        add(model)
    fist = (BUILD.shoulder[0], BUILD.hand, 0)
    bones = {
        "hammer": BUILD.grip(),
        "ram": Bone("forearm_l", fist, slide=lambda pose: (0, -pose.extend, 0)),
        "steam": Bone("head", _SPOUT, swells=True),
        "key": Bone("chest", _WHEEL),
    }
    return Figure("overseer", model, BUILD, CLIPS, 9000, bones, BUILD.joints())
