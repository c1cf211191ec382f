"""The lamprey: an orchid eel that rears a round maw, ringed with teeth."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from figures.domains import HOLLOW, spike
from figures.eras import BONE, LURE
from figures.forms import limb
from figures.lamprey_clips import CLIPS
from figures.parts import dress
from figures.pose import wave
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.skin import eased
from toolkit.geometry import Points, Shape, Vec2
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import extrude, lathe, sphere, torus, tube

SKIN = swatch("#e488f4", "#8838b0", glow=0.12)
LIP = swatch("#ffc4d0", "#f0709c", glow=0.15)
FIN = swatch("#f0ff90", "#90d040", glow=0.3)

BUILD = Build(hip=(0, 0.17, 0), waist=0.17, neck=(0, 0.52, 0.2))
_MAW = (0, 0.6, 0.42)
# Where each length of the tail starts along Z, and its radius there.
_TAIL = ((0.0, 0.17), (-0.32, 0.15), (-0.62, 0.115), (-0.88, 0.075), (-1.12, 0.02))


def _fin(outline: list[Vec2]) -> Shape:
    """An upright fin, from (z, y) points."""
    return extrude(outline, 0.04, 0).turn(y=-90)


def _head(model: Model) -> None:
    def facing(shape: Shape) -> Shape:
        return shape.turn(x=66).at(*_MAW)

    dress(
        model,
        "head",
        (lathe([(0, -0.42), (0.16, -0.32), (0.21, -0.14), (0.2, -0.02)], 8), SKIN),
        (sphere(0.055, 5, 3).at(0.15, -0.17, -0.14).paired(), LURE),
        place=facing,
    )
    dress(
        model,
        "maw",
        (torus(0.2, 0.05, 10, 4), LIP),
        (lathe([(0.2, -0.04), (0.19, 0)], 10), HOLLOW),
        (lathe([(0.06, 0), (0, 0.03)], 6), LURE),
        (spike((0, 0.02, 0.18), (0, 0.08, 0.09), 0.04, 3).around(8), BONE),
        place=facing,
    )
    neck = tube([(0, 0.17, -0.04), (0, 0.22, 0.12), (0, 0.38, 0.18), (0, 0.54, 0.18)], 0.16, 6)
    frill = extrude([(0.1, 0.06), (0.38, 0.16), (0.3, 0), (0.34, -0.1), (0.1, -0.08)], 0.04, 0)
    dress(model, "neck", (neck, SKIN))
    dress(model, "head", (frill.turn(x=-40, y=25).at(0, 0.52, 0.2).paired(), FIN))


def _joint(index: int) -> Bone:
    parent = f"tail_{index - 1}" if index else "hips"
    z, radius = _TAIL[index]
    swing = 24 + 7 * index
    return Bone(
        parent, (0, radius, z), lambda pose: (0, swing * wave(pose.key / 360, index / 4), 0)
    )


def _tail(model: Model) -> dict[str, Bone]:
    rows = [(0, 0.17, 0.1, 0.11), *((0, radius, z, radius) for z, radius in _TAIL)]
    dress(model, "tail", (limb(rows, 7), SKIN))
    for (start, wide), (end, thin) in pairwise(_TAIL):
        fin = _fin([(start, 1.8 * wide), (end - 0.04, 2 * wide + 0.12), (end, thin)])
        spots = sphere(0.035, 4, 2).at(0.62 * wide, 1.55 * wide, start - 0.12).paired()
        dress(model, "tail", (fin, FIN), (spots, LURE))
    return {f"tail_{index}": _joint(index) for index in range(len(_TAIL) - 1)}


def _sinuous(points: Points) -> Mapping[str, Points]:
    """Each length of the tail takes over from the last across their joint."""
    weights, last = {"hips": np.ones(len(points))}, "hips"
    for index, (z, _) in enumerate(_TAIL[:-1]):
        share = eased(points[:, 2], z + 0.13, z - 0.13)
        weights[last] = weights[last] - share
        last = f"tail_{index}"
        weights[last] = share
    return weights


def figure() -> Figure:
    model = Model()
    _head(model)
    bones = {"maw": Bone("head", _MAW, swells=True), **_tail(model)}
    drapes = {"neck": ((0.1, "hips"), (0.34, "chest"), (0.6, "head"))}
    return Figure("lamprey", model, BUILD, CLIPS, 900, bones, drapes, {"tail": _sinuous})
