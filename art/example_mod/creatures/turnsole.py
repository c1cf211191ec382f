"""The turnsole: a rooted sunflower with one eye. It draws back, opens wide, and spits."""

from example_mod.colours import DARK, LEAF, LOAM, PETAL, SAP
from example_mod.plants import rosette
from figures.domains import leaf
from figures.parts import disc, dress
from figures.pose import Clip, Pose, flinch
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.stock_clips import breathing, collapse, shuddering, strike
from toolkit.geometry import Shape
from toolkit.model import Model
from toolkit.shapes import lathe, tube

# With nothing modelled on its limbs, the skeleton leaves them out.
_BUILD = Build(hip=(0, 0.1, 0), waist=0.2, neck=(0, 1.4, 0))
_FACE = (0, 1.5, 0.14)

_STANCE = Pose(chest=(3, 0, 0))
_FURLED = Pose(chest=(-10, 0, 0), head=(-8, 0, 0), swell=-0.3)
_DRAWN = Pose(chest=(-28, 0, 0), head=(-14, 0, 0), swell=0.4)
_SPITTING = Pose(chest=(28, 0, 0), head=(34, 0, 0), swell=-0.25)
_SWAYING = Pose(chest=(12, 0, 0), head=(14, 0, 0))
_WILTED = Pose(chest=(70, 0, 20), head=(110, 0, 20), swell=-0.5)


def _on_face(shape: Shape) -> Shape:
    return shape.turn(x=-35).at(*_FACE)


def figure() -> Figure:
    model = Model()
    dress(
        model,
        "hips",
        (lathe([(0.42, 0), (0.15, 0.2)], 7), LOAM),
        (rosette(0.7, 6, 12).at(0, 0.1, 0), LEAF),
    )
    stalk = tube([(0, 0.1, 0), (0, 0.6, 0.06), (0, 1.1, -0.08), _FACE], [0.13, 0.1, 0.09, 0.1], 5)
    arms = leaf(0.7).turn(x=-28, y=80).at(0, 0.7, 0).paired()
    dress(model, "chest", (stalk + arms, LEAF))
    dress(
        model,
        "head",
        (disc(0.38, 0.14, 10).turn(y=180), LEAF),
        (disc(0.34, 0.1, 10), DARK),
        (disc(0.17, 0.05, 8).at(0, 0, 0.1), SAP),
        (disc(0.1, 0.02, 6).scale(0.45, 1.2, 1).at(0, 0, 0.15), DARK),
        place=_on_face,
    )
    petals = leaf(0.46, 0.3).at(0, 0, 0.25).around(13).turn(x=90)
    dress(model, "petals", (petals, PETAL), place=_on_face)
    windup, attack = strike(_STANCE, _FURLED, _DRAWN, _SPITTING, _SWAYING, 0.9)
    clips = (
        Clip("idle", 2.6, breathing(_STANCE, 0)),
        Clip("move", 1.3, breathing(_STANCE, 0)),
        shuddering(windup, 5),
        attack,
        Clip("hit", 0.35, flinch(_STANCE, 0.7)),
        collapse(_STANCE, _DRAWN, _WILTED),
    )
    return Figure(
        "turnsole", model, _BUILD, clips, 700, {"petals": Bone("head", _FACE, swells=True)}
    )
