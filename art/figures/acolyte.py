"""The acolyte: a moon mask under a curling hood, a saffron robe, and a crescent blade."""

from figures.acolyte_clips import CLIPS
from figures.domains import glare, rags
from figures.eras import NIGHT, STARLIGHT, STONE, gem
from figures.forms import spun
from figures.hands import mitten
from figures.parts import disc, dress, polar, star
from figures.rig import Figure
from figures.skeleton import Build
from figures.skin import skirted
from toolkit.geometry import Vec3
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import lathe, loft, tapered_box, tube

SAFFRON = swatch("#ffc040", "#d87c1c", glow=0.14)
MOON = swatch("#ffffff", "#d8d0ff", glow=0.55)

BUILD = Build(
    hip=(0.12, 0.62, 0),
    knee=0.3,
    waist=0.8,
    neck=(0, 1.24, 0.02),
    shoulder=(0.29, 1.12, 0),
    elbow=0.86,
    hand=0.56,
)


def _head(model: Model) -> None:
    curl = [(0, 1.2, 0), (0, 1.42, 0), (0, 1.62, -0.08), (0, 1.76, -0.26), (0, 1.72, -0.5)]
    dress(
        model,
        "head",
        (tube(curl, [0.17, 0.25, 0.17, 0.08, 0], 9), SAFFRON),
        (gem(0.07).at(0, 1.64, -0.52), STARLIGHT),
    )
    dress(
        model,
        "head",
        (disc(0.235, -0.14, 10).flipped(), NIGHT),
        (disc(0.195, 0.05, 10), MOON),
        (glare(0.11, 0.03).at(0.08, 0, 0.05).paired(), NIGHT),
        (star(0.055, 0.02).at(0, 0.1, 0.055), STARLIGHT),
        place=lambda shape: shape.turn(x=-26).at(0, 1.44, 0.22),
    )


def _robe(model: Model) -> None:
    bodice = lathe([(0.18, 0.76), (0.22, 0.96), (0.26, 1.1)], 8).scale(1, 1, 0.8)
    dress(model, "spine", (bodice, SAFFRON))
    dress(
        model,
        "chest",
        (rags([(0.37, 1.08), (0.14, 1.26)], 0.13).scale(1, 1, 0.8), STONE),
        (star(0.11, 0.04).turn(x=-20).at(0, 1.02, 0.28), STARLIGHT),
    )
    dress(
        model,
        "hips",
        (rags([(0.38, 0.2), (0.27, 0.52), (0.18, 0.82)], 0.06), SAFFRON),
        (lathe([(0.23, 0.74), (0.21, 0.85)], 8), NIGHT),
        (tapered_box((0.22, 0.04), (0.12, 0.04), 0.58, 0).turn(x=-19).at(0, 0.48, 0.33), NIGHT),
    )
    for shape, colour, bone in (
        (spun([(0.15, 0.64), (0.085, 0.86), (0.085, 1.14)], 6), SAFFRON, "whole_arm"),
        (mitten(0.14).at(0, 0.55, 0), STONE, "forearm"),
        (lathe([(0.05, 0.05), (0.06, 0.3), (0.05, 0.6)], 4), NIGHT, "whole_leg"),
        (tapered_box((0.14, 0.3), (0.1, 0.14), 0.09, 0).on(0, 0, 0.06), STONE, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def _crescent(model: Model) -> None:
    rings: list[list[Vec3]] = [[(*polar(0.4, -25), 0)]]
    for index, width in enumerate((0.09, 0.16, 0.2, 0.21, 0.2, 0.16, 0.09)):
        angle, ridge = 4 + 29 * index, 0.42 - 0.65 * width
        section = ((0.42, 0), (ridge, 0.04), (0.42 - width, 0), (ridge, -0.04))
        rings.append([(*polar(radius, angle), z) for radius, z in section])
    rings.append([(*polar(0.4, 207), 0)])
    dress(
        model,
        "weapon",
        (loft(rings).turn(z=-18).turn(y=-90).at(0, 0.6, -0.06), MOON),
        (lathe([(0.04, -0.16), (0.04, 0.3)], 4), NIGHT),
        (gem(0.075).at(0, 0.24, 0), STARLIGHT),
        place=lambda shape: shape.at(*BUILD.grip().at),
        smooth=False,
    )


def figure() -> Figure:
    model = Model()
    for add in (_head, _robe, _crescent):
        add(model)
    bones, blends = {"weapon": BUILD.grip()}, {"hips": skirted(BUILD, "shin", 0.15, 0.55)}
    return Figure("acolyte", model, BUILD, CLIPS, 1200, bones, BUILD.joints(), blends)
