"""The pedlar: the camp's vendor, a small old man under a towering pack and a lantern."""

from dataclasses import replace

from figures.domains import BRONZE, GRAVE_IRON, HOLLOW, IVORY, leaf, rags
from figures.hands import mitten
from figures.pose import Clip, Pose, keyed, wave
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.geometry import Vec3
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, cylinder, lathe, sphere, tapered_box, tube

COAT = swatch("#f0b440", "#a86428")
FELT = swatch("#5cb070", "#28604c")
SKIN = swatch("#ffc8a0", "#e08868")
LEATHER = swatch("#b87444", "#5d3526")
RUG = swatch("#e05a6c", "#8c2c50")
LAMP = swatch("#ffe090", "#ffa030", glow=1.0)
TONIC = swatch("#ff80a0", "#e02858", glow=0.7)

BUILD = Build(
    hip=(0.15, 0.45, 0),
    knee=0.24,
    waist=0.55,
    neck=(0, 1.05, 0.1),
    shoulder=(0.33, 0.95, 0.04),
    elbow=0.72,
    hand=0.48,
)
_HOOK: Vec3 = (0.62, 2.1, 0.25)


def _man(model: Model) -> None:
    hat = lathe([(0.4, 0), (0.38, 0.03), (0.2, 0.07), (0.15, 0.26), (0, 0.32)], 9)
    whisker = tube([(0.02, 1.17, 0.36), (0.15, 1.14, 0.35), (0.27, 1.2, 0.3)], [0.04, 0.05, 0], 4)
    beard = tube([(0, 1.14, 0.2), (0, 1.0, 0.33), (0, 0.74, 0.42)], [0.19, 0.16, 0], 6)
    for shape, colour in (
        (sphere(0.22, 8, 5).at(0, 1.25, 0.15) + sphere(0.07, 6, 4).at(0, 1.23, 0.38), SKIN),
        (sphere(0.03, 4, 3).at(0.09, 1.3, 0.34).paired(), HOLLOW),
        (beard + whisker.paired(), IVORY),
        (hat.turn(x=-30).at(0, 1.39, 0.06), FELT),
        (leaf(0.42, 0.18).turn(x=-55, y=-120).at(-0.15, 1.46, 0.05), RUG),
    ):
        model.add(shape, colour, bone="head", smooth=True, shade=(0.4, 1))
    coat = lathe([(0.33, 0.52), (0.35, 0.72), (0.29, 0.98), (0.12, 1.1)], 8)
    model.add(coat, COAT, bone="chest", smooth=True, shade=(0.4, 1))
    model.add(rags([(0.36, 0.3), (0.32, 0.56)], 0.03), COAT, bone="hips", shade=(0, 0.6))
    model.add(cylinder(0.36, 0.09, 8).at(0, 0.55, 0), LEATHER, bone="hips")
    model.add(sphere(0.1, 6, 4).at(0.2, 0.45, 0.32), BRONZE, bone="hips", smooth=True)
    for shape, colour, bone in (
        (lathe([(0.085, 0.65), (0.085, 0.78), (0.1, 0.98)], 6), COAT, "whole_arm"),
        (lathe([(0.12, 0.56), (0.09, 0.66)], 6), FELT, "whole_arm"),
        (mitten(0.14).at(0, 0.47, 0), SKIN, "forearm"),
        (lathe([(0.08, 0.2), (0.1, 0.5)], 5), GRAVE_IRON, "whole_leg"),
        (lathe([(0.08, 0.08), (0.11, 0.26)], 6), LEATHER, "shin"),
        (tapered_box((0.19, 0.34), (0.15, 0.22), 0.12, 0).on(0, 0, 0.06), LEATHER, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def _pack(model: Model) -> None:
    roll = cylinder(0.17, 1.1, 8).turn(z=90).at(0, 1.66, -0.56)
    ties = cylinder(0.185, 0.08, 8, bevel=0).turn(z=90).at(0.3, 1.66, -0.56).paired()
    pan = lathe([(0.15, 0), (0.2, 0.07), (0.17, 0.07), (0.14, 0.03)], 8).turn(z=90)
    flask = lathe([(0.06, 0), (0.1, 0.08), (0.035, 0.18), (0.04, 0.26)], 6)
    pole = tube([(0.42, 0.8, -0.42), (0.48, 1.9, -0.35), (0.55, 2.18, -0.05), _HOOK], 0.03, 4)
    for shape, colour in (
        (box(0.86, 0.95, 0.6, 0.12).at(0, 1.02, -0.56) + pole, LEATHER),
        (box(0.9, 0.3, 0.66, 0.08).at(0, 1.38, -0.56), FELT),
        (box(0.5, 0.34, 0.16).at(0, 0.88, -0.9), COAT),
        (roll, RUG),
        (ties, IVORY),
        (pan.at(-0.44, 1.0, -0.56), GRAVE_IRON),
        (box(0.36, 0.22, 0.26).turn(y=20).at(-0.12, 1.92, -0.56), BRONZE),
        (flask.at(0.52, 0.85, -0.58) + flask.at(0.52, 1.1, -0.72), TONIC),
    ):
        model.add(shape, colour, bone="chest", smooth=True, shade=(0.3, 1))
    caps = lathe([(0.14, -0.17), (0.02, -0.08), (0.01, 0)], 6) + cylinder(0.11, 0.04, 6).at(
        0, -0.4, 0
    )
    model.add(caps.at(*_HOOK), BRONZE, bone="lantern")
    model.add(lathe([(0.09, -0.39), (0.11, -0.17)], 6).at(*_HOOK), LAMP, bone="lantern")


_STANCE = Pose(chest=(6, 0, 0), head=(-10, 0, 0), left=(-15, -32, 0.8), right=(-15, -36, 0.8))
_OFFERING = replace(_STANCE, chest=(2, -10, -4), head=(-16, -10, 8), right=(60, 5, 0.95))
_BECKON = keyed((0, _STANCE), (0.45, _STANCE), (0.6, _OFFERING), (0.8, _OFFERING), (1, _STANCE))


def _idle(phase: float) -> Pose:
    """He rubs his hands, then shows his wares."""
    pose = _BECKON(phase)
    bearing, elevation, reach = pose.left
    return replace(
        pose,
        shift=(0, 0.015 * (wave(2 * phase) - 1), 0),
        left=(bearing, elevation + 6 * wave(8 * phase), reach),
        cape=(8 * wave(3 * phase), 0, 10 * wave(2 * phase, 0.2)),
    )


def figure() -> Figure:
    model = Model()
    _man(model)
    _pack(model)
    lantern = Bone("chest", _HOOK, lambda pose: pose.cape)
    clips = [Clip("idle", 5.0, _idle)]
    return Figure("pedlar", model, BUILD, clips, 2000, {"lantern": lantern}, BUILD.joints())
