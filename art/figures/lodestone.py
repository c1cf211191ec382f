"""The lodestone: a squat walker under a horseshoe magnet, one pole scarlet and the other blue."""

from figures.eras import BRASS, COPPER, IRON, STEEL
from figures.lodestone_clips import CLIPS
from figures.parts import arc, disc, dress
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, extrude, lathe, sphere, tapered_box, tube

NORTH = swatch("#ffc838", "#d0841c", glow=0.12)
SOUTH = swatch("#5488ff", "#2c40b8", glow=0.12)
SPARK = swatch("#fffcc0", "#ffe040", glow=1.0)

BUILD = Build(hip=(0.36, 0.5, 0), knee=0.28, waist=0.56, neck=(0, 0.86, -0.06))
_FIELD = (0, 0.55, 0)
_GAP = (0, 1.74, -0.06)


def _magnet(model: Model) -> None:
    def mounted(shape: Shape) -> Shape:
        return shape.at(0, 1.44, -0.06)

    pole = arc(0.3, 0.62, 90, 180, 0.36, 4) + box(0.32, 0.24, 0.36, 0).at(0.46, 0.12, 0)
    coil = join(arc(0.26, 0.66, angle - 6, angle + 6, 0.44, 1) for angle in (164, 180, 196))
    dress(
        model,
        "head",
        (pole, NORTH),
        (pole.mirrored(), SOUTH),
        (box(0.35, 0.26, 0.39, 0.04).at(0.46, 0.36, 0).paired(), STEEL),
        (coil, COPPER),
        place=mounted,
    )
    bolt = tube([(-0.3, 0, 0), (-0.1, 0.12, 0.04), (0.08, -0.08, -0.04), (0.3, 0.04, 0)], 0.045, 3)
    dress(model, "bolt", (bolt.at(*_GAP), SPARK))


def _walker(model: Model) -> None:
    dress(
        model,
        "chest",
        (lathe([(0.28, 0.34), (0.48, 0.48), (0.48, 0.68), (0.3, 0.86)], 8).at(0, 0, 0.06), STEEL),
        (lathe([(0.51, 0.46), (0.51, 0.56)], 8).at(0, 0, 0.06), BRASS),
        (sphere(0.17, 6, 3).at(0.46, 0.52, 0).paired(), COPPER),
    )
    dress(
        model,
        "chest",
        (disc(0.24, 0.22).at(0, 0, -0.12), IRON),
        (disc(0.14, 0.05).at(0, -0.01, 0.1), SPARK),
        (
            extrude([(0, 0.06), (0.24, 0.16), (0.22, 0.24), (0, 0.17)], 0.2, 0)
            .at(0, 0, 0.08)
            .paired(),
            BRASS,
        ),
        place=lambda shape: shape.turn(x=-22).at(0, 0.66, 0.52),
    )
    for shape, colour, bone in (
        (lathe([(0.08, 0.26), (0.09, 0.54)], 5), IRON, "thigh"),
        (lathe([(0.12, 0.1), (0.15, 0.32)], 6), COPPER, "shin"),
        (tapered_box((0.34, 0.5), (0.26, 0.32), 0.14, 0).on(0, 0, 0.08), BRASS, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)
    # The field hides inside the body until a clip swells it.
    dashes = arc(0.25, 0.265, -20, 20, 0.012, 3).turn(x=90).around(6)
    dress(model, "field", (dashes.at(*_FIELD), SPARK))


def figure() -> Figure:
    model = Model()
    _magnet(model)
    _walker(model)
    bones = {
        "field": Bone("hips", _FIELD, lambda pose: (0, pose.key, 0), swells=True),
        "bolt": Bone("head", _GAP, lambda pose: (3 * pose.key, 0, 0)),
    }
    return Figure("lodestone", model, BUILD, CLIPS, 1200, bones)
