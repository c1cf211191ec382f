"""The linehand: a clockwork worker in green overalls and a flat cap, with a huge spanner."""

from figures.eras import BRASS, COPPER, FIRE, IRON, STEEL
from figures.linehand_clips import CLIPS
from figures.parts import cog, disc, dress
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, extrude, lathe, sphere, tapered_box

OVERALLS = swatch("#62dc7c", "#1e8058", glow=0.08)
TIN = swatch("#fff4dc", "#b8a890")

BUILD = Build(
    hip=(0.15, 0.62, 0),
    knee=0.34,
    waist=0.72,
    neck=(0, 1.24, 0.05),
    shoulder=(0.37, 1.12, 0),
    elbow=0.84,
    hand=0.54,
)
_WHEEL = (0, 1.1, -0.3)


def _head(model: Model) -> None:
    dress(
        model,
        "head",
        (lathe([(0.17, 0), (0.21, 0.08), (0.21, 0.34)], 8), TIN),
        (box(0.34, 0.13, 0.1, 0).at(0, 0.21, 0.17), IRON),
        (disc(0.06, 0.03, 6).at(0.085, 0.21, 0.22).paired(), FIRE),
        (tapered_box((0.24, 0.2), (0.34, 0.24), 0.11, 0).at(0, 0.04, 0.14), COPPER),
        (lathe([(0.21, 0.32), (0.28, 0.39), (0.22, 0.46), (0, 0.48)], 8), OVERALLS),
        (tapered_box((0.32, 0.16), (0.3, 0.12), 0.035, 0).turn(x=-12).at(0, 0.35, 0.27), TIN),
        (lathe([(0.06, 0.47), (0, 0.53)], 5), BRASS),
        place=lambda shape: shape.turn(x=-18).at(0, 1.22, 0.08),
    )


def _body(model: Model) -> None:
    dress(
        model,
        "chest",
        (tapered_box((0.38, 0.32), (0.58, 0.4), 0.44, 0.06).at(0, 1.0, 0), TIN),
        (tapered_box((0.44, 0.37), (0.5, 0.43), 0.26, 0).at(0, 0.85, 0), OVERALLS),
        (box(0.11, 0.28, 0.44, 0).at(0.16, 1.1, 0).paired(), OVERALLS),
        (disc(0.05, 0.03, 5).at(0.16, 1.0, 0.22).paired(), BRASS),
        (sphere(0.14, 6, 3).at(0.37, 1.14, 0).paired(), COPPER),
    )
    dress(model, "hips", (tapered_box((0.5, 0.34), (0.44, 0.36), 0.2, 0).at(0, 0.64, 0), OVERALLS))
    dress(
        model,
        "key",
        (cog(0.36, 0.09, 7), BRASS),
        (box(0.14, 0.14, 0.22, 0), IRON),
        place=lambda shape: shape.at(*_WHEEL),
    )
    for shape, colour, bone in (
        (lathe([(0.055, 0.82), (0.055, 1.1)], 4), IRON, "arm"),
        (lathe([(0.12, 0.62), (0.07, 0.86)], 5), TIN, "forearm"),
        (box(0.18, 0.18, 0.18, 0).at(0, 0.54, 0), COPPER, "forearm"),
        (lathe([(0.11, 0.3), (0.12, 0.68)], 5), OVERALLS, "thigh"),
        (lathe([(0.14, 0.12), (0.11, 0.36)], 5), OVERALLS, "shin"),
        (tapered_box((0.22, 0.38), (0.18, 0.26), 0.13, 0).on(0, 0, 0.06), COPPER, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def _spanner(model: Model) -> None:
    half = [(0.05, -0.2), (0.065, 0.6), (0.24, 0.74), (0.26, 0.95), (0.12, 1.13), (0.1, 0.86)]
    outline = [*half, (0, 0.8), *((-x, y) for x, y in reversed(half))]
    dress(
        model,
        "weapon",
        (extrude(outline, 0.11, 0), STEEL),
        (box(0.15, 0.3, 0.14, 0).at(0, 0.26, 0), COPPER),
        place=lambda shape: shape.at(*BUILD.grip().at),
        smooth=False,
    )


def figure() -> Figure:
    model = Model()
    for add in (_head, _body, _spanner):
        add(model)
    bones = {"weapon": BUILD.grip(), "key": Bone("chest", _WHEEL)}
    return Figure("linehand", model, BUILD, CLIPS, 1200, bones)
