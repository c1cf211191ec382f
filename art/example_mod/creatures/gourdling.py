"""The gourdling: a grinning pumpkin on two roots. It waddles, rears back, and butts."""

from dataclasses import replace

from example_mod.colours import GOURD, LEAF, SAP
from example_mod.plants import gourd, grin, rosette, stem
from figures.parts import dress
from figures.pose import Clip, Gait, Pose, flinch
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.stock_clips import breathing, collapse, marching, shuddering, strike
from toolkit.model import Model
from toolkit.shapes import lathe, tapered_box

_BUILD = Build(hip=(0.19, 0.36, 0), knee=0.19, waist=0.4)
_RADIUS = 0.46

_STANCE = Pose(chest=(-10, 0, 0), left_foot=(0.05, 0, 0.04, 0), right_foot=(0.05, 0, -0.04, 0))
_SQUAT = replace(_STANCE, shift=(0, -0.1, -0.05), chest=(-18, 0, 0), swell=0.4)
_REARED = replace(_STANCE, shift=(0, 0.04, -0.2), chest=(-42, 0, 0), swell=0.9)
_BUTTING = replace(_STANCE, shift=(0, 0.08, 0.45), chest=(55, 0, 0), left_foot=(0, 0.1, 0.3, 20))
_DAZED = replace(_STANCE, shift=(0, -0.08, 0.2), chest=(20, 0, 14), left_foot=(0.05, 0, 0.3, 0))
_HEAP = Pose(swell=-0.6, left_foot=(0.1, 0.1, 0.2, -40), tumble=(-80, 30, 20))


def figure() -> Figure:
    model = Model()
    dress(
        model,
        "chest",
        (gourd(_RADIUS, 8), GOURD),
        (grin(_RADIUS), SAP),
        place=lambda shape: shape.at(0, 0.3, 0),
    )
    dress(model, "leaves", (stem(_RADIUS).at(0, 0.3, 0) + rosette(0.3, 3).at(0, 0.97, -0.04), LEAF))
    dress(model, "hips", (rosette(0.45, 5, -8).at(0, 0.33, 0), LEAF))
    foot = tapered_box((0.2, 0.3), (0.1, 0.12), 0.1, 0).on(0, 0, 0.06)
    _BUILD.add_limbs(model, lathe([(0.055, 0.16), (0.08, 0.38)], 4), LEAF, "thigh")
    _BUILD.add_limbs(model, lathe([(0.05, 0.06), (0.06, 0.21)], 4) + foot, LEAF, "shin")
    windup, attack = strike(_STANCE, _SQUAT, _REARED, _BUTTING, _DAZED, 0.55)
    clips = (
        Clip("idle", 1.6, breathing(_STANCE, 0.03)),
        Gait(3.8, 0.32, 0.42, 0.14, 40).clip(marching(_STANCE, 8, 15)),
        shuddering(windup, 9),
        attack,
        Clip("hit", 0.35, flinch(_STANCE)),
        collapse(_STANCE, _REARED, _HEAP),
    )
    bones = {"leaves": Bone("chest", (0, 0.92, 0), swells=True)}
    return Figure("gourdling", model, _BUILD, clips, 700, bones)
