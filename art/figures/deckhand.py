"""The deckhand: a drowned sailor in a yellow sou'wester and a striped jersey, with a boat hook."""

from figures.deckhand_clips import CLIPS
from figures.domains import glare, rags, spike
from figures.eras import BONE, DEEP, LIVE_CORAL, LURE, STEEL, barnacle, coral
from figures.hands import mitten
from figures.parts import dress
from figures.rig import Figure
from figures.skeleton import Build
from figures.skin import skirted
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import lathe, sphere, tapered_box, tube

OILSKIN = swatch("#ffd83c", "#d08a18", glow=0.1)
NAVY = swatch("#3c50a0", "#202858")
SKIN = swatch("#b8d0c0", "#64908c")
TIMBER = swatch("#d8a068", "#8c5c3c")
KELP = swatch("#78b048", "#2c6440")

BUILD = Build(
    hip=(0.16, 0.56, 0),
    knee=0.32,
    waist=0.66,
    neck=(0, 1.18, 0.1),
    shoulder=(0.4, 1.08, 0),
    elbow=0.8,
    hand=0.48,
    second_grip=-0.3,
)


def _head(model: Model) -> None:
    beard = join(
        spike((x, 0.08, 0.15), (1.4 * x, -0.2 + abs(x), 0.27), 0.07, 3) for x in (-0.1, 0, 0.1)
    )
    # The brim is short in front and long behind, which leaves the eyes in view from above.
    brim = lathe([(0.37, 0.24), (0.2, 0.35)], 8).scale(1, 1, 1.05).turn(x=-14).at(0, 0.02, -0.04)
    dress(
        model,
        "head",
        (sphere(0.21, 8, 5).at(0, 0.16, 0.02), SKIN),
        (glare(0.16).turn(y=22).at(0.085, 0.19, 0.185).paired(), DEEP),
        (glare(0.1).turn(y=22).at(0.09, 0.19, 0.2).paired(), LURE),
        (beard, KELP),
        (brim, OILSKIN),
        (lathe([(0.21, 0.33), (0.17, 0.47), (0, 0.53)], 8).turn(x=-14).at(0, 0, -0.02), OILSKIN),
        (barnacle(0.08).turn(z=-45).at(0.18, 0.37, -0.1), BONE),
        place=lambda shape: shape.turn(x=-16).at(0, 1.2, 0.16),
    )


def _body(model: Model) -> None:
    jersey = [(0.26, 0.64), (0.3, 0.75), (0.33, 0.85), (0.35, 0.95), (0.35, 1.06), (0.18, 1.22)]
    for index in range(len(jersey) - 1):
        band = lathe(jersey[index : index + 2], 10, caps=index == 4).scale(1, 1, 0.8)
        model.add(band, NAVY if index % 2 else BONE, bone="spine", smooth=True, shade=(0.7, 1))
    crust = join(
        barnacle(size).turn(x=x, z=z).at(0.36 - z / 400, 1.17 - abs(x) / 900, x / 330)
        for size, x, z in ((0.14, 0, -25), (0.1, 45, -10), (0.11, -50, -20))
    )
    dress(
        model,
        "chest",
        (crust, SKIN),
        (coral(0.42).turn(z=-28, x=-15).at(0.4, 1.18, -0.08), LIVE_CORAL),
    )
    dress(model, "hips", (rags([(0.31, 0.5), (0.26, 0.68)], 0.08, 10).scale(1, 1, 0.85), OILSKIN))
    for shape, colour, bone in (
        (lathe([(0.115, 0.96), (0.13, 1.08), (0, 1.17)], 6), BONE, "whole_arm"),
        (lathe([(0.12, 0.86), (0.115, 0.96)], 6), NAVY, "whole_arm"),
        (lathe([(0.07, 0.56), (0.115, 0.7), (0.09, 0.79), (0.095, 0.87)], 6), SKIN, "whole_arm"),
        (mitten(0.2).at(-0.02, 0.46, 0), SKIN, "forearm"),
        (lathe([(0.11, 0.26), (0.12, 0.38), (0.125, 0.6)], 6), OILSKIN, "whole_leg"),
        (lathe([(0.09, 0.08), (0.14, 0.28)], 6), NAVY, "shin"),
        (tapered_box((0.2, 0.34), (0.16, 0.22), 0.11, 0).on(0, 0, 0.06), NAVY, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def _boat_hook(model: Model) -> None:
    crook = [(0, 0.92, 0), (0, 1.1, 0.14), (0, 1.08, 0.33), (0, 0.92, 0.4), (0, 0.74, 0.32)]
    dress(
        model,
        "weapon",
        (lathe([(0.04, -0.55), (0.045, 0.85)], 5), TIMBER),
        (lathe([(0.055, 0.8), (0.075, 1.0), (0, 1.42)], 4), STEEL),
        (tube(crook, [0.06, 0.07, 0.065, 0.055, 0], 4), STEEL),
        (lathe([(0.075, 0.66), (0.075, 0.8)], 5), OILSKIN),
        place=lambda shape: shape.at(*BUILD.grip().at),
    )


def figure() -> Figure:
    model = Model()
    for add in (_head, _body, _boat_hook):
        add(model)
    bones, blends = {"weapon": BUILD.grip()}, {"hips": skirted(BUILD, "thigh", 0.4, 0.6)}
    return Figure("deckhand", model, BUILD, CLIPS, 1200, bones, BUILD.joints(), blends)
