"""The Overseer: a locomotive's boiler on legs, with a whistle for a head, a hammer and a ram."""

from figures.domains import glare
from figures.eras import BRASS, COPPER, FIRE, IRON, STEEL
from figures.overseer_clips import CLIPS
from figures.parts import arc, cog, disc, dress
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import Swatch, swatch
from toolkit.shapes import box, cylinder, lathe, sphere, tapered_box, torus

# Cold, where the Factory's floor is warm.
BOILER = swatch("#40646c", "#18242e", glow=0.1)
SOOT = swatch("#2c2c38", "#14141c")
STEAM = swatch("#ffffff", "#c8d4e4", glow=0.5)

BUILD = Build(
    hip=(0.52, 1.15, 0),
    knee=0.68,
    waist=1.3,
    neck=(0, 2.7, 0.42),
    shoulder=(1.2, 2.3, 0),
    elbow=1.66,
    hand=0.95,
    second_grip=-0.45,
)
_SPOUT = (0, 3.62, 0.42)
_WHEEL = (0, 2.0, -1.2)


def _whistle(model: Model) -> None:
    def chime(radius: float, mouth: float, top: float) -> list[tuple[Shape, Swatch]]:
        """A cup, a gap full of fire, and a capped pipe."""
        cup = [(0.4 * radius, mouth - 0.34), (radius, mouth - 0.1), (radius, mouth)]
        cap = [(1.14 * radius, top - 0.16), (1.14 * radius, top - 0.08), (0.6 * radius, top)]
        return [
            (lathe(cup, 8), BRASS),
            (lathe(cap, 8), STEEL),
            (lathe([(0.84 * radius, mouth), (0.84 * radius, mouth + 0.16)], 8), FIRE),
            (lathe([(radius, mouth + 0.14), (radius, top - 0.1)], 8), STEEL),
            (lathe([(0.42 * radius, top), (0.36 * radius, top + 0.02)], 8), SOOT),
        ]

    flanks = (
        (shape.at(0.54, 0, -0.08).paired(), colour) for shape, colour in chime(0.18, 0.2, 0.86)
    )
    dress(
        model,
        "head",
        *chime(0.36, 0.24, 1.1),
        *flanks,
        (box(0.07, 0.18, 0.07, 0).at(0, 0.31, 0.31).around(10), BRASS),
        (glare(0.32, 0.12).turn(y=24).at(0.15, 0.64, 0.28).paired(), SOOT),
        (glare(0.21, 0.12).turn(y=24).at(0.16, 0.64, 0.3).paired(), FIRE),
        place=lambda shape: shape.at(0, 2.7, 0.42),
    )
    puffs = ((0.2, 0, 0.22), (0.32, 0.14, 0.56), (0.3, -0.3, 0.78), (0.42, 0.12, 1.08))
    cloud = join(sphere(size, 6, 4).at(x, y, -0.3 * y) for size, x, y in puffs)
    # Modelled small and swollen by the clips, so that it adds nothing to the figure's bounds.
    dress(model, "steam", (cloud.scale(0.1).at(*_SPOUT), STEAM))


def _boiler(model: Model) -> None:
    def lying(shape: Shape) -> Shape:
        return shape.turn(x=78).at(0, 2.0, -0.08)

    hoop = lathe([(0.84, -0.08), (0.89, -0.05), (0.89, 0.05), (0.84, 0.08)], 12, caps=False)
    spokes = box(0.13, 0.08, 0.5, 0).at(0, 1.03, 0.27).around(6)
    dress(
        model,
        "chest",
        (lathe([(0.6, -1.08), (0.85, -0.9), (0.85, 0.85), (0.66, 0.98)], 12), BOILER),
        (join(hoop.at(0, y, 0) for y in (-0.78, -0.05, 0.76)), BRASS),
        (torus(0.54, 0.08, 12, 4).at(0, 0.99, 0), COPPER),
        (lathe([(0.5, 0.985), (0, 1.02)], 12), FIRE),
        (spokes, SOOT),
        (lathe([(0.22, 1.0), (0.16, 1.14)], 6), BRASS),
        (lathe([(0.06, 0), (0, 0.08)], 4).at(0, 0.91, 0.75).around(12), STEEL),
        place=lying,
    )
    dress(
        model,
        "chest",
        (lathe([(0.3, 0), (0.3, 0.16), (0.2, 0.3), (0, 0.34)], 8).at(0, 2.68, -0.6), SOOT),
        (
            join(
                box(0.3, 0.06, 0.09, 0).turn(z=-36).at(0.5, 2.65 + 0.2 * z, z)
                for z in (-0.72, -0.54, -0.36)
            ).paired(),
            FIRE,
        ),
    )
    dress(
        model,
        "chest",
        (arc(0.38, 0.52, -85, 85, 0.62, 6), BOILER),
        (arc(0.5, 0.55, -88, 88, 0.16, 6), BRASS),
        (disc(0.36, 0.6).at(0, 0, -0.3), IRON),
        place=lambda shape: shape.turn(y=90).at(1.14, 2.3, 0).paired(),
    )
    dress(
        model,
        "key",
        (cog(0.66, 0.16, 9).at(*_WHEEL), COPPER),
        (box(0.3, 0.3, 0.3).at(*_WHEEL), STEEL),
    )
    plough = join(
        box(0.11, 0.66, 0.1, 0).turn(x=-38, z=32 * x).at(x, 0.98, 0.84 - 0.5 * abs(x))
        for x in (-0.44, -0.22, 0, 0.22, 0.44)
    )
    dress(model, "hips", (box(1.1, 0.5, 1.1, 0.1).at(0, 1.16, 0), SOOT), (plough, STEEL))


def _limbs(model: Model) -> None:
    for shape, colour, bone in (
        (lathe([(0.16, 1.66), (0.16, 2.3)], 6), STEEL, "arm"),
        (sphere(0.26, 6, 4).at(0, 1.66, 0), COPPER, "arm"),
        (lathe([(0.35, 1.1), (0.35, 1.45), (0.22, 1.6)], 8), BOILER, "forearm"),
        (lathe([(0.38, 1.06), (0.38, 1.2)], 8), BRASS, "forearm"),
        (lathe([(0.18, 0.6), (0.2, 1.28)], 6), STEEL, "thigh"),
        (lathe([(0.3, 0.2), (0.35, 0.62), (0.22, 0.76)], 8), BOILER, "shin"),
        (tapered_box((0.68, 1.0), (0.56, 0.7), 0.28, 0.06).on(0, 0, 0.12), IRON, "shin"),
        (tapered_box((0.6, 0.26), (0.5, 0.14), 0.24, 0).on(0, 0, 0.56), BRASS, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)
    dress(
        model,
        "ram",
        (lathe([(0.15, 0.9), (0.15, 1.6)], 6), STEEL),
        (lathe([(0.3, 0.84), (0.3, 0.98)], 8), FIRE),
        (cylinder(0.44, 0.26, 8).at(0, 0.74, 0), STEEL),
        place=lambda shape: shape.at(BUILD.shoulder[0], 0, 0),
    )


def _hammer(model: Model) -> None:
    def head(shape: Shape) -> Shape:
        return shape.turn(x=90).at(0, 1.65, 0)

    bands = join(lathe([(0.5, y), (0.5, y + 0.12)], 8) for y in (-0.48, 0.24))
    dress(
        model,
        "hammer",
        (head(lathe([(0.2, -0.72), (0.46, -0.52), (0.46, 0.4)], 8)), BOILER),
        (head(bands), BRASS),
        (
            head(lathe([(0.475, -0.14), (0.475, 0.02)], 8) + lathe([(0.3, 0.4), (0.3, 0.56)], 8)),
            FIRE,
        ),
        (head(cylinder(0.54, 0.28, 8).at(0, 0.68, 0)), STEEL),
        (lathe([(0.13, -0.6), (0.09, -0.45), (0.1, 1.3)], 6), COPPER),
        (box(0.46, 0.44, 0.46, 0.09), IRON),
        place=lambda shape: shape.at(*BUILD.grip().at),
    )


def figure() -> Figure:
    model = Model()
    for add in (_whistle, _boiler, _limbs, _hammer):
        add(model)
    fist = (BUILD.shoulder[0], BUILD.hand, 0)
    bones = {
        "hammer": BUILD.grip(),
        "ram": Bone("forearm_l", fist, slide=lambda pose: (0, -pose.extend, 0)),
        "steam": Bone("head", _SPOUT, swells=True),
        "key": Bone("chest", _WHEEL),
    }
    return Figure("overseer", model, BUILD, CLIPS, 4200, bones)
