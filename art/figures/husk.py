"""The husk: a hunched thing of pale bark, with a deer's skull, antlers and long claws."""

from figures.domains import spike
from figures.forms import spun
from figures.husk_clips import CLIPS
from figures.rig import Figure
from figures.skeleton import Build
from toolkit.geometry import Vec3, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import cone, lathe, loft, sphere, tube

BONE = swatch("#fff8e4", "#d6c49c")
BARK = swatch("#e0b488", "#946848", glow=0.06)
HEARTWOOD = swatch("#54392f", "#2c1e20")
ANTLER = swatch("#fffbea", "#dcb070")
LEAVES = swatch("#ffc838", "#d88c20", glow=0.1)
EMBER = swatch("#ffc838", "#ff8418", glow=1.0)

BUILD = Build(
    hip=(0.13, 0.5, 0),
    knee=0.27,
    waist=0.58,
    neck=(0, 0.98, 0.08),
    shoulder=(0.31, 0.9, 0),
    elbow=0.62,
    hand=0.32,
)


def _skull_slice(width: float, top: float, bottom: float, z: float) -> list[Vec3]:
    cheek = bottom + 0.55 * (top - bottom)
    half = [(width * 0.55, bottom, z), (width, cheek, z), (width * 0.55, top, z)]
    return half + [(-x, y, z) for x, y, z in reversed(half)]


def _head(model: Model) -> None:
    slices = [
        (0.1, 1.17, 1.0, -0.04),
        (0.2, 1.25, 0.96, 0.08),
        (0.2, 1.23, 0.95, 0.23),
        (0.1, 1.09, 0.94, 0.38),
        (0.065, 1.0, 0.92, 0.54),
    ]
    model.add(loft([_skull_slice(*entry) for entry in slices]), BONE, bone="head")
    # The eyes sit high on the skull, where a camera overhead can see them.
    socket = lathe([(0.088, -0.02), (0.075, 0.02)], 5).scale(1, 1, 1.15)
    eye = lathe([(0.052, 0.015), (0, 0.06)], 5).scale(1, 1, 1.2)
    for shape, colour in ((socket, HEARTWOOD), (eye, EMBER)):
        model.add(shape.turn(x=56, y=42).at(0.115, 1.135, 0.275).paired(), colour, bone="head")
    fang = tube([(0.055, 0.95, 0.46), (0.06, 0.83, 0.48)], [0.028, 0], 3)
    model.add(fang.paired(), BONE, bone="head")
    beam = [(0.1, 1.19, 0.09), (0.26, 1.29, 0.02), (0.43, 1.36, 0.01), (0.52, 1.56, 0.08)]
    antler = join(
        [
            tube(beam, [0.07, 0.068, 0.058, 0], 4),
            tube([(0.21, 1.26, 0.04), (0.21, 1.38, 0.14), (0.16, 1.5, 0.2)], [0.055, 0.045, 0], 4),
            tube([(0.33, 1.32, 0.02), (0.33, 1.54, -0.1)], [0.055, 0], 4),
            tube([(0.41, 1.35, 0.01), (0.62, 1.37, 0.12)], [0.055, 0], 4),
        ]
    )
    model.add(antler.paired(), ANTLER, bone="head")


def _torso(model: Model) -> None:
    trunk = spun([(0.11, 0.52), (0.19, 0.72), (0.23, 0.9), (0.1, 1.04)], 7).scale(1, 1, 0.8)
    model.add(trunk, HEARTWOOD, bone="spine")
    for y, reach in ((0.68, 0.19), (0.8, 0.235)):
        rib = [(reach, y + 0.05, -0.06), (reach * 0.75, y, 0.15), (0.03, y - 0.04, 0.21)]
        model.add(tube(rib, [0.045, 0.04, 0], 4).paired(), BONE, bone="chest")
    model.add(sphere(0.07, 4, 2).at(0, 0.76, 0.16), EMBER, bone="chest")
    for y, length in ((0.98, 0.24), (0.83, 0.25), (0.68, 0.18)):
        spine = tube([(0, y, -0.11), (0, y + length * 0.5, -0.17 - length)], [0.07, 0], 4)
        model.add(spine, BONE, bone="chest")
    # Dead leaves part the pale skull from the pale body, and both from green grass.
    leaf = loft([[(0, 0, 0)], [(0.16, 0, 0.24), (0, 0.07, 0.22), (-0.16, 0, 0.24)], [(0, 0, 0.48)]])
    ruff = (leaf.turn(x=22, y=yaw).at(0, 1.05, -0.02) for yaw in (70, 114, 158))
    model.add(join(ruff).paired(), LEAVES, bone="chest")
    model.add(lathe([(0.19, 0.43), (0.19, 0.53), (0.1, 0.63)], 6), BARK, bone="hips")
    splinter = cone(0.085, 0.22, 3).turn(x=160).at(0, 0.39, 0.17)
    model.add(splinter.around(3), LEAVES, bone="hips")


def _limbs(model: Model) -> None:
    claws = join(
        tube([(0, 0.37, z), (0.045, 0.2, z * 1.9), (-0.06, 0.02, z * 2.3)], [0.065, 0.06, 0], 3)
        for z in (-0.075, 0, 0.075)
    )
    toes = join(
        tube([(0, 0.06, 0), (x, 0, z)], [0.07, 0], 3) for x, z in ((-0.07, 0.25), (0.1, 0.22))
    )
    arm = [(0.115, 0.31), (0.155, 0.41), (0.1, 0.55), (0.08, 0.63), (0.075, 0.71), (0.115, 0.86)]
    leg = [(0.125, 0), (0.08, 0.12), (0.095, 0.21), (0.105, 0.27), (0.075, 0.34), (0.1, 0.56)]
    for shape, colour, bone in (
        (lathe([*arm, (0, 0.97)], 6), BARK, "whole_arm"),
        (lathe([(0.143, 0.46), (0.124, 0.51)], 6), HEARTWOOD, "forearm"),
        (spike((0, 0.56, -0.03), (0.02, 0.74, -0.18), 0.07), BARK, "forearm"),
        (claws, BONE, "forearm"),
        (lathe(leg, 6), BARK, "whole_leg"),
        (toes, BARK, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def figure() -> Figure:
    model = Model()
    for add in (_head, _torso, _limbs):
        add(model)
    return Figure("husk", model, BUILD, CLIPS, 1200, drapes=BUILD.joints())
