"""The Ash Regent: a giant king in charred plate, haloed in fire, with a molten greatsword."""

from figures.ash_regent_clips import CLIPS, SIZE
from figures.domains import BLAZE, flame, glare
from figures.eras import gem
from figures.forms import (
    band,
    boot,
    cloth,
    curve,
    gown,
    limb,
    lining,
    patch,
    piping,
    spread,
    spun,
    trunk,
)
from figures.hands import fist, hand
from figures.parts import dress
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.skin import skirted
from toolkit.geometry import Shape, Vec3, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import extrude, lathe, torus, tube

PLATE = swatch("#54404a", "#1c1016", glow=0.16)
CHAR = swatch("#261c24", "#0c080c")
MANTLE = swatch("#74203c", "#380e22", glow=0.26)
# His floor is dark with fiery cracks, as he is, so it is the ash that outlines him.
ASHEN = swatch("#ccc4c8", "#746870", glow=0.2)
# Paler than the lava of his arena, which would otherwise hide his outline.
WHITE_HEAT = swatch("#ffd880", "#ff8420", glow=1.0)
TARNISH = swatch("#b07038", "#54301c", glow=0.12)

BUILD = Build(
    hip=(0.3, 1.45, 0),
    knee=0.8,
    waist=1.7,
    neck=(0, 2.72, 0.06),
    shoulder=(0.74, 2.48, 0),
    elbow=1.88,
    hand=1.22,
    second_grip=-0.38,
)
_HALO: Vec3 = (0, 3.25, -0.68)
_PAULDRON = ((0.46, -0.06), (0.43, 0.13), (0.27, 0.29), (0, 0.35))
_CAPE = gown(
    (
        (2.7, 0.62, 0.2, -0.38),
        (2.2, 1.0, 0.1, -0.68),
        (1.3, 1.3, 0.1, -0.9),
        (0.42, 1.55, 0.1, -1.15),
    ),
    7,
    0.14,
    0.14,
    arc=80,
)


def _horn(root: Vec3, bend: Vec3, tip: Vec3, radius: float) -> Shape:
    return limb([(*root, radius), (*bend, 0.62 * radius), (*tip, 0)], 6)


def crown() -> Shape:
    points = join(
        _horn((0, 0.04, 0.27), (0, height / 2, 0.33), (0, height, 0.46), 0.095).turn(y=45 * index)
        for index, height in enumerate((0.8, 0.46, 0.66, 0.46, 0.6, 0.46, 0.66, 0.46))
    )
    ring = [(0.32, 0), (0.35, 0.14), (0.28, 0.14), (0.26, 0), (0.32, 0)]
    return lathe(ring, 16, caps=False) + points


def _head(model: Model) -> None:
    helm = (
        (2.7, 0.15, 0.3, -0.08),
        (2.86, 0.28, 0.38, -0.18),
        (3.1, 0.3, 0.37, -0.22),
        (3.24, 0.24, 0.3, -0.16),
    )
    beard = join(
        _horn((x, 2.88, 0.33 - abs(x) / 3), (1.15 * x, 2.72, 0.45), (x, 2.42 + abs(x), 0.56), 0.075)
        for x in (-0.2, -0.1, 0, 0.1, 0.2)
    )
    brow = limb([(0, 3.0, 0.41, 0.04), (0.15, 3.1, 0.38, 0.05), (0.3, 3.16, 0.22, 0.03)], 5)
    dress(
        model,
        "head",
        (trunk(helm, 14) + brow.paired(), CHAR),
        (beard, ASHEN),
        (glare(0.19).turn(y=24).at(0.13, 3.0, 0.35).paired(), WHITE_HEAT),
        (crown().at(0, 3.16, 0.04), ASHEN),
        (band(0.345, 3.22, 0.09, 0.03, 16).at(0, 0, 0.04), WHITE_HEAT),
        (flame(0.62, 7).at(0, 3.2, 0.04), BLAZE),
    )
    rays = join(
        gem(0.06, 4.6 - 2 * (index % 2)).at(0, 1.02, 0).turn(z=24 * index) for index in range(-4, 5)
    )
    halo = torus(0.76, 0.05, 28, 5).turn(x=90) + rays
    dress(model, "halo", (halo.turn(x=-20).at(*_HALO), WHITE_HEAT))


def _torso(model: Model) -> None:
    plate = (
        (1.86, 0.38, 0.3, -0.28),
        (2.15, 0.57, 0.46, -0.38),
        (2.48, 0.64, 0.46, -0.42),
        (2.74, 0.3, 0.26, -0.22),
    )
    core = ((1.55, 0.36, 0.28, -0.27), (1.8, 0.35, 0.28, -0.26), (2.0, 0.36, 0.28, -0.26))
    crack = tube([(0, 2.3, 0.48), (0.2, 2.38, 0.46), (0.34, 2.52, 0.38)], [0.055, 0.045, 0], 4)
    dress(
        model,
        "spine",
        (trunk(core, 14), WHITE_HEAT),
        (trunk(plate, 18), PLATE),
        (spun([(0.3, 2.6), (0.22, 2.76), (0.18, 2.92)], 10).at(0, 0, 0.05), CHAR),
    )
    collar = gown(
        ((3.08, 0.8, 0.3, -0.62), (2.8, 0.56, 0.3, -0.44), (2.6, 0.5, 0.3, -0.36)), 1, 0, arc=78
    )

    def spiked(across: float, down: float) -> Vec3:
        x, y, z = collar(across, down)
        return x, y + (1 - down) * 0.2 * (round(across * 5) % 2), z

    ruff = patch(spiked, 10, spread(0, 1, 3))
    dress(
        model,
        "chest",
        (gem(0.14, 1.9).at(0, 2.26, 0.45) + crack.paired(), WHITE_HEAT),
        (ruff + lining(ruff, 0.03), MANTLE),
        (piping((spiked(across, 0) for across in spread(-1, 1, 10)), 0.04, 4), ASHEN),
    )
    dome = curve(_PAULDRON, 2)[:5]
    seam = tube(
        [(r, y, 0.04 * (-1) ** i) for i, (r, y) in enumerate(dome)], spread(0.035, 0.01, 4), 4
    )
    seams = join(seam.turn(y=yaw) for yaw in (-60, 0, 60))
    horns = join(
        _horn(
            (0, 0.22, z),
            (0.02, 0.52 - abs(z) / 2, 1.3 * z),
            (-0.1, 0.9 - 1.2 * abs(z), 1.8 * z),
            0.12,
        )
        for z in (-0.22, 0, 0.22)
    )
    dress(
        model,
        "chest",
        (spun(_PAULDRON, 16), PLATE),
        (band(0.47, -0.12, 0.14, 0.06, 16), ASHEN),
        (band(0.465, -0.02, 0.07, 0.03, 16) + seams, WHITE_HEAT),
        (horns, ASHEN),
        place=lambda shape: shape.turn(z=-26).at(0.84, 2.54, 0).paired(),
    )


def _skirt(model: Model) -> None:
    mail = gown(
        ((1.7, 0.38, 0.3, -0.3), (1.35, 0.54, 0.42, -0.42), (0.9, 0.62, 0.48, -0.48)), 8, 0.06, 0.14
    )

    def tasset(across: float, down: float) -> Vec3:
        y = 1.62 - down * (0.66 - 0.2 * abs(across))
        return (0.17 + 0.08 * down) * across, y, 0.42 + 0.26 * down**0.7 - 0.07 * across**2

    plate = patch(tasset, 4, spread(0, 1, 3))
    rim = piping((tasset(across, 1) for across in spread(-1, 1, 4)), 0.045, 4)
    tabard = plate.at(0, -1.62, -0.42).scale(0.8, 1.6, 0.8).at(0, 1.62, 0.37).turn(x=-1)
    dress(
        model,
        "hips",
        (patch(mail, 32, spread(0, 1, 3)), CHAR),
        (band(0.4, 1.64, 0.17, 0.05, 16).scale(1, 1, 0.82), TARNISH),
        (tabard + lining(tabard, 0.02), MANTLE),
    )
    for yaw in (52, 104):
        dress(model, "hips", ((plate + lining(plate, 0.03)).turn(y=yaw).paired(), PLATE))
        dress(model, "hips", (rim.turn(y=yaw).paired(), ASHEN))


def _cape(model: Model) -> None:
    dress(model, "cape", (cloth(_CAPE, 28, spread(0, 0.87, 6), 0.04), MANTLE))
    edge = tube([_CAPE(1, down) for down in spread(0.1, 0.95, 5)], spread(0.04, 0.07, 5), 4)
    dress(
        model,
        "cape",
        (cloth(_CAPE, 28, (0.87, 0.96), 0.04) + edge.paired(), ASHEN),
        (cloth(_CAPE, 28, (0.96, 1)), WHITE_HEAT),
    )


def _limbs(model: Model) -> None:
    for shape, colour, bone in (
        (spun([(0.13, 1.6), (0.17, 1.88), (0.22, 2.25), (0.15, 2.6)], 10), CHAR, "whole_arm"),
        (spun([(0.3, 2.1), (0.28, 2.26), (0.18, 2.42)], 12, 1).at(0.04, 0, 0), PLATE, "arm"),
        (spun([(0.14, 1.34), (0.19, 1.52), (0.27, 1.78)], 12), PLATE, "forearm"),
        (band(0.265, 1.77, 0.06, 0.02, 12), WHITE_HEAT, "forearm"),
        (_horn((0.1, 1.62, -0.1), (0.26, 1.8, -0.2), (0.3, 2.08, -0.3), 0.1), ASHEN, "forearm"),
        (spun([(0.14, 0.55), (0.18, 0.82), (0.25, 1.25), (0.2, 1.6)], 10), CHAR, "whole_leg"),
        (spun([(0.17, 0.2), (0.21, 0.45), (0.25, 0.74)], 12), PLATE, "shin"),
        (_horn((0, 0.66, 0.14), (0, 0.86, 0.28), (0, 1.12, 0.32), 0.15), ASHEN, "shin"),
        (boot(0.42, 0.25, 0.74), PLATE, "shin"),
        (_horn((0, 0.14, 0.2), (0, 0.13, 0.46), (0, 0.14, 0.7), 0.16), ASHEN, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)
    dress(model, "weapon", (fist(0.35, -40).at(*BUILD.grip().at), ASHEN))
    dress(model, "forearm_l", (hand(0.35, 0.55, 0.4).at(BUILD.shoulder[0] - 0.05, 1.16, 0), ASHEN))


def _symmetric(half: list[tuple[float, float]], depth: float) -> Shape:
    outline = half + [(-x, y) for x, y in reversed(half) if x]
    return extrude(outline, depth, 0).turn(y=90)


def greatsword() -> Model:
    """Its grip is at the origin."""
    model = Model()
    edge = [(0.16, 0.25), (0.17, 0.55), (0.3, 0.66), (0.21, 0.8), (0.26, 2.0), (0, 2.45)]
    guard = limb([(0, 0.27, 0, 0.11), (0, 0.28, 0.34, 0.085), (0, 0.54, 0.58, 0)], 6)
    for shape, colour in (
        (_symmetric(edge, 0.06), WHITE_HEAT),
        (_symmetric([(0.12, 0.25), (0.18, 1.96), (0, 2.26)], 0.12), CHAR),
        (guard.around(2), TARNISH),
        (lathe([(0.06, -0.58), (0.06, 0.2)], 8), CHAR),
        (gem(0.12).at(0, -0.64, 0), WHITE_HEAT),
    ):
        model.add(shape, colour, bone="weapon", shade=(0.3, 1))
    return model


def figure() -> Figure:
    model = Model()
    for add in (_head, _torso, _skirt, _cape, _limbs):
        add(model)
    model.include(greatsword(), lambda shape: shape.at(*BUILD.grip().at))
    bones = {
        "weapon": BUILD.grip(),
        "halo": Bone("chest", _HALO, swells=True),
        "cape": Bone("chest", (0, 2.6, -0.4)),
        "cape_hem": Bone("cape", (0, 1.5, -0.8)),
    }
    cape = ((0.8, "cape_hem"), (2.0, "cape"), (2.2, "cape"), (2.66, "chest"))
    return Figure(
        "ash_regent",
        model,
        BUILD,
        CLIPS,
        9000,
        bones,
        drapes={**BUILD.joints(), "cape": cape},
        blends={"hips": skirted(BUILD, "thigh", 0.8, 0.65)},
        size=SIZE,
    )
