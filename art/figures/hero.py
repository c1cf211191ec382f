"""The hero: a hooded wanderer-knight in teal and pale steel."""

from figures.forms import (
    along,
    band,
    boot,
    curve,
    gown,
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
from figures.hero_colours import CLOTH, EYES, GOLD, LEATHER, LINING, PALETTE, SCARF, STEEL, TEAL
from figures.hero_head import hooded
from figures.hero_powers import POWERS
from figures.hero_two_handed import variants
from figures.parts import disc, dress
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.skin import skirted
from toolkit.geometry import Vec3
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import box

BUILD = Build(
    hip=(0.14, 0.64, 0),
    knee=0.34,
    waist=0.76,
    neck=(0, 1.2, 0),
    shoulder=(0.32, 1.1, 0),
    elbow=0.84,
    hand=0.54,
)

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


def _sleeves(model: Model) -> None:
    sleeve = [(0.065, 0.7), (0.078, 0.84), (0.095, 1.0), (0.06, 1.15)]
    BUILD.add_limbs(model, spun(sleeve, 8), CLOTH, "whole_arm")
    BUILD.add_limbs(model, spun([(0.112, 0.93), (0.112, 1.0), (0.08, 1.06)], 10, 1), STEEL, "arm")


def add_hands(model: Model, size: float, colour: Swatch) -> None:
    # The right fist turns with what it holds.
    dress(model, "socket_weapon", (fist(size, -45).at(*BUILD.grip().at), colour))
    dress(model, "forearm_l", (hand(size, 0.8).at(BUILD.shoulder[0] - 0.02, 0.52, 0), colour))


def _gloves() -> Model:
    model = Model()
    BUILD.add_limbs(model, spun([(0.062, 0.6), (0.078, 0.68), (0.108, 0.79)], 10), STEEL, "forearm")
    BUILD.add_limbs(model, band(0.105, 0.785, 0.03, 0.012, 10), GOLD, "forearm")
    add_hands(model, 0.185, LEATHER)
    return model


def _boots() -> Model:
    model = Model()
    for shape, colour in (
        (spun([(0.082, 0.13), (0.1, 0.22), (0.108, 0.31)], 10, 1), STEEL),
        (pebble(0.15, 0.14, 0.11, 0, 8).at(0, 0.34, 0.06), STEEL),
        (band(0.086, 0.15, 0.05, 0.016, 12), GOLD),
        (boot(0.22, 0.14, 0.35), LEATHER),
        (boot(0.235, 0.03, 0.37), CLOTH),
    ):
        BUILD.add_limbs(model, shape, colour, "shin")
    return model


def _hose() -> Model:
    model = Model()
    hose = [(0.07, 0.22), (0.085, 0.36), (0.11, 0.54), (0.09, 0.7)]
    BUILD.add_limbs(model, spun(hose, 8), CLOTH, "whole_leg")
    return model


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
    body = Model()
    for add in (_torso, _sleeves, _cloth):
        add(body)
    # The game hides the mesh that is named for a slot while something is worn there.
    meshes = {
        "hero": _hose(),
        "helm": hooded(),
        "body": body,
        "gloves": _gloves(),
        "boots": _boots(),
    }
    model = Model([part for mesh in meshes.values() for part in mesh.parts])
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
        blends={
            "hips": skirted(BUILD, "thigh", 0.42, 0.6),
            # For armour, whose skirts reach the knee.
            "long_skirt": skirted(BUILD, "thigh", 0.5, 0.85),
        },
        holds={"socket_weapon": (0, 1.15, 0)},
        meshes=meshes,
        palette=PALETTE,
    )
