"""The sporecap: a stout toadstool that lobs spores from a sac on its crown."""

from figures.domains import HOLLOW, IVORY, MOSS, SAP, glare, rags
from figures.rig import Figure
from figures.skeleton import Bone, Build
from figures.sporecap_clips import CLIPS
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import lathe, sphere

CAP = swatch("#ffa03c", "#d06c1c")
GILLS = swatch("#f0c890", "#9a5a48")

BUILD = Build(
    hip=(0.17, 0.26, 0),
    knee=0.14,
    waist=0.3,
    neck=(0, 0.9, -0.04),
    shoulder=(0.3, 0.62, 0.04),
    elbow=0.46,
    hand=0.28,
)


def _tipped(shape: Shape) -> Shape:
    """Worn on the back of the head, or the cap would hide the face from above."""
    return shape.turn(x=-26).at(0, 0.98, -0.16)


def _cap(model: Model) -> None:
    dome = lathe([(0.56, -0.05), (0.62, 0.02), (0.54, 0.18), (0.36, 0.32), (0.16, 0.38)], 12)
    model.add(_tipped(dome), CAP, bone="head", smooth=True, shade=(0.1, 1))
    model.add(_tipped(rags([(0.5, -0.07), (0.52, -0.02)], 0.05, 16)), GILLS, bone="head")
    warts = join(
        lathe([(size, -0.02), (0.7 * size, 0.035)], 6).turn(x=slope).at(0, y, reach).turn(y=yaw)
        for size, slope, y, reach, yaws in (
            (0.105, 38, 0.24, 0.44, (10, 80, 150, 220, 295)),
            (0.06, 62, 0.1, 0.56, (-22, 45, 115, 185, 258)),
        )
        for yaw in yaws
    )
    model.add(_tipped(warts), IVORY, bone="head", shade=(0.7, 1))
    model.add(_tipped(lathe([(0.17, 0.34), (0.22, 0.45), (0.15, 0.44)], 8)), IVORY, bone="head")
    sac = sphere(0.16, 7, 4).at(0, 0.5, 0) + sphere(0.07, 5, 3).at(0.12, 0.53, 0).around(3)
    model.add(_tipped(sac), SAP, bone="sac", smooth=True)


def _stalk(model: Model) -> None:
    stalk = lathe([(0.22, 0.16), (0.36, 0.32), (0.34, 0.55), (0.26, 0.82), (0.2, 1.02)], 10)
    model.add(stalk, IVORY, bone="stalk", smooth=True)
    model.add(rags([(0.38, 0.27), (0.35, 0.38)], 0.09), MOSS, bone="chest")
    for size, z, colour in ((0.17, 0.27, HOLLOW), (0.09, 0.285, SAP)):
        eye = glare(size).turn(x=-16).at(0, 0.67, z).turn(y=26)
        model.add(eye.paired(), colour, bone="chest")
    model.add(sphere(0.07, 6, 3).scale(1.2, 1, 0.5).at(0, 0.49, 0.33), HOLLOW, bone="chest")
    for shape, colour, bone in (
        (lathe([(0.06, 0.41), (0.06, 0.5), (0.08, 0.66)], 6), IVORY, "whole_arm"),
        (lathe([(0, 0.2), (0.11, 0.28), (0.065, 0.42)], 6), CAP, "forearm"),
        (lathe([(0.08, 0.1), (0.085, 0.18), (0.1, 0.3)], 5), GILLS, "whole_leg"),
        (lathe([(0.14, 0), (0.13, 0.08), (0.07, 0.16)], 6).at(0, 0, 0.05), GILLS, "shin"),
    ):
        BUILD.add_limbs(model, shape, colour, bone)


def figure() -> Figure:
    model = Model()
    _cap(model)
    _stalk(model)
    sac = Bone("head", (0, 1.33, -0.33), swells=True)
    drapes = {**BUILD.joints(), "stalk": ((0.75, "chest"), (1.0, "head"))}
    return Figure("sporecap", model, BUILD, CLIPS, 1300, {"sac": sac}, drapes)
