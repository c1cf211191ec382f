"""The cogling: a round brass worker with a wind-up key and blades for forearms."""

import math

from figures.cogling_clips import CLIPS
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.geometry import Shape
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, extrude, lathe, loft, sphere, tapered_box, torus

BRASS = swatch("#ffe27c", "#cf8a26")
COPPER = swatch("#f08c4c", "#a2462a")
IRON = swatch("#565a6a", "#2b2c38")
STEEL = swatch("#ffffff", "#a9b7cc")
LAMP = swatch("#d0ff9c", "#58e840", glow=1.0)

BUILD = Build(
    hip=(0.13, 0.4, 0),
    knee=0.2,
    waist=0.46,
    neck=(0, 0.88, 0),
    shoulder=(0.34, 0.74, 0),
    elbow=0.54,
    hand=0.3,
)
_KEY = (0, 0.7, -0.26)


def _cog(radius: float, teeth: int, depth: float) -> Shape:
    """A level wheel with three corners to a tooth, the fewest that still read as one."""
    outline = [
        (size * math.cos(angle), size * math.sin(angle))
        for tooth in range(teeth)
        for step, size in ((0, radius * 0.72), (0.28, radius), (0.72, radius))
        for angle in [math.tau * (tooth + step) / teeth]
    ]
    return extrude(outline, depth, 0).turn(x=90)


def _head(model: Model) -> None:
    model.add(lathe([(0.17, 0.9), (0.225, 0.96), (0.22, 1.1)], 8), IRON, bone="head", smooth=True)
    dome = lathe([(0.255, 1.08), (0.22, 1.18), (0.13, 1.245), (0, 1.26)], 8)
    model.add(dome.turn(x=-8).at(0, 0, 0.13), BRASS, bone="head", smooth=True, shade=(0.4, 1))
    model.add(_cog(0.2, 8, 0.07).turn(z=90).at(0, 1.13, -0.06), COPPER, bone="head")
    rim = lathe([(0.1, -0.06), (0.1, 0.05)], 6)
    lens = lathe([(0.075, 0.05), (0, 0.095)], 6)
    # The goggles tip upward, to the camera.
    for shape, colour in ((rim, COPPER), (lens, LAMP)):
        model.add(shape.turn(x=66, y=16).at(0.105, 1.04, 0.21).paired(), colour, bone="head")


def _torso(model: Model) -> None:
    boiler = lathe([(0.15, 0.42), (0.27, 0.52), (0.3, 0.67), (0.26, 0.8), (0.14, 0.88)], 8)
    model.add(boiler, BRASS, bone="chest", smooth=True)
    model.add(lathe([(0.3, 0.55), (0.315, 0.62)], 8), COPPER, bone="chest", smooth=True)
    model.add(_cog(0.13, 6, 0.05).turn(x=78).at(0, 0.69, 0.28), STEEL, bone="chest")
    model.add(lathe([(0.2, 0.34), (0.16, 0.46)], 6), IRON, bone="hips")
    cap = lathe([(0.135, 0), (0.1, 0.08), (0, 0.11)], 6).turn(z=-40).at(0.32, 0.77, 0)
    model.add(cap.paired(), COPPER, bone="chest", smooth=True, shade=(0.4, 1))
    shaft = lathe([(0.04, 0), (0.04, 0.3)], 4).turn(x=-90)
    bow = torus(0.13, 0.055, 8, 4).at(0.165, 0, -0.31)
    model.add(shaft.at(*_KEY), IRON, bone="key")
    model.add(bow.paired().at(*_KEY), STEEL, bone="key", shade=(0.6, 1))


def _limbs(model: Model) -> None:
    # The flat lies across the elbow's bend, so a raised blade shows its width from above.
    sections = ((0.42, 0.06, 0), (0.3, 0.125, 0.035), (0.04, 0.1, 0.025))
    rings = [
        [(x + half, y, 0), (x, y, 0.042), (x - half, y, 0), (x, y, -0.042)]
        for y, half, x in sections
    ]
    blade = loft([*rings, [(-0.08, -0.2, 0)]])
    for shape, colour, bone in (
        (lathe([(0.04, 0.54), (0.045, 0.76)], 4), IRON, "arm"),
        (sphere(0.07, 5, 3).at(0, 0.54, 0), IRON, "arm"),
        (lathe([(0.075, 0.38), (0.1, 0.42), (0.07, 0.53)], 6), BRASS, "forearm"),
        (lathe([(0.045, 0.17), (0.045, 0.46)], 4), IRON, "thigh"),
        (box(0.11, 0.13, 0.11, 0).at(0, 0.16, 0), COPPER, "shin"),
        (tapered_box((0.18, 0.28), (0.13, 0.17), 0.11, 0).on(0, 0, 0.04), BRASS, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)
    left = blade.at(BUILD.shoulder[0], 0, 0)
    model.add(left, STEEL, bone="forearm_l", shade=(1, 0.3))
    model.add(left.mirrored(), STEEL, bone="forearm_r", shade=(1, 0.3))


def figure() -> Figure:
    model = Model()
    for add in (_head, _torso, _limbs):
        add(model)
    return Figure("cogling", model, BUILD, CLIPS, 1200, {"key": Bone("chest", _KEY)})
