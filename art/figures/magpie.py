"""The magpie: a pied, beaked thief, bent under a sack that glows with what it has stolen."""

from figures.domains import leaf, spike
from figures.eras import STARLIGHT, gem
from figures.magpie_clips import CLIPS
from figures.parts import disc, dress, star
from figures.rig import Figure
from figures.skeleton import Bone, Build
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import lathe, sphere, tube

BLACK = swatch("#40446c", "#181828", glow=0.08)
WHITE = swatch("#ffffff", "#c4cce0", glow=0.12)
SHEEN = swatch("#68d868", "#6848e0", glow=0.3)
BEAK = swatch("#ffb038", "#e86820", glow=0.15)
SACK = swatch("#ffd858", "#e08c20", glow=0.6)
LOOT = swatch("#ffffe0", "#ffe470", glow=1.0)
CORD = swatch("#9c5430")

BUILD = Build(
    hip=(0.11, 0.44, 0),
    knee=0.24,
    waist=0.5,
    neck=(0, 0.82, 0.14),
    shoulder=(0.22, 0.74, 0.06),
    elbow=0.55,
    hand=0.34,
)
_KNOT = (0, 0.78, -0.08)


def _bird(model: Model) -> None:
    crest = join(leaf(0.28).turn(x=-125, z=z).at(0, 1.1, 0.22) for z in (-28, 0, 28))

    dress(
        model,
        "head",
        (sphere(0.19, 8, 5).at(0, 0.98, 0.24), WHITE),
        (lathe([(0.2, 0.96), (0.18, 1.1)], 8).at(0, 0, 0.24) + crest, BLACK),
        (spike((0, 0.96, 0.37), (0, 0.92, 0.82), 0.105), BEAK),
    )
    dress(
        model,
        "head",
        (disc(0.075, 0.04, 6), LOOT),
        (disc(0.035, 0.02, 5).at(-0.015, 0, 0.04), BLACK),
        place=lambda shape: shape.turn(x=-25, y=40).at(0.115, 1.04, 0.38).paired(),
    )
    dress(model, "jaw", (spike((0, 0.89, 0.35), (0, 0.87, 0.68), 0.065), BEAK))
    dress(
        model,
        "chest",
        (sphere(0.24, 8, 4).scale(1, 1.15, 1).at(0, 0.62, 0.02), BLACK),
        (sphere(0.2, 7, 4).scale(1, 1.1, 1).at(0, 0.6, 0.11), WHITE),
        (
            tube(
                [(0.15, 0.85, -0.1), (0.13, 0.82, 0.18), (-0.04, 0.62, 0.32), (-0.22, 0.5, 0.12)],
                0.03,
                3,
            ),
            CORD,
        ),
    )
    tail = join(
        leaf(size, 0.14).turn(x=-8, y=180 + y) for size, y in ((0.7, -18), (0.95, 0), (0.7, 18))
    )
    dress(model, "cape", (tail.at(0, 0.42, -0.12), SHEEN))
    feathers = join(leaf(0.38, 0.22).turn(x=90 + x).at(0, 0.57, 0) for x in (0, 25, 50))
    toes = join(
        spike((0, 0.035, 0), (x, 0.02, z), 0.045, 3)
        for x, z in ((-0.1, 0.2), (0.1, 0.2), (0, -0.12))
    )
    for shape, colour, bone in (
        (lathe([(0.06, 0.48), (0.08, 0.6), (0.09, 0.72), (0, 0.8)], 5), WHITE, "whole_arm"),
        (feathers, SHEEN, "forearm"),
        (lathe([(0.04, 0.19), (0.055, 0.29), (0.1, 0.48)], 5), BLACK, "whole_leg"),
        (lathe([(0.03, 0.02), (0.035, 0.2)], 4) + toes, BEAK, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def _sack(model: Model) -> None:
    bag = lathe(
        [(0.14, -0.33), (0.34, -0.2), (0.37, 0.02), (0.27, 0.2), (0.16, 0.27), (0.24, 0.38)], 8
    )
    coins = join(
        disc(0.08, 0.03, 6).turn(x=-50).at(0, 0.42, 0.11).turn(y=y) for y in (20, 140, 260)
    )
    dress(
        model,
        "sack",
        (bag.jitter(0.015, 2), SACK),
        (lathe([(0.2, 0.23), (0.19, 0.3)], 8), CORD),
        (coins + star(0.15, 0.04).turn(x=-20, y=110).at(0.35, 0.04, -0.12).paired(), LOOT),
        (gem(0.09).at(0, 0.44, 0), STARLIGHT),
        place=lambda shape: shape.turn(x=-26).at(0, 0.8, -0.38),
    )


def figure() -> Figure:
    model = Model()
    _bird(model)
    _sack(model)
    bones = {
        "jaw": Bone("head", (0, 0.9, 0.35)),
        "cape": Bone("hips", (0, 0.42, -0.12)),
        "sack": Bone(
            "chest",
            _KNOT,
            lambda pose: (40 * pose.extend, 0, -pose.cape[2]),
            swells=True,
            slide=lambda pose: (0, 0.3 * pose.extend, 0),
        ),
    }
    return Figure("magpie", model, BUILD, CLIPS, 1200, bones, BUILD.joints())
