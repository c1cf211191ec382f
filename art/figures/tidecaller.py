"""The tidecaller: a drowned priest in sea-green robes and a fan of shell, with a coral staff."""

from figures.eras import BONE, DEEP, LIVE_CORAL, LURE, coral, gem
from figures.forms import spun
from figures.hands import mitten
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.tidecaller_clips import CLIPS
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import extrude, lathe, sphere, tube

ANEMONE = swatch("#ffc0e8", "#c868b0")
WRACK = swatch("#e0e868", "#789838", glow=0.14)

BUILD = Build(
    hip=(0, 0.85, 0),
    waist=0.92,
    neck=(0, 1.38, 0.03),
    shoulder=(0.28, 1.27, 0),
    elbow=0.99,
    hand=0.68,
)
_CROWN = (-BUILD.shoulder[0], BUILD.hand + 0.5, 0)


def _head(model: Model) -> None:
    model.add(sphere(0.19, 8, 4).scale(1, 1.1, 1).at(0, 1.53, 0.06), BONE, bone="head", smooth=True)
    visor = sphere(0.15, 6, 3).scale(1.1, 0.6, 0.7).turn(x=-20).at(0, 1.56, 0.17)
    model.add(visor, DEEP, bone="head")
    model.add(gem(0.05, 1).at(0.075, 1.585, 0.255).paired(), LURE, bone="head")
    beard = join(
        tube([(x, 1.46, 0.18), (x * 1.4, 1.32, 0.28), (x, 1.1 + abs(x), 0.27)], [0.05, 0.045, 0], 3)
        for x in (-0.08, 0, 0.08)
    )
    model.add(beard, ANEMONE, bone="spine")
    rib = extrude([(0, 0), (0.1, 0.36), (0, 0.48), (-0.1, 0.36)], 0.05, 0)
    for angles, colour in (((-64, 0, 64), BONE), ((-32, 32), ANEMONE)):
        fan = join(rib.turn(z=angle) for angle in angles)
        model.add(fan.turn(x=-6).at(0, 1.43, -0.06), colour, bone="head", shade=(0.4, 1))


def _robe(model: Model) -> None:
    skirt = spun([(0.42, 0.12), (0.28, 0.5), (0.19, 0.96)], 10).scale(1, 1, 0.85)
    model.add(skirt, WRACK, bone="hips", shade=(0, 0.8))
    weed = tube([(0, 0.22, 0.26), (0, 0.08, 0.38), (0.08, 0.04, 0.56)], [0.11, 0.08, 0], 3)
    model.add(weed.around(7), ANEMONE, bone="hem")
    stole = extrude([(-0.07, 0), (-0.11, -0.6), (0, -0.72), (0.11, -0.6), (0.07, 0)], 0.04, 0)
    model.add(stole.turn(x=-13).at(0, 0.92, 0.16), DEEP, bone="hips")
    model.add(lathe([(0.22, 0.86), (0.21, 0.96)], 8), BONE, bone="hips")
    model.add(
        lathe([(0.17, 0.88), (0.21, 1.1), (0.25, 1.25)], 8).scale(1, 1, 0.85), DEEP, bone="spine"
    )
    mantle = lathe([(0.4, 1.18), (0.31, 1.33), (0.1, 1.42)], 8).scale(1, 1, 0.68)
    model.add(mantle, WRACK, bone="chest", shade=(0.5, 1))
    for shape, colour, bone in (
        (spun([(0.15, 0.76), (0.08, 0.99), (0.085, 1.28)], 6), WRACK, "whole_arm"),
        (mitten(0.14).at(0, 0.67, 0), BONE, "forearm"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def _staff(model: Model) -> None:
    shaft = tube(
        [(0, -0.92, 0), (0.03, -0.1, 0), (-0.03, 0.35, 0), (0, 0.54, 0)],
        [0.025, 0.04, 0.04, 0.06],
        4,
    )
    model.add(shaft.at(*BUILD.grip().at), BONE, bone="weapon")
    model.add(
        (coral(0.44) + coral(0.36).turn(y=90)).scale(1.45, 1, 1.45).at(*_CROWN),
        LIVE_CORAL,
        bone="crown",
    )


def figure() -> Figure:
    model = Model()
    for add in (_head, _robe, _staff):
        add(model)
    bones = {
        "hem": Bone("hips", (0, 0.2, 0), lambda pose: (0, pose.key, 0)),
        "weapon": BUILD.grip(),
        "crown": Bone("weapon", _CROWN, swells=True),
    }
    return Figure("tidecaller", model, BUILD, CLIPS, 1200, bones, BUILD.joints())
