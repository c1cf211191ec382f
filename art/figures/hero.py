"""The hero: a hooded wanderer-knight in teal and pale steel."""

import math

from figures.forms import (
    along,
    band,
    boot,
    curve,
    gown,
    limb,
    lining,
    patch,
    pebble,
    piping,
    spread,
    spun,
    trunk,
)
from figures.hands import fist, hand
from figures.hero_clips import CLIPS
from figures.hero_powers import POWERS
from figures.hero_two_handed import variants
from figures.parts import disc, dress
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.skin import skirted
from toolkit.geometry import Vec3
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import box, loft

TEAL = swatch("#35d2e6", "#0f6ea6")
LINING = swatch("#1a78ab", "#114d7e")
SCARF = swatch("#c9fbff", "#55d6ea")
STEEL = swatch("#eef3fa", "#72829f")
GOLD = swatch("#ffd977", "#d8922f")
LEATHER = swatch("#b07044", "#54301f")
CLOTH = swatch("#46527a", "#232840")
SHADOW = swatch("#0c1424", "#0c1424")
EYES = swatch("#a8fbff", "#38e4ff", glow=1.0)

BUILD = Build(
    hip=(0.14, 0.64, 0),
    knee=0.34,
    waist=0.76,
    neck=(0, 1.2, 0),
    shoulder=(0.32, 1.1, 0),
    elbow=0.84,
    hand=0.54,
)

# Half of a soft arch, from the chin up.
_ARCH = ((0, -0.27), (0.21, -0.225), (0.31, -0.04), (0.235, 0.19), (0, 0.315))
# The hood's slices from the brim back: size, y and z.
_HOOD = ((0.93, 1.47, 0.2), (1.02, 1.47, 0), (0.84, 1.48, -0.2), (0.42, 1.5, -0.36))
_PEAK = ((0.17, 1.43, -0.48), (0.03, 1.31, -0.53))
_PAULDRON = ((0.165, -0.02), (0.16, 0.06), (0.1, 0.13), (0, 0.155))
_CAPE = gown(
    (
        (1.2, 0.2, 0.1, -0.18),
        (1.0, 0.33, 0.1, -0.3),
        (0.7, 0.39, 0.1, -0.37),
        (0.37, 0.46, 0.1, -0.44),
    ),
    5,
    0.13,
    0.035,
    arc=72,
)


def _arch(size: float, y: float, z: float) -> list[Vec3]:
    """A slice of the hood. The brim leans back, so that the high camera sees the face."""
    half = curve([(-_ARCH[1][0], _ARCH[1][1]), *_ARCH], 3)[3:]
    outline = half + [[-x, up] for x, up in half[-2:0:-1]]
    rake = 0.6 * max(z, 0) + 2.6 * min(z + 0.3, 0)
    return [(x * size, y + up * size, z - rake * up * size) for x, up in outline]


def _face(x: float, y: float, lift: float) -> Vec3:
    """A point `lift` clear of the round head."""
    depth = math.sqrt(max(1 - (x / 0.25) ** 2 - ((y - 1.45) / 0.3) ** 2, 0))
    return x, y, 0.03 + 0.21 * depth + lift


def _head(model: Model) -> None:
    slices = [_arch(*row) for row in curve((*_HOOD, *_PEAK), 2)]
    hood = loft([[(0, 1.28, -0.53)], *reversed(slices)], caps=False)
    roll = ((0.92, 0.17), (0.99, 0.19), (0.97, 0.24), (0.87, 0.255), (0.8, 0.21))
    brim = loft([_arch(size, 1.47, z) for size, z in roll], caps=False)
    seam = [(0, y + 0.315 * size, z - 0.19 * max(z, 0)) for size, y, z in curve(_HOOD, 2)]

    def brow(across: float, down: float) -> Vec3:
        edge = 1.5 + 0.05 * abs(across)
        return _face(0.225 * across * (0.4 + 0.6 * down**0.5), 1.71 + (edge - 1.71) * down, 0.02)

    def bevor(across: float, down: float) -> Vec3:
        edge, keel = 1.415 - 0.05 * abs(across) ** 0.7, 0.045 * (1 - abs(across))
        x = 0.235 * across * (1 - 0.5 * down**2)
        return _face(x, edge + (1.22 - edge) * down, 0.02 + keel)

    eye = pebble(0.105, 0.07, 0.04, 0.5, 10).turn(z=14, y=20).at(*_face(0.095, 1.468, 0))
    nasal = limb([(*_face(0, y, 0.025), r) for y, r in ((1.42, 0), (1.5, 0.026), (1.7, 0.018))], 5)
    dress(
        model,
        "head",
        (hood, TEAL),
        (brim + piping(seam, 0.014, 4), SCARF),
        (
            loft([_arch(0.8, 1.47, 0.21), _arch(0.8, 1.47, 0), [(0, 1.45, -0.1)]], caps=False),
            SHADOW,
        ),
        (pebble(0.48, 0.56, 0.44, 0, 8).at(0, 1.45, 0.02), SHADOW),
        (patch(brow, 8, spread(0, 1, 3)) + patch(bevor, 8, spread(0, 1, 3)), STEEL),
        (piping((bevor(across, 0) for across in spread(-1, 1, 6)), 0.013, 4), STEEL),
        (piping((brow(across, 1) for across in spread(-1, 1, 6)), 0.014, 4) + nasal, GOLD),
        (eye.paired(), EYES),
    )


def _torso(model: Model) -> None:
    body = ((0.68, 0.2, 0.16, -0.16), (0.82, 0.21, 0.18, -0.16), (1.0, 0.2, 0.16, -0.16))
    cuirass = (
        (0.81, 0.215, 0.19, -0.17),
        (0.93, 0.27, 0.25, -0.2),
        (1.08, 0.28, 0.23, -0.2),
        (1.2, 0.15, 0.12, -0.12),
    )
    cowl = spun([(0.17, 1.12), (0.275, 1.16), (0.25, 1.23), (0.17, 1.3)], 14)
    dress(
        model,
        "spine",
        (trunk(body, 12, 1), CLOTH),
        (trunk(cuirass, 14), STEEL),
        (band(0.22, 0.83, 0.04, 0.016).scale(1, 1, 0.86).at(0, 0, 0.01), GOLD),
        (cowl.warp(lambda x, y, z: (x, y - 0.2 * max(z, -0.1), z + 0.01)), TEAL),
    )
    dress(
        model,
        "chest",
        (disc(0.065, 0.035, 10), GOLD),
        (disc(0.033, 0.048), EYES),
        place=lambda shape: shape.turn(x=-12).at(0, 1.03, 0.25),
    )
    dome = spun(_PAULDRON, 16)
    dress(
        model,
        "chest",
        (dome, STEEL),
        (piping(((r, y + 0.004, 0) for r, y in curve(_PAULDRON, 2)), 0.016, 4), GOLD),
        (band(0.168, -0.01, 0.045, 0.016, 16), GOLD),
        place=lambda shape: shape.turn(z=-26).at(0.345, 1.1, 0).paired(),
    )

    tunic = gown(
        ((0.76, 0.21, 0.17, -0.17), (0.62, 0.27, 0.21, -0.21), (0.49, 0.3, 0.23, -0.23)), 6, 0.05
    )
    hem = patch(tunic, 18, spread(0, 1, 3))

    def tabard(across: float, down: float) -> Vec3:
        y = 0.73 - down * (0.34 - 0.07 * abs(across))
        return (0.085 + 0.03 * down) * across, y, 0.2 + 0.08 * down**0.7 - 0.02 * across**2

    flap = patch(tabard, 4, spread(0, 1, 3))
    dress(
        model,
        "hips",
        (hem + lining(flap, 0.01) + lining(patch(tunic, 18, (0.66, 1)), 0.01), LINING),
        (flap, TEAL),
        (piping((tabard(across, 1) for across in (-1, 0, 1)), 0.014, 4), SCARF),
        (band(0.225, 0.745, 0.1, 0.025).scale(1, 1, 0.84), LEATHER),
        (pebble(0.09, 0.14, 0.14, 0.6, 8).turn(y=15).at(0.275, 0.67, -0.06), LEATHER),
        (box(0.11, 0.1, 0.04).at(0, 0.745, 0.21), GOLD),
    )


def _limbs(model: Model) -> None:
    sleeve = [(0.065, 0.7), (0.078, 0.84), (0.095, 1.0), (0.06, 1.15)]
    bracer = [(0.062, 0.6), (0.078, 0.68), (0.108, 0.79)]
    hose = [(0.07, 0.22), (0.085, 0.36), (0.11, 0.54), (0.09, 0.7)]
    for shape, colour, bone in (
        (spun(sleeve, 8), CLOTH, "whole_arm"),
        (spun([(0.112, 0.93), (0.112, 1.0), (0.08, 1.06)], 10, 1), STEEL, "arm"),
        (spun(bracer, 10), STEEL, "forearm"),
        (band(0.105, 0.785, 0.03, 0.012, 10), GOLD, "forearm"),
        (spun(hose, 8), CLOTH, "whole_leg"),
        (spun([(0.082, 0.13), (0.1, 0.22), (0.108, 0.31)], 10, 1), STEEL, "shin"),
        (pebble(0.15, 0.14, 0.11, 0, 8).at(0, 0.34, 0.06), STEEL, "shin"),
        (band(0.086, 0.15, 0.05, 0.016, 12), GOLD, "shin"),
        (boot(0.22, 0.14, 0.35), LEATHER, "shin"),
        (boot(0.235, 0.03, 0.37), CLOTH, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)
    # The right fist turns with what it holds.
    dress(model, "socket_weapon", (fist(0.185, -45).at(*BUILD.grip().at), LEATHER))
    dress(model, "forearm_l", (hand(0.185, 0.8).at(BUILD.shoulder[0] - 0.02, 0.52, 0), LEATHER))


def _cloth(model: Model) -> None:
    downs = (0, 0.15, 0.33, 0.52, 0.72, 0.88)
    model.add(patch(_CAPE, 30, downs), TEAL, bone="cape", smooth=True, shade=(0.1, 1))
    inside = lining(patch(_CAPE, 20, (0, 0.33, 0.66, 1)), 0.025)
    dress(
        model,
        "cape",
        (patch(_CAPE, 30, (0.91, 1)), SCARF),
        (patch(_CAPE, 30, (0.88, 0.91)), GOLD),
        (inside, LINING),
    )

    def tail(across: float, down: float) -> Vec3:
        x, y, z = along(((0.13, 1.24, -0.24), (0.22, 1.0, -0.37), (0.29, 0.7, -0.46)), down)
        return x - across * (0.035 + 0.035 * down), y - 0.06 * down * abs(across), z

    ribbon = patch(tail, 2, spread(0, 1, 4))
    model.add(ribbon + lining(ribbon, 0.01), SCARF, bone="scarf", smooth=True, shade=(1, 0.4))


def figure() -> Figure:
    model = Model()
    for add in (_head, _torso, _limbs, _cloth):
        add(model)
    bones = {
        "cape": Bone("chest", (0, 1.16, -0.2)),
        "cape_hem": Bone("cape", (0, 0.78, -0.32)),
        "scarf": Bone("chest", (0.13, 1.24, -0.27)),
        "socket_weapon": BUILD.grip(),
        "socket_offhand": Bone("forearm_l", (BUILD.shoulder[0], 0.62, 0)),
    }
    cape = ((0.55, "cape_hem"), (0.95, "cape"), (1.02, "cape"), (1.2, "chest"))
    return Figure(
        "hero",
        model,
        BUILD,
        (*CLIPS, *variants(CLIPS), *POWERS),
        6400,
        bones,
        drapes={**BUILD.joints(), "cape": cape},
        blends={"hips": skirted(BUILD, "thigh", 0.42, 0.6)},
        holds={"socket_weapon": (0, 1.15, 0)},
    )
