"""The comet: a tusked boulder of blue ice on four stumps, trailing a long tail of fire."""

from figures.comet_clips import CLIPS
from figures.domains import glare
from figures.parts import crystal, dress
from figures.pose import wave
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import lathe, rock, tapered_box, tube

ICE = swatch("#c8f4b0", "#48a468", glow=0.18)
FROST = swatch("#ffffff", "#d8f8d0", glow=0.3)
CREVASSE = swatch("#205040", "#102c28")
BLAZE = swatch("#ffd050", "#ff4818", glow=1.0)

BUILD = Build(
    hip=(0.22, 0.42, -0.26),
    knee=0.22,
    waist=0.5,
    neck=(0, 0.56, 0.3),
    shoulder=(0.32, 0.44, 0.2),
    elbow=0.22,
    on_all_fours=True,
)
_ROOT = (0, 0.62, -0.34)
_TIP = (0, 0.72, -0.85)


def _beast(model: Model) -> None:
    tusk = tube([(0.18, 0.4, 0.64), (0.33, 0.42, 0.84), (0.3, 0.66, 1.0)], [0.08, 0.07, 0], 4)
    dress(
        model,
        "head",
        (tapered_box((0.58, 0.52), (0.3, 0.24), 0.5, 0.06).turn(x=96).at(0, 0.54, 0.56), ICE),
        (tapered_box((0.24, 0.17), (0.2, 0.14), 0.06, 0).turn(x=90).at(0, 0.52, 0.82), CREVASSE),
        (tusk.paired() + crystal(0.36).turn(x=35).at(0, 0.68, 0.62), FROST),
        (glare(0.2).turn(x=-58, y=28).at(0.14, 0.715, 0.58).paired(), CREVASSE),
        (glare(0.14).turn(x=-58, y=28).at(0.145, 0.73, 0.59).paired(), BLAZE),
        smooth=False,
    )
    shards = join(
        crystal(height).turn(x=-48, z=-110 * x).at(x, y, z)
        for height, x, y, z in (
            (0.52, 0, 0.8, 0.24),
            (0.46, 0.24, 0.74, 0.2),
            (0.46, -0.24, 0.74, 0.2),
            (0.4, 0.38, 0.58, 0.08),
            (0.4, -0.38, 0.58, 0.08),
        )
    )
    dress(
        model,
        "chest",
        (rock(0.9, 0.68, 0.95, 3, 22).at(0, 0.58, 0), ICE),
        (shards, FROST),
        smooth=False,
    )
    for upper, lower in (("arm", "forearm"), ("thigh", "shin")):
        BUILD.add_limbs(model, lathe([(0.08, 0.18), (0.14, 0.48)], 5), ICE, upper)
        BUILD.add_limbs(model, lathe([(0.13, 0), (0.08, 0.24)], 5), FROST, lower)


def _tongue(length: float, girth: float) -> Shape:
    path = [(0, 0, 0.05), (0, 0.03, -0.25), (0.03, 0.1, -0.6), (0, 0.24, -1.0)]
    return tube(path, [0.6 * girth, girth, 0.62 * girth, 0], 5).scale(length)


def _tail(model: Model) -> None:
    licks = join(
        _tongue(0.72, 0.17).turn(y=-22).at(0.17, 0, 0).turn(z=z) for z in (0, 60, 120, 180)
    )
    for shape, bone in (
        ((_tongue(0.95, 0.3) + licks).at(*_ROOT), "tail"),
        (_tongue(0.85, 0.17).at(*_TIP), "tail_tip"),
    ):
        model.add(shape, BLAZE, bone=bone, shade=lambda _x, _y, z: 1.3 + 0.95 * z)


def figure() -> Figure:
    model = Model()
    _beast(model)
    _tail(model)
    bones = {
        "tail": Bone("hips", _ROOT, lambda pose: (0, 7 * wave(pose.key / 360), 0), swells=True),
        "tail_tip": Bone("tail", _TIP, lambda pose: (0, 20 * wave(pose.key / 360, 0.25), 0)),
    }
    return Figure("comet", model, BUILD, CLIPS, 1200, bones, keeps_facets=True)
